"""Who pays whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .. import _native
from .._enums import Wind
from .._errors import MahjongError
from .._json_checks import checked_object, list_at, refusing, whole_at
from .._pickling import pickled_by_name
from .base import Result


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Payment(Result):
    """The `amount` that `payer` owes `payee`. `None` is the table, which holds the sticks."""

    payer: Wind | None
    payee: Wind | None
    amount: int

    def _check(self) -> None:
        self._require(self.payer != self.payee, "its payer is its payee")
        self._require(self.amount > 0, "its amount is not above 0")

    def __str__(self) -> str:
        return f"{self.payer or 'the table'} pays {self.payee or 'the table'} {self.amount}"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Settlement(Result):
    """All the `payments` for one hand, among the `seats` that play."""

    payments: tuple[Payment, ...]
    seats: tuple[Wind, ...] = field(default=tuple(Wind), repr=False)

    @staticmethod
    def from_json(value: object) -> "Settlement":
        """The settlement that `to_json` gave this `value` for, checked like any other input."""
        with refusing(MahjongError, "a settlement"):
            parts = {"seats": list(Wind)} | checked_object(value, {"payments"}, {"seats"})
            payments = tuple(map(_payment, list_at(parts, "payments")))
            settlement = Settlement(payments, tuple(map(_wind, list_at(parts, "seats"))))
        for result in (*payments, settlement):
            result._check()
        return settlement

    def _check(self) -> None:
        is_table = any(self.seats == rules.seats for rules in _native.PRESETS)
        self._require(is_table, "its seats are not those of a table, East first")
        parties = {seat for paid in self.payments for seat in (paid.payer, paid.payee)}
        self._require(parties <= {None, *self.seats}, "a payment names a seat that does not play")

    @property
    def net(self) -> Mapping[Wind, int]:
        """What each seat gains or loses. It sums to zero, but for payments with the table."""
        net = dict.fromkeys(self.seats, 0)
        for payment in self.payments:
            if payment.payee is not None:
                net[payment.payee] += payment.amount
            if payment.payer is not None:
                net[payment.payer] -= payment.amount
        return net

    def __str__(self) -> str:
        return "\n".join(map(str, self.payments)) or "no payments"


def _payment(value: object) -> Payment:
    parts = checked_object(value, {"payer", "payee", "amount"}, optional=set())
    payer = None if parts["payer"] is None else _wind(parts["payer"])
    payee = None if parts["payee"] is None else _wind(parts["payee"])
    return Payment(payer, payee, whole_at(parts, "amount"))


def _wind(value: object) -> Wind:
    if not isinstance(value, str) or value not in tuple(Wind):
        raise TypeError("a seat must be east, south, west or north")
    return Wind(value)

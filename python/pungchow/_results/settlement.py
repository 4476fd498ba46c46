"""Who pays whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .._enums import Wind
from .._pickling import pickled_by_name
from .base import Result


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Payment(Result):
    """The `amount` that `payer` owes `payee`. `None` is the table, which holds the sticks."""

    payer: Wind | None
    payee: Wind | None
    amount: int

    def __str__(self) -> str:
        return f"{self.payer or 'the table'} pays {self.payee or 'the table'} {self.amount}"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Settlement(Result):
    """All the `payments` for one hand, among the `seats` that play."""

    payments: tuple[Payment, ...]
    seats: tuple[Wind, ...] = field(default=tuple(Wind), repr=False)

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

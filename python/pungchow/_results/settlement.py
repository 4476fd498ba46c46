"""Who pays whom."""

from collections.abc import Mapping
from dataclasses import dataclass

from .._enums import Wind
from .._pickling import pickled_by_name
from .base import Result


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Payment(Result):
    """One debt. `payer` is `None` for the riichi sticks, which come from the table."""

    payer: Wind | None
    payee: Wind
    amount: int

    def __str__(self) -> str:
        return f"{self.payer or 'the table'} pays {self.payee} {self.amount}"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Settlement(Result):
    """Every payment for one hand."""

    payments: tuple[Payment, ...]

    @property
    def net(self) -> Mapping[Wind, int]:
        """What each seat gains or loses. It sums to zero, sticks aside."""
        net = dict.fromkeys(Wind, 0)
        for payment in self.payments:
            net[payment.payee] += payment.amount
            if payment.payer is not None:
                net[payment.payer] -= payment.amount
        return net

    def __str__(self) -> str:
        return "\n".join(map(str, self.payments)) or "no payments"

"""One hand in a ledger."""

from dataclasses import dataclass

from .._enums import Wind
from .._native import stakes
from .._pickling import pickled_by_name
from .._results import Payment, Result, Settlement


@pickled_by_name
@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerEntry(Result):
    """A hand as it was recorded. One without `winners` was drawn.

    The first four fields are the table as it was dealt. `players` and `scores` are in that hand's
    seat order, East first.
    """

    round: Wind
    players: tuple[str, ...]
    honba: int
    sticks: int
    scores: tuple[int | None, ...] = (None,) * 4
    winners: tuple[Wind, ...] = ()
    discarder: Wind | None = None
    liable: Wind | None = None
    ready: tuple[Wind, ...] = ()
    riichi: tuple[Wind, ...] = ()
    aborted: bool = False
    payments: tuple[Payment, ...] = ()

    @property
    def seats(self) -> dict[Wind, str]:
        """Who sat where."""
        return dict(zip(Wind, self.players, strict=False))

    @property
    def net(self) -> dict[str, int]:
        """What each player gained or lost, the riichi sticks that they put down included."""
        paid = Settlement(stakes(self.riichi).payments + self.payments).net
        return {name: paid[seat] for seat, name in self.seats.items()}

"""What a ledger holds: its entries, the events of a Sichuan deal, and the final placings."""

from dataclasses import dataclass, field

from .._enums import Wind
from .._native import stakes
from .._pickling import pickled_by_name
from .._results import Payment, Result, Score, Settlement

MOST = 2**53  # Every JSON reader holds a whole number up to this exactly.

HAND, PENALTY, ADJUSTMENT, END = "hand", "penalty", "adjustment", "end"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class DealEvent(Result):
    """Something that a player does in a Sichuan deal.

    `kind` is `win`, with a `score`; `kong`, of a discard; `concealed_kong`; `added_kong`; or
    `late_kong`, added with a tile that was not just drawn. At the end of the wall it is `ready`,
    with the `score` of the best wait; `pig`; or `fined_pig`. A win may be `after_kong`, the
    discarder's, or on the `same_tile` as the win before it.
    """

    kind: str
    player: str
    score: Score | int | str | None = None
    discarder: str | None = field(default=None, kw_only=True)
    after_kong: bool = field(default=False, kw_only=True)
    same_tile: bool = field(default=False, kw_only=True)


@pickled_by_name
@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerEntry(Result):
    """A `hand`, a `penalty` or an `adjustment`, as recorded. A hand without `winners` was drawn.

    The first four fields are the table as it was dealt. `players` and `scores` are in that hand's
    seat order, East first. An `offender`'s `fine` is taken at the end of the game. A hand
    `needs_tiles` if its payments follow from a `Score`, and not from the total alone.
    """

    round: Wind
    players: tuple[str, ...]
    honba: int
    sticks: int
    scores: tuple[int | None, ...] = (None,) * len(Wind)
    winners: tuple[Wind, ...] = ()
    discarder: Wind | None = None
    liable: Wind | None = None
    ready: tuple[Wind, ...] = ()
    riichi: tuple[Wind, ...] = ()
    aborted: bool = False
    payments: tuple[Payment, ...] = ()
    kind: str = HAND
    note: str = ""
    nagashi: tuple[Wind, ...] = ()
    offender: Wind | None = None
    fine: int = 0
    events: tuple[DealEvent, ...] = ()
    needs_tiles: bool = False

    @property
    def seats(self) -> dict[Wind, str]:
        """Who sat where."""
        return dict(zip(Wind, self.players, strict=False))

    @property
    def net(self) -> dict[str, int]:
        """What each player gained or lost, the riichi sticks that they put down included."""
        paid = Settlement(stakes(self.riichi).payments + self.payments).net
        return {name: paid[seat] for seat, name in self.seats.items()}


@pickled_by_name
@dataclass(frozen=True, slots=True, kw_only=True)
class Placing(Result):
    """How a player finishes. `final` is `total` with `sticks`, `uma` and `oka`, less `fines`.

    `total` is from play alone, and `sticks` are those left on the table. `money` is `final` at the
    ledger's stake.
    """

    name: str
    place: int
    total: int
    sticks: int
    uma: int
    oka: int
    fines: int
    final: int
    table_points: float | None = None
    money: float | None = None

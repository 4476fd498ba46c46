"""What a ledger holds: its entries, the events of a Sichuan deal, and the final placings."""

from dataclasses import dataclass, field

from .._enums import Wind
from .._native import stakes
from .._pickling import pickled_by_name
from .._results import Payment, Result, Score, Settlement
from .._tiles import Tile


@pickled_by_name
@dataclass(frozen=True, slots=True)
class DealEvent(Result):
    """Something that a player does in a Sichuan deal, or a kong under a rule file.

    Attributes:
        kind: `win`; `kong`, of a discard; `concealed_kong`; `added_kong`; or `late_kong`, added
            with a tile that was not just drawn. At the end of the wall it is `ready`; `pig`, for
            one who holds their void suit; or `fined_pig`, who has discarded another too.
        player: Their name or seat.
        score: The fan of a win, or of a ready player's best wait.
        discarder: Who gave the tile of a `win` or a `kong`.
        after_kong: They gave it straight after their own kong.
        same_tile: This win is on the same discard as the one before it.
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
    """One line of a ledger, as recorded.

    Attributes:
        round: The wind of the round.
        players: The names in this hand's seat order, East first.
        honba: The riichi counters at the start of the hand.
        sticks: The riichi deposits on the table then.
        scores: Each seat's total or `None`, East first.
        winners: The seats that won. A hand without any was drawn.
        discarder: Who gave the winning tile; `None` for a self-draw.
        liable: Who paid for the others.
        ready: Who was ready at a draw.
        riichi: Who put down a stick.
        aborted: Whether it was one of riichi's abortive draws.
        payments: Who paid whom.
        kind: `hand`, `penalty` or `adjustment`; or `end`, when `undo` takes that back.
        note: The score-keeper's remark.
        nagashi: Who was paid a nagashi mangan.
        offender: Who made a false win.
        fine: What they lose at the end of the game.
        events: What happened in a Sichuan deal; or the kongs that a rule file paid for.
        needs_tiles: Its payments followed from a `Score`, and not from the total alone.
        birds: The tiles turned after the win.
        last_drawer: Who drew the last tile, where they deal after a draw.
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
    kind: str = "hand"
    note: str = ""
    nagashi: tuple[Wind, ...] = ()
    offender: Wind | None = None
    fine: int = 0
    events: tuple[DealEvent, ...] = ()
    needs_tiles: bool = False
    birds: tuple[Tile, ...] = ()
    last_drawer: Wind | None = None

    @property
    def seats(self) -> dict[Wind, str]:
        """Who sat where."""
        return dict(zip(Wind, self.players, strict=False))

    @property
    def net(self) -> dict[str, int]:
        """What each player gained or lost, the riichi sticks that they put down included."""
        paid = Settlement(stakes(self.riichi) + self.payments, tuple(self.seats)).net
        return {name: paid[seat] for seat, name in self.seats.items()}


@pickled_by_name
@dataclass(frozen=True, slots=True, kw_only=True)
class Placing(Result):
    """How a player finishes a game.

    Attributes:
        name: The player.
        place: 1 for first. Equal totals may share one.
        total: Their gain or loss in play.
        sticks: What they get of the riichi deposits left on the table.
        uma: Their bonus or loss for that place.
        oka: Their gain or loss from the prize for first place.
        fines: What they lose for false wins.
        final: `total` with `sticks`, `uma` and `oka`, less `fines`.
        table_points: What the place earns under MCR, if the ledger counts those.
        money: `final` at the ledger's stake, if it has one.
        player: Their number: 0 for the first dealer, and so on in turn order.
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
    player: int | None = field(default=None, compare=False)

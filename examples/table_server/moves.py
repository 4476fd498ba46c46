"""What passes between a game and its players."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from pungchow import Call, Hand, Ledger, Rules, Score, Settlement, Tile, Wind

Move: TypeAlias = Call | Tile | str | None
"""A call, a discard, a void suit, or a pass."""


@dataclass(slots=True)
class Ask:
    """The choice before one player. It is a claim, which may be passed, if it has only calls.

    `seen` is the tiles that lie face up outside the hand, but for one that is on offer.
    """

    hand: Hand
    calls: Sequence[Call] = ()
    discards: Sequence[Tile] = ()
    voids: Sequence[str] = ()
    seat: Wind = Wind.EAST
    round: Wind = Wind.EAST
    seen: Sequence[Tile] = ()
    void: str | None = None  # The suit that the player has named.

    def allows(self, move: Move) -> bool:
        if move is None:
            return not self.discards and not self.voids
        return move in (*self.calls, *self.discards, *self.voids)


Strategy: TypeAlias = Callable[[Ask, Rules], Move]
"""A bot: the move that it makes, under the table's rules."""

T = TypeVar("T")
Play: TypeAlias = Generator[dict[Wind, Ask], dict[Wind, Move], T]
"""A stretch of play. It yields an `Ask` for each seat with a choice, and is sent their moves."""


@dataclass(slots=True)
class Event:
    """Something that `seat` did. All may know `public`; only that seat may know `private`."""

    type: str
    seat: Wind | None
    public: dict[str, object] = field(default_factory=dict)
    private: dict[str, object] = field(default_factory=dict)


@dataclass(slots=True)
class Outcome:
    """How a hand ended. `scores` has the losers' too, where the rules score them."""

    winners: Sequence[Wind] = ()
    scores: dict[Wind, Score] = field(default_factory=dict)
    discarder: Wind | None = None
    ready: Sequence[Wind] = ()
    riichi: Sequence[Wind] = ()
    aborted: bool = False

    def record(self, ledger: Ledger) -> Settlement:
        if not self.winners:
            return ledger.record_draw(self.ready, riichi=self.riichi, aborted=self.aborted)
        return ledger.record(
            self.scores, self.winners, discarder=self.discarder, riichi=self.riichi
        )

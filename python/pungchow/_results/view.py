"""The table as one player sees it."""

from __future__ import annotations

from dataclasses import dataclass

from .. import _native
from .._enums import Wind
from .._pickling import pickled_by_name
from .._tiles import Tile
from .actions import Action
from .base import Pictured
from .shape import Meld
from .typed import Typed


@pickled_by_name
@dataclass(frozen=True, slots=True)
class PlayerView(Typed):
    """What one player shows.

    Attributes:
        discards: All their discards in order, those that were claimed too.
        melds: Their melds. Another's hidden kong is of unknown tiles.
        bonus: Their flowers and seasons.
        concealed: How many concealed tiles they hold.
        riichi: Whether they have declared riichi, or declared ready.
        void: Their void suit, once all are named.
        left: The draws in their own wall, where walls are private.
        claimed: The places in `discards` of those that were claimed.
        just_drawn: The places of those that were the tile just drawn.
        declared_at: The place of the one that went with their declaration.
        added: The tiles that made kongs of their pungs.
        norths: How many norths they have set aside.
        passed: The kinds that they have let go by since their hand last changed.
        won: The tiles that they have won on.
        shown: Their concealed tiles, if those are shown at the end.
    """

    discards: tuple[Tile, ...] = ()
    melds: tuple[Meld, ...] = ()
    bonus: tuple[Tile, ...] = ()
    concealed: int = 0
    riichi: bool = False
    void: str | None = None
    left: int | None = None
    claimed: tuple[int, ...] = ()
    just_drawn: tuple[int, ...] = ()
    declared_at: int | None = None
    added: tuple[Tile, ...] = ()
    norths: int = 0
    passed: tuple[Tile, ...] = ()
    won: tuple[Tile, ...] = ()
    shown: tuple[Tile, ...] = ()


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class View(Typed, Pictured):
    """All that one player may know of the hand in play, and nothing else.

    Attributes:
        player: Whose view it is; `None` for a spectator's.
        rules: The rules of this hand, with this player's void suit.
        seat: Their wind.
        round: The round wind.
        dealer: Who deals.
        points: What each player holds.
        hand: Their hand, with any drawn tile in it.
        drawn: The tile that they have just drawn.
        left: The draws to come.
        dora: The dora indicators.
        seen: The tiles visible outside the hand, each once, bonus tiles aside.
        legal: Their legal actions, the mildest first.
        players: What everyone shows.
        honba: The riichi counters.
        sticks: The riichi sticks on the table.
        streak: How many times in a row the dealer has stayed, where that is paid for.
        turn: Whose turn it is, or who gave up the tile on offer.
        offered: The tile that may be claimed or robbed.
        given: The tiles that they have given so far in an exchange.
        furiten: Whether a discard of their own or a passed win bars some wins.
    """

    player: int | None
    rules: _native.Rules
    seat: Wind | None
    round: Wind
    dealer: int
    points: tuple[int, ...]
    hand: _native.Hand | None
    drawn: Tile | None
    left: int
    dora: tuple[Tile, ...]
    seen: tuple[Tile, ...]
    legal: tuple[Action, ...]
    players: tuple[PlayerView, ...]
    honba: int = 0
    sticks: int = 0
    streak: int = 0
    turn: int = 0
    offered: Tile | None = None
    given: tuple[Tile, ...] = ()
    furiten: bool = False

    def _summary(self) -> str:
        who = "a spectator" if self.player is None else f"player {self.player}: {self.hand}"
        return f"of {who}, {self.left} left"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Decision(Typed):
    """One time that a player was asked, in a log.

    Attributes:
        player: Who was asked.
        view: All that they could know.
        legal: What they could do, the mildest first.
        action: What they did; `None` if another's claim won, and the log does not say.
        hand_number: In which hand of the log, from 1.
    """

    player: int
    view: View
    legal: tuple[Action, ...]
    action: Action | None
    hand_number: int

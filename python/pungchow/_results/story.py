"""What a referee tells of a game: its events, and how each hand came out."""

from dataclasses import dataclass, fields
from typing import Any

from .._enums import Wind
from .._pickling import pickled_by_name
from .._plain import to_json
from .._tiles import TILES, Tile
from .actions import Action
from .scoring import Score
from .typed import Typed


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Win(Typed):
    """One player's win.

    Attributes:
        player: The winner.
        score: Their hand, its facts and its worth.
        discarder: Who gave the tile; `None` for a self-draw.
        liable: Who paid for the others.
    """

    player: int
    score: Score
    discarder: int | None
    liable: int | None


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Outcome(Typed):
    """How a hand came out.

    Attributes:
        kind: `win`, `draw` or `abort`.
        wins: The wins in order, and on one tile the nearest to its giver first.
        net: Each player's change over the whole hand, sticks and kong payments included.
        points: Where they then stand.
        round: Its round wind.
        dealer: Who dealt it.
        honba: Its riichi counters.
        birds: The tiles turned after a win, where the rules turn any.
        reason: Why it was aborted: `nine_terminals`, `four_winds`, `four_riichi`, `four_kongs` or
            `three_wins`.
        ready: Who was ready when the wall ran out, where that is paid for.
        nagashi: Who was paid a nagashi mangan.
        goulash: Whether it was one.
    """

    kind: str
    wins: tuple[Win, ...]
    net: tuple[int, ...]
    points: tuple[int, ...]
    round: Wind
    dealer: int
    honba: int
    birds: tuple[Tile, ...] = ()
    reason: str | None = None
    ready: tuple[int, ...] = ()
    nagashi: tuple[int, ...] = ()
    goulash: bool = False


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Event(Typed):
    """One thing that happens. Each kind has only some of the fields, and its JSON only those.

    Attributes:
        kind: What happens, such as `draw`, `discard`, `pung` or `win`.
        player: To whom.
        tile: The tile drawn, shown, discarded, claimed, added or won on, unless it is hidden.
        tiles: Those dealt, received, shown or taken from the hand, unless they are hidden.
        giver: Whose tile was claimed or won on.
        drawn: The discard is the tile just drawn.
        declares: It goes with riichi, or with a declaration of ready.
        suit: The void suit.
        action: The answer, unless it is to a claim.
        players: Who receives each player's tiles in an exchange.
        net: What each player gains by a payment in mid-hand.
        total: What a win is worth.
        outcome: How the hand came out, at its `end`.
        round: At its `start`, the round wind.
        dealer: Who deals it.
        points: What each player then holds.
        honba: Its riichi counters.
        sticks: The riichi sticks left from earlier hands.
        streak: How many times in a row the dealer has stayed, where that is paid for.
        dealer_wins: How many hands in a row the dealer has won, draws aside.
        goulash: Whether it is one.
        turned: The tile that is turned to show its wild, where a rule file has one.
        kongs: The kinds of hidden kongs, in a `redeal`.
    """

    kind: str
    player: int | None = None
    tile: Tile | None = None
    tiles: tuple[Tile, ...] = ()
    giver: int | None = None
    drawn: bool = False
    declares: bool = False
    suit: str | None = None
    action: Action | None = None
    players: tuple[int, ...] = ()
    net: tuple[int, ...] = ()
    total: int | None = None
    outcome: Outcome | None = None
    round: Wind | None = None
    dealer: int | None = None
    points: tuple[int, ...] = ()
    honba: int = 0
    sticks: int = 0
    streak: int = 0
    dealer_wins: int = 0
    goulash: bool = False
    kongs: tuple[Tile, ...] = ()
    turned: Tile | None = None

    def to_json(self) -> dict[str, Any]:
        """The fields that say something, as plain JSON values. An action is its text."""
        told = self._told() | ({"action": str(self.action)} if self.action else {})
        return {name: to_json(value) for name, value in told.items()}

    @classmethod
    def _of(cls, parts: dict[str, Any]) -> "Event":
        """From the native module's JSON, which needs no check."""
        for name in parts.keys() & _READERS:
            parts[name] = parts[name] if parts[name] is None else _READERS[name](parts[name])
        return cls(**parts)

    def _told(self) -> dict[str, Any]:
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def __repr__(self) -> str:
        told = ", ".join(f"{name}={value!r}" for name, value in self._told().items())
        return f"Event({told})"


_TILE_BY_TEXT = {str(tile): tile for tile in TILES}


def _tiles(texts: list[str]) -> tuple[Tile, ...]:
    return tuple(_TILE_BY_TEXT[text] for text in texts)


_READERS: dict[str, Any] = {
    **dict.fromkeys(("tile", "turned"), _TILE_BY_TEXT.get),
    "action": Action.parse,
    "round": Wind,
    **dict.fromkeys(("tiles", "kongs"), _tiles),
    **dict.fromkeys(("players", "net", "points"), tuple),
}

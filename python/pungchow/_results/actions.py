"""What a referee is given: a player's action, and a stacked hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from .. import _native
from .._enums import ActionKind, Wind
from .._errors import MahjongError, MoveError
from .._json_checks import checked_object, refusing, texts_at
from .._pickling import pickled_by_name
from .._tiles import Tile
from .base import Result

_Tiles = str | Sequence[Tile | str]


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Action(Result):
    """One of a player's choices. Its text is such as `discard 3m`, `chow 3m 45m` or `pass`.

    Attributes:
        kind: What it does.
        tile: The tile discarded, claimed or given; for a kong, its plain kind.
        consumed: The two tiles that a chow or pung takes from the hand.
        suit: The void suit named: `m`, `p` or `s`.
        held: The discard is not the tile just drawn, but its twin. Comparing ignores this.
    """

    kind: ActionKind
    tile: Tile | None = None
    consumed: tuple[Tile, ...] = ()
    suit: str | None = None
    held: bool = field(default=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        # However its parts were spelt, it equals the action that the referee lists.
        listed = _native.checked_action(self)
        for name in ("kind", "tile", "consumed", "suit"):
            object.__setattr__(self, name, getattr(listed, name))

    @staticmethod
    def parse(text: str) -> "Action":
        """The action that `str` gave this `text` for."""
        return _native.checked_action(text)

    @staticmethod
    def from_json(value: object) -> "Action":
        """The action that `to_json` gave this `value` for, or that of its text."""
        if isinstance(value, str):
            return Action.parse(value)
        with refusing(MoveError, "an action"):
            parts = checked_object(value, {"kind"}, {"tile", "consumed", "suit", "held"})
            consumed: Any = texts_at(parts, "consumed")
            try:
                return Action(**parts | {"consumed": consumed})
            except MahjongError as cause:
                raise MoveError(str(cause)) from None

    def __str__(self) -> str:
        return _native.action_text(self)

    def __repr__(self) -> str:
        return f"<Action {self}>"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Setup(Result):
    """A stacked first hand, for tests, puzzles and replays. The seed gives what it leaves out.

    Tiles may be given as text, and are kept as tuples.

    Attributes:
        hands: Each player's dealt tiles, flowers among them, or `None`.
        draws: The tiles drawn in turn, the dealer's first included.
        replacements: Those drawn for kongs, kitas and flowers.
        dora: The dora indicators, in the order that they are turned.
        ura: The indicators under them.
        round: The round wind.
        dealer: Who deals.
        honba: The riichi counters.
        sticks: The riichi sticks on the table.
        points: What each player holds.
        turned: The tile that is turned to show the wild, where a rule file has one.
    """

    hands: Sequence[_Tiles | None] = ()
    draws: _Tiles = ()
    replacements: _Tiles = ()
    dora: _Tiles = ()
    ura: _Tiles = ()
    round: Wind | str = Wind.EAST
    dealer: int = 0
    honba: int = 0
    sticks: int = 0
    points: Sequence[int] = ()
    turned: Tile | str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.hands, str):
            raise TypeError("expected a hand or None for each player in hands, not one text")
        hands = (None if hand is None else _tiles(hand) for hand in self.hands)
        object.__setattr__(self, "hands", tuple(hands))
        object.__setattr__(self, "points", tuple(self.points))
        for name in ("draws", "replacements", "dora", "ura"):
            object.__setattr__(self, name, _tiles(getattr(self, name)))
        if self.turned is not None:
            object.__setattr__(self, "turned", _native.parse_tile(self.turned))

    @classmethod
    def from_json(cls, value: object) -> Self:
        """The setup that `to_json` gave this `value` for."""
        with refusing(MahjongError, "a setup"):
            return cls(**checked_object(value, set(), set(cls.__dataclass_fields__)))


def _tiles(tiles: _Tiles) -> tuple[Tile, ...]:
    return tuple(_native.tiles_of(tiles))

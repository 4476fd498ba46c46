"""Calls, and whose claim stands."""

from dataclasses import dataclass
from typing import Any

from .. import _native
from .._enums import CallKind, Source, Wind
from .._errors import CallError
from .._json_checks import checked_object, refusing, texts_at
from .._pickling import pickled_by_name
from .._tiles import Tile
from .base import Result, Summarised


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Call(Summarised):
    """Something that a player may do with a tile. `Hand.apply` does it.

    Attributes:
        kind: What it does.
        tile: The tile claimed, declared or won on; for riichi, the one discarded.
        consumed: The tiles that leave the concealed hand, ascending.
        source: Where the tile's giver sits; `None` on one's own turn.
        forbidden: The kinds that may not be discarded straight afterwards.
    """

    kind: CallKind
    tile: Tile
    consumed: tuple[Tile, ...]
    source: Source | None = None
    forbidden: tuple[Tile, ...] = ()

    @staticmethod
    def from_json(value: object) -> "Call":
        """The call that `to_json` gave this `value` for. One that no hand can make is refused."""
        with refusing(CallError, "a call"):
            parts = checked_object(value, {"kind", "tile", "consumed"}, {"source", "forbidden"})
            tiles: dict[str, Any] = {key: texts_at(parts, key) for key in ("consumed", "forbidden")}
            return _native.checked_call(Call(**parts | tiles))

    def _check(self) -> None:
        self._require(_native.checked_call(self) == self, "its tiles are repeated or out of order")

    def _summary(self) -> str:
        source = f" from {self.source}" if self.source else ""
        consumed = f" with {_native.spell(self.consumed)}" if len(self.consumed) > 1 else ""
        return f"{self.kind} on {self.tile}{source}{consumed}"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Resolution(Result):
    """Whose claims on a discard stand.

    Attributes:
        seats: Those players, the next in turn first. It is empty if all passed.
        aborted: Three players won, and the rules then end the hand with no winner.
    """

    seats: tuple[Wind, ...]
    aborted: bool

    def _check(self) -> None:
        self._require(len(set(self.seats)) == len(self.seats), "a seat is named twice")
        self._require(len(self.seats) < len(Wind), "the discarder cannot claim")

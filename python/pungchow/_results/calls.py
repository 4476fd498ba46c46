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
    """Something that a player may do with `tile`.

    `consumed` leaves the concealed hand, `source` is `None` on one's own turn, and the kinds in
    `forbidden` may not be discarded straight afterwards.
    """

    kind: CallKind
    tile: Tile
    consumed: tuple[Tile, ...]
    source: Source | None = None
    forbidden: tuple[Tile, ...] = ()

    @staticmethod
    def from_json(value: object) -> "Call":
        """The call that `to_json` gave this value for. One that no hand could make is refused."""
        with refusing(CallError, "a call"):
            parts = checked_object(value, {"kind", "tile", "consumed"}, {"source", "forbidden"})
            tiles: dict[str, Any] = {key: texts_at(parts, key) for key in ("consumed", "forbidden")}
            return _native.checked_call(Call(**parts | tiles))

    def _summary(self) -> str:
        source = f" from {self.source}" if self.source else ""
        consumed = f" with {_native.spell(self.consumed)}" if len(self.consumed) > 1 else ""
        return f"{self.kind} on {self.tile}{source}{consumed}"


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Resolution(Result):
    """The seats whose claims stand, nearest first; none if three wins `aborted` the hand."""

    seats: tuple[Wind, ...]
    aborted: bool

"""What arguments may be, as aliases that `typing.get_type_hints` can look up at run time."""

from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

from ._native import Hand, Rules
from ._tiles import Tile

TileLike: TypeAlias = Tile | str
HandLike: TypeAlias = Hand | str | Iterable[TileLike] | Iterable[SupportsIndex]
TilesLike: TypeAlias = HandLike | Tile
RulesLike: TypeAlias = Rules | str

"""What arguments may be, as aliases that `typing.get_type_hints` can look up at run time."""

from collections.abc import Iterable
from typing import Required, SupportsIndex, TypeAlias, TypedDict

from ._enums import Wind
from ._native import Hand, Rules
from ._tiles import Tile

TileLike: TypeAlias = Tile | str
HandLike: TypeAlias = Hand | str | Iterable[TileLike] | Iterable[SupportsIndex]
TilesLike: TypeAlias = HandLike | Tile
RulesLike: TypeAlias = Rules | str


class Facts(TypedDict, total=False):
    """The keywords of `score`: what is true of a win that its tiles do not show."""

    seat: Required[Wind | str]
    round: Required[Wind | str]
    self_drawn: bool
    last_tile: bool
    last_of_kind: bool
    replacement: bool
    robbed_kong: bool
    first_turn: bool
    double_kong: bool
    original_call: bool
    thirteenth_win: bool
    riichi: bool
    double_riichi: bool
    ippatsu: bool
    after_kong: bool
    heavenly_ready: bool
    earthly_ready: bool
    dora_indicators: TilesLike
    ura_indicators: TilesLike
    dealer: Wind | str | None

"""Tiles."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING

from . import _native  # It imports this module while it loads, so its names are used only later.
from ._errors import MahjongError
from ._pickling import Reduced, by_name
from ._pydantic import ForPydantic

_TEXTS = (
    *(number + suit for suit in "mps" for number in "123456789"),
    *(number + "z" for number in "1234567"),
    *("0" + suit for suit in "mps"),
    *(number + "f" for number in "12345678"),
    "1j",
)


class Tile(ForPydantic, IntEnum):
    """One of the 34 kinds (0-33), a red five (34-36), a flower or season (37-44), or the joker.

    `Tile("3m")` parses and `str(tile)` prints. A tile equals its index, and never its text. Every
    tile is truthy, 1m too.
    """

    M1 = 0
    M2 = 1
    M3 = 2
    M4 = 3
    M5 = 4
    M6 = 5
    M7 = 6
    M8 = 7
    M9 = 8
    P1 = 9
    P2 = 10
    P3 = 11
    P4 = 12
    P5 = 13
    P6 = 14
    P7 = 15
    P8 = 16
    P9 = 17
    S1 = 18
    S2 = 19
    S3 = 20
    S4 = 21
    S5 = 22
    S6 = 23
    S7 = 24
    S8 = 25
    S9 = 26
    EAST = 27
    SOUTH = 28
    WEST = 29
    NORTH = 30
    WHITE = 31
    GREEN = 32
    RED = 33
    M0 = 34
    P0 = 35
    S0 = 36
    F1 = 37
    F2 = 38
    F3 = 39
    F4 = 40
    F5 = 41
    F6 = 42
    F7 = 43
    F8 = 44
    JOKER = 45

    if TYPE_CHECKING:  # An `IntEnum` is otherwise thought to take only an int.

        def __new__(cls, value: int | str) -> Tile: ...

    @classmethod
    def _missing_(cls, value: object) -> Tile:
        if isinstance(value, int):
            raise MahjongError(f"a tile's index is from 0 to 45, not {value}")
        return _native.parse_tile(value)

    @property
    def kind(self) -> Tile:
        """The plain tile: a five for a red five, otherwise the tile itself."""
        return _PLAIN_FIVES.get(self, self)

    @property
    def suit(self) -> str:
        """The letter that it is written with: `m`, `p`, `s`, `z`, `f` or `j`."""
        return _TEXTS[self][1]

    @property
    def number(self) -> int:
        """The number within its suit. A red five's is 5."""
        return int(_TEXTS[self.kind][0])

    @property
    def is_red(self) -> bool:
        """Whether it is a red five."""
        return self in _PLAIN_FIVES

    @property
    def is_bonus(self) -> bool:
        """Whether it is a flower or a season."""
        return Tile.F1 <= self <= Tile.F8

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return _TEXTS[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Tile('{self}')"

    def __reduce_ex__(self, protocol: object) -> Reduced:
        return by_name(self, str(self))


TILES: tuple[Tile, ...] = tuple(Tile)
"""Every tile by its index: the quick way from an integer to a `Tile`."""

_PLAIN_FIVES = {Tile.M0: Tile.M5, Tile.P0: Tile.P5, Tile.S0: Tile.S5}

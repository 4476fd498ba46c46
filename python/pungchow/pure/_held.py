"""A hand as the forms see it. A kind is a plain index from 0 to 33."""

from collections.abc import Iterable
from operator import add, le
from typing import NamedTuple

from .._enums import MeldKind, SetKind
from .._results import Meld, Set
from .._tiles import TILES, Tile

Counts = tuple[int, ...]

KINDS = range(34)
SUITS = (range(9), range(9, 18), range(18, 27))
HONOURS = range(27, 34)
NO_TILES = (0,) * 34


class Held(NamedTuple):
    counts: Counts
    """The real concealed tiles: the wilds are set aside."""
    wilds: int
    melded: Counts
    melds: tuple[Meld, ...]
    room: Counts
    """How many of each kind the concealed part of a complete hand may have."""
    waste: int
    """How many of the real tiles are of the void suit."""

    def plus(self, kind: int) -> "Held":
        return Held(one_more(self.counts, kind), *self[1:])

    def reading(self, kinds: Iterable[int]) -> "Held":
        """The hand in which the wilds have become these kinds."""
        return Held(tuple(map(add, self.counts, counted(kinds))), 0, *self[2:])

    def has_room_for(self, counts: Counts) -> bool:
        return all(map(le, counts, self.room))

    def tiles(self) -> tuple[Tile, ...]:
        """The kind of each real concealed tile, ascending."""
        return tuple(TILES[kind] for kind in KINDS for _ in range(self.counts[kind]))

    def meld_sets(self) -> tuple[Set, ...]:
        """The melds whose tiles are known, as a split lists them."""
        return tuple(_set_of(meld) for meld in self.melds if meld.tiles)

    def melded_chows(self) -> int:
        return sum(meld.kind is MeldKind.CHOW for meld in self.melds)


def counted(kinds: Iterable[int]) -> Counts:
    counts = [0] * 34
    for kind in kinds:
        counts[kind] += 1
    return tuple(counts)


def listed(counts: Counts) -> tuple[int, ...]:
    return tuple(kind for kind, count in enumerate(counts) for _ in range(count))


def one_more(counts: Counts, at: int) -> Counts:
    return (*counts[:at], counts[at] + 1, *counts[at + 1 :])


def without(counts: Counts, taken: Counts) -> Counts:
    """The tiles of `counts` that are not among those `taken`."""
    return tuple([n - gone if n > gone else 0 for n, gone in zip(counts, taken, strict=True)])


def _set_of(meld: Meld) -> Set:
    concealed = meld.kind is MeldKind.CONCEALED_KONG
    kind = SetKind.KONG if concealed else SetKind(meld.kind)
    return Set(kind, tuple(tile.kind for tile in meld.tiles), concealed, melded=True)

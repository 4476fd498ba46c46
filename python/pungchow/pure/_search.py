"""The depth-first search of one suit, and its memo.

Every copy of the lowest kind must go into pungs, the pair, or chows that start on it. Choose
which, and a shorter vector is left to search in the same way. Suits do not interact, so the memo
is kept for each suit's vector, never for a whole hand.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from .._enums import SetKind
from .._results import Set
from .._tiles import TILES, Tile
from ._held import SUITS, Counts, one_more

MEMO_SIZE = 1 << 16
CHOW_STARTS = frozenset(kind for suit in SUITS for kind in suit[:7])


class SuitSplit(NamedTuple):
    sets: tuple[Set, ...]
    pair: Tile | None
    chows: int


def by_suit(counts: Counts) -> tuple[tuple[int, Counts], ...]:
    """Each suit's first kind, with its counts."""
    return (0, counts[:9]), (9, counts[9:18]), (18, counts[18:27]), (27, counts[27:])


@lru_cache(MEMO_SIZE)
def splits(low: int, counts: Counts) -> tuple[SuitSplit, ...]:
    """Every way to make sets, and at most one pair, of a suit's tiles from the kind `low` up."""
    if not any(counts):
        return (SuitSplit((), None, 0),)
    found = []
    # Sets take three tiles each, so the number left tells whether the pair is among them.
    with_pair = (1, 0) if sum(counts) % 3 == 2 else (0,)
    for pungs, pairs in product(range(counts[0] // 3, -1, -1), with_pair):
        chows = counts[0] - 3 * pungs - 2 * pairs
        if chows < 0 or (chows and (low not in CHOW_STARTS or min(counts[1:3]) < chows)):
            continue
        sets = (concealed_set(SetKind.PUNG, low, low, low),) * pungs
        taken = sets + tuple(
            concealed_set(SetKind.CHOW, low, low + 1, low + 2) for _ in range(chows)
        )
        for rest in splits(low + 1, above_chows(counts, chows)):
            pair = TILES[low] if pairs else rest.pair
            found.append(SuitSplit(taken + rest.sets, pair, chows + rest.chows))
    return tuple(found)


@lru_cache(MEMO_SIZE)
def completions(low: int, counts: Counts) -> tuple[int, ...]:
    """The kinds that would give a suit a split."""
    return tuple(low + at for at in range(len(counts)) if splits(low, one_more(counts, at)))


def above_chows(counts: Counts, chows: int) -> Counts:
    """The counts above the lowest kind, less what this many chows that start on it take."""
    if chows == 0:
        return counts[1:]
    return (max(counts[1] - chows, 0), max(counts[2] - chows, 0), *counts[3:])


def concealed_set(kind: SetKind, *kinds: int) -> Set:
    return Set(kind, tuple(TILES[index] for index in kinds), concealed=True, melded=False)

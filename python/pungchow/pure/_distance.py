"""How many tiles a hand lacks of some sets and a pair.

The search for splits takes groups from the tiles held. This one takes them from the tiles that
exist, so it meets every legal target, and it counts the tiles of each that are not held.
"""

from functools import lru_cache, partial, reduce
from itertools import product
from typing import NamedTuple

from ._held import Counts
from ._search import CHOW_STARTS, above_chows, by_suit

Distances = frozenset[tuple[tuple[int, int, int], int]]
"""For each number of sets, of pairs and of chows, the fewest tiles missing."""

MEMO_SIZE = 1 << 16
_NOTHING: Distances = frozenset({((0, 0, 0), 0)})


class Goal(NamedTuple):
    """What a table asks of the sets and the pair."""

    sets: int
    count_chows: bool = False
    pair_258: bool = False


def missing(held: Counts, room: Counts, sets: int, max_chows: int, goal: Goal) -> list[int]:
    """The tiles missing from the nearest `sets` sets and a pair, for each number of chows allowed.

    They may have no more of a kind than there is `room` for.
    """
    suits = (
        _suit(low in CHOW_STARTS, counts, room[low : low + len(counts)], goal)
        for low, counts in by_suit(held)
    )
    return [
        lacking
        for (made, pairs, chows), lacking in reduce(partial(_joined, goal.sets), suits)
        if (made, pairs) == (sets, 1) and chows <= max_chows
    ]


@lru_cache(MEMO_SIZE)
def _suit(numbered: bool, held: Counts, spare: Counts, goal: Goal) -> Distances:
    """The distances of the top ranks of a suit, with only `spare` copies to be had."""
    if not held:
        return _NOTHING
    # Three equal chows are the same tiles as three pungs, so two are enough.
    most_chows = min(2, *spare[:3]) if numbered and len(held) >= 3 else 0
    may_pair = not goal.pair_258 or (numbered and len(held) % 3 == 2)
    choices: list[Distances] = []
    # Two pungs already keep every tile of a kind that is held.
    for chows, pungs, pairs in product(range(most_chows + 1), range(3), range(1 + may_pair)):
        alike = 3 * pungs + 2 * pairs
        if chows + alike > spare[0]:
            continue
        wanted = (chows + alike, chows, chows)
        lacking = sum(max(want - have, 0) for want, have in zip(wanted, held, strict=False))
        made = (chows + pungs, pairs, chows if goal.count_chows else 0)
        rest = _suit(numbered, above_chows(held, chows), above_chows(spare, chows), goal)
        choices.append(_joined(goal.sets, frozenset({(made, lacking)}), rest))
    # In this order, the fewest tiles for each key are the last written.
    nearest = dict(sorted((entry for choice in choices for entry in choice), reverse=True))
    return _shared(frozenset(nearest.items()))


@lru_cache(MEMO_SIZE)
def _joined(sets: int, first: Distances, second: Distances) -> Distances:
    """The distances of two lots of tiles together, up to so many sets and a pair."""
    nearest: dict[tuple[int, int, int], int] = {}
    for (a, lacks_a), (b, lacks_b) in product(first, second):
        made, lacking = (a[0] + b[0], a[1] + b[1], a[2] + b[2]), lacks_a + lacks_b
        if made[0] <= sets and made[1] <= 1:
            nearest[made] = min(lacking, nearest.get(made, lacking))
    return _shared(frozenset(nearest.items()))


@lru_cache(MEMO_SIZE)
def _shared(distances: Distances) -> Distances:
    """One object for equal distances. Few different ones occur, so the memos stay small."""
    return distances

"""The forms that are made of sets and a pair."""

from collections.abc import Iterable, Iterator
from itertools import permutations, product
from operator import attrgetter, itemgetter

from .._enums import Form, SetKind
from .._results import Set, Split
from .._tiles import TILES, Tile
from . import _distance, _search
from ._distance import Goal
from ._held import KINDS, SUITS, Counts, Held, counted, without
from ._shape import Shape
from ._wilds import Pick, Recipe, alike

STRAIGHTS = [
    [kind for suit, start in zip(SUITS, starts, strict=True) for kind in suit[start::3]]
    for starts in permutations(range(3))
]
"""The six ways to give 147, 258 and 369 each to its own suit."""

_SETS = (*alike(KINDS, 3), *((low, low + 1, low + 2) for low in _search.CHOW_STARTS))
_A_PAIR = Pick(1, alike(KINDS, 2))
_TWO_FIVE_EIGHT = frozenset(kind for suit in SUITS for kind in suit[1::3])


class Standard(Shape):
    """Some sets and a pair, with at most `max_chows` chows, melds included."""

    form = Form.STANDARD

    def __init__(self, sets: int, max_chows: int, pair_258: bool) -> None:
        self.most_melds, self.max_chows = sets, max_chows
        self.goal = Goal(sets, count_chows=max_chows < sets, pair_258=pair_258)

    def missing(self, held: Held) -> Iterable[int]:
        sets, chows = self.goal.sets - len(held.melds), self.max_chows - held.melded_chows()
        return _distance.missing(held.counts, held.room, sets, chows, self.goal)

    def recipes(self, held: Held) -> Iterable[Recipe]:
        return [(Pick(self.goal.sets - len(held.melds), _SETS), _A_PAIR)]

    def is_complete(self, held: Held) -> bool:
        return any(self._readings(held))

    def likely_waits(self, held: Held) -> Iterable[int]:
        suits = _search.by_suit(held.counts)
        unsplit = [suit for suit in suits if not _search.splits(*suit)]
        if len(unsplit) > 1:
            return ()  # One tile mends one suit.
        return [kind for suit in unsplit or suits for kind in _search.completions(*suit)]

    def splits(self, held: Held) -> Iterator[Split]:
        for sets, pair in self._readings(held):
            yield Split(self.form, sets + held.meld_sets(), pair, (), None)

    def _readings(self, held: Held) -> Iterator[tuple[tuple[Set, ...], Tile]]:
        melded = held.melded_chows() if self.goal.count_chows else 0
        for sets, pair in _sets_and_pair(held.counts, self.max_chows - melded):
            if not self.goal.pair_258 or pair in _TWO_FIVE_EIGHT:
                yield sets, pair


class KnittedStraight(Shape):
    """147, 258 and 369 in three suits, one more set (which may be a meld), and a pair."""

    form = Form.KNITTED_STRAIGHT
    most_melds = 1
    _COUNTS_IN = tuple(itemgetter(*straight) for straight in STRAIGHTS)

    def missing(self, held: Held) -> Iterator[int]:
        for straight in map(counted, STRAIGHTS):
            if held.has_room_for(straight):
                lacking, rest = sum(without(straight, held.counts)), without(held.counts, straight)
                room, sets = without(held.room, straight), 1 - len(held.melds)
                for more in _distance.missing(rest, room, sets, max_chows=1, goal=Goal(1)):
                    yield lacking + more

    def recipes(self, held: Held) -> Iterable[Recipe]:
        straights = tuple(map(tuple, STRAIGHTS))
        return [(Pick(1, straights), Pick(1 - len(held.melds), _SETS), _A_PAIR)]

    def is_near(self, held: Held) -> bool:
        return any(counts_in(held.counts).count(0) <= 1 for counts_in in self._COUNTS_IN)

    def is_complete(self, held: Held) -> bool:
        return any(self.splits(held))

    def splits(self, held: Held) -> Iterator[Split]:
        for straight, counts_in in zip(STRAIGHTS, self._COUNTS_IN, strict=True):
            if 0 in counts_in(held.counts):
                continue
            for sets, pair in _sets_and_pair(without(held.counts, counted(straight)), max_chows=1):
                knits = (_knit(low) for low in straight[::3])
                ascending = sorted((*sets, *knits), key=attrgetter("tiles"))
                yield Split(self.form, (*ascending, *held.meld_sets()), pair, (), None)


def _sets_and_pair(counts: Counts, max_chows: int) -> Iterator[tuple[tuple[Set, ...], Tile]]:
    """Each choice of a split for every suit that has one pair in all, and few enough chows."""
    for m, p, s, z in product(*[_search.splits(*suit) for suit in _search.by_suit(counts)]):
        pairs = [pair for pair in (m.pair, p.pair, s.pair, z.pair) if pair is not None]
        if len(pairs) == 1 and m.chows + p.chows + s.chows <= max_chows:
            yield m.sets + p.sets + s.sets + z.sets, pairs[0]


def _knit(low: int) -> Set:
    return Set(SetKind.KNIT, TILES[low : low + 7 : 3], concealed=True, melded=False)

"""The forms that have no sets: a few fixed hands, or any choice of some small groups."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from operator import add

from .._enums import Form
from .._results import Split
from .._tiles import TILES
from ._held import HONOURS, SUITS, Counts, Held, counted, listed, without
from ._sets import STRAIGHTS
from ._shape import Shape, fullest
from ._wilds import Pick, Recipe

ORPHANS = (0, 8, 9, 17, 18, 26, *HONOURS)
WINDS = HONOURS[:4]


class Listed(Shape):
    """A form with so few hands that they can be listed. Its only melds are chows."""

    def __init__(self, hands: Iterable[Iterable[int]]) -> None:
        self.targets = frozenset(map(counted, hands))
        self.ready = {
            without(target, counted([kind]))
            for target in self.targets
            for kind, count in enumerate(target)
            if count
        }

    def missing(self, held: Held) -> Iterator[int]:
        return (sum(without(part, held.counts)) for part in self._concealed_parts(held))

    def recipes(self, held: Held) -> Iterator[Recipe]:
        return ((Pick(1, (listed(part),)),) for part in self._concealed_parts(held))

    def _concealed_parts(self, held: Held) -> Iterator[Counts]:
        """What each target that holds the hand's melds has beside them."""
        if held.melded_chows() == len(held.melds):
            is_cramped = min(held.room) < 4
            for target in self.targets:
                if not held.melds or not any(without(held.melded, target)):
                    part = without(target, held.melded) if held.melds else target
                    if not is_cramped or held.has_room_for(part):
                        yield part

    def is_near(self, held: Held) -> bool:
        counts = self._all_counts(held)
        return counts in self.targets or counts in self.ready

    @staticmethod
    def _all_counts(held: Held) -> Counts:
        return tuple(map(add, held.counts, held.melded)) if held.melds else held.counts


class ThirteenOrphans(Listed):
    """Each terminal and honour, and one of them twice."""

    form = Form.THIRTEEN_ORPHANS

    def __init__(self) -> None:
        super().__init__([*ORPHANS, extra] for extra in ORPHANS)

    def layout(self, held: Held) -> Split:
        singles = tuple(TILES[kind] for kind in ORPHANS)
        return Split(self.form, (), TILES[held.counts.index(2)], singles, None)


class GatesOfHeaven(Listed):
    """1112345678999 of one suit and one of its 2 to 8, or with `any_extra` its 1 or 9."""

    form = Form.GATES_OF_HEAVEN

    def __init__(self, any_extra: bool) -> None:
        super().__init__(
            [*suit, *[suit[0], suit[8]] * 2, extra]
            for suit in SUITS
            for extra in (suit if any_extra else suit[1:8])
        )


class Snake(Listed):
    """1 to 9 of one suit, the winds, and a second 1. A `wriggly` one pairs any, and has chows."""

    form = Form.SNAKE

    def __init__(self, wriggly: bool) -> None:
        self.most_melds = 4 if wriggly else 0
        super().__init__(
            [*suit, *WINDS, extra]
            for suit in SUITS
            for extra in ([*suit, *WINDS] if wriggly else suit[:1])
        )


class HonoursKnitted(Shape):
    """14 different kinds from the honours and one knitted straight."""

    form = Form.HONOURS_KNITTED

    def missing(self, held: Held) -> Iterator[int]:
        for straight in STRAIGHTS:
            yield 14 - sum(held.counts[kind] > 0 for kind in (*straight, *HONOURS))

    def recipes(self, held: Held) -> Iterator[Recipe]:
        for straight in STRAIGHTS:
            yield (Pick(1, tuple(combinations([*straight, *HONOURS], 14))),)

    def is_near(self, held: Held) -> bool:
        return held.counts.count(1) >= 13


class Knitting(Shape):
    """Seven couples, each one number in the same two suits."""

    form = Form.KNITTING

    def missing(self, held: Held) -> Iterator[int]:
        for suits in combinations(SUITS, 2):
            yield 14 - fullest(7, _groups(held.counts, suits))

    def recipes(self, held: Held) -> Iterator[Recipe]:
        return ((Pick(7, _across(suits)),) for suits in combinations(SUITS, 2))

    def is_near(self, held: Held) -> bool:
        return _suit_sizes(held) in ([0, 6, 7], [0, 7, 7])


class TripleKnitting(Shape):
    """Four groups of one number in all three suits, and one number in two."""

    form = Form.TRIPLE_KNITTING
    _COUPLES = tuple(
        couple for suits in combinations(SUITS, 2) for couple in zip(*suits, strict=True)
    )

    def missing(self, held: Held) -> Iterator[int]:
        # A fifth group of one number would be illegal, but it keeps no tile that four do not, so
        # a legal target is as near.
        for couple in map(counted, self._COUPLES):
            in_groups = fullest(4, _groups(without(held.counts, couple), SUITS))
            yield sum(without(couple, held.counts)) + 12 - in_groups

    def recipes(self, held: Held) -> Iterable[Recipe]:
        return [(Pick(4, _across(SUITS)), Pick(1, self._COUPLES))]

    def is_near(self, held: Held) -> bool:
        return _suit_sizes(held) in ([3, 5, 5], [4, 4, 5], [4, 5, 5])

    def is_complete(self, held: Held) -> bool:
        return self.is_near(held) and sorted(_groups(held.counts, SUITS)) == [2, 3, 3, 3, 3]


def _across(suits: Iterable[range]) -> tuple[tuple[int, ...], ...]:
    """A menu of each number, once in each of these suits."""
    return tuple(zip(*suits, strict=True))


def _groups(counts: Counts, suits: Iterable[range]) -> Iterator[int]:
    """The tiles held of the first, second... group of each number, one tile to a suit."""
    for kinds in _across(suits):
        copies = [counts[kind] for kind in kinds]
        for before in range(max(copies)):
            yield sum(count > before for count in copies)


def _suit_sizes(held: Held) -> list[int]:
    return sorted(sum(held.counts[suit.start : suit.stop]) for suit in SUITS)

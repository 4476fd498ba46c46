"""What some rules make of a hand: the forms allowed, its wilds, and the copies that it can have."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from .._enums import Form
from .._errors import RulesError
from .._native import Hand, Rules, four_alike_pairs, sizes
from .._tiles import Tile
from ._held import KINDS, NO_TILES, SUITS, Held, counted, without
from ._pairs import EightPairs, Pairs
from ._sets import KnittedStraight, Standard
from ._shape import Shape
from ._special import (
    ORPHANS,
    GatesOfHeaven,
    HonoursKnitted,
    Knitting,
    Snake,
    ThirteenOrphans,
    TripleKnitting,
)


class Table:
    """The part of some rules that the shape of a hand depends on."""

    def __init__(self, rules: Rules) -> None:
        if Form.ANY_TILES in rules.forms and rules.options.get("any_tiles"):
            raise RulesError(f"pure does not follow the house form any_tiles of {rules.name} rules")
        self.waiting, self.full = sizes(rules.sets)
        self.wilds = rules.wilds
        self.copies = Counter(tile.kind for tile in rules.tiles)
        allowed = [shape for shape in _every_shape(rules) if shape.form in rules.forms]
        self.shapes = [
            [shape for shape in allowed if melds <= shape.most_melds]
            for melds in range(rules.sets + 1)
        ]
        """The allowed forms, by the number of melds that they must hold."""
        self._fifth_copy = rules.options["fifth_copy"] if self.wilds else "never"
        most = self.full if self._fifth_copy == "always" else 4
        in_play = {tile.kind for tile in Rules(rules, wild=None).tiles} & {*KINDS}
        self._rooms = [
            (slice(void.start, void.stop), counted([*in_play.difference(void)] * most))
            for void in _voids(rules)
        ]

    def views(self, hand: Hand) -> Iterator[Held]:
        """The hand as the forms see it: once, or once for each void suit that it has not melded."""
        melds, counts, wilds = hand.melds, hand.counts, hand.jokers
        melded = counted(tile.kind for meld in melds for tile in meld.tiles) if melds else NO_TILES
        if self.wilds:
            wild = counted(t.kind for t in hand.tiles if t.kind in self.wilds and t != Tile.JOKER)
            counts, wilds = without(counts, wild), wilds + sum(wild)
        for void, room in self._rooms:
            if melds and self._fifth_copy == "never":
                room = without(room, melded)
            if hand.norths and self._fifth_copy == "never":
                room = without(room, counted([Tile.NORTH] * hand.norths))
            if not any(melded[void]):
                yield Held(counts, wilds, melded, melds, room, sum(counts[void]))


table_of = lru_cache(256)(Table)


def _voids(rules: Rules) -> list[range]:
    """Each suit that may be the void one. Where there is none, it is a suit of no kinds."""
    if "void" not in rules.options:
        return [range(0)]
    return [SUITS["mps".index(letter)] for letter in rules.options["void"] or "mps"]


def _every_shape(rules: Rules) -> list[Shape]:
    """The forms that hands of this many sets can have, in the order that their splits come in."""
    options = rules.options
    standard = Standard(rules.sets, options.get("max_chows", rules.sets), options["pair_258"])
    if rules.sets == EightPairs.SETS:
        return [standard, EightPairs()]
    return [
        standard,
        Pairs(Form.SEVEN_PAIRS, KINDS, four_alike_pairs(rules)),
        ThirteenOrphans(),
        HonoursKnitted(),
        KnittedStraight(),
        Pairs(Form.ALL_PAIR_HONOURS, ORPHANS, four_alike=True),
        GatesOfHeaven(options.get("gates_any_extra", False)),
        Snake(wriggly=options.get("snake") == "wriggly"),
        Knitting(),
        TripleKnitting(),
    ]

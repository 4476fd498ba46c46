"""What every form must answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .._enums import Form
from .._results import Split
from .._tiles import TILES
from ._held import KINDS, Held
from ._wilds import Recipe, lacking


class Shape(ABC):
    """A winning form. Its *targets* are the legal hands of that form that have a hand's melds.

    A subclass sees only real tiles. Each wild makes good one tile that they lack.
    """

    form: Form
    most_melds = 0

    @abstractmethod
    def missing(self, held: Held) -> Iterable[int]:
        """How many tiles the real ones lack of some targets, among which is the nearest."""

    @abstractmethod
    def recipes(self, held: Held) -> Iterable[Recipe]:
        """Ways to make the concealed tiles of every target, and perhaps of some other hands."""

    def is_near(self, held: Held) -> bool:
        """A quick test that every complete or ready hand without wilds passes. Most others fail."""
        return True

    def is_complete(self, held: Held) -> bool:
        """Whether a full hand without wilds is complete."""
        return self.is_near(held) and 0 in self.missing(held)

    def likely_waits(self, held: Held) -> Iterable[int]:
        """The kinds worth trying in a hand without wilds."""
        return KINDS if self.is_near(held) else ()

    def splits(self, held: Held) -> Iterator[Split]:
        """The splits of a full hand without wilds."""
        if self.is_complete(held):
            yield self.layout(held)

    def layout(self, held: Held) -> Split:
        """The split of a complete hand, in a form that has just one."""
        return Split(self.form, held.meld_sets(), None, held.tiles(), None)

    def wins(self, held: Held) -> bool:
        """Whether a full hand is complete, with or without wilds."""
        return held.wilds in self.missing(held) if held.wilds else self.is_complete(held)

    def waits(self, held: Held) -> list[int]:
        """The kinds that would complete a waiting hand, be there a copy to draw or not."""
        if held.wilds and held.wilds + 1 not in self.missing(held):
            return []
        kinds = KINDS if held.wilds else self.likely_waits(held)
        return [k for k in kinds if held.counts[k] < held.room[k] and self.wins(held.plus(k))]

    def wild_splits(self, held: Held) -> Iterator[Split]:
        """The splits of every complete hand that a full hand's wilds can make."""
        recipes = self.recipes(held) if self.wins(held) else ()
        for kinds in {kinds for recipe in recipes for kinds in lacking(held.counts, recipe)}:
            read, wilds = held.reading(kinds), tuple(TILES[kind] for kind in kinds)
            if held.has_room_for(read.counts):
                yield from (replace(split, wilds=wilds) for split in self.splits(read))


def fullest(groups: int, kept: Iterable[int]) -> int:
    """The tiles held of the best few groups, given how many are held of each that could be made."""
    return sum(sorted(kept, reverse=True)[:groups])

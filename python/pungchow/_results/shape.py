"""Melds, splits and discards."""

from dataclasses import dataclass

from .. import _native
from .._enums import Form, MeldKind, Part, SetKind, Source, Wait
from .._pickling import pickled_by_name
from .._tiles import Tile
from .base import Pictured, Result, Summarised

FORMS_OF_PAIRS = (
    Form.SEVEN_PAIRS,
    Form.ALL_PAIR_HONOURS,
    Form.EIGHT_PAIRS,
)  # Each of their `singles` is a pair.


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Meld(Summarised):
    """A set on the table. `claimed` and `source` are the tile claimed and its giver, if known."""

    kind: MeldKind
    tiles: tuple[Tile, ...]
    claimed: Tile | None = None
    source: Source | None = None

    def _summary(self) -> str:
        return _native.meld_text(self)


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Set(Summarised):
    """A set in a split. A concealed kong is both `concealed` and `melded`."""

    kind: SetKind
    tiles: tuple[Tile, ...]
    concealed: bool
    melded: bool

    def _summary(self) -> str:
        tiles = _native.spell(self.tiles)
        return f"[{tiles}]" if self.melded else tiles


@pickled_by_name
@dataclass(frozen=True, slots=True)
class Placement(Result):
    """Where the winning tile sits: `index` is into `sets` or `singles`, and 0 for the pair."""

    part: Part
    index: int
    wait: Wait


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Split(Pictured):
    """One reading of a complete hand: the concealed sets ascending, and then the melds.

    Its tiles are what they are read as. `wilds` is the kinds that the hand's wilds stand for.
    """

    form: Form
    sets: tuple[Set, ...]
    pair: Tile | None
    singles: tuple[Tile, ...]
    placement: Placement | None
    wilds: tuple[Tile, ...] = ()

    def _summary(self) -> str:
        words = [f"{self.form}:", *map(str, self.sets)]
        if self.pair is not None:
            words.append(_native.spell([self.pair] * 2))
        if self.form in FORMS_OF_PAIRS:
            words += [_native.spell([kind] * 2) for kind in self.singles]
        elif self.singles:
            words.append(_native.spell(self.singles))
        if place := self.placement:
            where = f" in {self.sets[place.index]}" if place.part == Part.SET else ""
            words.append(f"({place.wait} wait{where})")
        wilds = f", wilds as {_native.spell(self.wilds)}" if self.wilds else ""
        return " ".join(words) + wilds


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Discard(Pictured):
    """What discarding `tile` leaves: the shanten, the useful kinds, and their live copies."""

    tile: Tile
    shanten: int
    useful: tuple[Tile, ...]
    count: int

    def _summary(self) -> str:
        useful = _native.spell(self.useful) or "nothing"
        return f"{self.tile}: shanten {self.shanten}, {self.count} live of {useful}"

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
    """A set that lies on the table.

    Attributes:
        kind: What it is.
        tiles: Its tiles, ascending; none if it is unknown.
        claimed: The one that came from another player, if that was recorded.
        source: Where that player sits.
    """

    kind: MeldKind
    tiles: tuple[Tile, ...]
    claimed: Tile | None = None
    source: Source | None = None

    def _summary(self) -> str:
        return _native.meld_text(self)


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Set(Summarised):
    """A set in a split.

    Attributes:
        kind: What it is.
        tiles: Its tiles, ascending, with red fives as plain ones.
        concealed: Whether it is no claimed meld.
        melded: Whether it lies on the table. A concealed kong is both.
    """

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
    """Where the winning tile sits in a split.

    Attributes:
        part: Whether in a set, a pair or the singles.
        index: Its place in the split's `sets` or `singles`; 0 for the `pair`.
        wait: What it completed there.
    """

    part: Part
    index: int
    wait: Wait


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Split(Pictured):
    """One reading of a complete hand. A wild is shown as the tile that it stands for.

    Attributes:
        form: Its shape: `standard`, for sets and a pair, or a special one.
        sets: The concealed sets, ascending, and then the melds.
        pair: The kind of its one pair, if it has just one.
        singles: The other tiles of a special form. Of seven pairs, it has one tile for each.
        placement: Where the winning tile sits, if one was given.
        wilds: The kinds that the hand's wilds stand for.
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
    """What one discard leaves.

    Attributes:
        tile: The tile to discard.
        shanten: How far the hand then is from ready, which is 0.
        useful: The kinds that would then lower its shanten.
        count: How many copies of those are left.
    """

    tile: Tile
    shanten: int
    useful: tuple[Tile, ...]
    count: int

    def _summary(self) -> str:
        useful = _native.spell(self.useful) or "nothing"
        return f"{self.tile}: shanten {self.shanten}, {self.count} live of {useful}"

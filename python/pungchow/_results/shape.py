"""Melds, splits and discards."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from .. import _native
from .._enums import Form, MeldKind, Part, SetKind, Source, Wait
from .._errors import HandError, RulesError
from .._json_checks import checked_object, refusing, texts_at
from .._pickling import pickled_by_name
from .._tiles import Tile
from .base import Pictured, Result, Summarised

# Each of their `singles` is a pair.
FORMS_OF_PAIRS = (Form.SEVEN_PAIRS, Form.ALL_PAIR_HONOURS, Form.EIGHT_PAIRS)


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

    @staticmethod
    def from_json(value: object) -> "Meld":
        """The meld that `to_json` gave this `value` for, checked like any other input."""
        with refusing(HandError, "a meld"):
            parts = checked_object(value, {"kind", "tiles"}, {"claimed", "source"})
            tiles: dict[str, Any] = {"tiles": texts_at(parts, "tiles")}
            return _native.Hand.from_tiles((), [Meld(**parts | tiles)]).melds[0]

    def _check(self) -> None:
        self._require(Meld.from_json(self.to_json()) == self, "its tiles are out of order")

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

    def _check(self) -> None:
        self._require(self in _native.all_sets(), f"no {self.kind} has these tiles and flags")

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

    def _check(self) -> None:
        self._require(self.index >= 0, "its index is below 0")
        is_pair = self.part == Part.PAIR
        self._require(is_pair == (self.wait == Wait.PAIR), "its wait does not fit its part")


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

    def _check(self) -> None:
        tiles = list(self.singles) * (2 if self.form in FORMS_OF_PAIRS else 1)
        if self.pair is not None:  # One of the orphans' pair is among the singles.
            tiles += [self.pair] * (1 if self.form == Form.THIRTEEN_ORPHANS else 2)
        tiles += [tile for each in self.sets for tile in each.tiles[:3]]
        held = Counter(tiles + [tile for each in self.sets for tile in each.tiles[3:]])
        real = held - Counter(self.wilds)
        self._require(_are_kinds(tuple(sorted(held))), "its tiles are not plain ones")
        self._require(Counter(self.wilds) <= held, "a wild stands for none of its tiles")
        self._require(max(real.values(), default=0) <= 4, "it has five of a kind")
        if self.form == Form.STANDARD:
            most = max(rules.sets for rules in _native.PRESETS)
            is_standard = self.pair is not None and not self.singles and len(self.sets) <= most
            self._require(is_standard, "it is not sets and a pair")
        else:
            self._require(_is_of_form(tiles, self.form), f"its tiles are no {self.form}")
        if place := self.placement:
            pairs = len(self.singles) if self.form in FORMS_OF_PAIRS else int(self.pair is not None)
            places = {Part.SET: len(self.sets), Part.SINGLE: len(self.singles), Part.PAIR: pairs}
            self._require(place.index < places[place.part], "its placement is outside it")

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
        form: The form that it aims at, unless none can be reached. Comparisons leave it out.
    """

    tile: Tile
    shanten: int
    useful: tuple[Tile, ...]
    count: int
    form: Form | None = field(default=None, compare=False)

    def _check(self) -> None:
        self._require(not self.tile.is_bonus, "a bonus tile is not discarded")
        self._require(0 <= self.shanten <= _native.UNREACHABLE, "its shanten is out of range")
        check_useful(self, self.useful, self.count)

    def _summary(self) -> str:
        useful = _native.spell(self.useful) or "nothing"
        return f"{self.tile}: shanten {self.shanten}, {self.count} live of {useful}"


def _are_kinds(tiles: tuple[Tile, ...]) -> bool:
    """Whether they ascend, and none is red or a bonus tile."""
    return list(tiles) == sorted({tile.kind for tile in tiles if not tile.is_bonus})


def check_useful(result: Result, useful: tuple[Tile, ...], count: int) -> None:
    result._require(_are_kinds(useful), "useful is not plain tiles, ascending")
    most = sum(8 if tile is Tile.JOKER else 4 for tile in useful)
    result._require(0 <= count <= most, f"{count} copies cannot be left")


def _is_of_form(tiles: list[Tile], form: Form) -> bool:
    """Whether any rules call them complete in it. A fifth copy is played by a joker."""
    if form is Form.ANY_TILES:  # A rule file may name any kinds.
        return len(tiles) in (2, 5, 8, 11, 14)
    held = Counter(tiles)
    real = held & Counter(dict.fromkeys(held, 4))
    played = [*real.elements(), *[Tile.JOKER] * (held - real).total()]
    for rules in _rules_with(form):
        with suppress(HandError):
            unknown = ["meld(?)"] * _native.unknown_melds(len(played), rules.sets)
            hand = _native.Hand.from_tiles(played, unknown, sets=rules.sets)
            if _native.is_complete(hand, rules):
                return True
    return False


@cache
def _rules_with(form: Form) -> "list[_native.Rules]":
    """Each preset that can have this form alone, as it is and with each of its flags turned."""
    found = []
    for preset in _native.PRESETS:
        turned = [{name: not on} for name, on in preset.options.items() if isinstance(on, bool)]
        for flag in [{}, *turned]:
            with suppress(RulesError):
                lenient = _native.Rules(preset, jokers=8, fifth_copy="always", **flag)
                found.append(_native.Rules(lenient, forms={form}))
    return found

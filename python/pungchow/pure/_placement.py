"""Where the winning tile can sit in a split."""

from collections.abc import Iterable, Iterator

from .._enums import Part, SetKind, Wait
from .._results import Placement, Set, Split
from .._results.shape import FORMS_OF_PAIRS
from .._tiles import Tile


def placed(split: Split, kinds: Iterable[Tile]) -> list[Split]:
    """The split once for each different placement of any of these concealed kinds."""
    # Both ends of a chow may be wild, and a placement does not tell them apart.
    places = dict.fromkeys(place for kind in kinds for place in _places(split, kind))
    return [
        Split(split.form, split.sets, split.pair, split.singles, place, split.wilds)
        for place in places
    ]


def _places(split: Split, kind: Tile) -> Iterator[Placement]:
    for index, group in enumerate(split.sets):
        if kind in group.tiles and not group.melded:
            yield Placement(Part.SET, index, _wait(group, kind))
    if kind == split.pair:
        yield Placement(Part.PAIR, 0, Wait.PAIR)
    elif kind in split.singles:
        index = split.singles.index(kind)
        if split.form in FORMS_OF_PAIRS:
            yield Placement(Part.PAIR, index, Wait.PAIR)
        else:
            yield Placement(Part.SINGLE, index, Wait.SINGLE)


def _wait(group: Set, kind: Tile) -> Wait:
    if group.kind is not SetKind.CHOW:
        return Wait.PUNG if group.kind is SetKind.PUNG else Wait.KNIT
    match [tile % 9 + 1 for tile in group.tiles if tile != kind]:
        case [1, 2] | [8, 9]:
            return Wait.EDGE
        case [low, high] if high == low + 2:
            return Wait.CLOSED
    return Wait.TWO_SIDED

"""How the tiles of a hand lie on the table: in groups, each with a caption."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from .._enums import MeldKind, Source
from .._native import Hand, Rules
from .._results import Meld
from .._tiles import Tile


class Mark(StrEnum):
    """What may be pointed out of a tile, in the words of the alt text."""

    DRAWN = "drawn"
    DISCARDED = "discarded"
    OFFERED = "on offer"
    TAKEN = "taken by another"
    UNKEPT = "discarded as drawn"
    DECLARING = "declaring"
    DEAD = "none left"


class Laid(NamedTuple):
    """A tile on the table. One that is face down may be unknown.

    A `candidate` is one of several tiles, of which one won and it is not known which. In a split, a
    `wild` shows the tile that it stands for. A `stacked` tile lies beyond the one before it.
    """

    tile: Tile | None
    face_down: bool = False
    sideways: bool = False
    winning: bool = False
    candidate: bool = False
    wild: bool = False
    stacked: bool = False
    marks: tuple[Mark, ...] = ()


class Group(NamedTuple):
    """Tiles that lie together."""

    tiles: Sequence[Laid]
    caption: str = ""


def laid_out(tiles: Iterable[Tile], rules: Rules | None = None) -> list[Laid]:
    """Tiles face up, with those marked that the rules make wild."""
    wilds = (Tile.JOKER,) if rules is None else rules.wilds
    return [Laid(tile, wild=tile.kind in wilds) for tile in tiles]


def group(
    tiles: Iterable[Tile],
    caption: str = "",
    winning: Tile | None = None,
    rules: Rules | None = None,
) -> Group:
    """Tiles face up, with the last copy of `winning` marked."""
    laid = laid_out(tiles, rules)
    places = [place for place, one in enumerate(laid) if one.tile == winning]
    if places:
        laid[places[-1]] = laid[places[-1]]._replace(winning=True)
    return Group(laid, caption)


def marked(tiles: Sequence[Laid], tile: Tile | None, mark: Mark) -> list[Laid]:
    """With the mark on the last copy of `tile` that is face up, if there is one."""
    laid = list(tiles)
    places = [at for at, one in enumerate(laid) if one.tile == tile and not one.face_down]
    for at in places[-1:]:
        laid[at] = laid[at]._replace(marks=(*laid[at].marks, mark))
    return laid


def held_groups(
    tiles: Sequence[Tile],
    rules: Rules | None,
    *,
    winning: Tile | None = None,
    drawn: Tile | None = None,
    discarded: Tile | None = None,
) -> list[Group]:
    """Concealed tiles, with the drawn one apart from the rest."""
    laid = marked(group(tiles, "", winning, rules).tiles, drawn, Mark.DRAWN)
    laid = marked(laid, discarded, Mark.DISCARDED)
    kept = [one for one in laid if Mark.DRAWN not in one.marks]
    return [Group(kept), Group([one for one in laid if Mark.DRAWN in one.marks])]


def hand_groups(
    hand: Hand,
    winning: Tile | None = None,
    rules: Rules | None = None,
    *,
    drawn: Tile | None = None,
    discarded: Tile | None = None,
) -> list[Group]:
    held = held_groups(hand.tiles, rules, winning=winning, drawn=drawn, discarded=discarded)
    melds = [Group(laid_meld(meld)) for meld in hand.melds]
    bonus = group(hand.bonus, winning=winning)
    return [*held, *melds, norths(hand), bonus]


def norths(hand: Hand) -> Group:
    """Those extracted. Without their caption, three would pass for a pung."""
    return group([Tile.NORTH] * hand.norths, "kita")


def captioned(meld: Meld) -> Group:
    special = {MeldKind.UNKNOWN: "unknown meld", MeldKind.CONCEALED_KONG: "concealed kong"}
    return Group(laid_meld(meld), special.get(meld.kind, f"exposed {meld.kind}"))


def laid_meld(meld: Meld) -> list[Laid]:
    if meld.kind == MeldKind.UNKNOWN:
        return [Laid(None, face_down=True)] * 3
    laid = [Laid(tile) for tile in meld.tiles]
    if meld.kind == MeldKind.CONCEALED_KONG:
        # Red fives come first in a meld, and so they are the ones to stay face up.
        third, fourth = (Laid(tile, face_down=True) for tile in meld.tiles[2:])
        return [third, *laid[:2], fourth]
    if meld.claimed and meld.source:
        laid.remove(Laid(meld.claimed))
        place = {Source.LEFT: 0, Source.ACROSS: 1, Source.RIGHT: len(laid)}[meld.source]
        laid.insert(place, Laid(meld.claimed, sideways=True))
    return laid

"""How the tiles of a hand lie on the table: in groups, each with a caption."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._enums import MeldKind, Source
from .._native import Hand, Rules
from .._results import Meld
from .._tiles import Tile


class Laid(NamedTuple):
    """A tile on the table. One that is face down may be unknown.

    A `candidate` is one of several tiles, of which one won and it is not known which. In a split, a
    `wild` shows the tile that it stands for.
    """

    tile: Tile | None
    face_down: bool = False
    sideways: bool = False
    winning: bool = False
    candidate: bool = False
    wild: bool = False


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


def hand_groups(hand: Hand, winning: Tile | None = None, rules: Rules | None = None) -> list[Group]:
    melds = [Group(_meld(meld)) for meld in hand.melds]
    bonus = group(hand.bonus, winning=winning)
    return [group(hand.tiles, "", winning, rules), *melds, norths(hand), bonus]


def norths(hand: Hand) -> Group:
    """Those extracted. Without their caption, three would pass for a pung."""
    return group([Tile.NORTH] * hand.norths, "kita")


def captioned(meld: Meld) -> Group:
    special = {MeldKind.UNKNOWN: "unknown meld", MeldKind.CONCEALED_KONG: "concealed kong"}
    return Group(_meld(meld), special.get(meld.kind, f"exposed {meld.kind}"))


def _meld(meld: Meld) -> list[Laid]:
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

"""Tiles in words, for the alt text."""

from collections.abc import Iterable

from .._tiles import Tile
from ._groups import Group, Laid

_SUITS = {"m": "characters", "p": "dots", "s": "bamboo"}
_NAMED = {
    "z": ("east", "south", "west", "north", "white dragon", "green dragon", "red dragon"),
    "f": ("plum", "orchid", "bamboo", "chrysanthemum", "spring", "summer", "autumn", "winter"),
    "j": ("joker",),
}


def name_groups(groups: Iterable[Group]) -> str:
    def name(group: Group) -> str:
        tiles = ", ".join(map(_laid, group.tiles))
        return f"{group.caption}: {tiles}" if group.caption else tiles

    return "; ".join(map(name, groups))


def _laid(laid: Laid) -> str:
    notes = {
        " (face down)": laid.face_down,
        " (claimed)": laid.sideways,
        " (wild)": laid.wild,
        " (winning)": laid.winning,
        " (perhaps winning)": laid.candidate,
    }
    name = _tile(laid.tile) if laid.tile else "unknown"
    return name + "".join(note for note, holds in notes.items() if holds)


def _tile(tile: Tile) -> str:
    if tile.suit in _NAMED:
        return _NAMED[tile.suit][tile.number - 1]
    return f"{'red 5' if tile.is_red else tile.number} of {_SUITS[tile.suit]}"

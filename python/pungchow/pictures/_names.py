"""Tiles, rules and players in words."""

from collections.abc import Iterable

from .._native import Rules
from .._text import SUITS, width
from .._tiles import Tile
from ._groups import Group, Laid, Mark

_NAMED = {
    "z": ("east", "south", "west", "north", "white dragon", "green dragon", "red dragon"),
    "f": ("plum", "orchid", "bamboo", "chrysanthemum", "spring", "summer", "autumn", "winter"),
    "j": ("joker",),
}
_INITIALS = {"ema", "hkma", "mcr", "wrc", "xmj"}
_LONGEST_NAME = 16


def name_rules(rules: Rules) -> str:
    words = rules.name.split("_")
    return " ".join(word.upper() if word in _INITIALS else word.capitalize() for word in words)


def shortened(name: str) -> str:
    kept = name[: 2 * _LONGEST_NAME]
    while width(kept) > _LONGEST_NAME:
        kept = kept[:-1]
    return name if kept == name else f"{kept}..."


def name_groups(groups: Iterable[Group]) -> str:
    def name(group: Group) -> str:
        tiles = ", ".join(map(_laid, group.tiles))
        if len(group.tiles) > 4 and not any(laid.tile for laid in group.tiles):
            tiles = f"{len(group.tiles)} face down"
        return f"{group.caption}: {tiles}" if group.caption else tiles

    return "; ".join(map(name, groups))


def _laid(laid: Laid) -> str:
    notes = {
        " (face down)": laid.face_down,
        " (claimed)": laid.sideways and not laid.stacked and Mark.DECLARING not in laid.marks,
        " (added)": laid.stacked,
        " (wild)": laid.wild,
        " (winning)": laid.winning,
        " (perhaps winning)": laid.candidate,
    }
    notes |= {f" ({mark})": True for mark in laid.marks}
    name = _tile(laid.tile) if laid.tile else "unknown"
    return name + "".join(note for note, holds in notes.items() if holds)


def _tile(tile: Tile) -> str:
    if tile.suit in _NAMED:
        return _NAMED[tile.suit][tile.number - 1]
    return f"{'red 5' if tile.is_red else tile.number} of {SUITS[tile.suit]}"

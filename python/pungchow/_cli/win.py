"""A win as it is typed: its hand, its winning tile and its facts. Several commands take these."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Collection
from contextlib import suppress
from inspect import getdoc, signature
from typing import Any, NamedTuple

from .._enums import Wind
from .._errors import MahjongError
from .._native import Hand, Rules, parse_tile, score, tiles_of
from .._sizes import is_full, is_short
from .._tiles import Tile
from . import arguments
from .hands import sizes_text, with_winning, written_hand

# Each yes-or-no keyword of `score` is a flag, so a new one needs nothing here.
FLAGS = [name for name, keyword in signature(score).parameters.items() if keyword.default is False]
_ABOUT = dict(re.findall(r"(\w+): (.+)", re.sub(r"\n {8}", " ", getdoc(score) or "")))
_OTHER_SPELLINGS = {"self_drawn": ["--tsumo"]}
_WINDS = dict(zip((Tile.EAST, Tile.SOUTH, Tile.WEST, Tile.NORTH), Wind, strict=True))
_SEATS = ("seat", "round", "dealer")
_INDICATORS = ("dora_indicators", "ura_indicators")

FACTS = (*_SEATS, *FLAGS, *_INDICATORS)


class Written(NamedTuple):
    hand: Hand
    winning: Tile | None
    note: str = ""  # What was assumed.


def add_facts(parser: ArgumentParser, *, winds: str, without: Collection[str] = ()) -> None:
    """`score`'s keywords as options. `winds` says what the seat and the round are by default."""
    facts = parser.add_argument_group("facts of the win")
    for name in ("seat", "round"):
        text = f"the {name}'s wind (default: {winds})"
        facts.add_argument(f"--{name}", type=_wind, metavar="WIND", help=text)
    facts.add_argument(
        "--dealer", type=_wind, metavar="WIND", help="the dealer's seat, where it need not be east"
    )
    for name in FLAGS:
        if name not in without:
            spellings = [f"--{name.replace('_', '-')}", *_OTHER_SPELLINGS.get(name, [])]
            facts.add_argument(*spellings, action="store_true", help=_ABOUT.get(name))
    for name in ("dora", "ura"):
        about = f"the tiles turned over, not the {name} themselves"
        arguments.add_list(facts, f"--{name}-indicators --{name}", "TILES", about)


def facts_of(args: Namespace) -> dict[str, Any]:
    """The facts that were given."""
    facts = {name: value for name in FACTS if (value := getattr(args, name))}
    return facts | {name: arguments.tiles_in(facts[name]) for name in _INDICATORS if name in facts}


def written(text: str, winning: str | None, rules: Rules, needer: str = "a score") -> Written:
    """A whole hand, and the tile that won: in a full hand, by default the last one written."""
    tile = None if winning is None else parse_tile(winning)
    hand = with_winning(written_hand(text, rules), tile)
    if is_short(hand):
        needed = sizes_text(rules)
        raise MahjongError(f"{hand} has size {hand.size}; {needer} needs all {needed}, melds too")
    if tile is not None or not is_full(hand):
        return Written(hand, tile)
    # The concealed tiles come first, in the order written.
    tile = [tile for tile in tiles_of(text) if not tile.is_bonus][len(hand.tiles) - 1]
    return Written(hand, tile, f"winning tile: {tile}, the last written (--winning names another)")


def _wind(text: str) -> Wind:
    """A wind by its name, or in any spelling of its tile."""
    with suppress(ValueError):
        return Wind(text.lower())
    with suppress(MahjongError, KeyError):
        return _WINDS[parse_tile(text.upper())]
    raise ArgumentTypeError(f"choose from {', '.join(Wind)}, not {text[:40]!r}")

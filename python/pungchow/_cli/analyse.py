"""The default command: whatever is worth knowing about one hand."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import dataclass

from .._enums import MeldKind
from .._explain import NO_WAIT_NOTE, PARTIAL_NOTE
from .._native import (
    UNREACHABLE,
    Hand,
    Rules,
    decompose,
    discards,
    is_ready,
    parse_tile,
    shanten,
    spell,
    useful_tiles,
)
from .._results import Discard, Split
from .._sizes import is_full, is_waiting
from .._tiles import Tile
from ..pictures import svg, waits_svg
from . import arguments
from .hands import filled_hand, with_winning
from .output import Screen, plural, print_json, save_svg

SUMMARY = "Show a mahjong hand's splits, best discards, waits or useful tiles."

EXAMPLES = """\
examples:
  pungchow 11122233344455m                     every split of a complete hand
  pungchow 23m456p789s11122z                   the waits of a ready hand
  pungchow 1112345m                            a short hand: the rest is melded
  pungchow 13568m2479p34s115z --rules riichi   the best discards
  pungchow '23m456p22z chow(789s) pung(111z)'  melds need quotes

Suits are m, p and s; 1z-7z are east, south, west, north, white, green and red.
0m, 0p and 0s are red fives, and 1f-8f flowers and seasons."""


@dataclass(frozen=True)
class Analysis:
    """A hand of 14 has `splits` or `discards`; one of 13 has `useful_tiles`."""

    hand: Hand
    rules: Rules
    partial: bool
    complete: bool
    ready: bool
    shanten: int
    splits: list[Split]
    discards: list[Discard]
    waits: list[Tile]
    useful_tiles: dict[Tile, int]


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    arguments.add_hand(parser)
    arguments.add_rules(parser)
    parser.add_argument("-w", "--winning", metavar="TILE", help="show each place this tile can sit")
    parser.add_argument(
        "--seen",
        action="append",
        default=[],
        metavar="TILES",
        help="tiles visible outside the hand, which are not counted as live",
    )
    arguments.add_json(parser)
    arguments.add_unicode(parser)
    arguments.add_svg(parser)


def run(args: Namespace) -> int:
    winning = None if args.winning is None else parse_tile(args.winning)
    rules = arguments.rules_of(args)
    hand = with_winning(filled_hand(arguments.hand_text(args), rules), winning)
    seen = arguments.tiles_in(args.seen)
    analysis = _analyse(hand, rules, winning, seen)
    if args.svg is not None:
        save_svg(args.svg, _picture(analysis, winning, seen))
    if args.json:
        print_json(vars(analysis) | {"hand": str(hand)})
    else:
        _show(analysis, Screen(unicode=args.unicode))
    return 0


def _analyse(hand: Hand, rules: Rules, winning: Tile | None, seen: list[Tile]) -> Analysis:
    distance = shanten(hand, rules)
    splits = decompose(hand, winning, rules)
    # Asked of a complete hand too, so that a `seen` that cannot be right is always refused.
    ranked = discards(hand, rules, seen=seen) if is_full(hand) else []
    useful = useful_tiles(hand, rules, seen=seen) if is_waiting(hand) else {}
    return Analysis(
        hand=hand,
        rules=rules,
        partial=any(meld.kind == MeldKind.UNKNOWN for meld in hand.melds),
        complete=bool(splits),
        ready=is_ready(hand, rules),
        shanten=distance,
        splits=splits,
        discards=[] if splits else ranked,
        waits=list(useful) if distance == 0 else [],
        useful_tiles=useful,
    )


def _picture(analysis: Analysis, winning: Tile | None, seen: list[Tile]) -> str:
    if analysis.waits:
        return waits_svg(analysis.hand, analysis.rules, seen=seen)
    return svg(analysis.splits, winning=winning) if analysis.splits else svg(analysis.hand)


def _show(analysis: Analysis, screen: Screen) -> None:
    screen.line(arguments.title(analysis.hand, analysis.rules))
    if analysis.partial:
        screen.line(PARTIAL_NOTE)
    if analysis.ready and not analysis.waits:
        screen.line(NO_WAIT_NOTE)
    if analysis.splits:
        _show_splits(analysis.splits, screen)
    elif analysis.shanten == UNREACHABLE:
        screen.heading("no complete hand has these melds under these rules")
    elif analysis.discards:
        _show_discards(analysis, screen)
    else:
        _show_useful_tiles(analysis, screen)


def _show_splits(splits: list[Split], screen: Screen) -> None:
    noun = "placement" if splits[0].placement else "split"
    screen.heading(f"complete: {plural(len(splits), noun)}")
    # Equal chows are separate places for the winning tile, but they read alike.
    texts = Counter(map(str, splits))
    lines = (text if count == 1 else f"{text} x{count}" for text, count in texts.items())
    screen.table(line.split(" ", 1) for line in lines)


def _show_discards(analysis: Analysis, screen: Screen) -> None:
    screen.heading(f"not complete: shanten {analysis.shanten}")
    rows = [[str(d.tile), str(d.shanten), str(d.count), spell(d.useful)] for d in analysis.discards]
    screen.table([["discard", "shanten", "live", "useful"], *rows])


def _show_useful_tiles(analysis: Analysis, screen: Screen) -> None:
    useful = analysis.useful_tiles
    if analysis.waits:
        state, title = f"ready: {plural(len(useful), 'wait')}", "wait"
    else:
        state, title = f"shanten {analysis.shanten}: {plural(len(useful), 'useful kind')}", "useful"
    screen.heading(f"{state}, {plural(sum(useful.values()), 'live tile')}")
    screen.table([[title, *map(str, useful)], ["live", *map(str, useful.values())]])

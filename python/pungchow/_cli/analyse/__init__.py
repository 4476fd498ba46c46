"""The default command: whatever is worth knowing about one hand."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import dataclass, replace

from ..._explain import NO_HAND_NOTE, NO_WAIT_NOTE, PARTIAL_NOTE
from ..._native import (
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
from ..._results import Discard, Split
from ..._sizes import is_full, is_partial, is_waiting
from ..._text import plural
from ..._tiles import Tile
from ...pictures import _answers as pictures
from .. import arguments
from ..hands import filled_hand, with_winning
from ..output import Screen, print_json, save
from .weak import WeakWait, footnote, remarks, weak_waits

EXAMPLES = """\
examples:
  pungchow 11122233344455m                     every split of a complete hand
  pungchow 23m456p789s11122z                   the waits of a ready hand
  pungchow 1112345m                            a short hand: the rest is melded
  pungchow 13568m2479p34s115z --rules riichi   the best discards
  pungchow '23m456p22z chow(789s) pung(111z)'  melds need quotes
  pungchow 123m456p79s11277z1j --wild 7z --jokers 1
  pungchow 139m2345678p1157s -r sichuan --void m
  pungchow '19m123456p789s11z kita(4z)' -r sanma
  pungchow 23456m123456p123s55z -r taiwanese

With --rules, a wait that cannot win is marked; `pungchow advise` plans for one that can.

Suits are m, p and s; 1z-7z are east, south, west, north, white, green and red.
0m, 0p and 0s are red fives, 1f-8f flowers and seasons, and 1j a joker."""

# Eight wilds can make several hundred thousand splits.
MOST_PRINTED = 20
MOST_IN_JSON = 1000

_KINDS_IN_ROW = 22


@dataclass(frozen=True)
class Analysis:
    """A full hand has `splits` or `discards`; a waiting one has `useful_tiles`."""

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
    weak_waits: list[WeakWait]


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    arguments.add_hand(parser)
    arguments.add_rules(parser)
    parser.set_defaults(rules=None)  # Waits are judged only under rules that were named.
    parser.add_argument("-w", "--winning", metavar="TILE", help="show each place this tile can sit")
    arguments.add_list(parser, "--seen", "TILES", "tiles visible outside the hand, and so not live")
    arguments.add_all(parser, f"print every split, not just the first {MOST_PRINTED}")
    arguments.add_output(parser)


def run(args: Namespace) -> int:
    winning = None if args.winning is None else parse_tile(args.winning)
    judges_waits = args.rules is not None
    args.rules = args.rules if judges_waits else arguments.USUAL_RULES
    rules = arguments.rules_of(args)
    hand = with_winning(filled_hand(arguments.hand_text(args), rules), winning)
    seen = arguments.tiles_in(args.seen)
    analysis = _analyse(hand, rules, winning, seen)
    if judges_waits and not analysis.partial:
        analysis = replace(analysis, weak_waits=weak_waits(hand, analysis.discards, rules))
    if args.svg is not None:
        save(args.svg, _picture(analysis, winning, seen))
    if args.json:
        splits = analysis.splits[: None if args.all else MOST_IN_JSON]
        shown = {"hand": str(hand), "splits": splits, "split_count": len(analysis.splits)}
        shown["note"] = footnote(analysis.weak_waits)
        print_json(vars(analysis) | shown)
    else:
        _show(analysis, None if args.all else MOST_PRINTED, Screen(unicode=args.unicode))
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
        partial=is_partial(hand),
        complete=bool(splits),
        ready=is_ready(hand, rules),
        shanten=distance,
        splits=splits,
        discards=[] if splits else ranked,
        waits=list(useful) if distance == 0 else [],
        useful_tiles=useful,
        weak_waits=[],
    )


def _picture(analysis: Analysis, winning: Tile | None, seen: list[Tile]) -> str:
    hand = analysis.hand
    rules = analysis.rules
    if splits := analysis.splits:
        # A split shows neither which tiles its wilds are, nor any extracted north.
        above = hand if splits[0].wilds or hand.norths else None
        return pictures.splits(splits, winning, rules, above)
    warnings = remarks(analysis.weak_waits)
    if analysis.discards:
        return pictures.discards(analysis.discards, hand, rules, warnings, seen)
    if analysis.waits:
        return pictures.waits(analysis.useful_tiles, hand, rules, warnings)
    return pictures.useful(analysis.useful_tiles, analysis.shanten, hand, rules)


def _show(analysis: Analysis, most: int | None, screen: Screen) -> None:
    screen.line(arguments.title(analysis.hand, analysis.rules))
    if analysis.partial:
        screen.line(PARTIAL_NOTE)
    if analysis.ready and not analysis.waits:
        screen.line(NO_WAIT_NOTE)
    if analysis.splits:
        _show_splits(analysis.splits, most, screen)
    elif analysis.shanten == UNREACHABLE:
        screen.heading(NO_HAND_NOTE)
    elif analysis.discards:
        _show_discards(analysis, screen)
    else:
        _show_useful_tiles(analysis, screen)
    for remark in remarks(analysis.weak_waits):
        screen.heading(remark)
    if note := footnote(analysis.weak_waits):
        screen.line(note)


def _show_splits(splits: list[Split], most: int | None, screen: Screen) -> None:
    noun = "placement" if splits[0].placement else "split"
    screen.heading(f"complete: {plural(len(splits), noun)}")
    # Equal chows are separate places for the winning tile, but they read alike.
    texts = Counter(map(str, splits[:most]))
    room = max(text.index(" ") for text in texts)
    for text, count in texts.items():  # Too many, with --all, to lay out as a table.
        form, sets = text.split(" ", 1)
        screen.line(f"  {form:<{room}}  {sets}" + (f" x{count}" if count > 1 else ""))
    if most and len(splits) > most:
        screen.line(f"  {arguments.first_of(most, len(splits), noun)}")


def _show_discards(analysis: Analysis, screen: Screen) -> None:
    screen.heading(f"not complete: shanten {analysis.shanten}")
    rows = [[str(d.tile), str(d.shanten), str(d.count), spell(d.useful)] for d in analysis.discards]
    screen.table([["discard", "shanten", "live", "useful"], *rows])


def _show_useful_tiles(analysis: Analysis, screen: Screen) -> None:
    useful = analysis.useful_tiles
    if analysis.waits:
        state = f"ready: {plural(len(useful), 'wait')}"
    else:
        state = f"shanten {analysis.shanten}: {plural(len(useful), 'useful kind')}"
    screen.heading(f"{state}, {plural(sum(useful.values()), 'live tile')}")
    title = "wait" if analysis.waits else "useful"
    kinds = list(useful)
    # With a wild, every kind may be useful.
    for start in range(0, max(len(kinds), 1), _KINDS_IN_ROW):
        some = kinds[start : start + _KINDS_IN_ROW]
        screen.table([[title, *map(str, some)], ["live", *(str(useful[kind]) for kind in some)]])

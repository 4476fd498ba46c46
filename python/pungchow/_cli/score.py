"""`pungchow score`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from typing import Any

from .._enums import Wind
from .._errors import MahjongError
from .._explain import NO_WAIT_NOTE
from .._native import Hand, Rules, is_ready, parse_tile, score, scored_waits, waits
from .._results import Score
from .._sizes import is_full, is_short
from .._tiles import Tile
from .._wilds import wait_verdict
from ..pictures import _answers as pictures
from . import arguments
from .hands import sizes_text, with_winning, written_hand
from .output import Screen, plural, print_json, save_svg

SUMMARY = "Score a winning hand, or each wait of a ready one."

EXAMPLES = """\
examples:
  pungchow score 123456789m234p55s --winning 9m --rules mcr --self-drawn
  pungchow score 234m067p23456788s -w 8s -r riichi --seat south --riichi --dora 1m
  pungchow score '123p55z pung(777z) chow(456p) chow(789p)' -w 5z -r hong_kong
  pungchow score 12345678m234p55s -r mcr
  pungchow score 123456m123456p123s55z -w 1p -r taiwanese --tsumo --dealer south

Without --winning, classical and British rules score a losing hand, and the others each wait."""

FLAGS = {
    "self_drawn": "the winning tile was drawn, not claimed",
    "last_tile": "it was the last tile of the wall, or the last discard",
    "last_of_kind": "the other three copies were visible",
    "replacement": "it was drawn as a replacement, after a kong",
    "robbed_kong": "it was taken from another player's kong",
    "first_turn": "the win came in the first turn, before any call",
    "double_kong": "it was the replacement for a second kong in a row",
    "original_call": "the hand was ready from its first discard",
    "thirteenth_win": "it was East's thirteenth win in a row",
    "riichi": "riichi was declared",
    "double_riichi": "riichi was declared in the first turn",
    "ippatsu": "the win came within one turn of riichi",
    "after_kong": "it was given up straight after its player's kong",
    "heavenly_ready": "ready was declared on the dealt tiles",
    "earthly_ready": "ready was declared within the table's first eight discards",
}
_OTHER_SPELLINGS = {"self_drawn": ["--tsumo"]}
_WINDS = dict(zip((Tile.EAST, Tile.SOUTH, Tile.WEST, Tile.NORTH), Wind, strict=True))


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.usage = "%(prog)s HAND --rules PRESET [--winning TILE] [options]"
    arguments.add_hand(parser)
    arguments.add_rules(parser, default=None)
    parser.add_argument("-w", "--winning", metavar="TILE", help="the tile that won")
    arguments.add_json(parser)
    arguments.add_unicode(parser)
    arguments.add_svg(parser)

    facts = parser.add_argument_group("facts of the win")
    for name in ("seat", "round"):
        text = f"the {name}'s wind (default: east)"
        facts.add_argument(f"--{name}", type=_wind, default=Wind.EAST, metavar="WIND", help=text)
    facts.add_argument(
        "--dealer", type=_wind, metavar="WIND", help="the dealer's seat, where it need not be east"
    )
    for name, text in FLAGS.items():
        spellings = [f"--{name.replace('_', '-')}", *_OTHER_SPELLINGS.get(name, [])]
        facts.add_argument(*spellings, action="store_true", help=text)
    for name in ("dora", "ura"):
        facts.add_argument(
            f"--{name}-indicators",
            f"--{name}",
            action="append",
            default=[],
            metavar="TILES",
            help=f"the tiles turned over, not the {name} themselves",
        )


def run(args: Namespace) -> int:
    winning = None if args.winning is None else parse_tile(args.winning)
    rules = arguments.rules_of(args)
    hand = with_winning(written_hand(arguments.hand_text(args), rules), winning)
    facts = {name: getattr(args, name) for name in ("seat", "round", "dealer", *FLAGS)}
    for name in ("dora_indicators", "ura_indicators"):
        if texts := getattr(args, name):
            facts[name] = arguments.tiles_in(texts)

    if is_short(hand):
        needed = sizes_text(rules)
        raise MahjongError(f"{hand} has size {hand.size}; a score needs all {needed}, melds too")
    if winning is None and is_full(hand):
        raise MahjongError("say which tile won, with --winning")
    if winning is None and not rules.scores_losers:
        _report_waits(hand, rules, scored_waits(hand, rules, **facts), args)
    else:
        _report_score(score(hand, winning, rules, **facts), args)
    return 0


def _wind(text: str) -> Wind:
    """A wind by its name, or in any spelling of its tile."""
    with suppress(ValueError):
        return Wind(text.lower())
    with suppress(MahjongError, KeyError):
        return _WINDS[parse_tile(text.upper())]
    raise ArgumentTypeError(f"choose from {', '.join(Wind)}, not {text[:40]!r}")


def _report_score(result: Score, args: Namespace) -> None:
    if args.svg is not None:
        save_svg(args.svg, pictures.score(result))
    if args.json:
        print_json(_json(result))
        return
    screen = _begin(result.hand, result.rules, args, has_win=result.winning is not None)
    reading, *elements, total = str(result).splitlines()
    for line in [reading, *elements] if result.split else elements:
        screen.line(line)
    screen.heading(total)


def _report_waits(hand: Hand, rules: Rules, scores: dict[Tile, Score], args: Namespace) -> None:
    state = f"ready: {plural(len(scores), 'wait')}" if scores else _why_no_score(hand, rules)
    if args.svg is not None:
        save_svg(args.svg, pictures.scored_waits(scores, hand, rules, otherwise=state))
    if args.json:
        results = {tile: _json(result) for tile, result in scores.items()}
        print_json({"hand": str(hand), "rules": rules, "waits": results})
        return
    screen = _begin(hand, rules, args, has_win=bool(scores))
    screen.heading(state)
    screen.table([str(tile), wait_verdict(result)] for tile, result in scores.items())


def _why_no_score(hand: Hand, rules: Rules) -> str:
    if waits(hand, rules):
        return "ready, but no wait can be won in this way"
    return NO_WAIT_NOTE if is_ready(hand, rules) else "not ready: no waits"


def _json(result: Score) -> dict[str, Any]:
    return result.to_json() | {"hand": str(result.hand)}


def _begin(hand: Hand, rules: Rules, args: Namespace, *, has_win: bool) -> Screen:
    """Prints what the score assumes, since the winds and the way of winning have defaults."""
    screen = Screen(unicode=args.unicode)
    screen.line(arguments.title(hand, rules))
    facts = [f"{args.seat} seat", f"{args.round} round"]
    if args.dealer:
        facts.append(f"{args.dealer} deals")
    if has_win and not args.robbed_kong:
        facts.append("self-drawn" if args.self_drawn else "won on a discard")
    screen.line(", ".join(facts))
    return screen

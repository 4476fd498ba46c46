"""`pungchow score`."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from .._enums import Wind
from .._errors import MahjongError
from .._explain import NO_WAIT_NOTE
from .._native import Hand, Rules, is_ready, score, scored_waits, waits
from .._results import Score
from .._text import plural
from .._tiles import Tile
from .._wilds import wait_verdict
from ..pictures import _answers as pictures
from . import arguments, win
from .output import Screen, print_json, save, score_json

EXAMPLES = """\
examples:
  pungchow score 123456789m234p55s --winning 9m --rules mcr --self-drawn
  pungchow score 234m067p23456788s -w 8s -r riichi --seat south --riichi --dora 1m
  pungchow score '123p55z pung(777z) chow(456p) chow(789p)' -w 5z -r hong_kong
  pungchow score 12345678m234p55s -r mcr
  pungchow score 123456m123456p123s55z -w 1p -r taiwanese --tsumo --dealer south

Without --winning, the last concealed tile written in a full hand is the winning one. In a hand
that lacks a tile, classical and British rules score a loser, and the others each wait."""

_COUNTERS = {
    "honba": "the riichi counters",
    "sticks": "the riichi sticks that the winner takes, their own included",
    "streak": "the Taiwanese dealer's repeats so far",
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.usage = "%(prog)s HAND --rules RULES [--winning TILE] [options]"
    arguments.add_hand(parser)
    arguments.add_rules(parser, default=None)
    parser.add_argument("-w", "--winning", metavar="TILE", help="the tile that won")
    arguments.add_output(parser)
    win.add_facts(parser, winds="east")
    parser.set_defaults(seat=Wind.EAST, round=Wind.EAST)
    table = parser.add_argument_group("the table, for the payments")
    for name, about in _COUNTERS.items():
        table.add_argument(f"--{name}", type=arguments.count, default=0, metavar="N", help=about)


def run(args: Namespace) -> int:
    rules = arguments.rules_of(args)
    hand, winning, note = win.written(arguments.hand_text(args), args.winning, rules)
    facts = win.facts_of(args)
    counters = {name: count for name in _COUNTERS if (count := getattr(args, name))}
    if winning is None and counters:
        raise MahjongError(f"--{min(counters)} is paid for a win: add --winning")
    if winning is None and not rules.scores_losers:
        _report_waits(hand, rules, scored_waits(hand, rules, **facts), args)
    else:
        _report_score(score(hand, winning, rules, **facts), counters, note, args)
    return 0


def _report_score(result: Score, counters: dict[str, int], note: str, args: Namespace) -> None:
    is_paid = result.valid and result.winning is not None
    said = result.announcement(**counters) if is_paid else None
    if args.svg is not None:
        save(args.svg, pictures.score(result, **counters))
    if args.json:
        paid = {"limit": result.limit, "shares": result.shares(**counters) if is_paid else {}}
        told = {"announcement": said, "winning_assumed": bool(note)}
        print_json(score_json(result) | paid | told)
        return
    screen = _begin(result.hand, result.rules, args, has_win=result.winning is not None)
    reading, *elements, total = str(result).splitlines()
    for line in filter(None, [note, reading if result.split else "", *elements]):
        screen.line(line)
    if said and not said.startswith(total):
        screen.line(total)
    screen.heading(said or total)


def _report_waits(hand: Hand, rules: Rules, scores: dict[Tile, Score], args: Namespace) -> None:
    state = f"ready: {plural(len(scores), 'wait')}" if scores else _why_no_score(hand, rules)
    if args.svg is not None:
        save(args.svg, pictures.scored_waits(scores, hand, rules, otherwise=state))
    if args.json:
        results = {tile: score_json(result) for tile, result in scores.items()}
        print_json({"hand": str(hand), "rules": rules, "waits": results})
        return
    screen = _begin(hand, rules, args, has_win=bool(scores))
    screen.heading(state)
    screen.table([str(tile), wait_verdict(result)] for tile, result in scores.items())
    if flower := _winning_flower(hand, rules, args):
        screen.line(f"its bonus tiles are a win: add --winning {flower}, or whichever came last")


def _winning_flower(hand: Hand, rules: Rules, args: Namespace) -> Tile | None:
    """A bonus tile on which these rules let the hand win, whatever its other tiles."""
    if hand.bonus:
        with suppress(MahjongError):
            won = score(hand, hand.bonus[-1], rules, seat=args.seat, round=args.round)
            return won.winning if won.valid else None
    return None


def _why_no_score(hand: Hand, rules: Rules) -> str:
    if waits(hand, rules):
        return "ready, but no wait can be won in this way"
    return NO_WAIT_NOTE if is_ready(hand, rules) else "not ready: no waits"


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

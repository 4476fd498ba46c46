"""The arguments of `pungchow table`, and which of them go together."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from typing import Any
from unicodedata import normalize

from .. import arguments, win
from ..errors import UsageError

TERMS = ("start", "rounds", "uma", "oka", "stake", "reseat", "table_points")
NEW = ("rules", "option", *TERMS)
WIN = ("winner", "discarder", "ron", "self_drawn", "liable", "riichi", "honba", "sticks")
HAND = ("hand", "winning", "rules", "option", *win.FACTS)
DRAW = ("draw", "aborted", "ready", "riichi", "nagashi")
DEAL = ("events", "draw", "ready", "pig", "fined_pig")
SHOW = ("csv", "svg")
_OTHERS = ("penalty", "adjust", "remove", "note", "force")

# No amount starts with 0, so the comma of 15,000 is within one.
_BETWEEN_AMOUNTS = re.compile(r"[/，、\s]|(?<=\d)-|,(?!0\d\d\b)")
_SPELLINGS = {"events": "--win or --kong", "self_drawn": "--tsumo"}


class _Event(Action):
    """Keeps `--win` and `--kong` in one list, since their order matters."""

    def __call__(self, _: ArgumentParser, args: Namespace, words: Any, flag: Any = None) -> None:
        args.events = [*args.events, (flag, words)]


def add_to(parser: ArgumentParser, actions: Iterable[str]) -> None:
    parser.add_argument("action", choices=actions, help="what to do")
    parser.add_argument("file", nargs="?", metavar="FILE", help="the ledger")
    parser.add_argument(
        "words", nargs="*", default=[], metavar="NAME|SCORE", help="names for new, scores for add"
    )
    parser.add_argument("-r", "--rules", metavar="PRESET", help="a preset from `pungchow rules`")
    arguments.add_options(parser)
    arguments.add_deal_options(parser)
    arguments.add_json(parser)
    _add_terms(parser)
    _add_entry(parser)
    _add_deal(parser)
    win.add_facts(parser, winds="the ledger's", without=["riichi"])
    show = parser.add_argument_group("show (each prints, unless it is given a file to write)")
    for name, about in [("csv", "the hands as CSV"), ("svg", "a chart of the running totals")]:
        show.add_argument(f"--{name}", nargs="?", const="-", metavar="OUT", help=about)


def allow(args: Namespace, what: str, *allowed: str) -> None:
    """Refuses any other argument, which would be dropped without a word."""
    for name in ("words", *NEW, *WIN, *HAND, *DRAW, *DEAL, *SHOW, *_OTHERS):
        if is_given(args, name) and name not in allowed:
            flag = _SPELLINGS.get(name, f"--{name.replace('_', '-')}")
            found = repr(args.words[0][:40]) if name == "words" else flag
            raise UsageError(f"{what} takes no {found} (see pungchow table --help)")


def is_given(args: Namespace, *names: str) -> bool:
    values = (getattr(args, name) for name in names)
    return any(value is not False and value not in (None, []) for value in values)


def split(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,，、]", text) if part.strip()]


def signed_number(text: str) -> int:
    plain = normalize("NFKC", text).replace("−", "-").strip().removesuffix(",")
    try:
        return arguments.count(re.sub("^[-+]", "", plain)) * (-1 if plain[0] == "-" else 1)
    except ArgumentTypeError:
        raise ArgumentTypeError(f"expected a whole number, not {text[:40]!r}") from None


def _add_terms(parser: ArgumentParser) -> None:
    terms = parser.add_argument_group("new: the terms of a game (each is off unless it is given)")
    for name, read, metavar, about in [
        ("start", arguments.count, "POINTS", "what each player starts with"),
        ("rounds", arguments.count, "N", "the game's length; under Sichuan rules, in deals"),
        ("uma", _uma, "POINTS,...", "what the top places gain, and the bottom ones lose"),
        ("oka", arguments.count, "POINTS", "a prize for first place, which all pay for equally"),
        ("stake", _stake, "MONEY", "what a point is worth, such as 0.1 or 50/1000"),
    ]:
        terms.add_argument(f"--{name}", type=read, metavar=metavar, help=about)
    terms.add_argument("--reseat", action="store_true", help="change seats between rounds (MCR)")
    terms.add_argument("--table-points", action="store_true", help="4, 2, 1 and 0 by place (MCR)")


def _add_entry(parser: ArgumentParser) -> None:
    entry = parser.add_argument_group("add and edit")
    for flags, metavar, about in [
        (["-w", "--winner"], "PLAYER", "who won; some rules may have several"),
        (["-d", "--discarder"], "PLAYER", "who gave the winning tile (default: it was self-drawn)"),
        (["--liable"], "PLAYER", "who must pay for the others, where the rules say so"),
        (["--ready", "--tenpai"], "PLAYERS", "who was ready when the wall ran out"),
        (["--nagashi"], "PLAYERS", "who had nagashi mangan when it did"),
        (["--penalty"], "PLAYER", "who made a false win"),
    ]:
        entry.add_argument(*flags, action="append", default=[], metavar=metavar, help=about)
    for flag, metavar, about in [
        ("--ron", "PLAYER", "the same as --discarder"),
        ("--riichi", "PLAYERS", "who put down a riichi stick in this hand (alone: the winner)"),
    ]:
        entry.add_argument(
            flag, action="append", nargs="?", default=[], metavar=metavar, help=about
        )
    entry.add_argument(
        "--hand", action="append", default=[], help="the winner's tiles, in place of a SCORE"
    )
    entry.add_argument("--winning", metavar="TILE", help="its winning tile (default: its last)")
    for flag in ("--honba", "--sticks"):
        about = "as for score; it must agree with the ledger's own count"
        entry.add_argument(flag, type=arguments.count, metavar="N", help=about)
    entry.add_argument("--note", metavar="TEXT", help="a remark to keep with it")
    for flag, about in [
        ("--draw", "the wall ran out, and nobody won"),
        ("--aborted", "an abortive draw (riichi)"),
        ("--adjust", "change the totals, by each NAME=AMOUNT that follows"),
        ("--remove", "take hand N out (edit)"),
        ("--force", "go on if dealers change, the game is over, or --adjust does not balance"),
    ]:
        entry.add_argument(flag, action="store_true", help=about)


def _add_deal(parser: ArgumentParser) -> None:
    deal = parser.add_argument_group("a Sichuan deal: its events in order, and --ready PLAYER=FAN")
    for flag, about in [
        ("--kong", "PLAYER, then: from PLAYER, concealed, added, or late"),
        ("--win", "PLAYER FAN for each winner on one tile, then any of: from PLAYER, after-kong"),
    ]:
        event: dict[str, Any] = {"action": _Event, "dest": "events", "nargs": "+", "default": []}
        deal.add_argument(flag, metavar="WORD", help=about, **event)
    for flag, about in [
        ("--pig", "who still held their void suit when the wall ran out"),
        ("--fined-pig", "who did, and had also discarded another suit"),
    ]:
        deal.add_argument(flag, action="append", default=[], metavar="PLAYERS", help=about)


def _uma(text: str) -> list[int]:
    """Amounts such as 15000,5000 or 5000-15000, which may have commas between their thousands."""
    parts = _BETWEEN_AMOUNTS.split(text)
    return [signed_number(part) for part in parts if part] or [signed_number(text)]


def _stake(text: str) -> float:
    plain = normalize("NFKC", text).strip()
    if not (found := re.fullmatch(r"(\d{1,10}|\d{0,10}\.\d{1,10})(?:/([1-9]\d{0,9}))?", plain)):
        raise ArgumentTypeError(f"expected a number such as 0.1 or 50/1000, not {text[:40]!r}")
    return float(found[1]) / int(found[2] or 1)

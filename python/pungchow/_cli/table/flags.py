"""The arguments of `pungchow table`, and which of them go together."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from typing import Any
from unicodedata import normalize

from ..._errors import LedgerError
from .. import arguments, win
from ..errors import UsageError

TERMS = ("start", "rounds", "uma", "oka", "stake", "reseat", "table_points")
WIN = ("winner", "discarder", "ron", "self_drawn", "liable", "riichi", "honba", "sticks", "birds")
HAND = ("hand", "winning", "rules", "option", *win.FACTS)
DRAW = ("draw", "aborted", "ready", "riichi", "nagashi", "last_drawer")
DEAL = ("events", "draw", "ready", "pig", "fined_pig")

# No amount starts with 0, so the comma of 15,000 is within one.
_BETWEEN_AMOUNTS = re.compile(r"[/，、\s]|(?<=\d)-|,(?!0\d\d\b)")
_SPELLINGS = {"events": "--win or --kong", "self_drawn": "--tsumo"}


class _Event(Action):
    """Keeps `--win` and `--kong` in one list, since their order matters."""

    def __call__(self, _: ArgumentParser, args: Namespace, words: Any, flag: Any = None) -> None:
        args.events = [*args.events, (flag, words)]


def allow(args: Namespace, what: str, *allowed: str) -> None:
    """Refuses the arguments of any other kind of entry, which would be dropped without a word."""
    for name in ("words", *WIN, *HAND, *DRAW, *DEAL, "penalty", "adjust"):
        if is_given(args, name) and name not in allowed:
            flag = _SPELLINGS.get(name, f"--{name.replace('_', '-')}")
            found = repr(args.words[0][:40]) if name == "words" else flag
            raise UsageError(f"{what} takes no {found} (see pungchow table add --help)")


def is_given(args: Namespace, *names: str) -> bool:
    values = (getattr(args, name) for name in names)
    return any(value is not False and value not in (None, []) for value in values)


def split(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,，、]", text) if part.strip()]


def signed_number(text: str, flag: str) -> int:
    plain = normalize("NFKC", text).replace("−", "-").strip().removesuffix(",")
    try:
        return arguments.count(re.sub("^[-+]", "", plain)) * (-1 if plain[0] == "-" else 1)
    except ArgumentTypeError:
        raise LedgerError(f"{flag} takes whole numbers, not {text[:40]!r}") from None


def add_terms(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="NAME", help="the players, East first")
    arguments.add_rules(parser, default=None)
    terms = parser.add_argument_group("the terms of a game (each is off unless it is given)")
    for name, read, metavar, about in [
        ("start", arguments.count, "POINTS", "what each player starts with"),
        ("rounds", arguments.count, "N", "the game's length; in deals, where there are no rounds"),
        ("oka", arguments.count, "POINTS", "a prize for first place, which all pay for equally"),
        ("stake", _stake, "MONEY", "what a point is worth, such as 0.1 or 50/1000"),
    ]:
        terms.add_argument(f"--{name}", type=read, metavar=metavar, help=about)
    terms.add_argument("--uma", help="what the top places gain, and the bottom ones lose")
    terms.add_argument("--reseat", action="store_true", help="change seats between rounds (MCR)")
    terms.add_argument("--table-points", action="store_true", help="4, 2, 1 and 0 by place (MCR)")


def add_entry(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", default=[], metavar="SCORE", help="each winner's, or each player's")
    for flags, metavar, about in [
        ("-w --winner", "PLAYER", "who won; some rules may have several"),
        ("-d --discarder", "PLAYER", "who gave the winning tile (default: it was self-drawn)"),
        ("--liable", "PLAYER", "who must pay for the others, where the rules say so"),
        ("--ready --tenpai", "PLAYERS", "who was ready at a draw; in a Sichuan deal, PLAYER=FAN"),
        ("--nagashi", "PLAYERS", "who had nagashi mangan at a draw"),
        ("--pig", "PLAYERS", "Sichuan: who still held their void suit when the wall ran out"),
        ("--fined-pig", "PLAYERS", "Sichuan: who did, and had also discarded another suit"),
        ("--birds", "TILES", "the tiles turned after the win, where the rules pay for those"),
        ("--last-drawer", "PLAYER", "who drew the last tile, where they deal after a draw"),
        ("--penalty", "PLAYER", "who made a false win"),
        ("--hand", "HAND", "the winner's tiles, in place of a SCORE"),
    ]:
        arguments.add_list(parser, flags, metavar, about)
    for flag, about in [
        ("--ron", "the same as --discarder"),
        ("--riichi", "who put down a riichi stick in this hand (alone: the winner)"),
    ]:
        add(flag, action="append", nargs="?", default=[], metavar="PLAYER", help=about)
    for flag, about in [
        ("--kong", "PLAYER, then from PLAYER, concealed, added, or late"),
        ("--win", "Sichuan: PLAYER FAN for each winner on one tile, then from PLAYER, after-kong"),
    ]:
        add(flag, action=_Event, dest="events", nargs="+", default=[], metavar="WORD", help=about)
    for flag, about in [
        ("--draw", "the wall ran out, and nobody won"),
        ("--aborted", "an abortive draw (riichi)"),
        ("--adjust", "change the totals, by each NAME=AMOUNT that follows"),
        ("--force", "go on if dealers change, the game is over, or --adjust does not balance"),
    ]:
        add(flag, action="store_true", help=about)
    add("--note", default="", metavar="TEXT", help="a remark to keep with it")
    add("--winning", metavar="TILE", help="the winning tile of --hand (default: its last)")
    about = "as for score; it must agree with the ledger"
    add("-r", "--rules", metavar="RULES", help=about)
    add("--honba", type=arguments.count, metavar="N", help=about)
    add("--sticks", type=arguments.count, metavar="N", help=about)
    arguments.add_options(parser)
    win.add_facts(parser, winds="the ledger's", without=["riichi"])


def uma(text: str) -> list[int]:
    """Amounts such as 15000,5000 or 5000-15000, which may have commas between their thousands."""
    parts = [part for part in _BETWEEN_AMOUNTS.split(text) if part] or [text]
    return [signed_number(part, "--uma") for part in parts]


def _stake(text: str) -> float:
    plain = normalize("NFKC", text).strip()
    if not (found := re.fullmatch(r"(\d{1,10}|\d{0,10}\.\d{1,10})(?:/([1-9]\d{0,9}))?", plain)):
        raise ArgumentTypeError(f"expected a number such as 0.1 or 50/1000, not {text[:40]!r}")
    return float(found[1]) / int(found[2] or 1)

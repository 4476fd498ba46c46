"""`pungchow table`: keeps a table's score in a file."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from unicodedata import normalize

from .._enums import Wind
from .._errors import LedgerError, MahjongError
from .._ledger import Ledger
from .._ledger.players import seat_of, seats_of
from .._text import count_word
from . import UnreportedError, UsageError, arguments
from .output import flush, plural
from .table_report import entry_json, history, payments, report, story

SUMMARY = "Keep a table's score in a file: who pays whom, and the standings."

USAGE = """\
pungchow table new FILE EAST SOUTH WEST NORTH --rules PRESET [--option NAME=VALUE]
       pungchow table add FILE SCORE... --winner PLAYER [--discarder PLAYER] ...
       pungchow table add FILE --draw [--ready PLAYERS] ...
       pungchow table show FILE
       pungchow table undo FILE"""

EXAMPLES = """\
examples:
  pungchow table new club.json Ann Bo Cy Di -r classical
  pungchow table add club.json 16 4 320 8 -w Cy          all four scores; Cy won
  pungchow table add mcr.json 12 -w Cy -d Ann            Cy won on Ann's discard
  pungchow table add riichi.json 8000 -w Bo --riichi Bo  self-drawn, after riichi
  pungchow table add riichi.json --draw --ready Bo,Di    the wall ran out
  pungchow table undo club.json                          take back the last hand

Four scores go in the order of the names given to `new`, whoever is East by now;
or write each as NAME=SCORE. A score is in the rules' own unit: faan for Hong Kong,
and for riichi all the points received, without honba or sticks.
A PLAYER is a name, or a seat in this hand: east, south, west, north, or e, s, w, n."""

_WIN = ("winner", "discarder", "liable", "riichi")
_DRAW = ("draw", "aborted", "ready", "riichi")
_NEW = ("rules", "option")


def configure(parser: ArgumentParser) -> None:
    parser.usage, parser.epilog = USAGE, EXAMPLES
    parser.add_argument("action", choices=_ACTIONS, help="what to do")
    parser.add_argument("file", metavar="FILE", help="the ledger")
    parser.add_argument(
        "words", nargs="*", default=[], metavar="NAME|SCORE", help="names for new, scores for add"
    )
    parser.add_argument("-r", "--rules", metavar="PRESET", help="a preset from `pungchow rules`")
    arguments.add_options(parser)
    for flags, metavar, about in [
        (["-w", "--winner"], "PLAYER", "who won; riichi rules may have several"),
        (["-d", "--discarder"], "PLAYER", "who gave the winning tile (default: it was self-drawn)"),
        (["--liable"], "PLAYER", "who must pay for the others, where the rules say so"),
        (["--riichi"], "PLAYERS", "who put down a riichi stick in this hand"),
        (["--ready"], "PLAYERS", "who was ready when the wall ran out"),
    ]:
        parser.add_argument(*flags, action="append", default=[], metavar=metavar, help=about)
    parser.add_argument("--draw", action="store_true", help="the wall ran out, and nobody won")
    parser.add_argument("--aborted", action="store_true", help="an abortive draw (riichi)")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    _ACTIONS[args.action](args)
    return 0


def _new(args: Namespace) -> None:
    _allow(args, "new", "words", *_NEW)
    if args.rules is None:
        raise UsageError("new needs --rules, such as --rules classical (see pungchow rules)")
    rules = arguments.rules_of(args)
    players = len(rules.seats)
    words = args.words if len(args.words) == players else _split(" ".join(args.words))
    if len(words) != players:
        raise UsageError(
            f"new needs {count_word(players)} names, East first; quote a name that has a space"
        )
    ledger = Ledger([word.strip(" ,") for word in words], rules)
    ledger.save(args.file, overwrite=False)
    with _having_saved(args, "the new ledger"):
        report(args, ledger, [f"New ledger, under {arguments.rules_text(ledger.rules)} rules"])


def _add(args: Namespace) -> None:
    drawn = args.draw or args.aborted
    if not drawn and not args.winner:
        raise UsageError("add needs --winner, or --draw if nobody won")
    if drawn:
        _allow(args, "a drawn hand", *_DRAW)
    else:
        _allow(args, "a won hand", "words", *_WIN)
    with Ledger.edit(args.file) as ledger:
        try:
            (_record_draw if drawn else _record_win)(args, ledger)
        except LedgerError:
            raise
        except MahjongError as error:
            raise LedgerError(_with_names(str(error), ledger)) from None
    entry = ledger.entries[-1]
    lines = [f"Hand {len(ledger)}, {story(entry)}", *payments(entry)]
    with _having_saved(args, f"hand {len(ledger)}"):
        report(args, ledger, lines, entry, entry=entry_json(entry))


def _show(args: Namespace) -> None:
    _allow(args, "show")
    ledger = Ledger.load(args.file)
    title = f"{plural(len(ledger), 'hand')} under {arguments.rules_text(ledger.rules)} rules"
    entries = [entry_json(entry) for entry in ledger.entries]
    report(args, ledger, [title, *history(ledger)], entries=entries)


def _undo(args: Namespace) -> None:
    _allow(args, "undo")
    with Ledger.edit(args.file) as ledger:
        entry = ledger.undo()
    lines = [f"Took back hand {len(ledger) + 1}, {story(entry)}"]
    with _having_saved(args, f"the undoing of hand {len(ledger) + 1}"):
        report(args, ledger, lines, entry=entry_json(entry))


_ACTIONS = {"new": _new, "add": _add, "show": _show, "undo": _undo}


@contextmanager
def _having_saved(args: Namespace, change: str) -> Iterator[None]:
    """If the report fails, says that the change stands, or the user would make it again."""
    try:
        try:
            yield
        finally:
            flush()
    except (OSError, KeyboardInterrupt) as error:
        cause = (error.strerror or error) if isinstance(error, OSError) else "interrupted"
        message = f"saved {change} in {args.file}, but could not print the report: {cause}"
        raise UnreportedError(message) from None


def _allow(args: Namespace, what: str, *allowed: str) -> None:
    """Refuses any other argument, which would be dropped without a word."""
    for name in ("words", *_NEW, *_WIN, *_DRAW):
        if getattr(args, name) and name not in allowed:
            found = repr(args.words[0][:40]) if name == "words" else f"--{name}"
            raise UsageError(f"{what} takes no {found} (see pungchow table --help)")


def _record_draw(args: Namespace, ledger: Ledger) -> None:
    ready, riichi = _players(args.ready, ledger), _players(args.riichi, ledger)
    ledger.record_draw(ready, riichi=riichi, aborted=args.aborted)


def _record_win(args: Namespace, ledger: Ledger) -> None:
    winners = seats_of(_players(args.winner, ledger), ledger.seats, "--winner")
    ledger.record(
        _scores(args, winners, ledger),
        winners,
        discarder=_at_most_one(args.discarder, "--discarder"),
        liable=_at_most_one(args.liable, "--liable"),
        riichi=_players(args.riichi, ledger),
    )


def _players(words: list[str], ledger: Ledger) -> list[str]:
    """Players given one to an option, or with commas between them."""
    return [part for word in words for part in ([word] if word in ledger.names else _split(word))]


def _at_most_one(words: list[str], flag: str) -> str | None:
    if len(words) > 1:
        raise UsageError(f"{flag} takes one player, not {len(words)}")
    return words[0] if words else None


def _scores(args: Namespace, winners: list[Wind], ledger: Ledger) -> dict[Wind, int]:
    """Each as NAME=SCORE, or four in the order of the names, or one for each winner."""
    seats = ledger.seats
    if args.words and all("=" in word for word in args.words):
        players, texts = zip(*(word.rsplit("=", 1) for word in args.words), strict=True)
        return dict(zip(seats_of(players, seats, "the list"), map(_number, texts), strict=True))
    words = args.words
    if len(words) == 1 and len(parts := re.split(r"[,，、\s]+", words[0].strip())) == len(seats):
        words = parts
    numbers = [_number(word) for word in words]
    if len(numbers) == len(seats):
        return {seat_of(name, seats): n for name, n in zip(ledger.names, numbers, strict=True)}
    rules = ledger.rules
    losers_count = rules.options.get("losers_settle", rules.scores_losers)
    needs_four = losers_count and not args.liable
    if len(numbers) == len(winners) and not needs_four:
        return dict(zip(winners, numbers, strict=True))
    wanted = f"four scores, for {', '.join(ledger.names)}" if needs_four else "each winner's score"
    raise LedgerError(f"{rules.preset} rules need {wanted}; found {plural(len(numbers), 'score')}")


def _number(word: str) -> int:
    text = normalize("NFKC", word).strip().removesuffix(",")
    if not re.fullmatch(r"\d{1,10}|\d{1,3}(,\d{3}){1,2}", text):
        raise LedgerError(f"a score is a whole number such as 320, not {word[:40]!r}")
    return int(text.replace(",", ""))


def _split(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,，、]", text) if part.strip()]


def _with_names(message: str, ledger: Ledger) -> str:
    """The engine speaks of seats, and the score-keeper knows the players by name."""
    named = [
        f"{s} is {name}" for s, name in ledger.seats.items() if re.search(rf"\b{s}\b", message)
    ]
    return f"{message} ({', '.join(named)})" if named else message

"""`pungchow check`."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from functools import lru_cache

from ..._errors import MahjongError
from ..._native import Rules, shanten, waits
from ..._sizes import is_partial, is_waiting
from ..._text import plural
from .. import arguments
from ..output import progress, warn
from .columns import NO_COLUMN, Wanted
from .files import records
from .lines import Line, encoding_of, read_lines
from .record import Record
from .writer import writer

EXAMPLES = """\
examples:
  pungchow check hands.txt
  pungchow check games.csv --rules riichi --column tehai --keep id --csv > answers.csv
  cat hands.jsonl | pungchow check - --json

A bad line is reported on stderr, the rest still run, and the exit status is 1."""

_MOST_ALIKE = 10
_MOST_IN_ALL = 100
# What differs between like errors: quoted text, and each word that is a number, a tile or a meld.
_PARTICULARS = re.compile(r"""\s*('.*?'|".*?"|\S*[\d(]\S*)""")


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.add_argument("file", metavar="FILE", help="a hand a line, CSV or JSON; - is stdin")
    arguments.add_rules(parser)
    parser.set_defaults(rules=None)  # A record may have its own, unless others are named.
    parser.add_argument("--column", help="the hands' column: its heading or key, or its number")
    parser.add_argument("--drawn", metavar="COLUMN", help=f"a tile to add to each, or {NO_COLUMN}")
    arguments.add_list(parser, "--keep", "COLUMN", "copy this column into the output")
    arguments.add_list(parser, "--ignore", "COLUMN", "read no melds, tile or rules from this one")
    parser.add_argument("--encoding", help="such as cp932 (default: detected; for a pipe, UTF-8)")
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print CSV")
    formats.add_argument("--json", action="store_true", help="print one JSON object a line")
    arguments.add_unicode(parser)


def run(args: Namespace) -> int:
    if args.file == "-" and sys.stdin is None:
        raise OSError("standard input is closed")
    with ExitStack() as stack:
        stream = (
            sys.stdin.buffer if args.file == "-" else stack.enter_context(open(args.file, "rb"))
        )
        is_file = os.path.isfile(source := 0 if args.file == "-" else args.file)
        encoding = args.encoding or (encoding_of(stream) if is_file else "utf-8")
        if is_file:
            bars = stack.enter_context(progress())
            stream = bars.wrap_file(stream, os.path.getsize(source), description="Checking")
        try:
            return _check(read_lines(stream, encoding), args, flushes=not is_file)
        except UnicodeError:
            advice = "" if args.encoding else "; name its own with --encoding"
            raise MahjongError(f"the text cannot be read as {encoding}{advice}") from None


def _check(lines: Iterator[Line], args: Namespace, *, flushes: bool) -> int:
    args.rules = None if args.rules is None else arguments.named_rules(args.rules)
    usual = _rules_for((), args.rules, tuple(args.option))
    wanted = Wanted(args.column, args.drawn, tuple(args.keep), tuple(args.ignore))
    wanted, found = records(lines, wanted)
    write = writer(args, usual)
    shown: dict[str, list[str]] = {}  # The places of each kind of error.
    unshown = Counter[str]()
    count = 0
    for count, (line, value, fault) in enumerate(found, start=1):
        try:
            if fault:
                raise MahjongError(fault)
            record = Record(value, wanted)
            write({"line": line or count} | _answer(record, args), record.kept)
        except MahjongError as error:
            kind = _PARTICULARS.sub("", str(error))
            places = shown.get(kind, [])
            if len(places) < _MOST_ALIKE and sum(map(len, shown.values())) < _MOST_IN_ALL:
                shown[kind] = [*places, f"line {line}" if line else f"record {count}"]
                warn(str(error), shown[kind][-1])
            else:
                unshown[f"like that of {places[0]}" if places else "of other kinds"] += 1
        if flushes:  # Whoever feeds the pipe may be waiting for this answer.
            sys.stdout.flush()
    for like, number in unshown.items():
        warn(f"and {plural(number, 'more error')} {like}")
    if not count:
        warn("the file has no hands")
    return int(bool(shown))


def _answer(record: Record, args: Namespace) -> dict[str, object]:
    rules = _rules_for(record.settings(), args.rules, tuple(args.option))
    hand = record.hand(rules)
    distance = shanten(hand, rules)
    tiles = waits(hand, rules) if distance == 0 and is_waiting(hand) else []
    answer = {"hand": str(hand), "complete": distance == -1, "shanten": distance, "waits": tiles}
    return answer | {"rules": rules, "partial": is_partial(hand)}


@lru_cache(maxsize=64)
def _rules_for(
    own: tuple[str | Rules, ...], preset: Rules | None, options: tuple[str, ...]
) -> Rules:
    """A record's own preset and settings with those of the command line, if they agree."""
    settings = [word for word in own if isinstance(word, str) and "=" in word]
    own_preset = next((word for word in own if word not in settings), None)
    if preset and own_preset == preset.name:
        own_preset = preset
    own_texts = arguments.option_texts(settings)
    given = arguments.option_texts(options)
    start = own_preset or preset or arguments.USUAL_RULES
    rules = arguments.rules_with(start, given | own_texts)
    if rules != arguments.rules_with(preset or start, own_texts | given):
        cause = f"its own rules, {' '.join(map(str, own))[:80]}, differ from the command line's"
        raise MahjongError(f"{cause}; leave those out, or --ignore the column")
    return rules

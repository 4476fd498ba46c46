"""`pungchow check`."""

import csv
import io
import json
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple, cast

from ..._errors import MahjongError
from ..._native import Rules, shanten, spell, waits
from ..._sizes import is_waiting
from ..._text import may_be_formula, width
from ..._tiles import Tile
from .. import arguments
from ..output import Screen, printable
from .entries import NO_COLUMN, Entry, Fault, Wanted
from .faults import Faults
from .hand_file import HandFile
from .lines import read_text

EXAMPLES = """\
examples:
  pungchow check hands.txt
  pungchow check games.csv --rules riichi --column tehai --keep id --csv > answers.csv
  cat hands.jsonl | pungchow check - --json

A bad line is reported on stderr, the rest still run, and the exit status is 1."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # All but the tab and the line break.
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
# The rows are not known in advance, so the table's columns have room for nearly any.
_WIDTHS = (7, 8, 7, len("19m19p19s1234567z"))
_HAND_WIDTH = 40
_KEPT_WIDTH = 12


class Answer(NamedTuple):
    entry: Entry
    shanten: int
    waits: list[Tile]

    @property
    def complete(self) -> bool:
        return self.shanten == -1


Writer = Callable[[Answer], object]


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.add_argument(
        "file", metavar="FILE", help="one hand a line, CSV or JSON; - is standard input"
    )
    arguments.add_rules(parser)
    parser.add_argument("--column", help="the hands' column: its heading or key, or its number")
    parser.add_argument(
        "--drawn", metavar="COLUMN", help=f"the column of a tile to add to each, or {NO_COLUMN}"
    )
    parser.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="COLUMN",
        help="copy this column into the output; may be repeated",
    )
    parser.add_argument("--encoding", help="for a file that is not Unicode, such as cp932 or gbk")
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print CSV")
    formats.add_argument("--json", action="store_true", help="print one JSON object a line")
    arguments.add_unicode(parser)


def run(args: Namespace) -> int:
    rules = arguments.rules_of(args)
    wanted, faults, is_empty = Wanted(rules, args.column, args.drawn, args.keep), Faults(), True
    with _open(args.file) as stream, _progress(stream) as progress:
        hands = HandFile(read_text(stream, args.encoding, progress.read), wanted)
        with progress.aside():
            write = _writer(args, rules)
        aside_for_row = progress.aside if sys.stdout.isatty() else nullcontext
        for item in hands:
            is_empty = False
            answer = _answer(item, rules) if isinstance(item, Entry) else item
            if isinstance(answer, Answer):
                with aside_for_row():
                    write(answer)
            elif faults.is_news(answer):
                with progress.aside():
                    print(f"{answer.place}: {printable(answer.cause)}", file=sys.stderr)
    faults.print_counts()
    if is_empty:
        print("pungchow: the file has no hands", file=sys.stderr)
    return int(faults.count > 0)


def _answer(entry: Entry, rules: Rules) -> Answer | Fault:
    try:
        distance = shanten(entry.hand, rules)
    except MahjongError as error:  # Such as a tile that is not in play.
        return Fault(entry.line, str(error), entry.counted_in)
    has_waits = distance == 0 and is_waiting(entry.hand)
    return Answer(entry, distance, waits(entry.hand, rules) if has_waits else [])


def _open(path: str) -> AbstractContextManager[io.BufferedIOBase]:
    if path != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))


class _Progress(NamedTuple):
    """`advance` counts bytes, and within `aside` the bar is off the screen."""

    advance: Callable[[int], object] = lambda size: None
    aside: Callable[[], AbstractContextManager[object]] = nullcontext

    def read(self, size: int) -> None:
        # The next read may block, and whoever feeds the pipe may be waiting for these answers.
        sys.stdout.flush()
        self.advance(size)


@contextmanager
def _progress(stream: io.BufferedIOBase) -> Iterator[_Progress]:
    """A bar if standard error is a terminal, nobody is typing the hands, and tqdm is installed."""
    if not sys.stderr.isatty() or stream.isatty():
        yield _Progress()
        return
    try:
        from tqdm import tqdm
    except ImportError:
        yield _Progress()
        return
    total = os.fstat(stream.fileno()).st_size if stream.seekable() else None
    with tqdm(total=total, unit="B", unit_scale=True, leave=False) as bar:
        yield _Progress(bar.update, tqdm.external_write_mode)


def _writer(args: Namespace, rules: Rules) -> Writer:
    """Prints the format's heading, and gives the function that prints a row."""
    if args.json:
        return _json_writer(rules, args.keep)
    if args.csv:
        return _csv_writer(rules, args.keep)
    return _table_writer(rules, args.keep, Screen(unicode=args.unicode))


def _json_writer(rules: Rules, keep: Sequence[str]) -> Writer:
    rules_json = rules.to_json()

    def write(answer: Answer) -> None:
        row = {
            "line": answer.entry.line,
            "hand": str(answer.entry.hand),
            "complete": answer.complete,
            "shanten": answer.shanten,
            "waits": [str(tile) for tile in answer.waits],
            "rules": rules_json,
        }
        if keep:
            row["kept"] = dict(zip(keep, answer.entry.kept, strict=True))
        print(json.dumps(row))

    return write


def _csv_writer(rules: Rules, keep: Sequence[str]) -> Writer:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["line", "hand", "complete", "shanten", "waits", "rules", *map(_as_text, keep)])
    name = arguments.rules_text(rules)

    def write(answer: Answer) -> None:
        line, hand, kept, _ = answer.entry
        cells = [line, hand, str(answer.complete).lower(), answer.shanten, spell(answer.waits)]
        rows.writerow([*cells, name, *map(_as_text, kept)])

    return write


def _as_text(cell: str) -> str:
    """A cell that no spreadsheet will run as a formula, and that cannot steer a terminal."""
    text = _CONTROL.sub(lambda found: printable(found[0]), cell)
    return f"'{text}" if may_be_formula(cell) and not _NUMBER.fullmatch(cell) else text


def _table_writer(rules: Rules, keep: Sequence[str], screen: Screen) -> Writer:
    widths = [*_WIDTHS, _HAND_WIDTH, *(_KEPT_WIDTH for _ in keep)]

    def padded(cells: list[str]) -> list[str]:
        return [c + " " * (room - width(c)) for c, room in zip(cells, widths, strict=True)]

    def write(answer: Answer) -> None:
        line, hand, kept, _ = answer.entry
        ours = [str(line), "yes" if answer.complete else "no", str(answer.shanten)]
        ours += [screen.tiles(spell(answer.waits)) or "-", screen.tiles(str(hand))]
        cells = padded([*ours, *map(printable, kept)])
        print("  ".join(cells).rstrip())

    screen.line(f"rules: {arguments.rules_text(rules)}")
    headings = ["line", "complete", "shanten", "waits", "hand", *map(printable, keep)]
    screen.heading("  ".join(padded(headings)).rstrip())
    return write

"""`pungchow replay`."""

import json
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from ... import logs
from ..._errors import MahjongError
from ..._native import Log, Rules
from ..._text import plural
from .. import arguments
from ..errors import UsageError
from ..output import Screen, print_json, progress, warn
from .report import as_json, show
from .sheets import sheet

EXAMPLES = """\
examples:
  pungchow replay game.mjlog
  pungchow replay 2024.zip games/ --quiet
  pungchow replay game.mjlog --to tenhou > game.json
  pungchow replay 2024.zip --to mjai --output converted/
  pungchow replay 2024.zip --decisions decisions.parquet

It goes on past a bad file, and exits with 1 if any is bad or differs from the referee."""

_SUFFIXES = {"mjai": ".jsonl", "tenhou": ".json", "pungchow": ".json"}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a log, a folder or a zip archive; gzip too")
    arguments.add_other_rules(parser, "those that each log names")
    add("--to", choices=_SUFFIXES, help="print each game in this format")
    add("-o", "--output", metavar="FOLDER", help="with --to, write a new file for each game here")
    add("--decisions", metavar="OUT", help="write a row for each decision to a .csv or .parquet")
    add("-q", "--quiet", action="store_true", help="print only what is wrong, and the totals")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    _check_usage(args)
    rules = arguments.other_rules(args)
    prints_games = args.to and not args.output
    reports = not (args.quiet or args.to or args.decisions or args.json)
    count: Counter[str] = Counter()
    screen = Screen()
    with ExitStack() as stack:
        add_rows = stack.enter_context(sheet(args.decisions)) if args.decisions else None
        bars = stack.enter_context(
            progress(answers_later=not (reports or prints_games or args.json))
        )
        task = bars.add_task("0 games", total=len(args.files) if len(args.files) > 1 else None)
        for path in args.files:
            for name, log in _games(path, rules, count):
                count.update(games=1, hands=len(log.outcomes), differ=bool(log.mismatches()))
                if args.json:
                    print_json(as_json(name, log))
                if reports:
                    show(name, log, screen)
                for words in log.mismatches():
                    warn(f"{name}: {words}")
                if args.to:
                    count["bad"] += not _convert(log, name, path, args)
                if add_rows:
                    add_rows(logs.rows(log, name))
                bars.update(task, description=plural(count["games"], "game"))
            bars.advance(task)
        if not count["games"] and add_rows:
            raise MahjongError(f"no game was read, so {args.decisions} is not written")
    if not (prints_games or args.json):
        found = f"{plural(count['games'], 'game')}, {plural(count['hands'], 'hand')}"
        screen.line(f"{found}; {count['differ']:,} with mismatches, {count['bad']:,} refused")
    return int(bool(count["differ"] or count["bad"]))


def _check_usage(args: Namespace) -> None:
    if args.output and not args.to:
        raise UsageError("--output needs --to, which says the format")
    if args.json and args.to and not args.output:
        raise UsageError("--json and --to would both print: give --output too")
    for path in args.files if args.output else []:
        if Path(path).resolve() in Path(args.output).resolve().parents:
            raise UsageError(f"{args.output} would be read with {path}: name a folder outside it")


def _games(path: str, rules: Rules | None, count: Counter[str]) -> Iterator[tuple[str, Log]]:
    def refuse(why: object) -> None:
        count["bad"] += 1
        warn(str(why))

    before = count["games"] + count["bad"]
    try:
        yield from logs.read_named(path, rules=rules, errors=refuse)
    except OSError as error:
        refuse(f"{path}: {error.strerror}")
    if count["games"] + count["bad"] == before:
        refuse(f"{path}: it holds no files")


def _convert(log: Log, name: str, path: str, args: Namespace) -> bool:
    """Prints or saves the game, and says whether it could."""
    try:
        if args.to == "mjai":
            text = log.to_mjai()
        else:
            value = log.to_tenhou() if args.to == "tenhou" else log.to_json()
            text = json.dumps(value, separators=(",", ":")) + "\n"
    except MahjongError as error:
        warn(f"{name}: {error}")
        return False
    if not args.output:
        # As in `print_json`, whatever a name holds is the same JSON in any terminal.
        sys.stdout.write(re.sub(r"[^\n -~]", lambda found: json.dumps(found[0])[1:-1], text))
        return True
    os.makedirs(args.output, exist_ok=True)
    target = Path(args.output, _stem(name, path) + _SUFFIXES[args.to])
    try:
        with target.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        warn(f"{name}: {target} is there already, and is left as it is")
        return False
    return True


def _stem(name: str, path: str) -> str:
    """A plain file name for a game: its place within the path that was given, with no folders."""
    numbered = re.fullmatch(r"(.*), game (\d+)", name, re.DOTALL)
    file = numbered[1] if numbered else name
    inner = os.path.relpath(file, path)
    stem = re.sub(r"(\.\w+)?(\.gz)?$", "", Path(file).name if inner == os.curdir else inner)
    plain = re.sub(r"[^\w-]+", "_", stem).strip("_-")[-80:] or "game"
    return f"{plain}-{numbered[2]}" if numbered else plain

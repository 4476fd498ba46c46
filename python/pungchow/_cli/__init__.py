"""The `pungchow` command.

A command is a line in `COMMANDS`, and a file or folder here with `configure(parser)` and
`run(args)`. That returns the exit status, or raises an error which `main` turns into one line.
It prints with `output.Screen` or `print_json`, and writes files only with `output.save`.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from .._errors import MahjongError, NotationError
from .._native import __version__, tiles_of
from .errors import UnreportedError, UsageError
from .output import flush, warn
from .parser import Parser

COMMANDS = {
    "analyse": "Show a hand's splits, best discards, waits or useful tiles.",
    "score": "Score a winning hand, or each wait of a ready one.",
    "advise": "Advise on a discard or a claim: every action, best first, with why.",
    "review": "List where a player's moves in a log differ from the advice, costliest first.",
    "explain": "Show each step of the search for a hand's splits, dead ends included.",
    "check": "Give the completeness, shanten and waits of every hand in a file.",
    "replay": "Check logs of games by the referee; convert them, or list their decisions.",
    "bot": "Play as a bot on standard input and output, by mjai's or Botzone's protocol.",
    "match": "Seat bots and outside programs over duplicate walls, and compare them.",
    "rules": "List the presets, or one preset's options or patterns.",
    "table": "Keep a table's score in a file: who pays whom, and the standings.",
}

_EPILOG = """\
The word analyse may be left out, as in: pungchow 23m456p789s11122z
`pungchow COMMAND --help` gives a command's options, with examples."""

REFUSED = 1
MISUSED = 2
UNREPORTED = 3
INTERRUPTED = 130  # As a shell reports SIGINT and SIGPIPE.
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command line and returns its exit status."""
    if sys.stdout is None:
        return _fail("standard output is closed", REFUSED)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            flush()
    except UsageError as error:
        return _fail(str(error), MISUSED)
    except UnreportedError as error:
        return _fail(str(error), UNREPORTED)
    except MahjongError as error:
        return _fail(str(error), REFUSED)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
            return PIPE_CLOSED
        where = "" if error.filename is None else f"{error.filename}: "
        return _fail(f"{where}{error.strerror or error}", REFUSED)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)


def _run(words: list[str]) -> int:
    parser = Parser(prog="pungchow", description="A mahjong engine.", epilog=_EPILOG)
    parser.add_argument("--version", action="version", version=f"pungchow {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary, description=summary, module=f"{__name__}.{name}")
    if not words or words[0] == "help":
        words = [*words[1:], "--help"]
    if words[0] not in (*COMMANDS, "-h", "--help", "--version"):
        _refuse_unless_hand(words)
        words = ["analyse", *words]
    try:
        args = parser.parse_args(words)
    except SystemExit:  # The help or the version has been printed.
        return 0
    return int(args.run(args))


def _refuse_unless_hand(words: list[str]) -> None:
    """What looks like a misplaced or misspelt command, or a file, gets a better message."""
    word = words[0]
    if word.startswith("-") and (late := [each for each in words if each in COMMANDS]):
        raise UsageError(f"put {late[0]} first, before its options")
    try:
        tiles_of(word)
    except NotationError:
        if os.path.isfile(word):
            raise UsageError(f"to read a file of hands, use: pungchow check {word}") from None
        if word.isascii() and word.isalpha():
            close = get_close_matches(word.lower(), COMMANDS, n=1)
            hint = f"did you mean {close[0]}?" if close else f"try {', '.join(COMMANDS)} or --help"
            raise UsageError(f"{word[:40]!r} is neither a hand nor a command; {hint}") from None


def _fail(message: str, status: int) -> int:
    with suppress(OSError):
        warn(message)
    return status

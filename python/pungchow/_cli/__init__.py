"""The `pungchow` command.

Each command is a module here with `SUMMARY`, `configure(parser)` and `run(args)`. It returns the
exit status or raises `MahjongError` or `OSError`, which `main` turns into one line.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from .._errors import MahjongError, NotationError
from .._native import __version__, tiles_of
from .output import flush, printable

# A command is imported only to be run or listed, so none slows another's start.
COMMANDS = ("score", "advise", "explain", "check", "rules", "table")

REFUSED = 1
MISUSED = 2
UNREPORTED = 3
INTERRUPTED = 130  # As a shell reports SIGINT and SIGPIPE.
PIPE_CLOSED = 141


class UsageError(Exception):
    """Arguments that the command does not take."""


class UnreportedError(Exception):
    """A change that was saved, although its report could not be printed."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command line and returns its exit status."""
    if sys.stdout is None:
        return _fail("standard output is closed", REFUSED)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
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
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        where = "" if error.filename is None else f"{error.filename}: "
        return _fail(f"{where}{error.strerror or error}", REFUSED)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)


def _run(words: list[str]) -> int:
    if not words or words[0] == "help":
        words = [*words[1:2], "--help"]
    if words[0] in COMMANDS:
        name, *words = words
        command = _command(name)
        parser = _parser(f"pungchow {name}", command)
    else:
        _refuse_unknown_command(words[0])
        if words[0].startswith("-") and (late := [word for word in words if word in COMMANDS]):
            raise UsageError(f"put {late[0]} first, before its options")
        command = _command("analyse")
        parser = _parser("pungchow", command)
        parser.add_argument("--version", action="version", version=f"pungchow {__version__}")
        if {"-h", "--help"} & set(words):
            parser.description = f"{parser.description}\n\n{_list_of_commands()}"
    try:
        args = parser.parse_intermixed_args(words, argparse.Namespace(typed=words))
    except SystemExit:  # The help or the version has been printed.
        return 0
    return int(command.run(args))


def _command(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def _parser(prog: str, command: ModuleType) -> Parser:
    parser = Parser(
        prog=prog,
        description=command.SUMMARY,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.configure(parser)
    return parser


def _list_of_commands() -> str:
    lines = [f"  {name:<9}{_command(name).SUMMARY}" for name in COMMANDS]
    return "\n".join(["other commands (pungchow COMMAND --help):", *lines])


def _refuse_unknown_command(word: str) -> None:
    """A first word that is no tiles, and looks like a command or a file, gets a better message."""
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
        print(f"pungchow: {printable(message)}", file=sys.stderr)
    return status

"""What commands print and save: lines, tables, progress bars, JSON and files."""

import json
import os
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from .._errors import MahjongError
from .._native import tiles_of
from .._plain import to_json
from .._results import Score
from .._text import may_be_formula

_TILE_TEXT = re.compile(r"\b(?:\d+[mpszfj])+\b")
_ONE_SUIT = re.compile(r"\d+([mpszfj])")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # All but the tab and the line break.
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
_COLOURS = {"m": "red", "p": "cyan", "s": "green", "z": "yellow", "f": "magenta", "j": "magenta"}

# By tile index. Unicode has no red five, so those stay as text and the hand can be pasted back.
_GLYPHS = (
    *"🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄",
    *("0m", "0p", "0s"),
    *"🀢🀣🀤🀥🀦🀧🀨🀩🀪",
)


class _Console(Console):
    def on_broken_pipe(self) -> NoReturn:
        raise  # For `main` to report. Left to itself, rich would exit.


class Screen:
    """Prints for people. Tiles are passed as text, such as `123m`; nothing is read as markup."""

    def __init__(self, *, unicode: bool = False) -> None:
        is_plain = not sys.stdout.isatty() or os.environ.get("NO_COLOR")
        self._console = _Console(color_system=None if is_plain else "auto", soft_wrap=True)
        self._unicode = unicode and self._console.encoding.startswith(("utf", "gb18030"))

    def line(self, text: str = "", style: str = "") -> None:
        """Prints the text, with a colour for each suit if the terminal wants colour."""
        text = self.tiles(text)
        if self._console.color_system is None:
            print(text)
            return
        styled = Text(text, style)
        for tiles in _TILE_TEXT.finditer(text):
            for run in _ONE_SUIT.finditer(text, *tiles.span()):
                styled.stylize(_COLOURS[run[1]], *run.span())
        self._console.print(styled)

    def heading(self, text: str) -> None:
        self.line(text, "bold")

    def table(
        self, rows: Iterable[Sequence[str]], indent: str = "  ", right: Collection[int] = ()
    ) -> None:
        """Prints rows in columns, of which those in `right` are aligned so. None is wrapped."""
        columns = {at: cells for at, cells in enumerate(zip(*rows, strict=True)) if any(cells)}
        sides = (Column(justify="right" if at in right else "left") for at in columns)
        table = Table.grid(*sides, padding=(0, 2))
        for row in zip(*columns.values(), strict=True):
            table.add_row(*(Text(self.tiles(cell)) for cell in row))
        unbounded = self._console.options.update_width(sys.maxsize)
        for parts in self._console.render_lines(table, unbounded, pad=False) if columns else []:
            self.line(indent + "".join(part.text for part in parts).rstrip())

    def tiles(self, text: str) -> str:
        """The text, with its tiles as Unicode's characters if those were asked for."""
        if not self._unicode:
            return text
        return _TILE_TEXT.sub(lambda found: "".join(_GLYPHS[t] for t in tiles_of(found[0])), text)


def progress(*, answers_later: bool = False) -> Progress:
    """Bars on standard error, if that is a terminal and the answers go elsewhere or come later."""
    is_shown = sys.stderr.isatty() and (answers_later or not sys.stdout.isatty())
    console = Console(stderr=True, soft_wrap=True)
    return Progress(console=console, transient=True, redirect_stdout=False, disable=not is_shown)


def print_json(value: object) -> None:
    """One line, in ASCII, so that it is the same JSON whatever the terminal's encoding."""
    print(json.dumps(to_json(value)))


def score_json(score: Score) -> dict[str, Any]:
    """As commands print it, with its hand as text."""
    return score.to_json() | {"hand": str(score.hand)}


def warn(message: str, about: str = "pungchow") -> None:
    print(f"{about}: {printable(message)}", file=sys.stderr)


def flush() -> None:
    """Writes what is buffered now. If that fails, Python must not try again, aloud, as it exits."""
    try:
        if not sys.stdout.closed:
            sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()
        raise


def save(path: str, text: str, *, inputs: Iterable[str] = ()) -> None:
    """Writes a file, but never over `inputs`, rules or a ledger, nor other text over JSON."""
    if os.path.isfile(path):
        if any(os.path.samefile(path, 0 if name == "-" else name) for name in inputs):
            raise MahjongError(f"{path} is this command's input: name another file to write")
        if ".toml" in (Path(path).suffix.lower(), Path(path).resolve().suffix.lower()):
            raise MahjongError(f"{path} is a rule file: name another file to write")
        # A damaged ledger is worth keeping too, so it is not parsed. UTF-16 and UTF-32 add zeros.
        old = Path(path).read_bytes().replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
        if re.search(rb'"format"\s*:\s*"pungchow-ledger"', old):
            raise MahjongError(f"{path} is a ledger: name another file to write")
        if old.startswith((b"{", b"[")) and not text.startswith(("{", "[")):
            raise MahjongError(f"{path} holds JSON: name another file to write")
    Path(path).write_text(text, encoding="utf-8")


def printable(text: str) -> str:
    """Text from outside as one line that cannot steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def csv_text(cell: str) -> str:
    """A cell that no spreadsheet will run as a formula, and that cannot steer a terminal."""
    text = _CONTROL.sub(lambda found: printable(found[0]), cell)
    return f"'{text}" if may_be_formula(cell) and not _NUMBER.fullmatch(cell) else text

"""What commands print and save: aligned text, colour, Unicode tiles, JSON and pictures."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .._native import tiles_of
from .._plain import to_json
from .._results import Score
from .._text import columns
from .._tiles import Tile

_TILE_TEXT = re.compile(r"\b(?:\d+[mpszfj])+\b")
_ONE_SUIT = re.compile(r"\d+([mpszfj])")
_SUIT_COLOURS = {"m": "31", "p": "36", "s": "32", "z": "33", "f": "35", "j": "35"}
_BOLD = "1"

# By tile index. Unicode has no red five, so those stay as text and the hand can be pasted back.
_GLYPHS = (
    *"🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄",
    *("0m", "0p", "0s"),
    *"🀢🀣🀤🀥🀦🀧🀨🀩🀪",
)


class Screen:
    """Prints lines for people. Tiles are passed in as text, such as `123m`, within any line."""

    def __init__(self, *, unicode: bool = False) -> None:
        self._unicode = unicode and _can_print(_GLYPHS[Tile.M1])
        self._colour = (
            sys.stdout.isatty()
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
            # The old Windows console would print the escape codes themselves.
            and (os.name != "nt" or bool({"WT_SESSION", "TERM"} & os.environ.keys()))
        )

    def line(self, text: str = "") -> None:
        print(self.coloured(self.tiles(text)))

    def heading(self, text: str) -> None:
        print(self._paint(self.tiles(text), _BOLD))

    def table(self, rows: Iterable[Sequence[str]], indent: str = "  ") -> None:
        for line in columns([[self.tiles(cell) for cell in row] for row in rows]):
            print(indent + self.coloured(line))

    def tiles(self, text: str) -> str:
        """The text, with its tiles as Unicode's characters if those were asked for."""
        if not self._unicode:
            return text
        return _TILE_TEXT.sub(lambda found: "".join(_GLYPHS[t] for t in tiles_of(found[0])), text)

    def coloured(self, text: str) -> str:
        """The text, with a colour for each suit if the terminal wants colour."""

        def paint(found: re.Match[str]) -> str:
            return _ONE_SUIT.sub(lambda run: self._paint(run[0], _SUIT_COLOURS[run[1]]), found[0])

        return _TILE_TEXT.sub(paint, text) if self._colour else text

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._colour else text


def print_json(value: object) -> None:
    """One line, in ASCII, so that it is the same JSON whatever the terminal's encoding."""
    print(json.dumps(to_json(value)))


def score_json(score: Score) -> dict[str, Any]:
    """As commands print it, with its hand as text."""
    return score.to_json() | {"hand": str(score.hand)}


def flush() -> None:
    """Writes what is buffered now. If that fails, Python must not try again, aloud, as it exits."""
    if sys.stdout.closed:
        return
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()
        raise


def save_svg(path: str, picture: str) -> None:
    Path(path).write_text(picture, encoding="utf-8")


def printable(text: str) -> str:
    """Text from outside as one line that cannot steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True

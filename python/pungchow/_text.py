"""Words, numbers and columns, for the text that people read."""

import re
from unicodedata import category, east_asian_width

SUITS = {"m": "characters", "p": "dots", "s": "bamboo"}

_FORMULA = re.compile(r"[\t\r]|\s*[-=+@＝＋－＠]")


def columns(rows: list[list[str]]) -> list[str]:
    """Rows as lines with their cells aligned. A column that is all empty is left out."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (room - width(cell))
            for cell, room in zip(row, widths, strict=True)
            if room
        ).rstrip()
        for row in rows
    ]


def may_be_formula(cell: str) -> bool:
    """Whether a spreadsheet might run this cell."""
    return _FORMULA.match(cell) is not None


def width(text: str) -> int:
    """The cells that text takes in a terminal. Combining marks and joiners take none."""
    spacing = (character for character in text if category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in spacing)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def count_word(count: int) -> str:
    """A small number as it is written in a sentence."""
    return {3: "three", 4: "four"}.get(count, str(count))

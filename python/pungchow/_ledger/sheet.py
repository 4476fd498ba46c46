"""The score sheet: a row for each entry, to print, to show in a notebook or to save as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from .._text import may_be_formula, signed
from .entry import LedgerEntry
from .words import outcome

Row: TypeAlias = Sequence[str | int]  # Its numbers are gains and losses.

# `html.escape` would load a table of all the entities into every server.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "$": "&#36;"})
# What a spreadsheet may take for a number, an amount, a date, a truth value or an error.
_VALUE = re.compile(
    r"[\s.($€£¥]*\d|\s*(true|false|#\S+|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*"
    r"[-\s./]*\d[-\d\s,./]*)\s*$",
    re.IGNORECASE,
)


def rows(names: Sequence[str], entries: Iterable[LedgerEntry], *, rounds: bool) -> list[Row]:
    """The headings, and each entry's gains in the order of the names."""
    sheet: list[Row] = [["hand", "round" if rounds else "", "East", *names, ""]]
    for number, entry in enumerate(entries, start=1):
        dealt = [str(number), entry.round.value if rounds else "", entry.players[0]]
        start = ["end", "", ""] if entry.kind == "end" else dealt
        net = entry.net
        sheet.append([*start, *(net[name] for name in names), outcome(entry)])
    return sheet


def as_text(row: Row) -> list[str]:
    return [signed(cell) if isinstance(cell, int) else cell for cell in row]


def as_html(caption: str, sheet: Sequence[Row], footer: Sequence[Row]) -> str:
    def lines(part: Sequence[Row], tag: str) -> str:
        cells = (
            [f"<{tag}>{cell.translate(_ESCAPES)}</{tag}>" for cell in as_text(r)] for r in part
        )
        return "".join(f"<tr>{''.join(row)}</tr>\n" for row in cells)

    return (
        f"<table>\n<caption>{caption.translate(_ESCAPES)}</caption>\n"
        f"<thead>{lines(sheet[:1], 'th')}</thead>\n"
        f"<tbody>{lines(sheet[1:], 'td')}</tbody>\n"
        f"<tfoot>{lines(footer, 'th')}</tfoot>\n</table>"
    )


def as_csv(sheet: Sequence[Row]) -> str:
    (*headings, _), *entries = sheet
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [*row[:2], *map(_cell, row[2:])] for row in [[*headings, "outcome"], *entries]
    )
    return text.getvalue()


def _cell(cell: str | int) -> str | int:
    """A name that a spreadsheet would run, or take for a number or a date, gets an apostrophe."""
    if isinstance(cell, str) and (may_be_formula(cell) or _VALUE.match(cell)):
        return f"'{cell}"
    return cell

"""The hands in a file, each with its line number, and the cause for each line that has none."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._errors import MahjongError, NotationError
from .._native import Hand, Rules, sizes
from .hands import filled_hand
from .layout import (
    DELIMITERS,
    HAND_NAMES,
    Table,
    bare,
    find_layout,
    fold,
    is_comment,
    is_hand_like,
    is_skipped,
    size_of,
)
from .lines import MAX_LINE, Line
from .rows import Reader, split_cells

_DELIMITER = re.compile(f"[{DELIMITERS}]")
_AS_SPACES = str.maketrans(';|"', "   ")


class Entry(NamedTuple):
    line: int
    hand: Hand
    kept: Sequence[str]


class Fault(NamedTuple):
    line: int
    cause: str


class HandFile:
    """Iterates once over a file's entries and faults. `keep` names columns to carry along."""

    def __init__(self, lines: Iterator[Line], column: str | None, keep: Sequence[str]) -> None:
        self._lines = Reader(lines)
        self._table = find_layout(self._lines, column)
        if keep and self._table is None:
            raise MahjongError("--keep needs a table, and this file has one hand a line")
        self._kept = [self._table.find(name) for name in keep] if self._table else []

    def __iter__(self) -> Iterator[Entry | Fault]:
        for line in self._lines:
            try:
                if line.is_cut:
                    raise MahjongError(f"a line has at most {MAX_LINE:,} characters")
                entry = self._row(line, self._table) if self._table else _listed(line)
            except MahjongError as error:
                yield Fault(line.number, str(error))
            else:
                if entry is not None:
                    yield entry

    def _row(self, line: Line, table: Table) -> Entry | None:
        if is_comment(line.text):
            _refuse_row_like_comment(line.text, table)
            return None
        # A line that looks empty may open a quoted cell, so the whole row is read first.
        row = self._lines.row(line, table.delimiter)
        if is_skipped(row.text if row else line.text):
            return None
        if row is None:
            raise MahjongError("a quote is not closed")
        cells = row.cells
        if len(cells) <= table.column or not cells[table.column].strip():
            raise MahjongError(f"no hand in column {table.column + 1}")
        text = cells[table.column]
        if table.header and text == table.header[table.column]:
            return None  # Joined files repeat their header.
        if any(map(str.strip, cells[table.width :])) and size_of(cells[table.column + 1]):
            raise MahjongError(
                f"{len(cells)} cells, not {table.width}; quote a hand that has {table.delimiter!r}"
            )
        kept = [cells[index] if index < len(cells) else "" for index in self._kept]
        return Entry(line.number, _hand(bare(text)), kept)


def _listed(line: Line) -> Entry | None:
    """The hand that is all of a line."""
    if is_skipped(line.text):
        return None
    text = bare(line.text)
    try:
        hand = _hand(text.translate(_AS_SPACES))
    except NotationError as error:
        if fold(text) in HAND_NAMES:
            return None  # Joined files repeat their header.
        if is_hand_like(line):
            raise
        raise MahjongError(f"{error}; a title needs a #, and a heading needs --column") from None
    waiting, full = sizes(hand.sets)
    if hand.size == full and any(size_of(cell) == waiting for cell in _DELIMITER.split(text)):
        raise MahjongError(
            f"this is {full} tiles, or {waiting} and another column; join them with a space, or "
            "use --column"
        )
    return Entry(line.number, hand, ())


def _hand(text: str) -> Hand:
    if "\ufffd" in text or "\0" in text:
        raise MahjongError("the text is in another encoding; save it as UTF-8, or use --encoding")
    return filled_hand(text, Rules("mcr"))


def _refuse_row_like_comment(text: str, table: Table) -> None:
    """`#12,123m...` may be row number 12, which must not vanish as a comment."""
    if table.column and re.match(r"#\w", text):
        cells = split_cells(text, table.delimiter)
        if len(cells) == table.width and size_of(cells[table.column]):
            raise MahjongError("a row or a comment? Quote the first cell, or put a space after #")

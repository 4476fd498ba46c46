"""The hands in a file, each with its line number, and the cause for each line that has none."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from ..._errors import MahjongError, NotationError
from ..._native import Rules, sizes
from .entries import Entry, Fault, Wanted, assembled, part_names
from .hand_json import Records, looks_like_json, opens_document, read_document, read_values
from .layout import (
    DELIMITERS,
    HAND_NAMES,
    Columns,
    bare,
    find_layout,
    fold,
    is_comment,
    is_hand_like,
    is_skipped,
    size_of,
)
from .lines import MAX_LINE, Line, lines_of
from .rows import Reader, split_cells

_MAX_SKIPPED = 100
_DELIMITER = re.compile(f"[{DELIMITERS}]")
_AS_SPACES = str.maketrans(';|"', "   ")


class HandFile:
    """Iterates once over the entries and faults of a list, a table or JSON."""

    def __init__(self, pieces: Iterator[str], wanted: Wanted) -> None:
        self._rules, self._records = wanted.rules, Records(wanted)
        first, pieces = _peek(pieces)
        self._document = read_document(pieces) if opens_document(first) else []
        self._lines = Reader(lines_of(pieces))
        self._table, self._blanks = None, [""] * len(wanted.keep)
        if looks_like_json(first):
            return
        self._table = table = find_layout(self._lines, wanted.column, wanted.rules.sets)
        melds, drawn = part_names(table.header if table else (), wanted)
        if table:
            self._kept = [table.find(name) for name in wanted.keep]
            self._melds = [at for at, name in enumerate(table.header) if name in melds]
            self._drawn = None if drawn is None else table.find(drawn)
        elif wanted.keep or drawn:
            flag = "--keep" if wanted.keep else "--drawn"
            raise MahjongError(f"{flag} needs a table, and this file has one hand a line")

    def __iter__(self) -> Iterator[Entry | Fault]:
        for value in self._document:
            yield from self._records.entries(value)
        for line in self._lines:
            try:
                if line.is_cut:
                    raise MahjongError(f"a line has at most {MAX_LINE:,} characters")
                if not self._table and looks_like_json(line.text):
                    for value in read_values(line.text.rstrip(", \t")):
                        yield from self._records.entries(value, line.number)
                elif entry := self._row(line, self._table) if self._table else self._listed(line):
                    yield entry
            except MahjongError as error:
                yield Fault(line.number, str(error))

    def _row(self, line: Line, table: Columns) -> Entry | None:
        if is_comment(line.text):
            _refuse_row_like_comment(line.text, table, self._rules)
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
        has_more = any(map(str.strip, cells[table.width :]))
        if has_more and size_of(cells[table.column + 1], self._rules.sets):
            raise MahjongError(
                f"{len(cells)} cells, not {table.width}; quote a hand that has {table.delimiter!r}"
            )
        cells = cells + [""] * (table.width - len(cells))
        melds = [cells[at] for at in self._melds if at != table.column]
        drawn = "" if self._drawn is None or self._drawn == table.column else cells[self._drawn]
        hand = assembled(text, self._rules, melds, drawn)
        return Entry(line.number, hand, [cells[at] for at in self._kept])

    def _listed(self, line: Line) -> Entry | None:
        """The hand that is all of a line."""
        if is_skipped(line.text):
            return None
        text, sets = bare(line.text), self._rules.sets
        try:
            hand = assembled(line.text.translate(_AS_SPACES), self._rules)
        except NotationError as error:
            if fold(text) in HAND_NAMES:
                return None  # Joined files repeat their header.
            if is_hand_like(line):
                raise
            hint = "a title needs a #, and a heading needs --column"
            raise MahjongError(f"{error}; {hint}") from None
        waiting, full = sizes(sets)
        if hand.size == full and any(size_of(c, sets) == waiting for c in _DELIMITER.split(text)):
            raise MahjongError(
                f"this is {full} tiles, or {waiting} and another column; join them with a space, "
                "or use --column"
            )
        return Entry(line.number, hand, self._blanks)


def _peek(pieces: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The first line that is not skipped, and all the text again."""
    taken: list[str] = []

    def taking() -> Iterator[str]:
        for piece in pieces:
            taken.append(piece)
            yield piece

    start = islice(lines_of(taking()), _MAX_SKIPPED)
    first = next((line.text for line in start if line.is_cut or not is_skipped(line.text)), "")
    return first, chain(taken, pieces)


def _refuse_row_like_comment(text: str, table: Columns, rules: Rules) -> None:
    """`#12,123m...` may be row number 12, which must not vanish as a comment."""
    if table.column and re.match(r"#\w", text):
        cells = split_cells(text, table.delimiter)
        if len(cells) == table.width and size_of(cells[table.column], rules.sets):
            raise MahjongError("a row or a comment? Quote the first cell, or put a space after #")

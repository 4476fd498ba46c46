"""Where a file keeps its hands: one a line, or in a column of a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from ..._errors import MahjongError
from ..._native import Hand
from ..._sizes import is_short
from .lines import Line
from .rows import Reader, split_cells, strict_cells

# The comma is last, since a hand may have commas in it.
DELIMITERS = "\t;|,"
HAND_NAMES = frozenset({"hand", "hands", "tiles", "tehai", "手牌"})

_MAX_PREAMBLE = 100
_QUOTES = "\"'“”‘’"
_NO_CONTENT = re.compile(r'[\s,;|"]*$|"?sep=.\W*$|```\w*\s*$|(?=.*\|)[-:|\s]*$')
_COMMENT = re.compile(r"\s*(#|//)")
_QUOTED_COMMENT = re.compile(r'\s*"# .*$')  # As a spreadsheet saves one that has a comma.
_NUMBERS_HEADING = re.compile(f"#[{DELIMITERS}]")
_TILE_LIKE = re.compile(r"\d[mpszj](?![a-z])|[\U0001f000-\U0001f02b]", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    """Rows of `width` cells, with the hand in cell `column`. The header may be empty."""

    delimiter: str
    column: int
    width: int
    header: Sequence[str] = ()

    def find(self, column: str) -> int:
        """The index of a column that is given by its heading, or by its number from 1."""
        names = [fold(name) for name in self.header]
        if fold(column) in names:
            return names.index(fold(column))
        if (index := _index(column)) is not None and index < self.width:
            return index
        raise _no_column(column, self.header)


def find_layout(lines: Reader, column: str | None, sets: int) -> Columns | None:
    """Reads as far as the first hand, and gives the table, if it is one.

    The lines are put back to be read again, except a header and any title above it.
    """
    seen, first = _read_to_first_hand(lines, sets)
    above = [line for line in seen if line is not first and _may_be_header(line)]
    table, header = _by_header(above, column) or _by_content(above, first, column, sets)
    if header is not None:
        seen = [line for line in seen if line.number > header.number or is_hand_like(line)]
        seen = [line for line in seen if line is not header]
    lines.put_back([line for row in seen for line in _lines_of(row)])
    return table


def is_skipped(text: str) -> bool:
    """Whether a line is blank, an empty row, a comment, `sep=;`, or a Markdown fence or rule."""
    return bool(_NO_CONTENT.match(text) or _QUOTED_COMMENT.match(text)) or is_comment(text)


def is_comment(text: str) -> bool:
    """Whether a line is a bare comment, in which a quote opens no cell."""
    return bool(_COMMENT.match(text))


def is_hand_like(line: Line) -> bool:
    """Whether a line may have been meant as a hand, and so must not pass for a title."""
    return line.is_cut or bool(_TILE_LIKE.search(line.text))


def bare(text: str) -> str:
    """A hand's text without the quotes, empty cells and comment that may be around it."""
    text = text.partition("#")[0].partition("//")[0].strip().removeprefix("=")
    return text.strip(f" {DELIMITERS}{_QUOTES}")


def size_of(text: str, sets: int) -> int:
    """The size of the hand that a text spells, or 0 if it spells none."""
    return _spelt(text, sets).size


def is_whole(text: str, sets: int) -> bool:
    return not is_short(_spelt(text, sets))


def _spelt(text: str, sets: int) -> Hand:
    try:
        return Hand(bare(text), sets=sets)
    except MahjongError:
        return Hand("")


def fold(name: str) -> str:
    """A heading, without the case, spacing and quotes that differ between savings of a file."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", name)).casefold() or name.strip()


def _read_to_first_hand(lines: Reader, sets: int) -> tuple[list[Line], Line | None]:
    seen: list[Line] = []
    for start in lines:
        line = _joined(start, lines)
        if not (seen or line.is_cut or _may_be_header(line)):
            continue
        seen.append(line)
        if line.is_cut:
            break
        cells = (c for d in DELIMITERS for c in split_cells(line.text, d) if not _is_name(c, sets))
        # One letter is a tile, but it is more likely a heading.
        if not is_skipped(line.text) and any(size_of(c, sets) and len(bare(c)) > 1 for c in cells):
            return seen, line
        if len(seen) == _MAX_PREAMBLE:
            break
    return seen, None


def _is_name(cell: str, sets: int) -> bool:
    """Whether a cell is a word such as `east`: a tile, but more likely a heading or a seat."""
    word = bare(cell)
    is_word = len(word) > 1 and word[-1].isalpha() and not any(map(str.isnumeric, word))
    return is_word and size_of(word, sets) == 1


def _joined(start: Line, lines: Reader) -> Line:
    """A line with those that it runs on into, if some delimiter makes them one row of a table."""
    if start.is_cut or is_comment(start.text):
        return start
    for delimiter in DELIMITERS:
        if row := lines.row(start, delimiter):
            if len(row.lines) > 1 and len(row.cells) > 1:
                return Line(start.number, row.text)
            lines.put_back(row.lines[1:])
    return start


def _lines_of(row: Line) -> list[Line]:
    return [Line(*line) for line in enumerate(row.text.split("\n"), start=row.number)]


def _delimiters_of(row: Line) -> list[str]:
    """Those that a row may have: they must leave each of its line breaks inside quotes."""
    return [d for d in DELIMITERS if "\n" not in row.text or strict_cells([row.text], d)]


def _by_header(above: list[Line], column: str | None) -> tuple[Columns | None, Line] | None:
    """The layout, if a line names the column of hands."""
    if column is not None and _index(column) is not None:
        return None
    names = HAND_NAMES if column is None else {fold(column)}
    for line in reversed(above):
        for delimiter in DELIMITERS:
            cells = split_cells(line.text, delimiter)
            found = [index for index, cell in enumerate(cells) if fold(cell) in names]
            if len(found) > 1:
                raise _several_columns(line, found)
            if found and len(cells) > 1:
                return Columns(delimiter, found[0], len(cells), cells), line
        if fold(line.text) in names:
            return None, line
    if column is not None:
        raise _no_column(column, re.split(f"[{DELIMITERS}]", above[-1].text) if above else ())
    return None


def _by_content(
    above: list[Line], first: Line | None, column: str | None, sets: int
) -> tuple[Columns | None, Line | None]:
    """The layout that the first hand shows, and the line above it if that is a header."""
    sample = first or (above[-1] if above else None)
    if sample is None:
        return None, None
    index = None if column is None else _index(column)
    found = (
        _column_with_hand(sample, sets) if index is None else _numbered_column(sample, index, sets)
    )
    if found is None:
        return None, None
    delimiter, index = found
    for line in reversed(above):
        cells = split_cells(line.text, delimiter)
        if len(cells) > index and _are_headings(cells):
            return Columns(delimiter, index, len(cells), cells), line
    return Columns(delimiter, index, len(split_cells(sample.text, delimiter))), None


def _column_with_hand(line: Line, sets: int) -> tuple[str, int] | None:
    """Only a whole hand counts here: a short one may be a piece of a hand with commas in it."""
    is_one_hand = size_of(line.text, sets) > 0
    for delimiter in _delimiters_of(line):
        cells = split_cells(line.text, delimiter)
        if is_one_hand and not any(_is_name(cell, sets) for cell in cells):
            continue
        found = [index for index, cell in enumerate(cells) if is_whole(cell, sets)]
        if len(found) > 1:
            raise _several_columns(line, found)
        if found:
            return delimiter, found[0]
    return None


def _numbered_column(line: Line, index: int, sets: int) -> tuple[str, int]:
    rows = {d: cells for d in _delimiters_of(line) if len(cells := split_cells(line.text, d)) > 1}
    rows = {d: cells for d, cells in (rows or {",": [line.text]}).items() if len(cells) > index}
    if not rows:
        raise MahjongError(f"line {line.number} has no column {index + 1}")
    return max(rows, key=lambda delimiter: size_of(rows[delimiter][index], sets) > 0), index


def _may_be_header(line: Line) -> bool:
    return not line.is_cut and (
        bool(_NUMBERS_HEADING.match(line.text)) or not is_skipped(line.text)
    )


def _are_headings(cells: list[str]) -> bool:
    return all(not cell.strip().isdigit() and not _TILE_LIKE.search(cell) for cell in cells)


def _index(column: str) -> int | None:
    return int(column) - 1 if re.fullmatch(r"[1-9][0-9]{0,5}", column) else None


def _several_columns(line: Line, found: list[int]) -> MahjongError:
    numbers = " or ".join(str(index + 1) for index in found[:5])
    return MahjongError(f"line {line.number}: the hands may be in column {numbers}; use --column")


def _no_column(column: str, header: Sequence[str]) -> MahjongError:
    headings = ", ".join(name.strip() for name in header)[:200]
    known = f"the header has {headings}" if headings else "there is no header; use a number from 1"
    return MahjongError(f"no column {column[:40]!r}: {known}")

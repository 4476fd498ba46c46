"""Lines as rows of cells, where a quoted cell may run on over several lines."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .lines import Line

_MAX_LINES_IN_ROW = 100


class Row(NamedTuple):
    lines: Sequence[Line]
    cells: list[str]

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])


class Reader:
    """An iterator of lines that can read ahead for the end of a row, and put lines back."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self._unread: deque[Line] = deque()

    def __iter__(self) -> Iterator[Line]:
        return self

    def __next__(self) -> Line:
        return self._unread.popleft() if self._unread else next(self._lines)

    def put_back(self, lines: Sequence[Line]) -> None:
        self._unread.extendleft(reversed(lines))

    def row(self, first: Line, delimiter: str) -> Row | None:
        """The row that this line starts, or `None` for a stray quote, which swallows no lines."""
        if '"' not in first.text:
            return Row([first], first.text.split(delimiter))
        # The line's end lands in the last cell only if that is still inside quotes.
        cells = _lenient_cells(f"{first.text}\n", delimiter)
        return (
            self._running_on(first, delimiter) if cells[-1].endswith("\n") else Row([first], cells)
        )

    def _running_on(self, first: Line, delimiter: str) -> Row | None:
        taken = [first]

        def texts() -> Iterator[str]:
            yield f"{first.text}\n"
            for line in islice(self, _MAX_LINES_IN_ROW - 1):
                taken.append(line)
                yield f"{line.text}\n"

        if cells := strict_cells(texts(), delimiter):
            return Row(taken, cells)
        self.put_back(taken[1:])
        return None


def strict_cells(texts: Iterable[str], delimiter: str) -> list[str] | None:
    """The cells of the first row in these lines, or `None` if its quotes are out of place."""
    try:
        return next(csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def split_cells(text: str, delimiter: str) -> list[str]:
    """The cells of a text, whatever its quotes. A line break in it becomes a space."""
    if '"' not in text:
        return text.split(delimiter)
    return _lenient_cells(text.replace("\n", " "), delimiter)


def _lenient_cells(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))

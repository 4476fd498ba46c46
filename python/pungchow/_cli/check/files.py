"""The records in a file: one hand a line, a table, or JSON."""

import csv
import re
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain, count, islice, tee
from typing import Any, NamedTuple

from ..._errors import MahjongError
from .columns import NO_COLUMN, Wanted, named, role
from .json_file import document, is_value, records_in, values_in
from .lines import COMMENT, EMPTY, JSON_START, Line
from .record import bare, is_whole, spelt

_DELIMITERS = "\t;|,"  # The comma is last, since a hand may have commas in it.
_TILE_LIKE = re.compile(r"\d[mpszj](?![a-z])|[\U0001f000-\U0001f02b]", re.IGNORECASE)
_LOOK_AHEAD = 100  # In lines: for the header, and for the end of a quoted cell.


class Found(NamedTuple):
    """A record's value, or why there is none. One in a JSON list has no line."""

    line: int | None
    value: Any = None
    fault: str = ""


class Layout(NamedTuple):
    delimiter: str
    hands: list[int]  # The columns that may be theirs.
    headings: list[str]
    header: int = 0  # Its line.
    is_named: bool = False


def records(source: Iterator[Line], wanted: Wanted) -> tuple[Wanted, Iterator[Found]]:
    """The keys that the named columns have, and the records, which are read on demand."""
    [lines] = tee(source, 1)  # So that a copy can read ahead.
    head = []
    for line in islice(copy(lines), _LOOK_AHEAD):
        head.append(line)
        if line.fault or (not COMMENT.match(line.text) and _starts_the_hands(line.text)):
            break
    first = next((line.text for line in head if not line.is_skipped), "")
    if JSON_START.match(first) and not is_value(first.rstrip(", ")):
        text = document(copy(lines))
        return wanted, _in_json(values_in(text), None, wanted) if text else _listed(lines, wanted)
    if not head or is_value(head[-1].text.rstrip(", ")):
        return wanted, _listed(lines, wanted)
    layouts = [each for d in _DELIMITERS for each in _layouts(copy(lines), d, len(head), wanted)]
    if layouts:
        # A header that names the hands is best, and the last such, since a title may name them too.
        return _table(lines, max(layouts, key=lambda it: it.header if it.is_named else 0), wanted)
    header = max((line.number for line in head if wanted.hand_keys([line.text])), default=0)
    if first and not header and wanted.column not in (None, "1"):
        raise MahjongError(f"no column {wanted.column[:40]!r} of hands in {first[:200]!r}")
    if first and (wanted.keep or wanted.drawn not in (None, NO_COLUMN)):
        raise MahjongError("another column needs a table, and this file has one hand a line")
    return wanted, _listed(lines, wanted, header)


def _starts_the_hands(text: str) -> bool:
    if JSON_START.match(text) or text.endswith(("}", '"]')):
        return is_value(text.rstrip(", "))
    # A heading such as NEW or P1 spells tiles too.
    cells = re.split(f"[{_DELIMITERS}]", text)
    return any(spelt(cell).size > (0 if _TILE_LIKE.search(cell) else 4) for cell in cells)


def _rows(lines: Iterator[Line], delimiter: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row's text and cells. A quote that is not closed spoils only its own line."""

    def split(lines: Iterable[Line], strict: bool) -> tuple[list[str], int]:
        texts = (f"{line.text}\n" for line in lines)
        reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=strict)
        return next(reader), reader.line_num - 1

    for line in lines:
        try:
            cells, more = split([line], strict=False)
            if cells and cells[-1].endswith("\n") and not COMMENT.match(line.text):
                cells, more = split(
                    chain([line], islice(copy(lines), _LOOK_AHEAD - 1)), strict=True
                )
        except csv.Error:
            yield line._replace(fault="" if line.is_skipped else "a quote is not closed"), []
            continue
        for taken in islice(lines, more):
            line = Line(line.number, f"{line.text}\n{taken.text}", line.fault or taken.fault)
        yield line, cells


def _layouts(lines: Iterator[Line], delimiter: str, last: int, wanted: Wanted) -> Iterator[Layout]:
    """The tables that this delimiter may make of the lines up to the `last`."""
    above = Layout(delimiter, [], [])
    for line, cells in _rows(lines, delimiter):
        is_last = line.number + line.text.count("\n") >= last
        if len(cells) > 1 and (cells[0] == "#" or not line.is_skipped):
            if _index(wanted.column) is None and (keys := set(wanted.hand_keys(cells))):
                hands = [at for at, cell in enumerate(cells) if cell in keys]
                yield Layout(delimiter, hands, cells, line.number, is_named=True)
            elif is_last and (hands := _hand_cells(cells, wanted)):
                bare_table = Layout(delimiter, hands, [""] * len(cells))
                yield above._replace(hands=hands) if above.headings[hands[0] :] else bare_table
            elif not any(cell.strip().isdigit() or _TILE_LIKE.search(cell) for cell in cells):
                above = Layout(delimiter, [], cells, line.number)
        if is_last:
            return


def _table(lines: Iterator[Line], layout: Layout, wanted: Wanted) -> tuple[Wanted, Iterator[Found]]:
    delimiter, (hand, *others), headings, header, _ = layout
    if others:
        advice = "give its number" if wanted.column else "use --column"
        raise MahjongError(f"the hands may be in column {hand + 1} or {others[0] + 1}; {advice}")
    unique: dict[str, None] = {}
    for at, heading in enumerate(headings, start=1):
        unique[f"{heading} {at}".strip() if not heading or heading in unique else heading] = None
    keys = list(unique)

    def key(name: str) -> str:
        at = _index(name)
        if like := named(name, keys) or (keys[at : at + 1] if at is not None else []):
            return like[0] if len(like) == 1 else name
        raise MahjongError(f"no column {name[:40]!r}: the header has {', '.join(keys)[:200]}")

    drawn = wanted.drawn if wanted.drawn in (None, NO_COLUMN) else key(wanted.drawn)
    kept = tuple(map(key, wanted.keep))
    wanted = Wanted(keys[hand], drawn, kept, tuple(map(key, wanted.ignore)))
    return wanted, _in_table(_rows(lines, delimiter), keys, header, wanted)


def _index(name: str | None) -> int | None:
    return int(name) - 1 if name and re.fullmatch(r"[1-9][0-9]{0,5}", name) else None


def _hand_cells(cells: list[str], wanted: Wanted) -> list[int]:
    """Where the first row has a hand. A hand with commas is no row, but `east` may be a seat."""
    if wanted.column is not None:
        at = _index(wanted.column)
        return [at] if at is not None and spelt("".join(cells[at : at + 1])).size else []
    words = [cell for cell in cells if len(bare(cell)) > 1 and not any(map(str.isnumeric, cell))]
    text = ",".join(cells)
    if spelt(text).size and "\n" not in text and all(spelt(word).size != 1 for word in words):
        return []
    return [at for at, cell in enumerate(cells) if is_whole(cell)]


def _in_table(
    rows: Iterable[tuple[Line, list[str]]], keys: list[str], header: int, wanted: Wanted
) -> Iterator[Found]:
    hand = keys.index(wanted.column or "")
    blanks = {key: "" for key in (wanted.drawn, *wanted.keep) if key in keys}  # A row may be short.
    for (number, text, fault), cells in rows:
        tiles = "".join(cells[hand : hand + 1])
        is_repeat = header and tiles == keys[hand]  # Joined files repeat their header.
        is_aside = number <= header or EMPTY.match(text)
        if not fault and (is_repeat or number == header or (is_aside and not spelt(tiles).size)):
            continue
        if COMMENT.match(text):
            if not (hand and re.match(r"\s*(#|//)\S", text) and spelt(tiles).size):
                continue
            fault = "a row or a comment? Quote the first cell, or put a space after its mark"
        elif not fault and not bare(tiles):
            fault = f"no hand in column {hand + 1}"
        elif any(map(str.strip, cells[len(keys) :])) and spelt(cells[hand + 1]).size:
            fault = "too many cells; quote a hand that has commas, and give melds a heading"
        numbers = map(str, count(len(keys) + 1))
        yield Found(number, blanks | dict(zip(chain(keys, numbers), cells, strict=False)), fault)


def _in_json(values: list[Any], line: int | None, wanted: Wanted) -> Iterator[Found]:
    for value in values:
        within = records_in(value, wanted)
        yield from [Found(line, value)] if within is None else (Found(None, v) for v in within)


def _listed(lines: Iterable[Line], wanted: Wanted, header: int = 0) -> Iterator[Found]:
    """One hand or one JSON value a line."""
    advice = "" if wanted.column else ", or use --column"
    for line in lines:
        number, text, fault = line
        if line.is_skipped or role(text) == "hand" or (number <= header and not spelt(text).size):
            continue
        if JSON_START.match(text):
            try:
                yield from _in_json(values_in(text.rstrip(", \t")), number, wanted)
            except MahjongError as error:
                yield Found(number, fault=str(error))
            continue
        text = re.sub(r'[\t;|"]', ",", text)
        size = spelt(text).size
        if text and not size and not re.search(r"\d", text):
            fault = f"{text[:40]!r} is no hand; a title needs a #{advice}"
        elif "," in text and any(
            spelt(c).size == size - 1 and is_whole(c) for c in bare(text).split(",")
        ):
            fault = f"a hand and one more tile, or another column? Join them with a space{advice}"
        yield Found(number, text, fault)

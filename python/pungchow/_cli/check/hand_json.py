"""The hands in JSON: one value a line, or a whole document."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ..._errors import MahjongError
from ..._native import Hand, parse_tile, spell, tiles_of
from .entries import Entry, Fault, Wanted, assembled, part_names
from .layout import HAND_NAMES, fold, is_whole, size_of
from .lines import INVISIBLE, MAX_LINE

MAX_DOCUMENT = 32_000_000

# `[222s]` is a meld, and a line in quotes is read as text unless it has JSON's escapes.
_START = re.compile(r'\s*(\{|\[\s*($|["{\[\]]|\d+\s*(,|$))|"[^"]*\\u[^"]*"\s*$)')
_NO_JSON = re.compile(r"^[ \t]*(#|//|```).*", re.MULTILINE)
_STRING = re.compile(r'"(\\.|[^"\\])*+"')
_TO_CONTENT = re.compile(r"(\s|(#|//).*)*+(?=.)")
_HAND_KEYS = frozenset({"tiles", "melds", "bonus"})  # What `Hand.to_json` always writes.


def looks_like_json(line: str) -> bool:
    return bool(_START.match(line))


def opens_document(line: str) -> bool:
    """Whether a file's first line starts JSON that must be read whole, and not line by line."""
    line = line if len(line) > MAX_LINE else _STRING.sub('""', line)
    is_open = line.count("[") + line.count("{") > line.count("]") + line.count("}")
    return looks_like_json(line) and (is_open or len(line) > MAX_LINE)


def read_document(pieces: Iterable[str]) -> list[Any]:
    """The values in a whole file."""
    taken, size = [], 0
    for piece in pieces:
        taken.append(piece)
        if (size := size + len(piece)) > MAX_DOCUMENT:
            limit = f"a JSON document has at most {MAX_DOCUMENT:,} characters"
            raise MahjongError(f"{limit}; use JSON Lines, with one hand a line")
    return read_values(_NO_JSON.sub("", INVISIBLE.sub("", "".join(taken))))


def read_values(text: str) -> list[Any]:
    """The values in a text. There may be several, as `jq` prints them."""
    values, end = [], 0
    try:
        while gap := _TO_CONTENT.match(text, end):
            value, end = _DECODER.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        raise MahjongError(f"not JSON: {error.msg} ({line}column {error.colno})") from None
    except MahjongError:
        raise
    except (ValueError, RecursionError):
        raise MahjongError("the JSON has too long a number, or is nested too deeply") from None
    return values


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for key, value in pairs:
        if made.setdefault(key, value) != value:
            raise MahjongError(f"a JSON object has two values for {key[:40]!r}")
    return made


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


class Records:
    """Finds the records in JSON values, and the hand in each."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._names = HAND_NAMES if wanted.column is None else {fold(wanted.column)}
        self._count = 0

    def entries(self, value: Any, line: int | None = None) -> Iterator[Entry | Fault]:
        """A record that has no line to itself is numbered by its place among the file's."""
        records = self._within(value)
        if records is not None:
            line = None
        for record in [value] if records is None else records:
            self._count += 1
            number, counted_in = (line, "line") if line else (self._count, "record")
            try:
                yield Entry(number, *self._read(record), counted_in)
            except MahjongError as error:
                yield Fault(number, str(error), counted_in)

    def _within(self, value: Any, depth: int = 3) -> list[Any] | None:
        """The records in a list or in the objects around one; `None` if the value is one record."""
        if isinstance(value, list):
            return None if self._is_one_hand(value) else value
        if not isinstance(value, dict) or not depth:
            return None
        rows = _indexed_rows(value)
        if any(self._has_tiles(cell) for row in rows for cell in row.values()):
            return rows
        named = [item for key, item in value.items() if fold(key) in self._names]
        if not named and any(map(self._is_whole, value.values())):
            return None
        inner = (self._within(item, depth - 1) for item in named or value.values())
        lists = [records for records in inner if records]
        if len(lists) != 1:
            return [] if value.get("hands") == [] else None
        if not named or any(isinstance(item, dict) for item in lists[0]):
            return lists[0]
        return _rows(value, len(lists[0]))

    def _is_one_hand(self, items: list[Any]) -> bool:
        """Whether a list is counts, tiles, or the sets of a hand, and so no list of hands."""
        if all(isinstance(item, int | float) for item in items):
            return bool(items)
        if not all(isinstance(item, str) for item in items):
            return False
        with suppress(MahjongError):
            return all(map(parse_tile, items))
        sets = self._wanted.rules.sets
        has_sets = any(size and size % 3 == 0 for size in (size_of(item, sets) for item in items))
        return has_sets and size_of(" ".join(items), sets) > 0  # Sets alone are never a hand.

    def _has_tiles(self, value: Any) -> bool:
        """Whether a value is several tiles. Single ones under numbers may be all one hand."""
        return isinstance(value, str) and size_of(value, self._wanted.rules.sets) > 1

    def _is_whole(self, value: Any) -> bool:
        return isinstance(value, str) and is_whole(value, self._wanted.rules.sets)

    def _read(self, record: Any) -> tuple[Hand, list[str]]:
        """The hand, and the values that are kept."""
        wanted = self._wanted
        if not isinstance(record, dict):
            return assembled(self._text(record), wanted.rules), [""] * len(wanted.keep)
        fields = {fold(key): value for key, value in record.items()}
        meld_keys, drawn_key = part_names(list(record), wanted)
        if drawn_key and fold(drawn_key) not in fields:
            raise MahjongError(f"no key {drawn_key[:40]!r}; write null where no tile was drawn")
        key = self._key(record)
        hand, drawn = record[key], _cell(drawn_key and fields[fold(drawn_key)])
        if key == "tiles" and record.keys() >= _HAND_KEYS:
            hand, meld_keys = {k: record[k] for k in record.keys() & {*_HAND_KEYS, "norths"}}, []
        melds = [self._melds_text(record[name]) for name in meld_keys if name != key]
        kept = [_cell(fields.get(fold(name))) for name in wanted.keep]
        return assembled(self._text(hand), wanted.rules, melds, drawn), kept

    def _melds_text(self, melds: Any) -> str:
        if isinstance(melds, list) and any(isinstance(meld, dict) for meld in melds):
            melds = {"tiles": [], "melds": melds}
        return self._text(melds) if melds and isinstance(melds, list | dict) else _cell(melds)

    def _key(self, record: dict[str, Any]) -> str:
        """The key that is named, or else the one whose value is a whole hand."""
        found = [key for key in record if fold(key) in self._names]
        if not found and self._wanted.column is None:
            found = [key for key, value in record.items() if self._is_whole(value)]
        if len(found) > 1:
            either = " or ".join(repr(key[:40]) for key in found[:5])
            raise MahjongError(f"the hand may be {either}; use --column")
        if not found:
            keys = ", ".join(record)[:200] or "none"
            raise MahjongError(f"no hand: the keys are {keys}; name one with --column")
        return found[0]

    def _text(self, value: Any) -> str:
        """A hand, in any form that JSON can hold, as text."""
        if isinstance(value, dict):
            return str(Hand.from_json(value | {"sets": self._wanted.rules.sets}))
        if value and isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = " ".join(value)
        elif value and isinstance(value, list) and all(type(item) is int for item in value):
            value = spell(tiles_of(value))
        if not isinstance(value, str) or not value.strip():
            raise MahjongError(f"no hand in {json.dumps(value)[:40]}")
        return value


def _rows(columns: dict[str, Any], size: int) -> list[dict[str, Any]]:
    """Records from an object that has a list for each column. Any other value goes into each."""

    def cell(column: Any, row: int) -> Any:
        return column[row] if isinstance(column, list) and len(column) == size else column

    return [{key: cell(column, row) for key, column in columns.items()} for row in range(size)]


def _indexed_rows(columns: dict[str, Any]) -> list[dict[str, Any]]:
    """Records from columns that each map a row's number to its cell, as pandas writes them."""
    if not all(isinstance(c, dict) and all(map(str.isdecimal, c)) for c in columns.values()):
        return []
    rows: dict[str, dict[str, Any]] = {}
    for key, column in columns.items():
        for row, cell in column.items():
            rows.setdefault(row, {})[key] = cell
    return list(rows.values())


def _cell(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)

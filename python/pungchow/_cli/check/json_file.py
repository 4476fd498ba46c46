"""The records in JSON: one value a line, or a whole document."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ..._errors import MahjongError
from ..._native import parse_tile
from .columns import RULE_ROLES, Wanted, fold, role
from .lines import COMMENT, JSON_START, MAX_JSON, Line
from .record import as_cells, is_whole, spelt

_TO_CONTENT = re.compile(r"(\s|(#|//|```).*)*+(?=.)")


def is_value(text: str) -> bool:
    """Whether a line is JSON by itself."""
    with suppress(MahjongError):
        return bool(JSON_START.match(text) and values_in(text))
    return False


def document(lines: Iterable[Line]) -> str | None:
    """The whole text, or `None` for JSON Lines: there a line's value has no comma after it."""
    texts = []
    size = 0
    follows_value = False
    for line in lines:
        if not line.is_skipped:
            if follows_value and not line.text.lstrip().startswith(("]", "}", ",")):
                return None
            follows_value = line.text.startswith(("{", "[")) and is_value(line.text)
        texts.append("" if COMMENT.match(line.text) else line.text)
        size += len(line.text) + 1
        if line.fault or size > MAX_JSON:
            limit = f"a JSON document has at most {MAX_JSON:,} characters; use JSON Lines"
            raise MahjongError(line.fault or limit)
    return None if follows_value else "\n".join(texts)


def values_in(text: str) -> list[Any]:
    """There may be several, as `jq` prints them."""
    values = []
    end = 0
    try:
        while gap := _TO_CONTENT.match(text, end):
            value, end = _DECODER.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno} " if "\n" in text else ""
        raise MahjongError(f"not JSON: {error.msg} ({line}column {error.colno})") from None
    except (ValueError, RecursionError) as error:
        raise MahjongError(f"not JSON: {error}") from None
    return values


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for key, value in pairs:
        if made.setdefault(key, value) != value:
            raise ValueError(f"an object has two values for {key[:40]!r}")
    return made


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def records_in(value: Any, wanted: Wanted, depth: int = 3) -> list[Any] | None:
    """Those in a list or in the objects around one; `None` if the value is one record."""
    if isinstance(value, list):
        return None if _is_one_hand(value) else value
    if not isinstance(value, dict) or not depth:
        return None
    if rows := _indexed_rows(value):
        return rows
    named = [value[key] for key in wanted.hand_keys(value)]
    if not named and any(map(is_whole, value.values())):
        return None
    lists = [
        found for cell in named or value.values() if (found := records_in(cell, wanted, depth - 1))
    ]
    if len(lists) != 1:
        return [] if value.get("hands") == [] else None
    if not named or any(isinstance(item, dict) for item in lists[0]):
        rules = {key: cell for key, cell in value.items() if role(key) in RULE_ROLES}
        return [rules | as_cells(item, wanted) for item in lists[0]]
    # Each list is a column. Any other value that will be read goes into every row.
    size = len(lists[0])
    asked = {fold(name) for name in (wanted.drawn or "", *wanted.keep)}
    columns = {
        key: cell for key, cell in value.items() if isinstance(cell, list) and len(cell) == size
    }
    shared = {key: cell for key, cell in value.items() if role(key) or fold(key) in asked}
    return [shared | {key: cells[at] for key, cells in columns.items()} for at in range(size)]


def _is_one_hand(items: list[Any]) -> bool:
    """Whether a list is counts, tiles, or the sets of a hand, and so no list of hands."""
    if not all(isinstance(item, str) for item in items):
        return all(isinstance(item, int | float) for item in items)
    with suppress(MahjongError):
        return bool(items) and all(map(parse_tile, items))
    has_sets = any(spelt(item).size in (3, 6, 9, 12) for item in items)
    return has_sets and spelt(",".join(items)).size > 0  # Sets alone are never a hand.


def _indexed_rows(columns: dict[str, Any]) -> list[dict[str, Any]]:
    """From columns that each map a row's number to its cell, as pandas writes them."""
    rows: dict[str, dict[str, Any]] = {}
    for key, column in columns.items():
        if not isinstance(column, dict) or not all(map(str.isdecimal, column)):
            return []
        for row, cell in column.items():
            rows.setdefault(row, {})[key] = cell
    # Single tiles under numbers may be all one hand.
    cells = (cell for row in rows.values() for cell in row.values() if isinstance(cell, str))
    return list(rows.values()) if any(spelt(cell).size > 1 for cell in cells) else []

"""A record's hand and rules, which may lie in several of its cells."""

import json
import re
from collections import Counter
from contextlib import suppress
from typing import Any

from ..._errors import MahjongError
from ..._native import Hand, Rules, parse_tile, sizes, spell, tiles_of
from ..._sizes import is_full, is_short
from .. import arguments
from ..hands import filled_hand, written_hand
from .columns import NO_COLUMN, RULE_ROLES, Wanted, named, role

# The same headings may be over a flag: a drawn game, or a self-drawn win.
_NOTHING = {"", "-", "[]", "na", "n/a", "nan", "none", "null", "true", "false", "yes", "no"}
_REMARK = re.compile("#|//")
_TILE_RUN = re.compile(r"(?:\d{1,14}[mpsz]\W*)+", re.IGNORECASE)
_HAND_KEYS = {"tiles", "melds", "bonus"}  # What `Hand.to_json` always writes.


class Record:
    """A row's cells by heading, or a JSON value. A line of text is a record of one cell."""

    def __init__(self, value: Any, wanted: Wanted) -> None:
        cells: dict[str, Any] = as_cells(value, wanted)
        if cells.keys() >= _HAND_KEYS and cells["tiles"] and isinstance(cells["bonus"], list):
            hand = {key: cells[key] for key in cells.keys() & {*_HAND_KEYS, "norths"}}
            cells = cells | {"tiles": hand, "melds": None}
        self.kept = [_text(cells.get(_only(named(k, cells), repr(k)))) for k in wanted.keep]
        keys = wanted.hand_keys(cells)
        if not keys and wanted.column is None:
            keys = [key for key, cell in cells.items() if is_whole(cell)]
        advice = "" if wanted.column else "; use --column"
        if not keys:
            raise MahjongError(f"no hand: the keys are {', '.join(cells)[:200] or 'none'}{advice}")
        self._tiles = cells[_only(keys, "the hand", advice)]
        skipped = {*keys, *(key for name in wanted.ignore for key in named(name, cells))}
        self._cells = {key: cell for key, cell in cells.items() if key not in skipped}
        drawn = [key for key in self._cells if role(key) == "drawn" and not wanted.drawn]
        if wanted.drawn not in (None, NO_COLUMN) and not (drawn := named(wanted.drawn, cells)):
            raise MahjongError(f"no key {wanted.drawn[:40]!r}; write null where no tile was drawn")
        advice = "" if wanted.drawn else "; use --drawn"
        self._drawn = _only(drawn, "the drawn tile", advice)

    def settings(self) -> tuple[str | Rules, ...]:
        """The record's own preset or rule file, and settings as `--option` takes them."""
        words: list[str] = []
        files: list[Rules] = []
        for key, cell in self._cells.items():
            if role(key) in RULE_ROLES and not _is_nothing(cell):
                is_json = isinstance(cell, dict)
                if is_json and "toml" in cell:
                    files.append(Rules.from_json(cell))
                    continue
                text = arguments.rules_text(Rules.from_json(cell)) if is_json else _text(cell)
                is_preset = role(key) == "rules"
                words += re.split(r"\s(?=\w+=)", text) if is_preset else [f"{role(key)}={text}"]
        return *files, *map(str.strip, words)

    def hand(self, rules: Rules) -> Hand:
        text, *remarks = _REMARK.split(_tiles_text(self._tiles, rules), maxsplit=1)
        hand = written_hand(bare(text), rules)
        if cells := [cell for key, cell in self._cells.items() if role(key) == "melds"]:
            hand = _with_melds(hand, cells, rules)
        if remarks and _has_melds_of(hand, remarks[0]):
            advice = "write them before it as pung(666p), or as meld(?) if they are not given"
            raise MahjongError(f"melds or a comment after the hand? If it has melds, {advice}")
        for key, cell in self._cells.items():
            if role(key) not in ("melds", *RULE_ROLES) and _has_melds_of(hand, _text(cell)):
                raise MahjongError(f"melds in column {key[:40]!r}? Name it melds, or --ignore it")
        hand = filled_hand(str(hand), rules) if is_short(hand) else hand
        if self._drawn not in self._cells or _is_nothing(drawn := self._cells[self._drawn]):
            return hand
        try:
            tile = parse_tile(bare(_text(drawn)).removeprefix("+"))
        except MahjongError:
            advice = "if that column holds none, --ignore it"
            raise MahjongError(f"{_text(drawn)[:40]!r} is not a drawn tile; {advice}") from None
        if tile.is_bonus or not is_full(hand):
            return hand if tile in hand.bonus else hand.draw(tile)
        if tile.kind not in (held.kind for held in hand.tiles):
            raise MahjongError(f"{hand} has size {hand.size} without its drawn tile, {tile}")
        return hand


def as_cells(value: Any, wanted: Wanted) -> dict[str, Any]:
    return value if isinstance(value, dict) else {wanted.column or "hand": value}


def spelt(text: str) -> Hand:
    """The hand of any size that a text spells, or an empty one."""
    try:
        return Hand(bare(text), sets=5)
    except MahjongError:
        return Hand("")


def is_whole(cell: Any) -> bool:
    return isinstance(cell, str) and spelt(cell).size >= sizes(4)[0]


def bare(text: str) -> str:
    """A hand's text without the quotes, empty cells and comment that may be around it."""
    return _REMARK.split(text, maxsplit=1)[0].strip().removeprefix("=").strip(" \t;|,\"'“”‘’")


def _only(keys: list[str], what: str, advice: str = "") -> Any:
    if len(keys) > 1:
        raise MahjongError(f"{what} may be {keys[0][:40]!r} or {keys[1][:40]!r}{advice}")
    return keys[0] if keys else None


def _text(cell: Any) -> str:
    if cell is None:
        return ""
    return cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)


def _is_nothing(cell: Any) -> bool:
    return bare(_text(cell)).casefold() in _NOTHING


def _tiles_text(cell: Any, rules: Rules) -> str:
    """Tiles, in any form that JSON can hold, as text."""
    match cell:
        case str() if bare(cell):
            return cell
        case dict():
            return str(Hand.from_json(cell | {"sets": rules.sets}))
        case [dict(), *_]:
            return _tiles_text({"tiles": [], "melds": cell}, rules)
        case [_, *_] if all(type(item) is int for item in cell):
            return spell(tiles_of(cell))
        case [_, *_] if all(isinstance(item, str) for item in cell):
            # Each is read alone, or `Red` and `5m` would make a red five.
            return " ".join(_item_text(item, rules) for item in cell)
    raise MahjongError(f"no tiles in {json.dumps(cell)[:40]}")


def _item_text(item: str, rules: Rules) -> str:
    with suppress(MahjongError):
        return str(parse_tile(item))
    return str(written_hand(item, rules))


def _with_melds(hand: Hand, cells: list[Any], rules: Rules) -> Hand:
    """A cell may only count the melds, or remark on a whole hand, which has their tiles already."""
    least = r"\D|\d\d" if is_short(hand) else r"\w\(|\w\d|\d\w|[^\0-\x7f]"
    cells = [
        c
        for c in cells
        if not _is_nothing(c) and re.search(least, _text(c).strip().removesuffix(".0"))
    ]
    try:
        text = " ".join(str(written_hand(bare(_tiles_text(cell, rules)), rules)) for cell in cells)
        if (melds := written_hand(text, rules)).tiles:
            raise MahjongError("write them with their kinds, as pung(666p)")
        if is_short(hand):
            return written_hand(f"{hand} {melds}", rules)
        laid_out = Counter(tile for meld in melds.melds for tile in meld.tiles)
        held = Counter(sum((meld.tiles for meld in hand.melds), ()) if hand.melds else hand.tiles)
        if lacking := spell(list((laid_out - held).elements())):
            raise MahjongError(f"{hand} has size {hand.size} without their {lacking}")
        if hand.melds:
            return hand
        rest = [*(held - laid_out).elements(), *hand.bonus]
        return Hand.from_tiles(
            rest, melds.melds, norths=hand.norths or melds.norths, sets=hand.sets
        )
    except MahjongError as error:
        raise MahjongError(f"in the melds {' '.join(map(_text, cells))[:40]!r}, {error}") from None


def _has_melds_of(hand: Hand, text: str) -> bool:
    """Whether a remark or a spare cell may hold melds that the hand is written without."""
    if not is_short(hand):
        melds = spelt(text).melds if not hand.melds and ("(" in text or "[" in text) else ()
        return any(meld.tiles and Counter(meld.tiles) <= Counter(hand.tiles) for meld in melds)
    room = 4 * ((sizes(hand.sets)[1] - hand.size) // 3)
    parts = [text] if spelt(text).size else [*_TILE_RUN.findall(text), *re.findall(r"\w+", text)]
    for part in parts:
        with suppress(MahjongError):
            tiles = tiles_of(part if part is text else re.sub(r"\W+", ",", part).strip(","))
            if 3 <= len(tiles) <= room and spelt(f"[{spell(tiles[:3])}]").melds:
                return True
    return False

"""What a file of hands yields, and the hand in a record whose parts may lie in several columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .._errors import MahjongError, NotationError
from .._native import Hand, Rules, parse_tile
from .._sizes import is_full, is_short
from .hands import filled_hand, written_hand
from .layout import bare, fold, size_of

NO_COLUMN = "none"

_DRAWN_NAMES = frozenset(
    {"draw", "drawn", "drawtile", "drawntile", "tsumo", "tsumohai", "ツモ", "ツモ牌", "摸牌"}
)
_MELD_NAMES = frozenset({"meld", "melds", "furo", "fuuro", "副露"})
# The same headings may be over a flag: a drawn game, or a self-drawn win.
_NOTHING = frozenset({"", "-", "na", "nan", "none", "null", "true", "false", "yes", "no"})
_COMMENT = re.compile(r"(#|//)([^#]*)")
_MELD_LIKE = re.compile(r"\s*((chi|chow|p[ou]ng?|\w*k[ao]ng?)\W+|\[)?\d{3,4}[mpsz]", re.IGNORECASE)


class Entry(NamedTuple):
    """`line` is `counted_in` lines, or in records where JSON has no line for each."""

    line: int
    hand: Hand
    kept: Sequence[str]
    counted_in: str = "line"


class Fault(NamedTuple):
    line: int
    cause: str
    counted_in: str = "line"

    @property
    def place(self) -> str:
        return f"{self.counted_in} {self.line}"


class Wanted(NamedTuple):
    """What to read: the columns that were named, and the rules that the hands are for."""

    rules: Rules
    column: str | None = None
    drawn: str | None = None
    keep: Sequence[str] = ()


def part_names(headings: Sequence[str], wanted: Wanted) -> tuple[str | None, str | None]:
    """The headings of the melds and of the drawn tile, where those lie apart from the hand."""
    melds = [name for name in headings if fold(name) in _MELD_NAMES]
    drawn = [name for name in headings if fold(name) in _DRAWN_NAMES]
    if wanted.drawn is not None:
        drawn = [] if wanted.drawn == NO_COLUMN else [wanted.drawn]
    if len(drawn) > 1:
        raise MahjongError(f"the drawn tile may be {drawn[0]!r} or {drawn[1]!r}; use --drawn")
    return next(iter(melds), None), next(iter(drawn), None)


def assembled(text: str, rules: Rules, melds: str = "", drawn: str = "") -> Hand:
    """The hand of a line or a cell, with any melds and drawn tile that were given apart."""
    if any(mark in text + melds + drawn for mark in "\ufffd\0"):
        raise MahjongError("the text is in another encoding; save it as UTF-8, or use --encoding")
    tiles = bare(text)
    if is_short(hand := written_hand(tiles, rules)):
        _refuse_melds_in_comment(text, rules)
        hand = filled_hand(f"{tiles} {_melds(bare(melds), rules)}".rstrip(), rules)
    return hand if _is_nothing(drawn) else _with_drawn(hand, bare(drawn))


def _is_nothing(cell: str) -> bool:
    return not cell or fold(bare(cell)) in _NOTHING


def _refuse_melds_in_comment(text: str, rules: Rules) -> None:
    """Some tools write a hand's melds after a `#`."""
    if found := _COMMENT.search(text):
        mark, comment = found.groups()
        if _MELD_LIKE.match(comment) or size_of(comment, rules.sets) >= 3:
            raise MahjongError(
                f"melds or a comment after {mark}? Write melds with no {mark}, as pung(666p) or "
                "chow(234p), or start the comment with a word"
            )


def _melds(cell: str, rules: Rules) -> str:
    """A cell's text if it spells melds. It may only count them."""
    if _is_nothing(cell) or re.fullmatch(r"\d(\.0)?|\[\]", cell):
        return ""
    if Hand(cell, sets=rules.sets).tiles:
        raise MahjongError(f"write the melds {cell[:40]!r} with their kinds, as pung(666p)")
    return cell


def _with_drawn(hand: Hand, cell: str) -> Hand:
    try:
        tile = parse_tile(cell)
    except NotationError:
        raise MahjongError(
            f"{cell[:40]!r} is not a drawn tile; if that column holds none, use --drawn {NO_COLUMN}"
        ) from None
    if tile.is_bonus or not is_full(hand):
        return hand if tile in hand.bonus else hand.draw(tile)
    if tile.kind not in (held.kind for held in hand.tiles):
        raise MahjongError(f"{hand} has size {hand.size} without its drawn tile, {tile}")
    return hand

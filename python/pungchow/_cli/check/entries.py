"""What a file of hands yields, and the hand in a record whose parts may lie in several columns."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..._errors import MahjongError, NotationError
from ..._native import Hand, Rules, parse_tile, spell
from ..._results import Meld
from ..._sizes import is_full, is_short
from ..hands import filled_hand, written_hand
from .layout import bare, fold, size_of

NO_COLUMN = "none"

_DRAWN_NAME = re.compile("(drawn?|tsumo)(tile|hai)?|tiledrawn|ツモ牌?|自?摸牌")
_MELD_NAME = re.compile(r"((open|exposed|called)?melds?|exposed|calls|fuu?ro|naki|副露|鳴き)\d?")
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


def part_names(headings: Sequence[str], wanted: Wanted) -> tuple[list[str], str | None]:
    """The headings of the melds and of the drawn tile, where those lie apart from the hand."""
    melds = [name for name in headings if _MELD_NAME.fullmatch(fold(name))]
    drawn = [name for name in headings if _DRAWN_NAME.fullmatch(fold(name))]
    if wanted.drawn is not None:
        drawn = [] if wanted.drawn == NO_COLUMN else [wanted.drawn]
    if len(drawn) > 1:
        raise MahjongError(f"the drawn tile may be {drawn[0]!r} or {drawn[1]!r}; use --drawn")
    return melds, next(iter(drawn), None)


def assembled(text: str, rules: Rules, melds: Sequence[str] = (), drawn: str = "") -> Hand:
    """The hand of a line or a cell, with any melds and drawn tile that were given apart."""
    if any(mark in part for part in (text, *melds, drawn) for mark in "\ufffd\0"):
        raise MahjongError("the text is in another encoding; save it as UTF-8, or use --encoding")
    if is_short(hand := written_hand(bare(text), rules)):
        _refuse_melds_in_comment(text, rules)
        # Each part is read alone, since each may have a spelling of its own.
        apart = [str(_melds(bare(cell), rules)) for cell in melds]
        hand = filled_hand(" ".join([str(hand), *apart]), rules)
    elif melds:
        hand = _with_melds_laid_out(hand, melds, rules)
    return hand if _is_nothing(drawn) else _with_drawn(hand, bare(drawn).removeprefix("+"))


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


def _melds(cell: str, rules: Rules) -> Hand:
    """The melds that a cell spells. It may only count them."""
    if _is_nothing(cell) or re.fullmatch(r"\d(\.0)?|\[\]", cell):
        return Hand("")
    try:
        spelt = Hand(cell, sets=rules.sets)
    except NotationError as error:
        advice = "if that column holds no melds, rename it"
        raise MahjongError(f"in the melds {cell[:40]!r}, {error}; {advice}") from None
    if spelt.tiles:
        raise MahjongError(f"write the melds {cell[:40]!r} with their kinds, as pung(666p)")
    return spelt


def _with_melds_laid_out(hand: Hand, cells: Sequence[str], rules: Rules) -> Hand:
    """A whole hand has its melds' tiles already, but may have them written as concealed."""
    melds: list[Meld] = []
    for cell in cells:
        with suppress(MahjongError):  # The hand needs no more tiles, so this may be a remark.
            melds += _melds(bare(cell), rules).melds
    if hand.melds or not melds:
        return hand
    laid_out = Counter(tile for meld in melds for tile in meld.tiles)
    if lacking := laid_out - Counter(hand.tiles):
        tiles = spell(list(lacking.elements()))
        raise MahjongError(f"{hand} has size {hand.size} without the {tiles} of its melds")
    rest = [*(Counter(hand.tiles) - laid_out).elements(), *hand.bonus]
    return Hand.from_tiles(rest, melds, norths=hand.norths, sets=hand.sets)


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

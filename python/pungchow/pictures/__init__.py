"""Hands, splits, discards, waits, scores and tables as SVG pictures, which show in a notebook.

>>> from pungchow.pictures import svg
>>> svg("123m406p55z chow(789s) ckong(1111z)").startswith("<svg")
True
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .._errors import HandError, MahjongError
from .._ledger import Ledger
from .._native import (
    Hand,
    Rules,
    discards,
    hand_of,
    parse_tile,
    shanten,
    spell,
    tiles_of,
    useful_tiles,
    waits,
)
from .._results import Discard, Score, Split, View
from .._tiles import Tile
from .._types import HandLike, RulesLike, TileLike, TilesLike
from . import _answers
from ._chart import chart
from ._groups import Group, Mark, group, hand_groups, laid_out, marked
from ._table import lone
from ._view import table

__all__ = ["discards_svg", "row_svg", "svg", "table_svg", "tile_svg", "useful_svg", "waits_svg"]


def svg(
    value: HandLike
    | Split
    | Sequence[Split]
    | Discard
    | Sequence[Discard]
    | Score
    | Mapping[Tile, Score]
    | Ledger
    | View,
    *,
    winning: TileLike | None = None,
    rules: RulesLike | None = None,
    drawn: TileLike | None = None,
    discarded: TileLike | None = None,
    honba: int = 0,
    sticks: int = 0,
    streak: int = 0,
) -> str:
    """A picture of a hand or of an answer, as the text of an SVG file.

    Args:
        value: A hand in any form, a `Score`, one or a list of `Split` or of `Discard`, what
            `scored_waits` returns, a `Ledger`, or a `View`.
        winning: The tile to mark. A split knows which set won, but not always which tile of it:
            without this, each that it could be gets a dashed outline.
        rules: They say which tiles of a hand are wild, and how many sets it has.
        drawn: A tile of a hand to set apart, as just drawn.
        discarded: A tile of a hand to mark as the one let go.
        honba: For a score's payments, as in `Score.shares`.
        sticks: Likewise.
        streak: Likewise.
    """
    rules = _rules(rules)
    given: Any = [value] if isinstance(value, Split | Discard) else value
    if isinstance(given, View):
        return table_svg(given, discarded=discarded)
    if isinstance(given, Ledger):
        return chart(given)
    if isinstance(given, Score):
        return _answers.score(given, honba=honba, sticks=sticks, streak=streak)
    if isinstance(given, Mapping) and _all_are(Score, list(given.values())):
        return _answers.scored_waits(given)
    if _all_are(Split, given):
        return _answers.splits(given, None if winning is None else parse_tile(winning), rules)
    if _all_are(Discard, given):
        return _answers.discards(given)
    if _all_are(Score, given):
        raise TypeError("cannot draw a list of scores: draw each by itself")
    hand = _hand(given, rules)
    groups = hand_groups(
        hand,
        _among(hand.tiles + hand.bonus, winning, "winning"),
        rules,
        drawn=_among(hand.tiles, drawn, "drawn"),
        discarded=_among(hand.tiles, discarded, "discarded"),
    )
    return _answers.tiles(groups, f"Mahjong hand {hand}")


def table_svg(
    view: View, *, names: Sequence[str] = (), discarded: TileLike | None = None, hand: bool = True
) -> str:
    """A picture of the table, from the side of the player whose view it is.

    Args:
        view: A player's or a spectator's.
        names: The players' names, player 0's first.
        discarded: A tile of the player's hand to mark as the one let go.
        hand: Whether to draw the player's concealed tiles. A page may have buttons for them.
    """
    if not isinstance(view, View):
        raise TypeError(f"expected a View, not {type(view).__name__}")
    if isinstance(names, str) or len(names) not in (0, len(view.players)):
        raise MahjongError(f"names must be a list of {len(view.players)}, one for each player")
    held = () if view.hand is None else view.hand.tiles
    return table(view, names, hand, _among(held, discarded, "discarded"))


def row_svg(
    tiles: TilesLike,
    *,
    winning: TileLike | None = None,
    rules: RulesLike | None = None,
    drawn: TileLike | None = None,
    discarded: TileLike | None = None,
) -> str:
    """A picture of tiles in the order given. They need not be a hand.

    Args:
        tiles: Their text, or a list.
        winning: A tile to mark as the winning one. Each mark goes on its tile's last copy.
        rules: They say which tiles are wild.
        drawn: A tile to mark as just drawn.
        discarded: A tile to mark as the one let go.
    """
    given = tiles_of(tiles)
    laid = group(given, "", _among(given, winning, "winning"), _rules(rules)).tiles
    laid = marked(laid, _among(given, drawn, "drawn"), Mark.DRAWN)
    laid = marked(laid, _among(given, discarded, "discarded"), Mark.DISCARDED)
    return _answers.tiles([Group(laid)], f"Mahjong tiles {' '.join(map(str, given))}")


def tile_svg(tile: TileLike, *, rules: RulesLike | None = None) -> str:
    """A picture of one tile with nothing around it, for a button or a line of text.

    Args:
        tile: A `Tile` or its text.
        rules: They say whether it is wild.
    """
    return lone(laid_out([parse_tile(tile)], _rules(rules))[0])


def waits_svg(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> str:
    """A picture of a hand over its waits, with the copies left of each.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
    """
    hand = _hand(hand, rules)
    kinds = waits(hand, rules)
    left = useful_tiles(hand, rules, seen=seen)
    return _answers.waits({kind: left[kind] for kind in kinds}, hand, Rules(rules))


def useful_svg(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> str:
    """A picture of a hand over its useful tiles, with the copies left of each.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
    """
    hand = _hand(hand, rules)
    left = useful_tiles(hand, rules, seen=seen)
    return _answers.useful(left, shanten(hand, rules), hand, Rules(rules))


def discards_svg(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> str:
    """A picture of a hand over its discards, best first.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 14 (17 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
    """
    hand = _hand(hand, rules)
    seen = tiles_of(seen)
    return _answers.discards(discards(hand, rules, seen=seen), hand, Rules(rules), seen=seen)


def _rules(rules: RulesLike | None) -> Rules | None:
    return None if rules is None else Rules(rules)


def _among(tiles: Sequence[Tile], given: TileLike | None, role: str) -> Tile | None:
    tile = None if given is None else parse_tile(given)
    if tile is not None and tile not in tiles:
        raise HandError(f"the {role} tile {tile} is not among {spell(tiles) or 'the tiles shown'}")
    return tile


def _all_are(kind: type, value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, kind) for item in value)


def _hand(value: Any, rules: RulesLike | None) -> Hand:
    if not isinstance(value, Hand | Iterable):
        raise TypeError(f"cannot draw a value of type {type(value).__name__}")
    return hand_of(value, rules)

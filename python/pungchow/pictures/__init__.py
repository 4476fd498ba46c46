"""Hands, splits, discards, waits and scores as SVG pictures, which show in a notebook.

>>> from pungchow.pictures import svg
>>> svg("123m406p55z chow(789s) ckong(1111z)").startswith("<svg")
True
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .._errors import HandError
from .._ledger import Ledger
from .._native import Hand, Rules, discards, hand_of, parse_tile, shanten, useful_tiles, waits
from .._results import Discard, Score, Split
from .._tiles import Tile
from .._types import HandLike, RulesLike, TileLike, TilesLike
from . import _answers
from ._chart import chart

__all__ = ["discards_svg", "svg", "useful_svg", "waits_svg"]


def svg(
    value: HandLike
    | Split
    | Sequence[Split]
    | Discard
    | Sequence[Discard]
    | Score
    | Mapping[Tile, Score]
    | Ledger,
    *,
    winning: TileLike | None = None,
    rules: RulesLike | None = None,
) -> str:
    """A picture of a hand or of an answer, as the text of an SVG file.

    Args:
        value: A hand in any form, a `Score`, one or a list of `Split` or of `Discard`, what
            `scored_waits` returns, or a `Ledger`.
        winning: The tile to mark. A split knows which set won, but not always which tile of it:
            without this, each that it could be gets a dashed outline.
        rules: They say which tiles of a hand are wild, and how many sets it has.
    """
    tile = None if winning is None else parse_tile(winning)
    table = None if rules is None else Rules(rules)
    given: Any = [value] if isinstance(value, Split | Discard) else value
    if isinstance(given, Ledger):
        return chart(given)
    if isinstance(given, Score):
        return _answers.score(given)
    if isinstance(given, Mapping) and _all_are(Score, list(given.values())):
        return _answers.scored_waits(given)
    if _all_are(Split, given):
        return _answers.splits(given, tile, table)
    if _all_are(Discard, given):
        return _answers.discards(given)
    if _all_are(Score, given):
        raise TypeError("cannot draw a list of scores: draw each by itself")
    hand = _hand(given, table)
    if tile and tile not in hand.tiles + hand.bonus:
        raise HandError(f"the winning tile {tile} is not among the concealed tiles of {hand}")
    return _answers.hand(hand, tile, table)


def waits_svg(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> str:
    """A picture of a hand over its waits, with the copies left of each.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
    """
    hand = _hand(hand, rules)
    kinds, left = waits(hand, rules), useful_tiles(hand, rules, seen=seen)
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
    return _answers.discards(discards(hand, rules, seen=seen), hand, Rules(rules))


def _all_are(kind: type, value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, kind) for item in value)


def _hand(value: Any, rules: RulesLike | None) -> Hand:
    if not isinstance(value, Hand | Iterable):
        raise TypeError(f"cannot draw a value of type {type(value).__name__}")
    return hand_of(value, rules)

"""Hands, splits, waits and scores as SVG pictures, which show by themselves in a notebook.

>>> from pungchow.pictures import svg
>>> svg("123m406p55z chow(789s) ckong(1111z)").startswith("<svg")
True
"""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from .._errors import HandError
from .._native import Hand, hand_of, parse_tile, spell, useful_tiles, waits
from .._results import Score, Split
from .._results.scoring import element_name, element_value, verdict
from .._tiles import Tile
from .._types import HandLike, RulesLike, TileLike, TilesLike
from ._groups import group, hand_groups, score_groups, split_groups
from ._table import BRIGHT, FADED, WARNING, Table

__all__ = ["svg", "waits_svg"]


def svg(
    value: HandLike | Split | Sequence[Split] | Score, *, winning: TileLike | None = None
) -> str:
    """A picture of a hand, a split, a list of splits or a score.

    `winning` marks a tile of a hand. A split knows which set its winning tile is in, but not always
    which tile of it: without `winning`, each that it could be gets a dashed outline.
    """
    tile = None if winning is None else parse_tile(winning)
    if isinstance(value, Score):
        return _score(value)
    if isinstance(value, Split):
        return _splits([value], tile)
    if isinstance(value, list | tuple) and all(isinstance(item, Split) for item in value):
        return _splits(cast("Sequence[Split]", value), tile)
    hand = _hand(value)
    if tile and tile not in hand.tiles + hand.bonus:
        raise HandError(f"the winning tile {tile} is not among the concealed tiles of {hand}")
    table = Table()
    table.tiles(hand_groups(hand, tile))
    return table.picture(f"Mahjong hand {hand}".strip())


def waits_svg(hand: HandLike, rules: RulesLike, *, seen: TilesLike = ()) -> str:
    """A picture of a hand of size 13 over its waits, with the copies left of each given `seen`."""
    hand = _hand(hand)
    kinds, left = waits(hand, rules), useful_tiles(hand, rules, seen=seen)
    table = Table()
    table.tiles(hand_groups(hand))
    table.y += 16
    if kinds:
        table.heading("Waits for")
        table.y += 4
        table.tiles(group([kind], f"{left[kind]} left") for kind in kinds)
    else:
        table.heading("No waits", WARNING)
    return table.picture(f"Mahjong hand {hand}, which waits for {spell(kinds) or 'nothing'}")


def _hand(value: Any) -> Hand:
    if not isinstance(value, Hand | Iterable):
        raise TypeError(f"cannot draw a value of type {type(value).__name__}")
    return hand_of(value)


def _splits(splits: Sequence[Split], winning: Tile | None) -> str:
    table = Table()
    for number, split in enumerate(splits):
        table.y += 18 * (number > 0)
        wait = f", {split.placement.wait} wait".replace("_", "-") if split.placement else ""
        table.heading(split.form.replace("_", " ").capitalize() + wait)
        table.y += 4
        table.tiles(split_groups(split, winning))
    if not splits:
        table.heading("No splits", WARNING)
    return table.picture(f"Mahjong splits: {'; '.join(map(str, splits)) or 'none'}")


def _score(score: Score) -> str:
    table = Table()
    table.tiles(score_groups(score))
    table.y += 16
    way = "self-drawn" if score.self_drawn else "won on another player's tile"
    facts = [f"{score.rules.preset} rules", f"{score.seat} seat", *[way] * bool(score.winning)]
    table.text(" · ".join(facts), FADED, 17)
    table.y += 4
    table.figures([(element_name(e), element_value(e)) for e in score.elements])
    table.heading(verdict(score), BRIGHT if score.valid else WARNING)
    return table.picture(f"Mahjong hand {score.hand}, which scores {verdict(score)}")

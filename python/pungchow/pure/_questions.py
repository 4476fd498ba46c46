"""The four questions, each put to every form that the rules allow."""

from .._errors import HandError
from .._native import UNREACHABLE, Hand, Rules, hand_of, parse_tile
from .._results import Split
from .._tiles import TILES, Tile
from .._types import HandLike, RulesLike, TileLike
from ._placement import placed
from ._rules import allowed
from ._shape import Held, Shape

MCR = Rules("mcr")


def is_complete(hand: HandLike, rules: RulesLike = MCR) -> bool:
    """Whether the hand is complete in a form that the rules allow. Only one of size 14 can be."""
    hand, held, shapes = _read(hand, rules)
    return hand.size == 14 and any(shape.is_complete(held) for shape in shapes)


def decompose(
    hand: HandLike, winning: TileLike | None = None, rules: RulesLike = MCR
) -> list[Split]:
    """Every split of every form that the rules allow; `[]` if the hand is not complete.

    With `winning`, a split comes back once for every place that its kind can sit.
    """
    tile = None if winning is None else parse_tile(winning)
    hand, held, shapes = _read(hand, rules)
    if tile and (tile.is_bonus or held.counts[tile.kind] + held.melded[tile.kind] == 0):
        raise HandError(f"the winning tile {tile} is in no set or pair of {hand}")
    if hand.size != 14:
        return []
    splits = [split for shape in shapes for split in shape.splits(held)]
    if tile is None:
        return splits
    return [each for split in splits for each in placed(split, tile.kind)]


def waits(hand: HandLike, rules: RulesLike = MCR) -> list[Tile]:
    """The kinds that would complete a hand of size 13, ascending."""
    hand, held, shapes = _read(hand, rules)
    if hand.size != 13:
        raise HandError(f"waits needs a hand of size 13, and this one has {hand.size}")
    kinds = {kind for shape in shapes for kind in shape.waits(held)}
    return [TILES[kind] for kind in sorted(kinds)]


def shanten(hand: HandLike, rules: RulesLike) -> int:
    """The fewest tiles that a hand of size 13 or 14 lacks of a legal complete one, less one.

    0 is ready and -1 complete. It is `UNREACHABLE` if the melds fit no allowed form.
    """
    hand, held, shapes = _read(hand, rules)
    if hand.size < 13:
        raise HandError(f"shanten needs a hand of size 13 or 14, and this one has {hand.size}")
    missing = (count for shape in shapes for count in shape.missing(held))
    return min(missing, default=UNREACHABLE + 1) - 1


def _read(hand: HandLike, rules: RulesLike) -> tuple[Hand, Held, list[Shape]]:
    """The hand, what it holds, and the allowed forms that can have as many melds."""
    hand = hand if isinstance(hand, Hand) else hand_of(hand)
    rules = rules if isinstance(rules, Rules) else Rules(rules)
    held = Held.of(hand)
    return hand, held, allowed(rules, len(held.melds))

"""A hand's size, as the core judges it."""

from ._enums import MeldKind
from ._native import Hand, sizes


def is_full(hand: Hand) -> bool:
    """Whether it has the size of a complete hand, as after a draw."""
    return hand.size == sizes(hand.sets)[1]


def is_waiting(hand: Hand) -> bool:
    """Whether it is one tile short of that, as between turns."""
    return hand.size == sizes(hand.sets)[0]


def is_short(hand: Hand) -> bool:
    """Whether it has fewer tiles than a player ever holds."""
    return hand.size < sizes(hand.sets)[0]


def is_partial(hand: Hand) -> bool:
    """Whether it was filled up with melds whose tiles are unknown."""
    return any(meld.kind == MeldKind.UNKNOWN for meld in hand.melds)

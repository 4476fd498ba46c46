"""A hand as someone wrote it, read for the table that it is asked about."""

from contextlib import suppress

from .._errors import HandError
from .._native import PRESETS, Hand, Rules, hand_of, sizes
from .._sizes import is_short, is_waiting
from .._tiles import Tile


def written_hand(text: str, rules: Rules) -> Hand:
    """The tiles as they are given, however few."""
    try:
        return hand_of(text, rules)
    except HandError:
        _refuse_other_tables_hand(text, rules)
        raise


def filled_hand(text: str, rules: Rules) -> Hand:
    """A waiting or a full hand: a shorter one is taken to have melds that are not given."""
    hand = written_hand(text, rules)
    return Hand(text, partial=True, sets=rules.sets) if is_short(hand) else hand


def with_winning(hand: Hand, winning: Tile | None) -> Hand:
    """People give the winning tile either within the hand or beside it."""
    if winning is None:
        return hand
    is_beside = winning not in hand.bonus if winning.is_bonus else is_waiting(hand)
    return hand.draw(winning) if is_beside else hand


def sizes_text(rules: Rules) -> str:
    return " or ".join(map(str, sizes(rules.sets)))


def _refuse_other_tables_hand(text: str, rules: Rules) -> None:
    """The library's own refusal speaks of `sets=`, which no command takes."""
    others = {other.sets: other for other in reversed(PRESETS) if other.sets != rules.sets}
    for other in others.values():
        if hand := _whole_hand(text, other):
            fix = f"use --rules {other.preset}"
            if other.sets < rules.sets:
                fix = "add the other tiles, or meld(?) for each meld that is not given"
            size = f"size {hand.size}, and {rules.name} rules play with {sizes_text(rules)}"
            raise HandError(f"{hand} has {size}; {fix}") from None


def _whole_hand(text: str, rules: Rules) -> Hand | None:
    with suppress(HandError):
        if not is_short(hand := hand_of(text, rules)):
            return hand
    return None

"""A hand's wilds, and the words for what they became that text and pictures share."""

from ._native import Hand, Rules, spell
from ._results import Score
from ._results.scoring import verdict
from ._tiles import Tile


def wilds_in(hand: Hand, rules: Rules) -> tuple[Tile, ...]:
    return tuple(tile for tile in hand.tiles if tile.kind in rules.wilds)


def wilds_note(score: Score) -> str:
    """What a score's wilds became, or nothing if it has none."""
    if not (score.split and score.split.wilds):
        return ""
    return f"wild {spell(wilds_in(score.hand, score.rules))} as {spell(score.split.wilds)}"


def wait_verdict(score: Score) -> str:
    """A score in one line, as one of several."""
    return "; ".join(filter(None, [verdict(score), wilds_note(score)]))

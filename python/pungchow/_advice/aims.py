"""A few of the nearest valid wins, picked to show a player where a hand is going."""

from collections.abc import Iterator
from dataclasses import dataclass

from .. import plan
from .._errors import TooLargeError
from .._native import UNREACHABLE, Hand, score
from .._results import Score
from .._tiles import Tile
from .terms import Terms, kinds

_SHOWN = 2
_LOOKED_AT = 60
_FARTHER = 2  # How far beyond the nearest self-drawn win to look for one on a discard.


@dataclass(frozen=True)
class Aim:
    """A self-drawn win, and the tiles that it `needs` before the winning one.

    `on_discard` is whether it is valid on a discard too, and `live` whether its tiles are left.
    """

    score: Score
    needs: tuple[Tile, ...]
    on_discard: bool
    live: bool


def aims(hand: Hand, distance: int, terms: Terms) -> tuple[Aim, ...]:
    """The best with different patterns. If none wins on a discard, the nearest that does too."""
    if distance == UNREACHABLE:
        return ()
    by_patterns: dict[frozenset[str], Aim] = {}
    for aim in _nearest(hand, distance, terms, self_drawn=True):
        by_patterns.setdefault(frozenset(element.id for element in aim.score.elements), aim)
    shown = list(by_patterns.values())[:_SHOWN]
    if not any(aim.on_discard for aim in shown):
        shown += _nearest(hand, distance + _FARTHER, terms, self_drawn=False)[:1]
    return tuple(shown)


def _nearest(hand: Hand, most: int, terms: Terms, *, self_drawn: bool) -> list[Aim]:
    """Highest total first, but for those that need a tile that is gone."""
    facts = terms.keywords(hand, self_drawn=self_drawn)
    try:
        targets = plan.targets(hand, terms.rules, limit=_LOOKED_AT, most=most, **facts)
    except TooLargeError:
        return []  # The rest of the advice stands without them.
    found = _as_aims(hand, targets, terms)
    return sorted(found, key=lambda aim: (not aim.live, -aim.score.total))


def _as_aims(hand: Hand, targets: list[Score], terms: Terms) -> Iterator[Aim]:
    held, left = kinds(hand.tiles), terms.left(hand)
    for target in targets:
        assert target.winning is not None
        ready = _with_reds(target.hand.discard(target.winning), hand)
        needs, won = kinds(ready.tiles) - held, ready.draw(target.winning)
        drawn, claimed = (
            score(won, target.winning, terms.rules, **terms.keywords(hand, self_drawn=way))
            for way in (True, False)
        )
        is_live = needs + kinds([target.winning]) <= left
        yield Aim(drawn, tuple(sorted(needs.elements())), claimed.valid, is_live)


def _with_reds(ready: Hand, hand: Hand) -> Hand:
    """A target reads red fives as plain, but a player keeps them."""
    for tile in hand.tiles:
        if tile.is_red and tile.kind in ready.tiles:
            ready = ready.discard(tile.kind).draw(tile)
    return ready

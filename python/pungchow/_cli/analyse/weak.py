"""Waits that may not win, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ... import _native
from ..._native import Hand, Rules, spell
from ..._results import Discard
from ..._sizes import is_waiting
from ..._tiles import Tile

_WORDS = {"riichi": "riichi", "self_drawn": "a self-draw", "winds": "the right seat or round"}


@dataclass(frozen=True)
class WeakWait:
    """A wait, after `discard` if any, that is not sure to win on another player's tile.

    It wins with all that is named in any one of `needs`, so with none it cannot win.
    """

    discard: Tile | None
    wait: Tile
    can_win: bool
    needs: tuple[tuple[str, ...], ...]
    reason: str | None


def weak_waits(hand: Hand, ranked: Sequence[Discard], rules: Rules) -> list[WeakWait]:
    """Those of a hand between turns, or those that its discards leave."""
    ready: dict[Tile | None, Hand] = {None: hand} if is_waiting(hand) else {}
    ready |= {each.tile: hand.discard(each.tile) for each in ranked if each.shanten == 0}
    return [
        WeakWait(discard, wait, bool(ways), tuple(map(tuple, ways)), reason)
        for discard, left in ready.items()
        for wait, ways, reason in _native.weak_waits(left, rules)
    ]


def remarks(weak: Sequence[WeakWait]) -> list[str]:
    """A line for the waits of one discard that are weak in the same way."""

    def line(discard: Tile | None, verdict: str, alike: Iterator[WeakWait]) -> str:
        after = "" if discard is None else f"after {discard}, "
        return f"{after}{spell([one.wait for one in alike])} {verdict}"

    order = [one.discard for one in weak]
    ordered = sorted(weak, key=lambda one: (order.index(one.discard), one.needs))
    groups = groupby(ordered, lambda one: (one.discard, _verdict(one)))
    return [line(*key, alike) for key, alike in groups]


def footnote(weak: Sequence[WeakWait]) -> str | None:
    """Where to turn, unless declaring riichi is all that any wait needs."""
    if all(("riichi",) in one.needs for one in weak):
        return None
    return "luck such as the last tile is not counted; `pungchow advise` finds wins that count"


def _verdict(weak: WeakWait) -> str:
    if not weak.can_win:
        return f"cannot win: {weak.reason}"
    ways = (" and ".join(_WORDS[need] for need in way) for way in weak.needs)
    return f"needs {' or '.join(ways)}"

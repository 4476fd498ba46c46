"""Waits that may not win, judged with no word of the seat, the round, riichi or a self-draw.

Every way that a player could choose or be seated is tried. Luck, such as the last tile, is not.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, product
from typing import Any

from ..._errors import MahjongError
from ..._native import Hand, Rules, score, spell, waits
from ..._results import Discard, Score
from ..._sizes import is_waiting
from ..._tiles import Tile
from ..._wilds import wilds_in

_WORDS = {"riichi": "riichi", "self_drawn": "a self-draw", "winds": "the right seat or round"}

# A score with more wilds than this is too slow to repeat at every seat, for every wait.
_FEW_WILDS = 4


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
    judged = (
        _judged(discard, left.draw(wait), wait, rules)
        for discard, left in ready.items()
        for wait in waits(left, rules)
    )
    return list(filter(None, judged))


def remarks(weak: Sequence[WeakWait]) -> list[str]:
    """A line for the waits of one discard that are weak in the same way."""

    def line(discard: Tile | None, verdict: str, alike: Iterator[WeakWait]) -> str:
        after = "" if discard is None else f"after {discard}, "
        return f"{after}{spell([one.wait for one in alike])} {verdict}"

    order = [one.discard for one in weak]
    ordered = sorted(weak, key=lambda one: (order.index(one.discard), one.needs))
    groups = groupby(ordered, lambda one: (one.discard, _verdict(one)))
    return [line(*key, alike) for key, alike in groups]


def footnote(weak: Sequence[WeakWait], rules: Rules) -> str | None:
    """Where to turn, unless declaring riichi is all that any wait needs."""
    if all(("riichi",) in one.needs for one in weak):
        return None
    luck = "luck such as the last tile is not counted"
    return luck if rules.wilds else f"{luck}; `pungchow advise` finds the nearest valid wins"


def _verdict(weak: WeakWait) -> str:
    if not weak.can_win:
        return f"cannot win: {weak.reason}"
    return "needs " + " or ".join(" and ".join(map(_WORDS.__getitem__, way)) for way in weak.needs)


def _judged(discard: Tile | None, hand: Hand, wait: Tile, rules: Rules) -> WeakWait | None:
    if len(wilds_in(hand, rules)) > _FEW_WILDS and _wins_at_one_seat(hand, wait, rules):
        return None
    claimed = _at_every_seat(hand, wait, rules)
    if all(result.valid for result in claimed):
        return None
    needs: list[tuple[str, ...]] = []
    for flag in ("riichi", "self_drawn"):
        valid = [result.valid for result in _at_every_seat(hand, wait, rules, **{flag: True})]
        if valid and all(valid):
            needs.append((flag,))
        elif sum(valid) > sum(result.valid for result in claimed):
            needs.append((flag, "winds"))
    if any(result.valid for result in claimed):
        needs = [*(way for way in needs if "winds" not in way), ("winds",)]
    reason = next(result.reason for result in claimed if not result.valid)
    return WeakWait(discard, wait, bool(needs), tuple(needs), reason)


def _wins_at_one_seat(hand: Hand, wait: Tile, rules: Rules) -> bool:
    with suppress(MahjongError):
        return score(hand, wait, rules, seat=rules.seats[-1], round=rules.seats[0]).valid
    return False


def _at_every_seat(hand: Hand, wait: Tile, rules: Rules, **flags: Any) -> list[Score]:
    """No scores if the rules or the hand refuse the flags, or the rules cannot score its form."""
    winds = product(rules.seats, repeat=2)
    try:
        return [score(hand, wait, rules, seat=seat, round=round, **flags) for seat, round in winds]
    except MahjongError:
        return []

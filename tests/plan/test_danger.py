"""`plan.danger`, against counting the tiles that an opponent could hold."""

from itertools import combinations, islice
from random import Random

import pytest

import pungchow as pc
from pungchow import Tile, plan
from tests.plan.brute_force import cases, name
from tests.support import hands

HAND = "1459m2378p456s17z"


def completes(two, kind):
    """Whether a kind makes a set of two tiles."""
    low, middle, high = sorted([*two, kind])
    is_chow = low.suit == high.suit != "z" and (middle - low, high - middle) == (1, 1)
    return low == high or is_chow


def ways(kind, unseen, safe):
    def may_win(two):
        return completes(two, kind) and not any(completes(two, other) for other in safe)

    near = [tile for tile in unseen if abs(tile - kind) <= 2]
    return 0 if kind in safe else unseen.count(kind) + sum(map(may_win, combinations(near, 2)))


@pytest.mark.parametrize(
    "rules", [pc.MCR, pc.RIICHI, *map(pc.Rules, ("sanma", "sichuan", "taiwanese"))], ids=name
)
@pytest.mark.parametrize("drawn", [False, True])
def test_danger_counts_every_holding_that_waits(rules, drawn):
    rng = Random(0)
    for hand, _ in islice(cases(rules, 8, drawn=drawn), 10):
        left = list(hands.left_in_set(hand, rules).elements())
        rng.shuffle(left)
        cut = rng.randrange(50)
        seen, unseen, safe = left[:cut], left[cut:], left[: cut // 5]
        expected = [(k, ways(k, unseen, safe)) for k in sorted({t.kind for t in hand.tiles})]
        assert list(plan.danger(hand, rules, seen=seen, safe=safe).items()) == expected


def test_suji_and_walls_fall_out_of_it():
    def danger(tile, **known):
        return plan.danger(HAND, "riichi", **known)[Tile(tile)]

    assert danger("1z") == 3 + 3
    assert danger("1m") == 6 + 4 * 4
    assert danger("1m", seen="4m", safe="4m") == danger("1m", seen="2222m") == 6
    assert danger("4m", seen="4m", safe="4m") == 0
    assert danger("1z", seen="111z") == 0


def test_a_red_five_is_a_five():
    assert plan.danger("1409m2378p456s17z", "riichi") == plan.danger(HAND, "riichi")
    assert plan.danger(HAND, "riichi", seen="0m", safe="0m")[Tile.M5] == 0

"""`shanten`, `useful_tiles`, `targets` and `discards`, measured to a valid win."""

from itertools import islice

import pytest

import pungchow as pc
from pungchow import UNREACHABLE, Hand, Rules, Tile, plan
from tests.plan import brute_force
from tests.plan.brute_force import RULES, cases

WINDS = {"seat": "south", "round": "east"}
NO_YAKU = Hand("234m567p2399s chow(789s)")

every_rules = pytest.mark.parametrize("rules", RULES, ids=brute_force.name)


@every_rules
def test_a_hand_between_turns_agrees_with_brute_force(rules):
    found = [
        brute_force.check_waiting(h, rules, 2, facts) for h, facts in islice(cases(rules, 2), 8)
    ]
    assert min(found) < UNREACHABLE


@every_rules
def test_discards_agree_with_brute_force(rules):
    for hand, facts in islice(cases(rules, 1, drawn=True), 3):
        brute_force.check_drawn(hand, rules, 1, facts)


@pytest.mark.parametrize(
    ("hand", "rules", "distance"),
    [
        (NO_YAKU, "riichi", 2),
        ("23m55p chow(789s) chow(123p) pung(222s)", "mcr", 2),
        ("2399s pung(111z) pung(444p) pung(888s)", "hong_kong", 1),
        ("9m chow(123s) pung(444p) chow(678s) chow(123m)", "hong_kong", UNREACHABLE),
        ("2399s pung(111p) pung(444p) pung(666s) kita(4z)", "sanma", 1),
        ("2399m pung(111s) pung(444p) pung(888s) pung(666m)", Rules("taiwanese", min_tai=2), 1),
    ],
)
def test_hands_whose_nearest_shapes_do_not_count(hand, rules, distance):
    rules = Rules(rules)
    hand = Hand(str(hand), sets=rules.sets)
    assert distance > pc.shanten(hand, rules)
    assert brute_force.check_waiting(hand, rules, min(distance, len(hand.tiles)), WINDS) == distance
    assert plan.shanten(hand, rules, **WINDS) == distance


def test_the_facts_decide_what_counts():
    closed = "222m789m35p567s77z"
    assert plan.shanten(closed, "riichi", **WINDS) == 1
    assert plan.shanten(closed, "riichi", riichi=True, **WINDS) == 0
    assert plan.shanten(closed, "riichi", self_drawn=True, **WINDS) == 0
    winds = "234m567p99s33z chow(789s)"
    assert plan.useful_tiles(winds, "riichi", seat="west", round="east") == {Tile.WEST: 2}
    assert plan.shanten(winds, "riichi", **WINDS) > 0


def test_a_kind_that_can_only_win_is_not_yet_useful():
    hand = "234m567p299s1z chow(789s)"
    assert plan.useful_tiles(hand, "riichi", **WINDS) == {Tile.EAST: 3}
    assert Tile.S9 not in plan.useful_tiles(hand, "riichi", **WINDS)


def test_most_bounds_the_distance():
    found = [plan.shanten(NO_YAKU, "riichi", most=most, **WINDS) for most in (0, 1, 2, 10**6)]
    assert found == [UNREACHABLE, UNREACHABLE, 2, 2]
    assert plan.useful_tiles(NO_YAKU, "riichi", most=1, **WINDS) == {}
    assert plan.targets(NO_YAKU, "riichi", most=1, **WINDS) == []


def test_what_is_seen_lowers_the_counts_but_not_the_distance():
    hand = NO_YAKU.draw("1z")
    assert plan.discards(hand, "riichi", **WINDS)[0] == pc.Discard(Tile.S2, 1, (Tile.EAST,), 3)
    best = plan.discards(hand, "riichi", seen="111z", **WINDS)[0]
    assert best == pc.Discard(Tile.S2, 1, (Tile.EAST,), 0)
    assert plan.useful_tiles(hand.discard("2s"), "riichi", seen="1z", **WINDS) == {Tile.EAST: 2}


def test_a_limit_keeps_the_best_targets():
    hand = "1358m2479p34s115z"
    every = plan.targets(hand, "riichi", limit=10**6, riichi=True, **WINDS)
    assert len(every) > 10
    assert plan.targets(hand, "riichi", riichi=True, **WINDS) == every[:10]
    assert plan.targets(hand, "riichi", limit=1, riichi=True, **WINDS) == every[:1]
    assert plan.targets(hand, "riichi", limit=0, riichi=True, **WINDS) == []

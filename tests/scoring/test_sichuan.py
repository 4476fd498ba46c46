"""Sichuan scores: every pattern, and every option that bears on one."""

import pytest

import pungchow as pc
from pungchow import Rules
from tests.support.shorthand import gains, scorer, working

score = scorer("sichuan")

PLAIN = "123456m23499p pung(777p)"
CLOSED = "123456789m23499p"
EXTRA = {"extra_patterns": True, "max_fan": 8}

# fmt: off
# The first nine are the Mahjong International League's examples.
HANDS = [
    ("678m12377p kong(9999m) ckong(4444p)", "7p", 2, "kong:2"),
    ("677778p34577s pung(333s)", "3s", 2, "root:2"),
    ("3333446677m5577s", "4m", 3, "root:1 seven_pairs:2"),
    ("999m88p pung(555m) pung(666m) pung(777p)", "9m", 1, "all_pungs:1"),
    ("55s pung(444p) ckong(9999p) pung(111s) pung(888s)", "5s",
     3, "kong:1 all_pungs:1 golden_wait:1"),
    ("23456788m pung(111m) pung(555m)", "5m", 3, "root:1 full_flush:2"),
    ("88899p pung(111p) pung(222p) pung(444p)", "9p", 3, "all_pungs:1 full_flush:2"),
    ("11224455778899s", "7s", 3, "full_flush:2 seven_pairs:2"),
    ("44668899p778899s", "6p", 2, "seven_pairs:2"),
    (PLAIN, "4p self_drawn", 0, "plain_hand:0"),
    ("123456m23499p kong(7777p)", "4p self_drawn replacement", 2, "kong:1 win_after_kong:1"),
    (PLAIN, "4p robbed_kong", 1, "robbing_kong:1"),
    (PLAIN, "4p robbed_kong last_tile", 1, "robbing_kong:1"),
    (PLAIN, "4p robbed_kong after_kong", 2, "shoot_after_kong:1 robbing_kong:1"),
    (PLAIN, "4p after_kong last_tile", 2, "shoot_after_kong:1 under_the_sea:1"),
    (PLAIN, "4p self_drawn last_tile", 1, "under_the_sea:1"),
    ("112233m445566p99p", "1m", 2, "seven_pairs:2"),
    ("234567m23455p pung(777p)", "4p", 0, "plain_hand:0"),
    (CLOSED, "4p self_drawn first_turn east", 0, "plain_hand:0"),
]
OPTIONS = [
    ({"max_fan": 4}, "11224455778899s", "7s", 4, "full_flush:2 seven_pairs:2"),
    ({"max_fan": 8}, "11112222555599s", "9s", 7, "root:3 full_flush:2 seven_pairs:2"),
    ({"self_draw": "add_fan"}, PLAIN, "4p self_drawn", 1, "self_draw:1"),
    (EXTRA, "234567m23455p pung(777p)", "4p", 1, "all_simples:1"),
    (EXTRA, "123789m12399p pung(999m)", "3p", 3, "root:1 outside_hand:2"),
    (EXTRA, "222555m22288p pung(888m)", "2p", 3, "all_pungs:1 pungs_258:2"),
    (EXTRA, "222255m22558888p", "2p", 5, "root:2 seven_pairs:2 all_simples:1"),
    (EXTRA | {"self_draw": "add_fan"}, CLOSED, "4p self_drawn first_turn east",
     5, "heavenly_hand:5"),
    (EXTRA | {"self_draw": "add_fan"}, CLOSED, "4p self_drawn first_turn", 5, "earthly_hand:5"),
    (EXTRA, CLOSED, "4p first_turn", 0, "plain_hand:0"),
    ({"void": "s"}, PLAIN, "4p", 0, "plain_hand:0"),
    ({"void": "s", "wild": "1s"}, "123456m2399p1s pung(777p)", "1s self_drawn", 0, "plain_hand:0"),
    ({"wild": "7z"}, "12345699m777z pung(888m)", "1m", 3, "root:1 full_flush:2"),
]
# fmt: on


@pytest.mark.parametrize(("hand", "how", "total", "expected"), HANDS)
def test_hands(hand, how, total, expected):
    result = score(hand, how)
    assert (result.total, working(result), result.valid) == (total, expected, True)


@pytest.mark.parametrize(("options", "hand", "how", "total", "expected"), OPTIONS)
def test_options(options, hand, how, total, expected):
    result = score(hand, how, **options)
    assert (result.total, working(result)) == (total, expected)


def test_no_pattern_is_left_out():
    seen = {word.split(":")[0] for *_, expected in HANDS + OPTIONS for word in expected.split()}
    assert seen == {pattern.id for pattern in Rules("sichuan").patterns}


def test_the_online_preset():
    changes = {"max_fan": 7, "self_draw": "add_fan", "extra_patterns": True}
    changes |= {"kong_transfer": True, "flower_pig": "pays_table", "exchange": "dice"}
    assert Rules("sichuan_online").options == Rules("sichuan", **changes).options
    assert {tile.suit for tile in Rules("sichuan_online").tiles} == {*"mps"}


@pytest.mark.parametrize(
    ("hand", "how", "options", "cause"),
    [
        (PLAIN, "4p", {"void": "m"}, "holds its void suit"),
        ("123456m23499m pung(777p)", "4m", {"void": "p"}, "holds its void suit"),
        ("123456m23499p pung(777s)", "4p", {}, "has no void suit"),
        ("123456m23499p pung(777z)", "4p", {}, "7z is not in play"),
        (f"{PLAIN} 1f", "4p", {}, "1f is not in play"),
        (PLAIN, "4p self_drawn after_kong", {}, "after_kong needs another player's tile"),
        (PLAIN, "4p self_drawn replacement", {}, "replacement needs a kong"),
        (PLAIN, "4p after_kong", {"rules": "mcr"}, "after_kong has no meaning under mcr"),
        (PLAIN, "4p", {"void": "z"}, "void.* m, p, s"),
        (PLAIN, "4p", {"max_fan": 0}, "max_fan"),
    ],
)
def test_refusals(hand, how, options, cause):
    with pytest.raises(pc.MahjongError, match=cause):
        score(hand, how, **options)


@pytest.mark.parametrize(
    ("scores", "discarder", "options", "expected"),
    [
        ({"south": 0}, None, {}, [-2, 6, -2, -2]),
        ({"south": 2}, None, {}, [-5, 15, -5, -5]),
        ({"east": 3}, None, {}, [27, -9, -9, -9]),
        ({"south": 5}, "west", {}, [0, 8, -8, 0]),
        ({"south": 5}, "west", {"max_fan": 4}, [0, 16, -16, 0]),
        ({"south": 1}, None, {"self_draw": "add_fan"}, [-2, 6, -2, -2]),
        ({"east": 0, "south": 1, "north": 3}, "west", {}, [1, 2, -11, 8]),
    ],
)
def test_settle_pays_a_first_win(scores, discarder, options, expected):
    rules = Rules("sichuan", **options)
    paid = pc.settle(scores, list(scores), rules, discarder=discarder)
    assert gains(paid) == expected
    assert pc.SichuanDeal(rules).win(scores, discarder=discarder) == paid

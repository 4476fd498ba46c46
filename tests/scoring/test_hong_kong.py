"""Hong Kong Old Style: every pattern, option and way of paying."""

import pytest

import pungchow as pc
from tests.support.shorthand import gains, scorer, working
from tests.support.tables import COMMON_OPTIONS, PLAY_OPTIONS

score = scorer("hong_kong")


def net(scored, rules="hong_kong", discarder=None, liable=None, **options):
    rules = pc.Rules(rules, **options)
    paid = pc.settle({"south": scored}, "south", rules, discarder=discarder, liable=liable)
    return gains(paid)


CHICKEN = "234m567p99s pung(222s) chow(678m)"
ONE_CKONG = "222m444p666s33z ckong(8888s) 1f"
TWO_KONGS = "234m567p99s kong(2222s) kong(8888m) 1f"
CLOSED = "123456m789p23455s 1f"
GATES = "11123455678999m"
SMALL_WINDS = "567p44z pung(111z) pung(222z) pung(333z) 1f"
WALL = "common_hand:1 win_from_wall:1"

# fmt: off
HANDS = [
    (f"{CHICKEN} 3f", "4m", 0, "chicken_hand:0"),
    (CHICKEN, "4m self_drawn", 2, "chicken_hand:0 no_flowers:1 self_pick:1"),
    ("11223355677889s", "9s", 10, "common_hand:1 all_one_suit:7 no_flowers:1 win_from_wall:1"),
    ("123456m789p234s22z 1f", "1m", 2, WALL),
    ("111m22p111222333s", "1m", 5, "all_in_triplets:3 no_flowers:1 win_from_wall:1"),
    ("22233366688899s", "8s", 12, "all_in_triplets:3 all_one_suit:7 no_flowers:1 win_from_wall:1"),
    ("123s77z pung(555z) pung(666z) chow(789s) 2f", "7z", 9,
     "mixed_one_suit:3 small_dragons:3 dragon_triplet:2 own_flower:1"),
    ("123m55p pung(555z) pung(666z) pung(777z) 1f", "5p", 8, "great_dragons:5 dragon_triplet:3"),
    (SMALL_WINDS, "7p", 8, "small_winds:6 seat_wind:1 prevailing_wind:1"),
    ("999p33z pung(111m) pung(111z) kong(9999s) 12345f", "3z east self_drawn replacement", 11,
     "all_in_triplets:3 mixed_orphans:1 seat_wind:1 prevailing_wind:1 own_season:1 all_flowers:2 "
     "self_pick:1 win_by_kong:1"),
    (f"{CHICKEN} 25678f", "4m", 3, "chicken_hand:0 own_flower:1 all_seasons:2"),
    (f"{CHICKEN} 1234567f", "4m", 3, "chicken_hand:0 seven_flowers:3"),
    (f"{CHICKEN} 12345678f", "4m", 8, "chicken_hand:0 great_flowers:8"),
    (CLOSED, "6m robbed_kong", 3, f"{WALL} robbing_kong:1"),
    (CLOSED, "6m last_tile", 3, f"{WALL} win_by_last_catch:1"),
    (TWO_KONGS, "9s self_drawn replacement double_kong", 9,
     "chicken_hand:0 self_pick:1 win_by_double_kong:8"),
    ("222m444p666888s33z", "8s self_drawn", 11, "self_triplets:10 self_pick:1"),
    ("222m444p666888s33z 2f", "3z", 10, "self_triplets:10"),
    ("222m444p666888s33z 1f", "8s", 4, "all_in_triplets:3 win_from_wall:1"),
    (ONE_CKONG, "3z", 3, "all_in_triplets:3"),
    ("33344455566z pung(111z)", "6z", 10, "all_honours:10"),
    ("111999m11199p pung(111s)", "9p", 10, "orphans:10"),
    (GATES, "1m", 10, "nine_gates:10"),
    ("11122233344z pung(555z) 1f", "4z", 13,  # the ordinary total beats All Honour Tiles
     "all_in_triplets:3 mixed_orphans:1 small_winds:6 dragon_triplet:1 seat_wind:1 "
     "prevailing_wind:1"),
    ("55m111222333z pung(444z)", "5m", 13, "great_winds:13"),
    ("119m19p19s1234567z", "7z self_drawn", 13, "thirteen_orphans:13 self_pick:1"),
    ("55m kong(1111m) kong(2222p) ckong(3333s) kong(4444s)", "5m", 13, "all_kongs:13"),
    (CLOSED, "6m east first_turn self_drawn", 13, "heavenly_hand:13 self_pick:1"),
    (CLOSED, "6m first_turn", 13, "earthly_hand:13"),
    (CLOSED, "6m first_turn self_drawn", 3, "common_hand:1 self_pick:1 win_from_wall:1"),
]

KEEPS = {"concealed_kong_keeps_hand_concealed": True}
OPTIONS = [
    ({"seven_pairs": True}, "11335599p112277z 1f", "7z self_drawn", 8,
     "mixed_one_suit:3 seven_pairs:4 self_pick:1"),
    ({"seven_pairs": True}, "1199m1199p1199s11z 1f", "1z", 4, "seven_pairs:4"),
    ({"seven_pairs": True}, "11223344556677z", "7z", 10, "all_honours:10"),
    ({"forms": {"standard"}}, CLOSED, "6m", 2, WALL),
    ({"max_faan": 8}, GATES, "5m", 8, "nine_gates:10"),
    ({"flowers": False}, CHICKEN, "4m", 0, "chicken_hand:0"),
    ({"flowers": False}, f"{CHICKEN} 26f", "4m", 0, "chicken_hand:0"),
    (KEEPS, ONE_CKONG, "3z", 10, "self_triplets:10"),
    (KEEPS, ONE_CKONG, "6s", 4, "all_in_triplets:3 win_from_wall:1"),
    ({"last_catch_on_discard": False}, CLOSED, "6m last_tile", 2, WALL),
    ({"last_catch_on_discard": False}, f"{CHICKEN} 1f", "4m last_tile self_drawn", 2,
     "chicken_hand:0 self_pick:1 win_by_last_catch:1"),
    ({"strict_nine_gates": True}, GATES, "5m", 10, "nine_gates:10"),
    ({"strict_nine_gates": True}, GATES, "1m self_drawn", 11, "nine_gates:10 self_pick:1"),
    ({"strict_nine_gates": True}, GATES, "1m", 9, "all_one_suit:7 no_flowers:1 win_from_wall:1"),
    ({"values": {"common_hand": 2, "win_from_wall": 0}}, CLOSED, "6m", 2,
     "common_hand:2 win_from_wall:0"),
]

# South's faan, the discarder, the other arguments, and what East, South, West and North gain.
PAYMENTS = [
    (10, "north", {}, [0, 512, 0, -512]),
    (3, "east", {}, [-32, 32, 0, 0]),
    (7, None, {}, [-96, 288, -96, -96]),
    (2, None, {"min_faan": 0}, [-8, 24, -8, -8]),
    (1, "west", {"min_faan": 0, "discarder_pays": "half"}, [-2, 8, -4, -2]),
    (13, "west", {"max_faan": 10}, [0, 512, -512, 0]),
    (7, "west", {"points_table": "full_spicy"}, [0, 512, -512, 0]),
    (3, None, {"liability": True, "liable": "north"}, [0, 48, 0, -48]),
    (3, "west", {"liability": True, "liable": "north"}, [0, 32, -32, 0]),
    (6, "west", {"liability": True, "liable": "west", "discarder_pays": "half"}, [0, 128, -128, 0]),
    (6, "west", {"liability": True, "liable": "north", "discarder_pays": "half"},
     [-32, 128, -64, -32]),
    (64, "west", {}, [0, 1536, -1536, 0]),
]
# fmt: on


@pytest.mark.parametrize(("hand", "how", "total", "expected"), HANDS)
def test_patterns(hand, how, total, expected):
    result = score(hand, how)
    assert (result.total, working(result), result.valid) == (total, expected, total >= 3)


@pytest.mark.parametrize(("options", "hand", "how", "total", "expected"), OPTIONS)
def test_options(options, hand, how, total, expected):
    result = score(hand, how, **options)
    assert (result.total, working(result)) == (total, expected)


@pytest.mark.parametrize(("faan", "discarder", "arguments", "expected"), PAYMENTS)
def test_payments(faan, discarder, arguments, expected):
    assert net(faan, discarder=discarder, **arguments) == expected


def test_no_pattern_or_option_is_left_out():
    seen = {word.split(":")[0] for *_, expected in HANDS + OPTIONS for word in expected.split()}
    assert seen == {pattern.id for pattern in pc.HONG_KONG.patterns}
    tried = {name for case in OPTIONS for name in case[0]}
    tried |= {name for case in PAYMENTS for name in case[2]} - {"liable"}
    tested_below = {"flowers_count_to_minimum", "dealer_stays_on_draw"}
    assert tried | tested_below == set(pc.HONG_KONG.options) - COMMON_OPTIONS - PLAY_OPTIONS


@pytest.mark.parametrize(
    ("table", "points"),
    [
        ("half_spicy", [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]),
        ("full_spicy", [2**faan for faan in range(14)]),
        ("stepped", [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64]),
    ],
)
def test_points_tables(table, points):
    won = [net(faan, min_faan=0, points_table=table)[1] for faan in range(14)]
    assert won == [6 * each for each in points]


def test_minimum():
    assert "minimum" in score(CLOSED, "6m").reason
    assert score(CLOSED, "6m", min_faan=2).valid
    for scored in (2, score(CLOSED, "6m")):
        with pytest.raises(pc.MahjongError, match="minimum"):
            net(scored, discarder="west")


def test_flowers_may_be_left_out_of_the_minimum():
    result = score(f"{CLOSED}2f", "6m", flowers_count_to_minimum=False)
    assert (result.total, result.valid) == (3, False)
    # Flowers make the ordinary total the higher, but it is the limit total that is enough.
    hand = "222m444p666888s33z 12345678f"
    result = score(hand, "3z", flowers_count_to_minimum=False, min_faan=5)
    assert (result.total, result.valid) == (12, True)


@pytest.mark.parametrize("tiles", ["", "147m258p369s1234z", "123456m789p23455s"])
@pytest.mark.parametrize(("bonus", "faan", "each"), [("1234567f", 3, 16), ("12345678f", 8, 128)])
@pytest.mark.parametrize("how", ["7f", "7f self_drawn"])
def test_flower_wins(tiles, bonus, faan, each, how):
    result = score(f"{tiles} {bonus}", how, min_faan=10)
    assert (result.total, result.valid, result.split, len(result.elements)) == (faan, True, None, 1)
    for scored, discarder in [(result, None), (result, "west"), (faan, None)]:
        assert net(scored, discarder=discarder, min_faan=10) == [-each, 3 * each, -each, -each]


def test_a_complete_hand_with_seven_flowers_is_paid_by_the_discarder():
    assert net(score(f"{CHICKEN} 1234567f", "4m"), discarder="west") == [0, 32, -32, 0]


@pytest.mark.parametrize(
    ("hand", "how", "options", "cause"),
    [
        ("147m258p369s1234z 123456f", "1f", {}, "seven or eight"),
        ("147m258p369s1234z 1234567f", "1f", {"flowers": False}, "flowers off"),
        ("12223334668899s", "9s", {}, "not complete"),
        ("11335599p112277z", "7z", {}, "not complete"),
        ("11115599p112277z", "7z", {"seven_pairs": True}, "not complete"),
    ],
)
def test_hands_that_do_not_win(hand, how, options, cause):
    with pytest.raises(pc.HandError, match=cause):
        score(hand, how, **options)


def test_a_foreign_form_has_no_score():
    with pytest.raises(pc.RulesError, match="knitting"):
        score("1234579m1234579s", "9s first_turn", forms={"knitting"})


def test_liable_needs_its_option():
    with pytest.raises(pc.MahjongError, match="liability"):
        net(3, liable="west")


def test_hkma():
    options = pc.Rules("hkma").options
    assert {name: v for name, v in options.items() if v != pc.HONG_KONG.options[name]} == {
        "flowers": False,
        "max_faan": 10,
        "last_catch_on_discard": False,
        "strict_nine_gates": True,
        "liability": True,
        "dealer_stays_on_draw": False,
        "flower_wins": False,
        "forbid_swap_calls": True,
        "rob_concealed_kong": True,
        "values": {"small_winds": 10, "win_by_double_kong": 10},
    }
    assert score(SMALL_WINDS, "7p", "hkma").total == 10


def test_values_lie_over_the_presets():
    rules = pc.Rules("hkma", values={"all_one_suit": 6, "small_winds": 9})
    assert rules.options["values"] == {
        "all_one_suit": 6,
        "small_winds": 9,
        "win_by_double_kong": 10,
    }
    assert pc.Rules("hkma", **rules.options) == rules != pc.Rules("hkma")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"values": {"all_pungs": 3}}, "all_pungs.*all_in_triplets"),
        ({"values": {"orphans": 14}}, "14 for orphans"),
        ({"values": {"orphans": -1}}, "-1 for orphans"),
        ({"min_faan": 9, "max_faan": 8}, "above max_faan"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(pc.RulesError, match=cause):
        pc.Rules("hong_kong", **options)

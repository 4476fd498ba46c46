"""Taiwanese mahjong: every pattern, option and way of paying."""

import pytest

import pungchow as pc
from pungchow import Rules
from tests.support.shorthand import gains, scorer, working
from tests.support.tables import COMMON_OPTIONS, PLAY_OPTIONS

score = scorer("taiwanese")

NOTHING = "123456p123456s55z pung(111m)"
CLOSED = "123456m123456p123s55z"
CHOWS = "123345m12345699p chow(345s)"
CLAIMED = "11z pung(111m) pung(222m) pung(333m) pung(444m) pung(555m)"
HONOURS = "11122233344455566z"
JUNK = "1358m2479p1469s1234z"
DRAWN = "concealed_hand:1 self_draw:1 fully_concealed:1"

# fmt: off
# The first nine are test hands of open_mahjong_unity and mahjong16tw_core, with their totals.
HANDS = [
    (NOTHING, "1p east", 0, ""),
    (CLOSED, "1p east self_drawn", 3, DRAWN),
    (CHOWS, "3m east", 2, "all_chows:2"),
    ("12345699p123456s chow(123m) 1f", "1p east", 1, "own_flower:1"),
    ("333444p111s11z kong(1111m) ckong(2222m)", "3p", 6, "three_concealed_pungs:2 all_pungs:4"),
    ("123456m33344z kong(2222z) ckong(1111z)", "4z west south_round",
     15, "seat_wind:1 round_wind:1 single_wait:1 half_flush:4 small_winds:8"),
    (CLAIMED, "1z", 10, "all_claimed:2 all_pungs:4 half_flush:4"),
    ("123456789m123p11166z 123456f", "6z east",
     7, "concealed_hand:1 seat_wind:1 round_wind:1 own_flower:1 single_wait:1 flower_set:2"),
    (HONOURS, "6z east",
     39, "concealed_hand:1 dragon_pung:1 single_wait:1 five_concealed_pungs:8 all_pungs:4 "
     "all_honours:8 great_winds:16"),
    ("123m456p55s777z chow(234m) pung(999s) 26f", "7z self_drawn replacement",
     5, "self_draw:1 dragon_pung:1 own_flower:2 replacement_win:1"),
    (CLOSED, "5z east self_drawn first_turn", 25, "self_draw:1 heavenly_hand:24"),
    (f"{JUNK} 12345678f", "8f", 8, "seven_rob_one:8"),
    (f"{JUNK} 12345678f", "8f self_drawn", 8, "eight_flowers:8"),
    (f"{CLOSED} 12345678f", "1p", 9, "concealed_hand:1 eight_flowers:8"),
    (f"{NOTHING} 25678f", "1p", 3, "own_flower:1 flower_set:2"),
    (f"{NOTHING} 1f", "1p self_drawn replacement", 2, "self_draw:1 replacement_win:1"),
    ("123456p123456s55z ckong(1111m)", "1p", 1, "concealed_hand:1"),
    (NOTHING, "2p", 1, "single_wait:1"),
    (NOTHING, "3p", 1, "single_wait:1"),
    (NOTHING, "1p robbed_kong last_tile", 1, "robbing_kong:1"),
    (NOTHING, "1p last_tile", 1, "last_discard:1"),
    (f"{NOTHING} 1f", "1p self_drawn replacement last_tile",
     3, "self_draw:1 replacement_win:1 last_draw:1"),
    (CHOWS, "3m self_drawn", 1, "self_draw:1"),  # It may be an edge, but 6m would do too.
    (CHOWS, "2m", 1, "single_wait:1"),
    ("123456m123456p12399s", "1p", 3, "concealed_hand:1 all_chows:2"),
    (CLAIMED, "1z self_drawn", 10, "self_draw:1 single_wait:1 all_pungs:4 half_flush:4"),
    ("99p chow(123m) chow(456m) chow(123s) pung(999s) ckong(1111p)", "9p", 1, "single_wait:1"),
    ("111444777m222p99s chow(123s)", "2p self_drawn", 6, "self_draw:1 four_concealed_pungs:5"),
    ("111444777m222p99s chow(123s)", "2p", 2, "three_concealed_pungs:2"),
    ("12345678999m chow(123m) pung(777m)", "1m", 8, "full_flush:8"),
    ("123456p123s55566z pung(777z)", "1p", 4, "small_dragons:4"),
    ("123456p99s555666z pung(777z)", "1p", 8, "great_dragons:8"),
    (CLOSED, "1p earthly_ready", 9, "concealed_hand:1 earthly_ready:8"),
    (CLOSED, "1p heavenly_ready", 17, "concealed_hand:1 heavenly_ready:16"),
    (CLOSED, "5z first_turn", 17, "single_wait:1 human_hand:16"),
    (CLOSED, "5z first_turn self_drawn", 18, "self_draw:1 single_wait:1 earthly_hand:16"),
    (f"{CLOSED} 2f", "5z east first_turn self_drawn replacement",
     25, "self_draw:1 heavenly_hand:24"),
]
OPTIONS = [
    ({"eight_pairs": True}, "1112233m112233p1122s", "1m east self_drawn",
     11, f"{DRAWN} eight_pairs:8"),
    ({"eight_pairs": True}, "1111m3399p556677722z", "2z",
     10, "concealed_hand:1 dragon_pung:1 eight_pairs:8"),
    ({"concealed_all_chows": False}, "123456m123456p12399s", "1p", 1, "concealed_hand:1"),
    ({"concealed_all_chows": False}, CHOWS, "3m", 2, "all_chows:2"),
    ({"max_tai": 8}, CLAIMED, "1z", 8, "all_claimed:2 all_pungs:4 half_flush:4"),
    ({"values": {"heavenly_hand": 32}}, CLOSED, "5z east self_drawn first_turn",
     33, "self_draw:1 heavenly_hand:32"),
    ({"values": {"own_flower": 2}}, f"{NOTHING} 26f", "1p", 4, "own_flower:4"),
]
PAYMENTS = [
    ({"south": 3}, {"streak": 1}, {}, [-90, 210, -60, -60]),
    ({"south": 3}, {"streak": 1, "discarder": "west"}, {}, [0, 60, -60, 0]),
    ({"south": 3}, {"discarder": "east"}, {}, [-70, 70, 0, 0]),
    ({"south": 0}, {"dealer": "south", "streak": 2}, {}, [-80, 240, -80, -80]),
    ({"south": 3}, {"dealer": "north"}, {"base": 200, "per_tai": 50}, [-350, 1100, -350, -400]),
    ({"east": 12}, {"discarder": "west", "streak": 1}, {"max_tai": 4}, [100, 0, -100, 0]),
    ({"east": 1, "south": 2}, {"discarder": "west"}, {"multiple_wins": "all"}, [50, 50, -100, 0]),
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


@pytest.mark.parametrize(("scores", "ending", "options", "expected"), PAYMENTS)
def test_payments(scores, ending, options, expected):
    rules = Rules("taiwanese", **options)
    assert gains(pc.settle(scores, list(scores), rules, **ending)) == expected


def test_no_pattern_or_option_is_left_out():
    rules = Rules("taiwanese")
    seen = {word.split(":")[0] for *_, expected in HANDS + OPTIONS for word in expected.split()}
    assert seen == {pattern.id for pattern in rules.patterns}
    tried = {name for case in OPTIONS for name in case[0]}
    tried |= {name for case in PAYMENTS for name in case[2]}
    tested_elsewhere = {"min_tai", "forms", *COMMON_OPTIONS}
    assert tried | tested_elsewhere == set(rules.options) - PLAY_OPTIONS
    assert len(rules.tiles) == 144


def test_min_tai():
    assert [score(CHOWS, "3m", min_tai=least).valid for least in (2, 3)] == [True, False]


def test_the_dealer_may_sit_anywhere():
    def blessing(seat):
        facts = {"round": "east", "dealer": "west", "self_drawn": True, "first_turn": True}
        return pc.score(CLOSED, "1p", "taiwanese", seat=seat, **facts)

    assert [blessing(seat).elements[-1].id for seat in ("west", "east")] == [
        "heavenly_hand",
        "earthly_hand",
    ]
    won = blessing("west")
    assert pc.settle({"west": won}, "west", "taiwanese", dealer="west").net["west"] == 3 * 290
    with pytest.raises(pc.MahjongError, match="made with west as dealer, not east"):
        pc.settle({"west": won}, "west", "taiwanese")


def test_who_pays_for_a_flower_win():
    robbed, drawn = (score(f"{JUNK} 12345678f", how) for how in ("8f", "8f self_drawn"))
    paid = pc.settle({"south": robbed}, "south", "taiwanese", discarder="west")
    assert gains(paid) == [0, 110, -110, 0]
    assert gains(pc.settle({"south": drawn}, "south", "taiwanese")) == [-120, 340, -110, -110]
    with pytest.raises(pc.MahjongError, match="made for a win on a discard"):
        pc.settle({"south": robbed}, "south", "taiwanese")


def test_a_draw_pays_nothing():
    assert not pc.settle_draw(["east"], "taiwanese").payments


@pytest.mark.parametrize(
    ("hand", "how", "options", "cause"),
    [
        (f"{JUNK} 1234567f", "7f", {}, "all eight bonus tiles, not 7"),
        (f"{CLOSED} 12345678f", "8f", {}, "flower win needs a hand of size 16"),
        ("1112233m112233p1177z", "1m", {}, "these rules have no eight_pairs"),
        ("123456m123456p55z", "1m", {}, "play with 16 or 17"),
        (CLOSED, "1m", {"rules": "hong_kong"}, "pass sets=5"),
        (CLOSED, "1m heavenly_ready earthly_ready", {}, "no earthly_ready beside it"),
        (CLOSED, "1m earthly_ready first_turn", {}, "earthly_ready needs a later win"),
        (NOTHING, "1p heavenly_ready", {}, "heavenly_ready needs a hand with no claimed meld"),
        (NOTHING, "1p self_drawn replacement", {}, "replacement needs"),
        ("123456m123456p55z", "1m earthly_ready", {"rules": "mcr"}, "no meaning under mcr"),
        (CLOSED, "1m", {"values": {"pinfu": 1}}, "pinfu"),
        (CLOSED, "1m", {"min_tai": 3, "max_tai": 2}, "min_tai"),
    ],
)
def test_refusals_of_score(hand, how, options, cause):
    with pytest.raises(pc.MahjongError, match=cause):
        score(hand, how, **options)


@pytest.mark.parametrize(
    ("scores", "rules", "ending", "cause"),
    [
        ({"south": 1, "north": 1}, "taiwanese", {"discarder": "west"}, "2 winners"),
        ({"south": 1}, Rules("taiwanese", min_tai=2), {}, "below the minimum of 2 tai"),
        ({"south": 1001}, "taiwanese", {}, "above what any hand has"),
        ({"south": 1}, "taiwanese", {"liable": "west"}, "liable has no meaning"),
        ({"south": 1}, "taiwanese", {"streak": -1}, "streak"),
        ({"south": 8}, "mcr", {"streak": 1}, "no meaning under mcr"),
        ({"south": 8}, "mcr", {"dealer": "west"}, "no meaning under mcr"),
    ],
)
def test_refusals_of_settle(scores, rules, ending, cause):
    with pytest.raises(pc.MahjongError, match=cause):
        pc.settle(scores, list(scores), rules, **ending)

"""Classical mahjong: every pattern, option and way of paying."""

import pytest

import pungchow as pc
from tests.support.shorthand import SEATS, gains, scorer, working
from tests.support.tables import COMMON_OPTIONS, PLAY_OPTIONS

score = scorer("classical")


ROGIER = "777m33344z pung(222m) pung(777z)"
ROGIER_SETS = "pung:2 pung:4 pung:8 pung:4"
ROGIER_DOUBLES = "dragon_set:1 seat_wind_set:1 one_suit_with_honours:1"
PLAIN = "123456m123p23499s"
CHOWS = "chow:0 going_out:20"
KONGED = "234m456p678s99s kong(7777m)"
PUNGS = "222m444p666888s33z"
PAIRS = "1144m2288p33s2277z"
HONOURS = "1124456677z pung(333z)"
HONOUR_POINTS = "pung:4 dragon_pair:4 round_wind_pair:2"
TERMINALS = "11m1199p1199s pung(999m)"

# fmt: off
HANDS = [
    (ROGIER, "4z west", 320, f"{ROGIER_SETS} going_out:20 only_way:2 {ROGIER_DOUBLES}"),
    (PLAIN, "4s self_drawn", 88, f"{CHOWS} self_drawn:2 no_score_hand:1 concealed_hand:1"),
    (PLAIN, "4s last_tile", 80, f"{CHOWS} no_score_hand:1 last_tile:1"),
    (PLAIN, "4s robbed_kong", 80, f"{CHOWS} no_score_hand:1 robbing_kong:1"),
    (PLAIN, "4s original_call", 80, f"{CHOWS} no_score_hand:1 original_call:1"),
    ("123456m123p234s11z", "4s east", 24, "chow:0 seat_wind_pair:2 round_wind_pair:2 going_out:20"),
    (f"{PLAIN} 12345678f", "4s", 832,
     "chow:0 bonus_tile:32 going_out:20 own_flower_and_season:1 all_flowers:1 all_seasons:1 "
     "no_score_hand:1"),
    (f"{PLAIN} 2f", "4s", 48, "chow:0 bonus_tile:4 going_out:20 no_score_hand:1"),
    (KONGED, "4m self_drawn replacement", 48, "chow:0 kong:4 going_out:20 loose_tile:1"),
    # 23m waits on 1m and 4m, but the hand holds all four 1m.
    ("234m456p678s99s ckong(1111m)", "4m", 38, "chow:0 kong:16 going_out:20 only_way:2"),
    ("23456788p pung(111p) chow(789p)", "2p", 192, "chow:0 pung:4 going_out:20 one_suit:3"),
    ("999m11199p pung(111s) pung(111z)", "9m", 160,
     "pung:4 pung:8 pung:4 pung:4 going_out:20 round_wind_set:1 all_majors:1"),
    ("123s77z pung(555z) pung(666z) chow(456m)", "1s", 240,
     "chow:0 pung:4 pung:4 dragon_pair:2 going_out:20 dragon_set:2 little_three_dragons:1"),
    (PUNGS, "8s", 68, "pung:4 pung:4 pung:4 pung:2 going_out:20 three_concealed_sets:1"),
    # The claimed 2m is better placed in the chow, which leaves the pung concealed.
    ("222234m456p678s99s", "2m", 24, "chow:0 pung:4 going_out:20"),
    ("19m19p19s12345677z", "7z", 1000, "thirteen_unique_wonders:1000"),
    ("11123456778999m", "7m", 1000, "nine_gates:1000"),
    ("11123456778999m", "2m", 224, "chow:0 pung:8 going_out:20 one_suit:3"),
    ("23455678p pung(111p) kong(9999p)", "8p", 1000, "squirming_snake:1000"),
    (PUNGS, "8s self_drawn", 1000, "buried_treasure:1000"),
    ("12334556777s ckong(9999s)", "1s", 288, "chow:0 kong:16 going_out:20 one_suit:3"),
    ("12334556777s ckong(9999s)", "1s self_drawn", 1000, "concealed_clear_suit:1000"),
    ("222m55p555666z pung(777z)", "5p", 1000, "three_great_scholars:1000"),
    ("55m111222333z pung(444z)", "5m", 1000, "four_blessings:1000"),
    ("33344455566z pung(111z)", "6z", 1000, "all_honours:1000"),
    ("111999m11199p pung(111s)", "9p", 1000, "heads_and_tails:1000"),
    ("22334466688s chow(234s)", "8s", 1000, "imperial_jade:1000"),
    ("55m kong(1111m) kong(2222p) ckong(3333s) kong(4444s)", "5m", 1000, "four_kongs:1000"),
    (PLAIN, "4s east first_turn self_drawn", 1000, "heavens_blessing:1000"),
    (PLAIN, "4s first_turn", 1000, "earths_blessing:1000"),
    (KONGED, "5p self_drawn replacement", 1000, "plum_blossom:1000"),
    (PLAIN, "1p last_tile", 1000, "moon_from_the_sea:1000"),
    (PLAIN, "2s robbed_kong", 1000, "carrying_pole:1000"),
    ("234m567p99s kong(2222s) kong(8888m)", "9s self_drawn replacement double_kong", 1000,
     "kong_upon_kong:1000"),
    (PLAIN, "4s east thirteenth_win", 1000, "thirteenth_east_win:1000"),
    ("999m2457p136s pung(333z) 2f", "lost", 16, "pung:8 pung:4 bonus_tile:4"),
    ("5555m147p29s5566z", "lost original_call", 8, "pung:4 dragon_pair:4"),
    ("1m555666z147p pung(777z)", "lost", 640,
     "pung:8 pung:8 pung:4 dragon_set:3 big_three_dragons:2"),
    ("15m44z pung(111z) pung(222z) pung(333z)", "lost", 96,
     "pung:4 pung:4 pung:4 seat_wind_set:1 round_wind_set:1 little_four_winds:1"),
    ("1m pung(111z) pung(222z) pung(333z) pung(444z)", "lost", 256,
     "pung:4 pung:4 pung:4 pung:4 seat_wind_set:1 round_wind_set:1 big_four_winds:2"),
    ("1234567789m pung(222m)", "lost", 2, "pung:2"),
]

DUTCH = {"seven_pairs": True, "seven_pairs_value": "dutch"}
PURE_MAJORS = {"losers_suit_doubles": True, "losers_pure_majors": True}
OPTIONS = [
    ({"kong_factor": 4}, KONGED, "4m", 28, "chow:0 kong:8 going_out:20"),
    ({"no_chows_double": True}, PUNGS, "8s", 136,
     "pung:4 pung:4 pung:4 pung:2 going_out:20 three_concealed_sets:1 no_chows:1"),
    ({"pair_completion": True}, PLAIN, "9s", 52,
     f"{CHOWS} only_way:2 pair_completion:4 no_score_hand:1"),
    ({"pair_completion": True}, "123456m123p23455s", "5s", 44,
     f"{CHOWS} pair_completion:2 no_score_hand:1"),
    ({"going_out": 10}, PLAIN, "4s", 20, "chow:0 going_out:10 no_score_hand:1"),
    ({"limit": 300}, ROGIER, "4z west", 300,
     f"{ROGIER_SETS} going_out:20 only_way:2 {ROGIER_DOUBLES}"),
    ({"limit": 2000}, PLAIN, "4s first_turn", 2000, "earths_blessing:2000"),
    ({"forms": {"standard"}}, PLAIN, "4s", 40, f"{CHOWS} no_score_hand:1"),
    ({"seven_pairs": True, "pair_completion": True}, PAIRS, "7z", 44,
     "dragon_pair:2 seat_wind_pair:2 going_out:20 seven_pairs:20"),
    ({"seven_pairs": True}, "1144668899m7777z", "7z self_drawn", 184,

         "dragon_pair:4 going_out:20 self_drawn:2 seven_pairs:20 one_suit_with_honours:1 "
     "concealed_hand:1"),
    ({"seven_pairs": True}, "1199m1199p1199s44z", "9s", 80,
     "going_out:20 seven_pairs:20 all_majors:1"),
    ({"seven_pairs": True}, "1199m1199p111199s", "9s", 1000, "heads_and_tails:1000"),
    (DUTCH, "119999m111199p99s", "1p", 1000, "heads_and_tails:1000"),
    ({"seven_pairs": True}, "11223344556677z", "7z", 1000, "all_honours:1000"),
    (DUTCH, f"{PAIRS} 26f", "7z", 250, "seven_pairs:250"),
    (DUTCH, "1144668899m1177z", "7z", 500, "seven_pairs:500"),
    (DUTCH, "1199m1122335577z", "7z", 1000, "seven_pairs:1000"),
    ({**DUTCH, "limit": 500}, "11224455778899m", "9m", 500, "seven_pairs:1000"),
    ({"round_wind": False}, "123456m123p234s11z", "4s", 40, f"{CHOWS} no_score_hand:1"),
    ({"round_wind": False}, "147m258p369s1z pung(111z)", "lost", 4, "pung:4"),
    ({"own_bonus_double": "each"}, "147m258p369s1234z 26f", "lost", 32,
     "bonus_tile:8 own_flower:1 own_season:1"),
    ({"losers_suit_doubles": True}, "1234567789m pung(222m)", "lost", 16, "pung:2 one_suit:3"),
    ({"losers_suit_doubles": True}, "19m12345677z pung(999m)", "lost", 24,
     "pung:4 dragon_pair:2 one_suit_with_honours:1 all_majors:1"),
    ({"losers_suit_doubles": True}, HONOURS, "lost", 20, f"{HONOUR_POINTS} all_majors:1"),
    (PURE_MAJORS, HONOURS, "lost", 80, f"{HONOUR_POINTS} all_majors:1 only_honours:2"),
    (PURE_MAJORS, TERMINALS, "lost", 32, "pung:4 all_majors:1 only_terminals:2"),
    (PURE_MAJORS, "19m19p1199s34z pung(999m)", "lost", 8, "pung:4 all_majors:1"),
    ({"losers_pure_majors": True}, HONOURS, "lost", 10, HONOUR_POINTS),
]

# Totals from East to North, the winner, the liable player, options, and what each seat gains.
PAYMENTS = [
    ([8, 20, 320, 64], "west", None, {}, [-776, -340, 1280, -164]),
    ([2, 46, 12, 192], "north", None, {}, [-492, -70, -206, 768]),
    ([40, 200, 0, 16], "east", None, {}, [240, 304, -296, -248]),
    ([8, 20, 320, 64], "west", None, {"losers_settle": False}, [-640, -320, 1280, -320]),
    ([8, 20, 320, 64], "west", None, {"east_doubles": False}, [-388, -352, 960, -220]),
    ([8, 20, 320, 64], "west", "south", {}, [0, -1280, 1280, 0]),
    ([8, 20, 320, 64], "west", "east", {}, [-1280, 0, 1280, 0]),
    ([10**9, 0, 0, 0], "east", "west", {"limit": 10**9}, [6 * 10**9, 0, -6 * 10**9, 0]),
]
# fmt: on


@pytest.mark.parametrize(("hand", "how", "total", "expected"), HANDS)
def test_patterns(hand, how, total, expected):
    result = score(hand, how)
    assert (result.total, working(result), result.valid) == (total, expected, True)


@pytest.mark.parametrize(("options", "hand", "how", "total", "expected"), OPTIONS)
def test_options(options, hand, how, total, expected):
    result = score(hand, how, **options)
    assert (result.total, working(result)) == (total, expected)


@pytest.mark.parametrize(("totals", "winner", "liable", "options", "expected"), PAYMENTS)
def test_payments(totals, winner, liable, options, expected):
    scores = dict(zip(SEATS, totals, strict=True))
    paid = pc.settle(scores, winner, pc.Rules("classical", **options), liable=liable)
    assert gains(paid) == expected


def test_no_pattern_or_option_is_left_out():
    seen = {word.split(":")[0] for *_, expected in HANDS + OPTIONS for word in expected.split()}
    assert sorted(seen) == sorted(pattern.id for pattern in pc.CLASSICAL.patterns)
    tried = {name for case in OPTIONS for name in case[0]}
    tried |= {name for case in PAYMENTS for name in case[3]}
    assert tried == set(pc.CLASSICAL.options) - COMMON_OPTIONS - PLAY_OPTIONS


@pytest.mark.parametrize(
    ("preset", "figures"),
    [("classical", (40, 3, 320)), ("xmj", (44, 4, 704)), ("millington", (34, 4, 544))],
)
def test_presets(preset, figures):
    result = score(ROGIER, "4z west", preset)
    assert (result.points, result.doubles, result.total) == figures


def test_above_the_limit_the_reading_with_most_points_is_reported():
    result = score("11123m ckong(5555z) ckong(2222z) ckong(6666z)", "1m self_drawn", "xmj")
    assert (result.points, result.total) == (122, 1000)


def test_a_claim_is_for_the_pair_only_if_that_raises_the_total():
    def points(**options):
        rules = pc.Rules("xmj", **options)
        return pc.score("11123456789999m 123478f", "1m", rules, seat="north", round="west").points

    assert (points(), points(limit=10_000)) == (52, 56)


def test_only_xmj_doubles_a_losers_honours_twice_more():
    presets = ("classical", "xmj", "millington")
    doubles = [score(HONOURS, "lost", rules, losers_suit_doubles=True).doubles for rules in presets]
    assert doubles == [1, 3, 1]


@pytest.mark.parametrize("discarder", [None, "north"])
def test_rogiers_six_payments(discarder):
    scores = {"east": 8, "south": 20, "west": score(ROGIER, "4z west"), "north": 64}
    paid = pc.settle(scores, "west", "classical", discarder=discarder)
    assert [(p.payer, p.payee, p.amount) for p in paid.payments] == [
        ("east", "west", 640),
        ("south", "west", 320),
        ("north", "west", 320),
        ("east", "south", 24),
        ("east", "north", 112),
        ("south", "north", 44),
    ]


def test_only_way_counts_every_allowed_form():
    hand = "112233m445566p77z"
    # Without 3m the hand waits on nothing else in either form; without 4p, on 7p too.
    assert "only_way" in working(score(hand, "3m", forms={"standard"}))
    assert "only_way" not in working(score(hand, "4p"))


def test_a_seat_without_a_score_counts_nothing():
    assert pc.settle({"south": 30, "west": 4}, "south", "classical").net["north"] == -34


def test_settle_refuses():
    with pytest.raises(pc.MahjongError, match="north's total of 1001 is above the limit"):
        pc.settle({"south": 30, "north": 1001}, "south", "classical")
    with pytest.raises(pc.MahjongError, match="made for a loser"):
        pc.settle({"south": score("1234567789m pung(222m)", "lost")}, "south", "classical")


@pytest.mark.parametrize("flag", ["self_drawn", "last_tile", "robbed_kong", "first_turn"])
def test_how_the_winner_won_earns_a_loser_nothing(flag):
    hand = "111m258p369s1277z 2f"
    for rules in ("classical", "british"):
        lost = pc.score(hand, None, rules, seat="south", round="east")
        flagged = pc.score(hand, None, rules, seat="south", round="east", **{flag: True})
        assert (flagged.total, flagged.elements) == (lost.total, lost.elements)


def test_a_forgotten_winning_tile_is_refused():
    with pytest.raises(pc.HandError, match="size 13"):
        score(PLAIN, "lost")


def test_many_doubles_stop_at_the_limit():
    hand = "1z ckong(2222z) ckong(5555z) ckong(6666z) ckong(7777z) 12345678f"
    options = {"kong_factor": 4, "own_bonus_double": "each", "losers_suit_doubles": True}
    assert score(hand, "lost", limit=10**9, **options).total == 160 * 2**12
    assert score(hand, "lost", limit=1, **options).total == 1

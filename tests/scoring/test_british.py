"""British mahjong: every pattern, special hand, fishing value and option."""

import pytest

import pungchow as pc
from tests.support.shorthand import scorer, working
from tests.support.tables import COMMON_OPTIONS, PLAY_OPTIONS

score = scorer("british")


PLAIN = "444m123p99s pung(222s) pung(333s)"
SETS = "chow:0 pung:4 pung:2 pung:2"
PURE = "33355666m pung(222m) ckong(9999m)"
PURE_SETS = "pung:2 pung:4 pung:4 kong:32 going_out:20"
HONOUR_PAIRS = "99m11s1122556677z"
CLOSED = "222m123p444888s44z"

# fmt: off
HANDS = [
    ("777m33344z pung(222m) pung(777z)", "4z west", 608,
     "pung:2 pung:4 pung:8 pung:4 going_out:20 dragon_set:1 seat_wind_set:1 no_chows:1 "
     "one_suit_with_honours:1"),
    ("23455888p pung(111p) pung(777p)", "2p", 30, "chow:0 pung:4 pung:2 pung:4 going_out:20"),
    (PLAIN, "3p self_drawn", 30, f"{SETS} going_out:20 self_drawn:2"),
    (PLAIN, "1p last_tile", 56, f"{SETS} going_out:20 last_tile:1"),
    (PLAIN, "3p robbed_kong", 56, f"{SETS} going_out:20 robbing_kong:1"),
    (PLAIN, "3p original_call", 112, f"{SETS} going_out:20 original_call:1 original_call_win:1"),
    (f"{PLAIN} 1f", "3p self_drawn replacement", 64,
     f"{SETS} bonus_tile:4 going_out:20 loose_tile:1"),
    ("999m11199p pung(111s) pung(111z)", "9m", 320,
     "pung:4 pung:8 pung:4 pung:4 going_out:20 round_wind_set:1 no_chows:1 all_majors:1"),
    ("222m567p888s44666z", "7p self_drawn", 152,
     "chow:0 pung:4 pung:4 pung:8 going_out:20 self_drawn:2 dragon_set:1 concealed_hand:1"),
    (CLOSED, "3p self_drawn", 34, "chow:0 pung:4 pung:4 pung:4 going_out:20 self_drawn:2"),
    ("5555m147p29s3z pung(111z)", "lost", 40, "pung:4 kong:16 round_wind_set:1"),
    ("147m258p3s112255z", "lost original_call", 12,
     "dragon_pair:2 seat_wind_pair:2 round_wind_pair:2 original_call:1"),
    ("147m258p369s1234z 12346f", "lost", 160, "bonus_tile:20 own_season:1 all_flowers:2"),
    ("147m258p369s1234z 25678f", "lost", 160, "bonus_tile:20 own_flower:1 all_seasons:2"),
    # Purity, and the bonus part of a special hand.
    (f"{PURE} 16f", "5m east", 512, f"{PURE_SETS} purity:3 bonus_part:16"),
    (PURE, "5m self_drawn replacement", 512, f"{PURE_SETS} self_drawn:2 purity:3"),
    (f"{PURE} 1f", "5m last_tile", 1000, f"{PURE_SETS} purity:3 last_tile:1 bonus_part:8"),
    (f"{PURE} 26f", "5m", 560,
     "pung:2 pung:4 pung:4 kong:32 bonus_tile:8 going_out:20 own_flower:1 "
     "own_season:1 no_chows:1"),
    ("3335588p pung(111p) kong(7777p)", "lost", 128, "pung:4 pung:4 kong:8 purity:3 fishing:0"),
    (f"{HONOUR_PAIRS} 24f", "7z north", 516, "all_pair_honours:500 bonus_tile:8 own_flower:1"),
    (f"{HONOUR_PAIRS} 46f", "7z north last_tile", 532,
     "all_pair_honours:500 bonus_tile:8 own_flower:1 last_tile:1"),
    (f"{HONOUR_PAIRS} 1f", "7z last_tile self_drawn", 504, "all_pair_honours:500 bonus_tile:4"),
    ("1234579m123457s 2f", "lost original_call", 208,
     "knitting:200 fishing:0 bonus_tile:4 own_flower:1"),
    # The hand as it lies may be worth more than fishing; a fifth copy cannot be fished for.
    ("22m55s777z kong(5555z) kong(6666z)", "lost", 400, "three_great_scholars:400 fishing:0"),
    ("22m55s777z kong(5555z) kong(6666z) 2f", "lost", 704,
     "pung:8 kong:16 kong:16 bonus_tile:4 dragon_set:3 own_flower:1"),
    ("2m pung(222m) pung(333m) pung(555m) pung(777m)", "lost", 8, "pung:2 pung:2 pung:2 pung:2"),
    # A chow is no fourth set for the scholars.
    ("123m55p pung(555z) pung(666z) pung(777z)", "5p", 256,
     "chow:0 pung:4 pung:4 pung:4 going_out:20 dragon_set:3"),
    ("456789s1234z chow(123s)", "lost", 0, "chow:0"),
    (CLOSED, "3p east first_turn self_drawn", 1000, "heavens_blessing:1000"),
    ("1234579m1234579s", "9s first_turn", 1000, "earths_blessing:1000"),
    ("222m456p444888s44z 1f", "5p self_drawn replacement", 1000, "plum_blossom:1000 bonus_tile:4"),
    (PLAIN, "1p last_tile self_drawn", 1000, "moon_from_the_sea:1000"),
    ("234m555p99s kong(2222s) kong(8888m)", "9s self_drawn replacement double_kong", 1000,
     "twofold_fortune:1000"),
]

# Each hand with a fixed value, its winning tile, and what winning and fishing for it earn.
SPECIALS = [
    ("all_pair_honours", "9999m11s11225566z", "6z", 500, 200),
    ("knitting", "1134579m1134579s", "9s", 500, 200),
    ("triple_knitting", "13579m1357p13579s", "9s", 500, 200),
    ("buried_treasure", "222555777m33666z", "7m", 1000, 400),
    ("fourfold_plenty", "55m kong(1111m) kong(2222p) ckong(3333s) kong(4444s)", "5m", 1000, 400),
    ("heads_and_tails", "111999m11199p pung(111s)", "9p", 1000, 400),
    ("all_winds_and_dragons", "33344455566z pung(111z)", "6z", 1000, 400),
    ("imperial_jade", "22233366688s pung(666z)", "8s", 1000, 400),
    ("three_great_scholars", "222m55p555666z pung(777z)", "5p", 1000, 400),
    ("four_blessings", "55m111222333z pung(444z)", "5m", 1000, 400),
    ("thirteen_unique_wonders", "19m19p19s12345677z", "7z", 1000, 400),
    ("gates_of_heaven", "11123455678999p", "3p", 1000, 400),
    ("wriggling_snake", "1123456789s1234z", "4z", 1000, 400),
]

# Each of these is no win without its option.
OPTIONS = [
    ({"max_chows": 2}, "234567999s22z pung(444m)", "4s", 32,
     "chow:0 pung:2 pung:8 seat_wind_pair:2 going_out:20"),
    ({"gates_any_extra": True}, "11112345678999p", "1p", 1000, "gates_of_heaven:1000"),
    ({"snake": "wriggly"}, "1234556789s1234z", "5s", 1000, "wriggly_snake:1000"),
    ({"snake": "wriggly"}, "789s12234z chow(123s) chow(456s)", "2z", 1000, "wriggly_snake:1000"),
]
# fmt: on


@pytest.mark.parametrize(("hand", "how", "total", "expected"), HANDS)
def test_patterns(hand, how, total, expected):
    result = score(hand, how)
    assert (result.total, working(result), result.valid) == (total, expected, True)


@pytest.mark.parametrize("limit", [1000, 5000, 10**9])
@pytest.mark.parametrize(("special", "hand", "winning", "won", "fishing"), SPECIALS)
def test_special_hands(special, hand, winning, won, fishing, limit):
    won, fishing = won * limit // 1000, fishing * limit // 1000
    result = score(hand, winning, limit=limit)
    assert (result.total, working(result)) == (won, f"{special}:{won}")
    result = score(pc.Hand(hand).discard(winning), "lost", limit=limit)
    assert (result.total, working(result)) == (fishing, f"{special}:{fishing} fishing:0")


@pytest.mark.parametrize(("options", "hand", "how", "total", "expected"), OPTIONS)
def test_options(options, hand, how, total, expected):
    result = score(hand, how, **options)
    assert (result.total, working(result)) == (total, expected)
    with pytest.raises(pc.HandError, match="not complete"):
        score(hand, how)


def test_no_pattern_or_option_is_left_out():
    seen = {word.split(":")[0] for *_, expected in HANDS + OPTIONS for word in expected.split()}
    seen |= {case[0] for case in SPECIALS}
    assert sorted(seen) == sorted(pattern.id for pattern in pc.BRITISH.patterns)
    tried = {name for case in OPTIONS for name in case[0]}
    assert tried | {"limit", "forms"} == set(pc.BRITISH.options) - COMMON_OPTIONS - PLAY_OPTIONS


def test_forms():
    assert score("1234579m123457s", "lost", forms={"standard"}).total == 0
    with pytest.raises(pc.RulesError, match="seven_pairs"):
        score("1144m2288p33s2277z", "7z first_turn", forms={"seven_pairs"})


def test_a_goulash_has_no_chow():
    with pytest.raises(pc.HandError, match="not complete"):
        score(PLAIN, "3p", max_chows=0)


def test_multimahjong():
    fishing = score("456789s1234z chow(123s)", "lost", "multimahjong")
    assert working(fishing) == "wriggly_snake:400 fishing:0"
    assert working(score("1123456789s1234z", "4z", "multimahjong")) == "wriggly_snake:1000"
    assert score("123456m123p23499s", "4s", "multimahjong").total == 20
    # The gates are an ordinary hand here too, but the special hand is the one reported.
    assert score("11123455678999p", "5p first_turn", "multimahjong").split.form == "gates_of_heaven"


def test_settlement_is_classical():
    scores = {"east": 8, "south": 20, "west": 320, "north": 64}
    for liable in (None, "south"):
        british = pc.settle(scores, "west", "british", liable=liable)
        assert british.payments == pc.settle(scores, "west", "classical", liable=liable).payments
    with pytest.raises(pc.MahjongError, match="above the limit of 300"):
        pc.settle(scores, "west", pc.Rules("british", limit=300))

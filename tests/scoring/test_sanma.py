"""Three-player riichi. A list of gains is East's, South's and West's."""

import pytest

import pungchow as pc
from pungchow import Rules, Tile
from tests.support.shorthand import gains

PINFU = "123456p234789s99s"
ONE_KITA = f"{PINFU} kita(4z)"
DRAGONS = "123p99s pung(555z) pung(666z) pung(777z)"


def score(hand, winning="4s", rules="sanma", seat="south", **facts):
    return pc.score(hand, winning, rules, seat=seat, round="east", **facts)


def han(result):
    return " ".join(f"{e.id}:{e.value * e.count}" for e in result.elements if e.unit == "han")


@pytest.mark.parametrize(
    ("preset", "parent"), [("sanma", "riichi"), ("mahjong_soul_sanma", "mahjong_soul")]
)
def test_the_table(preset, parent):
    rules = Rules(preset)
    assert (rules.rule_set, rules.seats, len(rules.tiles)) == ("riichi", tuple(pc.Wind)[:3], 108)
    assert [tile for tile in rules.tiles if tile.is_red] == [Tile.P0, Tile.S0]
    assert {tile.number for tile in rules.tiles if tile.suit == "m"} == {1, 9}
    inherited = ["forms", "double_yakuman", "rob_concealed_kong", "liability", "multiple_wins"]
    assert all(rules.options[name] == Rules(parent).options[name] for name in inherited)
    assert (rules.source("west", "east"), rules.source("south", "east")) == ("left", "right")


@pytest.mark.parametrize(
    ("hand", "facts", "expected"),
    [
        (ONE_KITA, {}, "pinfu:1 nuki_dora:1"),
        (f"{ONE_KITA} kita(4z)", {"dora_indicators": "33z"}, "pinfu:1 dora:4 nuki_dora:2"),
        (
            ONE_KITA,
            {"riichi": True, "ura_indicators": "3z"},
            "riichi:1 pinfu:1 ura_dora:1 nuki_dora:1",
        ),
        ("234567p234567s22s kita(4z)", {"winning": "3s"}, "tanyao:1 nuki_dora:1"),
        ("123456p234789s99m", {"dora_indicators": "1m"}, "pinfu:1 dora:2"),
        ("123456p234789s11m", {"dora_indicators": "9m"}, "pinfu:1 dora:2"),
        ("123456p234789s44z", {}, "pinfu:1"),  # A north in the hand is a guest wind.
        ("123456p234s99s444z", {"riichi": True, "dora_indicators": "3z"}, "riichi:1 dora:3"),
        ("123456p234789s44z kita(4z)", {"dora_indicators": "3z"}, "pinfu:1 dora:3 nuki_dora:1"),
    ],
)
def test_han(hand, facts, expected):
    assert han(score(hand, **facts)) == expected


def test_a_kita_is_no_yaku_and_adds_nothing_to_a_yakuman():
    assert not score("123456p23499s pung(888s) kita(4z)").valid
    won = score(f"{DRAGONS} kita(4z)", "9s")
    assert ([element.id for element in won.elements], won.total) == (["daisangen"], 32000)


def test_a_win_on_a_kitas_replacement():
    won = score(ONE_KITA, self_drawn=True, replacement=True, last_tile=True)
    assert (han(won), won.fu) == ("menzen_tsumo:1 rinshan_kaihou:1 pinfu:1 nuki_dora:1", 20)


@pytest.mark.parametrize(
    ("hand", "facts", "cause"),
    [
        (PINFU, {"seat": "north"}, "no north seat"),
        (PINFU, {"dora_indicators": "2m"}, "2m is not in play"),
        (PINFU, {"dora_indicators": "0m"}, "0m is not in play"),
        (PINFU, {"riichi": True, "ura_indicators": "8m"}, "8m is not in play"),
        ("234m456p234789s99s", {}, "2m is not in play"),
        (PINFU, {"self_drawn": True, "replacement": True}, "replacement needs a kong"),
        (
            ONE_KITA,
            {"self_drawn": True, "first_turn": True},
            "first_turn needs a hand with no kita",
        ),
        (ONE_KITA, {"dora_indicators": "4444z"}, "more than four of 4z"),
        (ONE_KITA, {"rules": "riichi"}, "extracted 4z"),
    ],
)
def test_what_three_players_cannot_have_is_refused(hand, facts, cause):
    with pytest.raises(pc.MahjongError, match=cause):
        score(hand, **facts)


@pytest.mark.parametrize(
    ("payment", "seat", "expected"),
    [
        ("loss", "south", [-4000, 6000, -2000]),
        ("loss", "east", [8000, -4000, -4000]),
        ("split", "south", [-5000, 8000, -3000]),
        ("split", "east", [12000, -6000, -6000]),
        ("plus_1000", "south", [-5000, 8000, -3000]),
        ("plus_1000", "east", [10000, -5000, -5000]),
    ],
)
def test_a_self_drawn_mangan(payment, seat, expected):
    rules = Rules("sanma", self_draw_payment=payment)
    won = score(f"{ONE_KITA} kita(4z)", rules=rules, seat=seat, self_drawn=True, riichi=True)
    assert (won.han, won.total) == (5, max(expected))
    assert gains(pc.settle({seat: won}, seat, rules)) == expected
    assert gains(pc.settle({seat: won.total}, seat, rules)) == expected


def test_half_a_share_is_rounded_up():
    rules = Rules("sanma", self_draw_payment="split")
    won = score(ONE_KITA, rules=rules, self_drawn=True)  # With four it is 700 and 1,300.
    assert gains(pc.settle({"south": won}, "south", rules)) == [-1700, 2800, -1100]


@pytest.mark.parametrize(
    ("scores", "ending", "expected"),
    [
        ({"south": 8000}, {"discarder": "west", "honba": 2}, [0, 8400, -8400]),
        ({"south": 6000}, {"honba": 2, "sticks": 1}, [-4200, 7400, -2200]),
        (
            {"east": 2900, "south": 1000},
            {"discarder": "west", "honba": 1, "sticks": 1},
            [4100, 1000, -4100],
        ),
        ({"south": 24000}, {"liable": "west", "honba": 1}, [0, 24200, -24200]),
        ({"east": 32000}, {"liable": "west"}, [32000, 0, -32000]),
        ({"south": 32000}, {"liable": "west", "discarder": "east"}, [-16000, 32000, -16000]),
    ],
)
def test_payments(scores, ending, expected):
    assert gains(pc.settle(scores, list(scores), "sanma", **ending)) == expected


@pytest.mark.parametrize(
    ("ready", "expected"),
    [
        ("", [0, 0, 0]),
        ("south", [-1000, 2000, -1000]),
        ("east west", [1000, -2000, 1000]),
        ("east south west", [0, 0, 0]),
    ],
)
def test_an_exhaustive_draw(ready, expected):
    assert gains(pc.settle_draw(ready.split(), "sanma")) == expected


@pytest.mark.parametrize(
    "pay",
    [
        lambda: pc.settle({"north": 1000}, "north", "sanma", discarder="east"),
        lambda: pc.settle({"south": 1000}, "south", "sanma", discarder="north"),
        lambda: pc.settle({"south": 24000}, "south", "sanma", liable="north"),
        lambda: pc.settle({"south": 6000}, "south", "sanma", sticks=1, riichi="north"),
        lambda: pc.settle_draw(["north"], "sanma"),
    ],
)
def test_north_neither_pays_nor_is_paid(pay):
    with pytest.raises(pc.MahjongError, match="no north seat"):
        pay()


def test_a_self_draw_scored_for_four_is_not_settled_among_three():
    won = score(PINFU, rules="riichi", self_drawn=True)
    with pytest.raises(pc.MahjongError, match="made under other rules"):
        pc.settle({"south": won}, "south", "sanma")


def test_a_claimed_chow_and_a_north_round_are_refused():
    with pytest.raises(pc.HandError, match="no chow can be claimed"):
        pc.score("123456s55p777z chow(789p)", "5p", "sanma", seat="east", round="east")
    with pytest.raises(pc.MahjongError, match="sanma rules have no north round"):
        pc.score("123456s55789p777z", "5p", "sanma", seat="east", round="north")

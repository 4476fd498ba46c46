"""Riichi payments. A list of gains is East's, South's, West's and North's."""

import itertools

import pytest

import pungchow as pc
from tests.support.shorthand import SEATS, gains

DRAGONS = "123m99p pung(555z) pung(666z) pung(777z)", "9p"
DRAGONS_AND_HONOURS = "11122z pung(555z) pung(666z) pung(777z)", "2z"
WINDS_AND_HONOURS = "55z pung(111z) pung(222z) pung(333z) pung(444z)", "5z"
KONGS = "44z kong(1111m) kong(2222p) kong(7777p) kong(9999s)", "4z"
ORPHANS = "19m19p19s12345677z", "1m"


def settle(scores, rules="riichi", **ending):
    """Settle for the seats in `scores`, each a total or a hand with its winning tile."""
    facts = {"round": "east", "self_drawn": "discarder" not in ending}
    scores = {
        seat: won if isinstance(won, int) else pc.score(*won, rules, seat=seat, **facts)
        for seat, won in scores.items()
    }
    return gains(pc.settle(scores, list(scores), rules, **ending))


@pytest.mark.parametrize(
    ("scores", "ending", "expected"),
    [
        ({"south": 2000}, {"discarder": "north"}, [0, 2000, 0, -2000]),
        ({"east": 2900}, {"discarder": "west", "honba": 2}, [3500, 0, -3500, 0]),
        ({"south": 1100}, {}, [-500, 1100, -300, -300]),
        ({"south": 7900}, {}, [-3900, 7900, -2000, -2000]),
        ({"east": 3900}, {"honba": 1}, [4200, -1400, -1400, -1400]),
        ({"west": 8000}, {"honba": 2, "sticks": 3}, [-4200, -2200, 11600, -2200]),
        (
            {"east": 1500, "west": 2000},
            {"discarder": "south", "honba": 1, "sticks": 1},
            [1500, -3800, 3300, 0],
        ),
        (
            {"south": 1000, "east": 1500},
            {"discarder": "west", "honba": 1, "sticks": 1},
            [2800, 1000, -2800, 0],
        ),
    ],
)
def test_payments(scores, ending, expected):
    assert settle(scores, **ending) == expected


@pytest.mark.parametrize(
    ("rules", "riichi", "expected"),
    [
        ("ema", [], [4800, 1300, 2300, -5400]),
        ("ema", "south", [3800, 2300, 2300, -5400]),
        ("ema_2025", ["south", "west"], [2800, 2300, 3300, -5400]),
        ("ema", ["east", "north"], [4800, 1300, 2300, -5400]),
    ],
)
def test_under_ema_each_winner_gets_the_honba_and_their_own_stick(rules, riichi, expected):
    scores = {"east": 1500, "south": 1000, "west": 2000}
    assert settle(scores, rules, discarder="north", honba=1, sticks=3, riichi=riichi) == expected


def test_elsewhere_the_first_winner_takes_every_stick():
    scores = {"east": 1500, "south": 1000}
    net = settle(scores, "mahjong_soul", discarder="north", honba=1, sticks=3, riichi="south")
    assert net == [4800, 1000, 0, -2800]


def test_a_score_with_riichi_gets_its_stick_back_unnamed():
    won = pc.score("234567m345p23499s", "2m", "ema", seat="south", round="east", riichi=True)
    scores = {"east": 1500, "south": won}
    paid = pc.settle(scores, list(scores), "ema", discarder="north", sticks=2)
    assert gains(paid) == [2500, 3000, 0, -3500]


def test_sticks_come_from_the_table():
    settlement = pc.settle({"south": 1000}, "south", "riichi", discarder="west", sticks=2)
    paid = {payment.payer: payment.amount for payment in settlement.payments}
    assert paid == {"west": 1000, None: 2000}


def test_the_most_honba_and_sticks_do_not_overflow():
    most = 2**32 - 1
    net = settle({"south": 1000}, discarder="west", honba=most, sticks=most)
    assert net == [0, 1000 + 1300 * most, -1000 - 300 * most, 0]


@pytest.mark.parametrize(("rules", "most"), [("wrc", 1), ("riichi", 2), ("ema", 3)])
def test_multiple_wins(rules, most):
    winners = dict.fromkeys(SEATS[1:], 1000)
    allowed = dict(itertools.islice(winners.items(), most))
    assert settle(allowed, rules, discarder="east")[0] == -1000 * most
    if most < 3:
        with pytest.raises(pc.MahjongError, match="winners"):
            settle(allowed | {"north": 1000}, rules, discarder="east")


@pytest.mark.parametrize(
    ("rules", "won", "ending", "expected"),
    [
        ("riichi", DRAGONS, {"honba": 1}, [0, 32300, -32300, 0]),
        (pc.Rules("riichi", four_kongs_liability=True), KONGS, {}, [0, 32000, -32000, 0]),
        ("wrc", KONGS, {}, [0, 32000, -32000, 0]),
        ("riichi", 32000, {"discarder": "north"}, [0, 32000, -16000, -16000]),
        ("riichi", DRAGONS, {"discarder": "west"}, [0, 32000, -32000, 0]),
        # liable_pays_honba
        ("riichi", DRAGONS, {"discarder": "north", "honba": 1}, [0, 32300, -16300, -16000]),
        ("ema", DRAGONS, {"discarder": "north", "honba": 1}, [0, 32300, -16000, -16300]),
        ("ema", DRAGONS_AND_HONOURS, {"honba": 1}, [0, 32300, -32300, 0]),
        # liability
        ("riichi", DRAGONS_AND_HONOURS, {}, [0, 64000, -64000, 0]),
        ("riichi", DRAGONS_AND_HONOURS, {"discarder": "north"}, [0, 64000, -32000, -32000]),
        ("mahjong_soul", DRAGONS_AND_HONOURS, {}, [-16000, 64000, -40000, -8000]),
        ("mahjong_soul", DRAGONS_AND_HONOURS, {"discarder": "north"}, [0, 64000, -16000, -48000]),
        ("mahjong_soul", WINDS_AND_HONOURS, {}, [-16000, 96000, -72000, -8000]),
        ("mahjong_soul", DRAGONS_AND_HONOURS, {"honba": 1}, [-16000, 64300, -40300, -8000]),
        ("wrc", DRAGONS_AND_HONOURS, {"honba": 1}, [-16100, 64300, -40100, -8100]),
        (
            "wrc",
            DRAGONS_AND_HONOURS,
            {"discarder": "north", "honba": 1},
            [0, 64300, -16000, -48300],
        ),
        ("wrc", DRAGONS, {"honba": 1}, [0, 32300, -32300, 0]),
        ("mahjong_soul", 32000, {}, [0, 32000, -32000, 0]),
        (pc.Rules("riichi", liability="part"), 64000, {}, [-16000, 64000, -40000, -8000]),
    ],
)
def test_west_is_liable_for_south(rules, won, ending, expected):
    assert settle({"south": won}, rules, liable="west", **ending) == expected


@pytest.mark.parametrize("rules", ["riichi", "mahjong_soul", "ema"])
def test_only_the_wrc_has_liability_for_four_kongs(rules):
    with pytest.raises(pc.MahjongError, match="west cannot be liable"):
        settle({"south": KONGS}, rules, liable="west")


def test_liability_falls_on_the_hand_that_allows_it():
    scores = {"south": ORPHANS, "east": DRAGONS}
    assert settle(scores, discarder="north", liable="west") == [48000, 32000, -24000, -56000]
    assert settle(scores, discarder="north", liable="south") == [48000, 8000, 0, -56000]


@pytest.mark.parametrize(
    ("scores", "rules", "ending", "message"),
    [
        ({"south": 0}, "riichi", {}, "no hand pays"),
        ({"south": 1000}, "riichi", {}, "no hand pays south 1000 for a self-draw"),
        ({"south": 700}, "riichi", {"discarder": "west"}, "no hand pays"),
        ({"south": 8300}, "riichi", {"discarder": "west"}, "leaves out honba"),
        ({"east": 8000}, "riichi", {"discarder": "west"}, "no hand pays"),
        ({"south": 7700}, "wrc", {"discarder": "west"}, "no hand pays"),
        ({"south": 64000}, "ema", {}, "no hand pays"),
        ({"south": 8000}, "riichi", {"liable": "west"}, "west cannot be liable"),
        ({"south": ORPHANS}, "riichi", {"liable": "west"}, "west cannot be liable"),
        ({"south": KONGS}, "ema", {"liable": "west"}, "west cannot be liable"),
        ({"south": KONGS}, "ema_2025", {"liable": "west"}, "west cannot be liable"),
        ({"south": DRAGONS}, "riichi", {"sticks": 1, "riichi": "south"}, "has a claimed meld"),
        ({"south": 8000}, "riichi", {"sticks": 1, "riichi": ["south", "west"]}, "names 2 seats"),
        ({"south": 8000}, "riichi", {"sticks": 2, "riichi": ["west", "west"]}, "riichi twice"),
        ({"south": 8}, "mcr", {"riichi": "south"}, "riichi has no meaning"),
        ({"south": 64000}, "mahjong_soul", {"liable": "west"}, "pass the score"),
        (
            {"east": 48000, "south": 32000},
            "riichi",
            {"discarder": "north", "liable": "west"},
            "one at a time",
        ),
        ({"south": ("123m456p789s44466z", "1m")}, "riichi", {"discarder": "west"}, "not valid"),
    ],
)
def test_refused(scores, rules, ending, message):
    with pytest.raises(pc.MahjongError, match=message):
        settle(scores, rules, **ending)


def test_a_score_of_other_rules_is_refused():
    score = pc.score(*ORPHANS, "mcr", seat="south", round="east")
    with pytest.raises(pc.MahjongError, match="made under mcr rules"):
        pc.settle({"south": score}, "south", "riichi", discarder="west")


@pytest.mark.parametrize(
    ("ready", "expected"),
    [
        ([], [0, 0, 0, 0]),
        (["south"], [-1000, 3000, -1000, -1000]),
        (["north", "east"], [1500, -1500, -1500, 1500]),
        (["east", "south", "north"], [1000, 1000, -3000, 1000]),
        (SEATS, [0, 0, 0, 0]),
    ],
)
def test_exhaustive_draw(ready, expected):
    assert gains(pc.settle_draw(ready, "riichi")) == expected

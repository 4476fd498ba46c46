"""A file's patterns: each condition, how they combine, and how they go with a base's."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

import pungchow as pc
from pungchow import MahjongError, Rules, plan, pure
from tests.plan import brute_force
from tests.support import hands
from tests.support.paths import ROOT
from tests.support.shorthand import working

CLUB = Rules.load(ROOT / "examples/rules/riichi_club.toml")
TURNED = Rules.load(ROOT / "examples/rules/turned_wild.toml")
COMPILED = [rules for rules in pc.PRESETS if not rules.toml]


def won(hand, rules, **facts):
    """Won on the last concealed tile that is written."""
    rules = Rules.from_toml(rules) if "=" in str(rules) and isinstance(rules, str) else rules
    concealed = hand.split()[0]
    return pc.score(hand, concealed[-2:], rules, **{"seat": "south", "round": "east"} | facts)


@pytest.mark.parametrize(
    ("when", "has", "lacks"),
    [
        ("form = 'seven_pairs'", "1133557799m1122z", "123456789m123p55s"),
        ("only = ['green', '1s']", "123234666888s66z", "123234666999s66z"),
        ("honours = true, suits = 1", "123456789m11122z", "12345678911155m"),
        ("pair = 'seat_wind'", "123456789m123p22z", "123456789m123p11z"),
        ("winning = '5p', wait = 'closed'", "123456789m11s465p", "123456789m11s345p"),
        ("every_set = '5'", "345567m456p55s chow(567p)", "345678m456p55s chow(567p)"),
        ("before = '1112345678999a'", "11123456789995p", "11123455678999p"),
        ("concealed = true", "123456789m55s ckong(1111p)", "123456789m55s kong(1111p)"),
        ("pungs = { concealed = true, exactly = 2 }", "123456m111p222s55z", "123456m111p55z222s"),
        ("chows = { of = 'dots', at_least = 2 }", "123456m123456p55s", "123456789m456p55s"),
        ("kongs = 'round_wind'", "123456789m55s kong(1111z)", "123456789m55s pung(111z)"),
        ("melds = { at_most = 0 }", "123456789m123p55s", "123456789m55s ckong(1111p)"),
        ("tiles = { of = 'terminals', exactly = 3 }", "123456789m123p55s", "123456789m234p55s"),
        ("four_alike = 'winning_tile'", "123p789s55z123111m", "123111m123p789s55z"),
        ("flowers = 2", "123456789m123p55s 12f", "123456789m123p55s 1f"),
        ("template = '123a 456b 789c'", "789m123p456s11122z", "789m123456p11122z"),
        ("template = '555z 11m'", "11m123456789p555z", "11p123456789m555z"),
        ("sliding = '123a 234a 345a'", "567678789s11122z", "567678s789p11122z"),
        ("sliding = '999a 888a'", "111222m123456p55s", "999m111p123456s55z"),
        ("sliding = '11a 22a 33a 44a'", "66778899m113355z", "55778899m113355z"),
        (
            "any = [{ kongs = 1 }, { not = { honours = true } }]",
            "123456789m123p55s",
            "123456789m123p55z",
        ),
    ],
)
def test_each_condition(when, has, lacks):
    options = "[options]\nforms = ['standard', 'seven_pairs']\nflowers = true\n"
    text = f"{options}[patterns.own]\nvalue = 1\nwhen = {{ {when} }}"
    assert (won(has, text).total, won(lacks, text).total) == (1, 0)


def test_score_takes_the_flags_that_a_file_names():
    text = "[patterns.own]\nvalue = 1\nwhen = { after_kong = true, dealer = false }"
    assert won("123456789m123p55s", text, after_kong=True).total == 1
    assert won("123456789m123p55s", text, after_kong=True, seat="east").total == 0
    with pytest.raises(MahjongError, match="riichi has no meaning"):
        won("123456789m123p55s", text, riichi=True)


def test_a_pattern_that_is_excluded_excludes_nothing():
    text = """patterns.c = { value = 1, when = { pattern = "a" } }
    patterns.b = { value = 2, when = {}, excludes = "c" }
    patterns.a = { value = 4, open = 0, when = {}, excludes = "b" }"""
    assert working(won("123456789m123p55s", text)) == "c:1 a:4"
    assert working(won("123456789m55s chow(123p)", text)) == "b:2"


@pytest.mark.parametrize(
    ("rules", "hand", "facts", "total", "elements"),
    [
        ("zung_jung", "234m567p22s chow(678s) chow(789m)", {}, 5, "all_sequences:5"),
        ("zung_jung", "234m11z chow(678s) chow(789m) pung(222p)", {}, 1, "chicken_hand:1"),
        ("zung_jung", "11123456789995p", {}, 480, "nine_gates:480"),
        ("zung_jung", "19m19p19s12345677z", {}, 160, "thirteen_terminals:160"),
        ("zung_jung", "11122233344455m", {"self_drawn": True}, 320, None),
        ("changsha", "123456789m123p55s", {}, 1, "small_win:1"),
        ("changsha", "123456789m123p44s", {}, 0, ""),
        ("changsha", "123456789m123p44s", {"last_tile": True}, 6, "under_the_sea:6"),
        ("changsha", "2558m258p2258s pung(888p)", {}, 6, "all_258:6"),
        ("changsha", "11113333m4477p99s", {}, 18, "seven_pairs:6 luxury_pairs:12"),
        ("red_centre", "66m7z889p8899s4444p", {"self_drawn": True}, 3, "dragon_pairs:3"),
        ("red_centre", "11224455889977s", {"self_drawn": True}, 4, None),
    ],
)
def test_the_presets(rules, hand, facts, total, elements):
    result = won(hand, rules, **facts)
    assert (result.total, result.valid) == (total, total > 0)
    assert elements in (None, working(result))


def test_a_house_pattern_changes_which_reading_wins():
    hand = "222333444m55s786p"
    assert "sanankou" in working(won(hand, "riichi"))
    text = CLUB.toml.replace("value = 3", "value = 4")
    assert working(won(hand, text)).startswith("pinfu:1 tanyao:1 isshoku_sanjun:4 fuutei")
    assert working(won(hand, CLUB)).startswith("sanankou:2 tanyao:1 sanrenkou:2 fuutei")


def test_a_local_yaku_is_a_yaku_and_brings_the_dora():
    hand = "11z chow(123m) chow(123m) chow(123m) chow(456p)"
    assert not won(hand, "riichi", dora_indicators="3p").valid
    result = won(hand, CLUB, dora_indicators="3p")
    assert (result.valid, result.han, result.total) == (True, 3, 3900)


def test_what_a_dropped_pattern_hid_scores_again():
    assert "ippatsu" not in working(won("123456789m123p55s", CLUB, riichi=True, ippatsu=True))
    text = "base = 'riichi'\ndrop = ['daisangen', 'junchan']"
    assert working(won("123m555666777z22p", text)).startswith("haku:1 hatsu:1 chun:1")
    assert working(won("123789m123p789s99s", text)).startswith("pinfu:1 chanta:2")


def test_a_yakuman_of_the_file_stacks_and_is_paid():
    text = "base = 'riichi'\n[patterns.own]\nunit = 'yakuman'\nvalue = 1\nwhen = { pair = '2p' }"
    assert working(won("123456789m123s22p", text)) == "own:1"
    result = won("123m555666777z22p", text)
    assert (
        pc.settle({"south": result}, "south", result.rules, discarder="west").net["west"] == -64000
    )


def test_a_revalued_pattern_counts_towards_the_minimum():
    text = "base = 'mcr'\n[patterns.all_pungs]\nvalue = 8"
    hand = "22m pung(333p) pung(555s) pung(777m) ckong(1111s)"
    assert won(hand, text).total == won(hand, "mcr").total + 2
    assert {p.id: p.value for p in Rules.from_toml(text).patterns}["all_pungs"] == 8


def test_a_limit_hand_that_is_revalued_can_take_the_lead():
    hand = "111999m111p99s pung(999p)"
    text = "base = 'hong_kong'\n[options]\nmax_faan = 13\n[patterns.own]\nvalue = 9\nwhen = {}"
    assert "own:9" in working(won(hand, text))
    assert won(hand, "hong_kong").total < won(hand, text).total


def test_a_chicken_hand_gives_way_to_a_house_pattern():
    hand = "11z234m678s chow(567p) pung(888m)"
    assert working(won(hand, "mcr")) == "chicken_hand:8"
    result = won(hand, "base = 'mcr'\n[patterns.own]\nvalue = 2\nwhen = {}")
    assert (working(result), result.valid) == ("own:2", False)


def test_a_win_may_need_few_wilds():
    rules = Rules(TURNED, wild="5p")
    assert working(won("123456789m456p11z", rules)) == "hard_win:1"
    assert won("123456789m155p11z", rules).valid
    assert won("123456789m555p11z", rules).reason == "a win has at most two wilds"


@pytest.mark.parametrize("preset", COMPILED, ids=lambda rules: rules.preset)
def test_a_file_that_changes_nothing_scores_as_its_base(preset):
    text = f"base = '{preset.preset}'\n[patterns.never]\nvalue = 1\nwhen = {{ wilds = 1 }}"
    rules = Rules.from_toml(text)
    rng = Random(preset.preset)
    scored = 0
    for _ in range(600):
        hand = hands.any_hand(rng, preset)
        facts = brute_force.any_facts(rng, hand, preset)
        facts |= (
            {"first_turn": True, "self_drawn": rng.random() < 0.5} if rng.random() < 0.1 else {}
        )
        winning = rng.choice(hand.tiles)
        with suppress(MahjongError):
            usual = pc.score(hand, winning, preset, **facts)
            scored += 1
            own = outcome_of(hand, winning, rules, facts)
            assert own == (usual.valid, usual.total), f"{hand} {winning} {facts}"
    assert scored > 50


def outcome_of(hand, winning, rules, facts):
    try:
        result = pc.score(hand, winning, rules, **facts)
    except MahjongError as refusal:
        return refusal
    return result.valid, result.total


# Each gives a win that the base's short cuts would pass over.
PLANNED = [
    "base = 'mcr'\n[patterns.own]\nvalue = 8\nwhen = { winning = '37' }",
    "base = 'hong_kong'\n[patterns.own]\nvalue = 3\nwhen = { template = '456a' }",
    "base = 'sichuan'\n[[needs]]\nwhen = { pair = '258' }",
    CLUB.toml,
]


@pytest.mark.parametrize("text", PLANNED, ids=["mcr", "hong_kong", "sichuan", "riichi"])
def test_plan_agrees_with_brute_force(text):
    rules = Rules.from_toml(text)
    for hand, facts in islice(brute_force.cases(rules, 1), 25):
        brute_force.check_waiting(hand, rules, 1, facts)


def test_plan_gives_up_at_once_on_a_way_that_cannot_win():
    rules = Rules.from_toml("[[needs]]\nwhen = { self_drawn = true }")
    facts = {"seat": "east", "round": "east"}
    assert plan.shanten("147m258p369s1234z", rules, **facts) == pc.UNREACHABLE
    assert plan.shanten("147m258p369s1234z", rules, self_drawn=True, **facts) == 8


@pytest.mark.parametrize(
    "tiles", ["['suits', '7z']", "['dots', 'bamboo']", "['dots', 'honours', '19']"]
)
def test_other_sets_of_tiles_agree_with_pure(tiles):
    rules = Rules.from_toml(f"[options]\ntiles = {tiles}\nforms = ['standard', 'seven_pairs']")
    for hand in hands.waiting_hands(150, rules):
        assert pc.shanten(hand, rules) == pure.shanten(hand, rules), hand
        assert pc.waits(hand, rules) == pure.waits(hand, rules), hand

"""Scores of hands with wilds."""

from random import Random

import pytest

import pungchow as pc
from pungchow import PRESETS, Rules, Tile
from tests.support.hands import any_hand, complete, with_wilds, without_melded_chows
from tests.support.shorthand import scorer, working
from tests.support.substitution import substitutions
from tests.support.tables import SUITS, table_of

score = scorer("hong_kong")
WITHOUT_WILDS = [rules for rules in PRESETS if not rules.wilds]
TABLES = [
    *WITHOUT_WILDS,
    Rules("hong_kong", seven_pairs=True, pair_258=True),
    Rules("taiwanese", eight_pairs=True, min_tai=3),
]


def some_facts(rng, hand, rules):
    facts = {"seat": rng.choice(rules.seats), "round": "east", "self_drawn": rng.random() < 0.5}
    roll = rng.random()
    if roll < 0.2 and not hand.melds and not hand.norths:
        return facts | {"first_turn": True}
    in_riichi = rules.rule_set == "riichi" and hand.is_concealed and roll < 0.6
    return facts | {"last_tile": roll > 0.9, "riichi": in_riichi}


@pytest.mark.parametrize("plain", TABLES, ids=repr)
def test_a_score_is_the_best_of_every_substitution(plain):
    rng, left = Random(repr(plain)), 30
    while left:
        hand = any_hand(rng, plain)
        rules = Rules(plain, wild=rng.choice(hand.tiles), jokers=2)
        hand = with_wilds(rng, hand, table_of(rules), rng.randint(1, 2))
        wilds = [tile for tile in hand.tiles if tile.kind in rules.wilds]
        is_known = all(meld.tiles for meld in hand.melds)
        if len(wilds) > 2 or not is_known or not pc.is_complete(hand, rules):
            continue
        left -= 1
        tile, facts = rng.choice([*hand.tiles, *wilds * 4]), some_facts(rng, hand, rules)
        scores = [
            (kinds, pc.score(made, read, plain, **facts))
            for kinds, made in substitutions(hand, rules)
            if pc.is_complete(made, plain)
            for read in (kinds if tile in wilds else [tile])
        ]
        best = max((each.valid, each.total) for _, each in scores)
        won = pc.score(hand, tile, rules, **facts)
        assert (won.valid, won.total, won.hand, won.winning) == (*best, hand, tile), (hand, rules)
        as_good = {kinds for kinds, each in scores if (each.valid, each.total) == best}
        assert won.split.wilds in as_good, (hand, rules)


@pytest.mark.parametrize("preset", sorted({rules.rule_set for rules in WITHOUT_WILDS}))
@pytest.mark.parametrize("fifth_copy", ["melds", "always"])
def test_a_fifth_copy_is_scored_and_never_makes_a_hand_worth_less(preset, fifth_copy):
    rng, strict = Random(preset), Rules(preset, jokers=4)
    lenient = Rules(strict, fifth_copy=fifth_copy)
    at = {"seat": "south", "round": "east"}
    needs_one = "13999p11199s1j" + "555s" * (strict.sets - 4) + " kong(2222p)"
    assert not pc.is_complete(needs_one, strict)
    assert pc.score(needs_one, "1j", lenient, **at).split.wilds == (Tile.P2,)
    compared = 0
    for _ in range(30):
        kinds = [rng.choice(SUITS[1]) for _ in range(3)] + [*SUITS[2][: strict.sets - 2]]
        hand = complete(rng, kinds=[*{*kinds, *SUITS[1][:9:4]}], sets=strict.sets)
        hand = hand if strict.options["chow_claims"] else without_melded_chows(hand)
        hand = with_wilds(rng, hand, table_of(strict), rng.randint(2, 4))
        if pc.is_complete(hand, strict):
            tile = rng.choice(hand.tiles)
            least, won = (pc.score(hand, tile, rules, **at) for rules in (strict, lenient))
            assert (won.valid, won.total) >= (least.valid, least.total), hand
            compared += 1
    assert compared >= 10


def test_a_reading_with_a_fifth_copy_earns_nothing_for_its_wait():
    rules = {"jokers": 1, "fifth_copy": "melds"}
    assert "closed_wait" in working(score("13m456p789s11z1j kong(5555m)", "1j", "mcr", **rules))
    assert "closed_wait" not in working(score("13m456p789s11z1j kong(2222m)", "1j", "mcr", **rules))


def test_two_pungs_of_one_kind_count_as_one_kind():
    won = score("7777z11j123m456p99s", "1m", jokers=2, fifth_copy="always")
    assert [element.count for element in won.elements if "dragon" in element.id] == [1]


def test_a_wild_scores_as_the_plain_tile_that_it_stands_for():
    def han(hand, wild, indicator):
        at = {"seat": "south", "round": "east", "riichi": True, "dora_indicators": indicator}
        won = pc.score(hand, "1m", Rules("riichi", wild=wild), **at)
        return {element.id: element.count for element in won.elements if "dora" in element.id}

    assert han("123m456p79s111227z", "7z", "7s") == {"dora": 1}
    assert han("123m456p79s111227z", "7z", "6z") == {}
    assert han("123m406p789s11122z", "5p", "9m") == {"dora": 1}  # A wild five is not red.


def test_a_losers_wilds_count_as_the_tiles_that_they_are():
    hand = "147m258p369s777z"
    lost = score(f"{hand}1j", "lost", "classical", wild="7z", jokers=1)
    assert working(lost) == working(score(f"{hand}2z", "lost", "classical")) != ""


def test_flags_are_checked_against_the_tiles_really_held():
    hand = "123456789m123p1z1j"
    assert score(hand, "1z robbed_kong", jokers=1).split.wilds == (Tile.EAST,)
    with pytest.raises(pc.MahjongError, match="robbed_kong needs"):
        score("123456789m12p11z1j", "1z robbed_kong", jokers=1)


def test_a_flower_win_needs_no_reading_of_the_wilds():
    won = score("1358m2479p1469s12z11j 12345678f", "8f", "taiwanese", jokers=2)
    assert (working(won), won.split) == ("seven_rob_one:8", None)


@pytest.mark.parametrize(
    ("hand", "options", "cause"),
    [
        ("123m456p79s112347z", {"wild": "7z"}, "not complete$"),
        ("123m456p79s111227z", {"wild": "7z", "pair_258": True}, "as pair_258"),
        ("123m456p79s11122z1j", {}, "no joker"),
    ],
)
def test_a_hand_that_its_wilds_do_not_complete_is_refused(hand, options, cause):
    with pytest.raises(pc.HandError, match=cause):
        score(hand, "1m", **options)


def test_a_joker_is_no_indicator():
    rules, at = Rules("riichi", jokers=1), {"seat": "east", "round": "east"}
    with pytest.raises(pc.MahjongError, match="joker, and cannot be a dora indicator"):
        pc.score("123m456p789s11122z", "1m", rules, **at, dora_indicators="1j")


def test_a_score_is_settled_whatever_wild_its_deal_had():
    won = pc.score(
        "123m456p789s33z55p7z", "7z", Rules("hong_kong", wild="7z", min_faan=0),
        seat="west", round="west",
    )  # fmt: skip
    paid = [
        pc.settle({"west": won}, "west", rules, discarder="east")
        for rules in (won.rules, Rules("hong_kong", min_faan=0))
    ]
    assert paid[0] == paid[1]
    assert paid[0].net["west"] > 0

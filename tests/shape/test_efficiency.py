"""Shanten, useful tiles and discards."""

from collections import Counter
from random import Random

import pytest

from pungchow import (
    RIICHI,
    UNREACHABLE,
    Discard,
    Hand,
    HandError,
    Rules,
    Tile,
    discards,
    is_complete,
    shanten,
    useful_tiles,
    waits,
)
from tests.support.hands import dealt, full_hands, left_in_set, sample, short, waiting_hands
from tests.support.tables import SHAPE_RULES

each_rules = pytest.mark.parametrize("rules", SHAPE_RULES, ids=repr)
READY = "23m456p789s11122z"


def some_unseen(rng, hand, rules):
    """Tiles from the rest of the set."""
    return rng.sample(list(left_in_set(hand, rules).elements()), rng.choice([0, 20, 80]))


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("123m456p789s11122z", "riichi", -1),
        (READY, "riichi", 0),
        ("147m258p369s1234z", "mcr", 0),
        ("147m258p369s1234z", "riichi", 6),
        ("147m258p369s1234z", Rules("mcr", forms={"standard"}), 8),
        ("123456789m1111p", "riichi", 1),
        ("1111222233334z", Rules("mcr", forms={"standard"}), 3),
        ("13m456p789s11z kong(2222m)", "riichi", 1),
        ("13m456p789s11z meld(?)", "riichi", 0),
        ("1z pung(111z) pung(222z) pung(333z) pung(444z)", "mcr", 1),
        ("1122m3344p55s meld(?)", Rules("mcr", forms={"seven_pairs"}), 99),
        ("111m222p1z chow(123s) chow(456s)", "british", 99),
    ],
)
def test_shanten(hand, rules, expected):
    assert shanten(hand, rules) == expected


@each_rules
def test_shanten_is_minus_one_exactly_when_complete(rules):
    for hand in full_hands(400, rules):
        assert (shanten(hand, rules) == -1) is is_complete(hand, rules), hand


@each_rules
def test_shanten_is_zero_exactly_when_there_is_a_wait(rules):
    for hand in waiting_hands(200, rules):
        assert (shanten(hand, rules) == 0) is bool(waits(hand, rules)), hand


@each_rules
def test_useful_tiles_are_those_that_lower_shanten(rules):
    rng = Random(1)
    for hand in waiting_hands(200, rules)[:80]:
        before, seen = shanten(hand, rules), some_unseen(rng, hand, rules)
        left, visible = left_in_set(hand, rules), Counter(seen)
        lower = [tile for tile in left if shanten(hand.draw(tile), rules) < before]
        found = useful_tiles(hand, rules, seen=seen)
        assert list(found.items()) == [(tile, left[tile] - visible[tile]) for tile in lower], hand
        assert bool(found) is (before != UNREACHABLE), hand


@each_rules
def test_discards_rank_what_each_kind_leaves(rules):
    rng = Random(2)
    for hand in full_hands(400, rules)[:40]:
        seen, expected = some_unseen(rng, hand, rules), []
        void = {t for t in hand.tiles if t.suit == rules.options.get("void")}
        for tile in {t for t in void if t.kind not in rules.wilds} or set(hand.tiles):
            if tile.is_red and tile.kind in hand.tiles:
                continue
            left = hand.discard(tile)
            useful = useful_tiles(left, rules, seen=[*seen, tile])
            count = sum(useful.values())
            expected.append(Discard(tile, shanten(left, rules), tuple(useful), count))
        expected.sort(key=lambda discard: (discard.shanten, -discard.count, discard.tile.kind))
        assert discards(hand, rules, seen=seen) == expected, hand


def test_xiangting_agrees_on_hands_without_known_melds():
    xiangting = pytest.importorskip("xiangting")
    rng, four = Random(3), xiangting.PlayerCount.FOUR
    for hand in [*sample(2000), *(dealt(rng) for _ in range(2000))]:
        full, less = hand.counts, short(rng, hand).counts
        assert shanten(full, RIICHI) + 1 == xiangting.calculate_replacement_number(full, four), hand
        mask = sum(1 << tile for tile in useful_tiles(less, RIICHI))
        assert (shanten(less, RIICHI) + 1, mask) == xiangting.calculate_necessary_tiles(less, four)


@pytest.mark.parametrize(
    ("seen", "left"),
    [
        ("", [4, 4]),
        (Tile.M1, [3, 4]),
        ("1111m", [0, 4]),
        ("4m chow(123m) 1f", [3, 3]),
        (Hand("4m pung(111m) 1f"), [1, 3]),
        ("1m 111222333p 111222333s", [3, 4]),
        ([2] * 27 + [0] * 7, [2, 2]),
    ],
)
def test_seen_tiles_are_not_live(seen, left):
    assert useful_tiles(READY, RIICHI, seen=seen) == {Tile.M1: left[0], Tile.M4: left[1]}


def test_a_seen_red_five_counts_as_a_five():
    assert useful_tiles("46m456p789s11122z", RIICHI, seen="05m") == {Tile.M5: 2}


@pytest.mark.parametrize(
    ("seen", "kind"), [("11z", "1z"), ("0555p", "5p"), ("99999m", "9m"), ("9" * 258 + "m", "9m")]
)
def test_seen_cannot_make_a_fifth_copy(seen, kind):
    for ask, hand in [(useful_tiles, READY), (discards, READY + "7z")]:
        with pytest.raises(HandError, match=f"more than four of {kind}"):
            ask(hand, RIICHI, seen=seen)


@pytest.mark.parametrize(
    ("ask", "hand", "cause"),
    [
        (shanten, "123456789m123p", "13 or 14, and this one has 12"),
        (shanten, "1m", "13 or 14, and this one has 1"),
        (useful_tiles, READY + "7z", "13, and this one has 14"),
        (discards, READY, "14, and this one has 13"),
    ],
)
def test_a_wrong_size_is_refused(ask, hand, cause):
    with pytest.raises(HandError, match=cause):
        ask(hand, RIICHI)

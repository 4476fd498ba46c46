"""The shape of hands with wilds."""

from dataclasses import replace
from random import Random

import pytest

import pungchow as pc
from pungchow import Hand, HandError, Rules, Tile, batch, pure
from tests.support.hands import any_hand, complete, left_in_set, short, with_wilds
from tests.support.platforms import linux_only
from tests.support.processes import run_python
from tests.support.substitution import substitutions, without_wilds
from tests.support.tables import EIGHT_PAIRS, EVERY_FORM, FORMS_OF_14, table_of

TABLES = [
    *(Rules(EVERY_FORM, forms={form}, max_chows=4) for form in FORMS_OF_14),
    Rules("mcr", forms={"seven_pairs"}),
    Rules("british", forms={"standard"}),
    Rules("hong_kong", pair_258=True),
    Rules("sanma"),
    Rules("sichuan"),
    Rules("sichuan", void="m"),
    Rules("taiwanese"),
    EIGHT_PAIRS,
]
each_table = pytest.mark.parametrize(
    "plain", TABLES, ids=lambda rules: f"{rules.preset} {'+'.join(sorted(rules.forms))}"
)
RED = Rules("hong_kong", wild="7z")
JOKERS = Rules("mcr", jokers=8)


def wild_hands(plain, count):
    """Full hands with a wild or two, each with rules in which a kind is wild beside two jokers."""
    rng = Random(repr(plain))
    while count:
        hand = any_hand(rng, plain)
        rules = Rules(plain, wild=rng.choice(hand.tiles), jokers=2)
        hand = with_wilds(rng, hand, table_of(rules), rng.randint(1, 2))
        if sum(tile.kind in rules.wilds for tile in hand.tiles) <= 2:
            count -= 1
            yield rng, hand, rules


def listed(kinds, hand, rules):
    """Those kinds and every wild, as far as the set has a copy that the hand does not hold."""
    return [tile for tile in left_in_set(hand, rules) if kinds and tile in {*kinds, *rules.wilds}]


@each_table
def test_splits_are_those_of_every_substitution(plain):
    won = 0
    for rng, hand, rules in wild_hands(plain, 25):
        tile, unplaced, placed = rng.choice(hand.tiles), set(), set()
        for kinds, made in substitutions(hand, rules):
            if pc.is_complete(made, plain):
                unplaced |= {replace(s, wilds=kinds) for s in pc.decompose(made, None, plain)}
                for read in kinds if tile.kind in rules.wilds else [tile]:
                    placed |= {replace(s, wilds=kinds) for s in pc.decompose(made, read, plain)}
        for winning, expected in [(None, unplaced), (tile, placed)]:
            splits = pc.decompose(hand, winning, rules)
            assert (set(splits), len(splits)) == (expected, len(expected)), (hand, rules)
        assert pc.is_complete(hand, rules) is bool(unplaced), (hand, rules)
        won += bool(unplaced)
    assert 0 < won < 25


@each_table
def test_distances_are_those_of_the_best_substitution(plain):
    for rng, full, rules in wild_hands(plain, 15):
        for hand in (full, short(rng, full)):
            distances = {made: pc.shanten(made, plain) for _, made in substitutions(hand, rules)}
            least = min(distances.values())
            assert pc.shanten(hand, rules) == least, (hand, rules)
        best = [made for made, distance in distances.items() if distance == least]
        useful = listed({t for made in best for t in pc.useful_tiles(made, plain)}, hand, rules)
        assert list(pc.useful_tiles(hand, rules)) == useful, (hand, rules)
        assert pc.waits(hand, rules) == (useful if least == 0 else []), (hand, rules)


@each_table
@pytest.mark.parametrize("fifth_copy", ["never", "melds", "always"])
def test_the_twin_agrees_in_every_form(plain, fifth_copy):
    for rng, hand, rules in wild_hands(plain, 4):
        rules, tile = Rules(rules, fifth_copy=fifth_copy), rng.choice(hand.tiles)
        assert pure.decompose(hand, tile, rules) == pc.decompose(hand, tile, rules), (hand, rules)
        less = hand.discard(tile)
        assert pure.shanten(less, rules) == pc.shanten(less, rules), (less, rules)
        assert pure.waits(less, rules) == pc.waits(less, rules), (less, rules)


def test_a_table_with_wilds_answers_as_ever_for_a_hand_with_none():
    rng, rules = Random(1), Rules("mcr", jokers=2)
    plain = without_wilds(rules)
    hands = [any_hand(rng, plain) for _ in range(200)]
    assert sum(pc.is_complete(hand, plain) for hand in hands) >= 30
    for hand in hands:
        assert pc.decompose(hand, None, rules) == pc.decompose(hand, None, plain)


@pytest.mark.parametrize(
    ("hand", "wilds"), [("123m456p79s111227z", ["8s"]), ("123m456p789s11227z", ["1z", "2z"])]
)
def test_a_split_says_what_the_wilds_stand_for(hand, wilds):
    assert [split.wilds for split in pc.decompose(hand, None, RED)] == [(Tile(w),) for w in wilds]


def test_a_wild_may_stand_for_its_own_kind():
    assert (Tile.RED,) * 3 in [
        split.wilds for split in pc.decompose("123m456p789s11777z", None, RED)
    ]


def test_a_wild_winning_tile_sits_wherever_a_wild_does():
    places = [str(split) for split in pc.decompose("123m456p8s1112277z", "7z", RED)]
    assert "standard: 123m 456p 789s 111z 22z (edge wait in 789s), wilds as 79s" in places
    assert "standard: 123m 456p 789s 111z 22z (two_sided wait in 789s), wilds as 79s" in places
    assert not any("closed wait in 789s" in place for place in places)


def test_a_meld_of_a_wild_kind_holds_plain_tiles():
    assert pc.is_complete("123m456p789s11z pung(777z)", RED)
    assert not pc.is_complete("123m456p789s12z pung(777z)", RED)
    assert pc.decompose("123m456p789s11z pung(777z)", "7z", RED)[0].wilds == ()


@pytest.mark.parametrize(
    ("hand", "complete_under"),
    [
        ("13m456p789s11z1j kong(2222m)", ["melds", "always"]),
        ("123m456p789s1111z1j", ["always"]),
        ("123m456p789s1112z1j", ["never", "melds", "always"]),
    ],
)
def test_fifth_copy(hand, complete_under):
    choices = ["never", "melds", "always"]
    tables = [Rules("hong_kong", jokers=1, fifth_copy=choice) for choice in choices]
    assert [r.options["fifth_copy"] for r in tables if pc.is_complete(hand, r)] == complete_under


def test_fifth_copy_needs_wilds_in_the_rules():
    assert pc.shanten("123456789m1111p", Rules("riichi", fifth_copy="always")) == 1


def test_a_tile_of_which_every_copy_is_held_is_never_listed():
    rules = Rules("hong_kong", jokers=1, fifth_copy="always")
    assert pc.waits("123m456p789s1111z", rules) == [Tile.JOKER]
    assert Tile.JOKER not in pc.waits("123m456p789s111z1j", rules)
    assert Tile.RED not in pc.waits("123m456p789s7777z", RED)


def test_wilds_are_listed_with_their_live_copies_and_the_joker_last():
    rules = Rules("hong_kong", wild="1m", jokers=3)
    useful = pc.useful_tiles("234m456p79s11122z", rules, seen="1m8s1j")
    assert list(useful.items()) == [(Tile.M1, 3), (Tile.S8, 3), (Tile.JOKER, 2)]


def test_a_batch_mask_has_a_bit_for_the_joker():
    [mask] = batch.waits([Hand("234m456p79s11122z").counts], JOKERS).tolist()
    assert mask == 1 << Tile.S8 | 1 << Tile.JOKER


def test_a_kind_from_outside_the_set_joins_it_as_a_wild_only():
    rules = Rules("sichuan", wild="7z")
    assert rules.tiles.count(Tile.RED) == 4
    splits = pc.decompose("123456789m11p777z", None, rules)
    assert {kind.suit for split in splits for kind in split.wilds} == {"m", "p"}
    with pytest.raises(HandError, match="7z is in play only as a wild"):
        pc.is_complete("123456789m11p pung(777z)", rules)


@pytest.mark.parametrize(
    ("pair", "is_right"),
    [("22m", True), ("55p", True), ("88s", True), ("33m", False), ("22z", False)],
)
def test_pair_258(pair, is_right):
    rules = Rules("mcr", pair_258=True)
    assert pc.is_complete(f"789m123p123s555z {pair}", rules) is is_right
    assert pc.is_complete(f"1199m1199p1199s {pair}", rules)  # Only the standard form has a pair.


@pytest.mark.parametrize("ask", [pc.is_complete, pc.shanten, pc.discards, pc.is_ready])
@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("mcr", "no joker .* option jokers"),
        (Rules("mcr", jokers=1), "2 jokers are more than the 1"),
    ],
)
def test_a_joker_that_the_rules_lack_is_refused(ask, rules, cause):
    with pytest.raises(HandError, match=cause):
        ask("123m456p79s1122z11j", rules)


def test_seen_cannot_hold_a_joker_too_many():
    with pytest.raises(HandError, match="3 jokers are more than the 2"):
        pc.useful_tiles("123m456p79s1122z1j", Rules("mcr", jokers=2), seen="11j")


def test_eight_wilds_make_any_hand_that_six_tiles_belong_to():
    rng = Random(2)
    for form in sorted(JOKERS.forms):
        hand = complete(rng, form, melds=0)
        wild = with_wilds(rng, hand, table_of(JOKERS), 8)
        assert (wild.jokers, pc.shanten(wild, JOKERS), pure.shanten(wild, JOKERS)) == (8, -1, -1)


@linux_only
def test_the_splits_of_eight_wilds_fit_in_200_mb():
    script = """
import pungchow as pc, re
splits = pc.decompose("334455m11111111j", None, pc.Rules("mcr", jokers=8, fifth_copy="always"))
print(len(splits), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
    splits, peak_kb = map(int, run_python(script).split())
    assert splits > 50_000
    assert peak_kb < 200_000

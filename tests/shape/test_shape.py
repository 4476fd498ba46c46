"""Splits, placements and waits."""

from collections import Counter

import pytest

from pungchow import (
    PRESETS,
    Form,
    Hand,
    HandError,
    Rules,
    Set,
    SetKind,
    Split,
    Tile,
    decompose,
    is_complete,
    is_ready,
    shanten,
    waits,
)
from tests.support.hands import full_hands, in_sets, left_in_set, waiting_hands
from tests.support.tables import SHAPE_RULES

each_rules = pytest.mark.parametrize("rules", SHAPE_RULES, ids=repr)
FULL_SET = [rules for rules in PRESETS if len(rules.tiles) >= 136 and rules.sets == 4]


def tiles_in(split):
    tiles = [tile for group in split.sets for tile in group.tiles] + list(split.singles)
    if split.form in (Form.SEVEN_PAIRS, Form.ALL_PAIR_HONOURS, Form.EIGHT_PAIRS):
        return Counter([*tiles, *split.singles])
    if split.form == Form.THIRTEEN_ORPHANS:
        return Counter([*tiles, split.pair])
    return Counter(tiles + [split.pair] * 2 if split.pair else tiles)


def completing(hand, rules):
    return [tile for tile in left_in_set(hand, rules) if is_complete(hand.draw(tile), rules)]


def waits_in_melds(hand, rules):
    """Whether the rules count a wait whose copies lie in melds, and the hand has one."""
    # Melds whose tiles are unknown use up no copies, and leave any suit free to be void.
    bare = Hand.from_tiles(hand.tiles, ["meld(?)"] * len(hand.melds), sets=hand.sets)
    if rules.rule_set != "sichuan":
        return rules.options.get("ready_on_melded_wait") and completing(bare, rules)
    voids = {*(rules.options["void"] or "mps")} - {t.suit for m in hand.melds for t in m.tiles}
    return any(completing(bare, Rules(rules, void=void)) for void in voids)


def test_a_split_in_full():
    def group(kind, text, concealed, melded):
        return Set(SetKind(kind), tuple(map(Tile, text.split())), concealed, melded)

    sets = (
        group("chow", "4p 5p 6p", concealed=True, melded=False),
        group("kong", "1z 1z 1z 1z", concealed=True, melded=True),
        group("pung", "5m 5m 5m", concealed=False, melded=True),
    )
    hand = "406p55z ckong(1111z) meld(?) pung(055m) 1f"
    assert decompose(hand) == [Split(Form.STANDARD, sets, Tile.WHITE, (), None)]


def test_splits_come_in_a_fixed_order():
    assert [str(split) for split in decompose("11122233344455m")] == [
        "standard: 111m 222m 333m 444m 55m",
        "standard: 111m 234m 345m 345m 22m",
        "standard: 111m 234m 234m 234m 55m",
        "standard: 123m 123m 123m 444m 55m",
    ]


@pytest.mark.parametrize(
    ("hand", "rules", "forms"),
    [
        ("112233m445566p77z", "mcr", "standard seven_pairs"),
        ("112233m445566p77z", "hong_kong", "standard"),
        ("112233m445566p77z", "british", ""),
        ("1111m3344p5566s77z", "mcr", "seven_pairs"),
        ("1111m3344p5566s77z", "riichi", ""),
        ("1111m3344p5566s77z", Rules("hong_kong", seven_pairs=True), ""),
        ("1111m3344p5566s77z", Rules("classical", seven_pairs=True), "seven_pairs"),
        ("11m22p33s44z55z66z77z", "classical", ""),
        ("19m19p19s12345677z", "classical", "thirteen_orphans"),
        ("147m258p369s12345z", "mcr", "honours_knitted"),
        ("14m25p369s1234567z", "mcr", "honours_knitted"),
        ("147m147p369s12345z", "mcr", ""),
        ("147m258p369s11z chow(123m)", "mcr", "knitted_straight"),
        ("147m258p369s11z meld(?)", "mcr", "knitted_straight"),
        ("147m258p369s11122z", "riichi", ""),
        ("891m111p111s11122z", "mcr", ""),
        ("111m111p111s12355z", "mcr", ""),
        ("1111m99s11225566z", "british", "all_pair_honours"),
        ("11123455678999p", "british", "gates_of_heaven"),
        ("11112345678999p", "british", ""),
        ("11112345678999p", Rules("british", gates_any_extra=True), "gates_of_heaven"),
        ("1123456789s1234z", "british", "snake"),
        ("1234556789s1234z", "british", ""),
        ("1234556789s1234z", "multimahjong", "snake"),
        ("1456789s1234z chow(123s)", "british", ""),
        ("1456789s1234z chow(123s)", "multimahjong", "snake"),
        ("1456789s1234z meld(?)", "multimahjong", ""),
        ("1134579m1134579s", "british", "knitting"),
        ("1234579m123p4579s", "british", ""),
        ("13579m1357p13579s", "british", "triple_knitting"),
        ("234999s22z pung(777z) pung(666s)", "british", "standard"),
        ("234999s22z pung(777z) chow(678s)", "british", ""),
        ("234999s22z pung(777z) meld(?)", "british", "standard"),
        ("234999s22z pung(777z) pung(666s)", Rules("british", max_chows=0), ""),
    ],
)
def test_the_forms_that_a_hand_is_complete_in(hand, rules, forms):
    assert [split.form for split in decompose(hand, None, rules)] == forms.split()
    assert is_complete(hand, rules) is bool(forms)


@pytest.mark.parametrize(
    ("hand", "winning", "places"),
    [
        ("123m789p11z meld(?) meld(?)", "1m", ["set 0 two_sided"]),
        ("123m789p11z meld(?) meld(?)", "2m", ["set 0 closed"]),
        ("123m789p11z meld(?) meld(?)", "3m", ["set 0 edge"]),
        ("123m789p11z meld(?) meld(?)", "7p", ["set 1 edge"]),
        ("123m789p11z meld(?) meld(?)", "9p", ["set 1 two_sided"]),
        ("123m789p11z meld(?) meld(?)", "1z", ["pair 0 pair"]),
        ("334455m11z meld(?) meld(?)", "0m", ["set 0 two_sided", "set 1 two_sided"]),
        ("111123m11z meld(?) meld(?)", "1m", ["set 0 pung", "set 1 two_sided"]),
        ("12333m meld(?) meld(?) chow(345m)", "3m", ["set 0 edge", "pair 0 pair"]),
        ("12333m meld(?) meld(?) chow(345m)", "4m", [None]),
        ("11m3333p5599s1177z", "3p", ["pair 1 pair"]),
        ("19m19p19s12345677z", "7z", ["pair 0 pair"]),
        ("19m19p19s12345677z", "1p", ["single 2 single"]),
        ("147m258p369s12345z", "2p", ["single 3 single"]),
        ("147m234558p369s11z", "5p", ["set 1 knit", "set 2 two_sided"]),
    ],
)
def test_where_the_winning_tile_sits(hand, winning, places):
    found = [split.placement for split in decompose(hand, winning)]
    assert [at and f"{at.part} {at.index} {at.wait}" for at in found] == places


@pytest.mark.parametrize("winning", ["9s", "0p", "1f"])
def test_a_winning_tile_outside_the_hand_is_refused(winning):
    with pytest.raises(HandError, match=winning):
        decompose("11122233344455m 1f", winning)


@pytest.mark.parametrize("hand", ["", "11m", "123m11z", "1112345678999m"])
def test_only_size_14_is_complete(hand):
    assert (is_complete(hand), decompose(hand)) == (False, [])


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("1112345678999m", "mcr", "123456789m"),
        ("19m19p19s1234567z", "riichi", "19m19p19s1234567z"),
        ("147m258p369s1234z", "mcr", "567z"),
        ("111m3344p5566s77z", "mcr", "1m"),
        ("111m3344p5566s77z", "riichi", ""),
        ("123456789m1111p", "mcr", ""),
        ("13m456p789s11z kong(2222m)", "mcr", ""),
        ("13m456p789s11z meld(?)", "mcr", "2m"),
        ("40m111p999s11122z", "british", "36m"),
        ("45m123p999s11122z", "british", ""),
        ("123456789s1234z", "british", "1s"),
        ("456789s1234z chow(123s)", "multimahjong", "123456789s1234z"),
    ],
)
def test_waits(hand, rules, expected):
    assert waits(hand, rules) == list(Hand(expected).tiles)


@pytest.mark.parametrize("hand", ["", "1112345m", "11122233344455m"])
def test_only_size_13_has_waits(hand):
    assert not is_ready(hand, "mcr")
    with pytest.raises(HandError, match=f"size 13, and this one has {Hand(hand).size}"):
        waits(hand)


@each_rules
def test_each_split_comes_once_and_holds_the_tiles_of_the_hand(rules):
    for hand in full_hands(400, rules):
        splits = decompose(hand, None, rules)
        assert is_complete(hand, rules) is bool(splits), hand
        assert len(set(splits)) == len(splits), hand
        wilds = Counter(tile.kind for tile in hand.tiles if tile.kind in rules.wilds)
        real = Counter(tile.kind for tile in in_sets(hand)) - wilds
        for split in splits:
            assert tiles_in(split) == real + Counter(split.wilds), hand
            assert len(split.wilds) == wilds.total(), hand
            loose = [group for group in split.sets if not group.melded]
            assert list(split.sets[: len(loose)]) == sorted(loose, key=lambda s: s.tiles), hand


@each_rules
def test_the_waits_are_the_tiles_that_complete_the_hand(rules):
    for hand in waiting_hands(200, rules):
        winning = completing(hand, rules)
        assert waits(hand, rules) == winning, hand
        assert is_ready(hand, rules) is bool(winning or waits_in_melds(hand, rules)), hand


@pytest.mark.parametrize(
    "hand",
    [
        "13m456p789s11z ckong(2222m)",
        "13m456p789s11z kong(2222m)",
        "2m456p789s111z pung(222m)",
        "566778m4p chow(567m) pung(444p)",
    ],
)
def test_some_tables_call_a_hand_ready_whose_only_wait_lies_in_its_melds(hand):
    ready = [rules.preset for rules in FULL_SET if is_ready(hand, rules)]
    assert ready == ["riichi", "mahjong_soul"]
    assert is_ready(hand, Rules("wrc", ready_on_melded_wait=True))
    assert not is_ready(hand, Rules("riichi", ready_on_melded_wait=False))
    assert (waits(hand, "riichi"), shanten(hand, "riichi")) == ([], 1)


def test_no_table_calls_a_hand_ready_that_conceals_all_four_of_its_wait():
    for rules in PRESETS:
        hand = "1111p234789s555s" + " meld(?)" * (rules.sets - 4)
        assert not is_ready(hand, rules)

"""The shape of hands among three players, in Sichuan, and with five sets."""

from random import Random

import pytest

import pungchow as pc
from pungchow import UNREACHABLE, Hand, HandError, Rules, RulesError, Tile, batch, pure
from tests.support.hands import dealt, full_hands, short
from tests.support.tables import table_of

EIGHT = Rules("taiwanese", eight_pairs=True)
VOID_M = Rules("sichuan", void="m")


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("1111m111122233z", "riichi", 1),
        ("1111m111122233z", "sanma", 2),
        ("1111m234p222244z", "riichi", 1),
        ("1111m234p222244z", "sanma", 2),
        ("123456789p123s4z kita(4z) kita(4z)", "sanma", 0),
        ("123456789p123s4z kita(4z) kita(4z) kita(4z)", "sanma", 1),
        ("19m19p19s1235677z kita(4z) kita(4z) kita(4z)", "sanma", 0),
        ("19m19p19s1235677z" + " kita(4z)" * 4, Rules("sanma", forms={"thirteen_orphans"}), 99),
        ("123m456789p12344s", VOID_M, 2),
        ("123m456789p12344s", Rules("sichuan", void="p"), 5),
        ("123m456789p12344s", "sichuan", 2),
        ("1111p33335577s99s", VOID_M, -1),
        ("456789p12344s pung(111m)", VOID_M, UNREACHABLE),
        ("123p44s pung(111m) pung(999p) pung(999s)", "sichuan", UNREACHABLE),
        ("456789p12344s555m", Rules(VOID_M, wild="5m"), -1),
        ("123456789m12345688p", "taiwanese", -1),
        ("147m147p147s1234567z", "taiwanese", 10),
        ("1111m3344p5566s77z999s", "taiwanese", 2),
        ("1111m3344p5566s77z999s", EIGHT, -1),
        ("1111m3344p5566s77z pung(999s)", Rules(EIGHT, forms={"eight_pairs"}), UNREACHABLE),
    ],
)
def test_shanten(hand, rules, expected):
    assert pc.shanten(hand, rules) == expected


def test_xiangting_agrees_among_three():
    xiangting = pytest.importorskip("xiangting")
    rng, rules, three = Random(3), Rules("sanma"), xiangting.PlayerCount.THREE
    for hand in [*full_hands(400, rules), *(dealt(rng, table_of(rules)) for _ in range(400))]:
        less = short(rng, hand).counts
        mask = sum(1 << tile for tile in pc.useful_tiles(less, rules))
        assert (pc.shanten(less, rules) + 1, mask) == xiangting.calculate_necessary_tiles(
            less, three
        )


def test_extracted_norths_are_not_live():
    assert pc.useful_tiles("123456789p123s4z kita(4z)", "sanma", seen="4z") == {Tile.NORTH: 1}


def test_with_no_void_suit_a_hand_is_judged_under_the_best():
    voids = [Rules("sichuan", void=suit) for suit in "mps"]
    for hand in full_hands(400, Rules("sichuan")):
        assert pc.shanten(hand, "sichuan") == min(pc.shanten(hand, rules) for rules in voids), hand


def test_while_the_void_suit_is_held_only_it_may_be_discarded():
    def tiles(rules):
        return sorted(discard.tile for discard in pc.discards("15m123456789p119s", rules))

    assert tiles(VOID_M) == [Tile.M1, Tile.M5]
    assert tiles(Rules(VOID_M, wild="5m")) == [Tile.M1]
    assert len(tiles("sichuan")) == 13


@pytest.mark.parametrize(
    ("hand", "winning", "expected"),
    [
        ("123456789m123p55z pung(777s)", "5z", "123m 456m 789m 123p [777s] 55z (pair wait)"),
        ("1111m3344p5566s77z999s", "9s", "999s 11m 11m 33p 44p 55s 66s 77z (pung wait in 999s)"),
        ("1111m3344p5566s77z999s", "1m", "999s 11m 11m 33p 44p 55s 66s 77z (pair wait)"),
    ],
)
def test_splits_of_17_tiles(hand, winning, expected):
    assert [str(split).split(": ")[1] for split in pc.decompose(hand, winning, EIGHT)] == [expected]


def test_sixteen_tiles_of_one_suit_can_wait_on_all_nine():
    assert pc.waits("1112345678999m111z", "taiwanese") == list(pc.TILES[:9])


def test_the_twin_agrees_on_16_different_kinds():
    rng = Random(4)
    for _ in range(50):
        hand = Hand.from_tiles(rng.sample(pc.TILES[:34], 16), sets=5)
        for rules in ("taiwanese", EIGHT):
            assert pure.shanten(hand, rules) == pc.shanten(hand, rules), hand


def test_text_counts_and_rows_are_read_with_five_sets():
    hand = Hand("123456789m123456p5z", sets=5)
    for given in (hand, str(hand), hand.counts, hand.tiles):
        assert pc.waits(given, "taiwanese") == [Tile.WHITE]
    for text in ("5z", "123456789m1234p", "123456789m123456p5z"):  # Short counts are filled up.
        counts = Hand(text, sets=5).counts
        assert pc.shanten(counts, "taiwanese") == batch.shanten([counts], "taiwanese")[0] == 0


@pytest.mark.parametrize("ask", [pc.is_complete, pc.shanten, pc.is_ready, pc.discards])
@pytest.mark.parametrize(
    ("hand", "rules", "cause"),
    [
        *((f"{n}m123456789p1234s", "sanma", f"^{n}m is not in play") for n in range(2, 9)),
        ("0m123456789p1234s", "mahjong_soul_sanma", "^[05]m is not in play"),
        ("123456789p11s pung(222m)", "sanma", "^2m is not in play"),
        ("123456789p11s pung(222s: 2s from across)", "sanma", "nobody sits across"),
        ("123456789p12344s 1f", "sanma", "^1f is not in play"),
        ("123456789p12344s kita(4z)", "riichi", "extracted 4z, but these rules extract none"),
        ("123456789p1234s1z", "sichuan", "^1z is not in play"),
        ("123456789p11s pung(777z)", "sichuan_online", "^7z is not in play"),
        ("123456789p12344s 8f", "sichuan", "^8f is not in play"),
        ("123456789m12345688p", "mcr", "at most 14 .* pass sets=5"),
        (Hand("123456789m12345688p", sets=5), "mcr", "5 sets.* made with sets=4"),
        (Hand("123456789m12344p"), "taiwanese", "4 sets.* made with sets=5"),
        ("123456789m1234p", "taiwanese", "size 13, and these rules play with 16 or 17: pass"),
        ("123456789m12344p", "taiwanese", "size 14, and these rules play with 16 or 17: pass"),
        ("123456789m123456888p", "taiwanese", "at most 17 .* has 18"),
        ("meld(?)" * 6, "taiwanese", "at most five melds"),
    ],
    ids=str,
)
def test_a_hand_of_another_table_is_refused(ask, hand, rules, cause):
    with pytest.raises(HandError, match=cause):
        ask(hand, rules)


@pytest.mark.parametrize(
    ("hand", "rules", "cause"),
    [
        ("2m123456789p123s", "sanma", "2m is not in play"),
        ("123456789p123s1z", "sichuan", "1z is not in play"),
        ("123456789m1234567p", "riichi", "at most 14"),
    ],
)
def test_a_row_of_another_table_is_refused(hand, rules, cause):
    rows = [Hand("1p").counts, Hand(hand, sets=5).counts]
    for ask in (batch.is_complete, batch.shanten, batch.waits, batch.useful_tiles):
        with pytest.raises(HandError, match=f"row 1: .*{cause}"):
            ask(rows, rules)


@pytest.mark.parametrize(("rules", "seen"), [("sanma", "5m"), ("sichuan", "1z"), ("sichuan", "1f")])
def test_a_seen_tile_must_be_in_play(rules, seen):
    with pytest.raises(HandError, match=f"{seen} is not in play"):
        pc.useful_tiles("123456789p1234s", rules, seen=seen)


@pytest.mark.parametrize(
    ("preset", "form", "fitting"),
    [
        ("taiwanese", "seven_pairs", "standard, eight_pairs"),
        ("taiwanese", "thirteen_orphans", "standard, eight_pairs"),
        ("sichuan", "thirteen_orphans", "standard, seven_pairs"),
        ("sanma", "knitted_straight", "standard, seven_pairs, thirteen_orphans"),
    ],
)
def test_a_form_that_a_table_cannot_make_is_refused_with_those_it_can(preset, form, fitting):
    with pytest.raises(RulesError, match=f"{form}; choose from {fitting}$"):
        Rules(preset, forms={"standard", form})

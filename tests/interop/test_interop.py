"""Other programs' codes, checked against those programs."""

import random

import pytest

from pungchow import TILES, Hand, HandError, MahjongError, Tile, interop, score, waits

PLAIN_AND_RED = TILES[:37]
OPEN_HAND = Hand("406m22z chow(789s) pung(555z) ckong(1111p)")


def test_every_id_is_its_kind_and_three_are_red():
    tiles = [interop.from_136(number) for number in range(136)]
    assert [tile.kind for tile in tiles] == [TILES[number // 4] for number in range(136)]
    assert [number for number, tile in enumerate(tiles) if tile.is_red] == [16, 52, 88]
    assert interop.from_136(16, red_fives=False) is Tile.M5


def test_a_whole_wall_gets_every_id_once():
    wall = [interop.from_136(number) for number in range(136)]
    random.Random(1).shuffle(wall)
    ids = interop.to_136(wall)
    assert sorted(ids) == list(range(136))
    assert [interop.from_136(number) for number in ids] == wall


def test_plain_fives_leave_the_red_id_alone():
    assert interop.to_136("550m") == [17, 18, 16]
    assert interop.to_136("5555m", red_fives=False) == [16, 17, 18, 19]
    assert interop.to_136("50m", red_fives=False) == [16, 17]


def test_taken_ids_are_not_given_again():
    assert interop.to_136("11m", taken=[0, 2]) == [1, 3]


def test_a_hand_keeps_its_melds_through_ids():
    concealed, melds = interop.hand_to_136(OPEN_HAND)
    assert concealed == [12, 16, 20, 112, 113]
    assert melds == [
        ("chow", [96, 100, 104]),
        ("pung", [124, 125, 126]),
        ("concealed_kong", [36, 37, 38, 39]),
    ]
    assert interop.hand_from_136(concealed, melds, red_fives=True) == OPEN_HAND


def test_a_hand_is_told_whether_its_first_fives_are_red():
    ids = interop.to_136("234567m345p45688s", red_fives=False)
    with pytest.raises(HandError, match=r"id 16 .* red_fives"):
        interop.hand_from_136(ids)
    with pytest.raises(HandError, match=r"id 52 .* red_fives"):
        interop.hand_from_136([0], [("pung", [52, 53, 54])])
    hands = [interop.hand_from_136(ids, red_fives=red) for red in (False, True)]
    totals = [score(hand, "4s", "riichi", seat="south", round="east").total for hand in hands]
    assert totals == [2000, 8000]
    assert interop.hand_from_136([17, 18]) == Hand("55m")


def test_a_meld_and_the_concealed_tiles_share_no_id():
    assert interop.hand_to_136("1m pung(111m)") == ([0], [("pung", [1, 2, 3])])


def test_names_and_codes_round_trip():
    assert tuple(interop.from_mjai(interop.to_mjai(t)) for t in PLAIN_AND_RED) == PLAIN_AND_RED
    coded = TILES[: Tile.JOKER]
    assert [interop.from_botzone(interop.to_botzone(t)) for t in coded] == [t.kind for t in coded]


def test_botzone_orders_dragons_and_bonus_tiles_its_own_way():
    codes = ["J1", "J3", "H1", "H5", "B1", "T1"]
    assert [str(interop.from_botzone(c)) for c in codes] == ["7z", "5z", "5f", "1f", "1p", "1s"]


def test_a_hand_keeps_its_claims_through_packs():
    hand = Hand("22z chow(789s: 9s from left) pung(555z: 5z from right) ckong(1111p) 1f")
    packs = (("CHI", "T8", 3), ("PENG", "J3", 3), ("GANG", "B1", 0))
    assert interop.hand_to_botzone(hand) == (packs, ("F2", "F2"), ("H5",))
    assert interop.hand_from_botzone(packs, ("F2", "F2"), ("H5",)) == hand


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: interop.from_136(136), MahjongError, "0 to 135, not 136"),
        (lambda: interop.from_136(-1), MahjongError, "not -1"),
        (lambda: interop.from_136(10**5000), MahjongError, "0 to 135"),
        (lambda: interop.from_136(Tile.M2), TypeError, "not Tile"),
        (lambda: interop.from_136(1.0), TypeError, "not float"),
        (lambda: interop.to_136("11111m"), HandError, "only four ids for 1m"),
        (lambda: interop.to_136("5555m"), HandError, "red_fives=False"),
        (lambda: interop.to_136("00p"), HandError, "one red five"),
        (lambda: interop.hand_to_136("1m 1f"), MahjongError, "bonus tile 1f"),
        (lambda: interop.hand_to_136("1m meld(?)"), HandError, "unknown"),
        (lambda: interop.hand_from_136([0, 1, 2], [("pung", [0, 1, 2])]), HandError, "id 0"),
        (lambda: interop.hand_from_136([9], [("pon", [0, 1, 2])]), HandError, "'pon'"),
        (lambda: interop.hand_from_136([9], [("pung", [0, 1, 4])]), HandError, "no meld"),
        (lambda: interop.from_mjai("?"), MahjongError, "not an mjai tile name"),
        (lambda: interop.from_mjai("1z"), MahjongError, "not an mjai tile name"),
        (lambda: interop.from_mjai(3), TypeError, "not int"),
        (lambda: interop.to_mjai("1f"), MahjongError, "bonus tile 1f"),
        (lambda: interop.to_mjai(3), TypeError, "int"),
        (lambda: interop.from_botzone("J4"), MahjongError, "not a Botzone code"),
        (lambda: interop.hand_from_botzone([("CHI", "W9", 1)], []), HandError, "middle tile"),
        (lambda: interop.hand_from_botzone([("CHI", "F2", 1)], []), HandError, "middle tile"),
        (lambda: interop.hand_from_botzone([("PON", "W9", 1)], []), HandError, "a pack is"),
        (lambda: interop.hand_from_botzone([("PENG", "W9", 4)], []), HandError, "a pack is"),
    ],
)
def test_refusals_name_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_ids_agree_with_mahjong():
    converter = pytest.importorskip("mahjong.tile").TilesConverter
    deals = random.Random(2)
    for _ in range(300):
        ids = deals.sample(range(136), 14)
        hand = interop.hand_from_136(ids, red_fives=True)
        assert hand == Hand(converter.to_one_line_string(ids, print_aka_dora=True))
        theirs = converter.one_line_string_to_136_array(str(hand), has_aka_dora=True)
        assert sorted(interop.to_136(hand)) == sorted(theirs)


def test_mahjong_scores_a_converted_hand_alike():
    calculator = pytest.importorskip("mahjong.hand_calculating.hand").HandCalculator
    from mahjong.constants import EAST, SOUTH
    from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
    from mahjong.meld import Meld

    concealed, melds = interop.hand_to_136(OPEN_HAND)
    types = {"chow": Meld.CHI, "pung": Meld.PON, "concealed_kong": Meld.KAN}
    theirs = calculator.estimate_hand_value(
        concealed + [number for _, ids in melds for number in ids],
        concealed[0],
        [Meld(types[kind], ids, opened=kind != "concealed_kong") for kind, ids in melds],
        config=HandConfig(
            player_wind=SOUTH, round_wind=EAST, options=OptionalRules(has_aka_dora=True)
        ),
    )
    ours = score(OPEN_HAND, "4m", "riichi", seat="south", round="east")
    assert (ours.han, ours.fu) == (theirs.han, theirs.fu) == (2, 60)


def test_ids_and_names_agree_with_riichienv():
    convert = pytest.importorskip("riichienv").convert
    for number in range(136):
        assert interop.to_mjai(interop.from_136(number)) == convert.tid_to_mjai(number)
    for tile in PLAIN_AND_RED:
        name = interop.to_mjai(tile)
        assert interop.to_136(interop.from_mjai(name)) == [convert.mjai_to_tid(name)]


def test_riichienv_finds_the_same_waits():
    evaluator = pytest.importorskip("riichienv").HandEvaluator
    hand = "2340678m456p111z"
    assert sorted(evaluator(interop.to_136(hand)).get_waits()) == waits(hand, "riichi") != []


@pytest.mark.parametrize(
    ("text", "winning"),
    [
        ("406m22z chow(789s) pung(555z) ckong(1111p) 15f", "4m"),
        ("234s66z pung(666s) kong(8888s) chow(234s)", "6z"),  # Only with green and bamboo right.
        ("234p55z pung(888p) pung(999s) chow(456s)", "5z"),  # Only with white and dots right.
        ("123m77z pung(222z) kong(1111z) ckong(3333z)", "7z"),
    ],
)
def test_pymahjonggb_scores_a_converted_hand_alike(text, winning):
    calculate = pytest.importorskip("MahjongGB").MahjongFanCalculator
    packs, concealed, bonus = interop.hand_to_botzone(Hand(text).discard(winning))
    code = interop.to_botzone(winning)
    fans = calculate(packs, concealed, code, len(bonus), False, False, False, False, 1, 0)
    ours = score(text, winning, "mcr", seat="south", round="east")
    assert ours.total == sum(points for points, _ in fans)


@pytest.mark.parametrize(
    "hand", [Hand("406p4z pung(555z) kita(4z) kita(4z)"), Hand("123456789m12345688p", sets=5)]
)
def test_hands_of_other_tables_keep_their_ids(hand):
    assert interop.hand_from_136(*interop.hand_to_136(hand), red_fives=True, sets=hand.sets) == hand


def test_an_extracted_north_is_listed_with_the_melds():
    assert interop.hand_to_136("4z kita(4z)") == ([120], [("kita", [121])])
    with pytest.raises(HandError, match=r"a kita is one 4z, not \[1z\]"):
        interop.hand_from_136([], [("kita", [108])])
    with pytest.raises(HandError, match="no pack for an extracted north"):
        interop.hand_to_botzone("4z kita(4z)")


@pytest.mark.parametrize(
    "convert",
    [
        interop.to_136,
        interop.to_mjai,
        interop.to_botzone,
        interop.hand_to_136,
        interop.hand_to_botzone,
    ],
)
def test_no_encoding_has_a_joker(convert):
    with pytest.raises(MahjongError, match=r"no (id|name|code) for the joker 1j"):
        convert("1j")


def test_the_text_of_a_hand_of_five_sets_converts_as_the_hand_does():
    hand = Hand("123456m123456p55z chow(123s)", sets=5)
    assert interop.hand_to_136(str(hand)) == interop.hand_to_136(hand)
    assert interop.hand_to_botzone(str(hand)) == interop.hand_to_botzone(hand)

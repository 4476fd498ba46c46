"""Hands with jokers, extracted norths or five sets, and how they are stored."""

import json
import pickle

import pytest

from pungchow import Hand, HandError, MahjongError, Tile
from tests.support.hands import of_every_table

JOKERS = Hand("1j 123m 1j 55z pung(777z) 1f")
NORTHS = Hand("kita(4z) 123p4z pung(777z) kita(4z)")
SEVENTEEN = Hand("123456789m123p55z chow(789s)", sets=5)


def test_jokers_count_in_the_size_and_come_last():
    assert str(JOKERS) == "123m55z11j pung(777z) 1f"
    assert (JOKERS.size, JOKERS.jokers, JOKERS.tiles[-2:]) == (10, 2, (Tile.JOKER,) * 2)
    assert (len(JOKERS.counts), sum(JOKERS.counts), JOKERS.bonus) == (34, 5, (Tile.F1,))
    assert JOKERS.discard("1j").draw("🀪") == JOKERS
    assert (Tile("🀪"), Tile.JOKER.is_bonus) == (45, False)


def test_extracted_norths_are_no_set_and_keep_a_hand_concealed():
    assert str(NORTHS) == "123p4z pung(777z) kita(4z) kita(4z)"
    assert (NORTHS.size, NORTHS.norths, len(NORTHS.melds), NORTHS.counts[30]) == (7, 2, 1, 1)
    assert Hand("11p kita(4z)").is_concealed


def test_five_sets_are_named_only_where_there_are_five():
    assert repr(SEVENTEEN) == "Hand('123456789m123p55z chow(789s)', sets=5)"
    assert (SEVENTEEN.size, SEVENTEEN.sets, SEVENTEEN.to_json()["sets"]) == (17, 5, 5)
    assert list(JOKERS.to_json()) == ["tiles", "melds", "bonus"]
    assert b"sets" not in pickle.dumps(JOKERS)
    assert Hand("11m", sets=5) != Hand("11m")


def test_a_short_hand_of_five_sets_is_filled_up_to_its_own_size():
    hand = Hand("1234m", partial=True, sets=5)
    assert (hand.size, len(hand.melds)) == (16, 4)
    assert Hand.from_counts(hand.counts, sets=5) == hand


def test_every_hand_survives_text_repr_json_and_pickle():
    for hand in of_every_table(20):
        text, plain = Hand(str(hand), sets=hand.sets), json.loads(json.dumps(hand.to_json()))
        stored = [text, eval(repr(hand)), Hand.from_json(plain), pickle.loads(pickle.dumps(hand))]
        assert stored == [hand] * 4


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Hand("111111111j"), "at most 8 jokers"),
        (lambda: Hand("11111111j").draw("1j"), "at most 8 jokers"),
        (lambda: Hand("123456789m12345p1j"), "at most 14"),
        (lambda: Hand("pung(111j)"), "jokers stay concealed"),
        (lambda: Hand("chow(12m1j)"), "jokers stay concealed"),
        (lambda: Hand("1m").discard("1j"), "1j is not among"),
        (lambda: Hand("44z pung(111z)" + " kita(4z)" * 3), "4z"),
        (lambda: NORTHS.draw("4z").draw("4z"), "4z would be a fifth copy"),
        (lambda: Hand.from_tiles("1m", norths=5), "4z"),
        (lambda: Hand(str(SEVENTEEN)), "at most 14 .* pass sets=5"),
        (lambda: Hand.from_counts([1] * 16 + [0] * 18), "at most 14 .* pass sets=5"),
        (lambda: Hand("123456789m123456789p", sets=5), "at most 17 .* has 18"),
        (lambda: SEVENTEEN.draw("1z"), "size 17"),
        (lambda: Hand("meld(?)" * 6, sets=5), "at most five melds"),
        (lambda: Hand("11m", sets=6), "sets is 4 or 5, not 6"),
    ],
)
def test_an_illegal_hand_cannot_be_made(make, cause):
    with pytest.raises(HandError, match=cause):
        make()


@pytest.mark.parametrize(
    "extra", [{"sets": 3}, {"sets": "5"}, {"sets": True}, {"norths": -1}, {"norths": 5}]
)
def test_bad_json_is_refused(extra):
    with pytest.raises(MahjongError):
        Hand.from_json({"tiles": ["1m"], **extra})

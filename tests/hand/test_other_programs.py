"""Text from other programs that looks like ours, and must never be misread as it."""

import re
from dataclasses import replace
from random import Random

import pytest

from pungchow import Hand, HandError, NotationError, Source, Tile, interop, useful_tiles
from tests.support import hands
from tests.support.spellings import majiang


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("m123p456z11222,s789-", "123m456p11222z chow(789s: 9s from left)"),
        ("m11,s34-0,p555+,", "11m chow(340s: 4s from left) pung(555p: 5p from right)"),
        ("m11,z111=1,p5550-", "11m kong(1111z: 1z from across) kong(0555p: 0p from left)"),
        ("M11, S7-89, Z6666", "11m chow(789s: 7s from left) ckong(6666z)"),
        ("m11 s789- z111=", "11m chow(789s: 9s from left) pung(111z: 1z from across)"),
        ("m123p456s789z11,m9999", "123m456p789s11z ckong(9999m)"),
        ("m123p456z1,m9999,s5550", "123m456p1z ckong(9999m) ckong(0555s)"),
        # Commas and dashes that only part loose tiles.
        ("m123,p456,s789", "123m456p789s"),
        ("m123p456s789,m9999", "1239999m456p789s"),
        ("m1111,p2222,s3333,z11", "1111m2222p3333s11z"),
        ("m123,p4444,s78,z111=", "123m4444p78s pung(111z: 1z from across)"),
        ("m123-p456-s789-", "123m456p789s"),
        ("m123- p456- s789", "123m456p789s"),
        ("123m456p789s1z,9999m", "1239999m456p789s1z"),
    ],
)
def test_majiang_core_is_read(typed, written):
    assert str(Hand(typed)) == written


@pytest.mark.parametrize(
    ("text", "sets", "position", "cause"),
    [
        ("m123p456s789z1,m9999", 4, 15, "concealed kong or four loose tiles; write ckong(9999m)"),
        ("m123p456s789z1122,m9999", 5, 18, "concealed kong or four loose tiles"),
        ("m11,s779-", 4, 4, "s779- has the mark of a claimed meld"),
        ("m11,z888=", 4, 5, "no tile 8z"),
        ("m123p456s789z1122*", 4, 17, "riichi=True"),
    ],
)
def test_majiang_core_is_refused_where_it_is_unclear(text, sets, position, cause):
    with pytest.raises(NotationError, match=re.escape(cause)) as error:
        Hand(text, sets=sets)
    assert error.value.position == position


def test_a_marked_chow_comes_from_the_left():
    with pytest.raises(HandError, match="only from the left"):
        Hand("m11,s789+")


def test_marked_melds_serve_as_melds_and_as_seen_tiles():
    assert Hand.from_tiles("11m", ["s7-89", "z111=,p9999"]) == Hand("m11,s7-89,z111=,p9999")
    seen = "m123p456s789z1,z2222"
    assert useful_tiles("123m456p789s1113z", "riichi", seen=seen) == {Tile.WEST: 3}


def with_claims(rng, meld):
    if meld.kind == "concealed_kong":
        return meld
    source = Source.LEFT if meld.kind == "chow" else rng.choice(list(Source))
    return replace(meld, claimed=rng.choice(meld.tiles), source=source)


def test_none_of_10000_majiang_core_hands_is_misread():
    rng, refused = Random(19), 0
    for _ in range(10_000):
        won = hands.decorated(rng, hands.complete(rng))
        hand = Hand.from_tiles(won.tiles, [with_claims(rng, meld) for meld in won.melds])
        hand = hands.short(rng, hand) if rng.random() < 0.5 else hand
        text = majiang(rng, hand)
        # Only 13 with one concealed kong and no other meld have as many tiles as a loose hand.
        if hand.size == 13 and [meld.kind for meld in hand.melds] == ["concealed_kong"]:
            with pytest.raises(NotationError, match="concealed kong or four loose tiles"):
                Hand(text)
            refused += 1
        else:
            assert Hand(text) == hand, text
    assert 0 < refused < 200


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("F1", 0),
        ("Ｆ４", 0),
        ("J1", 0),
        (" F1 F2,F3-F4", 1),
        ("F1F1F1", 0),
        ('["F1", "F2"]', 2),
        ("pung(F1 F1 F1)", 5),
        ("w1w2w3", 0),
        ("m123 J1", 5),
        ('[("PENG", "T3", 1)]', 11),
    ],
)
def test_botzone_codes_are_refused(text, position):
    for read in (Hand, Tile):
        with pytest.raises(NotationError, match=r"Botzone.*interop") as error:
            read(text)
        assert error.value.position == position


@pytest.mark.parametrize("text", ["1b2b3b", " 1b2b3b"])
def test_a_letter_after_its_digit_is_no_botzone_code(text):
    with pytest.raises(NotationError, match="needs a suit"):
        Hand(text)


def test_whole_botzone_hands_are_refused():
    rng = Random(19)
    for hand in hands.sample(300):
        codes = [interop.to_botzone(tile) for tile in [*hand.tiles, *hand.bonus]]
        rng.shuffle(codes)
        for given in ("".join(codes), " ".join(codes), str(codes), codes):
            with pytest.raises(NotationError, match=r"Botzone.*interop"):
                Hand.from_tiles(given)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("f1", "1f"),
        ("F5", "5f"),
        ("F12", "12f"),
        ("M123 F1", "123m 1f"),
        ("F1 M1", "1m 1f"),
        ("F1 EE", "11z 1f"),
        ("F1m", "1m6z"),
        ("W1m B2p", "1m2p35z"),
        ("j1", "1j"),
    ],
)
def test_what_only_looks_like_a_code_is_read(typed, written):
    assert str(Hand(typed)) == written

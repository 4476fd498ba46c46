"""Reading and writing hands as text."""

import unicodedata
from random import Random

import pytest

from pungchow import TILES, Hand, HandError, NotationError, Tile
from tests.support.hands import sample

SPELLINGS = [
    ("", ""),
    (" \t\r\n", ""),
    ("1m2m3m", "123m"),
    ("1m-2m-3m", "123m"),
    ("1m – 2m—3m", "123m"),
    ("3m, 1m,2m", "123m"),
    ("1, 2, 3m", "123m"),
    ("1 2 3m", "123m"),
    ("55z 987S 321M", "123m789s55z"),
    ("\ufeff123m\u00a0456p\u3000789s\u200b\r\n", "123m456p789s"),
    ("１２３ｍ，４５６Ｐ、７ｓ", "123m456p7s"),
    ("m123p456", "123m456p"),
    (" M123 S45 Z11", "123m45s11z"),
    ("m45r6 EE", "406m11z"),
    ("🀇🀏🀙🀡🀐🀘", "19m19p19s"),
    ("🀀🀁🀂🀃🀆🀅🀄\ufe0f🀄\ufe0e", "12345677z"),
    ("🀢🀣🀤🀥🀦🀧🀨🀩", "12345678f"),
    ("🀇🀈🀪", "12m1j"),
    ("東南西北白發中", "1234567z"),
    ("东发発", "166z"),
    ("E S W N P F C", "1234567z"),
    ("BGR", "567z"),
    ("123萬456筒789索", "123m456p789s"),
    ("1万2饼3餅4条5條", "1m23p45s"),
    ("一二三萬", "123m"),
    ("5m 5mr 0m", "005m"),
    ("345mr", "340m"),
    ("0000p", "0000p"),
    ("654321m0m", "1234056m"),
    # A letter straight after a digit is a suit, and any other capital is an honour.
    ("123S", "123s"),
    ("123sS", "123s2z"),
    ("P456s", "456s5z"),
    ("P456", "456p"),
    ("345mRRR", "345m777z"),
    ("5mR", "5m7z"),
    ("1F F", "6z 1f"),
    # Melds keep their order, and bonus tiles come last.
    ("51f kong(9999s) 5z chow(312m)", "5z kong(9999s) chow(123m) 15f"),
    ("PUNG (E E E) CKong(5055p)", "pung(111z) ckong(0555p)"),
    ("ｃｈｏｗ（🀇🀈🀉）", "chow(123m)"),
    ("m11 chow(p123)", "11m chow(123p)"),
    ("11m meld( ? )", "11m meld(?)"),
    ("chow(645m:5m FROM Left)", "chow(456m: 5m from left)"),
    ("pung(550s: 0s from across)", "pung(055s: 0s from across)"),
    ("kong(CCCC: C from right)", "kong(7777z: 7z from right)"),
]


@pytest.mark.parametrize(("typed", "written"), SPELLINGS)
def test_what_people_type_is_read(typed, written):
    assert str(Hand(typed)) == written


@pytest.mark.parametrize("size", [13, 14])
def test_text_round_trips(size):
    for hand in sample(2000, size):
        assert Hand(str(hand)) == eval(repr(hand)) == hand


def test_unicode_tiles_are_read_as_their_names_say():
    numbers = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    names = [f"{n} OF {suit}" for suit in ("CHARACTERS", "CIRCLES", "BAMBOOS") for n in numbers]
    names += [f"{wind} WIND" for wind in ("EAST", "SOUTH", "WEST", "NORTH")]
    names += [f"{dragon} DRAGON" for dragon in ("WHITE", "GREEN", "RED")]
    read = [Tile(unicodedata.lookup(f"MAHJONG TILE {name}")) for name in names]
    assert read == list(TILES[:34])


def test_any_order_case_width_and_separator_reads_the_same():
    rng = Random(1)
    full_width = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}
    for hand in sample(1000):
        words = [str(tile) for tile in rng.sample(hand.tiles, len(hand.tiles))]
        words += [*map(str, hand.melds), *map(str, hand.bonus)]
        text = rng.choice(["", " ", ", ", "-", "\n"]).join(words)
        text = rng.choice([text, text.upper()])
        assert Hand(rng.choice([text, text.translate(full_width)])) == hand, text


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("123", 0, "123 needs a suit"),
        ("123m45", 4, "45 needs a suit"),
        ("123 S", 3, "123 needs a suit"),
        ("123 456p", 3, "123 needs a suit"),
        ("123x", 3, "'x'"),
        ("123mm", 4, "'m'"),
        ("123m e", 5, "'e'"),
        ("🀇🀈🀫", 2, "'🀫'"),
        ("東東?", 2, r"'\?'"),
        ("1m\0", 2, "not part of a tile"),
        ("1m\ud800", 2, "not part of a tile"),
        ("٣m", 0, "'٣'"),
        ("178z", 2, "no tile 8z"),
        ("0z", 0, "no tile 0z"),
        ("9f", 0, "no tile 9f"),
        ("0f", 0, "no tile 0f"),
        ("1-9m", 1, "dash between digits"),
        ("1 - 9m", 2, "dash between digits"),
        ("m1-9", 2, "dash between digits"),
        ("4mr", 2, "only a five can be red"),
        ("5zr", 2, "only a five can be red"),
        ("1m chow(123m", 7, "never closed"),
        ("chow(pung(111m))", 4, "never closed"),
        ("123m)", 4, r"'\)'"),
        ("meld(123m)", 5, "question mark"),
        ("pung(111m: 1m)", 10, "from left"),
        ("pung(111m: 1m from above)", 10, "from left"),
        ("pung(111m: 11m from left)", 10, "from left"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_position(text, position, cause):
    with pytest.raises(NotationError, match=cause) as error:
        Hand(text)
    assert error.value.position == position


def test_no_stray_character_is_dropped():
    text = "123m406p55z chow(789s: 8s from left) 15f"
    for stray in "x?/._#é\0😀":
        for at in range(len(text) + 1):
            with pytest.raises(NotationError):
                Hand(text[:at] + stray + text[at:])


@pytest.mark.parametrize("space", [" ", "\u3000"])
def test_text_is_limited_to_1000_characters(space):
    assert Hand("1m".rjust(1000, space)) == Hand("1m")
    for length in (1001, 1_000_000):
        with pytest.raises(NotationError, match="1,000 characters"):
            Hand("1m".rjust(length, space))


@pytest.mark.parametrize("copies", [5, 256, 258, 514])
def test_a_count_never_wraps(copies):
    with pytest.raises(HandError, match="more than four of 1m"):
        Hand("1" * copies + "m")

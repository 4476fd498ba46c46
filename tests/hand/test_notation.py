"""Reading and writing hands as text."""

import re
import unicodedata
from random import Random

import pytest

from pungchow import TILES, Hand, HandError, NotationError, Rules, Tile, useful_tiles
from tests.support import spellings
from tests.support.hands import of_every_table, sample
from tests.support.paths import ROOT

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
    ("Ckong(6666p) Echow(123m)", "1z ckong(6666p) chow(123m)"),
    ("m11 chow(p123)", "11m chow(123p)"),
    ("11m meld( ? )", "11m meld(?)"),
    ("chow(645m:5m FROM Left)", "chow(456m: 5m from left)"),
    ("pung(550s: 0s from across)", "pung(055s: 0s from across)"),
    ("kong(CCCC: C from right)", "kong(7777z: 7z from right)"),
    ("chi(789s) pon(777z) pong [111z]", "chow(789s) pung(777z) pung(111z)"),
    ("kan(1111z) ankan(9999s) PENG(CCC)", "kong(1111z) ckong(9999s) pung(777z)"),
    ("ポン（東東東）暗杠【一一一一万】", "pung(111z) ckong(1111m)"),
    ("[222s]78999s44p9s", "44p789999s pung(222s)"),
    ("[中中中][1m, 2m, 3m]", "pung(777z) chow(123m)"),
    ("[406p]", "chow(406p)"),
    ("1j kita(44z) nuki(N)", "1j kita(4z) kita(4z) kita(4z)"),
    # A last tile.
    ("112233456789m1s+1s", "112233456789m11s"),
    ("23m [111z] + 1m [222z] 1f", "123m pung(111z) pung(222z) 1f"),
    ("m123z11+z1", "123m111z"),
    # What programs print.
    ('["1m", "5mr", "P", "pung(555s)"]', "10m5z pung(555s)"),
    ("['m1' 'm2']", "12m"),
    ("[“1m”, ‘2m’,]", "12m"),
    ("[1m, 2m, 3m]", "123m"),
    ("[123m456p]", "123m456p"),
    ("[]", ""),
    ("('1m',)", "1m"),
    ("{'1m', '2m'}", "12m"),
    ("[Tile('1m'), Tile('7z')]", "1m7z"),
    ("Hand('11m chow(123m)')", "11m chow(123m)"),
    (str(Hand("1119m27z").counts), "1119m27z"),
    (":7m::8s: <:9p:1234567> :red_dragon:", "7m9p8s7z"),
    ("pung(:1z::1z::1z:: :1z: from left)", "pung(111z: 1z from left)"),
    # Red fives.
    ("5rm 45r6p r5s", "0m406p0s"),
    ("赤五筒 四赤五六萬 红5条", "406m0p0s"),
    ("Red Five of Dots, red 5s, red dragon", "0p0s7z"),
    # Japanese and Chinese.
    ("一二三①②③１２３", "123m123p123s"),
    ("赤五赤⑤赤５ 123 東東", "0m0p1230s11z"),
    ("１２３中中", "123s77z"),
    ("①②③ 456m", "456m123p"),
    ("东风 南風 红中 发财 白板 幺鸡 伍萬 3 筒", "5m3p1s12567z"),
    ("梅兰竹菊春夏秋冬", "12345678f"),
    # Names.
    ("1 bamboo 9 characters 4 Dots", "9m4p1s"),
    ("1, 2 and 3 circles", "123p"),
    ("Bamboo 1, Dot 2, East", "2p1s1z"),
    ("one-crak, two_of_dots, THREE BAMS", "1m2p3s"),
    ("1man 2pin 3sou ton haku", "1m2p3s15z"),
    ("Red Dragon RedDragon north wind", "477z"),
    ("WHITE, GREEN, RED, West", "3567z"),
    ("plum, Winter, joker", "1j 18f"),
    # Capitals that happen to spell a word are still honours.
    ("123m BGREEN", "123m114567z"),
    ("PENG", "1456z"),
]


@pytest.mark.parametrize(("typed", "written"), SPELLINGS)
def test_what_people_type_is_read(typed, written):
    assert str(Hand(typed)) == written


def test_the_documented_spellings_read_as_the_page_says():
    page = (ROOT / "docs/notation.md").read_text("utf-8")
    table = page.partition("| Spelling |")[2].partition("\n\n")[0]
    rows = re.findall(r"\| `(.*)` \| `(.*)` \|", table)
    assert len(rows) == table.count("\n") - 1
    assert [(typed, str(Hand(typed))) for typed, _ in rows] == rows


@pytest.mark.parametrize("size", [13, 14])
def test_text_round_trips(size):
    for hand in sample(2000, size):
        assert Hand(str(hand)) == eval(repr(hand)) == hand


@pytest.mark.parametrize("style", spellings.STYLES)
def test_every_style_reads_as_the_hand(style):
    rng = Random(style.__name__)
    for hand in of_every_table(40):
        text = style(rng, hand)
        assert Hand(text, sets=hand.sets) == hand, text


@pytest.mark.parametrize("red", ["Red Dragon", "红中", ":7z:", "'C'", "Tile('7z')", "RED"])
def test_a_spelling_serves_wherever_text_is_read(red):
    assert Tile(red) is Hand("").draw(red).tiles[0] is Tile.RED
    assert Hand.from_tiles([red], f"pon[{red} {red} {red}]") == Hand("7z pung(777z)")
    assert useful_tiles("123m456p789s1117z", "riichi", seen=f"{red}, {red}") == {Tile.RED: 1}
    assert Rules("hong_kong", wild=red).wilds == (Tile.RED,)


def test_green_alone_is_one_tile_where_one_is_asked_for():
    assert Tile("GREEN") is Tile.GREEN


def test_unicode_tiles_are_read_as_their_names_say():
    numbers = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    names = [f"{n} OF {suit}" for suit in ("CHARACTERS", "CIRCLES", "BAMBOOS") for n in numbers]
    names += [f"{wind} WIND" for wind in ("EAST", "SOUTH", "WEST", "NORTH")]
    names += [f"{dragon} DRAGON" for dragon in ("WHITE", "GREEN", "RED")]
    read = [Tile(unicodedata.lookup(f"MAHJONG TILE {name}")) for name in names]
    assert read == list(map(Tile, names)) == list(TILES[:34])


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
        ("pung(111m kita(4z))", 4, "never closed"),
        ("pung(111m [222m])", 10, r"'\['"),
        ("kita(1z)", 5, "only North"),
        ("1m [124m]", 3, "no meld"),
        ("1m [123m", 3, "never closed"),
        ("1m+", 2, r"'\+'"),
        ("+1m", 0, r"'\+'"),
        ("1m+2m+3m", 2, "only one tile"),
        ("[[1m, 2m, 3m], [4p, 5p, 6p]]", 1, r"'\['"),
        ("['1', '2m']", 2, "1 needs a suit"),
        ("[0, 4, 8]", 1, "34 counts.*interop"),
        ("5m'5m5m 6p'6p6p", 2, "not part of a tile"),
        ("Tile(1m)", 5, "in quotes"),
        (":12m:", 0, "':'"),
        ("34r5m", 2, "only a five can be red"),
        ("red red red 5m", 8, "may or may not be a red five"),
        ("red 567m", 0, "may or may not be a red five"),
        ("１２３", 0, "needs a suit"),
        ("123東東", 3, "needs a suit"),
        ("一二三 四五六筒", 3, "needs a suit"),
        ("①②③ 123m 456", 9, "needs a suit"),
        ("3 red dragons", 1, "needs a suit"),
        ("Red Dragon, 红中, bamboo", 16, "'bamboo' is a suit"),
        ("ｅａｓｔ ｗｉｎｄ 🀄\ufe0f 9z", 13, "no tile 9z"),
        ("eastern", 0, "'e'"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_position(text, position, cause):
    with pytest.raises(NotationError, match=cause) as error:
        Hand(text)
    assert error.value.position == position


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("11m (555z)", "write pung(555z)"),
        ("11m {3p 1p 2p}", "write chow(123p)"),
        ("11m <789s>", "write chow(789s)"),
        ("11m 555z'", "write pung(555z)"),
        ("11m | 555z", "write pung(555z)"),
        ("11m+456p", "write chow(456p)"),
        ("11m pon 777z", "write pung(777z)"),
        ("11m set(777z)", "write pung(777z)"),
        ("11m meld(123m)", "write chow(123m)"),
        ("11m chow(777z)", "write pung(777z)"),
        ("11m [9999s]", "write kong(9999s) if exposed, or ckong(9999s) if not"),
        ("11m pung(9999s)", "write kong(9999s) if exposed, or ckong(9999s) if not"),
        ("0555m234p567s11122z", "write kong(0555m) if exposed, or ckong(0555m) if not"),
        ("1111m2222p567s11122z", "ckong(2222p)"),
    ],
)
def test_a_refusal_shows_the_meld_that_was_meant(text, meant):
    with pytest.raises((NotationError, HandError), match=re.escape(meant)):
        Hand(text)


def test_tiles_given_as_melds_are_shown_as_one():
    with pytest.raises(HandError, match=re.escape("write chow(789s)")):
        Hand.from_tiles("11m", "789s")


@pytest.mark.parametrize("text", ["123456789m123p111z", "1111m23456789p1234s"])
def test_no_kong_is_suggested_that_would_not_help(text):
    with pytest.raises(HandError, match="at most 14") as error:
        Hand(text)
    assert "kong" not in str(error.value)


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

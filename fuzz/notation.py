"""The parser: hands spelled in every way that it reads, and then damaged."""

import re
from functools import partial
from unicodedata import normalize

from pungchow import Hand, MahjongError, Tile
from pungchow._native import tiles_of
from tests.support import hands

from .inputs import PIECES, accepted, check_legal, damaged_text, outcome

GLYPHS = dict(zip(Tile, "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄", strict=False))
HONOURS = ("ESWNPFC", "ESWNBGR", "東南西北白發中", "东南西北白发中")
SUITS = {"m": "萬万", "p": "筒饼餅", "s": "索条條"}
SURE_TILES = re.compile("[0-9一二三四五六七八九🀀-🀩東东南西北白發发発中EWNCBGR]")
NOT_TILES = re.compile(r"(chow|[p筒饼餅]ung|c?kong|[m萬万]eld) *\(|:[^)]*\)", re.IGNORECASE)


def case(rng):
    hand = hands.any_hand(rng)
    spelled = rng.choice([str, _plain, _suit_first, _mixed])
    text = str(hand) if spelled is str else spelled(rng, hand)
    assert Hand(text) == hand, text
    if rng.random() < 0.1:
        return _check("".join(rng.choices(PIECES, k=rng.randrange(12))))
    if rng.random() < 0.3:  # Plain text has a reader of its own.
        text = _plain(rng, Hand.from_tiles(hand.tiles))
    return _check(damaged_text(rng, text))


def _check(text):
    hand = outcome(Hand, text, refusing=MahjongError)
    assert hand == outcome(Hand, text=text), ascii(text)
    for read in (Tile, tiles_of, partial(Hand, partial=True)):
        result = outcome(read, text, refusing=MahjongError)
        assert accepted(result) or 0 <= result.position <= len(text), ascii(text)
    if len(text) < 1000:  # A space takes a text past the reader of plain text.
        spaced = outcome(Hand, " " + text)
        assert spaced == hand if accepted(hand) else spaced.error is hand.error, ascii(text)
    if accepted(hand):
        check_legal(hand)
        tiles = hands.all_tiles(hand) + list(hand.bonus)
        assert sorted(tiles) == sorted(tiles_of(text)), ascii(text)
        # No tile is dropped or made up. Only P, S and F may be either an honour or a suit.
        written = NOT_TILES.sub(" ", _narrow(text))
        least = len(SURE_TILES.findall(written))
        assert least <= len(tiles) <= least + sum(map(written.count, "PSF")), ascii(text)
    return accepted(hand)


def _narrow(text):
    text = re.sub(r"[\ufe0e\ufe0f\u200b\ufeff\s]", " ", text)
    return re.sub("[！-～]", lambda wide: normalize("NFKC", wide[0]), text)


def _loose(rng, hand):
    tiles = [*hand.tiles, *hand.bonus]
    return rng.sample(tiles, len(tiles)) if rng.random() < 0.5 else tiles


def _melds(hand):
    return str(Hand.from_tiles([], hand.melds))


def _plain(rng, hand):
    text = "".join(map(str, _loose(rng, hand)))
    return re.sub(r"([mpszf])(?=\d\1)", "", text) + _melds(hand)


def _suit_first(rng, hand):
    if hand.melds:
        return str(hand).upper()
    return rng.choice(["", " "]).join(str(tile)[::-1] for tile in _loose(rng, hand))


def _mixed(rng, hand):
    words = [_spelling(rng, tile) for tile in _loose(rng, hand)]
    return rng.choice([" ", ", ", "-", "\u3000", "、"]).join([*words, _melds(hand)])


def _spelling(rng, tile):
    digit, suit = text = str(tile)
    ways = [text, text.upper(), "".join(chr(ord(char) + 0xFEE0) for char in text)]
    if tile in GLYPHS:
        ways += [GLYPHS[tile], GLYPHS[tile] + "\ufe0f"]
    if tile.is_red:
        ways.append(f"5{suit}r")
    elif suit in SUITS:
        ways.append(digit + rng.choice(SUITS[suit]))
    elif suit == "z":
        ways.append(rng.choice(HONOURS)[int(digit) - 1])
    return rng.choice(ways)

"""The parser: hands spelled in every way that it reads, and then damaged."""

import re
from functools import partial
from unicodedata import normalize

from pungchow import PRESETS, Hand, MahjongError, Tile
from pungchow._native import tiles_of
from tests.support import hands, spellings

from .inputs import PIECES, accepted, check_legal, damaged_text, outcome

# Each of these is a tile, or the only such character in the name of one.
SURE_TILES = re.compile("[0-9一二三四五六七八九①-⑨🀀-🀪東东南西北白發発发中梅蘭竹菊春夏秋冬]")
KEYWORDS = "chow|chii?|pung|pong?|concealed kong|c?kong|(min|an)?kan|meld|kita|tile"
CLAIM = r"(:\w+: *|:[^:)]*)from *(left|across|right)"
NOT_TILES = re.compile(rf"({KEYWORDS}) *[(\[]|{CLAIM}", re.IGNORECASE)
# A word is a tile, or a part of one. Its capitals are not honours.
WORDS = re.compile("[adehiklnotuvxyADHIKLOTUVXY]")
OTHER_DIGITS = re.compile(r"from|<:|[(\[{][\d\s,]*[)\]}]", re.IGNORECASE)


def case(rng):
    hand = hands.any_hand(rng, rng.choice(PRESETS))
    text = rng.choice(spellings.STYLES)(rng, hand)
    assert Hand(text, sets=hand.sets) == hand, text
    roll = rng.random()
    if roll < 0.1:
        return _check("".join(rng.choices(PIECES, k=rng.randrange(12))), hand.sets)
    if roll < 0.3:  # Plain and printed texts have readers of their own.
        text = rng.choice([str(hand), spellings.plain(rng, Hand.from_tiles(hand.tiles, sets=5))])
    elif roll < 0.4 and all(meld.tiles for meld in hand.melds):
        text = spellings.majiang(rng, hand)
    return _check(damaged_text(rng, text), hand.sets)


def _check(text, sets):
    assert outcome(Hand, text, refusing=MahjongError) == outcome(Hand, text=text), ascii(text)
    read = partial(Hand, sets=sets)
    for reader in (Tile, tiles_of, partial(read, partial=True)):
        result = outcome(reader, text, refusing=MahjongError)
        assert accepted(result) or 0 <= result.position <= len(text), ascii(text)
    if len(text) < 1000:
        for reader in (read, Tile, tiles_of):
            _check_quick_ways(reader, text)
    if accepted(hand := outcome(read, text)):
        check_legal(hand)
        tiles = tiles_of(hand)
        assert sorted(tiles) == sorted(tiles_of(text)), ascii(text)
        _check_count(text, len(tiles))
    return accepted(hand)


def _check_quick_ways(read, text):
    """A tab takes a text past them, and moves the position of any error by one."""
    quick, general = outcome(read, text), outcome(read, "\t" + text)
    if accepted(quick) or accepted(general):
        assert general == quick, ascii(text)
    else:
        moved = quick.position + ("(position" in quick.message)
        assert (general.error, general.position) == (quick.error, moved), ascii(text)


def _check_count(text, count):
    """No tile is dropped or made up. Only P, S and F may be either an honour or a suit."""
    written = NOT_TILES.sub(" ", _narrow(text))
    if OTHER_DIGITS.search(written):  # A claim, an emoji's id and a count are no tiles.
        return
    least = len(SURE_TILES.findall(written))
    if WORDS.search(written):
        assert least <= count, ascii(text)
    else:
        least += len(re.findall("[EWNCBGR]", written))
        assert least <= count <= least + sum(map(written.count, "PSF")), ascii(text)


def _narrow(text):
    text = re.sub(r"[\ufe0e\ufe0f\u200b\ufeff\s]", " ", text)
    return re.sub("[！-～]", lambda wide: normalize("NFKC", wide[0]), text)

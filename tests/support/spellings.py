"""A hand written as other people and programs write it. Each style takes a `random.Random`."""

import json
import re

from pungchow import Hand, MeldKind, Source, Tile

GLYPHS = dict(zip(Tile, "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄", strict=False))
KANJI = "〇一二三四五六七八九"
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SUIT_CHARACTERS = {"m": "萬万", "p": "筒饼餅", "s": "索条條"}
SUIT_NAMES = {
    "m": ("characters", "Character", "crak", "man"),
    "p": ("dots", "Circles", "dot", "pin"),
    "s": ("bamboo", "Bamboos", "bam", "sou"),
}
HONOURS = (
    "ESWNPFC",
    "ESWNBGR",
    "東南西北白發中",
    ("东风", "南风", "西风", "北风", "白板", "发财", "红中"),
    ("east", "south", "west", "north", "white dragon", "green dragon", "red dragon"),
    ("EAST WIND", "South Wind", "west_wind", "North-Wind", "haku", "hatsu", "chun"),
)
KEYWORDS = {
    MeldKind.CHOW: ("chow", "chi", "Chii", "吃"),
    MeldKind.PUNG: ("pung", "pon", "PONG", "碰"),
    MeldKind.KONG: ("kong", "kan", "minkan", "明槓"),
    MeldKind.CONCEALED_KONG: ("ckong", "ankan", "concealed kong", "暗杠"),
}
MARKS = {Source.LEFT: "-", Source.ACROSS: "=", Source.RIGHT: "+"}


def full_width(text):
    return re.sub("[!-~]", lambda narrow: chr(ord(narrow[0]) + 0xFEE0), text)


def any_tile(rng, tile):
    digit, suit = text = str(tile)
    ways = [text, text.upper(), full_width(text), f":{text}:"]
    if tile in GLYPHS:
        ways += [GLYPHS[tile], GLYPHS[tile] + "\ufe0f"]
    if tile.is_red:
        character, name = rng.choice(SUIT_CHARACTERS[suit]), rng.choice(SUIT_NAMES[suit])
        ways += [f"5{suit}r", f"5r{suit}", f"r5{suit}", f"赤五{character}", f"red 5 {name}"]
    elif suit in SUIT_NAMES:
        character, name = rng.choice(SUIT_CHARACTERS[suit]), rng.choice(SUIT_NAMES[suit])
        ways += [digit + character, KANJI[tile.number] + character, f"{digit} {name}"]
        ways.append(f"{NUMBERS[tile.number - 1]} of {name}")
    elif suit == "z":
        ways += [way[tile.number - 1] for way in HONOURS]
    return rng.choice(ways)


def any_meld(rng, meld):
    if meld.kind == MeldKind.UNKNOWN:
        return str(meld)
    tiles = " ".join(any_tile(rng, tile) for tile in meld.tiles)
    if meld.source:
        tiles += f" : {any_tile(rng, meld.claimed)} from {meld.source}"
    elif len(meld.tiles) == 3 and rng.random() < 0.5:
        return f"[{tiles}]"
    return f"{rng.choice(KEYWORDS[meld.kind])}({tiles})"


def printed(rng, hand):
    return rng.choice([str(hand), str(hand).upper(), full_width(str(hand))])


def plain(rng, hand):
    text = "".join(map(str, _loose(rng, hand)))
    return re.sub(r"([mpszfj])(?=\d\1)", "", text) + "".join(_laid(hand))


def suit_first(rng, hand):
    words = [str(tile)[::-1] for tile in _loose(rng, hand)]
    laid = [re.sub(r"(\d+)([mpsz])", r"\2\1", word) for word in _laid(hand)]
    return rng.choice(["", " "]).join(words + laid)


def mixed(rng, hand):
    words = [any_tile(rng, tile) for tile in _loose(rng, hand)]
    if len(words) > 1 and rng.random() < 0.2:
        words[-1] = "+ " + words[-1]
    words += [any_meld(rng, meld) for meld in hand.melds] + ["kita(N)"] * hand.norths
    return rng.choice([" ", ", ", " - ", "\u3000", "、"]).join(words)


def pasted(rng, hand):
    tiles = _loose(rng, hand)
    texts = [any_tile(rng, tile) for tile in tiles] + _laid(hand)
    as_json = json.dumps(texts, ensure_ascii=False, indent=rng.choice([None, 2]))
    return rng.choice([as_json, repr(tiles + _laid(hand)), repr((*map(str, tiles), *_laid(hand)))])


def japanese(rng, hand):
    """Characters as kanji, dots in circles, and bamboo as bare digits beside either."""
    if not any(tile.suit in "mp" for tile in hand.tiles) or hand.melds or hand.norths:
        return str(hand)

    def written(tile):
        at = tile.number - 1
        ways = {"m": KANJI[1:], "p": "①②③④⑤⑥⑦⑧⑨", "s": "１２３４５６７８９", "z": HONOURS[2]}
        ways |= {"f": "梅蘭竹菊春夏秋冬", "j": "🀪"}
        return "赤" * tile.is_red + ways[tile.suit][at]

    return rng.choice(["", " "]).join(map(written, _loose(rng, hand)))


STYLES = (printed, plain, suit_first, mixed, pasted, japanese)
"""Each gives a text that reads as exactly the hand."""


def majiang(rng, hand):
    """As majiang-core writes a hand whose claims are all recorded, with any one tile last."""
    tiles = list(hand.tiles)
    last = [tiles.pop(rng.randrange(len(tiles)))] if hand.size % 3 == 2 else []
    sorted_part = re.sub(r"(\d+)(\D)", r"\2\1", str(Hand.from_tiles(tiles, sets=hand.sets)))
    groups = [sorted_part + "".join(str(tile)[::-1] for tile in last)]
    for meld in hand.melds:
        digits = [str(tile)[0] for tile in meld.tiles]
        if meld.source:
            at = meld.tiles.index(meld.claimed)
            claimed = digits.pop(at) + MARKS[meld.source]
            # A kong's mark is on its third tile if it was a pung first.
            digits.insert(at if meld.kind == MeldKind.CHOW else rng.choice([2, 3]), claimed)
        groups.append(meld.tiles[0].suit + "".join(digits))
    # A comma at the end says that the last meld has just been claimed.
    return ",".join(groups) + rng.choice(["", "", ","])


def _loose(rng, hand):
    tiles = [*hand.tiles, *hand.bonus]
    return rng.sample(tiles, len(tiles)) if rng.random() < 0.5 else tiles


def _laid(hand):
    return [*map(str, hand.melds), *["kita(4z)"] * hand.norths]

"""Chinese Official totals against PyMahjongGB, on hands built to make rare fans common.

PUNGCHOW_HANDS sets how many hands are compared.
"""

import os
import random
from collections import Counter

import pytest

from pungchow import MCR, TILES, Hand, Rules, score
from tests.support.shorthand import SEATS

MahjongGB = pytest.importorskip("MahjongGB")

HANDS = int(os.environ.get("PUNGCHOW_HANDS", "20000"))
CODES = [suit + number for suit in "WBT" for number in "123456789"]
CODES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]
HONOURS = list(range(27, 34))


def kinds(text):
    return [int(tile) for tile in Hand(text).tiles]


def numbered(*numbers):
    return [9 * suit + number - 1 for suit in range(3) for number in numbers]


ORPHANS = numbered(1, 9) + HONOURS

# The kinds that one hand is drawn from. The fewer they are, the more its sets have in common.
PALETTES = [
    list(range(34)),
    list(range(27)),
    list(range(18)),
    list(range(9)),
    list(range(9, 18)),
    list(range(18, 34)),
    ORPHANS,
    HONOURS,
    kinds("123m1234z"),
    kinds("789p567z"),
    kinds("23468s6z"),
    kinds("1234589p245689s5z"),
    kinds("1235789m"),
    kinds("123789m5p123789s"),
    numbered(1, 9),
    numbered(2, 4, 6, 8),
    numbered(3, 4, 5, 6, 7),
    *(numbered(*range(low, low + 3)) for low in (1, 4, 7)),
    *(numbered(*range(low, low + 4)) for low in (1, 6)),
]


def random_sets(rng, count):
    palette, chow_share = rng.choice(PALETTES), rng.choice([0, 0.5, 0.8, 1])
    starts = [k for k in palette if k < 27 and k % 9 < 7 and {k + 1, k + 2} <= set(palette)]
    sets = []
    for _ in range(count):
        if starts and rng.random() < chow_share:
            low = rng.choice(starts)
            sets.append([low, low + 1, low + 2])
        else:
            sets.append([rng.choice(palette)] * 3)
    return sets, [rng.choice(palette)] * 2


def with_melds(rng, sets, loose):
    """Leaves each set among the loose tiles, or makes a meld of it."""
    meld_share, kong_share = rng.choice([0, 0.3, 0.6, 1]), rng.choice([0, 0.3, 0.9])
    melds = []
    for tiles in sets:
        alike = tiles[0] == tiles[1]
        if alike and rng.random() < kong_share:
            melds.append(("kong" if rng.random() < meld_share else "ckong", [tiles[0]] * 4))
        elif rng.random() < meld_share:
            melds.append(("pung" if alike else "chow", tiles))
        else:
            loose = loose + tiles
    return loose, melds


def knits(rng):
    return [
        9 * suit + low + up for suit, low in enumerate(rng.sample(range(3), 3)) for up in (0, 3, 6)
    ]


def standard(rng):
    return with_melds(rng, *random_sets(rng, 4))


def knitted_straight(rng):
    sets, pair = random_sets(rng, 1)
    return with_melds(rng, sets, pair + knits(rng))


def seven_pairs(rng):
    return rng.sample(rng.choice(PALETTES) * 2, 7) * 2, []


def shifted_pairs(rng):
    low = rng.randrange(28)
    return list(range(low, low + 7)) * 2, []


def thirteen_orphans(rng):
    return [*ORPHANS, rng.choice(ORPHANS)], []


def honours_knitted(rng):
    return rng.sample(knits(rng) + HONOURS, 14), []


def nine_gates(rng):
    first = 9 * rng.randrange(3)
    return [first + rank for rank in [0, 0, *range(9), 8, 8, rng.randrange(9)]], []


BUILDERS = {
    standard: 80,
    knitted_straight: 6,
    seven_pairs: 8,
    shifted_pairs: 1,
    thirteen_orphans: 1,
    honours_knitted: 2,
    nine_gates: 2,
}


def random_win(rng):
    """The concealed kinds, the melds, the winning kind, the number of flowers and the flags."""
    while True:
        [build] = rng.choices(list(BUILDERS), list(BUILDERS.values()))
        loose, melds = build(rng)
        held = Counter(loose + [kind for _, tiles in melds for kind in tiles])
        if max(held.values()) <= 4:
            break
    winning, drawn = rng.choice(loose), rng.random() < 0.4
    has_kong = any(len(tiles) == 4 for _, tiles in melds)
    flags = {
        "seat": rng.choice(SEATS),
        "round": rng.choice(SEATS),
        "self_drawn": drawn,
        "last_tile": rng.random() < 0.1,
        "last_of_kind": loose.count(winning) == 1 and rng.random() < 0.1,
        "replacement": drawn and has_kong and rng.random() < 0.2,
        "robbed_kong": not drawn and held[winning] == 1 and rng.random() < 0.1,
    }
    return loose, melds, winning, rng.choice([0, 0, rng.randint(1, 8)]), flags


def hand_of(loose, melds, flowers):
    def spelled(tiles):
        return "".join(str(TILES[kind]) for kind in tiles)

    words = [spelled(loose), *(f"{word}({spelled(tiles)})" for word, tiles in melds)]
    return Hand(" ".join(words + [f"{number + 1}f" for number in range(flowers)]))


def peer_fans(loose, melds, winning, flowers, flags):
    words = {"chow": "CHI", "pung": "PENG", "kong": "GANG", "ckong": "GANG"}
    before = list(loose)
    before.remove(winning)
    return MahjongGB.MahjongFanCalculator(
        tuple((words[word], CODES[tiles[1]], int(word != "ckong")) for word, tiles in melds),
        tuple(CODES[kind] for kind in before),
        CODES[winning],
        flowers,
        flags["self_drawn"],
        flags["last_of_kind"],
        flags["replacement"] or flags["robbed_kong"],
        flags["last_tile"],
        SEATS.index(flags["seat"]),
        SEATS.index(flags["round"]),
        True,
    )


def test_totals_agree_with_pymahjonggb():
    rng, seen = random.Random(81), set()
    for _ in range(HANDS):
        loose, melds, winning, flowers, flags = win = random_win(rng)
        hand, theirs = hand_of(loose, melds, flowers), peer_fans(*win)
        ours = score(hand, TILES[winning], MCR, **flags)
        total = sum(value * count for value, count, *_ in theirs)
        assert ours.total == total, (hand, TILES[winning], flags, ours, theirs)
        seen.update(element.id for element in ours.elements)
    assert seen == {pattern.id for pattern in MCR.patterns}


@pytest.mark.parametrize("rules", [MCR, Rules("mcr_2006")], ids=["mcr", "mcr_2006"])
def test_the_order_of_melds_changes_nothing(rules):
    rng = random.Random(82)
    for _ in range(HANDS // 10):
        loose, melds, winning, flowers, flags = random_win(rng)
        first, second = (
            score(hand_of(loose, order, flowers), TILES[winning], rules, **flags)
            for order in (melds, rng.sample(melds, len(melds)))
        )
        assert (first.total, first.elements) == (second.total, second.elements)

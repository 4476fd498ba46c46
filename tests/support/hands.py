"""Seeded hands for tests. A fair deal is almost never interesting, so these aim at what is.

Each generator takes a `random.Random`. `sample` mixes them all.
"""

from collections import Counter
from functools import cache
from random import Random

from pungchow import PRESETS, TILES, Form, Hand, Meld, MeldKind, Rules, Source

KINDS = range(34)
SUITS = (range(9), range(9, 18), range(18, 27))
HONOURS = range(27, 34)
ORPHANS = (0, 8, 9, 17, 18, 26, *HONOURS)

SHAPE_RULES = (
    *PRESETS,
    *(Rules("mcr", forms={form}) for form in Form),
    *(Rules("british", max_chows=chows) for chows in (0, 2, 3)),
    *(Rules("british", forms={"standard"}, max_chows=chows) for chows in range(4)),
    Rules("riichi", forms={"seven_pairs"}),
    Rules("hong_kong", seven_pairs=True),
    Rules("classical", seven_pairs=True),
    Rules("british", forms={"gates_of_heaven"}, gates_any_extra=True),
    Rules("multimahjong", forms={"snake"}),
    Rules("british", forms=set(Form), gates_any_extra=True, snake="wriggly"),
)
"""Every preset, every form alone, and every option that changes the shape of a hand."""


def complete(rng, form=Form.STANDARD, kinds=KINDS, melds=None):
    """A hand of size 14 in `form`, under the options that allow most.

    A standard one is made from `kinds`, with this many `melds` (by default, often none).
    """
    while True:
        if form == Form.STANDARD:
            count = rng.choice([0, 0, 0, 1, 1, 2, 3, 4]) if melds is None else melds
            sets = [_set(rng, kinds) for _ in range(4)]
            tiles = [kind for group in sets[count:] for kind in group] + [rng.choice(kinds)] * 2
            melded = sets[:count]
        else:
            tiles, melded = _special(rng, form)
        melded = [_meld(rng, group) for group in melded]
        copies = Counter(tiles) + Counter(tile for meld in melded for tile in meld.tiles)
        if max(copies.values()) <= 4:
            return Hand.from_tiles([TILES[kind] for kind in tiles], melded)


def near(rng, hand, swaps, kinds=KINDS):
    """The hand with `swaps` of its concealed tiles exchanged for some of `kinds`."""
    for _ in range(swaps):
        hand = short(rng, hand)
        hand = hand.draw(rng.choice(drawable(hand, kinds) or drawable(hand)))
    return hand


def short(rng, hand):
    """The hand without one of its concealed tiles."""
    return hand.discard(rng.choice(hand.tiles))


def dealt(rng, kinds=KINDS):
    """14 tiles from a shuffled wall of `kinds`."""
    return Hand.from_tiles([TILES[kind] for kind in rng.sample([*kinds] * 4, 14)])


def one_suit(rng):
    """A hand of size 14 in one suit, complete or nearly so."""
    suit = rng.choice(SUITS)
    return near(rng, complete(rng, kinds=suit), rng.randrange(3), suit)


def starved(rng):
    """A hand of size 14 crowded into so few kinds that its melds hold copies that it needs."""
    low = rng.choice(SUITS)[rng.randrange(6)]
    kinds = [*range(low, low + 4), *rng.sample(KINDS, rng.randrange(1, 3))]
    hand = complete(rng, kinds=kinds, melds=rng.randint(1, 4))
    return near(rng, hand, rng.randrange(4), kinds)


def decorated(rng, hand):
    """The same shape with red fives, bonus tiles, and the claims of its melds recorded."""

    def reddened(tiles):
        fives = {TILES[suit[4]]: TILES[34 + at] for at, suit in enumerate(SUITS)}
        return [fives.get(tile, tile) if rng.random() < 0.4 else tile for tile in tiles]

    def claimed(meld):
        tiles = reddened(meld.tiles)
        if meld.kind in (MeldKind.CONCEALED_KONG, MeldKind.UNKNOWN) or rng.random() < 0.3:
            return Meld(meld.kind, tiles)
        source = Source.LEFT if meld.kind == MeldKind.CHOW else rng.choice(list(Source))
        return Meld(meld.kind, tiles, rng.choice(tiles), source)

    bonus = rng.sample(TILES[37:], rng.choice([0, 0, 1, 2, 8]))
    return Hand.from_tiles(reddened(hand.tiles) + bonus, [claimed(meld) for meld in hand.melds])


def any_hand(rng, forms=tuple(Form)):
    """A hand of size 14 of any of the sorts above, most often in or near one of `forms`."""
    roll = rng.random()
    if roll < 0.55:
        hand = complete(rng, rng.choice(sorted(forms)))
        hand = near(rng, hand, rng.choice([0, 0, 0, 1, 1, 2, 4]))
    elif roll < 0.65:
        hand = near(rng, complete(rng, rng.choice(list(Form))), rng.randrange(2))
    else:
        hand = rng.choice([dealt, one_suit, one_suit, starved, starved, starved])(rng)
    if rng.random() < 0.1:
        return Hand.from_counts(hand.counts)
    return decorated(rng, hand) if rng.random() < 0.3 else hand


@cache
def sample(count, size=14, forms=frozenset(Form)):
    """The same `count` hands of size 13 or 14 on every run."""
    rng = Random(f"{size} {sorted(forms)}")
    hands = (any_hand(rng, forms) for _ in range(count))
    return tuple(hand if size == 14 else short(rng, hand) for hand in hands)


def all_tiles(hand):
    """The concealed tiles and those of the melds."""
    return [*hand.tiles, *(tile for meld in hand.melds for tile in meld.tiles)]


def copies(hand):
    """How many of each kind the hand holds, melds included."""
    return Counter(tile.kind for tile in all_tiles(hand))


def drawable(hand, kinds=KINDS):
    """Those of `kinds` that would be no fifth copy."""
    held = copies(hand)
    return [TILES[kind] for kind in kinds if held[kind] < 4]


def _set(rng, kinds):
    starts = [k for k in kinds if k < 27 and k % 9 < 7 and k + 1 in kinds and k + 2 in kinds]
    if starts and rng.random() < 0.5:
        low = rng.choice(starts)
        return [low, low + 1, low + 2]
    return [rng.choice(kinds)] * 3


def _meld(rng, kinds):
    tiles = [TILES[kind] for kind in kinds]
    if kinds[0] != kinds[1]:
        return Meld(MeldKind.CHOW, tiles)
    kind = rng.choice([MeldKind.PUNG, MeldKind.PUNG, MeldKind.KONG, MeldKind.CONCEALED_KONG])
    return Meld(kind, tiles if kind == MeldKind.PUNG else [*tiles, tiles[0]])


def _special(rng, form):
    """The concealed kinds and the melded sets of a hand, which may yet have a fifth copy."""
    suits = rng.sample(SUITS, 3)
    suit = suits[0]
    straight = [kind for start in range(3) for kind in suits[start][start::3]]
    match form:
        case Form.SEVEN_PAIRS:
            return rng.choices(rng.choice([KINDS, KINDS, suit]), k=7) * 2, []
        case Form.ALL_PAIR_HONOURS:
            return rng.choices(ORPHANS, k=7) * 2, []
        case Form.THIRTEEN_ORPHANS:
            return [*ORPHANS, rng.choice(ORPHANS)], []
        case Form.HONOURS_KNITTED:
            return rng.sample([*straight, *HONOURS], 14), []
        case Form.KNITTED_STRAIGHT:
            kinds = rng.choice([KINDS, suit])
            tiles, group = straight + [rng.choice(kinds)] * 2, _set(rng, kinds)
            return (tiles, [group]) if rng.random() < 0.5 else (tiles + group, [])
        case Form.GATES_OF_HEAVEN:
            return [*suit, *[suit[0], suit[8]] * 2, rng.choice(suit)], []
        case Form.SNAKE:
            body = [*suit, *HONOURS[:4]]
            tiles, chows = [*body, rng.choice([suit[0], rng.choice(body)])], []
            for low in rng.choices(suit[:7], k=rng.choice([0, 0, 1, 4])):
                if {low, low + 1, low + 2} <= set(tiles):
                    chows.append([low, low + 1, low + 2])
                    tiles = list((Counter(tiles) - Counter(chows[-1])).elements())
            return tiles, chows
        case Form.KNITTING:
            return [two[rank] for rank in rng.choices(range(9), k=7) for two in suits[:2]], []
        case Form.TRIPLE_KNITTING:
            ranks = rng.choices(rng.sample(range(9), rng.choice([2, 9])), k=5)
            return [each[rank] for rank in ranks for each in suits][:14], []
    raise ValueError(f"no generator for {form}")

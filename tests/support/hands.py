"""Seeded hands for tests. A fair deal is almost never interesting, so these aim at what is.

Each generator takes a `random.Random`. `sample` mixes them all.
"""

from collections import Counter
from functools import cache
from random import Random

from pungchow import TILES, Form, Hand, Meld, MeldKind, Source, Tile

from .tables import (
    EVERY_FORM,
    FORMS_OF_14,
    HONOURS,
    KINDS,
    ORPHANS,
    SHAPE_RULES,
    SUITS,
    supply,
    table_of,
)

USUAL = table_of(EVERY_FORM)


def complete(rng, form=Form.STANDARD, kinds=KINDS, melds=None, sets=4):
    """A full hand in `form`, under the options that allow most.

    A standard one is made from `kinds`, with this many `melds` (by default, often none).
    """
    while True:
        if form == Form.STANDARD:
            count = rng.choice([0, 0, 0, 1, *range(1, sets + 1)]) if melds is None else melds
            groups = [_set(rng, kinds) for _ in range(sets)]
            tiles = [kind for group in groups[count:] for kind in group] + [rng.choice(kinds)] * 2
            melded = groups[:count]
        else:
            tiles, melded = _special(rng, form, kinds)
        melded = [_meld(rng, group) for group in melded]
        copies = Counter(tiles) + Counter(tile for meld in melded for tile in meld.tiles)
        if max(copies.values()) <= 4:
            return Hand.from_tiles([TILES[kind] for kind in tiles], melded, sets=sets)


def near(rng, hand, swaps, kinds=KINDS, others=KINDS):
    """The hand with `swaps` of its concealed tiles exchanged for `kinds`, or else `others`."""
    for _ in range(swaps):
        hand = short(rng, hand)
        hand = hand.draw(rng.choice(drawable(hand, kinds) or drawable(hand, others)))
    return hand


def short(rng, hand):
    """The hand without one of its concealed tiles."""
    return hand.discard(rng.choice(hand.tiles))


def dealt(rng, table=USUAL):
    """A full hand from a shuffled wall."""
    kinds = rng.sample(table.kinds * 4, 3 * table.sets + 2)
    return Hand.from_tiles([TILES[kind] for kind in kinds], sets=table.sets)


def one_suit(rng, table=USUAL):
    """A full hand in one suit, complete or nearly so."""
    suit = _whole_suit(rng, table)
    return near(rng, complete(rng, kinds=suit, sets=table.sets), rng.randrange(3), suit)


def starved(rng, table=USUAL):
    """A full hand crowded into so few kinds that its melds hold copies that it needs."""
    low = _whole_suit(rng, table)[rng.randrange(10 - table.sets)]
    kinds = [*range(low, low + table.sets), *rng.sample(table.kinds, rng.randrange(1, 3))]
    hand = complete(rng, kinds=kinds, melds=rng.randint(1, table.sets), sets=table.sets)
    return near(rng, hand, rng.randrange(4), kinds, table.kinds)


def without_melded_chows(hand):
    """The hand with the tiles of those concealed instead."""
    chows = [meld for meld in hand.melds if meld.kind == MeldKind.CHOW]
    tiles = [*hand.tiles, *(tile for chow in chows for tile in chow.tiles)]
    return Hand.from_tiles(tiles, [m for m in hand.melds if m not in chows], sets=hand.sets)


def with_wilds(rng, hand, table, count):
    """The hand with concealed tiles exchanged for wilds, until it has `count` if it can."""
    spare = list((Counter(table.wilds) - copies(hand)).elements())
    real = [tile for tile in hand.tiles if tile.kind not in table.wilds]
    count = min(max(count - len(hand.tiles) + len(real), 0), len(spare), len(real))
    for tile, wild in zip(rng.sample(real, count), rng.sample(spare, count), strict=True):
        hand = hand.discard(tile).draw(wild)
    return hand


def decorated(rng, hand, table=USUAL):
    """The same shape with red fives, bonus tiles, and the claims of its melds recorded."""

    def reddened(tiles):
        fives = {TILES[suit[4]]: TILES[34 + at] for at, suit in enumerate(SUITS)}
        return [fives.get(tile, tile) if rng.random() < 0.4 else tile for tile in tiles]

    def claimed(meld):
        tiles = reddened(meld.tiles)
        if meld.kind in (MeldKind.CONCEALED_KONG, MeldKind.UNKNOWN) or rng.random() < 0.3:
            return Meld(meld.kind, tiles)
        source = Source.LEFT if meld.kind == MeldKind.CHOW else rng.choice(table.sources)
        return Meld(meld.kind, tiles, rng.choice(tiles), source)

    bonus = rng.sample(TILES[37:45], rng.choice([0, 0, 1, 2, 8]) * table.bonus)
    melds = [claimed(meld) for meld in hand.melds]
    return Hand.from_tiles(reddened(hand.tiles) + bonus, melds, norths=hand.norths, sets=hand.sets)


def any_hand(rng, rules=EVERY_FORM):
    """A full hand that these rules admit, of any sort above, most often in or near their forms."""
    return _any_hand(rng, table_of(rules))


@cache
def _sample(count, table, waiting):
    rng = Random(repr((table.forms, waiting)))
    hands = (_any_hand(rng, table) for _ in range(count))
    return tuple(short(rng, hand) if waiting else hand for hand in hands)


def full_hands(count, rules):
    """The same `count` hands on every run, as after a draw."""
    return _sample(count, table_of(rules), False)


def waiting_hands(count, rules):
    """The same `count` hands on every run, as between turns."""
    return _sample(count, table_of(rules), True)


def sample(count, size=14):
    """The same `count` hands of size 13 or 14 on every run, at the usual table."""
    return _sample(count, USUAL, size == 13)


def of_every_table(count):
    """`count` full hands from each different table."""
    tables = dict.fromkeys(map(table_of, SHAPE_RULES))
    return [hand for table in tables for hand in _sample(count, table, False)]


def in_sets(hand):
    """The concealed tiles and those of the melds."""
    return [*hand.tiles, *(tile for meld in hand.melds for tile in meld.tiles)]


def all_tiles(hand):
    """Those, and the extracted norths."""
    return in_sets(hand) + [Tile.NORTH] * hand.norths


def copies(hand):
    """How many of each kind the hand holds, wherever they lie, and how many jokers."""
    return Counter(tile.kind for tile in all_tiles(hand))


def drawable(hand, kinds=KINDS):
    """Those of `kinds` that would be no fifth copy."""
    held = copies(hand)
    return [TILES[kind] for kind in kinds if held.get(kind, 0) < 4]


def left_in_set(hand, rules):
    """How many the set has of each kind beside the hand's, and of jokers, ascending."""
    return supply(rules) - copies(hand)


def _any_hand(rng, table):
    roll, kinds = rng.random(), table.kinds
    if table.voids and rng.random() < 0.9:
        void = rng.choice(table.voids)
        kinds = [kind for kind in kinds if kind not in void]
    if roll < 0.55:
        hand = complete(rng, rng.choice(table.forms), kinds, sets=table.sets)
        hand = near(rng, hand, rng.choice([0, 0, 0, 1, 1, 2, 4]), table.kinds)
    elif roll < 0.65:
        hand = complete(rng, rng.choice(_possible_forms(table)), kinds, sets=table.sets)
        hand = near(rng, hand, rng.randrange(2), table.kinds)
    else:
        hand = rng.choice([dealt, one_suit, one_suit, starved, starved, starved])(rng, table)
    hand = hand if table.chows else without_melded_chows(hand)
    if rng.random() < 0.1:
        hand = Hand.from_counts(hand.counts, sets=hand.sets)
    elif rng.random() < 0.3:
        hand = decorated(rng, hand, table)
    if table.norths and rng.random() < 0.5:
        spare = 4 - copies(hand)[Tile.NORTH]
        hand = Hand.from_tiles(hand, norths=rng.choice([spare, rng.randint(0, spare)]))
    return with_wilds(rng, hand, table, rng.choice([0, 1, 1, 2, 2, 3])) if table.wilds else hand


def _possible_forms(table):
    """The forms that the table's tiles can make, whether or not it allows them."""
    if table.sets == 5:
        return Form.STANDARD, Form.EIGHT_PAIRS
    return FORMS_OF_14 if len(table.kinds) == len(KINDS) else (Form.STANDARD, Form.SEVEN_PAIRS)


def _whole_suit(rng, table):
    return rng.choice([suit for suit in SUITS if suit[1] in table.kinds])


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


def _special(rng, form, kinds):
    """The concealed kinds and the melded sets of a hand, which may yet have a fifth copy."""
    suits = rng.sample(SUITS, 3)
    suit = suits[0]
    straight = [kind for start in range(3) for kind in suits[start][start::3]]
    in_suit = [kind for kind in kinds if kind in suit]
    pool = in_suit if len(in_suit) == 9 and rng.random() < 0.3 else kinds
    match form:
        case Form.SEVEN_PAIRS:
            return rng.choices(pool, k=7) * 2, []
        case Form.EIGHT_PAIRS:
            return rng.choices(pool, k=7) * 2 + [rng.choice(pool)] * 3, []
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
        case Form.ANY_TILES:
            pool = [kind for each in SUITS for kind in each[1::3]]
            melds = [[kind] * 3 for kind in rng.sample(pool, rng.choice([0, 0, 1, 4]))]
            return rng.choices(pool, k=14 - 3 * len(melds)), melds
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

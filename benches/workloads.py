"""Seeded hands for the benchmarks."""

from collections.abc import Callable
from random import Random

from pungchow import TILES, Hand, Rules, Tile

SIZE = 20_000


def dealt(random: Random) -> Hand:
    """Fourteen tiles off the wall."""
    return Hand.from_tiles(random.sample(TILES[:34] * 4, 14))


def dealt_under(rules: Rules, random: Random) -> Hand:
    """A full hand off the wall of some rules, with no red five and no bonus tile."""
    wall = [tile.kind for tile in rules.tiles if not tile.is_bonus]
    return Hand.from_tiles(random.sample(wall, 3 * rules.sets + 2), sets=rules.sets)


def one_suit(random: Random) -> Hand:
    """Fourteen tiles of one suit: the most splits and the longest search."""
    return Hand.from_tiles(random.sample(TILES[:9] * 4, 14))


def complete(random: Random, chows: float = 0.7, sets: int = 4) -> Hand:
    """A pair and some sets, each a chow with this chance."""
    tiles = [random.choice(TILES[:34])] * 2
    while len(tiles) < 3 * sets + 2:
        low = 9 * random.randrange(3) + random.randrange(7)
        group = TILES[low : low + 3] if random.random() < chows else [random.choice(TILES[:34])] * 3
        if all(tiles.count(tile) + group.count(tile) <= 4 for tile in group):
            tiles += group
    return Hand.from_tiles(tiles, sets=sets)


def mixed(random: Random) -> Hand:
    """Dealt or complete at the toss of a coin, so that no branch on the answer is predictable."""
    return random.choice([dealt, complete])(random)


def many(make: Callable[[Random], Hand], size: int = SIZE) -> list[Hand]:
    random = Random(1)
    return [make(random) for _ in range(size)]


def one_tile_of_each(hands: list[Hand]) -> list[Tile]:
    random = Random(2)
    return [random.choice(hand.tiles) for hand in hands]


def one_tile_short(hands: list[Hand]) -> list[Hand]:
    return list(map(Hand.discard, hands, one_tile_of_each(hands)))


def with_wilds(hands: list[Hand]) -> list[Hand]:
    """Each with one to four red dragons, which take the place of other tiles."""
    random = Random(3)

    def changed(hand: Hand) -> Hand:
        others = [tile for tile in hand.tiles if tile is not Tile.RED]
        size = len(hand.tiles)
        kept = random.sample(others, min(len(others), size - random.randint(1, 4)))
        return Hand.from_tiles(kept + [Tile.RED] * (size - len(kept)))

    return list(map(changed, hands))


def with_a_pung_melded(hands: list[Hand]) -> list[Hand]:
    """Those of the hands that hold three of a kind, with the first such melded."""
    pungs = [(hand, TILES[hand.counts.index(3)]) for hand in hands if 3 in hand.counts]
    return [
        Hand.from_tiles([tile for tile in hand.tiles if tile != kind], f"pung({str(kind) * 3})")
        for hand, kind in pungs
    ]

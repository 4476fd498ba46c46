"""Short ways to write tiles, endings, scores and payments, for tables of test cases."""

import pungchow as pc

SEATS = ("east", "south", "west", "north")
NAMES = ("Ann", "Bo", "Cy", "Di")
RULE_SETS = ("mcr", "riichi", "hong_kong", "classical", "british")


def tiles(text):
    """The tiles of a text that has a space after each, in the order written."""
    return tuple(map(pc.Tile, text.split()))


def scorer(preset):
    """A `score` whose rules are this preset unless others are named. It is the East round."""

    def score(hand, how, rules=preset, **options):
        """`how` is the winning tile or "lost", then any flags and the seat, by default South."""
        winning, *words = how.split()
        seat = next((word for word in words if word in SEATS), "south")
        flags = {word: True for word in words if word not in SEATS}
        winning = None if winning == "lost" else winning
        return pc.score(hand, winning, pc.Rules(rules, **options), seat=seat, round="east", **flags)

    return score


def working(result):
    return " ".join(f"{e.id}:{e.value * e.count}" for e in result.elements)


def gains(settlement):
    """What East, South, West and North gain."""
    return [settlement.net[seat] for seat in SEATS]

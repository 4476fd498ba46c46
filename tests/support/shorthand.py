"""Short ways to write tiles, endings, scores and payments, for tables of test cases."""

import pungchow as pc

SEATS = ("east", "south", "west", "north")
NAMES = ("Ann", "Bo", "Cy", "Di")
RULE_SETS = ("mcr", "riichi", "hong_kong", "classical", "british")


def tiles(text):
    """The tiles of a text that has a space after each, in the order written."""
    return tuple(map(pc.Tile, text.split()))


def scorer(preset):
    """A `score` whose rules are this preset unless named. It is South, in the East round."""

    def score(hand, how, rules=preset, **options):
        """`how` is the winning tile or "lost", then any flags, seat and "south_round"."""
        winning, *words = how.split()
        seat = next((word for word in words if word in SEATS), "south")
        wind = next((wind for wind in SEATS if f"{wind}_round" in words), "east")
        flags = {word: True for word in words if word.removesuffix("_round") not in SEATS}
        winning = None if winning == "lost" else winning
        return pc.score(hand, winning, pc.Rules(rules, **options), seat=seat, round=wind, **flags)

    return score


def working(result):
    return " ".join(f"{e.id}:{e.value * e.count}" for e in result.elements)


def gains(settlement):
    """What each seat gains, East first."""
    return [settlement.net[seat] for seat in settlement.seats]


def brief(calls):
    """Each call's kind, with the digits that it consumes."""
    return " ".join(call.kind + "".join(str(t)[0] for t in call.consumed) for call in calls)

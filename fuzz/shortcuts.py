"""Positional calls take the binding's shortcuts. They must answer as calls by keyword do."""

from pungchow import TILES, Source, claims, decompose, is_complete, shanten, waits
from tests.support import hands

from .inputs import accepted, any_rules, odd_value, outcome


def case(rng):
    rules = any_rules(rng)
    hand = hands.any_hand(rng, rules)
    tile = rng.choice(rng.choice([hand.tiles, hand.tiles, TILES]))
    hand = hands.short(rng, hand) if rng.random() < 0.5 else hand
    source = rng.choice([*Source, "left", "LEFT"])
    values = {"hand": _any_form(rng, hand), "rules": rules, "source": source}
    values |= {"tile": tile, "winning": rng.choice([tile, None])}
    if rng.random() < 0.2:
        values[rng.choice(list(values))] = odd_value(rng)

    answered = False
    for function, names in [
        (is_complete, ["hand", "rules"]),
        (waits, ["hand", "rules"]),
        (shanten, ["hand", "rules"]),
        (decompose, ["hand", "winning", "rules"]),
        (claims, ["hand", "tile", "source", "rules"]),
    ]:
        arguments = {name: values[name] for name in names[: rng.choice([None, None, None, -1])]}
        result = outcome(function, *arguments.values())
        assert result == outcome(function, **arguments), (function, arguments)
        answered |= function is shanten and accepted(result)

    if isinstance(counts := values["hand"], list | tuple):  # An iterator is read item by item.
        assert outcome(shanten, counts, rules) == outcome(shanten, iter(counts), rules), counts
    return answered


def _any_form(rng, hand):
    counts = list(hand.counts)
    for _ in range(rng.choice([0, 0, 0, 1, 2, 34])):
        counts[rng.randrange(34)] = rng.choice([0, 1, 2, 3, 4, 4, 4, 5, 128, 255])
    counts = rng.choice([counts] * 8 + [counts[1:], [*counts, 0], [4] * 34])
    odd = [odd_value(rng) if rng.random() < 0.03 else count for count in counts]
    return rng.choice([hand, hand, hand, str(hand), bytes(counts), tuple(counts), counts, odd])

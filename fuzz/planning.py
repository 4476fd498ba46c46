"""`plan`, under any rules, with any facts, and with wrong arguments too."""

from pungchow import TILES, UNREACHABLE, Source, plan, score, shanten
from tests.support import hands

from .inputs import accepted, any_rules, outcome
from .scoring import any_facts, spoil

QUESTIONS = ("shanten", "useful_tiles", "targets", "discards", "calls", "odds", "danger")


def case(rng):
    rules, name = any_rules(rng), rng.choice(QUESTIONS)
    hand = hands.any_hand(rng, rules)
    if rng.random() < {"discards": 0.05, "odds": 0.5, "danger": 0.5}.get(name, 0.95):
        hand = hands.short(rng, hand)
    arguments = {"hand": hand, "rules": rules, **_arguments(rng, name, rules)}
    # An odd value may be a large number, which as a bound would let a search run for seconds.
    bounds = {key: arguments.pop(key) for key in arguments.keys() & {"most", "draws"}}
    result = outcome(getattr(plan, name), refusing=spoil(rng, arguments), **arguments, **bounds)
    if accepted(result) and (arguments["hand"], arguments["rules"]) == (hand, rules):
        _check(name, result, hand, rules)
    return accepted(result)


def _arguments(rng, name, rules):
    tiles = rules.tiles if rng.random() < 0.9 else TILES
    seen = {"seen": rng.sample(tiles, rng.choice([0, 0, 1, 3]))}
    if name == "danger":
        return seen | {"safe": rng.sample(tiles, rng.randrange(3))}
    most = {"most": rng.choice([0, 1, 1, -1 if rng.random() < 0.2 else 1])}
    own = {
        "shanten": most,
        "targets": most | {"limit": rng.choice([0, 1, 10])},
        "calls": most | seen | {"tile": rng.choice(tiles), "source": rng.choice(list(Source))},
        "odds": seen | {"draws": rng.choice([0, 1, 1, 200]), "detours": rng.randrange(3)},
    }
    return own.get(name, most | seen) | any_facts(rng, rules)


def _check(name, result, hand, rules):
    match name:
        case "shanten":
            assert result >= shanten(hand, rules), hand
        case "targets":
            for target in result:
                made_for = {key: getattr(target, key) for key in ("seat", "round", "self_drawn")}
                again = score(target.hand, target.winning, rules, **made_for, **dict(target.facts))
                assert (again, again.valid) == (target, True), hand
        case "discards" | "calls":
            distances = [each.shanten for each in result]
            assert distances == sorted(distances), hand
            assert all(not each.useful for each in result if each.shanten == UNREACHABLE), hand
        case "odds":
            for odds in result:
                assert 0 <= odds.win <= odds.ready * (1 + 1e-5) <= 1.0001, hand
                assert odds.value >= 0, hand
        case "danger":
            assert list(result) == sorted({tile.kind for tile in hand.tiles}), hand

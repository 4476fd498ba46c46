"""The JSON loaders: what `to_json` gave, with parts of it damaged."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from pungchow import Call, Hand, Ledger, MahjongError, Rules, claims, declarations
from tests.support import hands

from .inputs import (
    JSON_VALUES,
    NUMBERS,
    WINDS,
    accepted,
    any_rules,
    check_legal,
    damaged_text,
    odd_value,
    outcome,
)


def case(rng):
    original = rng.choice([_hand, _call, any_rules, _ledger])(rng)
    load, value = type(original).from_json, original.to_json()
    assert load(json.loads(json.dumps(value))) == original, value
    if isinstance(original, Ledger) and rng.random() < 0.1:
        loaded = _load_damaged_file(rng, value)
    else:
        for _ in range(rng.choice([1, 1, 1, 2, 4])):
            value = damaged(rng, value, list(parts_of(value)))
        loaded = outcome(load, value, refusing=MahjongError)
    if accepted(loaded):
        assert load(json.loads(json.dumps(loaded.to_json()))) == loaded, value
        assert repr(loaded)
        _use(rng, loaded)
    return accepted(loaded)


def _use(rng, loaded):
    """Whatever was let in is safe to go on with."""
    match loaded:
        case Hand():
            check_legal(loaded)
        case Call():
            hand = outcome(Hand.from_tiles, loaded.consumed)
            hand = outcome(Hand.from_counts, [*hand.counts[:33], 1]) if accepted(hand) else hand
            if accepted(hand):
                outcome(hand.apply, loaded, any_rules(rng), refusing=MahjongError)
        case Rules():
            assert Rules(loaded.preset, **loaded.options) == loaded
        case Ledger():
            _play(rng, loaded)
            assert sum(loaded.totals.values()) + 1000 * loaded.sticks == 0, loaded.to_json()


def _hand(rng):
    return hands.any_hand(rng, any_rules(rng))


def _call(rng):
    while True:
        rules = any_rules(rng)
        hand = hands.any_hand(rng, rules)
        tile, source = rng.choice(hand.tiles), rules.source(*rng.sample(rules.seats, 2))
        calls = declarations(hand, tile, rules)
        calls += claims(hand.discard(tile), tile, source, rules)
        if calls:
            return rng.choice(calls)


def _ledger(rng):
    rules = any_rules(rng)
    ledger = Ledger(["Ann", "美玲", "Zoë", "east"][-len(rules.seats) :], rules)
    for _ in range(rng.randrange(6)):
        _play(rng, ledger)
    return ledger


def _play(rng, ledger):
    """Tries to record a hand. One that is refused changes nothing."""
    before, (winner, other) = ledger.entries, rng.sample(WINDS, 2)
    riichi = rng.sample(WINDS, rng.randrange(3)) if ledger.rules.rule_set == "riichi" else []
    if rng.random() < 0.3:
        result = outcome(ledger.record_draw, riichi, riichi=riichi, refusing=MahjongError)
    else:
        scores = {winner: rng.choice([8, 12, 8000, 12_000, rng.choice(NUMBERS)])}
        facts = {"discarder": rng.choice([other, None]), "riichi": riichi}
        result = outcome(ledger.record, scores, winner, refusing=MahjongError, **facts)
    assert ledger.entries[: -1 if accepted(result) else None] == before


def parts_of(value):
    yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from parts_of(item)


def damaged(rng, value, parts):
    """A copy with one part changed, dropped or repeated, or swapped for another of `parts`."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        copy = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.85:
            copy[key] = damaged(rng, value[key], parts)
        elif rng.random() < 0.5:
            del copy[key]
        elif isinstance(copy, dict):
            copy[rng.choice([damaged_text(rng, key), "preset", "self", "cls"])] = value[key]
        else:
            copy += [value[key]] * rng.choice([1, 1, 1, 4, 256, 1001])
        return copy
    if rng.random() < 0.4:
        return rng.choice([part for part in parts if type(part) is type(value)])
    if isinstance(value, str) and rng.random() < 0.6:
        return damaged_text(rng, value)
    return rng.choice(parts) if rng.random() < 0.2 else odd_value(rng, JSON_VALUES)


def _load_damaged_file(rng, value):
    text = damaged_text(rng, json.dumps(value, ensure_ascii=False))
    data = text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]), "surrogatepass")
    with TemporaryDirectory() as folder:
        path = Path(folder, "ledger.json")
        path.write_bytes(data[: rng.choice([None, None, rng.randrange(len(data))])])
        return outcome(Ledger.load, path, refusing=MahjongError)

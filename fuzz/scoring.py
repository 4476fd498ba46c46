"""`score` and `settle`, under any rules, with any flags, and with wrong arguments too."""

import json
import pickle
from dataclasses import fields, replace

from pungchow import PRESETS, TILES, MahjongError, RiichiScore, Unit, decompose, score, settle
from tests.support import hands
from tests.support.tables import HONOURS, KINDS, ORPHANS, SUITS, table_of

from .inputs import NUMBERS, WINDS, accepted, any_rules, odd_value, outcome

FLAGS = ("last_tile", "last_of_kind", "replacement", "robbed_kong", "first_turn", "double_kong")
RIICHI_FLAGS = ("riichi", "double_riichi", "ippatsu")
RARE_FLAGS = (
    "original_call",
    "thirteenth_win",
    "after_kong",
    "heavenly_ready",
    "earthly_ready",
    *RIICHI_FLAGS,
)


def case(rng):
    rules = any_rules(rng)
    hand = _hand(rng, rules)
    winning = rng.choice(hand.tiles if rng.random() < 0.9 else [None, None, *hand.bonus, TILES[4]])
    arguments = {"hand": hand, "winning": winning, "rules": rules, **any_facts(rng, rules)}
    refusing = spoil(rng, arguments)
    result = outcome(score, refusing=refusing, **arguments)
    # Three positional arguments take the shortcut.
    first = [arguments.pop(name) for name in ("hand", "winning", "rules")]
    assert outcome(score, *first, **arguments) == result, (first, arguments)
    if accepted(result):
        _check(result)
        _settle(rng, result)
    return accepted(result)


def _hand(rng, rules):
    if rng.random() < 0.3:
        return hands.any_hand(rng, rules)
    table = table_of(rules)
    kinds = rng.choice([KINDS, ORPHANS, HONOURS, rng.choice(SUITS)])
    kinds = kinds if {*kinds} <= {*table.kinds} else rng.choice(SUITS[1:])
    hand = hands.complete(rng, rng.choice(table.forms), kinds, sets=table.sets)
    hand = hands.with_wilds(rng, hand, table, rng.randrange(4))
    return hands.decorated(rng, hand, table) if rng.random() < 0.3 else hand


def any_facts(rng, rules):
    facts = {"seat": rng.choice(WINDS), "round": rng.choice(WINDS).value}
    facts["self_drawn"] = rng.random() < 0.5
    is_riichi = rules.rule_set == "riichi"
    chances = dict.fromkeys(FLAGS, 0.08) | dict.fromkeys(RARE_FLAGS, 0.02)
    chances |= dict.fromkeys(RIICHI_FLAGS[:2], 0.3) if is_riichi else {}
    facts |= {flag: True for flag, chance in chances.items() if rng.random() < chance}
    for name in ("dora_indicators", "ura_indicators"):
        if rng.random() < (0.3 if is_riichi else 0.01):
            facts[name] = rng.choices(TILES[:38], k=rng.choice([0, 1, 1, 2, 5, 6, 300, 1001]))
    if rng.random() < (0.5 if rules.rule_set == "taiwanese" else 0.01):
        facts["dealer"] = rng.choice(WINDS)
    return facts


def spoil(rng, arguments):
    """Now and then replaces an argument by an odd value. Returns the errors that may follow."""
    if rng.random() < 0.85:
        return MahjongError
    arguments[rng.choice(list(arguments))] = odd_value(rng)
    return MahjongError, TypeError


def _check(result):
    def worth(unit):
        return sum(each.value * each.count for each in result.elements if each.unit == unit)

    assert result.valid == (result.reason is None), result
    assert all(element.count > 0 for element in result.elements), result
    if result.rules.rule_set == "mcr":
        assert result.total == worth(Unit.POINTS), result
    if result.rules.unit in (Unit.FAAN, Unit.FAN, Unit.TAI):
        assert result.total <= worth(result.rules.unit), result
    if isinstance(result, RiichiScore) and result.valid and not result.yakuman:
        assert result.han == worth(Unit.HAN), result
    if result.split and result.winning and not result.winning.is_bonus:
        # A Blessing of Heaven may take another tile than the one given.
        tiles = result.hand.tiles if ("first_turn", True) in result.facts else [result.winning]
        assert any(result.split in decompose(result.hand, t, result.rules) for t in tiles), result
    made_for = {name: getattr(result, name) for name in ("seat", "round", "self_drawn")}
    again = score(result.hand, result.winning, result.rules, **made_for, **dict(result.facts))
    assert again == result, result
    assert pickle.loads(pickle.dumps(result)) == result
    assert json.loads(json.dumps(result.to_json()))["total"] == result.total
    assert str(result)


def _settle(rng, result):
    rules, others = result.rules, [seat for seat in result.rules.seats if seat != result.seat]
    scores = {result.seat: rng.choice([result, result, result.total, _forged(rng, result)])}
    winners = [result.seat]
    for seat in rng.sample(others, rng.choice([0, 0, 0, 1, 2, len(others)])):
        scores[seat] = rng.choice([0, result.total, rng.choice(NUMBERS)])
        winners += [seat] * (not rules.scores_losers)
    arguments = {
        "scores_by_seat": scores,
        "winner": winners,
        "rules": rules if rng.random() < 0.8 else _sibling(rng, rules),
        "discarder": None if result.self_drawn else rng.choice(others),
        "liable": rng.choice(WINDS) if rng.random() < 0.2 else None,
    }
    if rules.rule_set == "riichi":
        arguments |= {name: rng.choice([0, 1, rng.choice(NUMBERS)]) for name in ("honba", "sticks")}
        arguments["riichi"] = rng.sample(WINDS, rng.choice([0, 0, 1, 2]))
    if rules.rule_set == "taiwanese":
        arguments["dealer"] = dict(result.facts).get("dealer")
        arguments["streak"] = rng.choice([0, 1, rng.choice(NUMBERS)])
    settlement = outcome(settle, refusing=spoil(rng, arguments), **arguments)
    if accepted(settlement):
        assert sum(settlement.net.values()) == 1000 * (arguments.get("sticks") or 0), arguments
        for payment in settlement.payments:
            assert payment.amount > 0, arguments
            assert payment.payer != payment.payee, arguments


def _sibling(rng, rules):
    """A preset of the same rule set, which may value the hand differently."""
    return rng.choice([preset for preset in PRESETS if preset.rule_set == rules.rule_set])


def _forged(rng, result):
    """A score with numbers that no hand has, as `dataclasses.replace` lets anyone make."""

    def renumbered(value):
        names = [field.name for field in fields(value) if type(getattr(value, field.name)) is int]
        return replace(value, **{name: rng.choice(NUMBERS) for name in names if rng.random() < 0.4})

    elements = [*result.elements, rng.choice(result.rules.patterns)] * rng.choice([1, 1, 40])
    if rng.random() < 0.5:
        elements = [renumbered(element) for element in elements[:3]] * (len(elements) // 3 + 1)
    return replace(renumbered(result), elements=tuple(elements))

"""What the targets share: hands, rules, ways to damage an input, and the outcome of a call."""

import re
from dataclasses import dataclass
from functools import cache

from pungchow import PRESETS, TILES, Form, Hand, MahjongError, Rules, RulesError, Tile, Wind
from tests.support import hands

WINDS = tuple(Wind)
NUMBERS = (
    *range(-1, 15),
    *(20, 30, 100, 255, 256, 500, 1000, 32_000, 65_535, 65_536, 10**6, 10**9),
    *(2**bits + step for bits in (31, 32, 53, 63, 64) for step in (-1, 0)),
    *(-(2**63), 10**5000),
)
PIECES = (
    *"0123456789" * 3,
    *"mpszf" * 4,
    *"MPSZFrESWNCBGR ,-:()?\t\n\0x１５ｍＳ（）東南西北白發中东发萬筒索条一五九、—²٣İß",
    *"🀀🀄🀇🀡🀢🀩🀪\ufe0f\ufeff\u3000\u202e\ud800\U0010ffff",
    *("chow(", "pung(", "kong(", "ckong(", "meld(?)", " from left", " from across", "1111", "5mr"),
    *"[]{}'\"+=*_<>jJT①⑤赤红风",
    *("pon(", "kita(", "Tile(", ":7m:", ",m1111", " dots", "red ", "east", " of ", "two ", "F1"),
)
JSON_VALUES = (None, True, False, 0.5, 1.0, float("nan"), "", "1m", "east", [], {}, [[]], {"": 0})
PYTHON_VALUES = (*JSON_VALUES, b"", bytes(34), (), (None,), TILES[0], TILES[44], Hand, Hand(""))


@dataclass(frozen=True)
class Refusal:
    error: type
    message: str
    position: int


def outcome(function, *arguments, refusing=(MahjongError, TypeError), **keywords):
    """The result of a call, or its `Refusal`. Any other exception is a fault, and is raised."""
    try:
        return function(*arguments, **keywords)
    except refusing as error:
        return Refusal(type(error), str(error), getattr(error, "position", 0))


def accepted(result):
    return not isinstance(result, Refusal)


def check_legal(hand):
    assert all(n <= (8 if t is Tile.JOKER else 4) for t, n in hands.copies(hand).items()), hand
    assert hand.size == len(hand.tiles) + 3 * len(hand.melds) <= 3 * hand.sets + 2, hand
    assert len(set(hand.bonus)) == len(hand.bonus), hand
    assert Hand(str(hand), sets=hand.sets) == hand, hand


def damaged_text(rng, text):
    """The text with a few stretches dropped, repeated, or replaced by pieces of the notation."""
    for _ in range(rng.choice([1, 1, 1, 2, 3, 8])):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 2, 6])
        repeated = text[start:end] * rng.choice([2, 2, 2, 5, 64, 256, 1001])
        text = text[:start] + rng.choice(["", repeated, *rng.choices(PIECES, k=3)]) + text[end:]
    return text


def odd_value(rng, values=PYTHON_VALUES):
    """A value that is most likely of the wrong type or out of range."""
    return rng.choice(rng.choice([values, values, NUMBERS, PIECES]))


def any_rules(rng):
    """A preset, often with options changed, to the ends of their ranges too."""
    rules = rng.choice(PRESETS)
    options = list(rules.options)
    for option in rng.sample(options, rng.choice([0, 1, 2, len(options)])):
        changed = outcome(Rules, rules, **{option: _option_value(rng, rules, option)})
        rules = changed if accepted(changed) else rules
    return rules


def _option_value(rng, rules, option):
    if rng.random() < 0.05:
        return odd_value(rng)
    if option == "forms":
        return rng.choices(rng.choice([sorted(rules.forms), list(Form)]), k=rng.randint(1, 2))
    if option == "wild":
        return rng.sample(TILES, rng.choice([0, 1, 1, 2]))
    if option == "values":
        return {pattern.id: rng.choice(NUMBERS) for pattern in rng.sample(rules.patterns, 2)}
    return rng.choice(_choices(rules.preset, option))


@cache
def _choices(preset, option):
    """The values that an option takes. Its refusal of a wrong name lists the right ones."""
    refusal = outcome(Rules, preset, **{option: "?"})
    names = re.findall(r"\w+", refusal.message) if refusal.error is RulesError else []
    values = [Rules(preset).options[option], True, False, *NUMBERS, *names]
    return [value for value in values if accepted(outcome(Rules, preset, **{option: value}))]

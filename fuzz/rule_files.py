"""Rule files: real ones with lines damaged, dropped or borrowed, and whatever loads put to use."""

import json
import re

from pungchow import PRESETS, MahjongError, Referee, Rules, RulesError, score, settle
from tests.support import hands
from tests.support.paths import ROOT

from .inputs import accepted, damaged_text, outcome

FILES = [
    *(rules.toml for rules in PRESETS if rules.toml),
    *(path.read_text("utf-8") for path in sorted(ROOT.glob("examples/rules/*.toml"))),
]
LINES = [line for text in FILES for line in text.splitlines() if "=" in line]
VALUES = [
    *(line.partition("=")[2] for line in LINES),
    *("0", "-1", "3", "5", "6", "31", "1000", "100000", "4294967296", "1.5", "nan", "2026-01-01"),
    *(
        "true",
        "false",
        "[]",
        "{}",
        '""',
        '"winds"',
        '"1j"',
        '"0m"',
        '"9999a 789b 11z"',
        '"\\u001b"',
    ),
]
OPTIONS = sorted({name for rules in PRESETS for name in rules.options})


def case(rng):
    lines = rng.choice(FILES).splitlines()
    if rng.random() < 0.3:
        lines = [f'base = "{rng.choice(PRESETS).preset}"', *_patterns_of(lines)]
    for _ in range(rng.choice([0, 1, 1, 2, 4])):
        _damage(rng, lines)
    text = "\n".join(lines)
    rules = outcome(Rules.from_toml, text, refusing=RulesError)
    if accepted(rules):
        assert Rules.from_json(json.loads(json.dumps(rules.to_json()))) == rules, text
        _use(rng, rules)
    return accepted(rules)


def _patterns_of(lines):
    return lines[next(at for at, line in enumerate(lines) if line.startswith("[patterns")) :]


def _damage(rng, lines):
    at = rng.randrange(len(lines))
    line = lines[at]
    value = rng.choice(VALUES)
    match rng.randrange(6):
        case 0:
            lines[at] = damaged_text(rng, line)
        case 1:
            lines[at] = rng.choice([*LINES, *[""] * len(LINES)])
        case 2:
            lines[at] = re.sub(r"=.*", lambda _: f"= {value}", line)
        case 3:
            lines[at] = re.sub(r'= ("[^"]*"|\w+)(?=,| \})', lambda _: f"= {value}", line, count=1)
        case _:
            heads = [
                place for place, text in enumerate(lines) if text in ("[options]", "[payments]")
            ]
            lines.insert(rng.choice(heads or [at]) + 1, f"{rng.choice(OPTIONS)} = {value}")


def _use(rng, rules):
    """Scores add up, payments balance, and the referee plays a hand through."""
    for _ in range(3):
        hand = hands.any_hand(rng, rules)
        facts = {"seat": "south", "round": "east", "self_drawn": True, "refusing": MahjongError}
        won = outcome(score, hand, rng.choice(hand.tiles), rules, **facts)
        if accepted(won) and won.valid and not rules.scores_losers:
            assert sum(settle({"south": won}, "south", rules).net.values()) == 0, rules.toml
    if rng.random() < 0.1:
        game = Referee(rules, seed=rng.randrange(2**32), deals=1)
        while not game.is_over:
            player = game.to_act[0]
            game.act(player, game.legal(player)[rng.choice([0, -1, -1])])

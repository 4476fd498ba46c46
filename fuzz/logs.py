"""Each reader of logs, on our own games damaged: a `LogError`, or a log that holds together."""

import json
import re
from functools import cache

from pungchow import LogError, logs
from tests.support.logs import texts

from .inputs import accepted, outcome

WORD = re.compile(r"\w+")
NUMBERS = ("0", "1", "3", "4", "60", "135", "-1", "65535", "2147483647", "9223372036854775807")
PIECES = (*'<>/"[]{},:&\n\0\x1b', "null", "[]", "1e999", '"?"', "\ufeff", "Ignore", "&a;", "東")


@cache
def sample(seed, place):
    text = list(texts(seed, 1).values())[place]
    return text, [word.span() for word in WORD.finditer(text)]


def damaged(rng, text, words):
    start, end = rng.choice(words[: rng.choice([60, len(words), len(words)])])
    other = slice(*rng.choice(words))
    match rng.randrange(7):
        case 0:
            return text[:start] + rng.choice(NUMBERS) + text[end:]
        case 1:
            return text[:start] + rng.choice(PIECES) + text[rng.choice([start, end]) :]
        case 2 | 3:
            alike = (text[a:b] for a, b in rng.sample(words, 40) if b - a == end - start)
            return text[:start] + next(alike, text[other]) + text[end:]
    # Whole tags, lines or objects are dropped, repeated or moved.
    parts = re.split(r"(?=<)|(?<=\n)|(?<=\}, )|(?<=\], )", text)
    at = rng.randrange(len(parts))
    moved = parts[at : at + rng.choice([1, 2, 8])] * rng.choice([0, 1, 1, 30])
    parts[at : at + rng.choice([0, 1, 2, len(parts)])] = []
    to = rng.choice([at, rng.randrange(len(parts) + 1)])
    return "".join(parts[:to] + moved + parts[to:])


def case(rng):
    text, words = sample(rng.randrange(20), rng.randrange(6))
    for _ in range(rng.choice([1, 1, 1, 3])):
        text = damaged(rng, text, words)
    found = outcome(logs.loads, text, refusing=LogError)
    if not accepted(found):
        assert not re.search(r"[\x00-\x1f\x7f-\x9f]", found.message), found
        return False
    for log in found:
        assert all(d.action is None or d.action in d.legal for d in log.decisions()), text
        (back,) = logs.loads(json.dumps(log.to_json()))
        assert (back.points, len(back.outcomes)) == (log.points, len(log.outcomes)), text
        if log.rules.rule_set == "riichi":
            assert len(log.to_tenhou()["log"]) == log.to_mjai().count('"type":"start_kyoku"'), text
    return True

"""A watcher, fed events that are out of order or altered: it takes one whole, or not at all."""

import json
from functools import cache

from pungchow import PRESETS, TILES, MoveError, Watcher
from tests.support.logs import played

from .inputs import JSON_VALUES, accepted, outcome

VALUES = (*JSON_VALUES, *range(5), 2**31, 2**63 - 1, *map(str, TILES), ["5m"] * 4, ["1f"] * 13)


@cache
def moments(rules, is_mjai):
    """The events of one hand, each with a watcher who has seen those before it."""
    game, _ = played(rules, 1, 1)
    if is_mjai:
        events = [json.loads(line) for line in game.log().to_mjai().splitlines()]
    else:
        events = [event.to_json() for event in game.events(0)]
    watchers = [Watcher(rules, 0)]
    for event in events:
        watchers.append(watchers[-1].copy())
        watchers[-1].feed(event)
    return events, watchers


def case(rng):
    rules = rng.choice(PRESETS)
    events, watchers = moments(rules, rules.rule_set == "riichi" and rng.random() < 0.5)
    at = rng.randrange(len(events))
    watcher = watchers[at].copy()
    taken = []
    for due in events[at : at + 4]:
        event = dict(rng.choice([due, due, rng.choice(events)]))
        key = rng.choice(list(event))
        other = rng.choice(events).get(key, event[key])
        event[key] = rng.choice([event[key], other, rng.choice(VALUES)])
        before = watcher.view
        taken.append(accepted(outcome(watcher.feed, event, refusing=MoveError)))
        assert taken[-1] or watcher.view == before, event
        assert watcher.copy().mjai_reply(lambda view: view.legal[-1])["type"]
    return taken[0]

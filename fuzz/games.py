"""Saved games with parts damaged, under a new checksum so that the checks behind it run."""

import json
from contextlib import suppress

from pungchow import MahjongError, Referee, Rules
from tests.support.games import play, sealed

from .inputs import accepted, outcome
from .loaders import damaged, parts_of

TABLES = [
    *map(Rules, ("riichi", "sanma", "botzone", "british", "taiwanese", "sichuan_online")),
    Rules("sichuan", blood_river=True),
    Rules("hong_kong", jokers=8, min_faan=0),
]


def case(rng):
    game = Referee(rng.choice(TABLES), seed=rng.randrange(2**32), deals=2)
    for _ in range(rng.choice([0, 5, 40, 150])):
        for player in game.to_act[:1]:
            game.act(player, rng.choice(game.legal(player)))
    saved = game.to_json()
    events = saved["game"]["events"]
    if events and rng.random() < 0.4:
        _disorder(rng, events)
    else:
        saved["game"] = damaged(rng, saved["game"], list(parts_of(saved["game"])))
    with suppress(ValueError):  # A number may be too long to write.
        saved = sealed(saved)
    loaded = outcome(Referee.from_json, saved, refusing=MahjongError)
    if accepted(loaded):
        assert Referee.from_json(json.dumps(loaded.to_json())).all_events() == loaded.all_events()
        for player in loaded.to_act:
            outcome(loaded.redeal, player, 0, refusing=MahjongError)
        # What was let in may be refused later, but must never panic.
        outcome(play, loaded, 10, refusing=MahjongError)
    return accepted(loaded)


def _disorder(rng, events):
    """Moves, repeats or drops an event, or gives it to another player."""
    at = rng.randrange(len(events))
    match rng.randrange(4):
        case 0:
            events.insert(rng.randrange(len(events)), events.pop(at))
        case 1:
            events.insert(rng.randrange(len(events) + 1), events[at])
        case 2:
            del events[at]
        case _:
            events[at] = events[at] | {"player": rng.randrange(4)}

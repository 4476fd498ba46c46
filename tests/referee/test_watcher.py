"""A client's side of a game, by our events and by mjai's."""

import json
from dataclasses import replace
from random import Random

import pytest

import pungchow as pc
from pungchow import _native, bots
from tests.support.logs import lively, log_of


def moments(game):
    rng = Random(1)
    while not game.is_over:
        yield
        player = rng.choice(game.to_act)
        game.act(player, lively(game.view(player), rng))
    yield


@pytest.mark.parametrize("rules", pc.PRESETS, ids=repr)
def test_its_view_equals_the_referees(rules):
    game = pc.Referee(rules, seed=2, deals=2)
    forms = {0: lambda e: e, 1: pc.Event.to_json, None: lambda e: json.dumps(e.to_json())}
    watchers = {player: pc.Watcher(rules, player) for player in forms}
    fed = dict.fromkeys(forms, 0)
    for _ in moments(game):
        for player, watcher in watchers.items():
            for event in game.events(player, fed[player]):
                watcher.feed(forms[player](event))
                fed[player] += 1
            assert watcher.view == game.view(player)


@pytest.mark.parametrize("preset", ["riichi", "sanma"])
def test_mjais_events_give_the_same_view_at_each_decision(preset):
    log = log_of(preset, 1)
    expected = [decision.view for decision in log.decisions() if decision.player == 1]
    watcher = pc.Watcher(preset, 1)
    found = []
    for line in log.to_mjai().splitlines():
        watcher.feed(line)
        if watcher.view.legal and json.loads(line)["type"] not in ("dora", "reach"):
            found.append(watcher.view)
    assert found == expected
    assert watcher.view.points == log.outcomes[-1].points


def test_an_event_that_cannot_follow_changes_nothing():
    setup = pc.Setup(hands=["1111m456p789s112z", None, None, None], draws="2z")
    game = pc.Referee("riichi", seed=1, setup=setup)
    watcher = pc.Watcher("riichi", 0)
    events = game.events(0)
    for event in events:
        watcher.feed(event)
    for event, why in [
        (events[0], "cannot start"),
        (pc.Event("discard", 1, pc.Tile("1m")), "not player 1's turn"),
        (pc.Event("discard", 0, pc.Tile("9m")), "9m"),
        (pc.Event("indicator", tile=pc.Tile("1m")), "more 1m than the set has"),
        ({"kind": "dance"}, "unknown variant"),
        ({"type": "dahai", "actor": 0, "pai": "9m"}, "9m"),
        ({"type": "reach", "actor": 2}, "not player 2's turn"),
        ({"type": "hora", "actor": 2, "target": 0, "deltas": [1, 1, 1, 1]}, "player 2"),
        ("{", "no event's JSON"),
    ]:
        with pytest.raises(pc.MoveError, match=why):
            watcher.feed(event)
        assert watcher.view == game.view(0)
    with pytest.raises(TypeError, match="an Event"):
        watcher.feed(3)

    other = pc.Watcher("riichi", 0)
    other.feed(events[0])
    with pytest.raises(pc.MoveError, match="another's events"):
        other.feed(replace(events[1], tiles=()))


def test_a_riichi_takes_two_replies_and_one_choice():
    setup = pc.Setup(hands=["123456m456p78s11z", None, None, None], draws="7z")
    watcher = pc.Watcher("riichi", 0)
    for line in _native.mjai_events(pc.Referee("riichi", seed=1, setup=setup), 0, 0):
        watcher.feed(line)
    with pytest.raises(pc.MoveError, match="not legal"):
        watcher.mjai_reply(lambda view: "win")
    reach = watcher.mjai_reply(lambda view: "riichi 7z")
    assert (reach, watcher.mjai_reply(None)) == ({"type": "reach", "actor": 0}, {"type": "none"})
    watcher.feed(reach)
    discard = {"type": "dahai", "actor": 0, "pai": "C", "tsumogiri": True}
    assert watcher.copy().mjai_reply(None) == watcher.mjai_reply(None) == discard


def play_in_riichienv(mode, seed, choose):
    """How many hands a game of four or three such bots took. Each move must be legal there."""
    riichienv = pytest.importorskip("riichienv")
    env = riichienv.RiichiEnv(game_mode=mode, seed=seed, rule=riichienv.GameRule.default_tenhou())
    watchers = [pc.Watcher("sanma" if mode[0] == "3" else "riichi", p) for p in range(int(mode[0]))]
    observations = env.reset()
    while not env.done():
        steps = {}
        for player, observation in observations.items():
            for event in observation.new_events():
                watchers[player].feed(event)
            reply = watchers[player].mjai_reply(choose)
            steps[player] = observation.select_action_from_mjai(json.dumps(reply))
            assert steps[player] is not None, (seed, reply, observation.legal_actions())
        observations = env.step(steps)
    return sum(event["type"] == "start_kyoku" for event in env.mjai_log)


@pytest.mark.parametrize("mode", ["4p-red-half", "3p-red-half"])
def test_the_bots_play_legally_in_riichienv(mode):
    def choose(view):
        return (bots.planner if view.player == 0 else bots.quick)(view)

    assert play_in_riichienv(mode, 1, choose) + play_in_riichienv(mode, 2, bots.quick) > 5

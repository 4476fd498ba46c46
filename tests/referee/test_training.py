"""Actions as numbers, views as planes, and many games at once."""

import numpy as np
import pytest

import pungchow as pc
from pungchow import training
from tests.support.games import eagerly, play, stacked

FIELDS = ("player", "planes", "mask", "rewards", "done")


def at_random(step, rng):
    return (rng.random(step.mask.shape) + step.mask).argmax(axis=1)


@pytest.mark.parametrize("rules", pc.PRESETS, ids=lambda rules: rules.preset)
def test_a_game_among_many_goes_as_a_referee_does(rules):
    actions = training.actions(rules)
    assert len(set(actions)) == len(actions)
    games = training.Games(rules, 2, seed=4, deals=3)
    game = pc.Referee(rules, seed=5, deals=3)
    step = games.reset()
    total = 0
    while not game.is_over:
        view = game.view(game.to_act[0])
        planes, mask = training.encode(view)
        assert step.player[1] == view.player
        assert np.array_equal(step.planes[1], planes)
        assert np.array_equal(step.mask[1], mask)
        assert {actions[index] for index in np.flatnonzero(mask)} == set(view.legal)
        action = eagerly(view)
        game.act(view.player, action)
        step = games.step([step.mask[0].argmax(), actions.index(action)])
        total += step.rewards[1]
        assert step.done[1] == game.is_over
    assert total.tolist() == np.sum([outcome.net for outcome in game.outcomes], axis=0).tolist()
    assert games.game(1).view(0) == pc.Referee(rules, seed=7).view(0)


def test_a_logs_arrays_are_its_decisions():
    log = play(pc.Referee("sanma", seed=1, deals=2)).log()
    decisions = list(log.decisions())
    assert len(decisions) > 30
    for decision, planes, mask, index in zip(decisions, *training.arrays(log), strict=True):
        assert all(map(np.array_equal, (planes, mask), training.encode(decision.view)))
        assert training.actions("sanma")[index] == decision.action
    assert [len(array) for array in training.arrays(pc.Referee("mcr").log())] == [0, 0, 0]


def test_no_result_depends_on_the_threads():
    alone, spread = (training.Games("mcr", 300, threads=threads, deals=1) for threads in (1, 3))
    rng = np.random.default_rng(1)
    first = step = alone.reset()
    ended = 0
    for _ in range(130):
        indices = at_random(step, rng)
        step, other = alone.step(indices), spread.step(indices)
        assert all(np.array_equal(getattr(step, f), getattr(other, f)) for f in FIELDS)
        ended += step.done.sum()
    assert ended > 100
    assert np.array_equal(alone.reset().planes, first.planes)


def test_what_the_planes_say():
    hands = ["1110m234p567s115z", "46m19p19s1234677z", None, None]
    game = stacked("riichi", hands, draws="9p3s", dora="2m", honba=2)
    game.act(0, "discard 0m")
    planes = dict(zip(training.planes("riichi"), training.encode(game.view(1))[0], strict=True))

    def said(name):
        return {str(pc.Tile(int(at))): planes[name][at] for at in np.flatnonzero(planes[name])}

    assert said("hand_2") == {"7z": 1}
    assert said("offered") == said("reds_3") == said("discards_3") == {"5m": 1}
    assert said("from_hand_3") == said("last_discarded_3") == {"5m": 1}
    assert said("seen") == {"2m": 1, "5m": 1}
    assert (said("seat_0"), said("seat_3"), said("discards_0")) == ({"2z": 1}, {"1z": 1}, {})
    assert [{*planes[name]} for name in ("left", "honba", "turn_3", "lead_0")] == [
        {69},
        {2},
        {1},
        {128},
    ]


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        (lambda good: [good[0], 0, 0], pc.MoveError, "game 1: action 0, pass, is masked"),
        (lambda good: [*good[:2], -1], pc.MoveError, "game 2: there is no action -1"),
        (lambda good: good[:2], pc.MahjongError, r"shape \(3,\), not \(2,\)"),
        (lambda good: good.astype(float), TypeError, "whole numbers, not float64"),
    ],
)
def test_a_bad_step_moves_no_game(change, error, words):
    games = training.Games("riichi", 3)
    good = games.reset().mask.argmax(axis=1)
    before = [games.game(number).to_json() for number in range(3)]
    with pytest.raises(error, match=words):
        games.step(change(good))
    assert [games.game(number).to_json() for number in range(3)] == before


@pytest.mark.parametrize(("n", "threads"), [(0, 1), (2**20 + 1, 1), (1, 0)])
def test_games_that_cannot_be(n, threads):
    with pytest.raises(pc.MahjongError, match=r"number of games|threads"):
        training.Games("mcr", n, threads=threads)


def test_the_numbers_of_botzone():
    numbers = dict(
        zip(map(str, training.actions("botzone")), training.botzone_indices(), strict=True)
    )
    assert sorted(numbers.values()) == list(range(235))
    known = {"pass": 0, "win": 1, "discard 1s": 11, "discard 1p": 20, "discard 7z": 33}
    known |= {"chow 1m 23m": 36, "chow 3m 12m": 38, "chow 9p 78p": 98, "added_kong 5z": 234}
    assert {text: numbers[text] for text in known} == known

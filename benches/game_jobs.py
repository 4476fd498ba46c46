"""The jobs of whole riichi games, beside riichienv: the referee, logs and training."""

import copy
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import riichienv

from pungchow import Referee, bots, logs, training
from runs import OURS, Job, Run, run

GAMES = 5
BATCH = 256
STEPS = 200

_folder = TemporaryDirectory()  # riichienv reads a log only from a file.


def all_jobs() -> Iterator[Job]:
    sides = {OURS: _counted(_play), "riichienv": _counted(_peer_play)}
    yield "Referee, a random choice", sides

    env = _peer(0)
    env.reset()
    sides = {
        OURS: run(Referee.copy, [Referee("riichi", seed=0)] * 1000),
        "riichienv": run(copy.copy, [env] * 1000),
    }
    yield "Referee.copy", sides

    sides = {OURS: _stepping(), "riichienv": _counted(lambda: _peer_play(encode=True))}
    yield "training.Games, a choice", sides

    paths = list(map(_written_log, range(GAMES)))
    peer = {"riichienv": run(_peer_replay, paths)}
    yield "a log, checked", {OURS: run(lambda path: list(logs.read(path)), paths)} | peer
    yield "a log, every view", {OURS: run(_every_view, paths)} | peer


def _counted(job: Callable[[], int]) -> Run:
    """A job that says how many choices it has made, which is the same every time."""
    return run(lambda _: job(), [None], hands=job())


def _play() -> int:
    choice = Random(0).choice
    count = 0
    for seed in range(GAMES):
        game = Referee("riichi", seed=seed)
        while not game.is_over:
            for player in game.to_act:
                game.act(player, choice(game.legal(player)))
                count += 1
    return count


def _peer(seed: int) -> Any:
    rule = riichienv.GameRule.default_tenhou()
    return riichienv.RiichiEnv(
        game_mode="4p-red-half", seed=seed, rule=rule, skip_mjai_logging=True
    )


def _peer_play(*, encode: bool = False) -> int:
    choice = Random(0).choice
    count = 0
    env = _peer(0)
    asked = env.reset()
    while not env.done():
        count += len(asked)
        asked = env.step({player: choice(seen.legal_actions()) for player, seen in asked.items()})
        for seen in asked.values() if encode else ():
            seen.encode()
            seen.mask()
    return count


def _stepping() -> Run:
    """Games on one thread, taking random choices that were made beforehand."""
    games = training.Games("riichi", BATCH, threads=1)
    random = np.random.default_rng(0)
    step = games.reset()
    choices = []
    for _ in range(STEPS):
        choices.append((random.random(step.mask.shape) + step.mask).argmax(axis=1))
        step = games.step(choices[-1])

    def replay() -> int:
        games.reset()
        for indices in choices:
            games.step(indices)
        return BATCH * STEPS

    return _counted(replay)


def _written_log(seed: int) -> Path:
    game = Referee("riichi", seed=seed)
    while not game.is_over:
        player = game.to_act[0]
        game.act(player, bots.quick(game.view(player)))
    path = Path(_folder.name, f"{seed}.jsonl")
    path.write_text(game.log().to_mjai(), encoding="utf-8")
    return path


def _every_view(path: Path) -> int:
    return sum(1 for log in logs.read(path) for _ in log.decisions())


def _peer_replay(path: Path) -> int:
    hands = riichienv.MjaiReplay.from_jsonl(str(path)).take_kyokus()
    return sum(1 for hand in hands for _ in hand.steps(skip_single_action=False))

"""Games as NumPy arrays: a number for each action, planes for a view, and many games at once.

Everything is encoded alike, and only from what the player may see.
"""

import os
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from . import _native
from ._enums import ActionKind
from ._errors import MahjongError
from ._native import Log, Referee, Rules
from ._results import Action, View
from .interop import to_botzone

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError(
        "pungchow.training needs NumPy: `pip install numpy`, or install pungchow's `numpy` extra"
    ) from error

__all__ = ["Games", "Step", "actions", "arrays", "botzone_indices", "encode", "planes"]

_Planes: TypeAlias = NDArray[np.uint8]
_Mask: TypeAlias = NDArray[np.bool_]

_KINDS = 34


class _Layout:
    """What is the same for every view under some rules."""

    def __init__(self, rules: Rules | str) -> None:
        self.encoder = _native.Encoder(rules)
        self.actions = self.encoder.actions()
        self.planes = self.encoder.planes()


_layout = lru_cache(maxsize=64)(_Layout)


def actions(rules: Rules | str) -> tuple[Action, ...]:
    """The action of each index in a mask, under these `rules`."""
    return _layout(rules).actions


def planes(rules: Rules | str) -> tuple[str, ...]:
    """The name of each plane under these `rules`. A player's end in their turn from 0."""
    return _layout(rules).planes


def encode(view: View) -> tuple[_Planes, _Mask]:
    """The planes of a `view`, `(planes, 34)`, and the mask of its legal actions."""
    if not isinstance(view, View):
        raise TypeError(f"expected a View, not {type(view).__name__}")
    layout = _layout(view.rules)
    row = np.frombuffer(layout.encoder.encode(view), np.uint8)
    size = len(layout.planes) * _KINDS
    return row[:size].reshape(-1, _KINDS), row[size:].view(np.bool_)


def arrays(log: Log) -> tuple[_Planes, _Mask, NDArray[np.int64]]:
    """The planes, the masks and the chosen indices of a `log`, with a row for each decision.

    Those whose action the log does not tell are left out.
    """
    if not isinstance(log, Log):
        raise TypeError(f"expected a Log, not {type(log).__name__}")
    layout = _layout(log.rules)
    planes, masks, chosen = layout.encoder.encode_log(log)
    return (
        np.frombuffer(planes, np.uint8).reshape(-1, len(layout.planes), _KINDS),
        np.frombuffer(masks, np.bool_).reshape(-1, len(layout.actions)),
        np.array(chosen, np.int64),
    )


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """How the games stand, with a row for each. The arrays are new at every step.

    Attributes:
        player: Who is to act.
        planes: What they see, as `(n, planes, 34)`.
        mask: Their legal actions, as `(n, actions)`.
        rewards: Each player's `net` of a hand that ended in this step, as `(n, players)`.
        done: The game ended in this step, so `player`, `planes` and `mask` are of the next game.
    """

    player: NDArray[np.uint8]
    planes: _Planes
    mask: _Mask
    rewards: NDArray[np.int64]
    done: _Mask


class Games:
    """Games that step together, with the GIL released. One that ends starts again.

    Where several players are asked, they come one after another.

    Args:
        rules: `Rules`, or a preset's name such as `"riichi"`.
        n: How many games, up to 2**20.
        seed: Game `i` starts as `Referee(rules, seed=seed + i)`, and adds `n` to start again.
            `None` takes it from the system.
        threads: How many to spread the games over; by default one a core. No result depends on it.
        deals: The most hands in a game.
    """

    def __init__(
        self,
        rules: Rules | str,
        n: int,
        *,
        seed: int | bytes | None = 0,
        threads: int | None = None,
        deals: int | None = None,
    ) -> None:
        threads = (os.cpu_count() or 1) if threads is None else threads
        self._arguments = (Rules(rules), n, seed, threads, deals)
        self._games = _native.Games(*self._arguments)
        self._has_stepped = False
        layout = _layout(rules)
        self._shapes = [(n,), (n, len(layout.planes), _KINDS), (n, len(layout.actions)), (n,)]

    def reset(self) -> Step:
        """Starts every game from its first seed."""
        if self._has_stepped:
            self._games = _native.Games(*self._arguments)
            self._has_stepped = False
        return self._step(None)

    def step(self, actions: ArrayLike) -> Step:
        """Takes `actions`, an index for each game. If one is not legal, no game is stepped."""
        indices = np.asarray(actions)
        if indices.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {indices.dtype}")
        if indices.shape != self._shapes[0]:
            raise MahjongError(
                f"actions must have the shape {self._shapes[0]}, not {indices.shape}"
            )
        self._has_stepped = True
        return self._step(indices.astype(np.int64))

    def game(self, number: int) -> Referee:
        """A copy of the game of this `number`, as it stands."""
        return self._games.game(number)

    def _step(self, indices: NDArray[np.int64] | None) -> Step:
        filled = self._games.step(indices)
        rules, n = self._arguments[:2]
        rewards = np.ndarray((n, len(rules.seats)), np.int64, filled)
        parts: list[NDArray[np.uint8]] = []
        start = rewards.nbytes
        for shape in self._shapes:
            parts.append(np.ndarray(shape, np.uint8, filled, start))
            start += parts[-1].size
        player, planes, mask, done = parts
        return Step(player, planes, mask.view(np.bool_), rewards, done.view(np.bool_))


# Where each kind of action starts among the 235, and the order of the suits there.
_BOTZONE_STARTS = {
    ActionKind.PASS: 0,
    ActionKind.WIN: 1,
    ActionKind.DISCARD: 2,
    ActionKind.CHOW: 36,
    ActionKind.PUNG: 99,
    ActionKind.KONG: 133,
    ActionKind.CONCEALED_KONG: 167,
    ActionKind.ADDED_KONG: 201,
}
_BOTZONE_SUITS = {"W": 0, "T": 9, "B": 18, "F": 27, "J": 31}


def botzone_indices() -> NDArray[np.intp]:
    """For each index of `actions("botzone")`, its number among the 235 that bots on Botzone use.

    So `mask[..., botzone_indices().argsort()]` is a mask in their order.
    """
    return np.array([_botzone_index(action) for action in actions("botzone")], np.intp)


def _botzone_index(action: Action) -> int:
    start = _BOTZONE_STARTS[action.kind]
    if action.tile is None:
        return start
    code = to_botzone(action.tile)
    suit = _BOTZONE_SUITS[code[0]]
    rank = int(code[1]) - 1
    if action.kind != ActionKind.CHOW:
        return start + suit + rank
    place = sum(tile < action.tile for tile in action.consumed)
    return start + 21 * (suit // 9) + 3 * (rank - place) + place

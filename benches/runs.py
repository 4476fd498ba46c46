"""What the jobs are made of: calls to time, each with its input ready-made."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np
import xiangting

import pungchow as pc
from pungchow import Hand, batch, pure

OURS = "pungchow"
FOUR = xiangting.PlayerCount.FOUR
SLOW = 1000  # The hands given to a side that takes microseconds.
BATCH_COPIES = 50


@dataclass(frozen=True)
class Run:
    """Calls `function` down the lists among `columns`, passing the others unchanged each time."""

    function: Callable[..., object]
    columns: Sequence[Any]
    hands: int

    def __call__(self) -> None:
        columns = (c if isinstance(c, list) else repeat(c) for c in self.columns)
        deque(map(self.function, *columns), maxlen=0)


Job = tuple[str, dict[str, Run]]


def run(function: Callable[..., object], *columns: Any, hands: int | None = None) -> Run:
    return Run(function, columns, hands or len(columns[0]))


def whole(
    function: Callable[..., object], hands: list[Hand], rules: pc.Rules, threads: int = 1
) -> Run:
    """One call of a `batch` function, on the hands many times over."""
    rows = np.tile(batch.counts(hands, concealed_only=True), (BATCH_COPIES, 1))
    return run(lambda rows: function(rows, rules, threads=threads), [rows], hands=len(rows))


def scored(hand: Hand, tile: pc.Tile, rules: pc.Rules) -> object:
    return pc.score(hand, tile, rules, seat="south", round="east")


def twins(name: str, hands: list[Hand], *rest: object) -> dict[str, Run]:
    native, twin = getattr(pc, name), getattr(pure, name)
    return {OURS: run(native, hands, *rest), "pure": run(twin, hands[:SLOW], *rest)}


def as_bytes(hands: list[Hand]) -> list[bytes]:
    return [bytes(hand.counts) for hand in hands]

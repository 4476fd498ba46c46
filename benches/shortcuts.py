"""What each shortcut in the binding saves: `python benches/shortcuts.py`. It must be a fifth."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap
from time import perf_counter_ns
from typing import Any

import pungchow as pc
import workloads
from pungchow._native import WITHOUT_SHORTCUT

ROUNDS = 15


def timed(function: Callable[..., Any], rows: Sequence[tuple[Any, ...]]) -> float:
    start = perf_counter_ns()
    deque(starmap(function, rows), maxlen=0)
    return (perf_counter_ns() - start) / len(rows)


def main() -> None:
    hands, rules = workloads.many(workloads.complete), pc.RIICHI
    full = [(hand, hand.tiles[6]) for hand in hands]
    ready = [(hand.discard(tile), tile) for hand, tile in full]
    jobs: dict[str, Sequence[tuple[Any, ...]]] = {
        "is_complete": [(hand, rules) for hand in hands],
        "waits": [(hand, rules) for hand, _ in ready],
        "decompose": [(hand, None, rules) for hand in hands],
        "shanten": [(hand, rules) for hand in hands],
        "claims": [
            (hand, pc.Tile.RED, pc.Source.LEFT, rules) for hand, _ in ready if hand.counts[33] < 4
        ],
        "score": [(hand, tile, rules) for hand, tile in full],
        "rate": [(hand, tile, rules) for hand, tile in full],
    }
    print(f"{'call':12}{'with':>8}{'without':>9}{'saved':>7}")
    for name, rows in jobs.items():
        pair = [getattr(pc, name), WITHOUT_SHORTCUT[name]]
        if name in {"score", "rate"}:
            pair = [partial(function, seat="south", round="east") for function in pair]
        rounds = [[timed(function, rows) for function in pair] for _ in range(ROUNDS)]
        quick, slow = map(min, zip(*rounds, strict=True))
        print(f"{name:12}{quick:8.0f}{slow:9.0f}{1 - quick / slow:7.0%}")


if __name__ == "__main__":
    main()

"""Checks the `win` of `plan.odds` against its own best play on shuffled walls."""

import argparse
import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from math import isclose, sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import workloads
from plan_model import Model
from pungchow import Hand, Rules, plan, shanten

DRAWS = 12
FACTS: dict[str, Any] = {"seat": "south", "round": "east"}
MOST_GAP = 0.01


class Gap(NamedTuple):
    """How much more often play won than the odds said, and the standard error of that."""

    win: float
    gap: float
    error: float


def starts(rules: Rules, detours: int) -> Iterator[Hand]:
    """Hands between turns that have a chance, as far from ready as the plain model can follow."""
    random = Random(3)
    while True:
        hand = workloads.dealt(random)
        hand = hand.discard(random.choice(hand.tiles))
        is_near = 1 <= shanten(hand, rules) <= 3 - detours
        if is_near and plan.odds(hand, rules, draws=DRAWS, detours=detours, **FACTS)[0].win > 0.01:
            yield hand


def play_out(hand: Hand, rules: Rules, detours: int, walls: int, random: Random) -> Gap:
    [odds] = plan.odds(hand, rules, draws=DRAWS, detours=detours, **FACTS)
    model = Model(hand, rules, draws=DRAWS, detours=detours, **FACTS)
    if not isclose(model.worth("win", hand, 0), odds.win, rel_tol=1e-5):
        raise SystemExit(f"the plain model and plan.odds differ on {hand}")
    wall, after = list(model.wall.elements()), cache(model.after)

    def wins() -> bool:
        held: Hand | None = hand
        for drawn, kind in enumerate(random.sample(wall, DRAWS)):
            if (held := after(held, kind, drawn)) is None:
                return True
        return False

    played = sum(wins() for _ in range(walls)) / walls
    return Gap(odds.win, played - odds.win, sqrt(odds.win * (1 - odds.win) / walls))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20, help="a row (default: %(default)s)")
    parser.add_argument("--walls", type=int, default=100_000, help="a hand (default: %(default)s)")
    args = parser.parse_args()

    print(
        "| Rules | Detours | Mean `win` | Mean gap | Mean size | In errors | Largest, in errors |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    is_off, random = False, Random(4)
    for rules, detours in product(map(Rules, ["riichi", "mcr"]), [0, 1]):
        hands = islice(starts(rules, detours), args.hands)
        gaps = [play_out(hand, rules, detours, args.walls, random) for hand in hands]
        in_errors = [abs(one.gap) / one.error for one in gaps]
        print(
            f"| `{rules.preset}` | {detours} | {fmean(one.win for one in gaps):.1%} "
            f"| {100 * fmean(one.gap for one in gaps):+.2f} "
            f"| {100 * fmean(abs(one.gap) for one in gaps):.2f} "
            f"| {fmean(in_errors):.1f} | {max(in_errors):.1f} |",
            flush=True,
        )
        is_off |= any(abs(one.gap) > MOST_GAP + 4 * one.error for one in gaps)
    return int(is_off)


if __name__ == "__main__":
    sys.exit(main())

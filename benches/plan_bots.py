"""Seats the planner against three quick bots on duplicate hands, and exits with 1 on a missed goal.

Each wall is played once for each seat that the planner can have, so a quick bot in its place would
gain nothing. Errors are standard errors, over walls.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, median, stdev
from time import process_time

from pungchow import PRESETS, Referee, Rules, Setup, bots

MCR_WINS = 0.4
DEAL_IN_RATIO = 0.5
MEDIAN_MS = 5


@dataclass
class Tally:
    """The planner's means for each wall, its times, and how everyone fared against a riichi."""

    wins: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)
    # By whether it is the planner: the hands in which it dealt into a riichi.
    dealt_in: Counter[bool] = field(default_factory=Counter)


def play(rules: Rules, wall: int, planner: int, tally: Tally) -> tuple[bool, int]:
    """Whether the planner won, and what it gained."""
    round = "east" if rules.rule_set != "mcr" else rules.seats[wall % len(rules.seats)]
    game = Referee(rules, seed=wall, deals=1, setup=Setup(round=round))
    while not game.is_over:
        player = game.to_act[0]
        view = game.view(player)
        start = process_time()
        game.act(player, bots.planner(view) if player == planner else bots.quick(view))
        if player == planner and len(view.legal) > 1:
            tally.milliseconds.append(1000 * (process_time() - start))
    [outcome] = game.outcomes
    # Only the quick bots' riichi counts, which the planner faces three of and each of them two.
    riichi = [win for win in outcome.wins if win.player != planner and in_riichi(win.score.facts)]
    tally.dealt_in.update(giver == planner for giver in {win.discarder for win in riichi} - {None})
    return any(win.player == planner for win in outcome.wins), outcome.net[planner]


def in_riichi(facts: Sequence[tuple[str, object]]) -> bool:
    return any(name in ("riichi", "double_riichi") for name, _ in facts)


def match(rules: Rules, hands: int, first_wall: int = 0) -> Tally:
    tally = Tally()
    seats = len(rules.seats)
    for wall in range(first_wall, first_wall + -(-hands // seats)):
        wins, points = zip(*(play(rules, wall, seat, tally) for seat in range(seats)), strict=True)
        tally.wins.append(fmean(wins))
        tally.points.append(fmean(points))
    return tally


def error(means: Sequence[float]) -> float:
    return stdev(means) / sqrt(len(means))


def row(rules: Rules, tally: Tally) -> tuple[str, bool]:
    """A row of the table, and whether it meets every goal."""
    seats = len(rules.seats)
    hands = seats * len(tally.wins)
    wins = fmean(tally.wins)
    points = fmean(tally.points)
    time = median(tally.milliseconds)
    is_met = points > 0 and time < MEDIAN_MS and (rules.rule_set != "mcr" or wins >= MCR_WINS)
    dealt_in = "-"
    if tally.dealt_in:
        # For each opponent who may declare, and so alike for both.
        own = tally.dealt_in[True] / hands / (seats - 1)
        theirs = tally.dealt_in[False] / hands / (seats - 1) / (seats - 2)
        dealt_in = f"{own:.1%} to {theirs:.1%}"
        is_met &= own <= DEAL_IN_RATIO * theirs
    digits = 0 if error(tally.points) >= 10 else 1 if error(tally.points) >= 1 else 2
    cells = [
        f"`{rules.preset}`",
        f"{hands:,}",
        f"{wins:.1%} ± {100 * error(tally.wins):.1f}",
        f"{points:+.{digits}f} ± {error(tally.points):.{digits}f}",
        dealt_in,
        f"{time:.1f}",
    ]
    return f"| {' | '.join(cells)} |", is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=PRESETS, metavar="PRESET")
    parser.add_argument("--hands", type=int, default=4000, help="a row (default: %(default)s)")
    args = parser.parse_args()

    print("| Rules | Hands | Wins | Points a hand | Deals into a riichi | Median, ms |")
    print("|---|--:|--:|--:|--:|--:|")
    all_met = True
    for rules in map(Rules, args.rules):
        line, is_met = row(rules, match(rules, args.hands))
        print(line, flush=True)
        all_met &= is_met
    return int(not all_met)


if __name__ == "__main__":
    sys.exit(main())

"""Times every job and prints the table of docs/performance.md, in nanoseconds a hand."""

import argparse
import time
from itertools import product
from pathlib import Path

from chart import Bar, draw
from jobs import all_jobs
from other_jobs import STATED
from runs import OURS, Job

PEERS = ["xiangting", "riichienv", "PyMahjongGB", "mahjong"]
YARDSTICK = "shanten"  # The job whose peer scales the stated baselines.
TURNS = 3  # In a row, for a side to find its data in the cache.


def measure(jobs: list[Job], rounds: int) -> dict[str, dict[str, float]]:
    """Each side's best time. A round covers every job, so that no busy spell spoils a row."""
    best = {job: dict.fromkeys(sides, float("inf")) for job, sides in jobs}
    for _, (job, sides) in product(range(rounds), jobs):
        for (side, run), _ in product(sides.items(), range(TURNS)):
            start = time.perf_counter_ns()
            run()
            best[job][side] = min(best[job][side], (time.perf_counter_ns() - start) / run.hands)
    return best


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}"


def beside(ours: float, other: float | None) -> list[str]:
    """Another side's time, and how many times ours it is."""
    return ["", ""] if other is None else [figure(other), figure(other / ours)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="TEXT", help="jobs with this in their name")
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also write an SVG chart")
    args = parser.parse_args()

    jobs = [job for job in all_jobs() if args.only in job[0] or job[0] == YARDSTICK]
    measured, bars = measure(jobs, args.rounds), []
    print("| Job | pungchow | pure | × pure | Best peer | Its time | × peer |")
    print("|---|--:|--:|--:|---|--:|--:|")
    for job, times in measured.items():
        peers = {peer: times[peer] for peer in PEERS if peer in times}
        if job in STATED:
            program, calls = STATED[job]
            peers[f"{program} (stated)"] = calls * measured[YARDSTICK]["xiangting"]
        peer = min(peers, key=peers.__getitem__, default="")
        ours = times[OURS]
        cells = [
            figure(ours),
            *beside(ours, times.get("pure")),
            peer,
            *beside(ours, peers.get(peer)),
        ]
        print(f"| {job} | {' | '.join(cells)} |")
        if peer in PEERS:
            bars.append(Bar(job, times[peer] / ours, peer))
    if args.chart:
        args.chart.write_text(draw(bars), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Calls each hot function over and over, on good input and on bad. Exits with 1 on a leak."""

import argparse
import gc
import mmap
import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import pungchow as pc
from pungchow import Hand, MahjongError, Rules, Tile, plan

Job: TypeAlias = Callable[[], object]

WARM_UP = 10_000
# What a run may grow by, whatever its length. At full size, one leak in 1,000 calls exceeds it.
MOST_BYTES = 2**20
MOST_OBJECTS = 5000  # CPython's attribute cache may come to hold 4,096 names.

RULES = [pc.MCR, pc.RIICHI, pc.HONG_KONG, pc.CLASSICAL, pc.BRITISH]
# Under every rule set, each of these is complete with its tile.
READY = [
    (Hand("111222333m4455p"), Tile("4p")),
    (Hand("46m555p11z pung(777z) ckong(9999s)"), Tile("0m")),
    (Hand("19m19p19s1234567z"), Tile("7z")),
]
COMPLETE = [(hand.draw(tile), tile) for hand, tile in READY]
FAR = Hand("1469m2578p13368s")
# Refused as text, as a hand, as counts, and by type.
BAD_HANDS: list[Any] = ["123x", "11111m", [5] * 34, [1] * 33, 1.5]


class Case(NamedTuple):
    name: str
    good: list[Job]
    bad: list[Job]


def cases() -> list[Case]:
    short = [FAR, *(hand for hand, _ in READY)]
    full = [FAR.draw("1z"), *(hand for hand, _ in COMPLETE)]
    wins: dict[str, Any] = {"seat": "south", "round": pc.Wind.EAST}
    calls = [(h, c, r) for h, t in READY for r in RULES for c in pc.claims(h, t, "left", r)]
    scores = [pc.score(h, t, r, **wins) for h, t in COMPLETE for r in RULES]

    def asking(function: Callable[..., object], hands: Iterable[Hand], **more: object) -> Case:
        """For a function of a hand, in each of its forms, and rules."""
        forms = [form for h in hands for form in (h, str(h), list(h.counts), h.tiles)]
        # Loose tiles say nothing of melds, so only a whole hand's are a hand.
        forms = [form for form in forms if not isinstance(form, tuple) or len(form) > 12]
        good: list[Job] = [partial(function, h, rules=r, **more) for h in forms for r in RULES[:4]]
        # British searches are by far the slowest, and would take most of the run.
        good.append(partial(function, forms[-1], rules=pc.BRITISH, **more))
        bad: list[Job] = [partial(function, hand, rules=pc.MCR, **more) for hand in BAD_HANDS]
        bad.append(partial(function, forms[0], rules="bridge", **more))
        return Case(function.__name__, good, bad)

    def planning(function: Callable[..., object], hands: list[Hand], **more: object) -> Case:
        """For a function of `plan`. Bounds keep its searches to microseconds."""
        case = asking(function, hands, **more)
        good = [partial(function, hand, rules=r, **more) for hand in hands for r in RULES[:4]]
        return Case(f"plan.{case.name}", [*good], case.bad)

    def given(name: str, function: Callable[..., object], good: Any, bad: Any) -> Case:
        """For a function and lists of its arguments."""
        return Case(
            name,
            [partial(function, *row) for row in good],
            [partial(function, *row) for row in bad],
        )

    return [
        asking(pc.is_complete, full),
        asking(pc.decompose, full),
        asking(pc.waits, short),
        asking(pc.is_ready, short),
        asking(pc.shanten, short + full),
        asking(pc.useful_tiles, short, seen="2z"),
        asking(pc.discards, full, seen=[Tile("2z")]),
        asking(pc.is_furiten, short, own_discards=[Tile("4p")]),
        asking(pc.claims, short, tile="5m", source="left"),
        given(
            "declarations",
            pc.declarations,
            [(hand, tile, rules) for hand, tile in COMPLETE for rules in RULES],
            [(FAR, "1m", pc.MCR), (full[0], "7z", pc.MCR), (full[0], 0, pc.MCR)],
        ),
        given("Hand", Hand, [(str(hand),) for hand in full], [(hand,) for hand in BAD_HANDS]),
        given("draw", Hand.draw, READY, [(full[0], "1m"), (FAR, "1x"), (FAR, 0)]),
        given("discard", Hand.discard, COMPLETE, [(FAR, "7z"), (FAR, "1x"), (FAR, 0)]),
        given("apply", Hand.apply, calls, [(FAR, calls[0][1], pc.MCR), (FAR, None, pc.MCR)]),
        given(
            "resolve",
            pc.resolve,
            [({"south": call}, "east", rules) for _, call, rules in calls],
            [({"east": calls[0][1]}, "east", pc.MCR), ({"up": None}, "east", pc.MCR)],
        ),
        given(
            "score",
            partial(pc.score, **wins),
            [(hand, tile, rules) for hand, tile in COMPLETE for rules in RULES]
            + [(FAR, None, pc.CLASSICAL), (FAR, None, pc.BRITISH)],
            [(full[0], "1z", rules) for rules in RULES] + [(h, "1m", pc.MCR) for h in BAD_HANDS],
        ),
        given(
            "settle",
            partial(pc.settle, discarder="east"),
            [({"south": score}, "south", score.rules) for score in scores if score.valid],
            [({"west": scores[0]}, "west", pc.MCR), ({"south": 1.5}, "south", pc.MCR)],
        ),
        planning(plan.shanten, short[1:], most=0, **wins),
        planning(plan.useful_tiles, short[1:], most=0, seen="2z", **wins),
        planning(plan.targets, short[1:], most=0, limit=2, **wins),
        planning(plan.discards, full[1:], most=0, **wins),
        planning(plan.calls, short[1:], tile="5m", source="left", most=0, **wins),
        planning(plan.odds, short[1:] + full[1:], draws=2, **wins),
        planning(plan.danger, short + full, seen="2z", safe="2z"),
    ]


def watch_memory(calls: int) -> list[str]:
    """Makes this many calls of each function, a quarter of them refused. Returns the faults."""
    faults = []
    print(f"{'function':<18}{'calls':>12}{'refused':>12}{'KiB':>7}{'objects':>9}{'references':>12}")
    for case in cases():
        run(case, WARM_UP)
        before = usage()
        refused = run(case, calls)
        size, objects, references = (new - old for new, old in zip(usage(), before, strict=True))
        print(
            f"{case.name:<18}{calls:>12,}{refused:>12,}{size // 1024:>+7}{objects:>+9}"
            f"{references:>+12}",
            flush=True,
        )
        if size > MOST_BYTES or objects > MOST_OBJECTS or references:
            faults.append(f"{case.name} leaks")
        if refused != calls // 4:
            faults.append(f"{case.name} refused {refused:,} calls, not {calls // 4:,}")
    return faults


def run(case: Case, calls: int) -> int:
    """Returns how many of the calls on bad input were refused. Any other error is raised."""
    for job in islice(cycle(case.good), calls - calls // 4):
        job()
    refused = 0
    for job in islice(cycle(case.bad), calls // 4):
        try:
            job()
        except (MahjongError, TypeError):
            refused += 1
    return refused


def usage() -> tuple[int, int, int]:
    """Resident bytes (so Linux only), Python's live objects, and references to shared values."""
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    shared: list[Tile | Rules | Hand] = [*pc.TILES, *RULES, FAR, *(h for h, _ in READY + COMPLETE)]
    return pages * mmap.PAGESIZE, sys.getallocatedblocks(), sum(map(sys.getrefcount, shared))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "calls of each function (default: %(default)s)"
    parser.add_argument("--calls", type=int, default=10_000_000, metavar="N", help=about)
    calls = parser.parse_args().calls
    if calls < 1:
        parser.error("--calls must be at least 1")
    faults = watch_memory(calls)
    for fault in faults:
        print("FAILED:", fault, file=sys.stderr)
    print(f"{len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

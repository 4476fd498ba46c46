"""Measures what pungchow costs to import, to batch, to build and to ship. Exits 1 over a budget.

It reads /proc, so it runs on Linux. `--build` also makes a wheel from clean, which needs maturin.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent

# Each probe runs in a new process, and prints its figures.
PRELUDE = """
import sys, time
def megabytes(field):
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024
"""
IMPORT = """
before, start = megabytes("VmRSS"), time.perf_counter()
import pungchow
imported, grown = time.perf_counter(), megabytes("VmRSS") - before
asked = time.perf_counter()
pungchow.decompose("11122233344455m"), pungchow.shanten("147m258p369s12345z", "riichi")
first = time.perf_counter() - asked
print([1e3 * (imported - start), grown, 1e3 * first, int("numpy" in sys.modules)])
"""
BATCH = """
import numpy
from pungchow import Hand, batch
rows = numpy.empty(({rows}, 34), numpy.{dtype})
rows[:] = Hand("147m258p369s12345z").counts
before = megabytes("VmRSS")
answers = batch.shanten(rows, "riichi")
print([megabytes("VmHWM") - before - answers.nbytes / 2**20])
"""
REFUSAL = """
from pungchow import Rules, TooLargeError, plan
try:
    plan.{search}, seat="south", round="east")
except TooLargeError:
    pass
print([time.process_time(), megabytes("VmHWM")])
"""
TOO_LARGE = {
    "odds": "odds('147m258p369s12345z', 'riichi', draws=17, detours=3",
    "odds, British": "odds('149m2367p258s1234z', 'british', draws=17, detours=4",
    "discards": "discards('234m567p23789s99p1z', Rules('mcr', min_points=88)",
}

Figure = tuple[str, float, float]  # What, measured, and the most allowed.


def probe(code: str) -> list[float]:
    figures: list[float] = json.loads(
        subprocess.check_output([sys.executable, "-c", PRELUDE + code])
    )
    return figures


def running() -> Iterator[Figure]:
    runs = zip(*(probe(IMPORT) for _ in range(21)), strict=True)
    milliseconds, megabytes, first, numpy = map(median, runs)
    yield "import, ms", milliseconds, 150
    yield "import, MB", megabytes, 10
    yield "NumPy modules imported", numpy, 0
    yield "the first decompose and shanten, ms", first, 1
    for dtype in ("uint8", "int32"):
        for rows in (1_000_000, 10_000_000):
            [extra] = probe(BATCH.format(rows=rows, dtype=dtype))
            yield f"batch of {rows:,} {dtype} rows, MB beyond input and output", extra, 8
    for name, search in TOO_LARGE.items():
        seconds, peak = probe(REFUSAL.format(search=search))
        yield f"plan.{name}: refusing a search, s", seconds, 10
        yield f"plan.{name}: refusing a search, MB", peak, 1000


def building() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        command = ["build", "--release", "--quiet", "--target-dir", folder, "--out", folder]
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "maturin", *command], cwd=ROOT, check=True)
        yield "clean build, s", time.perf_counter() - start, 240
        yield "wheel, MB", next(Path(folder).glob("*.whl")).stat().st_size / 1e6, 5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", action="store_true")
    figures = [*running(), *(building() if parser.parse_args().build else ())]
    print("| What | Measured | Budget |\n|---|--:|--:|")
    for what, measured, most in figures:
        print(f"| {what} | {measured:.3g} | {most} |")
    return int(any(measured > most for _, measured, most in figures))


if __name__ == "__main__":
    sys.exit(main())

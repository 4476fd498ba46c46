"""Every job under pytest-benchmark: `pytest benches`. Times are for one hand."""

from collections.abc import Callable
from time import perf_counter

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from jobs import all_jobs
from runs import Run


def clock_per_hand(run: Run) -> Callable[[], float]:
    """The slow sides get fewer hands, so the times of whole runs cannot be compared."""
    return lambda: perf_counter() / run.hands


CASES = [
    pytest.param(
        run, id=f"{job}: {side}", marks=pytest.mark.benchmark(group=job, timer=clock_per_hand(run))
    )
    for job, sides in all_jobs()
    for side, run in sides.items()
]


@pytest.mark.parametrize("run", CASES)
def test_speed(benchmark: BenchmarkFixture, run: Run) -> None:
    benchmark.pedantic(run, rounds=10, warmup_rounds=1)

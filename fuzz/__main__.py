"""Runs one target for some time, or up to its first fault: `python -m fuzz notation`."""

import time
from argparse import ArgumentParser

from . import TARGETS, run_case

parser = ArgumentParser(prog="python -m fuzz", description=__doc__)
parser.add_argument("target", choices=TARGETS)
parser.add_argument("--seconds", type=float, default=600, help="how long to run (default: 600)")
parser.add_argument("--first", type=int, default=0, help="the number of the first case")
arguments = parser.parse_args()

end = time.monotonic() + arguments.seconds
cases = accepted = 0
while not cases or time.monotonic() < end:
    accepted += run_case(arguments.target, arguments.first + cases)
    cases += 1
print(
    f"{arguments.target}: {cases:,} cases, {accepted:,} accepted, no fault, "
    f"{time.process_time():.0f} s of processor time"
)

"""Runs pungchow as a server would, for a long time. Exits with 1 if anything goes wrong."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "examples"))

from soak_memory import watch_memory
from soak_play import fill_tables, self_play

PARTS = ["memory", "hands", "tables"]  # Memory is first: a leak could hide in what others free.


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError(f"{number} is not at least 1")
    return number


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="run only this (default: all)")
    for name, default, about in [
        ("calls", 10_000_000, "calls of each function"),
        ("hands", 180_000, "self-played hands in all"),
        ("tables", 100, "tables at once"),
        ("table-hands", 4, "hands at each table"),
        ("patience", 1800, "seconds before unfinished tables count as lost"),
    ]:
        about += " (default: %(default)s)"
        parser.add_argument(f"--{name}", type=positive, default=default, metavar="N", help=about)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    faults = []
    if args.part in (None, "memory"):
        faults += watch_memory(args.calls)
    if args.part in (None, "hands"):
        faults += self_play(args.hands, args.seed)
    if args.part in (None, "tables"):
        faults += fill_tables(args.tables, args.table_hands, args.seed, args.patience)
    for fault in faults[:20]:
        print("FAILED:", fault, file=sys.stderr)
    print(f"{len(faults):,} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""Seeded fuzzing through the public API. Each target is a module with `case(rng)`.

A case checks one input, raises on a fault, and returns whether the input was accepted.
"""

from importlib import import_module
from random import Random

TARGETS = (
    "notation",
    "loaders",
    "scoring",
    "shortcuts",
    "planning",
    "games",
    "files",
    "rule_files",
    "logs",
    "watcher",
)


def run_case(target, number):
    """Runs a case. Its number alone decides its input, so any fault can be met again."""
    try:
        return import_module(f"{__name__}.{target}").case(Random(number))
    except BaseException as fault:  # A Rust panic is no `Exception`.
        fault.add_note(f"To repeat it: python -m fuzz {target} --first {number} --seconds 0")
        raise

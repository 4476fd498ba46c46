"""The three formats of `check`."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rich.cells import cell_len

from ..._native import Rules, spell
from .. import arguments
from ..output import Screen, csv_text, printable

_KEYS = ("line", "hand", "complete", "shanten", "waits", "rules", "partial")
_rules_text = lru_cache(maxsize=64)(arguments.rules_text)
_rules_json = lru_cache(maxsize=64)(Rules.to_json)


def writer(args: Namespace, usual: Rules) -> Callable[[dict[str, Any], list[str]], None]:
    """Prints the format's heading, and gives the function that prints an answer and its cells."""

    def as_json(row: dict[str, Any], kept: list[str]) -> None:
        row |= {"waits": list(map(str, row["waits"])), "rules": _rules_json(row["rules"])}
        print(json.dumps(row | {"kept": dict(zip(args.keep, kept, strict=True))} if kept else row))

    def as_csv(row: dict[str, Any], kept: list[str]) -> None:
        row |= {"waits": spell(row["waits"]), "rules": _rules_text(row["rules"])}
        row |= {key: str(row[key]).lower() for key in ("complete", "partial")}
        sheet.writerow([*map(row.get, _KEYS), *map(csv_text, kept)])

    def as_table(row: dict[str, Any], kept: list[str]) -> None:
        hand = tiles(row["hand"]) + ("  (partial)" if row["partial"] else "")
        hand += "" if row["rules"] == usual else f"  (rules: {_rules_text(row['rules'])})"
        ours = [str(row["line"]), "yes" if row["complete"] else "no", str(row["shanten"])]
        screen.line(_padded([*ours, tiles(spell(row["waits"])) or "-", hand], kept))

    if args.json:
        return as_json
    if args.csv:
        sheet = csv.writer(sys.stdout, lineterminator="\n")
        sheet.writerow([*_KEYS, *map(csv_text, args.keep)])
        return as_csv
    tiles = Screen(unicode=args.unicode).tiles  # A kept cell stays as it is.
    screen = Screen()
    screen.line(f"rules: {_rules_text(usual)}")
    screen.heading(_padded(["line", "complete", "shanten", "waits", "hand"], args.keep))
    return as_table


def _padded(ours: list[str], kept: list[str]) -> str:
    """The rows are not known in advance, so the columns have room for nearly any."""
    cells = zip([*ours, *map(printable, kept)], [7, 8, 7, 17, 40, *[12] * len(kept)], strict=True)
    return "  ".join(cell + " " * (room - cell_len(cell)) for cell, room in cells).rstrip()

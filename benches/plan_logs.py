"""Counts how often the first advice is what the player did, in a folder of logs.

Only real choices count: a discard that was forced, as in riichi, does not. A game that is there in
two formats counts once.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from math import sqrt

from pungchow import Action, Decision, logs, plan

DISCARDS = ("discard", "riichi", "ready")


def choices(path: str, first: int, step: int) -> Iterator[tuple[Decision, Action]]:
    """Those of every `step`th game, so that weights fitted to some games can be tried on others."""
    games: dict[str, logs.Log] = {}
    for log in logs.read(path, errors=lambda error: None):
        if opening := next(iter(log.decisions()), None):
            games.setdefault(str(opening.view.hand), log)
    for hand in sorted(games)[first::step]:
        for decision in games[hand].decisions():
            if decision.action is not None and len(decision.legal) > 1:
                yield decision, decision.action


def sort_of(decision: Decision, played: Action) -> str | None:
    """A discard with others to choose from, or the answer to another's tile. Wins are left out."""
    kinds = Counter[str](action.kind for action in decision.legal)
    if kinds["win"]:
        return None
    if played.kind in DISCARDS and kinds["discard"] > 1:
        return "discards"
    return "claims" if kinds["pass"] else None


def share(matches: list[bool]) -> str:
    if not matches:
        return "-"
    mean = sum(matches) / len(matches)
    return f"{mean:.1%} ± {100 * sqrt(mean * (1 - mean) / len(matches)):.1f} of {len(matches):,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", help="a folder, a file or a zip archive")
    parser.add_argument("--games", default="0:1", metavar="FIRST:STEP", help="default: all")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth choice")
    args = parser.parse_args()

    matches = defaultdict[str, defaultdict[str, list[bool]]](lambda: defaultdict(list))
    taken = choices(args.logs, *map(int, args.games.split(":")))
    for decision, played in islice(taken, 0, None, args.every):
        if sort := sort_of(decision, played):
            rules = decision.view.rules
            ranked = [advice.action for advice in plan.advise(decision.view)]
            row = matches[f"`{rules.rule_set}`, {len(rules.seats)} players"]
            if sort == "claims":
                row[sort].append(ranked[0] == played)
                continue
            tiles = list(dict.fromkeys(one.tile for one in ranked if one.kind in DISCARDS))
            row[sort].append(tiles[0] == played.tile)
            row["three"].append(played.tile in tiles[:3])

    print("| Rules | The same discard | Among the first three | The same claim or pass |")
    print("|---|--:|--:|--:|")
    for name, row in sorted(matches.items()):
        cells = (share(row[column]) for column in ("discards", "three", "claims"))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()

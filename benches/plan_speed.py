"""Times `plan.discards` on mid-game hands under each rule set, in processor time."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time

from plan_bots import claiming, closed, play
from pungchow import Rules, plan
from table_server.moves import Ask, Move

PRESETS = ["mcr", "riichi", "hong_kong", "classical", "british", "sanma", "sichuan", "taiwanese"]
TURNS = range(4, 13)
RUNS = 3


def mid_game(rules: Rules) -> Iterator[Ask]:
    """One turn of one player from each deal. Every other such player claims, with no plan."""
    random, turns = Random(5), list[Ask]()

    def watched(ask: Ask, rules: Rules) -> Move:
        turns.extend([ask] * bool(ask.discards))
        return player(ask, rules)

    for number in count():
        turns.clear()
        player = random.choice([closed, claiming])
        play(rules, number, watched, closed)
        if (turn := random.choice(TURNS)) <= len(turns):
            yield turns[turn - 1]


def milliseconds(ask: Ask, rules: Rules) -> float:
    """The best of a few runs, for a win on a discard and with no bound on the distance."""
    rules = Rules(rules, void=ask.void) if ask.void else rules
    riichi = rules.rule_set == "riichi" and ask.hand.is_concealed

    def once() -> float:
        start = process_time()
        plan.discards(ask.hand, rules, seen=ask.seen, seat=ask.seat, round=ask.round, riichi=riichi)
        return 1000 * (process_time() - start)

    return min(once() for _ in range(RUNS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=PRESETS, metavar="PRESET")
    parser.add_argument("--hands", type=int, default=1000, help="a row (default: %(default)s)")
    args = parser.parse_args()

    print("| Rules | Median, ms | Slowest, ms | The slowest hand |\n|---|--:|--:|---|")
    for rules in map(Rules, args.rules):
        timed = [
            (milliseconds(ask, rules), ask.hand) for ask in islice(mid_game(rules), args.hands)
        ]
        (slowest, hand), middle = max(timed), median(time for time, _ in timed)
        print(f"| `{rules.preset}` | {middle:.2f} | {slowest:.1f} | `{hand}` |", flush=True)


if __name__ == "__main__":
    main()

"""Times `plan.discards` on mid-game hands under each rule set, in processor time."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time

from pungchow import Referee, Rules, View, bots, plan

PRESETS = ["mcr", "riichi", "hong_kong", "classical", "british", "sanma", "sichuan", "taiwanese"]
TURNS = range(4, 13)
RUNS = 3


def mid_game(rules: Rules) -> Iterator[View]:
    """One turn of the dealer's from each hand that the quick bots play."""
    random = Random(5)
    for seed in count():
        game = Referee(rules, seed=seed, deals=1)
        turn = random.choice(TURNS)
        while not game.is_over:
            player = game.to_act[0]
            view = game.view(player)
            if player == 0 and view.drawn is not None and len(view.players[0].discards) + 1 == turn:
                yield view
                break
            game.act(player, bots.quick(view))


def milliseconds(view: View) -> float:
    """The best of a few runs, for a win on a discard and with no bound on the distance."""
    rules, hand, seat = view.rules, view.hand, view.seat
    assert hand is not None
    assert seat is not None
    riichi = rules.rule_set == "riichi" and hand.is_concealed

    def once() -> float:
        start = process_time()
        plan.discards(hand, rules, seen=view.seen, seat=seat, round=view.round, riichi=riichi)
        return 1000 * (process_time() - start)

    return min(once() for _ in range(RUNS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=PRESETS, metavar="PRESET")
    parser.add_argument("--hands", type=int, default=1000, help="a row (default: %(default)s)")
    args = parser.parse_args()

    print("| Rules | Median, ms | Slowest, ms | The slowest hand |\n|---|--:|--:|---|")
    for rules in map(Rules, args.rules):
        timed = [(milliseconds(view), view.hand) for view in islice(mid_game(rules), args.hands)]
        (slowest, hand), middle = (
            max(timed, key=lambda one: one[0]),
            median(time for time, _ in timed),
        )
        print(f"| `{rules.preset}` | {middle:.2f} | {slowest:.1f} | `{hand}` |", flush=True)


if __name__ == "__main__":
    main()

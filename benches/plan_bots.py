"""Seats the example's `plan` bot against three that follow `discards`, and counts its wins."""

import argparse
import sys
from math import sqrt
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "examples"))

from pungchow import CallKind, Rules, Wind, discards, shanten
from table_server import bot, plain_bot
from table_server.moves import Ask, Move, Outcome, Strategy
from table_server.variants import new_game
from table_server.wall import Wall

MCR_GOAL = 0.4


def closed(ask: Ask, rules: Rules) -> Move:
    """Wins if it may, claims nothing else, and makes the first of `discards`, with any riichi."""
    if ask.voids or (ask.calls and ask.calls[-1].kind is CallKind.WIN):
        return plain_bot.choose(ask, rules)
    if not ask.discards:
        return None
    ranked = (discard.tile for discard in discards(ask.hand, rules, seen=ask.seen))
    tile = next((tile for tile in ranked if tile in ask.discards), ask.discards[0])
    return plain_bot.with_riichi(tile, ask)


def claiming(ask: Ask, rules: Rules) -> Move:
    """The same, but it claims any chow or pung that lowers its shanten."""
    claims = (call for call in ask.calls if call.kind in (CallKind.CHOW, CallKind.PUNG))
    gains = (
        c for c in claims if shanten(ask.hand.apply(c, rules), rules) < shanten(ask.hand, rules)
    )
    move = closed(ask, rules)
    return next(gains, None) if move is None else move


def play(rules: Rules, number: int, player: Strategy, others: Strategy) -> tuple[Wind, Outcome]:
    """A hand's number decides its wall, the round, and the seat that `player` has."""
    seats = rules.seats
    own, round = seats[number % len(seats)], seats[number // len(seats) % len(seats)]
    game = new_game(
        rules, round, Wall.shuffled(rules, Random(f"deal {number}")), tell=lambda event: None
    )
    steps = game.play()
    asks = next(steps)
    while True:
        moves = {s: (player if s is own else others)(ask, rules) for s, ask in asks.items()}
        try:
            asks = steps.send(moves)
        except StopIteration as end:
            return own, end.value


def match(rules: Rules, hands: int, player: Strategy, others: Strategy) -> tuple[int, int]:
    """The hands that `player` won, and the hands that anybody did."""
    played = (play(rules, number, player, others) for number in range(hands))
    won = [own in outcome.winners for own, outcome in played if outcome.winners]
    return sum(won), len(won)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["mcr", "riichi"], metavar="PRESET")
    parser.add_argument("--hands", type=int, default=4000, help="a row (default: %(default)s)")
    args = parser.parse_args()

    print("| Rules | The other three | `plan` wins | Its share of all wins | One of them wins |")
    print("|---|---|--:|--:|--:|")
    is_short = False
    for rules in map(Rules, args.rules):
        for name, others in {"never claim": closed, "claim": claiming}.items():
            won, by_anybody = match(rules, args.hands, bot.choose, others)
            control, _ = match(rules, args.hands, others, others)
            share = won / args.hands
            error = 100 * sqrt(share * (1 - share) / args.hands)
            print(
                f"| `{rules.preset}` | {name} | {share:.1%} ± {error:.1f} "
                f"| {won / max(by_anybody, 1):.1%} | {control / args.hands:.1%} |",
                flush=True,
            )
            is_short |= rules.preset == "mcr" and share < MCR_GOAL
    return int(is_short)


if __name__ == "__main__":
    sys.exit(main())

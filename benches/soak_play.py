"""The soak's games: bots against each other, and then clients over loopback."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pungchow import Ledger, LedgerEntry, Rules, Tile
from table_server import bot, client, plain_bot
from table_server.game import Game
from table_server.moves import Ask, Move, Outcome, Strategy
from table_server.protocol import rules_named
from table_server.server import running
from table_server.variants import new_game
from table_server.variants.sichuan import Sichuan
from table_server.wall import Wall

RULES = [
    *("mcr", "riichi", "hong_kong", "classical", "british"),
    *("sanma", "sichuan", "blood_river", "taiwanese"),
]
NAMES = "abcd"
HANDS_A_LEDGER = 16  # The bot that plans plays the first, and the far quicker plain one the rest.
MOST_STEPS = 1000  # No hand has this many turns and claims.
WHIM = 0.02  # How often a bot makes a random legal move, to go where good play would not.
STICK = 1000
FINE = 24  # A Sichuan flower pig's, which nobody receives.


class Fault(Exception):
    """Something that must hold does not."""


def self_play(hands: int, seed: int) -> list[str]:
    """Shares the hands among the rules. Returns the faults."""
    faults: list[str] = []
    print(
        f"{'rules':<12}{'hands':>9}{'won':>9}{'share':>8}{'patterns':>10}{'fines':>7}{'faults':>8}"
    )
    for place, name in enumerate(RULES):
        rules, numbers = rules_named(name), range(place, hands, len(RULES))
        won, fines, patterns, before = 0, 0, set(), len(faults)
        for count, number in enumerate(numbers):
            if count % HANDS_A_LEDGER == 0:
                ledger = Ledger(list(NAMES[: len(rules.seats)]), rules)
            try:
                outcome = play_checked(ledger, Random(f"{seed} {number}"))
            except Exception as error:
                faults.append(f"{name}, hand {number}: {error!r}")
                continue
            won += bool(outcome.winners)
            fines += fines_in(ledger.entries[-1:], rules)
            patterns |= {e.id for score in outcome.scores.values() for e in score.elements}
        print(
            f"{name:<12}{len(numbers):>9,}{won:>9,}{won / max(len(numbers), 1):>8.1%}"
            f"{len(patterns):>10}{fines:>7,}{len(faults) - before:>8,}",
            flush=True,
        )
    return faults


def play_checked(ledger: Ledger, random: Random) -> Outcome:
    """Plays and records one hand. Raises `Fault` if a tile or a point goes astray."""
    rules = ledger.rules
    game = new_game(rules, ledger.round, Wall.shuffled(rules, random), tell=lambda event: None)
    outcome = finish(game, plain_bot.choose if len(ledger) else bot.choose, random)
    check_tiles(game)
    recorded = len(ledger)
    outcome.record(ledger)
    if len(ledger) != recorded + 1:
        raise Fault("the hand was not recorded")
    check_balance(ledger)
    entry = ledger.entries[-1]
    net = {seat: entry.net[name] for seat, name in entry.seats.items()}
    if isinstance(game, Sichuan):  # Kongs and later wins may cost a winner more than the win.
        if net != game.payments.settlement.net:
            raise Fault(f"the ledger has {net}, but the players were told of {game.payments}")
    elif not all(net[winner] > 0 for winner in outcome.winners):
        raise Fault(f"a winner gained nothing: {net}")
    return outcome


def finish(game: Game, strategy: Strategy, random: Random) -> Outcome:
    play = game.play()
    asks = next(play)
    for _ in range(MOST_STEPS):
        moves = {seat: choose(ask, game.rules, strategy, random) for seat, ask in asks.items()}
        try:
            asks = play.send(moves)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
    raise Fault("the hand does not end")


def choose(ask: Ask, rules: Rules, strategy: Strategy, random: Random) -> Move:
    if random.random() < WHIM:
        others: Sequence[Move] = ask.discards or ask.voids
        moves: list[Move] = [*ask.calls, random.choice(others) if others else None]
        return random.choice(moves)
    if not ask.allows(move := strategy(ask, rules)):
        raise Fault(f"the bot chose {move} from {ask}")
    return move


def check_tiles(game: Game) -> None:
    tiles: list[Tile] = [*game.wall.tiles, *game.wall.indicators, *game.pool]
    for hand in (player.hand for player in game.players.values()):
        tiles += [Tile.NORTH] * hand.norths
        tiles += [*hand.tiles, *hand.bonus, *(tile for meld in hand.melds for tile in meld.tiles)]
    found, dealt = Counter(tiles), Counter(game.rules.tiles)
    if found != dealt:
        raise Fault(f"tiles lost: {dict(dealt - found)}, gained: {dict(found - dealt)}")


def check_balance(ledger: Ledger) -> None:
    unreceived = STICK * ledger.sticks + FINE * fines_in(ledger.entries, ledger.rules)
    if sum(ledger.totals.values()) + unreceived:
        raise Fault(f"{ledger.totals} and {ledger.sticks} sticks do not balance")


def fines_in(entries: Sequence[LedgerEntry], rules: Rules) -> int:
    if rules.options.get("flower_pig") != "penalty":
        return 0
    return sum(event.kind == "fined_pig" for entry in entries for event in entry.events)


@dataclass
class Seat:
    """What one client was told."""

    ends: list[dict[str, Any]] = field(default_factory=list)
    ledger: Ledger | None = None
    messages: Counter[str] = field(default_factory=Counter)


def fill_tables(tables: int, hands: int, seed: int, patience: float) -> list[str]:
    """Plays at all the tables at once, with a client in every seat. Returns the faults."""
    seats = [[Seat() for _ in rules_named(rules_at(table)).seats] for table in range(tables)]
    faults = asyncio.run(attend_all(seats, hands, seed, patience))
    settled = 0
    for number, table in enumerate(seats):
        try:
            settled += settled_hands(table, hands)
        except Fault as fault:
            faults.append(f"table {number}: {fault}")
    messages = sum((seat.messages for table in seats for seat in table), Counter[str]())
    print(
        f"{tables:,} tables at once, {sum(map(len, seats)):,} clients: {settled:,} of "
        f"{tables * hands:,} hands settled, {messages['ask']:,} moves, {messages.total():,} "
        "messages received"
    )
    return faults


def rules_at(table: int) -> str:
    return RULES[table % len(RULES)]


async def attend_all(seats: list[list[Seat]], hands: int, seed: int, patience: float) -> list[str]:
    # Nobody moves until every table has dealt, so they really are in play together.
    all_dealt = asyncio.Barrier(sum(map(len, seats)))

    async def attend(url: str, table: int, name: str, seat: Seat) -> None:
        rules = rules_at(table)
        async with asyncio.timeout(patience):
            async for message in client.play(url, name, rules, table=str(table), hands=hands):
                seat.messages[message["type"]] += 1
                if message["type"] == "deal" and seat.messages["deal"] == 1:
                    await all_dealt.wait()
                elif message["type"] == "end":
                    seat.ends.append(message)
                elif message["type"] == "ledger":
                    seat.ledger = Ledger.from_json(message["ledger"])

    async with running(timeout=patience, seed=seed) as url:
        clients = [
            attend(url, number, name, seat)
            for number, table in enumerate(seats)
            for name, seat in zip(NAMES, table, strict=False)
        ]
        results = await asyncio.gather(*clients, return_exceptions=True)
    return [f"a client failed: {result!r}" for result in results if result is not None]


def settled_hands(table: list[Seat], hands: int) -> int:
    """Checks that all played every hand themselves, and were told the same of it."""
    first = table[0]
    if first.ledger is None or not len(first.ledger) == len(first.ends) == hands:
        raise Fault(f"{len(first.ends)} of {hands} hands ended, and the ledger is {first.ledger}")
    if any((seat.ends, seat.ledger) != (first.ends, first.ledger) for seat in table):
        raise Fault("the clients disagree")
    if first.messages["replaced"]:
        raise Fault("a client was replaced by a bot")
    if first.ledger.totals != first.ends[-1]["totals"]:
        raise Fault("the ledger differs from the last totals")
    check_balance(first.ledger)
    return len(first.ledger)

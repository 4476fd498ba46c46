"""The players and a ledger: runs games, and carries their asks and events to the clients."""

import asyncio
from random import Random

from websockets.asyncio.server import ServerConnection, broadcast

from pungchow import Ledger, Wind

from . import bot
from .moves import Ask, Event, Move, Outcome, Play
from .protocol import ProtocolError, Terms, encode
from .variants import new_game
from .wall import Wall


class Client:
    """A connected player, who is asked one thing at a time."""

    def __init__(self, name: str, connection: ServerConnection) -> None:
        self.name = name
        self.connection = connection
        self.is_playing = True
        self._asked = 0
        self._pending: tuple[Ask, asyncio.Future[Move]] | None = None

    def send(self, type: str, **fields: object) -> None:
        # Unlike `send`, `broadcast` never waits, so a client that does not read holds up nobody.
        broadcast([self.connection], encode(type, **fields))

    async def ask(self, ask: Ask) -> Move:
        """Waits for a legal move. Raises `ConnectionError` if the player leaves first."""
        reply: asyncio.Future[Move] = asyncio.get_running_loop().create_future()
        self._asked += 1
        self._pending = ask, reply
        choices = {
            "calls": ask.calls,
            "discards": [*dict.fromkeys(ask.discards)],
            "voids": ask.voids,
        }
        known = {"seat": ask.seat, "round": ask.round, "seen": ask.seen, "void": ask.void}
        self.send("ask", id=self._asked, hand=ask.hand, **choices, **known)
        return await reply

    def answer(self, id: int, move: Move) -> None:
        if self._pending is None or self._pending[1].done() or id != self._asked:
            raise ProtocolError(f"no ask with id {id} is open")
        ask, reply = self._pending
        if not ask.allows(move):
            raise ProtocolError(f"{'pass' if move is None else move} is not among the choices")
        reply.set_result(move)

    def hang_up(self) -> None:
        if self._pending and not self._pending[1].done():
            self._pending[1].set_exception(ConnectionError())


class Table:
    """Plays the agreed number of hands. A bot has any seat that no client is playing."""

    def __init__(self, terms: Terms, clients: list[Client], timeout: float, random: Random) -> None:
        self.terms = terms
        self.clients = {client.name: client for client in clients}
        self.ledger = Ledger([*self.clients, *bot_names(terms)], terms.rules)
        self._timeout = timeout
        self._random = random
        self._seated: dict[Wind, Client] = {}

    async def run(self) -> None:
        for _ in range(self.terms.hands):
            await self._play_hand()
        self._announce("ledger", ledger=self.ledger)

    def replace(self, client: Client) -> None:
        """Gives a client's seat to a bot. If still connected, the client may go on watching it."""
        if client.is_playing:
            client.is_playing = False
            client.hang_up()
            self._announce("replaced", name=client.name)

    async def _play_hand(self) -> None:
        ledger, rules, seats = self.ledger, self.terms.rules, self.ledger.seats
        self._seated = {seat: self.clients[n] for seat, n in seats.items() if n in self.clients}
        counters = {"honba": ledger.honba, "sticks": ledger.sticks, "streak": ledger.streak}
        self._announce("start", seats=seats, round=ledger.round, **counters)
        game = new_game(rules, ledger.round, Wall.shuffled(rules, self._random), self._tell)
        outcome = await self._drive(game.play())
        settlement = outcome.record(ledger)
        self._announce(
            "end",
            # A score holds its hand, so of a loser's only the total goes out.
            wins={seat: outcome.scores[seat] for seat in outcome.winners},
            scores={seat: score.total for seat, score in outcome.scores.items()},
            discarder=outcome.discarder,
            ready=outcome.ready,
            payments=settlement.payments,
            totals=ledger.totals,
        )

    async def _drive(self, play: Play[Outcome]) -> Outcome:
        asks = next(play)
        while True:
            moves = await asyncio.gather(*(self._decide(*item) for item in asks.items()))
            try:
                asks = play.send(dict(zip(asks, moves, strict=True)))
            except StopIteration as end:
                outcome: Outcome = end.value
                return outcome

    async def _decide(self, seat: Wind, ask: Ask) -> Move:
        client = self._seated.get(seat)
        if client and client.is_playing:
            try:
                async with asyncio.timeout(self._timeout):
                    return await client.ask(ask)
            except (TimeoutError, ConnectionError):
                self.replace(client)
        return bot.choose(ask, self.terms.rules)

    def _tell(self, event: Event) -> None:
        for seat, client in self._seated.items():
            private = event.private if seat is event.seat else {}
            client.send(event.type, seat=event.seat, **event.public, **private)

    def _announce(self, type: str, **fields: object) -> None:
        for client in self.clients.values():
            client.send(type, **fields)


def bot_names(terms: Terms) -> list[str]:
    return [f"bot {number}" for number in range(1, terms.bots + 1)]

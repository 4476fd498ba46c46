"""One game: a referee, the clients who sit at it, bots in the other seats, and the clock."""

import asyncio
import json
from dataclasses import dataclass, replace
from pathlib import Path

from websockets.asyncio.server import ServerConnection, broadcast

from pungchow import Action, Referee, bots

from .page import pictures
from .protocol import ProtocolError, encode
from .store import save

# The seconds that a table is kept while nothing happens at it.
KEPT_IN_PLAY = 24 * 3600
KEPT_FINISHED = 600


@dataclass(eq=False)
class Client:
    """One connection. `told` is how many of its player's events it has."""

    connection: ServerConnection
    name: str = ""
    wants_pictures: bool = False
    table: "Table | None" = None
    player: int = 0
    told: int | None = None

    def send(self, type: str, **fields: object) -> None:
        # Unlike `send`, `broadcast` never waits, so a client that does not read holds up nobody.
        broadcast([self.connection], encode(type, **fields))


class Table:
    """The first players are people, and have a token each. The rest are bots."""

    def __init__(self, game: Referee, names: list[str], tokens: list[str], file: Path | None):
        self.game = game
        self.names = names
        self.tokens = tokens
        self.file = file
        self.clients: dict[int, Client] = {}
        self._away: set[int] = set()  # Those who dropped, and then ran out of time.
        self._lock = asyncio.Lock()
        self._stirred = asyncio.Event()

    @classmethod
    def load(cls, file: Path) -> "Table":
        match json.loads(file.read_bytes()):
            case {"version": 1, "game": game, "names": list(names), "tokens": list(tokens)}:
                return cls(Referee.from_json(game), names, tokens, file)
        raise ValueError("it is not a table of version 1")

    def seat(self, client: Client, player: int) -> None:
        if earlier := self.clients.get(player):
            earlier.table = None
            earlier.send("error", message="another connection has taken your seat")
        if not self.clients:
            self._stirred.set()  # The clock was stopped.
        self.clients[player] = client
        self._away.discard(player)
        client.table = self
        client.player = player
        client.told = None

    async def rejoin(self, client: Client, player: int, since: int) -> None:
        async with self._lock:
            if since > (count := len(self.game.events(player))):
                raise ProtocolError(f"since must be at most {count}")
            self.seat(client, player)
            self._tell(client, since)

    def leave(self, client: Client) -> None:
        del self.clients[client.player]
        if not self.clients:
            self._stirred.set()

    async def act(self, client: Client, id: int, action: Action) -> None:
        async with self._lock:
            if id != client.told:
                raise ProtocolError(f"id {id} is not that of your latest update")
            await self._advance({client.player: action})

    async def run(self, timeout: float) -> None:
        """Keeps the clock, and returns when nothing has happened for a long time."""
        async with self._lock:
            await self._advance({})
        while True:
            self._stirred.clear()
            game = self.game
            # Someone who plays only against bots keeps nobody waiting.
            is_timed = len(self.tokens) > 1 and self.clients and not game.is_over
            kept = KEPT_FINISHED if game.is_over else KEPT_IN_PLAY
            try:
                await asyncio.wait_for(self._stirred.wait(), timeout if is_timed else kept)
            except TimeoutError:
                if not is_timed:
                    return
                await self._time_out(game)

    async def _time_out(self, game: Referee) -> None:
        async with self._lock:
            if self.game is game:  # Or else a move came just in time.
                self._away |= set(game.to_act) - self.clients.keys()
                await self._advance({late: bots.quick(game.view(late)) for late in game.to_act})

    async def _advance(self, moves: dict[int, Action]) -> None:
        """Nobody hears of a move until it is saved, and one that cannot be saved is not made."""
        self.game = await asyncio.to_thread(self._saved_after, moves)
        self._stirred.set()
        for client in self.clients.values():
            self._tell(client, client.told or 0)

    def _saved_after(self, moves: dict[int, Action]) -> Referee:
        game = self.game.copy()
        for player, action in moves.items():
            game.act(player, action)
        unmanned = self._away.union(range(len(self.tokens), len(self.names)))
        while asked := unmanned.intersection(game.to_act):
            player = min(asked)
            game.act(player, bots.planner(game.view(player)))
        if self.file:
            seats = {"names": self.names, "tokens": self.tokens}
            save(self.file, {"version": 1, **seats, "game": game.to_json()})
        return game

    def _tell(self, client: Client, since: int) -> None:
        """All that leaves a table is here, and it is only the player's own events and view."""
        game = self.game
        player = client.player
        events = game.events(player, since)
        if client.told is None:
            client.send("seated", token=self.tokens[player], player=player, names=self.names)
        elif not events:
            return  # An empty update would show that another player had been asked.
        client.told = since + len(events)
        update: dict[str, object] = {"id": client.told, "events": events, "view": game.view(player)}
        if game.is_over:
            update["placings"] = [replace(p, name=self.names[int(p.name)]) for p in game.placings]
        if client.wants_pictures:
            update["pictures"] = pictures(game, player, self.names, events)
        client.send("update", **update)

"""Accepts connections, seats them, and answers a bad message with an error."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from pungchow import MahjongError, Referee

from . import protocol
from .connection import LimitedConnection
from .page import PAGE
from .protocol import ProtocolError, Terms
from .store import Store
from .table import Client, Table

HOST = "127.0.0.1"  # There are no accounts and no TLS, so nothing else is offered.

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    port: int = 0,
    *,
    timeout: float = 30,
    seed: int | None = None,
    origins: Collection[str] = (),
    state: Path | None = None,
) -> AsyncIterator[str]:
    """Serves while the block lasts, and gives its URL. The arguments are the command's options."""
    store = None if state is None else Store(state)
    lobby = Lobby(timeout, seed, store)
    with store.lock if store else nullcontext():
        try:
            lobby.resume()
            async with serve(
                lobby.attend,
                HOST,
                port,
                max_size=protocol.MAX_BYTES,
                compression=None,
                create_connection=LimitedConnection,
                process_request=partial(_answer_http, origins),
            ) as server:
                yield f"ws://{HOST}:{next(iter(server.sockets)).getsockname()[1]}"
        finally:
            for task in lobby.tasks:
                task.cancel()


def _answer_http(
    origins: Collection[str], connection: ServerConnection, request: Request
) -> Response | None:
    """The page, a refusal, or `None` to go on to a WebSocket."""
    if "Upgrade" not in request.headers:
        if request.path.partition("?")[0] != "/":
            return connection.respond(HTTPStatus.NOT_FOUND, "The page is at /.\n")
        response = connection.respond(HTTPStatus.OK, PAGE)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html; charset=utf-8"
        response.headers["X-Frame-Options"] = "DENY"
        return response
    # A browser lets any page reach loopback, and only tells the server where the page is from.
    own = [f"http://{host}:{connection.local_address[1]}" for host in (HOST, "localhost")]
    if set(request.headers.get_all("Origin")) <= {*own, *origins}:
        return None
    return connection.respond(HTTPStatus.FORBIDDEN, "This origin needs the server's --origin.\n")


class Lobby:
    def __init__(self, timeout: float, seed: int | None, store: Store | None) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._timeout = timeout
        self._seed = seed
        self._store = store
        self._waiting: dict[Client, Terms] = {}
        self._tables: dict[str, Table] = {}  # By token.

    def resume(self) -> None:
        for file in self._store.files() if self._store else ():
            try:
                self._open(Table.load(file))
            except (OSError, ValueError) as error:
                log.error("%s is left as it is, and not resumed: %s", file, error)

    async def attend(self, connection: ServerConnection) -> None:
        """Reads one connection's messages until it closes."""
        assert isinstance(connection, LimitedConnection)
        client = Client(connection)
        try:
            with suppress(ConnectionClosed):
                async for data in connection:
                    try:
                        message = protocol.decode(data)
                        await self._obey(client, message)
                        if message["type"] == "act":
                            connection.refund(data)
                    except (ProtocolError, MahjongError) as error:
                        client.send("error", message=str(error))
                    except OSError:
                        log.exception("a table could not be saved")
                        client.send("error", message="the move could not be saved: try it again")
        finally:
            self._waiting.pop(client, None)
            if client.table:
                client.table.leave(client)

    async def _obey(self, client: Client, message: dict[str, Any]) -> None:
        kind = message.get("type")
        if kind == "act":
            if client.table is None:
                raise ProtocolError("you have no seat at a table in play")
            await client.table.act(client, *protocol.read_act(message))
        elif kind not in ("join", "rejoin"):
            raise ProtocolError("type must be join, rejoin or act")
        elif client.table or client in self._waiting:
            raise ProtocolError("you have already joined a table")
        elif kind == "join":
            client.name, terms, client.wants_pictures = protocol.read_join(message)
            self._join(client, terms)
        else:
            token, since, client.wants_pictures = protocol.read_rejoin(message)
            if (table := self._tables.get(token)) is None:
                raise ProtocolError("no table has that token")
            await table.rejoin(client, table.tokens.index(token), since)

    def _join(self, client: Client, terms: Terms) -> None:
        people = [*(other for other, asked in self._waiting.items() if asked == terms), client]
        names = [person.name for person in people] + [f"bot {n + 1}" for n in range(terms.bots)]
        if len({name.casefold() for name in names}) < len(names):
            raise ProtocolError(f"the name {client.name!r} is taken at this table")
        free = len(terms.rules.seats) - len(names)
        self._waiting[client] = terms
        client.send("joined", table=terms.table, rules=terms.rules, free=free)
        if free:
            return
        seed = None
        if self._seed is not None:
            seed = hashlib.sha256(f"{self._seed} {terms.table}".encode()).digest()
        game = Referee(terms.rules, seed=seed, deals=terms.hands)
        tokens = [secrets.token_urlsafe() for _ in people]
        table = Table(game, names, tokens, self._store.new_file() if self._store else None)
        for player, person in enumerate(people):
            del self._waiting[person]
            table.seat(person, player)
        self._open(table)

    def _open(self, table: Table) -> None:
        self._tables |= dict.fromkeys(table.tokens, table)
        task = asyncio.create_task(self._run(table))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _run(self, table: Table) -> None:
        try:
            await table.run(self._timeout)
            if table.file:
                table.file.unlink()
        except Exception:  # A fault at one table must not leave its clients waiting for ever.
            log.exception("the table of %s failed", table.names)
        for token in table.tokens:
            self._tables.pop(token, None)
        await asyncio.gather(*(client.connection.close() for client in table.clients.values()))

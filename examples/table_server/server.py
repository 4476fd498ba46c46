"""Accepts connections, seats them, and answers a bad message with an error."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from random import Random, SystemRandom

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from pungchow import MahjongError

from .connection import LimitedConnection
from .protocol import MAX_BYTES, ProtocolError, Terms, decode, encode, read_join, read_move
from .table import Client, Table, bot_names

HOST = "127.0.0.1"  # There are no accounts and no TLS, so nothing else is offered.

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    port: int = 0, *, timeout: float = 30, seed: int | None = None, origins: Collection[str] = ()
) -> AsyncIterator[str]:
    """Serves while the block lasts, and gives its URL. Port 0 is any free one.

    A player has `timeout` seconds for each move. With a `seed`, a table's walls follow from its
    name, so anyone who knows the seed knows every hand. A web page may connect only from one of
    the `origins`, such as `http://localhost:3000`.
    """
    lobby = Lobby(timeout, seed)
    async with serve(
        lobby.attend,
        HOST,
        port,
        max_size=MAX_BYTES,
        compression=None,
        create_connection=LimitedConnection,
        process_request=partial(_refuse_other_origins, origins),
    ) as server:
        try:
            yield f"ws://{HOST}:{next(iter(server.sockets)).getsockname()[1]}"
        finally:
            for task in lobby.tasks:
                task.cancel()


def _refuse_other_origins(
    origins: Collection[str], connection: ServerConnection, request: Request
) -> Response | None:
    """A browser lets any page reach loopback, and only tells the server where the page is from."""
    own = f"http://{HOST}:{connection.local_address[1]}"  # Some client libraries send this.
    if set(request.headers.get_all("Origin")) <= {own, *origins}:
        return None
    return connection.respond(HTTPStatus.FORBIDDEN, "This origin needs the server's --origin.\n")


class Lobby:
    def __init__(self, timeout: float, seed: int | None) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._timeout = timeout
        self._seed = seed
        self._waiting: dict[Terms, list[Client]] = {}
        self._tables: dict[Client, Table] = {}

    async def attend(self, connection: ServerConnection) -> None:
        """Reads one connection's messages until it closes."""
        assert isinstance(connection, LimitedConnection)
        joined: tuple[Client, Terms] | None = None
        try:
            with suppress(ConnectionClosed):
                async for data in connection:
                    try:
                        message = decode(data)
                        if message.get("type") == "join":
                            if joined:
                                raise ProtocolError("you have already joined a table")
                            joined = self._join(connection, *read_join(message))
                        elif joined:
                            joined[0].answer(*read_move(message))
                            connection.refund(data)
                        else:
                            raise ProtocolError("join a table first")
                    except (ProtocolError, MahjongError) as error:
                        await connection.send(encode("error", message=str(error)))
        finally:
            if joined:
                self._leave(*joined)

    def _join(self, connection: ServerConnection, name: str, terms: Terms) -> tuple[Client, Terms]:
        waiting = self._waiting.get(terms, [])
        names = [*(client.name for client in waiting), *bot_names(terms)]
        if name.casefold() in map(str.casefold, names):
            raise ProtocolError(f"the name {name!r} is taken at this table")
        client = Client(name, connection)
        clients, free = [*waiting, client], len(terms.rules.seats) - len(names) - 1
        if free:
            self._waiting[terms] = clients
        else:
            self._open(terms, clients)
            self._waiting.pop(terms, None)
        client.send("joined", table=terms.table, rules=terms.rules, free=free)
        return client, terms

    def _leave(self, client: Client, terms: Terms) -> None:
        if table := self._tables.pop(client, None):
            table.replace(client)
            return
        self._waiting[terms].remove(client)
        if not self._waiting[terms]:
            del self._waiting[terms]

    def _open(self, terms: Terms, clients: list[Client]) -> None:
        random = SystemRandom() if self._seed is None else Random(f"{self._seed} {terms.table}")
        table = Table(terms, clients, self._timeout, random)
        self._tables |= dict.fromkeys(clients, table)
        task = asyncio.create_task(self._run(table))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _run(self, table: Table) -> None:
        code = CloseCode.NORMAL_CLOSURE
        try:
            await table.run()
            log.info("%s: %s", table.terms.table, dict(table.ledger.totals))
        except Exception:  # A fault at one table must not leave its clients waiting for ever.
            log.exception("%s failed", table.terms.table)
            code = CloseCode.INTERNAL_ERROR
        for client in table.clients.values():
            client.is_playing = False  # So that leaving now is not announced.
        await asyncio.gather(*(client.connection.close(code) for client in table.clients.values()))

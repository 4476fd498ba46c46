"""The other end of the socket: a client that lets a bot choose its moves."""

import json
from collections.abc import AsyncIterator
from typing import Any

from websockets.asyncio.client import connect

from pungchow import View, bots

from .protocol import encode


async def play(url: str, type: str = "join", **fields: object) -> AsyncIterator[dict[str, Any]]:
    """Joins or rejoins a table, plays to the end, and yields every message received."""
    async with connect(url, proxy=None, max_size=None) as connection:
        await connection.send(encode(type, **fields))
        async for data in connection:
            message = json.loads(data)
            yield message
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            if "placings" in message:
                return
            if message["type"] == "update" and message["view"]["legal"]:
                await connection.send(reply(message))


def reply(update: dict[str, Any]) -> str:
    return encode("act", id=update["id"], action=bots.quick(View.from_json(update["view"])))

"""The other end of the socket: a client that lets the bot choose its moves."""

import json
from collections.abc import AsyncIterator
from typing import Any

from websockets.asyncio.client import connect

from pungchow import Call, Hand, Rules, Tile, Wind

from . import bot
from .moves import Ask
from .protocol import encode, write_move


async def play(url: str, name: str, rules: str, **terms: object) -> AsyncIterator[dict[str, Any]]:
    """Joins a table, plays until it closes, and yields every message received."""
    async with connect(url, proxy=None) as connection:
        await connection.send(encode("join", name=name, rules=rules, **terms))
        async for data in connection:
            message = json.loads(data)
            yield message
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            if message["type"] == "joined":
                table_rules = Rules.from_json(message["rules"])
            if message["type"] == "ask":
                await connection.send(reply(message, table_rules))


def reply(message: dict[str, Any], rules: Rules) -> str:
    """The bot's answer to an `ask` message."""
    ask = Ask(
        Hand.from_json(message["hand"]),
        [Call.from_json(call) for call in message["calls"]],
        [Tile(tile) for tile in message["discards"]],
        message["voids"],
        Wind(message["seat"]),
        Wind(message["round"]),
        [Tile(tile) for tile in message["seen"]],
        message["void"],
    )
    return write_move(message["id"], bot.choose(ask, rules))

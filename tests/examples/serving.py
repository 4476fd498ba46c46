"""Running the example server, and talking to it."""

import asyncio
import json
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager

from websockets.asyncio.client import connect

from table_server import client
from table_server.server import running
from tests.support.paths import ROOT

COMMAND = [sys.executable, "-m", "examples.table_server"]


def served(scenario, **options):
    """What `scenario(url)` returns, with a seeded server running."""

    async def main():
        async with asyncio.timeout(120), running(seed=1, **options) as url:
            return await scenario(url)

    return asyncio.run(main())


@contextmanager
def server_process(*options, port=0):
    """Gives the URL. On leaving, the server is killed with no chance to tidy up."""
    command = [*COMMAND, "--seed", "1", "--port", str(port), *map(str, options)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()


async def collected(messages):
    return [message async for message in messages]


def transcript(url, name, rules="riichi", **terms):
    return collected(client.play(url, name=name, rules=rules, **terms))


def of_type(messages, type):
    return [message for message in messages if message["type"] == type]


def events_in(messages):
    return [event for update in of_type(messages, "update") for event in update["events"]]


@asynccontextmanager
async def sending(url, origin=None, **message):
    async with connect(url, origin=origin, proxy=None, max_queue=None) as socket:
        await socket.send(json.dumps(message))
        yield socket


def joined(url, name="ann", **terms):
    return sending(url, **{"type": "join", "name": name, "rules": "riichi"} | terms)


async def until(socket, type):
    while (message := json.loads(await socket.recv()))["type"] != type:
        pass
    return message

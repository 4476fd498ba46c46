"""The example server's `--state`: what it has acknowledged outlives it."""

import asyncio
import json
import os
import subprocess
from contextlib import aclosing

import pytest

pytest.importorskip("websockets")

from table_server import client, store
from tests.examples.serving import (
    COMMAND,
    collected,
    events_in,
    joined,
    served,
    server_process,
    transcript,
    until,
)
from tests.support.paths import ROOT
from tests.support.platforms import posix_only

TERMS = {"name": "ann", "rules": "riichi", "bots": 3, "hands": 2}


async def first(count, messages):
    heard = []
    async with aclosing(messages):
        async for message in messages:
            heard.append(message)
            if len(heard) == count:
                break
    return heard


def test_no_acknowledged_move_is_lost_to_a_kill(tmp_path):
    async def play_on(url, heard, moves):
        rejoin = {"token": heard[1]["token"], "since": len(events_in(heard))}
        return await first(moves, client.play(url, "rejoin", **rejoin))

    # The server dies as soon as each last update is in. Were that not saved, `since` would be
    # refused, and the game would differ from one that is never broken off.
    with server_process("--state", tmp_path) as url:
        assert url.startswith("ws://127.0.0.1:")
        heard = asyncio.run(first(3, client.play(url, **TERMS)))
    for moves in (9, None):
        (tmp_path / "table-00.json.x.part").write_text("{")
        with server_process("--state", tmp_path) as url:
            heard += asyncio.run(play_on(url, heard, moves))
    whole = served(lambda url: transcript(url, **TERMS))
    assert events_in(heard) == events_in(whole)
    assert heard[-1]["placings"] == whole[-1]["placings"]
    assert not list(tmp_path.glob("*.part"))


@posix_only
def test_only_the_owner_can_read_the_walls(tmp_path):
    usual = os.umask(0)
    try:
        served(lambda url: first(4, client.play(url, **TERMS)), state=tmp_path / "state")
    finally:
        os.umask(usual)
    assert len(list(tmp_path.glob("state/table-*.json"))) == 1
    assert [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077] == []


def test_a_move_that_cannot_be_saved_is_not_made(tmp_path, monkeypatch):
    def full(handle):
        raise OSError("no space left")

    async def scenario(url):
        async with joined(url, bots=3) as socket:
            move = client.reply(await until(socket, "update"))
            with monkeypatch.context() as patch:
                patch.setattr(store.os, "fsync", full)
                await socket.send(move)
                refusal = json.loads(await socket.recv())
            await socket.send(move)
            return refusal, json.loads(await socket.recv())

    refusal, second_try = served(scenario, state=tmp_path)
    assert ("could not be saved" in refusal["message"], second_try["type"]) == (True, "update")
    assert not list(tmp_path.glob("*.part"))


def test_a_damaged_file_is_named_and_kept_and_the_rest_resume(tmp_path, caplog):
    heard = served(lambda url: first(3, client.play(url, **TERMS)), state=tmp_path)
    text = next(tmp_path.glob("table-*")).read_text()
    damaged = [text[:100], "[]", text.replace('"version": 1', '"version": 9', 1)]
    damaged.append(text.replace('"checksum": "', '"checksum": "0'))
    for number, content in enumerate(damaged):
        (tmp_path / f"table-{number}.json").write_text(content)
    token = heard[1]["token"]
    rest = served(lambda url: collected(client.play(url, "rejoin", token=token)), state=tmp_path)
    assert "placings" in rest[-1]
    for number, content in enumerate(damaged):
        assert f"table-{number}.json is left as it is" in caplog.text
        assert (tmp_path / f"table-{number}.json").read_text() == content


def test_two_servers_cannot_share_a_folder(tmp_path):
    command = [*COMMAND, "--port", "0", "--state", tmp_path]
    with store.Store(tmp_path).lock:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "another server is using" in done.stderr) == (2, True)

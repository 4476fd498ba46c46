"""The example server, over a real loopback socket."""

import asyncio
import itertools
import json
import subprocess
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

pytest.importorskip("websockets")

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from pungchow import Call, Hand, Ledger, Rules
from soak_play import RULES
from table_server import client, connection
from table_server.protocol import rules_named
from table_server.server import running
from tests.support.paths import ROOT


def served(scenario, **options):
    """What `scenario(url)` returns, with a seeded server running."""

    async def main():
        async with asyncio.timeout(120), running(seed=1, **options) as url:
            return await scenario(url)

    return asyncio.run(main())


async def transcript(url, name, rules="riichi", **terms):
    return [message async for message in client.play(url, name, rules, **terms)]


def of_type(messages, type):
    return [message for message in messages if message["type"] == type]


@asynccontextmanager
async def joined(url, name="ann", origin=None, **terms):
    async with connect(url, origin=origin, proxy=None) as socket:
        await socket.send(json.dumps({"type": "join", "name": name, "rules": "riichi"} | terms))
        yield socket


async def until(socket, type):
    while (message := json.loads(await socket.recv()))["type"] != type:
        pass
    return message


@pytest.fixture(scope="module", params=RULES)
def transcripts(request):
    names = "abcd"[: len(rules_named(request.param).seats)]

    async def scenario(url):
        players = [transcript(url, name, request.param, hands=3) for name in names]
        return dict(zip(names, await asyncio.gather(*players), strict=True))

    return served(scenario)


def test_the_clients_play_to_one_ledger(transcripts):
    ledgers = [Ledger.from_json(messages[-1]["ledger"]) for messages in transcripts.values()]
    ledger = ledgers[0]
    assert ledgers == [ledger] * len(ledger.names)
    assert len(ledger) == 3
    assert any(entry.winners for entry in ledger.entries)
    for messages in transcripts.values():
        assert of_type(messages, "end")[-1]["totals"] == ledger.totals
        assert [m["seats"] for m in of_type(messages, "start")] == [e.seats for e in ledger.entries]
        assert not of_type(messages, "replaced")


def test_nobody_is_sent_anothers_concealed_tiles(transcripts):
    # Every field that another seat's event may have.
    public = {
        "deal": {"bonus"},
        "draw": {"left"},
        "bonus": {"tile"},
        "discard": {"tile", "riichi"},
        "call": {"kind", "call"},
        "dora": {"indicators"},
        "void": {"suit"},
        "win": {"tile", "discarder", "total"},
        "paid": {"payments"},
    }
    for name, messages in transcripts.items():
        for message in messages:
            if message["type"] == "start":
                (seat,) = [seat for seat, sitter in message["seats"].items() if sitter == name]
            elif "seat" in message and message["seat"] != seat:
                assert message.keys() - {"type", "seat"} <= public[message["type"]]
        entries = messages[-1]["ledger"]["entries"]
        for end, entry in zip(of_type(messages, "end"), entries, strict=True):
            assert list(end["wins"]) == entry["winners"]
            assert "tiles" not in json.dumps(end | {"wins": None})


def test_the_events_add_up_to_the_hand_that_is_asked_about(transcripts):
    messages = transcripts["a"]
    rules = Rules.from_json(messages[0]["rules"])
    for message in messages:
        match message:
            case {"type": "deal", "hand": dealt, "seat": seat}:
                hand = Hand.from_json(dealt)
            case {"type": "ask"}:
                assert Hand.from_json(message["hand"]) == hand
            case {"type": "start"}:
                seat = None
            case {"seat": other} if other is None or other != seat:
                pass
            case {"type": "draw" | "bonus", "tile": tile}:
                hand = hand.draw(tile)
            case {"type": "discard", "tile": tile} | {
                "type": "win",
                "tile": tile,
                "discarder": None,
            }:
                hand = hand.discard(tile)
            case {"type": "call", "call": call}:
                hand = hand.apply(Call.from_json(call), rules)
    assert of_type(messages, "ask")


def bad_moves(ask):
    """Each with a part of its error."""
    id, hand = ask["id"], ask["hand"]["tiles"]
    absent = next(tile for tile in (f"{n}{s}" for s in "mps" for n in "19") if tile not in hand)
    win = {"kind": "win", "tile": hand[0], "consumed": []}
    texts = [("", "not JSON"), (b"\xff", "not JSON"), ("[" * 4000, "not JSON"), ("[]", "object")]
    objects = [
        ({}, "type must be"),
        ({"type": ["discard"]}, "type must be"),
        ({"type": "join", "name": "bo", "rules": "mcr"}, "already joined"),
        ({"type": "pass", "id": id}, "pass is not among"),
        ({"type": "discard", "id": id}, "tile must be text"),
        ({"type": "discard", "id": id, "tile": 3}, "tile must be text"),
        ({"type": "discard", "id": id, "tile": "9z"}, "9z"),
        ({"type": "discard", "id": id, "tile": "\ud800"}, ""),
        ({"type": "discard", "id": id, "tile": absent}, f"{absent} is not among"),
        ({"type": "discard", "id": id + 1, "tile": hand[0]}, "no ask with id"),
        ({"type": "discard", "id": True, "tile": hand[0]}, "id must be"),
        ({"type": "void", "id": id, "suit": "m"}, "m is not among"),
        ({"type": "call", "id": id, "call": "win"}, "not the JSON of a call"),
        ({"type": "call", "id": id, "call": win | {"kind": "steal"}}, "steal"),
        ({"type": "call", "id": id, "call": win}, "is not among"),
    ]
    return texts + [(json.dumps(message), error) for message, error in objects]


def test_a_bad_message_gets_an_error_and_changes_nothing():
    async def scenario(url):
        messages = []
        async with joined(url, bots=3) as socket:
            async for data in socket:
                messages.append(message := json.loads(data))
                if message["type"] == "ask" and message["id"] == 1:
                    for bad, error in bad_moves(message):
                        await socket.send(bad)
                        answer = json.loads(await socket.recv())
                        assert answer["type"] == "error"
                        assert error in answer["message"]
                if message["type"] == "ask":
                    await socket.send(client.reply(message, Rules("riichi")))
        return messages, await transcript(url, "ann", bots=3)

    disturbed, clean = served(scenario)
    assert disturbed == clean


def test_a_void_suit_must_be_named():
    async def scenario(url):
        async with joined(url, rules="sichuan", bots=3) as socket:
            id, errors = (await until(socket, "ask"))["id"], []
            for bad in ({"type": "pass"}, {"type": "void", "suit": "z"}, {"type": "void"}):
                await socket.send(json.dumps(bad | {"id": id}))
                errors.append((await until(socket, "error"))["message"])
            await socket.send(json.dumps({"type": "void", "id": id, "suit": "p"}))
            return errors, await until(socket, "void")

    errors, named = served(scenario)
    assert [error.split()[0] for error in errors] == ["pass", "z", "suit"]
    assert named == {"type": "void", "seat": "east", "suit": "p"}


def test_an_answer_sent_twice_counts_once():
    async def scenario(url):
        async with joined(url, bots=3) as socket:
            answer = client.reply(await until(socket, "ask"), Rules("riichi"))
            await socket.send(answer)
            await socket.send(answer)
            return await until(socket, "error")

    assert served(scenario)["message"] == "no ask with id 1 is open"


@pytest.mark.parametrize(
    ("terms", "error"),
    [
        ({"type": "pass", "id": 1}, "join a table first"),
        ({"name": " "}, "name must be"),
        ({"name": "a\nb"}, "name must be"),
        ({"name": "bot 1", "bots": 1}, "is taken"),
        ({"rules": "bridge"}, "hong_kong"),
        ({"rules": None}, "rules must be text"),
        ({"bots": 4}, "bots must be from 0 to 3"),
        ({"rules": "sanma", "bots": 3}, "bots must be from 0 to 2"),
        ({"hands": 10**30}, "hands must be from 1 to 100"),
        ({"hand": 2}, "join takes no 'hand'"),
    ],
)
def test_a_bad_join_is_refused_and_may_be_tried_again(terms, error):
    async def scenario(url):
        async with joined(url, **terms) as socket:
            refusal = json.loads(await socket.recv())
            await socket.send(json.dumps({"type": "join", "name": "ann", "rules": "mcr"}))
            return refusal, json.loads(await socket.recv())

    refusal, welcome = served(scenario)
    assert error in refusal["message"]
    assert (welcome["type"], welcome["free"]) == ("joined", 3)


def test_a_name_is_held_until_its_player_leaves():
    async def scenario(url):
        async with joined(url, bots=2) as first:
            await until(first, "joined")
            async with joined(url, bots=2) as second:
                assert "is taken" in (await until(second, "error"))["message"]
        async with joined(url, bots=2) as third:
            return json.loads(await third.recv())

    assert served(scenario)["free"] == 1


@pytest.mark.parametrize("how", ["close", "abort", "oversize"])
def test_a_player_who_drops_is_replaced_by_a_bot(how):
    async def scenario(url):
        async with joined(url, bots=2, hands=2) as socket:
            await until(socket, "joined")
            other = asyncio.create_task(transcript(url, "bo", bots=2, hands=2))
            await until(socket, "ask")
            if how == "abort":
                socket.transport.abort()
            elif how == "oversize":
                await socket.send(" " * 5000)
                with pytest.raises(ConnectionClosedError, match="too big"):
                    await until(socket, "ledger")
        return await other

    messages = served(scenario)
    assert of_type(messages, "replaced") == [{"type": "replaced", "name": "ann"}]
    assert len(Ledger.from_json(messages[-1]["ledger"])) == 2


def test_a_player_who_stalls_is_replaced_and_may_watch():
    async def scenario(url):
        async with joined(url, bots=3) as socket:
            return [json.loads(data) async for data in socket]

    messages = served(scenario, timeout=0.01)
    assert (len(of_type(messages, "ask")), len(of_type(messages, "replaced"))) == (1, 1)
    assert len(Ledger.from_json(messages[-1]["ledger"])) == 1


@pytest.mark.parametrize("send", ["send", "ping"])
def test_a_flood_drops_its_sender_and_nobody_else(send):
    async def flood(socket):
        for number in range(100_000):
            await getattr(socket, send)(str(number))
            if number % 100 == 0:
                await asyncio.sleep(0)  # The server shares this thread.

    async def scenario(url):
        async with joined(url, bots=2) as socket:
            await until(socket, "joined")
            other = asyncio.create_task(transcript(url, "bo", bots=2))
            await until(socket, "ask")
            with pytest.raises(ConnectionClosedError):
                await flood(socket)
        return await other

    messages = served(scenario)
    assert of_type(messages, "replaced") == [{"type": "replaced", "name": "ann"}]
    assert len(Ledger.from_json(messages[-1]["ledger"])) == 1


def test_legal_moves_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr(connection, "BURST", 1000)  # Little more than the handshake and the join.
    monkeypatch.setattr(connection, "RATE", 0)
    messages = served(lambda url: transcript(url, "ann", bots=3, hands=5))
    assert len(of_type(messages, "ask")) > 40
    assert len(Ledger.from_json(messages[-1]["ledger"])) == 5


def test_mistakes_are_forgiven_with_time(monkeypatch):
    seconds = itertools.count()
    monkeypatch.setattr(connection, "time", SimpleNamespace(monotonic=lambda: next(seconds)))

    async def scenario(url):
        async with joined(url) as socket:
            for _ in range(20):
                await socket.send("x" * 4000)
                answer = await until(socket, "error")
            return answer

    assert "not JSON" in served(scenario)["message"]


@pytest.mark.parametrize("origin", ["https://example.com", "http://localhost:3001", "null", ""])
def test_a_page_from_elsewhere_is_not_seated(origin):
    async def scenario(url):
        with pytest.raises(InvalidStatus) as refusal:
            await connect(url, origin=origin, proxy=None)
        return refusal.value.response

    response = served(scenario, origins=["http://localhost:3000"])
    assert (response.status_code, b"--origin" in response.body) == (403, True)


def test_a_listed_origin_or_the_servers_own_is_seated():
    async def scenario(url):
        async with (
            joined(url, "ann", origin="http://localhost:3000") as page,
            joined(url, "bo", origin=url.replace("ws:", "http:")) as program,
        ):
            return {(await until(socket, "joined"))["free"] for socket in (page, program)}

    assert served(scenario, origins=["http://localhost:3000"]) == {3, 2}


def test_one_command_starts_it_on_loopback():
    command = [sys.executable, "-m", "examples.table_server", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            assert url.startswith("ws://127.0.0.1:")
            messages = asyncio.run(transcript(url, "ann", "mcr", bots=3))
        finally:
            server.terminate()
    assert messages[-1]["type"] == "ledger"

"""The example server, over a real loopback socket."""

import asyncio
import itertools
import json
from types import SimpleNamespace

import pytest

pytest.importorskip("websockets")

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from pungchow import to_json
from table_server import client, connection, server, table
from tests.examples.serving import (
    collected,
    events_in,
    joined,
    of_type,
    sending,
    served,
    transcript,
    until,
)


@pytest.mark.parametrize("rules", ["riichi", "sanma", "mcr", "british", "blood_river", "taiwanese"])
def test_each_client_is_sent_its_own_side_of_the_game_and_nothing_else(rules, monkeypatch):
    tables = []
    open_table = server.Lobby._open
    monkeypatch.setattr(server.Lobby, "_open", lambda *a: (tables.append(a[1]), open_table(*a)))
    names = "abc"

    async def scenario(url):
        terms = {"hands": 2, "bots": int(rules != "sanma")}
        return await asyncio.gather(*(transcript(url, name, rules, **terms) for name in names))

    for name, messages in zip(names, served(scenario), strict=True):
        game = tables[0].game
        welcome, seated, *updates, last = messages
        player = seated["player"]
        assert welcome.keys() == {"type", "table", "rules", "free"}
        assert seated == {
            "type": "seated",
            "token": tables[0].tokens[player],
            "player": tables[0].names.index(name),
            "names": tables[0].names,
        }
        assert events_in(messages) == to_json(game.events(player))
        assert last["view"] == game.view(player).to_json()
        assert last.keys() == {"type", "id", "events", "view", "placings"}
        assert sorted(placing["name"] for placing in last["placings"]) == sorted(seated["names"])
        for update in updates:
            assert update.keys() == {"type", "id", "events", "view"}
            assert update["view"]["player"] == player
            assert update["events"], "an empty update shows that another player was asked"


def test_many_tables_play_at_once():
    async def scenario(url):
        clients = [transcript(url, name, table=str(n), bots=2) for n in range(8) for name in "ab"]
        return await asyncio.gather(*clients)

    placings = [messages[-1]["placings"] for messages in served(scenario)]
    assert placings[::2] == placings[1::2]


def bad_moves(update):
    """Each with a part of its error."""
    hand = update["view"]["hand"]["tiles"]
    absent = next(tile for tile in (f"{n}{s}" for s in "mps" for n in "19") if tile not in hand)
    act = {"type": "act", "id": update["id"], "action": f"discard {hand[0]}"}
    texts = [("", "not JSON"), (b"\xff", "not JSON"), ("[" * 4000, "not JSON"), ("[]", "object")]
    objects = [
        ({}, "type must be"),
        ({"type": ["act"]}, "type must be"),
        ({"type": "join", "name": "bo", "rules": "mcr"}, "already joined"),
        (act | {"id": update["id"] - 1}, "not that of your latest"),
        (act | {"id": True}, "id must be"),
        (act | {"player": 1}, "act takes no 'player'"),
        (act | {"action": 3}, "an action"),
        (act | {"action": {"kind": "steal"}}, "steal"),
        (act | {"action": {"kind": "discard", "tile": [1]}}, ""),
        (act | {"action": "discard 9z"}, "9z"),
        (act | {"action": "discard \ud800"}, ""),
        (act | {"action": f"discard {absent}"}, absent),
        (act | {"action": "win"}, ""),
    ]
    return texts + [(json.dumps(message), error) for message, error in objects]


def test_a_bad_message_gets_an_error_and_changes_nothing():
    async def scenario(url):
        async with joined(url, bots=3) as socket:
            updates = [await until(socket, "update")]
            for bad, error in bad_moves(updates[0]):
                await socket.send(bad)
                answer = json.loads(await socket.recv())
                assert (answer["type"], error in answer["message"]) == ("error", True), bad
            while "placings" not in updates[-1]:
                await socket.send(client.reply(updates[-1]))
                updates.append(await until(socket, "update"))
        return updates, await transcript(url, "ann", bots=3)

    disturbed, clean = served(scenario)
    assert disturbed == of_type(clean, "update")


def test_an_answer_sent_twice_counts_once():
    async def scenario(url):
        async with joined(url, bots=3) as socket:
            answer = client.reply(await until(socket, "update"))
            await socket.send(answer)
            await socket.send(answer)
            return await until(socket, "error")

    assert "not that of your latest update" in served(scenario)["message"]


@pytest.mark.parametrize(
    ("terms", "error"),
    [
        ({"type": "act"}, "no seat"),
        ({"pictures": 1}, "pictures must be true or false"),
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
def test_a_player_who_drops_rejoins_and_misses_nothing(how):
    async def scenario(url):
        async with joined(url, bots=3) as socket:
            token = (await until(socket, "seated"))["token"]
            first = await until(socket, "update")
            await socket.send(client.reply(first))
            await until(socket, "update")  # As if it had been lost on the way.
            if how == "abort":
                socket.transport.abort()
            elif how == "oversize":
                await socket.send(" " * 5000)
                with pytest.raises(ConnectionClosedError, match="too big"):
                    await socket.recv()
        await asyncio.sleep(0.05)  # Alone with bots, they have no time to run out of.
        rest = await collected(client.play(url, "rejoin", token=token, since=first["id"]))
        return [first, *rest], await transcript(url, "ann", bots=3)

    broken, whole = served(scenario, timeout=0.01)
    assert events_in(broken) == events_in(whole)


def test_a_seat_goes_only_to_its_token_and_to_one_connection():
    async def scenario(url):
        async with joined(url, bots=3) as first:
            token = (await until(first, "seated"))["token"]
            update = await until(first, "update")
            errors = []
            for wrong in ({"token": token[1:]}, {"token": token, "since": 999}, {}):
                async with sending(url, type="rejoin", **wrong) as other:
                    errors.append(json.loads(await other.recv()))
            async with sending(url, type="rejoin", token=token) as second:
                assert await until(second, "update") == update
                errors.append(await until(first, "error"))
                await first.send(client.reply(update))
                errors.append(await until(first, "error"))
        return [error["message"] for error in errors], update["id"]

    errors, count = served(scenario)
    assert errors == [
        "no table has that token",
        f"since must be at most {count}",
        "token must be text",
        "another connection has taken your seat",
        "you have no seat at a table in play",
    ]


def test_a_bot_moves_for_a_player_who_stalls():
    async def scenario(url):
        async with joined(url, "ann", bots=2) as socket, joined(url, "bo", bots=2):
            while "placings" not in (update := await until(socket, "update")):
                pass
            return update

    assert len(served(scenario, timeout=0.005)["placings"]) == 4


def test_a_player_who_is_gone_holds_the_table_up_only_once(monkeypatch):
    late = []
    time_out = table.Table._time_out

    def counted(self, game):
        late.extend(game.to_act)
        return time_out(self, game)

    monkeypatch.setattr(table.Table, "_time_out", counted)

    async def scenario(url):
        async with joined(url, bots=2) as socket:
            await until(socket, "joined")
            other = asyncio.create_task(transcript(url, "bo", bots=2))
            await until(socket, "update")
        return await other

    assert "placings" in served(scenario, timeout=1)[-1]
    assert late.count(0) == 1


def test_a_table_left_idle_is_forgotten(monkeypatch, tmp_path):
    monkeypatch.setattr(table, "KEPT_IN_PLAY", 0.01)

    async def scenario(url):
        async with joined(url, bots=3) as socket:
            token = (await until(socket, "seated"))["token"]
            await socket.wait_closed()
        async with sending(url, type="rejoin", token=token) as socket:
            return await until(socket, "error")

    assert served(scenario, state=tmp_path)["message"] == "no table has that token"
    assert not list(tmp_path.glob("table-*"))


@pytest.mark.parametrize("send", ["send", "ping"])
def test_a_flood_drops_its_sender_and_nobody_else(send):
    async def flood(socket):
        for number in range(100_000):
            await getattr(socket, send)(str(number))
            if number % 100 == 0:
                await asyncio.sleep(0)  # The server shares this thread.

    async def scenario(url):
        async with joined(url, table="noisy") as socket:
            other = asyncio.create_task(transcript(url, "bo", bots=3))
            with pytest.raises(ConnectionClosedError):
                await flood(socket)
        return await other

    assert "placings" in served(scenario)[-1]


def test_legal_moves_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr(connection, "BURST", 1000)  # Little more than the handshake and the join.
    monkeypatch.setattr(connection, "RATE", 0)
    messages = served(lambda url: transcript(url, "ann", bots=3, hands=5))
    assert len(of_type(messages, "update")) > 40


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

"""The soak benchmark passes when scaled down, and notices each fault that it looks for."""

import sys

import pytest

pytest.importorskip("websockets")

import soak
import soak_memory
from pungchow import TILES, Ledger
from table_server.moves import Outcome
from table_server.table import Table
from table_server.wall import Wall
from tests.support.platforms import linux_only


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setattr(soak_memory, "WARM_UP", 400)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["soak", *line.split()])
        return soak.main(), "".join(capsys.readouterr())

    return run


@linux_only
def test_every_part_passes(run):
    status, text = run("--calls 400 --hands 54 --tables 2 --table-hands 1")
    assert status == 0, text
    assert "2 of 2 hands settled" in text


def test_a_lost_tile_is_noticed(run, monkeypatch):
    take = Wall.take

    def losing(wall, *, from_back):
        if wall.left == 100:
            wall.tiles.popleft()
        return take(wall, from_back=from_back)

    monkeypatch.setattr(Wall, "take", losing)
    status, text = run("hands --hands 1")
    assert (status, "tiles lost" in text) == (1, True)


def test_unbalanced_payments_are_noticed(run, monkeypatch):
    monkeypatch.setattr(Ledger, "totals", {"a": 8})
    status, text = run("hands --hands 1")
    assert (status, "do not balance" in text) == (1, True)


def test_a_lost_hand_is_noticed(run, monkeypatch):
    record = Outcome.record
    monkeypatch.setattr(Outcome, "record", lambda it, to: record(it, Ledger(to.names, to.rules)))
    status, text = run("tables --tables 1 --table-hands 1")
    assert (status, "0 of 1 hands settled" in text) == (1, True)


def test_a_table_that_fails_lets_its_clients_go(run, monkeypatch):
    monkeypatch.setattr(Table, "_drive", None)
    status, text = run("tables --tables 1")
    assert (status, "code=1011" in text) == (1, True)


@linux_only
@pytest.mark.parametrize("leak", [object, lambda: TILES[0]], ids=["object", "reference"])
def test_a_leak_is_noticed(run, monkeypatch, leak):
    kept = []
    leaky = soak_memory.Case("leaky", [lambda: kept.append(leak())], [lambda: len(0)])
    monkeypatch.setattr(soak_memory, "cases", lambda: [leaky])
    status, text = run("memory --calls 10000")
    assert (status, "leaky leaks" in text) == (1, True)

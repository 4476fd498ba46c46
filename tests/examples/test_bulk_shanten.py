"""The Dask example, on a local cluster."""

import sys
from collections import Counter

import pytest

pytest.importorskip("dask.array")
pytest.importorskip("distributed")

import dask.array as da
import numpy as np
import psutil

import bulk_shanten
from pungchow import BRITISH, RIICHI, HandError, Rules, shanten


@pytest.fixture(scope="module")
def client():
    with bulk_shanten.cluster(None, workers=1) as client:
        yield client


@pytest.mark.parametrize("rules", [RIICHI, BRITISH, Rules("mcr", forms={"seven_pairs"})], ids=repr)
def test_the_tally_agrees_with_single_calls(client, rules):
    deals = bulk_shanten.deals(2500, seed=1, block=1000)
    rows = deals.compute()
    assert rows.shape == (2500, 34)
    assert set(rows.sum(axis=1)) == {14}
    assert len(np.unique(rows, axis=0)) == 2500
    assert bulk_shanten.tally(deals, rules) == Counter(shanten(row, rules) for row in rows)


def test_any_chunks_and_any_answer(client):
    rows = np.zeros((3, 34), int)
    rows[:2, :7], rows[2, 0] = 2, 2  # Seven pairs twice, and a pair beside four melds.
    found = bulk_shanten.tally(
        da.from_array(rows, chunks=(2, 10)), Rules("mcr", forms={"seven_pairs"})
    )
    assert found == {-1: 2, 99: 1}


def test_a_bad_row_comes_back_as_its_own_error(client):
    with pytest.raises(HandError, match="row 0"):
        bulk_shanten.tally(da.full((4, 34), 5), RIICHI)


def test_the_command_uses_a_cluster_by_its_address(client, monkeypatch, capsys):
    line = ["bulk_shanten", "1000", "--scheduler", client.scheduler.address]
    monkeypatch.setattr(sys, "argv", line)
    expected = bulk_shanten.tally(bulk_shanten.deals(1000, seed=0), RIICHI)
    bulk_shanten.main()
    printed = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert {int(words[0]): int(words[1]) for words in printed} == expected


def test_the_local_cluster_listens_only_on_loopback(client):
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [s for p in processes for s in p.net_connections() if s.status == psutil.CONN_LISTEN]
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}

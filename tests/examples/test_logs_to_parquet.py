"""The Dask example, on a local cluster."""

import sys
import zipfile

import pytest

pytest.importorskip("distributed")
pytest.importorskip("pyarrow")

import psutil
import pyarrow.parquet as pq

import logs_to_parquet
from pungchow import logs
from tests.support.logs import texts


@pytest.fixture(scope="module")
def client():
    with logs_to_parquet.cluster(None, workers=1) as client:
        yield client


def test_an_archive_becomes_every_row_once(client, tmp_path, monkeypatch, capsys):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name, text in (texts(0) | {"bad": "?"}).items():
            archive.writestr(name, text)
    line = [tmp_path / "a.zip", tmp_path / "out", "--parts", 3, "--scheduler"]
    monkeypatch.setattr(sys, "argv", ["", *map(str, line), client.scheduler.address])
    assert logs_to_parquet.main() == 1
    games = logs.read_named((tmp_path / "a.zip").resolve(), errors=id)
    expected = [row for name, log in games for row in logs.rows(log, name)]
    assert sorted(pq.read_table(tmp_path / "out").to_pylist(), key=str) == sorted(expected, key=str)
    out, err = capsys.readouterr()
    assert (out, "bad: it is in no known format" in err) == (f"{len(expected):,} decisions\n", True)


def test_the_local_cluster_listens_only_on_loopback(client):
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [s for p in processes for s in p.net_connections() if s.status == psutil.CONN_LISTEN]
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}

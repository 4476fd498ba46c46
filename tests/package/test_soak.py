"""The soak benchmark passes when scaled down, and notices a leak."""

import sys

import pytest

import soak
from pungchow import TILES
from tests.support.platforms import linux_only


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setattr(soak, "WARM_UP", 400)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["soak", *line.split()])
        return soak.main(), "".join(capsys.readouterr())

    return run


@linux_only
def test_it_passes(run):
    status, text = run("--calls 400")
    assert (status, text.endswith("0 faults\n")) == (0, True), text


@linux_only
@pytest.mark.parametrize("leak", [object, lambda: TILES[0]], ids=["object", "reference"])
def test_a_leak_is_noticed(run, monkeypatch, leak):
    kept = []
    leaky = soak.Case("leaky", [lambda: kept.append(leak())], [lambda: len(0)])
    monkeypatch.setattr(soak, "cases", lambda: [leaky])
    status, text = run("--calls 10000")
    assert (status, "leaky leaks" in text) == (1, True)

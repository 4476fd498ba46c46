"""A pickle is stored data: it names nothing that may move, and opens after fields are added."""

import copy
import copyreg
import dataclasses
import enum
import io
import json
import pickle
from base64 import b64decode

import pytest

import pungchow as pc
from tests.support.games import refereed_values
from tests.support.paths import FIXTURES
from tests.support.shorthand import NAMES
from tests.support.values import values

VALUES = values()
RELEASES = [json.loads(path.read_bytes()) for path in sorted(FIXTURES.glob("values_*.json"))]
LEDGER = pc.Ledger.load(FIXTURES / "ledger_v1.json")
PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)
RESULTS = [*filter(dataclasses.is_dataclass, VALUES.values()), LEDGER.entries[0]]


class Club(pc.Ledger):
    pass


class PublicOnly(pickle.Unpickler):
    def find_class(self, module, name):
        assert module == "pungchow" or name == "getattr"
        return super().find_class(module, name)


class AsFirstReleased:
    """Pickles as release 0.1 did: the class, and a dict of whichever fields are given."""

    def __init__(self, cls, state):
        self.cls, self.state = cls, state

    def __reduce__(self):
        return copyreg._reconstructor, (self.cls, object, None), self.state


def add_fields(monkeypatch, name, *fields):
    """Puts a class with more fields in the place of a public one, as a later release would."""
    later = dataclasses.make_dataclass(name, fields, bases=(getattr(pc, name),), frozen=True)
    monkeypatch.setattr(pc, name, later)
    return later


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_pickle_needs_only_the_public_module(protocol):
    members = [m for c in vars(pc).values() if isinstance(c, enum.EnumType) for m in c]
    everything = [*VALUES.values(), *members, LEDGER, *LEDGER.entries, *LEDGER.placings]
    everything += [pc.DealEvent("win", "Ann", 2), *refereed_values().values()]
    assert {c for c in vars(pc).values() if dataclasses.is_dataclass(c)} <= {*map(type, everything)}
    pickled = pickle.dumps(everything, protocol)
    assert PublicOnly(io.BytesIO(pickled)).load() == everything


def test_a_stored_ledger_still_opens():
    stored = json.loads((FIXTURES / "ledger_v1_pickles.json").read_bytes())
    assert [pickle.loads(b64decode(text)) for text in stored] == [(LEDGER, LEDGER.entries)] * 2


@pytest.mark.parametrize("name", ["split", "settlement", "riichi score"])
def test_a_field_added_later_gets_its_default(name, monkeypatch):
    value = VALUES[name]
    pickles = [b64decode(text) for release in RELEASES for text in release[name]["pickles"]]
    pickles.append(pickle.dumps(value))
    listed = dataclasses.field(default_factory=list)
    later = add_fields(
        monkeypatch, type(value).__name__, ("extra", tuple, ()), ("listed", list, listed)
    )
    old = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    for pickled in pickles:
        opened = pickle.loads(pickled)
        assert (opened, vars(opened)) == (later(**old), {"extra": (), "listed": []})


@pytest.mark.parametrize("value", RESULTS, ids=lambda value: type(value).__name__)
def test_each_field_with_a_default_may_be_missing(value):
    unset = dataclasses.MISSING
    needed = [f for f in dataclasses.fields(value) if f.default is f.default_factory is unset]
    state = {field.name: getattr(value, field.name) for field in needed}
    assert pickle.loads(pickle.dumps(AsFirstReleased(type(value), state))) == type(value)(**state)


def test_a_missing_field_with_no_default_is_named():
    pickled = pickle.dumps(AsFirstReleased(pc.Payment, {"payer": None, "amount": 1000}))
    with pytest.raises(TypeError, match="Payment lacks 'payee'"):
        pickle.loads(pickled)


def test_a_subclass_of_the_ledger_stays_one():
    club = Club(NAMES, "mcr")
    club.record_draw()
    for other in (copy.copy(club), pickle.loads(pickle.dumps(club))):
        assert (type(other), other) == (Club, club)

"""Ledgers as JSON and pickles: every stored version opens, and damage is refused."""

import copy
import json
import pickle
from base64 import b64decode

import pytest

from pungchow import (
    Ledger,
    LedgerError,
    Rules,
)
from tests.support.paths import FIXTURES
from tests.support.shorthand import NAMES

VERSION_1 = FIXTURES / "ledger_v1.json"
CORRECTED = FIXTURES / "ledgers_v1_corrected.json"
CORRECTED_2 = json.loads((FIXTURES / "ledgers_v2_corrected.json").read_bytes())
VERSION_2 = json.loads((FIXTURES / "ledgers_v2.json").read_bytes())
STORED = [json.loads(VERSION_1.read_bytes()), *(kept["ledger"] for kept in VERSION_2[:2])]


def version_1():
    return json.loads(VERSION_1.read_bytes())


def test_equality_copies_and_pickles():
    ledger = Ledger.load(VERSION_1)
    assert pickle.loads(pickle.dumps(ledger)) == ledger
    assert pickle.loads(pickle.dumps(ledger.entries)) == ledger.entries
    twin = copy.copy(ledger)
    twin.undo()
    assert twin != ledger
    assert Ledger(NAMES, "mcr") != Ledger(NAMES, "mcr_2006")
    assert Ledger(NAMES, "mcr") != Ledger(NAMES[::-1], "mcr")


def test_version_1_still_reads():
    ledger = Ledger.load(VERSION_1)
    assert ledger.rules == Rules("riichi", open_tanyao=False)
    assert ledger.totals == {"Ann": -10400, "美玲": 33600, "Zoë": -31400, "Дима": 7200}
    assert (ledger.east, ledger.round, ledger.honba, ledger.sticks) == ("Дима", "east", 1, 1)


@pytest.mark.parametrize("kept", json.loads(CORRECTED.read_bytes()), ids=lambda kept: kept["holds"])
def test_version_1_keeps_results_that_are_now_corrected_or_refused(kept):
    ledger = Ledger.from_json(kept["ledger"])
    assert ledger.totals == kept["totals"]
    ledger.record_draw()
    assert Ledger.from_json(ledger.to_json()).totals == kept["totals"]


def test_version_1_is_saved_as_version_2_with_the_same_entries():
    saved = Ledger.load(VERSION_1).to_json()
    assert saved == version_1() | {"version": 2, "terms": {}, "ended": False}
    assert Ledger.from_json(saved) == Ledger.load(VERSION_1)
    assert Ledger.load(VERSION_1).mismatches() == {}


@pytest.mark.parametrize("kept", json.loads(CORRECTED.read_bytes()), ids=lambda kept: kept["holds"])
def test_correcting_one_hand_leaves_the_results_of_version_1_alone(kept):
    ledger = Ledger.from_json(kept["ledger"])
    entries = ledger.entries
    with ledger.correct(1) as earlier:
        earlier.adjust({"Ann": 1, "Bo": -1})
        earlier._book.add(ledger._book.lines[0].entry)
    with ledger.correct(1):
        pass
    assert (ledger.entries, ledger.totals) == (entries, kept["totals"])


@pytest.mark.parametrize("kept", VERSION_2, ids=lambda kept: kept["holds"])
def test_version_2_still_reads(kept):
    ledger = Ledger.from_json(kept["ledger"])
    assert (ledger.totals, ledger.final, ledger.east) == (
        kept["totals"],
        kept["final"],
        kept["east"],
    )
    assert pickle.loads(b64decode(kept["pickle"])) == (ledger, ledger.entries, ledger.placings)
    assert ledger.mismatches() == {}


@pytest.mark.parametrize("kept", CORRECTED_2, ids=lambda kept: kept["holds"])
def test_version_2_keeps_results_that_are_now_corrected_or_refused(kept):
    ledger = Ledger.from_json(kept["ledger"])
    assert (ledger.totals, ledger.points) == (kept["totals"], kept["points"])
    assert ledger.to_json() == kept["ledger"]
    assert pickle.loads(b64decode(kept["pickle"])) == ledger
    # A total alone does not show that its yakuman was Four Kongs.
    assert bool(ledger.mismatches()) == ("Four Kongs" not in kept["holds"])


def test_a_game_that_was_taken_up_midway_is_saved_and_corrected():
    deal = {"round": "south", "dealer": "west", "honba": 1, "sticks": 1, "streak": 0}
    opening = {"deal": deal, "points": [20000, 30000, 25000, 24000]}
    new = Ledger(NAMES, "riichi", start=25000)
    ledger = Ledger.from_json(new.to_json() | {"opening": opening})
    assert (ledger.round, ledger.east, ledger.totals["Bo"]) == ("south", "Cy", 5000)
    assert ledger != new
    ledger.record_draw()
    with ledger.correct(1) as earlier:
        earlier.record({"Ann": 1000}, "Ann", discarder="Bo")
    assert list(ledger.points.values()) == [22300, 28700, 25000, 24000]
    assert Ledger.from_json(ledger.to_json()) == ledger


@pytest.mark.parametrize(
    ("which", "damage", "message"),
    [
        (0, lambda it: it.update(version=1), "unknown key 'ended'"),
        (0, lambda it: it.pop("terms"), "'terms' is missing"),
        (0, lambda it: it["terms"].update(uma=[1000]), "uma is an amount for all 4"),
        (0, lambda it: it["terms"].update(rules="mcr"), "unknown key 'rules'"),
        (0, lambda it: it["entries"][0].update(kind="end"), "kind must be"),
        (0, lambda it: it["entries"][0].update(fine=5), "a won hand has no fine"),
        (0, lambda it: it["entries"][1].pop("offender"), "hand 2: a penalty needs its offender"),
        (0, lambda it: it["entries"][0]["payments"][0].update(payee=None), "a payee must be"),
        (1, lambda it: it["entries"][0]["events"][2].update(player="Bo"), "hand 1: south has won"),
        (1, lambda it: it["entries"][0]["events"][0].update(player="ann"), "exact names"),
        (3, lambda it: it["entries"][0]["payments"][0].update(payer="north"), "no north seat"),
    ],
)
def test_damage_to_version_2_is_refused_with_its_cause(which, damage, message):
    value = copy.deepcopy(VERSION_2[which]["ledger"])
    damage(value)
    with pytest.raises(LedgerError, match=message):
        Ledger.from_json(value)


def test_stored_payments_are_not_settled_again():
    value = version_1()
    value["entries"][0]["payments"][0]["amount"] += 7
    assert Ledger.from_json(value).totals["Ann"] == -10400 + 7


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda it: it.update(version=3, more=1), "format version 3.*install a newer"),
        (lambda it: it.update(version=True), "no proper format version"),
        (lambda it: it.pop("format"), "not a ledger"),
        (lambda it: it.update(notes=""), "unknown key 'notes'"),
        (lambda it: it.update(rules="poker"), "poker"),
        (lambda it: it["names"].reverse(), "hand 1: .*players should be Дима"),
        (lambda it: it["entries"].pop(0), "hand 1: .*honba should be 0"),
        (lambda it: it["entries"][2].pop("liable"), "hand 3: missing field `liable`"),
        (lambda it: it["entries"][2].update(winners=["up"]), "winners.0.: unknown wind"),
        (lambda it: it["entries"][2].update(scores=[None] * 4), "a winner has no score"),
        (lambda it: it["entries"][2].update(scores=[]), "each seat"),
        (lambda it: it["entries"][2].update(riichi=["east"]), "the table pays"),
        (lambda it: it["entries"][2].update(discarder="south"), "also the discarder"),
        (lambda it: it["entries"][0].update(liable="east"), "a drawn hand has no"),
        (lambda it: it["entries"][0]["ready"].append("east"), "a seat twice"),
        (lambda it: it["entries"][0]["payments"][0].update(amount=0), "from 1 to"),
        (lambda it: it["entries"][0]["payments"][0].update(payer="east"), "both payer and payee"),
    ],
)
def test_damage_is_refused_with_its_cause(damage, message):
    value = version_1()
    damage(value)
    with pytest.raises(LedgerError, match=message):
        Ledger.from_json(value)


def slots(value):
    """Each container and key in some JSON."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@pytest.mark.parametrize("junk", [1.5, -1, 10**30, "\x1b[2J", [[]], {"\x1b": 1}], ids=ascii)
@pytest.mark.parametrize("stored", STORED, ids=lambda value: value["rules"]["preset"])
def test_junk_anywhere_is_refused_in_printable_words(stored, junk):
    value = copy.deepcopy(stored)
    for container, key in slots(value):
        if (key, junk) == ("stake", 1.5):
            continue
        good, container[key] = container[key], junk
        with pytest.raises(LedgerError) as caught:
            Ledger.from_json(value)
        assert str(caught.value).isprintable()
        container[key] = good

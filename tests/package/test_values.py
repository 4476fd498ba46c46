"""Hands, rules and results as values: comparing, hashing, copying, pickling and JSON."""

import copy
import dataclasses
import json
import pickle
from base64 import b64decode
from itertools import pairwise

import pytest

import pungchow
from pungchow import (
    Call,
    CallError,
    Hand,
    HandError,
    MahjongError,
    NotationError,
    Rules,
    RulesError,
)
from tests.support.hands import of_every_table, sample
from tests.support.paths import FIXTURES
from tests.support.tables import SHAPE_RULES
from tests.support.values import values

VALUES = values()
RESULTS = {name: value for name, value in VALUES.items() if dataclasses.is_dataclass(value)}
RELEASES = sorted(FIXTURES.glob("values_*.json"))
PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)


def through_json(value):
    return json.loads(json.dumps(value.to_json()))


def is_plain(value):
    if type(value) is dict:
        return all(type(key) is str and is_plain(item) for key, item in value.items())
    if type(value) is list:
        return all(map(is_plain, value))
    return type(value) in (str, int, float, bool, type(None))


def is_within(old, new):
    """Whether JSON still says all that it did. It may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and is_within(item, new[key]) for key, item in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.mark.parametrize("name", VALUES)
def test_values_compare_and_hash_by_content(name):
    again = values()[name]
    assert hash(again) == hash(VALUES[name])
    assert [other for other, value in VALUES.items() if value == again] == [name]


@pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)
def test_values_survive_copying_and_every_pickle_protocol(value):
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in PROTOCOLS]
    for other in [copy.copy(value), copy.deepcopy(value), *pickled]:
        assert (type(other), other, hash(other)) == (type(value), value, hash(value))
        assert repr(other) == repr(value)


@pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)
def test_a_pickle_names_no_private_module(value):
    assert b"pungchow._" not in pickle.dumps(value)


@pytest.mark.parametrize("result", RESULTS.values(), ids=RESULTS)
def test_results_are_frozen_dataclasses_with_plain_json(result):
    names = [field.name for field in dataclasses.fields(result)]
    assert dataclasses.replace(result) == result
    assert list(result.to_json()) == names
    assert is_plain(result.to_json())
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, names[0], None)


@pytest.mark.parametrize("name", VALUES)
def test_what_released_versions_stored_still_opens(name):
    value, releases = VALUES[name], [json.loads(path.read_bytes()) for path in RELEASES]
    kept = [release[name] for release in releases if name in release]
    assert kept
    for stored in kept:
        assert {pickle.loads(b64decode(text)) for text in stored["pickles"]} == {value}
        if hasattr(value, "to_json"):
            assert is_within(stored["json"], value.to_json())
        if hasattr(value, "from_json"):
            assert value.from_json(stored["json"]) == value


def test_hands_differ_in_everything_that_their_text_shows():
    texts = ["55m", "05m", "55m 1f", "55m pung(111z)", "55m pung(111z: 1z from left)"]
    texts += ["55m meld(?) pung(111z)", "55m pung(111z) meld(?)", "55m pung(111z: 1z from right)"]
    assert len({Hand(text) for text in texts}) == len(texts)
    assert Hand("55m") != "55m"


def test_hands_have_a_total_order():
    hands = sorted({*sample(300), *of_every_table(20)})
    assert all(a < b and b > a and a <= b and not a >= b for a, b in pairwise(hands))
    with pytest.raises(TypeError):
        sorted([Hand("1m"), "2m"])


def test_hands_and_rules_come_back_from_json():
    for value in [*sample(1000), *of_every_table(20), *SHAPE_RULES]:
        assert is_plain(value.to_json())
        assert value.from_json(through_json(value)) == value


def test_json_may_be_text_and_may_leave_out_what_is_empty():
    assert Hand.from_json("11m") == Hand.from_json({"tiles": ["1m", "1m"]}) == Hand("11m")
    assert Rules.from_json("mcr") == Rules.from_json({"preset": "mcr"}) == pungchow.MCR


@pytest.mark.parametrize("text", ["123456789m123456p1z", "55z" + " meld(?)" * 5])
def test_the_text_of_a_whole_hand_of_five_sets_is_read_back(text):
    assert Hand.from_json(text) == Hand(text, sets=5)
    with pytest.raises(HandError, match="sets=5"):
        Hand(text)


def test_a_tile_too_many_makes_no_hand_of_five_sets():
    with pytest.raises(HandError, match="the four of 1m are a kong"):
        Hand.from_json("1111m234567p789s11z")


PUNG = {"kind": "pung", "tile": "1m", "consumed": ["1m", "1m"], "source": "left"}


@pytest.mark.parametrize(
    ("kind", "value", "error", "cause"),
    [
        (Hand, {"tiles": ["1m"] * 5}, HandError, "more than four"),
        (Hand, {"tiles": ["8z"]}, NotationError, "8z"),
        (Hand, {"tiles": [2] + [0] * 33}, HandError, "tiles.0.: .* expected a string"),
        (Hand, {"tiles": [], "extra": 1}, HandError, "extra"),
        (Hand, {"melds": []}, HandError, "tiles"),
        (Hand, {"tiles": [], "melds": [{"kind": "pung", "tiles": ["1m"]}]}, HandError, "no meld"),
        (Call, PUNG | {"consumed": ["1m", "2m"]}, CallError, "no pung"),
        (Call, PUNG | {"source": None}, CallError, "no pung"),
        (Call, PUNG | {"tile": 0}, CallError, "Tile"),
        (Call, PUNG | {"kind": "ron"}, MahjongError, "ron"),
        (Call, PUNG | {"forbidden": ["1f"]}, CallError, "1f"),
        (Rules, {"preset": "chess"}, RulesError, "chess"),
        (Rules, {"preset": "riichi", "options": {"open_tanyao": 0}}, RulesError, "open_tanyao"),
        (Rules, {"preset": "riichi", "options": {"preset": "mcr"}}, RulesError, "preset"),
    ],
)
def test_bad_json_is_refused(kind, value, error, cause):
    with pytest.raises(error, match=cause):
        kind.from_json(value)


WON = "234567m345p45688s"
IN_RIICHI = pungchow.score(
    WON, "4s", "riichi", seat="south", round="east", riichi=True, dora_indicators="1m"
)


def test_a_score_comes_back_as_its_own_class_with_its_facts():
    again = pungchow.Score.from_json(through_json(IN_RIICHI))
    assert (type(again), again, again.facts) == (pungchow.RiichiScore, IN_RIICHI, IN_RIICHI.facts)
    with pytest.raises(MahjongError, match="no ClassicalScore"):
        pungchow.ClassicalScore.from_json(through_json(IN_RIICHI))


@pytest.mark.parametrize("change", [{"total": 32000}, {"han": 13}, {"facts": []}, {"elements": []}])
def test_a_score_that_its_hand_does_not_have_is_refused(change):
    with pytest.raises(MahjongError, match="not what its hand and facts come to"):
        pungchow.Score.from_json(through_json(IN_RIICHI) | change)


def test_a_score_of_the_first_release_keeps_what_its_lost_facts_earned():
    stored = through_json(IN_RIICHI)
    del stored["facts"], stored["split"]["wilds"]
    assert pungchow.Score.from_json(stored) == IN_RIICHI


def damaged(value):
    """The JSON with each of its parts, in turn, replaced by something that belongs nowhere."""
    yield from [1.5, "?", "\ud800", [[None]], {"?": None}, 10**30]
    if isinstance(value, dict):
        yield from (value | {key: bad} for key in value for bad in damaged(value[key]))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], bad, *value[at + 1 :]] for bad in damaged(item))


@pytest.mark.parametrize(
    "name",
    [
        *("hand", "claim", "rules", "rules with values", "hand with norths", "rules with wilds"),
        *("kita", "meld", "settlement", "riichi score", "classical score", "score of five sets"),
    ],
)
def test_a_server_need_catch_only_one_error_for_damaged_json(name):
    for bad in damaged(VALUES[name].to_json()):
        with pytest.raises(MahjongError):
            VALUES[name].from_json(bad)


@pytest.mark.parametrize("error", [NotationError, HandError, CallError, RulesError])
def test_errors_share_a_base(error):
    assert issubclass(error, MahjongError)
    assert issubclass(MahjongError, ValueError)


def test_a_notation_error_keeps_its_position_between_processes():
    with pytest.raises(NotationError) as caught:
        Hand("123m?")
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), str(again), again.position) == (NotationError, str(caught.value), 4)

"""Pydantic reads hands, tiles and rules, and writes every value as `to_json` does."""

import json
import random
from contextlib import suppress
from functools import cache
from typing import Any

import pytest

import pungchow as pc
from pungchow import Hand, Rules, Tile, to_json
from tests.support import hands
from tests.support.processes import run_python
from tests.support.tables import SHAPE_RULES
from tests.support.values import values

pydantic = pytest.importorskip("pydantic")
pytestmark = pytest.mark.filterwarnings("error")  # Pydantic warns where it has to guess.


def played_ledger():
    ledger = pc.Ledger(["Ann", "Bo", "Cy", "Di"], "riichi")
    ledger.record({"Bo": 8000}, "Bo", discarder="Cy")
    return ledger


def score_with_facts():
    facts = {"seat": "south", "round": "east", "riichi": True, "dora_indicators": "1m"}
    return pc.score("123m406p789s11122z", "3m", "riichi", **facts)


VALUES = values() | {
    "first tile": Tile.M1,
    "ledger": played_ledger(),
    "entry": played_ledger().entries[0],
    "score with facts": score_with_facts(),
}
each_value = pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)


class Question(pydantic.BaseModel):
    hand: Hand
    tile: Tile = Tile.M1
    rules: Rules = pc.RIICHI


@each_value
def test_a_value_is_written_as_to_json_does_and_read_back(value):
    adapter = pydantic.TypeAdapter(type(value))
    text = adapter.dump_json(value)
    assert json.loads(text) == adapter.dump_python(value) == to_json(value)
    assert adapter.validate_json(text) == adapter.validate_python(value) == value


@each_value
def test_it_is_written_so_where_its_type_is_not_declared(value):
    text = pydantic.TypeAdapter(dict[str, Any]).dump_json({"in": [value]})
    assert json.loads(text) == {"in": [to_json(value)]}


@each_value
@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_what_is_written_fits_the_schema(value, mode):
    jsonschema = pytest.importorskip("jsonschema")
    schema = pydantic.TypeAdapter(type(value)).json_schema(mode=mode)
    validator = jsonschema.Draft202012Validator(schema)
    validator.validate(to_json(value))
    assert not validator.is_valid(0)


def test_every_public_result_has_a_schema():
    results = [c for c in vars(pc).values() if isinstance(c, type) and hasattr(c, "to_json")]
    assert pc.Score in results
    for result in results:
        assert pydantic.TypeAdapter(result).json_schema()["title"] == result.__name__


def test_a_score_keeps_the_fields_of_its_own_class():
    assert pydantic.TypeAdapter(pc.Score).dump_python(score_with_facts())["han"] > 0


def test_tiles_are_text_as_keys_too():
    adapter = pydantic.TypeAdapter(dict[Tile, int])
    assert adapter.dump_json({Tile.M1: 4}) == b'{"1m":4}'
    assert adapter.validate_json('{"1m": 4}') == {Tile.M1: 4}


def test_excluded_fields_are_left_out():
    adapter, score = pydantic.TypeAdapter(pc.Score), score_with_facts()
    assert adapter.dump_python(score, include={"total"}) == {"total": score.total}
    assert adapter.dump_python(score, exclude={"hand": {"tiles"}})["hand"].keys() == {
        "melds",
        "bonus",
    }


HAND = Hand("1112345678999m")


@pytest.mark.parametrize(
    "hand", [HAND, str(HAND), HAND.to_json(), to_json(HAND.tiles), list(HAND.counts)], ids=type
)
def test_a_model_takes_a_hand_in_any_form(hand):
    question = Question(hand=hand, tile="Red Dragon", rules="hk")
    assert (question.hand, question.rules) == (HAND, pc.HONG_KONG)
    assert question.tile is Tile.RED


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("hand", "11111m", "more than four"),
        ("hand", "123", "needs a suit"),
        ("hand", None, "expected an object"),
        ("hand", [None], "expected tiles"),
        ("hand", {"tiles": [0]}, "expected a string"),
        ("tile", 0, "a Tile or its text"),
        ("tile", "12m", "one tile"),
        ("rules", "richi", "unknown preset"),
        ("rules", {"preset": "mcr", "options": {"wild": 1.5}}, "option wild"),
    ],
)
def test_bad_input_is_a_validation_error_with_the_cause(field, value, cause):
    with pytest.raises(pydantic.ValidationError, match=cause) as error:
        Question(**{"hand": HAND} | {field: value})
    assert [fault["loc"] for fault in error.value.errors()] == [(field,)]


def test_defaults_stand_in_the_schema_as_json():
    fields = Question.model_json_schema()["properties"]
    assert (fields["tile"]["default"], fields["rules"]["default"]) == ("1m", pc.RIICHI.to_json())


def test_the_package_does_not_import_pydantic():
    script = """
import inspect, sys, pungchow
for value in (pungchow.Tile.M1, pungchow.MCR, pungchow.decompose("11122233344455m")[0]):
    inspect.getmembers(value)
print([name for name in sys.modules if name.startswith("pydantic")])
"""
    assert run_python(script) == "[]\n"


def tiles(text):
    return to_json(Hand(text).tiles)


IMPOSSIBLE = [
    ("claim", {"tile": "3m", "consumed": ["4m", "9p"]}),
    ("claim", {"source": "right"}),
    ("meld", {"tiles": tiles("34m9p")}),
    ("meld", {"source": None}),
    ("set", {"tiles": tiles("34m9p")}),
    ("set", {"melded": False}),
    ("placement", {"index": -1}),
    ("split", {"pair": None}),
    ("split", {"pair": "1z"}),
    ("split", {"wilds": ["9m"]}),
    ("split", {"placement": {"part": "set", "index": 9, "wait": "edge"}}),
    ("special split", {"form": "standard"}),
    ("special split", {"singles": tiles("123456789m1234p")}),
    ("discard", {"count": 137}),
    ("discard", {"useful": ["1f"]}),
    ("choice to pass", {"discard": "1m"}),
    ("choice of a claim", {"shanten": -2}),
    ("odds of a discard", {"win": 1.5}),
    ("resolution", {"seats": ["south", "south"]}),
    ("element", {"count": 0}),
    ("score", {"total": 88}),
    ("riichi score", {"winning": "9m"}),
    ("payment", {"amount": -1}),
    ("payment", {"payer": "south", "payee": "south"}),
    ("settlement", {"seats": ["east"]}),
    ("settlement among three", {"payments": [{"payer": "north", "payee": "east", "amount": 1}]}),
]


@pytest.mark.parametrize(("name", "change"), IMPOSSIBLE, ids=str)
def test_a_result_that_cannot_be_is_refused(name, change):
    adapter = pydantic.TypeAdapter(list[type(VALUES[name])])
    with pytest.raises(pydantic.ValidationError, match="value_error"):
        adapter.validate_json(json.dumps([to_json(VALUES[name]) | change]))


@pytest.mark.parametrize("rules", SHAPE_RULES, ids=repr)
def test_what_the_engine_makes_is_accepted(rules):
    rng = random.Random(1)
    made = []
    for _ in range(40):
        hand = hands.any_hand(rng, rules)
        tile = rng.choice(hand.tiles)
        made += hand.melds
        with suppress(pc.MahjongError):
            made += pc.discards(hand, rules)
            made += pc.decompose(hand, tile, rules)[:20]
            made += pc.declarations(hand, tile, rules)
            made += pc.claims(hand.discard(tile), tile, "left", rules)
            made.append(pc.score(hand, tile, rules, seat="south", round="east"))
    assert made
    for value in made:
        assert adapter_of(type(value)).validate_python(to_json(value)) == value


adapter_of = cache(pydantic.TypeAdapter)


def test_a_score_is_read_as_its_own_class():
    score = score_with_facts()
    assert adapter_of(pc.Score).validate_json(json.dumps(to_json(score))) == score

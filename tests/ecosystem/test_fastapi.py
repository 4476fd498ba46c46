"""A small FastAPI application, called through FastAPI's own test client."""

from typing import Annotated, Any

import pytest

import pungchow as pc
from pungchow import Hand, Rules, Tile, Wind, to_json

fastapi = pytest.importorskip("fastapi")
pydantic = pytest.importorskip("pydantic")
testclient = pytest.importorskip("fastapi.testclient")

READY, WON = "23m456p789s11122z", "123m456p789s11122z"
app = fastapi.FastAPI()


class Win(pydantic.BaseModel):
    hand: Hand
    winning: Tile
    rules: Rules = pc.RIICHI
    seat: Wind = Wind.EAST


@app.post("/score")
def score(win: Win) -> pc.Score:
    return pc.score(win.hand, win.winning, win.rules, seat=win.seat, round="east")


@app.post("/score/public", response_model_exclude={"hand", "split"})
def public_score(win: Win) -> pc.Score:
    return score(win)


@app.get("/waits")
def waits(hand: Hand, rules: Rules = pc.MCR) -> list[Tile]:
    return pc.waits(hand, rules)


@app.post("/useful/{rules}")
def useful(hand: Annotated[Hand, fastapi.Body()], rules: Rules) -> dict[Tile, int]:
    return pc.useful_tiles(hand, rules)


@app.get("/draw/{tile}")
def draw(tile: Tile) -> dict[str, Any]:
    hand = Hand(READY).draw(tile)
    return {"tile": tile, "hand": hand, "splits": pc.decompose(hand, tile)}


@pytest.fixture(scope="module")
def client():
    with testclient.TestClient(app) as client:
        yield client


@pytest.mark.parametrize("rules", ["riichi", "mcr", "british"])
def test_a_score_is_returned_as_to_json_gives_it(client, rules):
    hand = "123m444p777s11122z"
    answer = client.post("/score", json={"hand": hand, "winning": "1m", "rules": rules})
    assert answer.json() == pc.score(hand, "1m", rules, seat="east", round="east").to_json()


def test_fields_can_be_kept_out_of_a_response(client):
    answer = client.post("/score/public", json={"hand": WON, "winning": "1m"}).json()
    assert answer["han"] == 2
    assert not answer.keys() & {"hand", "split"}


def test_values_come_from_the_query_the_path_and_the_body(client):
    assert client.get("/waits", params={"hand": READY, "rules": "tenhou"}).json() == ["1m", "4m"]
    assert client.get("/waits", params={"hand": READY}).json() == ["1m", "4m"]
    assert client.post("/useful/hk", json=Hand(READY).to_json()).json() == {"1m": 4, "4m": 4}


def test_values_in_a_plain_dict_are_written_too(client):
    splits = to_json(pc.decompose(WON, "1m"))
    expected = {"tile": "1m", "hand": Hand(WON).to_json(), "splits": splits}
    assert client.get("/draw/1m").json() == expected


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("hand", "123x", "position 3"), ("winning", 0, "its text"), ("rules", [], "an object")],
)
def test_bad_input_gets_a_422_that_names_the_field_and_the_cause(client, field, value, cause):
    answer = client.post("/score", json={"hand": WON, "winning": "1m"} | {field: value})
    [fault] = answer.json()["detail"]
    assert (answer.status_code, fault["loc"]) == (422, ["body", field])
    assert cause in fault["msg"]


def test_the_openapi_document_describes_the_answers(client):
    jsonschema = pytest.importorskip("jsonschema")
    document = client.get("/openapi.json").json()
    content = document["paths"]["/score"]["post"]["responses"]["200"]["content"]
    schema = content["application/json"]["schema"] | {"components": document["components"]}
    validator = jsonschema.Draft202012Validator(schema)
    answer = client.post("/score", json={"hand": WON, "winning": "1m"}).json()
    validator.validate(answer)
    assert not validator.is_valid(answer | {"winning": 0})
    assert not validator.is_valid(answer | {"hand": WON})

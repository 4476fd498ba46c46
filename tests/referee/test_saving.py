"""Saved games: at any moment, from earlier releases, and damaged."""

import copy
import json
import pickle
from base64 import b64decode

import pytest

import pungchow as pc
from tests.support.games import mildly_until, play, sealed, stacked
from tests.support.paths import ROOT

STORED = json.loads((ROOT / "tests/fixtures/games_v1.json").read_text("utf-8"))

RESTORE = {
    "json": lambda game: pc.Referee.from_json(json.loads(json.dumps(game.to_json()))),
    "text": lambda game: pc.Referee.from_json(json.dumps(game.to_json(), indent=1)),
    "other order": lambda game: pc.Referee.from_json(reversed_keys(game.to_json())),
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "copy": copy.deepcopy,
}


def reversed_keys(value):
    return json.loads(json.dumps(value), object_pairs_hook=lambda pairs: dict(pairs[::-1]))


def in_a_claim():
    hands = ["123456789m23p55s", "12p47m9p369s12346z", "33p47m9p369s12346z", None]
    game = stacked("riichi", hands, deals=2, draws="3p")
    game.act(0, "discard 3p")
    game.act(2, "pung 3p 33p")
    return game


@pytest.mark.parametrize("restore", RESTORE.values(), ids=RESTORE)
def test_a_game_goes_on_from_the_middle_of_a_claim(restore):
    game = in_a_claim()
    twin = restore(game)
    assert twin.to_act == (1,)
    assert play(game).all_events() == play(twin).all_events()
    assert restore(game).outcomes == game.outcomes


@pytest.mark.parametrize("stored", STORED["games"], ids=lambda stored: stored["name"])
def test_a_game_of_version_1_opens(stored):
    game = pc.Referee.from_json(stored["saved"])
    assert [list(game.points), list(game.to_act)] == [stored["points"], stored["to_act"]]
    assert [[win.score.total for win in o.wins] for o in game.outcomes] == stored["totals"]
    assert str(game.view(0).hand) == stored["hand"]
    assert play(game).is_over


@pytest.mark.parametrize("name", STORED["values"])
def test_a_value_of_0_3_opens(name):
    stored = STORED["values"][name]
    value = pickle.loads(b64decode(stored["pickle"]))
    assert getattr(pc, name).from_json(stored["json"]).to_json() == value.to_json()


def won_once():
    game = stacked("mcr", ["123456789m23p55s", None, None, None], deals=2, draws="1p")
    game.act(0, "win")
    return game


def test_a_game_opens_with_its_scores_after_a_rule_is_corrected():
    game = won_once()
    saved = game.to_json()
    saved["game"]["rules"]["options"] = {"min_points": 88, "forms": ["seven_pairs"]}
    (before,), (after,) = game.outcomes, pc.Referee.from_json(sealed(saved)).outcomes
    assert (after.net, after.wins[0].score.total) == (before.net, before.wins[0].score.total)
    assert after.wins[0].score.elements == before.wins[0].score.elements


def first(events, kind):
    return next(event for event in events if event["kind"] == kind)


DAMAGE = {
    "do not make up the set": lambda game: game["wall"]["tiles"].pop(),
    "hand 2: it is not player 2's draw": lambda game: first(game["events"], "draw").update(
        player=2
    ),
    "hand 2: it does not start as": lambda game: game["events"][0].update(points=[9, 0, 0, 0]),
    "hand 1: its points are not": lambda game: game["hands"][0]["entry"]["payments"].pop(),
    "hand 1: it has 1 wins, and 0 scores": lambda game: game["hands"][0]["scores"].clear(),
    "missing field `seed`": lambda game: game.pop("seed"),
    "at most 1000 deals": lambda game: game["terms"].update(deals=5000),
}


@pytest.mark.parametrize("words", DAMAGE)
def test_damage_is_named_even_under_a_new_checksum(words):
    saved = won_once().to_json()
    DAMAGE[words](saved["game"])
    with pytest.raises(pc.MahjongError, match="has been altered"):
        pc.Referee.from_json(saved)
    with pytest.raises(pc.MahjongError, match=f"damaged saved game: .*{words}"):
        pc.Referee.from_json(sealed(saved))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda saved: saved | {"version": 2}, "version 2, but this pungchow reads only up to 1"),
        (lambda saved: saved | {"format": "pungchow-ledger"}, "not a saved game"),
        (lambda saved: json.dumps(saved)[:-50], "or a damaged one"),
        (lambda saved: [saved], "not a saved game"),
        (lambda saved: saved | {"game": {1j}}, "not a saved game"),
        (lambda saved: " " * (2**26 + 1), "at most 64 MiB"),
    ],
)
def test_what_is_no_saved_game(change, words):
    with pytest.raises(pc.MahjongError, match=words):
        pc.Referee.from_json(change(won_once().to_json()))


def refused(saved):
    with pytest.raises(pc.MahjongError, match="damaged"):
        pc.Referee.from_json(sealed(saved))


def sichuan_after_a_win():
    game = stacked("sichuan", ["123456789m1123p", None, None, None], draws="4p")
    for player in range(4):
        game.act(player, "void s")
    game.act(0, "win")
    return game.to_json()


def test_a_saved_total_that_cannot_be_settled_is_refused():
    saved = sichuan_after_a_win()
    next(e for e in saved["game"]["events"] if e["kind"] == "win")["total"] = 2**32 - 1
    refused(saved)


def test_a_saved_payment_that_overflows_is_refused():
    saved = sichuan_after_a_win()
    next(e for e in saved["game"]["events"] if e["kind"] == "pay")["net"] = [-(2**63)] * 4
    refused(saved)


def test_a_saved_exchange_must_reach_every_player():
    saved = pc.Referee("sichuan_online", seed=1).to_json()
    next(e for e in saved["game"]["events"] if e["kind"] == "exchange")["players"] = [2, 0, 0, 2]
    refused(saved)


def test_void_suits_are_not_named_in_the_middle_of_a_saved_exchange():
    game = pc.Referee("sichuan_online", seed=1)
    game.act(0, game.legal(0)[0])
    saved = game.to_json()
    saved["game"]["events"].append({"kind": "name_voids"})
    refused(saved)


def test_no_saved_hand_follows_the_end_of_the_game():
    game = pc.Referee("riichi", seed=1, deals=2)
    saved = mildly_until(game, lambda: game.outcomes).to_json()
    saved["game"]["terms"]["deals"] = 1
    refused(saved)


def test_a_saved_claim_that_is_not_allowed_counts_as_a_pass():
    saved = in_a_claim().to_json()
    saved["game"]["events"][-1]["action"] = "win"
    game = pc.Referee.from_json(sealed(saved))
    game.act(1, "chow 3p 12p")
    assert game.view(1).hand.melds[0].kind == "chow"

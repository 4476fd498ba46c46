"""A game from outside: actions, refusals, views, events, seeds and whole games."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import pungchow as pc
from tests.support.games import legal, play, refereed_values, stacked, to_end, to_turn

every_preset = pytest.mark.parametrize("rules", pc.PRESETS, ids=lambda rules: rules.preset)

READY = "123456789m23p55s"  # It waits on 1p and 4p.
FAR = "147m69p369s12346z"


@pytest.mark.parametrize(
    "text",
    ["pass", "discard 0m", "riichi 3m held", "chow 3m 40m", "pung 5m 05m", "kong 5m", "void p"],
)
def test_an_action_reads_back(text):
    action = pc.Action.parse(text)
    assert str(action) == text
    assert str(pc.Action.from_json(json.loads(json.dumps(action.to_json())))) == text


def test_an_action_is_the_same_however_it_is_spelt():
    assert pc.Action("chow", "3m", ("0m", "4m")) == pc.Action.parse(" Chow  3m 40m ")
    assert pc.Action.parse("concealed_kong 0p") == pc.Action.parse("concealed_kong 5p")
    assert pc.Action.parse("discard 3m held") == pc.Action.parse("discard 3m")
    assert pc.Action.parse("discard 0m") != pc.Action.parse("discard 5m")


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("", "unknown action"),
        ("discard", "takes one tile"),
        ("discard 12m", "takes one tile"),
        ("chow 3m 49m", "make a run"),
        ("win held", "only a discard"),
        ("void z", "unknown suit"),
        ("discard " + "1" * 5000, "too long"),
        ({"kind": "discard", "tile": "9z"}, "9z"),
        ({"tile": "1m"}, "'kind' is missing"),
        ({"kind": 3}, "not the JSON of an action"),
    ],
)
def test_what_is_no_action(action, words):
    with pytest.raises(pc.MoveError, match=words):
        pc.Referee("riichi").act(0, action)


@pytest.mark.parametrize(
    ("player", "action", "words"),
    [
        (1, "discard 1m", "player 1 cannot discard 1m: it is not your turn"),
        (4, "pass", "there is no player 4: they are 0 to 3"),
        (-1, "pass", "there is no player -1"),
        (0, "discard 7z", "you hold no 7z"),
        (0, "discard 9s held", "you held no 9s before this draw"),
        (0, "riichi 1m", "not ready without 1m"),
        (0, "ready 9s", "these rules have no ready"),
        (0, "win", "your hand is not complete"),
        (0, "pass", "you must discard"),
        (0, "kita", "you may discard 9s, discard 1m"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(player, action, words):
    game = stacked("riichi", [READY, None, None, None], draws="9s")
    before = game.to_json()
    with pytest.raises(pc.MoveError, match=words):
        game.act(player, action)
    assert game.to_json() == before


def test_furiten_is_said_in_a_players_words():
    game = stacked("riichi", [READY, FAR, "11p47m9p369s12346z", FAR], draws="4p1p")
    game.act(0, "discard 4p")
    game.act(1, "discard 1p")
    assert game.view(0).furiten
    with pytest.raises(pc.MoveError, match="you are furiten: you discarded 4p"):
        game.act(0, "win")


@pytest.mark.parametrize(("text", "is_drawn"), [("discard 5s", True), ("discard 5s held", False)])
def test_a_discard_says_whether_it_was_just_drawn(text, is_drawn):
    game = stacked("mcr", [READY, FAR, FAR, FAR], draws="5s")
    game.act(0, text)
    assert pc.Event("discard", 0, pc.Tile("5s"), drawn=is_drawn) in game.events(None)
    assert game.view(None).players[0].just_drawn == ((0,) if is_drawn else ())


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"hands": [READY]}, "1 hands, for 4 players"),
        ({"hands": ["123m", None, None, None]}, "deals player 0 3 tiles, not 13"),
        ({"draws": "11111m"}, "more 1m than the set's 4"),
        ({"draws": "5555p"}, "more 5p than the set's 3, and one 0p"),
        ({"draws": "1f"}, "more 1f than the set's 0"),
        ({"dora": "123456m"}, "at most five"),
        ({"draws": pc.RIICHI.tiles[:100]}, "too few tiles are left"),
        ({"dealer": 4}, "no player 4"),
        ({"points": (1, 2)}, "2 points, for 4 players"),
        ({"points": (10**30, 0, 0, 0)}, "at most"),
    ],
)
def test_a_setup_that_cannot_be(setup, words):
    with pytest.raises(pc.MahjongError, match=words):
        pc.Referee("riichi", setup=pc.Setup(**setup))


@pytest.mark.parametrize(
    "keywords", [{"seed": -1}, {"seed": 2**256}, {"seed": b"short"}, {"deals": 0}, {"deals": 1001}]
)
def test_terms_that_cannot_be(keywords):
    with pytest.raises(pc.MahjongError, match=r"seed|deals"):
        pc.Referee("mcr", **keywords)


def test_a_start_that_allows_no_riichi_is_refused():
    with pytest.raises(pc.MahjongError, match="nobody could declare riichi"):
        pc.Referee("riichi", start=0)
    assert pc.Referee("wrc", start=0).points == (0, 0, 0, 0)


def test_a_game_of_so_many_deals_has_them_all():
    game = pc.Referee("sichuan", seed=0, rounds=101)
    to_end(game)
    assert len(game.outcomes) == 101


def deals_of(game):
    return [event.tiles for event in game.all_events() if event.kind == "deal"]


def test_a_seed_fixes_the_walls_whatever_is_played():
    mild = to_end(pc.Referee("mcr", seed=7, deals=3))
    assert deals_of(mild) == deals_of(
        play(pc.Referee("mcr", seed=(7).to_bytes(32, "little"), deals=3))
    )
    assert len(set(deals_of(mild))) == 12
    assert deals_of(pc.Referee("mcr")) != deals_of(pc.Referee("mcr"))


def test_a_seed_gives_the_same_wall_in_every_release():
    view = pc.Referee("riichi", seed=7).view(0)
    assert (str(view.hand), str(view.dora[0])) == ("59m138p1669s22567z", "5p")


def test_private_walls_keep_each_players_draws():
    def draws(game):
        return [
            [e.tile for e in game.events(p) if e.kind == "draw" and e.tile is not None]
            for p in range(4)
        ]

    claiming = pc.Referee("botzone", seed=3)
    while not claiming.is_over:
        player = claiming.to_act[0]
        claiming.act(player, [a for a in claiming.legal(player) if a.kind != "win"][-1])
    assert any(side.melds for side in claiming.view(None).players)
    for all_21, some in zip(
        draws(to_end(pc.Referee("botzone", seed=3))), draws(claiming), strict=True
    ):
        assert (len(all_21), all_21[: len(some)]) == (21, some)


@every_preset
def test_a_whole_game_adds_up(rules):
    game = pc.Referee(rules, seed=2, deals=4)
    start = game.points
    play(game)
    nets = [outcome.net for outcome in game.outcomes]
    assert game.outcomes[-1].points == tuple(map(sum, zip(start, *nets, strict=True)))
    ledger = game.ledger(["Ann", "Bo", "Cy", "Di"][: len(start)])
    assert (tuple(ledger.points.values()), ledger.mismatches()) == (game.points, {})
    assert [p.final for p in ledger.placings] == [p.final for p in game.placings]
    assert game.points[game.placings[0].player] == max(game.points)
    with pytest.raises(pc.MoveError, match="the game is over"):
        game.act(0, "pass")


@every_preset
def test_a_client_catches_up_from_any_number(rules):
    game = pc.Referee(rules, seed=1, deals=2)
    told = {player: [] for player in (None, 1)}
    while not game.is_over:
        play(game, 17)
        for player, events in told.items():
            events += game.events(player, len(events))
    assert told == {player: game.events(player) for player in told}
    assert game.all_events(5) == game.all_events()[5:]
    for event in told[1]:
        assert pc.Event.from_json(json.loads(json.dumps(event.to_json()))) == event


def test_nobody_sees_another_players_tiles_or_claims():
    def seen(answer):
        game = stacked("mcr", [READY, "12p47m9p369s12346z", "33p47m9p369s12346z", None], draws="3p")
        game.act(0, "discard 3p")
        game.act(1, answer)
        waiting = [game.view(0), game.events(0), game.view(2), game.events(2)]
        game.act(2, "pung 3p 33p")
        return waiting, [(game.view(p), game.events(p)) for p in (None, 0, 1, 2, 3)]

    assert seen("chow 3p 12p") == seen("pass")
    view, events = seen("pass")[1][0]
    assert view.hand is None
    assert not any(e.tiles or e.tile is not None for e in events if e.kind in ("deal", "draw"))


def test_a_hidden_kong_is_shown_only_at_the_end():
    game = stacked("mcr", ["2222m456789p135z", FAR, FAR, FAR], draws="7z")
    game.act(0, "concealed_kong 2m")
    assert game.view(1).players[0].melds[0].kind == "unknown"
    assert (game.view(1).seen, game.view(0).players[0].melds[0].kind) == ((), "concealed_kong")
    assert pc.Event("concealed_kong", 0) in game.events(1)
    kinds = {game.redeal(1, seed).view(0).hand.melds[0].tiles[0] for seed in range(20)}
    assert len(kinds) > 3
    assert to_end(game).view(1).players[0].melds[0].tiles == (pc.Tile("2m"),) * 4


def test_a_redeal_keeps_a_riichi_ready_and_forgets_its_tiles():
    def after_riichi(hand):
        game = stacked("riichi", [hand, FAR, None, None], draws="7z5z", dora="8s")
        game.act(0, "riichi 7z")
        return to_turn(game, 1)

    game, other = after_riichi(READY), after_riichi("123456789p23m55s")
    hands = [game.redeal(1, seed).view(0).hand for seed in range(30)]
    assert all(pc.is_ready(hand, "riichi") for hand in hands)
    assert len(set(hands)) == 30
    assert hands == [other.redeal(1, seed).view(0).hand for seed in range(30)]
    assert game.redeal(1, 0).view(1) == game.view(1)
    assert play(game.redeal(1, 0)).is_over


@pytest.mark.parametrize("name", [n for n in refereed_values() if n != "Advice"])
def test_a_value_reads_back_from_its_json(name):
    value = refereed_values()[name]
    assert type(value).from_json(json.loads(json.dumps(value.to_json()))) == value
    with pytest.raises(pc.MahjongError, match="unknown key 'odd'"):
        type(value).from_json(value.to_json() | {"odd": 1})


def test_threads_may_share_a_game():
    game = pc.Referee("riichi", seed=1, deals=12)

    def take_part(seed):
        rng = random.Random(seed)
        moves = 0
        while not game.is_over:
            player = rng.randrange(4)
            game.view(player)
            for action in game.legal(player)[:1]:
                with suppress(pc.MoveError):
                    game.act(player, action)
                    moves += 1
        return moves

    with ThreadPoolExecutor(4) as threads:
        moves = sum(threads.map(take_part, range(4)))
    assert moves == sum(event.kind in ("discard", "answer") for event in game.all_events())
    assert pc.Referee.from_json(game.to_json()).outcomes == game.outcomes
    assert legal(game, 0) == []


def test_a_redealt_riichi_waits_on_nothing_that_it_let_go_by():
    game = stacked("riichi", [READY, FAR, FAR, FAR], draws="7z2m5m8m7z", dora="6z")
    game.act(0, "riichi 7z")
    to_turn(game, 0).act(0, "discard 7z")
    waits = {wait for seed in range(60) for wait in pc.waits(game.redeal(1, seed).view(0).hand)}
    assert len(waits) > 15
    assert not waits & set(map(pc.Tile, ("2m", "5m", "8m", "7z")))


@pytest.mark.parametrize("blood_river", [False, True])
def test_a_redeal_works_to_the_end_of_the_wall(blood_river):
    moved = redeals = 0
    for seed in range(4):
        game = play(
            pc.Referee(pc.Rules("sichuan", blood_river=blood_river), seed=seed, deals=1), 45
        )
        while not game.is_over:
            player = game.to_act[0]
            copy = game.redeal(player, seed)
            assert copy.view(player) == game.view(player)
            moved += any(copy.view(p).hand != game.view(p).hand for p in range(4))
            redeals += 1
            play(game, 2)
    assert moved > 0.9 * redeals > 10

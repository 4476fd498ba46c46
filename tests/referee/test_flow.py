"""Each rule set's own play, on stacked hands and over several."""

import pytest

import pungchow as pc
from tests.support.games import ids, legal, mildly_until, play, stacked, to_end, to_turn

READY = "123456789m23p55s"  # It waits on 1p and 4p.
FAR = "147m69p369s12346z"
OTHER = "258m578p2478s567z"


def acts(game, *moves):
    """Makes moves such as `0 discard 1m`. Anyone else who is asked passes."""
    for move in moves:
        player, action = int(move[0]), pc.Action.parse(move[2:])
        while action not in game.legal(player) and game.legal(game.to_act[0])[0].kind == "pass":
            game.act(game.to_act[0], "pass")
        game.act(player, action)
    while game.to_act and game.legal(game.to_act[0])[0].kind == "pass":
        game.act(game.to_act[0], "pass")
    return game


def last_hand(points, *, preset="riichi", round="south"):
    """Player 3 deals the round's last hand, and self-draws 2,600 from each."""
    hands = [FAR, FAR, FAR, READY]
    game = stacked(
        preset,
        hands,
        deals=None,
        draws="7z5z5z5z4p",
        dora="7z",
        dealer=3,
        round=round,
        points=points,
    )
    game.act(3, "discard 7z")
    to_turn(game, 3).act(3, "win")
    assert game.outcomes[0].net == (-2600, -2600, -2600, 7800)
    return game


def test_the_last_dealer_stops_when_ahead_with_the_goal():
    assert last_hand((25000, 25000, 25000, 25000)).is_over
    behind = last_hand((45000, 20000, 15000, 20000))
    assert (behind.is_over, behind.view(0).dealer, behind.view(0).honba) == (False, 3, 1)
    assert not last_hand((26000, 26000, 26000, 22000)).is_over
    assert not last_hand((25000, 25000, 25000, 25000), preset="wrc").is_over
    assert not last_hand((25000, 25000, 25000, 25000), round="east").is_over


def test_an_extra_round_follows_until_somebody_has_the_goal():
    def after_a_draw(points):
        game = stacked(
            "riichi", [FAR, FAR, FAR, OTHER], deals=None, dealer=3, round="south", points=points
        )
        return mildly_until(game, lambda: game.outcomes)

    assert after_a_draw((30000, 25000, 25000, 20000)).is_over
    game = to_end(after_a_draw((25000,) * 4))
    assert [(o.round, o.dealer) for o in game.outcomes[1:]] == [("west", p) for p in range(4)]


@pytest.mark.parametrize(
    ("preset", "held", "ends"), [("riichi", 2500, True), ("riichi", 2600, False), ("wrc", 0, False)]
)
def test_busting(preset, held, ends):
    assert last_hand((held, 25000, 25000, 25000), preset=preset, round="east").is_over == ends


def test_a_dealer_who_stays_for_ever_is_stopped_after_a_hundred_hands():
    assert len(to_end(pc.Referee("taiwanese", seed=1)).outcomes) == 100
    assert len(to_end(pc.Referee("sichuan", seed=1)).outcomes) == 8
    assert len(to_end(pc.Referee("sichuan", seed=1, deals=10)).outcomes) == 10
    assert {pc.Referee("botzone", seed=seed).view(0).round for seed in range(30)} == set(pc.Wind)


def test_sticks_that_are_left_go_to_the_leader_and_into_no_net():
    game = stacked("riichi", [READY, FAR, FAR, FAR], draws="7z")
    to_end(acts(game, "0 riichi 7z"))
    assert game.outcomes[0].net == (2000, -1000, -1000, -1000)
    assert game.points == (28000, 24000, 24000, 24000)


def test_the_goulash_follows_a_draw():
    game = pc.Referee("british", seed=1)
    mildly_until(game, lambda: game.outcomes)
    view = game.view(0)
    assert (view.rules.options["max_chows"], view.rules.wilds) == (0, (pc.Tile("2s"),))
    for receivers in [(2, 3, 0, 1), (1, 0, 3, 2), (3, 2, 1, 0)]:
        assert game.to_act == (0, 1, 2, 3)
        given = {}
        for player in range(4):
            tiles = game.view(player).hand.tiles
            given[receivers[player]] = (tiles[0], tiles[6], tiles[-1])
            for tile in given[receivers[player]]:
                game.act(player, f"give {tile}")
        received = [e for e in game.all_events() if e.kind == "receive"][-4:]
        assert {e.player: e.tiles for e in received} == given
    assert (game.to_act, game.view(0).hand.size) == ((0,), 14)
    play(game)
    follows_draw = [False] + [outcome.kind == "draw" for outcome in game.outcomes[:-1]]
    assert [outcome.goulash for outcome in game.outcomes] == follows_draw
    assert any(o.wins and o.wins[0].score.split.wilds for o in game.outcomes if o.goulash)
    plain = pc.Referee("multimahjong", seed=1)
    assert mildly_until(plain, lambda: plain.outcomes).to_act == (0,)


def test_four_riichi_abort_and_the_sticks_stay():
    hands = [READY, "123456789p23m66s", "123456789s23m77p", "111222333z23m99p"]
    game = stacked("riichi", hands, deals=2, draws="4567z")
    acts(game, "0 riichi 4z", "1 riichi 5z", "2 riichi 6z", "3 riichi 7z")
    outcome = game.outcomes[0]
    assert (outcome.kind, outcome.reason, outcome.net) == ("abort", "four_riichi", (-1000,) * 4)
    assert (game.view(0).sticks, game.view(0).honba, game.view(0).dealer) == (4, 1, 0)


def test_four_kongs_by_two_players_abort_after_a_discard_that_only_a_win_may_claim():
    hands = ["111122223333m4z", "9999p147s123567z", "44z147p2369s5678m", None]
    game = stacked("riichi", hands, draws="8s8p", replacements="8s1p7p4z")
    acts(game, *(f"0 concealed_kong {n}m" for n in "123"), "0 discard 7p", "1 concealed_kong 9p")
    assert len(game.view(None).dora) == 5
    game.act(1, "discard 4z")
    assert game.outcomes[0].reason == "four_kongs"


def test_nagashi_mangan():
    orphans = [tile for tile in pc.RIICHI.tiles if tile.suit == "z"][-18:]
    simples = [t for t in pc.RIICHI.tiles if t.suit != "z" and 2 <= int(str(t)[0]) <= 8]
    hands = ["1111m9999m1111p9p", "1111s9999s999p11z", None, None]
    draws = [orphans[at // 4] if at % 4 == 0 else simples.pop() for at in range(70)]
    outcome = to_end(stacked("riichi", hands, draws=draws)).outcomes[0]
    assert (outcome.kind, outcome.nagashi) == ("draw", (0,))
    assert outcome.net == (12000, -4000, -4000, -4000)


def test_of_two_winners_with_a_yakuman_only_the_one_who_was_fed_has_somebody_liable():
    hands = ["147p258s2468m567z", "556677z123m4599s", "111222333444z6s", "369m235689p1478s"]
    game = stacked("riichi", hands, draws="9p1m1p1s2s2p3p5m7m6s")
    for tile, spare in [("5z", "1m"), ("6z", "2m"), ("7z", "3m")]:
        acts(
            to_turn(game, 0),
            f"0 discard {tile}",
            f"1 pung {tile} {tile[0]}{tile}",
            f"1 discard {spare}",
        )
    acts(to_turn(game, 2), "2 discard 5m")
    acts(to_turn(game, 3), "3 discard 7m")
    to_turn(game, 0).act(0, "discard 6s")
    game.act(1, "win")
    game.act(2, "win")
    assert [(win.player, win.liable) for win in game.outcomes[0].wins] == [(1, 0), (2, None)]
    assert game.outcomes[0].net == (-96000, 32000, 64000, 0)


def test_the_cannon_pays_for_all():
    def won_on_the_third_dragon(**options):
        hands = ["147p258s1234567z", "556677z123m99s19p", "1234457m69p3699s", None]
        game = stacked("classical", hands, options=options, draws="9p8p8p8p7s7s7s")
        acts(game, "0 discard 5z", "1 pung 5z 55z", "1 discard 1p")
        acts(to_turn(game, 0), "0 discard 6z", "1 pung 6z 66z", "1 discard 9p")
        return acts(to_turn(game, 0), "0 discard 7z", "1 win").outcomes[0]

    outcome = won_on_the_third_dragon()
    assert (outcome.wins[0].liable, outcome.net) == (0, (-4000, 4000, 0, 0))
    assert won_on_the_third_dragon(cannon=False).wins[0].liable is None


def test_seven_flowers_offer_a_win_and_a_pass_bars_nothing():
    game = stacked(
        "hong_kong", [FAR, "123456f1234567m", FAR, OTHER], draws="7z8f", replacements="1234s56p7f9p"
    )
    to_turn(game, 0).act(0, "discard 7z")
    assert legal(game, 1) == ["pass", "win"]
    game.act(1, "pass")
    game.act(1, "win")
    assert (ids(game.outcomes[0].wins[0]), game.is_over) == ({"great_flowers"}, True)


def test_seven_flowers_rob_the_eighth():
    hands = [FAR + "258p", "1234567f123456789m", FAR + "258p", OTHER + "113s"]
    game = stacked("taiwanese", hands, draws="8f", replacements="1234s567p")
    assert (game.to_act, legal(game, 1)) == ((1,), ["pass", "win"])
    game.act(1, "win")
    outcome = game.outcomes[0]
    assert (ids(outcome.wins[0]), outcome.net) == ({"seven_rob_one"}, (-120, 120, 0, 0))


def test_a_taiwanese_pass_bars_even_a_self_draw_until_an_incomplete_discard():
    hands = [FAR + "258p", READY + "555z", FAR + "258p", OTHER + "113s"]
    game = stacked("taiwanese", hands, draws="1p4p7z7z7z8s1s1s2s1p")
    acts(game, "0 discard 1p")
    with pytest.raises(pc.MoveError, match="let a win go by"):
        game.act(1, "win")
    acts(game, "1 discard 4p")
    assert game.view(1).furiten
    acts(to_turn(game, 1), "1 discard 8s")
    assert "win" in legal(to_turn(game, 1), 1)


def test_in_the_blood_river_a_winner_plays_on_and_points_move_at_once():
    hands = ["147m147p1134679s", "123456789m2399p", "258m258p2234568s", "369m368p2345778s"]
    game = stacked("sichuan", hands, options={"blood_river": True}, draws="8m4p")
    acts(game, "0 void p", "1 void s", "2 void m", "3 void m", "0 discard 1p", "1 win")
    assert game.points == (-1, 1, 0, 0)
    assert (game.view(0).players[1].won, game.view(0).players[1].shown) == ((pc.Tile("1p"),), ())
    acts(to_turn(game, 0), "0 discard 4p", "1 win")
    assert game.points == (-2, 2, 0, 0)
    assert len([a for a in to_turn(game, 1).legal(1) if a.kind == "discard"]) == 1
    assert [win.player for win in to_end(game).outcomes[0].wins] == [1, 1]


KONGS = ["1p47m69p369s12346z", "111p2222m456s567z", "123456789s23p99m", None]
CLAIM = ["0 discard 1p", "1 pung 1p 11p"]


@pytest.mark.parametrize(
    ("options", "moves", "player", "action"),
    [
        ({"kong_after_claim": True}, CLAIM, 1, "concealed_kong 2m"),
        ({"forbid_swap_calls": True}, CLAIM, 1, "discard 1p"),
        ({"max_kongs": 0}, CLAIM[:1], 1, "kong 1p"),
        ({"kong_from_left": False}, CLAIM[:1], 1, "kong 1p"),
        ({"exchange": "next"}, [], 0, "give 1z"),
        (
            {"kong_after_claim": True, "rob_added_kong": False},
            [*CLAIM, "1 added_kong 1p"],
            2,
            "win",
        ),
    ],
)
def test_an_option_of_play_changes_what_is_legal(options, moves, player, action):
    def is_legal(options):
        game = stacked("mcr", KONGS, options=options, draws="8m")
        for move in moves:
            if game.to_act == (2,):
                game.act(2, "pass")
            game.act(int(move[0]), move[2:])
        if game.to_act == (2,) and player != 2:
            game.act(2, "pass")
        return action in legal(game, player)

    assert is_legal(options) != is_legal(dict([*options.items()][:-1]))


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({}, 88),
        ({"dead_wall": 10, "refill": "never"}, 81),
        ({"dead_wall": 10, "refill": "pairs"}, 79),
        ({"dead_wall": 10, "refill": "never", "flowers_from_wall": True}, 80),
    ],
)
def test_what_two_kongs_and_a_flower_cost_the_wall(options, left):
    hands = ["11112222m45s567z", *["3456789m123456p"] * 3]
    game = stacked("mcr", hands, options=options, draws="9p", replacements="8p1f7p")
    game.act(0, "concealed_kong 1m")
    game.act(0, "concealed_kong 2m")
    assert game.view(0).left == left


def test_who_may_rob_a_concealed_kong():
    def asked(preset):
        game = stacked(preset, ["1111m234567p234s", "9m199p19s1234567z", None, None], draws="5s")
        game.act(0, "concealed_kong 1m")
        return game

    assert asked("hong_kong").to_act == (0,)
    game = asked("classical")
    game.act(1, "win")
    assert game.view(0).hand == pc.Hand("111m234567p2345s")
    assert "thirteen_unique_wonders" in ids(game.outcomes[0].wins[0])


def test_ready_and_flower_wins_can_be_turned_off():
    hands = [READY, None, None, None]
    assert "ready 7z" in legal(stacked("xmj", hands, draws="7z"), 0)
    assert "ready 7z" not in legal(stacked("xmj", hands, options={"ready": "none"}, draws="7z"), 0)
    hands = ["1234567f123456m", FAR, FAR, FAR]
    for flower_wins, first in [(True, "pass"), (False, "discard")]:
        game = stacked(
            "hong_kong",
            hands,
            options={"flower_wins": flower_wins},
            replacements="2458s578p",
            draws="7z",
        )
        assert game.legal(0)[0].kind == first


def test_a_self_draw_does_not_end_the_first_turn():
    hands = ["123456789m1123p", "123456789p1123s", "147m258p3456789s", "258m369p3456789s"]
    game = stacked("sichuan_online", hands, options={"exchange": "none"}, draws="4p4s")
    acts(game, "0 void s", "1 void m", "2 void m", "3 void m", "0 win", "1 win")
    assert "earthly_hand" in ids(to_end(game).outcomes[0].wins[1])


def test_a_fourth_meld_does_not_excuse_the_cannon():
    far = "147m369s1234567z"
    game = stacked("xmj", [far, "5689m1133557p22s", far, far], draws="1p3p5p2s7p")
    acts(game, "0 discard 1p", "1 pung 1p 11p", "1 discard 5m", "2 discard 3p", "1 pung 3p 33p")
    acts(game, "1 discard 6m", "2 discard 5p", "1 pung 5p 55p", "1 discard 8m")
    acts(game, "2 discard 2s", "1 pung 2s 22s", "1 discard 9m", "2 discard 7p", "1 win")
    assert game.outcomes[0].wins[0].liable == 2


def test_botzone_plays_the_rounds_that_are_asked_for():
    assert len(to_end(pc.Referee("botzone", seed=1, rounds=1)).outcomes) > 1

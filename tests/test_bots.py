"""The built-in players, and the reading of a view that they stand on."""

import dataclasses

import pytest

import pungchow as pc
from pungchow import bots

PRESETS = [pc.Rules(name) for name in pc.PRESETS]
WILD = [
    pc.Rules("hong_kong", jokers=4),
    pc.Rules("riichi", wild="5z"),
    pc.Rules("sichuan", wild="1m"),
]


def play(rules, seed, bot, deals=1):
    game = pc.Referee(rules, seed=seed, deals=deals)
    while not game.is_over:
        for player in game.to_act:
            game.act(player, bot(game.view(player)))
    return game


def first_view(rules, hand, drawn):
    setup = pc.Setup(hands=[hand, None, None, None], draws=drawn)
    return pc.Referee(rules, seed=1, setup=setup).view(0)


@pytest.mark.parametrize("rules", PRESETS + WILD, ids=repr)
def test_quick_plays_legally_and_wins(rules):
    games = (play(rules, seed, bots.quick, deals=2) for seed in range(40))
    assert any(outcome.wins for game in games for outcome in game.outcomes)


@pytest.mark.parametrize("rules", PRESETS + WILD, ids=repr)
def test_planner_plays_legally(rules):
    assert play(rules, 3, bots.planner).is_over


@pytest.mark.parametrize("bot", [bots.quick, bots.planner])
def test_a_bot_wins_declares_and_names_its_weakest_suit(bot):
    assert str(bot(first_view("riichi", "123456m23499p45s", "6s"))) == "win"
    assert str(bot(first_view("riichi", "111456m23499p45s", "1z"))) == "riichi 1z"
    assert str(bot(first_view("sichuan", "123456m234599p1s", "9s"))) == "void s"
    gift = bot(first_view("sichuan_online", "123456m23499p15s", "9s"))
    assert str(gift) in {"give 1s", "give 5s", "give 9s"}


@pytest.mark.parametrize("bot", [bots.quick, bots.planner])
@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"legal": ()}, "nothing to choose"),
        ({"player": 7}, "no player 7"),
        ({"hand": None}, "needs both"),
        ({"players": ()}, "has 0 players"),
        ({"points": (0,) * 5}, "at most 4"),
        ({"left": 999}, "left: 999 is too large"),
        ({"dora": "1f"}, "dora indicator"),
        ({"seen": "1111m"}, "more than four"),
        ({"legal": ("discard 7z", "discard 1m")}, "lists discard 7z"),
        ({"legal": ("pass", "pung 9p 99p")}, "lists pung"),
        ({"legal": ("discard 1m", "added_kong 1m")}, "lists added_kong"),
        ({"players": (pc.PlayerView(claimed=(3,)),) * 4}, "beyond"),
    ],
)
def test_an_altered_view_is_refused_with_its_fault(bot, change, why):
    view = first_view("riichi", "123456m23499p45s", "1z")
    with pytest.raises(pc.MahjongError, match=why):
        bot(dataclasses.replace(view, **change))


@pytest.mark.parametrize("rules", ["mcr", "hong_kong"])
def test_the_planner_gains_on_quick_bots_where_a_win_needs_a_minimum(rules):
    def net(seed):
        def bot(view):
            return bots.planner(view) if view.player == seed % 4 else bots.quick(view)

        return play(rules, seed // 4, bot).outcomes[0].net[seed % 4]

    assert sum(map(net, range(24))) > 0

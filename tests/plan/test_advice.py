"""`plan.advise`, at real tables."""

import pickle
from dataclasses import replace

import pytest

import pungchow as pc
from pungchow import bots, plan

WILD = [pc.Rules("hong_kong", jokers=4), pc.Rules("riichi", wild="5z")]


def dealt(hand, drawn, rules="riichi", **changes):
    setup = pc.Setup(hands=[hand, None, None, None], draws=drawn)
    return replace(pc.Referee(rules, seed=1, setup=setup).view(0), **changes)


def facing_riichi(view, discards):
    players = (view.players[0], pc.PlayerView(discards, riichi=True), *view.players[2:])
    return replace(view, players=players, seen=(*view.seen, *pc.Hand(discards).tiles), left=40)


@pytest.mark.parametrize("rules", [*pc.PRESETS, *WILD], ids=repr)
def test_every_legal_action_is_ranked_with_a_reason(rules):
    game = pc.Referee(rules, seed=2, deals=1)
    for step in range(1000):
        if game.is_over:
            break
        view = game.view(game.to_act[0])
        if step % 12 == 0 or any(action.kind != "discard" for action in view.legal):
            ranked = plan.advise(view, most=2)
            assert sorted(str(one.action) for one in ranked) == sorted(map(str, view.legal))
            assert [one.worth for one in ranked] == sorted((a.worth for a in ranked), reverse=True)
            assert all(one.why and 0 <= one.win <= one.ready + 1e-6 for one in ranked)
            assert all(one.target.valid for one in ranked if one.target)
            assert ranked[0].to_json()["why"] == ranked[0].why
        game.act(view.player, bots.quick(view))
    assert game.is_over


def test_advice_needs_a_choice():
    game = pc.Referee("mcr", seed=1)
    for viewer in (None, 1):
        with pytest.raises(pc.MoveError, match="nothing to choose"):
            plan.advise(game.view(viewer))


def test_the_nearest_win_is_as_far_as_plan_says():
    view = dealt("123m345p246s1155z", "7m", "mcr")
    exact = plan.discards(view.hand, "mcr", seat="east", round=view.round, self_drawn=True)
    found = {one.discard: one.shanten for one in plan.advise(view, detours=1) if one.target}
    assert found
    assert found.items() <= {(one.tile, one.shanten) for one in exact}


def test_a_far_hand_folds_and_a_ready_one_plays_on():
    far = plan.advise(facing_riichi(dealt("2468m258p369s567z", "5m"), "5m19p"))[0]
    assert (str(far.action), far.folds, far.dangers[1]) == ("discard 5m", True, 0)
    ready = plan.advise(facing_riichi(dealt("234067m23455p67s", "1p"), "2m19s"))[0]
    assert (ready.shanten, ready.folds) == (0, False)


def test_an_early_cheap_hand_with_a_good_wait_declares_riichi():
    for dealer in (0, 1):
        view = dealt("123456m23499p45s", "3z", dealer=dealer, left=48)
        assert str(plan.advise(view)[0].action) == "riichi 3z"


def test_value_is_what_wins_are_paid_whatever_a_riichi_would_cost():
    best = plan.advise(dealt("123456m789p2479s", "3z", left=16))[0]
    assert best.value > 1500 * best.win > 0


def test_a_lone_wind_is_worth_more_later_as_a_safe_tile():
    early = dealt("234m4578p1135s89s", "3z")
    late = replace(early, players=(pc.PlayerView("11199m1199p4z"), *early.players[1:]))

    def lead(view):
        worths = {str(one.discard): one.worth for one in plan.advise(view)}
        return worths["3z"] - worths["5s"]

    assert lead(early) > lead(late)


def test_fewer_draws_lower_the_chance():
    chances = [
        plan.advise(dealt("3467m2346p45799s", "7z", left=left))[0].win for left in (60, 24, 4)
    ]
    assert chances[0] > chances[1] > chances[2] == 0


def test_each_choice_and_each_discard_names_its_form():
    view = dealt("1155m2299p37s114z", "4z")
    assert plan.advise(view)[0].form is pc.Form.SEVEN_PAIRS
    assert pc.discards(view.hand, "riichi")[0].form is pc.Form.SEVEN_PAIRS
    facts = {"seat": "east", "round": "east"}
    assert plan.discards(view.hand, "riichi", **facts)[0].form is pc.Form.SEVEN_PAIRS
    assert pc.discards("123456m3457p1189s", "riichi")[0].form is pc.Form.STANDARD


def test_advice_pickles():
    best = plan.advise(dealt("123456m23499p45s", "1z"))[0]
    assert pickle.loads(pickle.dumps(best)) == best
    assert str(best).startswith(f"{best.action}: ready on 36s")

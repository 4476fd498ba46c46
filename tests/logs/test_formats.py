"""Each format, on games that our own bots play."""

import json
import pickle

import pytest

import pungchow as pc
from pungchow import logs
from tests.support.games import stacked, to_end, to_turn
from tests.support.logs import NAMES, as_botzone, as_ijcai, as_mjlog, log_of, played, story
from tests.support.paths import FIXTURES

RIICHI = [rules for rules in pc.PRESETS if rules.rule_set == "riichi"]
TABLES = [
    *pc.PRESETS,
    pc.Rules("sichuan_online", blood_river=True),
    pc.Rules("riichi", jokers=4, exchange="dice"),
]


def one(text, **keywords):
    (log,) = logs.loads(text if isinstance(text, str) else json.dumps(text), **keywords)
    return log


def mjai(events):
    return "\n".join(map(json.dumps, events))


def events_of(log):
    return [json.loads(line) for line in log.to_mjai().splitlines()]


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_decisions_are_what_the_referee_asked_and_our_format_keeps_them(rules):
    game, asked = played(rules, 1, 4)
    log = log_of(rules, 1, 4)
    decisions = list(log.decisions())
    # The three gifts of an exchange come together in a log.
    for player in range(len(game.points)):
        own = [(d.view, d.action) for d in decisions if d.player == player]
        assert own == [(view, action) for who, view, action in asked if who == player]
    assert {d.hand_number for d in decisions} == set(range(1, len(game.outcomes) + 1))
    assert all(d.legal == d.view.legal for d in decisions)

    back = one(log.to_json())
    assert (back.to_json(), back.mismatches()) == (log.to_json(), [])
    assert (back.rules, back.outcomes, back.points) == (rules, game.outcomes, game.points)
    assert list(back.decisions()) == decisions


@pytest.mark.parametrize("rules", [*RIICHI, pc.Rules("riichi", red_fives=False)], ids=repr)
def test_the_riichi_formats_read_back(rules):
    for seed in range(3):
        log = log_of(rules, seed)
        for back in (one(log.to_tenhou()), one(log.to_mjai(), rules=rules)):
            assert (back.rules, back.names, back.is_whole) == (rules, log.names, True)
            assert (story(back), back.mismatches()) == (story(log), [])


def test_our_mjai_says_whether_there_are_red_fives():
    rules = pc.Rules("riichi", red_fives=False)
    assert all(one(log_of(rules, seed, 1).to_mjai()).rules == rules for seed in range(5))


def test_tenhous_text_of_a_self_draw_has_what_is_paid():
    options = {"self_draw_payment": "plus_1000"}
    game = stacked("sanma", [None, "123456p234s99s11z", None], options=options, draws="9m9s")
    game.act(0, "discard 9m")
    to_turn(game, 1)
    game.act(1, "win")
    [outcome] = game.outcomes
    assert f"{-outcome.net[2]}-{-outcome.net[0]}点" in str(game.log().to_tenhou())


@pytest.mark.parametrize("preset", ["riichi", "sanma"])
def test_tenhous_xml(preset):
    kinds = set()
    for seed in range(6):
        log = one(as_mjlog(played(preset, seed)[0]))
        assert (log.format, log.rules.preset, log.mismatches()) == ("mjlog", preset, [])
        assert (story(log), log.names) == (story(log_of(preset, seed)), NAMES[: len(log.points)])
        kinds |= {d.action.kind for d in log.decisions() if d.action}
    assert kinds >= {"pung", "kong", "added_kong", "concealed_kong", "riichi", "win"}


@pytest.mark.parametrize("write", [as_botzone, as_ijcai])
def test_botzones_formats(write):
    kinds = set()
    for seed in range(40):
        game, _ = played("botzone", seed)
        log = one(write(game))
        assert (log.outcomes, log.mismatches(), log.is_whole) == (game.outcomes, [], True)
        kinds |= {d.action.kind for d in log.decisions()}
        if write is as_botzone:
            assert [d.action for d in log.decisions()] == [d.action for d in game.log().decisions()]
    assert kinds >= {"chow", "pung", "kong", "added_kong", "concealed_kong", "win"}


def test_a_stored_log_still_opens():
    stored = json.loads((FIXTURES / "logs_v1.json").read_text("utf-8"))
    assert {each["log"]["version"] for each in stored} == {1}
    for each in stored:
        log = one(each["log"])
        found = [list(log.points), len(list(log.decisions())), log.mismatches()]
        assert found == [each["points"], each["decisions"], []]


def test_a_pickle_keeps_the_format_and_the_mismatches():
    events = events_of(log_of("riichi", 0))
    events[-1]["scores"] = [1, 2, 3, 4]
    log = one(mjai(events))
    back = pickle.loads(pickle.dumps(log))
    assert (back.format, back.mismatches(), story(back)) == ("mjai", log.mismatches(), story(log))
    assert "the game ends at [1, 2, 3, 4] in the log" in log.mismatches()[0]


def test_a_wrong_payment_is_told_once_and_never_copied():
    log = log_of("riichi", 1)
    events = events_of(log)
    win = next(event for event in events if event["type"] == "hora")
    win["deltas"][win["actor"]] += 100
    for later in events[events.index(win) :]:
        if later["type"] == "start_kyoku":
            later["scores"][win["actor"]] += 100
    back = one(mjai(events))
    assert (back.outcomes, back.points) == (log.outcomes, log.points)
    assert ["the payments are" in words for words in back.mismatches()] == [True]


def test_mjais_dialects():
    log = log_of("sanma", 2)
    events = events_of(log)
    text = mjai(events).replace("kita", "nukidora").replace("ura_markers", "uradora_markers")
    batches = "\n".join(json.dumps(events[at : at + 7]) for at in range(0, len(events), 7))
    fourth = [e | {key: [*e[key], 0] for key in e.keys() & {"scores", "deltas"}} for e in events]
    wrapped = json.dumps({"events": events, "more": None}, indent=2)
    for dialect in (text, batches, mjai(fourth), wrapped):
        assert story(one(dialect)) == story(log)

    log = log_of("riichi", 2)
    bare = [{k: v for k, v in e.items() if k not in ("scores", "kyotaku")} for e in events_of(log)]
    assert story(one(mjai(bare))) == story(log)


def test_a_log_may_begin_and_stop_anywhere():
    log = log_of("riichi", 1)
    events = events_of(log)
    starts = [at for at, event in enumerate(events) if event["type"] == "start_kyoku"]
    part = one(mjai(events[starts[2] : starts[4] + 20]))
    assert (part.outcomes, part.points) == (log.outcomes[2:4], log.outcomes[3].points)
    assert (part.is_whole, list(part.decisions())[-1].hand_number) == (False, 3)
    for written in (part.to_json(), part.to_mjai(), part.to_tenhou()):
        assert (story(one(written)), one(written).is_whole) == (story(part), False)


def test_a_beaten_claim_is_unknown_unless_it_would_have_won():
    hands = ["5m19p19s1234567z9m", "46m2468p2468s123z", "55m2468p2468s456z", None]
    for claimer, claim, other in [(2, "pung 5m 55m", None), (1, "chow 5m 46m", "pass")]:
        game = stacked("riichi", hands, draws="1m")
        game.act(0, "discard 5m")
        for player in game.to_act:
            game.act(player, claim if player == claimer else "pass")
        decisions = list(one(to_end(game).log().to_mjai()).decisions())
        told = {d.player: d.action and str(d.action) for d in decisions[1:3]}
        assert told == {claimer: claim, 3 - claimer: other}


@pytest.mark.parametrize(("preset", "kind"), [("riichi", "abort"), ("mahjong_soul", "win")])
def test_three_wins_on_one_tile(preset, kind):
    hands = ["5m19p19s1234567z9m", "46m234p234s678s22m", "46m345p345s678p33m", "46m456p456s777m88m"]
    game = stacked(preset, hands, draws="1m", dora="1z")
    game.act(0, "discard 5m")
    for player in (1, 2, 3):
        game.act(player, "win")
    assert game.outcomes[0].kind == kind
    for back in (one(game.log().to_tenhou()), one(game.log().to_mjai(), rules=preset)):
        assert (back.outcomes, back.mismatches()) == (game.outcomes, [])


def test_nine_terminals():
    game = stacked("riichi", ["19m19p19s1234z258m", None, None, None], draws="3p")
    game.act(0, "abort")
    assert events_of(game.log())[-3]["reason"] == "yao9"
    for back in (one(game.log().to_tenhou()), one(game.log().to_mjai()), one(game.log().to_json())):
        assert [str(decision.action) for decision in back.decisions()] == ["abort"]


def test_what_has_no_log_is_refused():
    for write in (logs.Log.to_mjai, logs.Log.to_tenhou):
        with pytest.raises(pc.RulesError, match="holds only riichi"):
            write(log_of("mcr", 1, 1))
    game = pc.Referee("riichi", seed=1, deals=1)
    with pytest.raises(pc.MahjongError, match="2 names, for 4 players"):
        game.log(["a", "b"])
    with pytest.raises(pc.MahjongError, match="redealt"):
        to_end(game.redeal(0, 1)).log()
    assert (one(game.log().to_json()).outcomes, game.log().is_whole) == ((), False)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_rows_tell_the_hand_before_and_after(rules):
    log = log_of(rules, 1, 4)
    for row, decision in zip(logs.rows(log, "g"), log.decisions(), strict=True):
        assert all(value is None or type(value) is logs.COLUMNS[key] for key, value in row.items())
        view, action = decision.view, decision.action
        assert (row["hand"], row["action"]) == (str(view.hand), str(action))
        if action.kind == "discard":
            ranked = pc.discards(view.hand, view.rules, seen=view.seen)
            (own,) = (each for each in ranked if each.tile.kind == action.tile.kind)
            assert (row["shanten_after"], row["live_after"]) == (own.shanten, own.count)
            assert row["live_before"] == ranked[0].count

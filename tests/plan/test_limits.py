"""What `plan` refuses, and how a long search shares the process and stops."""

import signal
from functools import partial

import pytest

from pungchow import HandError, MahjongError, Rules, RulesError, plan
from tests.support.platforms import posix_only
from tests.support.processes import run_python

WINDS = {"seat": "south", "round": "east"}
WAITING, DRAWN = "234m567p2399s155z", "234m567p23999s155z"


def calls(hand, rules, **keywords):
    return plan.calls(hand, "5z", "left", rules, **keywords)


OF_A_WAITING_HAND = [plan.shanten, plan.useful_tiles, plan.targets, calls]
WITH_MOST = {**dict.fromkeys(OF_A_WAITING_HAND, WAITING), plan.discards: DRAWN}
QUESTIONS = {
    **{ask.__name__: (partial(ask, **WINDS), hand) for ask, hand in WITH_MOST.items()},
    "odds": (partial(plan.odds, draws=5, **WINDS), DRAWN),
    "danger": (plan.danger, DRAWN),
}
every_question = pytest.mark.parametrize(("ask", "hand"), QUESTIONS.values(), ids=QUESTIONS)


@every_question
def test_a_wrong_size_is_refused(ask, hand):
    with pytest.raises(HandError, match="this one has 3"):
        ask("123m", "mcr")
    with pytest.raises(HandError, match=r"1[67]"):
        ask(hand, "taiwanese")


@pytest.mark.parametrize(("ask", "hand"), WITH_MOST.items())
def test_a_hand_at_the_wrong_point_of_its_turn_is_refused(ask, hand):
    with pytest.raises(HandError, match=f"plan.{ask.__name__} .*size"):
        ask(DRAWN if hand == WAITING else WAITING, "mcr", **WINDS)


@every_question
def test_an_unknown_meld_is_refused(ask, hand):
    with pytest.raises(HandError, match=r"meld\(\?\) are not known"):
        ask(hand.removeprefix("234m") + " meld(?)", "mcr")


@every_question
@pytest.mark.parametrize("options", [{"wild": "7z"}, {"jokers": 2}])
def test_rules_with_wilds_are_refused(ask, hand, options):
    with pytest.raises(RulesError, match="wilds"):
        ask(hand, Rules("mcr", **options))


@pytest.mark.parametrize(("ask", "hand"), WITH_MOST.items())
def test_a_negative_most_is_refused(ask, hand):
    with pytest.raises(MahjongError, match="most"):
        ask(hand, "mcr", most=-1, **WINDS)


@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"draws": -1}, MahjongError, "draws"),
        ({"draws": 123}, MahjongError, "draws is from 0 to the 122"),
        ({"draws": 122, "seen": "1m"}, MahjongError, "draws is from 0 to the 121"),
        ({"draws": 10**30}, MahjongError, "draws"),
        ({"draws": 1.5}, TypeError, "draws"),
        ({"detours": -1}, MahjongError, "detours"),
        ({"detours": None}, TypeError, "detours"),
        ({"seen": "99s"}, MahjongError, "9s"),
        ({"riichi": True}, MahjongError, "riichi has no meaning"),
        ({"robbed_kong": True}, MahjongError, "robbed_kong"),
        ({"richi": True}, TypeError, "richi"),
    ],
)
def test_bad_terms_of_the_odds_are_named(keywords, error, cause):
    with pytest.raises(error, match=cause):
        plan.odds(DRAWN, "mcr", **WINDS | {"draws": 5} | keywords)


@pytest.mark.parametrize(("ask", "hand"), WITH_MOST.items())
def test_the_facts_are_checked_as_a_score_checks_them(ask, hand):
    with pytest.raises(TypeError, match="round"):
        ask(hand, "riichi", seat="south")
    with pytest.raises(MahjongError, match="ippatsu needs riichi"):
        ask(hand, "riichi", ippatsu=True, **WINDS)
    with pytest.raises(MahjongError, match="no claimed meld"):
        ask(hand.removeprefix("234m") + " chow(234m)", "riichi", riichi=True, **WINDS)


def test_a_negative_limit_and_a_tile_out_of_play_are_refused():
    with pytest.raises(MahjongError, match="limit"):
        plan.targets(WAITING, "mcr", limit=-1, **WINDS)
    with pytest.raises(MahjongError, match="2m"):
        plan.danger("19m23456p23789s9p", "sanma", safe="2m")


# Left alone, each of these runs for seconds, and then ends in a refusal.
LONG_SEARCHES = {
    "odds": "plan.odds('147m258p369s12345z', 'riichi', draws=17, detours=3, **winds)",
    "discards": f"plan.discards({DRAWN!r}, Rules('mcr', min_points=88), **winds)",
}


@posix_only
@pytest.mark.parametrize("search", LONG_SEARCHES.values(), ids=LONG_SEARCHES)
def test_another_thread_runs_during_a_search_and_ctrl_c_stops_it(search):
    # The timer can send its signal only if the search lets go of the GIL. The handler then runs
    # within the call: after a refusal, it would run in the caller's frame or not at all.
    script = f"""
import os, signal, threading
from pungchow import Rules, plan
winds = {WINDS!r}
def stop(number, frame):
    print(frame.f_globals["__name__"])
    raise KeyboardInterrupt
signal.signal(signal.SIGINT, stop)
try:
    threading.Timer(0.1, os.kill, [os.getpid(), {int(signal.SIGINT)}]).start()
    {search}
except KeyboardInterrupt as error:
    print("interrupted", error.__context__)
print(plan.shanten({WAITING!r}, "riichi", **winds))
"""
    assert run_python(script) == "pungchow.plan\ninterrupted None\n1\n"

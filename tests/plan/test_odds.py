"""`plan.odds`, against its recursion written plainly, and against cases that have a formula."""

from itertools import islice
from math import comb
from random import Random

import pytest

import plan_walls
import pungchow as pc
from plan_model import Model
from pungchow import Hand, Odds, Rules, Tile, plan
from tests.plan.brute_force import RULES, cases, name
from tests.support import hands

WINDS = {"seat": "south", "round": "east"}
FIGURES = ("ready", "win", "value")


def check(hand, rules, **keywords):
    found, model = plan.odds(hand, rules, **keywords), Model(hand, rules, **keywords)
    firsts = {None: model.start}
    if hand.size % 3 == 2:
        kept = {d.tile: model.start.discard(d.tile.kind) for d in pc.discards(hand, rules)}
        firsts = {tile: one for tile, one in kept.items() if model.is_in_range(one)}
    assert {odds.tile for odds in found} == firsts.keys(), hand
    for odds in found:
        expected = [model.worth(figure, firsts[odds.tile], 0) for figure in FIGURES]
        assert [odds.ready, odds.win, odds.value] == pytest.approx(expected, rel=1e-5), hand
        assert odds.shanten == pc.shanten(firsts[odds.tile], rules)
    assert found == sorted(found, key=lambda o: (-o.value, -o.win, o.tile and o.tile.kind))
    return found


@pytest.mark.parametrize("rules", RULES, ids=name)
def test_odds_agree_with_the_plain_recursion(rules):
    rng = Random(0)
    for drawn, most, detours in [(True, 1, 0), (False, 1, 0), (False, 0, 1)]:
        hand, facts = next(cases(rules, most, seed=detours, drawn=drawn))
        facts.pop("robbed_kong", None)
        left = list(hands.left_in_set(hand, rules).elements())
        seen = rng.sample(left, rng.choice([0, 20, 60]))
        check(hand, rules, draws=rng.randint(2, 4), detours=detours, seen=seen, **facts)


def test_a_hand_two_from_ready_with_a_red_five():
    [best, *_] = check(Hand("3406m2346p45799s7z"), pc.RIICHI, draws=4, riichi=True, **WINDS)
    assert 0 < best.win < best.ready < 1


@pytest.mark.parametrize("draws", [1, 2, 3])
def test_hardly_enough_draws_to_be_ready(draws):
    found = check(Hand("3467m2346p45799s7z"), pc.RIICHI, draws=draws, **WINDS)
    assert (found[0].ready > 0, found[0].win > 0) == (draws >= 2, draws >= 3)


def test_the_last_tiles_of_the_wall():
    for hand, facts in islice(cases(pc.MCR, 1, seed=2), 3):
        facts.pop("robbed_kong", None)
        useful = pc.useful_tiles(hand, pc.MCR)
        left = sorted(hands.left_in_set(hand, pc.MCR).elements(), key=useful.__contains__)
        check(hand, pc.MCR, draws=5, seen=left[:-5], **facts)


@pytest.mark.parametrize("draws", [0, 1, 12, 123])
def test_a_fixed_wait_is_a_draw_without_replacement(draws):
    [odds] = plan.odds("123456789m35p11s", "mcr", draws=draws, **WINDS)
    won = pc.score("123456789m345p11s", "4p", "mcr", self_drawn=True, **WINDS)
    chance = 1 - comb(119, draws) / comb(123, draws)
    assert odds == Odds(None, 0, 1, pytest.approx(chance, 1e-5), pytest.approx(chance * won.total))


def test_only_detours_reach_a_valid_win():
    def win(detours):
        hand = "234m567p2399s chow(789s)"
        [odds] = plan.odds(hand, "riichi", draws=12, detours=detours, **WINDS)
        return odds.win

    assert 0 == win(0) == win(1) < win(2) < win(3)


def test_a_hand_that_fits_no_form_has_no_chance():
    rules = Rules("mcr", forms={"seven_pairs"})
    found = plan.odds("1122m33p4s pung(111z) pung(222z)", rules, draws=9, **WINDS)
    assert found == [Odds(None, pc.UNREACHABLE, 0, 0, 0)]


def test_odds_read_as_percentages():
    assert str(Odds(Tile.EAST, 1, 0.75, 0.1, 1234.5)) == (
        "1z: shanten 1, ready 75.0%, win 10.0%, value 1234.5"
    )


def test_play_on_shuffled_walls_wins_as_often():
    found = plan_walls.play_out(Hand("234m567p2399s155z"), pc.RIICHI, 0, 4000, Random(0))
    assert found.win > 0.1
    assert abs(found.gap) < 4 * found.error

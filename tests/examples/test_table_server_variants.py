"""The example's three-player, Sichuan and Taiwanese games, on stacked walls."""

from random import Random

import pytest

from pungchow import Ledger, Rules, Tile, Wind
from table_server.wall import Wall
from tests.examples.stacked import Stacked
from tests.support.shorthand import NAMES

EAST, SOUTH, WEST, NORTH = Wind


@pytest.mark.parametrize(("rules", "draws"), [("sanma", 55), ("sichuan", 56), ("taiwanese", 64)])
def test_the_draws_that_the_wall_gives(rules, draws):
    rules = Rules(rules)
    dealt = len(rules.seats) * (3 * rules.sets + 1)
    assert Wall.shuffled(rules, Random(0)).left - dealt == draws


def sanma(draws, back="", **more):
    return Stacked("sanma", draws, back, idle="19m159p159s12356z", **more)


def test_a_kita_is_replaced_and_turns_no_indicator():
    table = sanma("4z", "4p", east="111m35789p567s77z").move(east="kita").move(east="win")
    assert {"nuki_dora", "rinshan_kaihou"} <= table.patterns(EAST)
    assert "tenhou" not in table.patterns(EAST)
    assert sum(event.type == "dora" for event in table.events) == 1


@pytest.mark.parametrize("robbed", [True, False])
def test_a_kita_ends_the_one_shot_unless_it_is_robbed(robbed):
    table = sanma("2z 4z", "4p", east="111m123789p567s4z" if robbed else "111m35789p567s77z")
    table.move(east="riichi 2z").move(south="kita")
    if not robbed:
        table.move(south="4p")
    patterns = table.move(east="win").patterns(EAST)
    assert patterns & {"ippatsu", "chankan"} == ({"ippatsu"} if robbed else set())
    assert (table.outcome.discarder, table.game.players[SOUTH].hand.norths) == (SOUTH, not robbed)


@pytest.mark.parametrize(("left", "kinds"), [(1, []), (3, ["kita"]), (4, ["kita", "riichi"])])
def test_late_calls_with_three_players(left, kinds):
    assert sanma("4z", left=left, east="111m35789p567s77z").kinds(EAST) == kinds


NO_VOID = "22337m22667788p"
READY = "123456m2334599p"  # On 4p, with no bamboo.


def sichuan(draws, back="", rules="sichuan", left=20, **hands):
    """Everyone's void suit is bamboo."""
    table = Stacked(rules, draws, back, idle="1189m1189p13579s", left=left, **hands)
    return table.move(**dict.fromkeys(Wind, "s"))


def net(table):
    ledger = Ledger(NAMES, table.game.rules)
    paid = table.outcome.record(ledger).net
    assert paid == table.game.payments.settlement.net
    return [*paid.values()], ledger.east


def test_the_void_suit_goes_first_and_is_never_claimed():
    table = sichuan("5m", south="1189m1189p11357s")
    assert {tile.suit for tile in table.asks[EAST].discards} == {"s"}
    assert table.move(east="1s").asks[SOUTH].discards


def test_play_goes_on_after_several_wins_until_three_have_won():
    table = sichuan("4p 4p", east=NO_VOID, south=READY, west=READY, north=READY)
    table.move(east="4p").move(south="win", west="win")
    assert (list(table.asks), table.kinds(NORTH)) == ([NORTH], ["win"])
    assert table.move(north="win").outcome.winners == (SOUTH, WEST, NORTH)
    assert net(table) == ([-4, 1, 1, 2], "Ann")


def test_a_winner_is_asked_nothing_more_and_pays_for_no_kong():
    table = sichuan("1s 4p 2m", "1s", south=READY, west="2227m1189p13579s")
    table.move(east="1s").move(south="win").move(west="concealed_kong")
    paid = [event.public["payments"] for event in table.events if event.type == "paid"]
    assert [(payment.payer, payment.amount) for payment in paid[1]] == [(EAST, 2), (NORTH, 2)]
    assert not any("hand" in event.public for event in table.events)


def test_a_kong_that_leads_to_a_win_is_refunded():
    table = sichuan("7m", "4p", left=2, east="22777m22667788p", south=READY)
    table.move(east="concealed_kong").move(east="4p").move(south="win")
    assert {"shoot_after_kong", "under_the_sea"} <= table.patterns(SOUTH)
    # East keeps nothing of the kong and pays 4, but is ready at the end and has 2 from each pig.
    assert net(table) == ([0, 4, -2, -2], "Bo")


@pytest.mark.parametrize(("kept", "each"), [(False, 1), (True, 0)])
def test_an_added_kong_earns_only_with_the_tile_just_drawn(kept, each):
    held = "555m189p" if kept else "558m189p"
    draws = f"5m 1s 1s 1s {'1s' if kept else '5m'}"
    table = sichuan(draws, "1s", east=NO_VOID, south=f"{held}1133579s")
    table.move(east="5m").move(south="pung").move(south="1s")
    table.move(west="1s").move(north="1s").move(east="1s").move(south="added_kong")
    assert table.game.payments.settlement.net[SOUTH] == 3 * each


def test_passing_a_win_bars_one_of_no_more_fan_until_the_next_draw():
    table = sichuan("4p 4p 1s 1s 4p", east=NO_VOID, south=NO_VOID, north=READY)
    table.move(east="4p").move().move(south="4p")
    assert list(table.asks) == [WEST]
    assert table.move(west="1s").move(north="1s").move(east="4p").kinds(NORTH) == ["win"]


def test_the_end_of_the_wall():
    """East has a kong but is not ready, South is ready for no fan, and the others are pigs."""
    table = sichuan("7m", "1s", left=2, east="14777m12446689p", south=READY)
    table.move(east="concealed_kong").move(east="1s")
    assert (table.outcome.ready, net(table)) == ([SOUTH], ([-1, 3, -1, -1], "Ann"))


def test_a_pig_who_has_discarded_another_suit_is_fined():
    table = sichuan("5p 1s 1s 1s 1s", "2s", left=6, east="17777m12446689p")
    table.move(east="5p").move(south="1s").move(west="1s").move(north="1s")
    table.move(east="concealed_kong").move(east="1s")
    assert net(table) == ([-24, 0, 0, 0], "Ann")


def test_in_a_river_of_blood_a_winner_plays_on_with_a_frozen_hand():
    rules = Rules("sichuan", blood_river=True)
    table = sichuan("1s 4p 1s 1s 1s 1m 1s 1s 1s 4p", rules=rules, left=10, south=READY)
    table.move(east="1s").move(south="win").move(west="1s").move(north="1s").move(east="1s")
    assert table.asks[SOUTH].discards == [Tile("1m")]
    table.move(south="1m").move().move(west="1s").move(north="1s").move(east="1s").move(south="win")
    assert net(table) == ([-5, 15, -5, -5], "Bo")


FIVE_SETS = "123456m35789p567s77z"  # On 4p.


def taiwanese(draws, back="", **hands):
    return Stacked("taiwanese", draws, back, idle="159m159p159s1234567z", **hands)


def test_a_bonus_tiles_replacement_scores():
    table = taiwanese("2z 1f", "4p", south=FIVE_SETS).move(east="2z").move(south="win")
    assert "replacement_win" in table.patterns(SOUTH)


def test_the_replacement_for_a_claimed_kong_cannot_win():
    table = taiwanese("8s", "4p", west="123456m35789p888s77z").move(east="8s").move(west="kong")
    assert (Tile("4p") in table.asks[WEST].discards, table.kinds(WEST)) == (True, [])


def test_passing_a_win_bars_the_next_until_a_tile_that_is_none():
    table = taiwanese("4p 2z 4p 2z 4p 2z 2z 4p", west=FIVE_SETS).move(east="4p").move()
    assert table.move(south="2z").kinds(WEST) == []
    table.move(west="4p").move(north="2z").move(east="4p")
    assert list(table.asks) == [SOUTH]
    assert table.move(south="2z").move(west="2z").move(north="4p").kinds(WEST) == ["win"]

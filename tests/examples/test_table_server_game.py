"""The example's game, on stacked walls: what a table must remember that a hand cannot tell."""

from collections import Counter
from random import Random

import pytest

import pungchow as pc
from pungchow import Hand, Ledger, Tile, Wind
from table_server import bot, plain_bot
from table_server.moves import Ask
from table_server.variants import new_game
from table_server.wall import Wall
from tests.examples.stacked import Stacked
from tests.plan.brute_force import name
from tests.support.shorthand import NAMES

EAST, SOUTH, WEST, NORTH = Wind
WILD_RULES = [pc.Rules("hong_kong", wild="7z"), pc.Rules("mcr", jokers=4)]


@pytest.mark.parametrize(
    ("rules", "size", "reds"),
    [("mcr", 144, 0), ("riichi", 136, 3), ("wrc", 136, 0), ("hkma", 136, 0), ("british", 144, 0)],
)
def test_the_set_follows_the_rules(rules, size, reds):
    found = pc.Rules(rules).tiles
    assert (len(found), sum(tile.is_red for tile in found)) == (size, reds)
    assert set(Counter(tile.kind for tile in found if not tile.is_bonus).values()) == {4}


@pytest.mark.parametrize("rules", [*pc.PRESETS, *WILD_RULES], ids=name)
def test_bots_finish_hands_under_every_preset(rules):
    ledger = Ledger(NAMES[: len(rules.seats)], rules)
    for seed in range(5):
        game = new_game(rules, ledger.round, Wall.shuffled(rules, Random(seed)), lambda event: None)
        play, moves, choose = game.play(), None, plain_bot.choose if seed else bot.choose
        try:
            while True:
                asks = play.send(moves)
                moves = {seat: choose(ask, rules) for seat, ask in asks.items()}
                assert all(asks[seat].allows(move) for seat, move in moves.items())
        except StopIteration as end:
            end.value.record(ledger)
    assert any(entry.winners for entry in ledger.entries)
    assert sum(ledger.totals.values()) == -1000 * ledger.sticks


def test_the_bot_gives_up_a_wait_that_cannot_win():
    hand = Hand("234m567p2399s1z chow(789s)")
    ask = Ask(hand, discards=hand.tiles, seat=SOUTH)
    assert plain_bot.choose(ask, pc.RIICHI) is Tile.EAST
    assert bot.choose(ask, pc.RIICHI) in (Tile.S2, Tile.S3)


@pytest.mark.parametrize(("seat", "claims"), [(WEST, True), (SOUTH, False)])
def test_the_bot_claims_only_towards_a_valid_win(seat, claims):
    hand = Hand("234m567p2399s133z")
    [pung] = pc.claims(hand, "3z", "across", "riichi")
    assert bot.choose(Ask(hand, [pung], seat=seat), pc.RIICHI) == (pung if claims else None)


def test_an_ask_has_what_lies_face_up_outside_the_hand():
    table = Stacked("riichi", "2z 3m", indicators="1m", north="33m19p19s1234567z")
    offer = table.move(east="2z").move(south="3m").asks[NORTH]
    assert (offer.seat, offer.round, sorted(offer.seen)) == (NORTH, EAST, [Tile.M1, Tile.SOUTH])
    assert sorted(table.move(north="pung").asks[NORTH].seen) == [Tile.M1, Tile.SOUTH]
    assert table.move(north="7z").asks[EAST].seen.count(Tile.M3) == 3


def test_a_pung_beats_a_chow_and_takes_the_turn():
    table = Stacked("mcr", "3m", south="24m19p19s1234567z", north="33m19p19s1234567z")
    table.move(east="3m").move(south="chow", north="pung")
    assert list(table.asks) == [NORTH]
    assert str(table.asks[NORTH].hand.melds[0].source) == "right"
    assert table.asks[NORTH].calls == ()


@pytest.mark.parametrize(("rules", "allowed"), [("riichi", False), ("mcr", True)])
def test_the_swap_after_a_chow(rules, allowed):
    table = Stacked(rules, "3m", south="3456m9p9s1234567z").move(east="3m").move(south="chow")
    assert table.asks[SOUTH].allows(Tile("3m")) is allowed
    assert table.asks[SOUTH].allows(Tile("6m")) is allowed


@pytest.mark.parametrize(
    ("rules", "offered"),
    [("mcr", False), ("riichi", False), ("hong_kong", False), ("classical", True)],
)
def test_a_win_below_the_minimum_is_not_offered(rules, offered):
    table = Stacked(rules, "2z 4p", west="222m789m35p567s77z").move(east="2z").move(south="4p")
    assert ("win" in table.kinds(WEST)) is offered


def test_riichi_with_one_shot_and_both_dora():
    table = Stacked("riichi", "2z 4p", indicators="1m 1z 1z 1z 1z 6s", east="222m789m35p567s77z")
    table.move(east="riichi 2z").move(south="4p").move(east="win")
    assert {"double_riichi", "ippatsu", "dora", "ura_dora"} <= table.patterns(EAST)
    assert (table.outcome.riichi, table.outcome.discarder) == ([EAST], SOUTH)


def test_a_call_ends_the_one_shot():
    table = Stacked("riichi", "2z 6m", east="222m789m35p567s77z", west="66m49p19s1234567z")
    table.move(east="riichi 2z").move(south="6m").move(west="pung").move(west="4p")
    assert "ippatsu" not in table.move(east="win").patterns(EAST)


def test_a_kong_in_riichi_ends_the_one_shot():
    table = Stacked("riichi", "2z 2z 2z 2z 2m", "4p", east="222m789m35p567s77z")
    table.move(east="riichi 2z").move(south="2z").move(west="2z").move(north="2z")
    patterns = table.move(east="concealed_kong").move(east="win").patterns(EAST)
    assert patterns & {"ippatsu", "rinshan_kaihou"} == {"rinshan_kaihou"}


def test_riichi_on_a_wait_in_ones_own_kong_is_ready_at_the_draw():
    table = Stacked("riichi", "2m 3z 3z 3z 6z", "7z", left=6, east="12223m456p789s44z")
    table.move(east="concealed_kong").move(east="riichi 7z")
    table.move(south="3z").move(west="3z").move(north="3z").move(east="6z")
    assert table.outcome.ready == table.outcome.riichi == [EAST]
    assert table.outcome.record(Ledger(NAMES, "riichi")).net[EAST] == 3000


def test_a_riichi_discard_that_is_won_on_costs_no_stick():
    table = Stacked("riichi", "4p", east="222m789m678s77z44z", west="234567m35p23455s")
    assert table.move(east="riichi 4p").move(west="win").outcome.riichi == []


def test_a_player_in_riichi_discards_what_is_drawn_and_stays_furiten():
    table = Stacked("riichi", "2z 4p 2p 2p 2p 4p", east="222m789m35p567s77z")
    table.move(east="riichi 2z").move(south="4p").move().move(west="2p").move(north="2p")
    assert list(table.asks[EAST].discards) == [Tile("2p")]
    assert list(table.move(east="2p").move(south="4p").asks) == [WEST]


def test_passing_a_win_is_furiten_until_the_next_discard():
    table = Stacked("riichi", "2z 4p 4p 2p 2p 4p", east="234567m35p23455s")
    table.move(east="2z").move(south="4p").move().move(west="4p")
    assert list(table.asks) == [NORTH]
    table.move(north="1z").move(east="2p").move(south="4p")
    assert table.kinds(EAST) == ["win"]


@pytest.mark.parametrize(("rules", "offered"), [("riichi", False), ("classical", True)])
def test_a_wait_among_ones_own_discards(rules, offered):
    table = Stacked(rules, "3p 6p", east="234567m45p23455s").move(east="3p").move(south="6p")
    assert ("win" in table.kinds(EAST)) is offered


@pytest.mark.parametrize(("rules", "winners"), [("riichi", [SOUTH, WEST]), ("wrc", [SOUTH])])
def test_two_wins_on_one_tile(rules, winners):
    table = Stacked(rules, "4p", south="234567m35p23455s", west="234567m35p23466s")
    assert table.move(east="4p").move(south="win", west="win").outcome.winners == winners


def test_three_wins_abort_the_hand():
    hands = dict.fromkeys(["south", "west", "north"], "234567m35p23466s")
    table = Stacked("riichi", "4p", **hands).move(east="4p")
    assert table.move(south="win", west="win", north="win").outcome.aborted


def test_the_fourth_copy_is_the_last_of_its_kind():
    table = Stacked("mcr", "4p 4p", south="44p19m19s1234567z", north="234567m35p23455s")
    table.move(east="4p").move(south="pung").move(south="1m").move(west="4p")
    assert "last_tile" in table.move(north="win").patterns(NORTH)


def test_an_added_kong_can_be_robbed():
    table = Stacked("mcr", "4p 2z 2z 2z 4p", south="44p19m19s1234567z", north="222m789m35p567s77z")
    table.move(east="4p").move(south="pung").move(south="1m").move(west="2z").move(north="2z")
    table.move(east="2z").move(south="added_kong").move(north="win")
    assert "robbing_the_kong" in table.patterns(NORTH)
    assert table.outcome.discarder == SOUTH
    assert [meld.kind for meld in table.game.players[SOUTH].hand.melds] == ["pung"]


@pytest.mark.parametrize(("rules", "offered"), [("riichi", False), ("mahjong_soul", True)])
def test_robbing_a_concealed_kong(rules, offered):
    table = Stacked(rules, "7z", "2p", east="234567m2358p777z", south="119m19p19s123456z")
    assert ("win" in table.move(east="concealed_kong").kinds(SOUTH)) is offered


def test_a_kong_turns_a_dora_and_draws_from_the_back():
    table = Stacked("riichi", "2m", "4p", indicators="1z 1m", east="222m789m35p567s77z")
    table.move(east="concealed_kong").move(east="win")
    assert {"rinshan_kaihou", "dora"} <= table.patterns(EAST)
    assert [len(e.public["indicators"]) for e in table.events if e.type == "dora"] == [1, 2]


@pytest.mark.parametrize(("rules", "shown"), [("mcr", False), ("riichi", True)])
def test_whether_a_concealed_kong_is_shown(rules, shown):
    table = Stacked(rules, "2m", "2p", east="222m789m35p567s77z").move(east="concealed_kong")
    (call,) = [event for event in table.events if event.type == "call"]
    assert ("call" in call.public) is shown


@pytest.mark.parametrize(("rules", "loose"), [("classical", False), ("british", True)])
def test_a_bonus_tile_is_replaced_and_losers_score(rules, loose):
    table = Stacked(rules, "2z 2f", "4p", south="222m888m35p555s77z", west="333m2468p246s555z")
    table.move(east="2z").move(south="win")
    assert table.outcome.scores[SOUTH].hand.bonus == (Tile("2f"),)
    assert ("loose_tile" in table.patterns(SOUTH)) is loose
    assert "dragon_set" in table.patterns(WEST)


@pytest.mark.parametrize(("giver", "blessed"), [(EAST, True), (SOUTH, False)])
def test_only_easts_first_discard_is_earths_blessing(giver, blessed):
    table = Stacked("classical", "4p" if blessed else "2z 4p", west="222m789m35p567s77z")
    if giver is SOUTH:
        table.move(east="2z")
    table.move(**{giver: "4p"}).move(west="win")
    assert ("earths_blessing" in table.patterns(WEST)) is blessed


def test_the_last_discard_may_only_be_won_on():
    def at_the_last_discard():
        hands = {"south": "44p19m19s1234567z", "west": "222m789m35p567s77z"}
        table = Stacked("riichi", "2z 2z 2z 2z 4p", left=5, **hands)
        for seat in Wind:  # No real wall ends in the first turn.
            table.move(**{seat: "2z"})
        return table.move(east="4p")

    table = at_the_last_discard()
    assert list(table.asks) == [WEST]
    assert "houtei" in table.move(west="win").patterns(WEST)
    table = at_the_last_discard().move()
    assert (table.outcome.winners, table.outcome.ready) == ((), [WEST])


@pytest.mark.parametrize(
    ("left", "kinds"),
    [(1, set()), (4, {"concealed_kong"}), (5, {"concealed_kong", "riichi"})],
)
def test_late_calls_need_enough_wall(left, kinds):
    assert set(Stacked("riichi", "2m", left=left, east="222m789m35p567s77z").kinds(EAST)) == kinds

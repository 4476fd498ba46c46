"""A file's payments, birds, kongs and dealers: settled, refereed and kept in a ledger."""

import pytest

import pungchow as pc
from pungchow import DealEvent, Ledger, MahjongError, Rules
from tests.support import games
from tests.support.paths import ROOT
from tests.support.shorthand import gains

NAMES = ["Ann", "Bo", "Cy", "Di"]
READY = "123456789m123p5s"
FAR = "1479m2479p13689s"


@pytest.mark.parametrize(
    ("rules", "total", "keywords", "net"),
    [
        ("zung_jung", 70, {}, [-70, 210, -70, -70]),
        ("zung_jung", 70, {"discarder": "west"}, [-25, 210, -160, -25]),
        ("zung_jung", 20, {"discarder": "west"}, [-20, 60, -20, -20]),
        ("changsha", 1, {}, [-2, 4, -1, -1]),
        ("changsha", 1, {"birds": "2m6s"}, [-8, 16, -4, -4]),
        ("changsha", 12, {"birds": "9m3s"}, [-28, 64, -24, -12]),
        ("changsha", 6, {"birds": "4m0s", "discarder": "east"}, [-14, 14, 0, 0]),
        ("red_centre", 4, {"birds": "9m7z"}, [-18, 54, -18, -18]),
        ("red_centre", 0, {"birds": "2m"}, [-1, 3, -1, -1]),
    ],
)
def test_the_presets(rules, total, keywords, net):
    assert gains(pc.settle({"south": total}, "south", rules, **keywords)) == net


def test_payments_replace_those_of_a_base():
    rules = Rules.from_toml("""base = "hong_kong"
    payments = { stake = 10, flat_payment = 5, discarder_shares = 2, dealer_adds = 1 }""")
    assert gains(pc.settle({"south": 3}, "south", rules, discarder="west")) == [-6, 76, -65, -5]


@pytest.mark.parametrize(
    ("rules", "total", "keywords", "message"),
    [
        ("mcr", 8, {"birds": "1m"}, "birds have no meaning under mcr rules"),
        ("changsha", 1, {"birds": "123m"}, "3 birds, but changsha rules turn 2"),
        ("changsha", 1, {"birds": "1z"}, "1z is not in play"),
        ("changsha", 0, {}, "below the minimum"),
        ("red_centre", 5, {}, "above what any hand has, 4 fan"),
        ("red_centre", 1, {"discarder": "east"}, "no hand wins so"),
    ],
)
def test_what_cannot_be_paid(rules, total, keywords, message):
    with pytest.raises(MahjongError, match=message):
        pc.settle({"south": total}, "south", rules, **keywords)


def test_the_referee_turns_changshas_birds_and_the_winner_deals():
    game = games.stacked("changsha", [FAR, READY, None, None], draws="1p 5s 2m 6s", deals=2)
    games.to_turn(game, 1).act(1, "win")
    outcome = game.outcomes[0]
    assert (list(map(str, outcome.birds)), outcome.net) == (["2m", "6s"], (-8, 16, -4, -4))
    assert game.view(0).dealer == 1
    assert game.ledger(NAMES).mismatches() == {}


def test_several_winners_share_the_birds_and_their_discarder_deals():
    hands = [FAR, "1479m2469p13679s", READY, "234456678p123s5s"]
    game = games.stacked("changsha", hands, draws="1p 5s 3m 1m", deals=2)
    games.to_turn(game, 1).act(1, "discard 5s")
    game.act(2, "win")
    game.act(3, "win")
    assert (game.outcomes[0].net, game.view(0).dealer) == ((0, -3, 2, 1), 1)


def test_with_no_tile_left_the_winning_tile_is_both_birds():
    rest = [str(tile) for tile in Rules("changsha").tiles]
    hands = [FAR, "1479m2469p13679s", "2368m1358p12479s", READY]
    for tile in [*(t for hand in hands for t in pc.Hand(hand).tiles), "5s"]:
        rest.remove(str(tile))
    game = games.stacked("changsha", hands, draws=[*rest, "5s"])
    games.mildly_until(game, lambda: game.view(None).left == 0).act(3, "win")
    assert (list(map(str, game.outcomes[0].birds)), game.points) == (["5s"] * 2, (-28, -6, -6, 40))


def test_after_a_draw_in_changsha_whoever_drew_last_deals():
    game = pc.Referee("changsha", seed=1, deals=2)
    games.mildly_until(game, lambda: game.outcomes)
    assert (game.outcomes[0].kind, game.view(0).dealer) == ("draw", 3)
    assert game.ledger(NAMES).east == "Di"


def red_centre_with_kongs(replacements):
    """Player 0 makes a concealed kong, and player 1 claims one from them."""
    hands = ["1111m2479p13689s", "222456789m123p5s", None, None]
    game = games.stacked("red_centre", hands, draws="2m 1p 9p 3p", replacements=replacements)
    game.act(0, "concealed_kong 1m")
    assert game.points == (6, -2, -2, -2)
    game.act(0, "discard 2m")
    game.act(1, "kong 2m")
    assert game.points == (3, 1, -2, -2)
    return game


def test_the_referee_pays_red_centres_kongs_at_once_and_adds_its_birds():
    game = red_centre_with_kongs("4s 5s")
    game.act(1, "win")
    assert games.ids(game.outcomes[0].wins[0]) == {"no_wilds", "win_after_kong"}
    assert game.outcomes[0].net == (3 - 6, 1 + 18, -2 - 6, -2 - 6)
    assert game.ledger(NAMES).mismatches() == {}


def test_kongs_are_refunded_if_nobody_wins():
    game = games.to_end(red_centre_with_kongs("4s 7s"))
    assert (game.outcomes[0].kind, game.points) == ("draw", (0, 0, 0, 0))


def test_an_added_kong_is_paid_only_for_the_tile_just_drawn():
    ledger = Ledger(NAMES, "red_centre")
    kongs = [DealEvent("added_kong", "Ann"), DealEvent("late_kong", "Bo")]
    ledger.record({"Cy": 1}, "Cy", kongs=kongs, birds="5m2p")
    assert (ledger.totals, ledger.east) == ({"Ann": 0, "Bo": -4, "Cy": 8, "Di": -4}, "Cy")
    assert "Ann adds to a pung; Bo adds to a pung late; Cy wins with 1, birds" in ledger.to_csv()
    assert Ledger.from_json(ledger.to_json()) == ledger


def test_where_the_winner_deals_a_ledgers_rounds_are_deals():
    ledger = Ledger(NAMES, "changsha", rounds=2)
    ledger.record_draw(last_drawer="Cy")
    assert (ledger.east, ledger.is_over) == ("Cy", False)
    ledger.record({"Bo": 1}, "Bo")
    assert (ledger.east, ledger.is_over) == ("Bo", True)


def test_the_wild_follows_the_turned_tile():
    rules = Rules.load(ROOT / "examples/rules/turned_wild.toml")
    game = games.stacked(rules, ["123456789m11p55z", None, None, None], draws="1s", turned="9s")
    view = game.view(0)
    assert (view.rules.wilds, view.seen, view.left) == ((pc.Tile("1s"),), (pc.Tile("9s"),), 82)
    assert game.events(1)[0].turned == pc.Tile("9s")
    assert game.redeal(0, seed=1).view(0) == view
    game.act(0, "win")
    assert (game.outcomes[0].wins[0].score.rules, game.points) == (view.rules, (3, -1, -1, -1))


def test_a_file_sets_the_usual_game():
    rules = Rules.from_toml("[options]\nplayers = 3\n[game]\nstart = 50\ndeals = 2")
    game = games.to_end(pc.Referee(rules, seed=0))
    assert (len(game.outcomes), game.points) == (2, (50, 50, 50))

"""A Sichuan deal, event by event. A list of gains is East's, South's, West's and North's."""

import copy
import pickle
from base64 import b64decode
from random import Random

import pytest

import pungchow as pc
from pungchow import MahjongError, Rules, SichuanDeal
from tests.support.paths import FIXTURES
from tests.support.shorthand import SEATS, gains, scorer

score = scorer("sichuan")

PLAIN = "123456m23499p pung(777p)"
UNREADY = "1122458m147899p"
PIG = "123456789m1234s"


def deal_of(**options):
    return SichuanDeal(Rules("sichuan", **options))


def test_a_whole_deal():
    deal = SichuanDeal("sichuan")
    assert gains(deal.kong("east", "concealed_kong")) == [6, -2, -2, -2]
    won = score("44668899p778899s", "6p", void="m")
    assert gains(deal.win({"south": won}, discarder="west")) == [0, 4, -4, 0]
    assert (deal.playing, deal.next_to_draw) == (("east", "west", "north"), "west")
    hands = {
        "east": "1358m124679p ckong(9999m)",
        "west": UNREADY,
        "north": "34567p88899s pung(555p)",
    }
    assert gains(deal.end(hands, {"east": "s", "west": "s", "north": "m"})) == [-8, 2, 0, 6]
    assert gains(deal.settlement) == [-2, 4, -6, 4]
    assert (deal.is_over, deal.winners, deal.next_dealer) == (True, ("south",), "south")
    assert repr(deal) == "<SichuanDeal east -2, south +4, west -6, north +4; over>"


@pytest.mark.parametrize(
    ("hand", "void", "fan"),
    [
        # The Mahjong International League's examples
        ("9m111p pung(888m) pung(999m) pung(444p)", "s", 2),
        ("9999m pung(888m) pung(111p) pung(444p)", "s", None),
        ("1111234444s pung(999p)", "m", None),
        ("34566p35s pung(999p) ckong(4444s)", "m", 1),
        ("3444m pung(111m) pung(888p) pung(999p)", "s", 1),
        ("1112233456s pung(888s)", "m", 3),
        ("34567p88899s pung(555p)", "m", 1),
        ("34567888p99s pung(555p)", "m", 2),
        ("123456789m1234p", "s", 0),
        ("123456789m1234p", "p", None),
        ("1122334455667m", "p", 3),
    ],
)
def test_what_a_hand_is_paid_at_the_end_of_the_wall(hand, void, fan):
    hands = dict.fromkeys(SEATS, UNREADY) | {"east": hand}
    paid = deal_of().end(hands, dict.fromkeys(SEATS, "s") | {"east": void})
    assert paid.net["east"] == (0 if fan is None else 3 * 2**fan)
    assert pc.is_ready(hand, Rules("sichuan", void=void)) is (fan is not None)


def test_a_wild_counts_at_the_end_of_the_wall():
    hands = dict.fromkeys(SEATS, UNREADY) | {"east": "123456789m12p77z"}
    assert deal_of(wild="7z").end(hands, dict.fromkeys(SEATS, "s")).net["east"] == 3


@pytest.mark.parametrize(
    ("kind", "how", "expected"),
    [
        ("kong", {"discarder": "west"}, [2, 0, -2, 0]),
        ("concealed_kong", {}, [4, 0, -2, -2]),
        ("added_kong", {}, [2, 0, -1, -1]),
        ("added_kong", {"just_drawn": False}, [0, 0, 0, 0]),
    ],
)
def test_only_players_still_in_pay_for_a_kong(kind, how, expected):
    deal = deal_of()
    deal.win({"south": 0}, discarder="north")
    assert gains(deal.kong("east", kind, **how)) == expected


def test_play_goes_on_until_three_have_won():
    deal = deal_of()
    assert (deal.next_to_draw, deal.next_dealer) == (None, "east")
    assert gains(deal.win({"west": 1})) == [-3, -3, 9, -3]
    assert (deal.next_to_draw, deal.after("south")) == ("north", "north")
    assert gains(deal.win({"north": 0})) == [-2, -2, 0, 4]
    assert not deal.is_over
    assert gains(deal.win({"south": 3})) == [-9, 9, 0, 0]
    assert (deal.is_over, deal.winners) == (True, ("west", "north", "south"))
    assert (deal.next_dealer, gains(deal.settlement)) == ("west", [-14, 4, 9, 1])


@pytest.mark.parametrize(
    ("hand", "fan"),
    [
        ("9m111p pung(888m) pung(999m) pung(444p)", 2),  # On a kind that its own meld exhausts.
        ("34567888p99m pung(555p)", 2),
        (UNREADY, None),
        (PIG, None),
    ],
)
def test_the_best_wait_is_what_the_end_of_the_wall_pays_for(hand, fan):
    assert deal_of().best_wait(hand, "s") == fan


def test_several_winners_of_one_tile():
    deal = deal_of()
    scores = {
        "east": score(PLAIN, "4p east", void="s"),
        "west": score("123456s23499p pung(888p)", "4p west", void="m"),
    }
    assert gains(deal.win(scores, discarder="south")) == [1, -2, 1, 0]
    assert (deal.winners, deal.next_to_draw, deal.next_dealer) == (
        ("west", "east"),
        "south",
        "south",
    )


@pytest.mark.parametrize(
    ("winners", "transfer", "expected"),
    [
        (["south"], False, [-2, 2, 0, 0]),
        (["south"], True, [-2, 6, -2, -2]),
        (["south", "west"], True, [-4, 2, 2, 0]),
    ],
)
@pytest.mark.parametrize("is_scored", [True, False])
def test_a_kong_that_shoots_loses_its_income(winners, transfer, expected, is_scored):
    deal = deal_of(kong_transfer=transfer)
    deal.kong("east", "concealed_kong")
    scores = {seat: score(PLAIN, f"4p after_kong {seat}") if is_scored else 1 for seat in winners}
    deal.win(scores, discarder="east", after_kong=not is_scored)
    assert gains(deal.settlement) == expected
    assert not deal.end_as_told({}).payments  # It is not given back twice.


def test_only_the_kong_that_shoots_is_refunded():
    deal = deal_of()
    deal.kong("east", "concealed_kong")
    deal.kong("east", "added_kong")
    deal.win({"south": 1}, discarder="east", after_kong=True)
    assert gains(deal.settlement) == [4, 0, -2, -2]


def test_a_ready_player_and_a_winner_keep_their_kong_income():
    deal = deal_of()
    deal.kong("east", "concealed_kong")
    deal.kong("south", "kong", discarder="west")
    deal.win({"south": 0}, discarder="west")
    assert not deal.end_as_told(dict.fromkeys(["east", "west", "north"], 1)).payments


@pytest.mark.parametrize(
    ("flower_pig", "strayed", "expected"),
    [
        ("penalty", [], [-2, 0, -2, 4]),
        ("penalty", ["east", "west"], [-26, 0, -2, 4]),
        ("pays_table", [], [-48, 16, 14, 18]),
        ("pays_table", ["east"], [-48, 16, 14, 18]),
    ],
)
def test_a_flower_pig(flower_pig, strayed, expected):
    seen, told = deals = [deal_of(flower_pig=flower_pig) for _ in range(2)]
    for deal in deals:
        deal.win({"south": 0}, discarder="north")
    hands = {"east": PIG, "west": UNREADY, "north": "34567p88899s pung(555p)"}
    voids = {"east": "s", "west": "s", "north": "m"}
    assert gains(seen.end(hands, voids, strayed=strayed)) == expected
    told.end_as_told({"north": 1}, **{"fined" if strayed else "pigs": ["east"]})
    assert told == seen


def test_pigs_do_not_pay_each_other_and_return_their_kong_income():
    deal = deal_of(flower_pig="pays_table")
    deal.kong("east", "kong", discarder="south")
    assert gains(deal.end_as_told({}, pigs=["east", "south"])) == [-34, -30, 32, 32]


def test_in_blood_river_winners_stay_in_and_skip_the_checks():
    deal = deal_of(blood_river=True)
    for seat in ("south", "south", "west", "north"):
        assert deal.win({seat: 0}).net[seat] == 6
    assert gains(deal.kong("east", "added_kong")) == [3, -1, -1, -1]
    assert (deal.playing, deal.is_over, deal.winners) == (SEATS, False, SEATS[1:])
    assert gains(deal.end({"east": UNREADY}, {"east": "s"})) == [-3, 1, 1, 1]


ALL_UNREADY = dict.fromkeys(SEATS, UNREADY)
VOIDS = dict.fromkeys(SEATS, "s")


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (lambda deal: deal.kong("south", "concealed_kong"), "south has won and left"),
        (lambda deal: deal.kong("east", "kong", discarder="south"), "south has won and left"),
        (lambda deal: deal.win({"south": 1}), "south has won and left"),
        (lambda deal: deal.win({"east": 1}, discarder="south"), "south has won and left"),
        (lambda deal: deal.kong("east", "kong", discarder="east"), "its own discard"),
        (lambda deal: deal.kong("east", "kong"), "kong with a discarder"),
        (lambda deal: deal.kong("east", "added_kong", discarder="west"), "with none"),
        (lambda deal: deal.kong("east", "pung", discarder="west"), "kind is kong"),
        (lambda deal: deal.win({}), "needs a winner"),
        (lambda deal: deal.win({"east": 1, "north": 1}), "2 winners"),
        (lambda deal: deal.win({"east": 1}, discarder="east"), "both the winner and the"),
        (lambda deal: deal.win({"east": 21}), "above what any hand has"),
        (lambda deal: deal.win({"east": score(PLAIN, "4p")}, discarder="west"), "seat south"),
        (
            lambda deal: deal.win({"east": 1}, discarder="north", after_kong=True),
            "after_kong needs",
        ),
        (lambda deal: deal.win({"west": 1}, after_kong=True), "after_kong needs"),
        (lambda deal: deal.end({"east": UNREADY}, VOIDS), "west .* needs a hand and a void suit"),
        (lambda deal: deal.end(ALL_UNREADY, {"east": "s"}), "west .* needs a hand and a void"),
        (lambda deal: deal.end(ALL_UNREADY | {"west": PLAIN}, VOIDS), "west's hand: .* size 13"),
        (lambda deal: deal.end(ALL_UNREADY, VOIDS | {"west": "z"}), "void"),
        (lambda deal: deal.end_as_told({"south": 1}), "south has won"),
        (lambda deal: deal.end_as_told({}, pigs=["south"]), "south has won"),
        (lambda deal: deal.end_as_told({"east": 1}, fined=["east"]), "both ready and a flower pig"),
        (lambda deal: deal.end_as_told({"east": 21}), "above the limit"),
    ],
)
def test_an_event_that_cannot_be_is_refused_and_changes_nothing(event, cause):
    deal, same = deals = deal_of(), deal_of()
    for each in deals:
        each.win({"south": 0}, discarder="north")
        each.kong("west", "concealed_kong")
    with pytest.raises(MahjongError, match=cause):
        event(deal)
    assert deal == same


def test_nothing_follows_the_end():
    deal = deal_of()
    deal.end_as_told({})
    assert deal.next_dealer == "east"
    for event in (
        lambda: deal.kong("east", "concealed_kong"),
        lambda: deal.win({"east": 0}),
        lambda: deal.end(ALL_UNREADY, VOIDS),
    ):
        with pytest.raises(MahjongError, match="the deal is over"):
            event()


def test_a_void_suit_is_read_as_the_option_is():
    deal, hand = deal_of(), "34567p88899s pung(555p)"
    assert deal.best_wait(hand, "Characters") == deal.best_wait(hand, "m") == 1
    with pytest.raises(TypeError, match="expected a suit for void, not NoneType"):
        deal.best_wait(hand, None)
    with pytest.raises(TypeError, match="expected a suit for voids_by_seat, not int"):
        deal.end(ALL_UNREADY, VOIDS | {"west": 2})


def with_every_event():
    deal = SichuanDeal(Rules("sichuan", void="m", kong_transfer=True))
    yield deal
    deal.kong("east", "kong", discarder="north")
    deal.kong("north", "added_kong", just_drawn=False)
    deal.kong("north", "added_kong")
    deal.kong("west", "concealed_kong")
    yield deal
    deal.win({"south": score(PLAIN, "4p after_kong")}, discarder="west")
    yield deal
    hands = {"east": PIG, "west": PIG, "north": "34567p88899s pung(555p)"}
    deal.end(hands, {"east": "s", "west": "s", "north": "m"}, strayed=["west"])
    yield deal


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda d: pickle.loads(pickle.dumps(d))]
)
def test_a_deal_is_copied_and_pickled_at_any_point(again):
    copies = []
    for deal in with_every_event():
        copies.append(again(deal))
        assert (copies[-1], copies[-1].settlement) == (deal, deal.settlement)
    assert [each.is_over for each in copies] == [False, False, False, True]
    copies[1].win({"south": 1}, discarder="west", after_kong=True)
    assert copies[1] == copies[2]


@pytest.mark.parametrize("version", ["0.2", "0.3"])
def test_a_stored_deal_still_opens(version):
    stored = b64decode((FIXTURES / f"sichuan_deal_{version}.txt").read_bytes())
    assert b"pungchow._" not in stored
    assert pickle.loads(stored) == [*with_every_event()][-1]


def test_a_hand_has_room_for_four_kongs():
    deal = SichuanDeal("sichuan")
    for seat in ["east"] * 4 + ["south"]:
        deal.kong(seat, "concealed_kong")
    with pytest.raises(MahjongError, match="east has made 4 kongs"):
        deal.kong("east", "added_kong")
    assert gains(deal.settlement) == [22, -2, -10, -10]


def test_a_stored_deal_keeps_its_fifth_kong():
    deal = pickle.loads(b64decode((FIXTURES / "sichuan_deal_0.2_five_kongs.txt").read_bytes()))
    assert gains(deal.settlement) == [30, -10, -10, -10]
    assert copy.copy(deal) == deal


def test_settle_draw_cannot_pay_the_ready_without_their_fan():
    with pytest.raises(MahjongError, match="end a SichuanDeal"):
        pc.settle_draw(["east"], "sichuan")
    assert pc.settle_draw([], "sichuan").payments == ()


def test_other_rules_have_no_such_deal():
    with pytest.raises(pc.RulesError, match="needs Sichuan rules, not mcr"):
        SichuanDeal("mcr")


@pytest.mark.parametrize("rules", ["sichuan", "sichuan_online", Rules("sichuan", blood_river=True)])
def test_random_deals_balance_and_are_the_sum_of_their_events(rules):
    rng = Random(1)
    for _ in range(100):
        deal, events, kongs = SichuanDeal(rules), [], []
        while not deal.is_over and rng.random() < 0.85:
            seat, other = rng.sample(deal.playing, 2)
            if rng.random() < 0.6 and kongs.count(seat) < 4:
                kongs.append(seat)
                events.append(deal.kong(seat, rng.choice(["concealed_kong", "added_kong"])))
                if rng.random() < 0.3:
                    events.append(deal.win({other: 1}, discarder=seat, after_kong=True))
            else:
                events.append(
                    deal.win({seat: rng.randrange(6)}, discarder=rng.choice([None, other]))
                )
        if not deal.is_over:
            unwon = rng.sample(
                [seat for seat in SEATS if seat not in deal.winners], 4 - len(deal.winners)
            )
            events.append(deal.end_as_told(dict.fromkeys(unwon[:1], 2), pigs=unwon[1:2]))
        assert [sum(each) for each in zip(*map(gains, events), strict=True)] == gains(
            deal.settlement
        )
        assert sum(gains(deal.settlement)) == 0
        assert pickle.loads(pickle.dumps(deal)) == deal


@pytest.mark.parametrize("options", [{}, {"wild": "7z"}, {"jokers": 2, "fifth_copy": "always"}])
@pytest.mark.parametrize(
    "hand", ["345m2377p kong(1111p) pung(777m)", "345m1277p kong(3333p) pung(777m)"]
)
def test_a_wait_on_melded_copies_counts_with_or_without_wilds(hand, options):
    assert deal_of(**options).best_wait(hand, "s") == 1

"""The ledger in memory: totals, rotation and players."""

import json
import random

import pytest

from pungchow import (
    PRESETS,
    Ledger,
    LedgerEntry,
    LedgerError,
    MahjongError,
    Payment,
    Rules,
    Wind,
    score,
)
from tests.support.shorthand import NAMES

# A total that any seat can win with on a discard.
TOTALS = {"mcr": 8, "riichi": 12000, "hong_kong": 3, "classical": 40, "british": 40}
TOTALS |= {"sichuan": 1, "taiwanese": 3, "zung_jung": 30, "changsha": 6, "red_centre": 2}


def win(ledger, seat, **arguments):
    discarder = ledger.rules.seats[ledger.rules.seats.index(seat) - 1]
    discarder = None if ledger.rules.preset == "red_centre" else discarder
    total = TOTALS[ledger.rules.rule_set]
    return ledger.record({seat: total}, seat, discarder=discarder, **arguments)


def wests(hand, **facts):
    """A `riichi` score on 2m, for whoever is West: Di, once the deal has passed."""
    return score(hand, "2m", "riichi", seat="west", round="east", **facts)


OPEN = {"Di": wests("234567m345p88s chow(234s)")}
RED_FIVE = {"Di": wests("234067m345p23499s", riichi=True)}


def state(ledger):
    return ledger.totals, ledger.seats, ledger.round, ledger.honba, ledger.sticks, ledger.entries


def test_a_new_ledger():
    ledger = Ledger(iter(NAMES), "mcr")
    assert (ledger.names, ledger.rules, ledger.east, len(ledger)) == (NAMES, Rules("mcr"), "Ann", 0)
    seats = dict(zip(Wind, NAMES, strict=True))
    assert state(ledger) == (dict.fromkeys(NAMES, 0), seats, Wind.EAST, 0, 0, ())


def test_payments_follow_the_players_round_the_table():
    ledger = Ledger(NAMES, "classical")
    ledger.record(dict(zip(NAMES, [2, 46, 12, 192], strict=True)), "Di")
    assert ledger.totals == {"Ann": -492, "Bo": -70, "Cy": -206, "Di": 768}
    assert list(ledger.seats.values()) == ["Bo", "Cy", "Di", "Ann"]
    settlement = ledger.record(dict(zip(Wind, [40, 200, 0, 16], strict=True)), Wind.EAST)
    assert list(settlement.net.values()) == [240, 304, -296, -248]
    assert ledger.entries[1].net == {"Bo": 240, "Cy": 304, "Di": -296, "Ann": -248}
    assert ledger.totals == {"Ann": -740, "Bo": 170, "Cy": 98, "Di": 472}


@pytest.mark.parametrize(
    ("rules", "after_winning", "after_a_draw"),
    [
        ("mcr", "Bo", "Bo"),
        ("riichi", "Ann", "Bo"),
        ("hong_kong", "Ann", "Ann"),
        ("hkma", "Ann", "Bo"),
        (Rules("hong_kong", dealer_stays_on_draw=False), "Ann", "Bo"),
        ("classical", "Ann", "Ann"),
        ("british", "Ann", "Ann"),
        ("sichuan", "Ann", "Ann"),
        ("taiwanese", "Ann", "Ann"),
    ],
)
def test_when_east_stays(rules, after_winning, after_a_draw):
    won, drawn = Ledger(NAMES, rules), Ledger(NAMES, rules)
    win(won, "east")
    drawn.record_draw()
    assert (won.east, drawn.east) == (after_winning, after_a_draw)
    assert won.honba == drawn.honba == (rules == "riichi")


@pytest.mark.parametrize("rules", sorted(TOTALS.keys() - {"sichuan", "changsha", "red_centre"}))
def test_the_round_turns_when_all_four_have_lost_the_deal(rules):
    ledger = Ledger(NAMES, rules)
    for wind in [*Wind, Wind.EAST]:
        for name in NAMES:
            assert (ledger.round, ledger.east) == (wind, name)
            win(ledger, "south")


def test_the_round_does_not_turn_while_the_first_dealer_stays():
    ledger = Ledger(NAMES, "classical")
    for _ in range(5):
        win(ledger, "east")
    assert (ledger.round, ledger.east) == (Wind.EAST, "Ann")


def test_honba_and_sticks():
    ledger = Ledger(NAMES, "riichi")

    def table():
        return ledger.east, ledger.honba, ledger.sticks, list(ledger.totals.values())

    ledger.record_draw(["Ann", "Cy"], riichi="Cy")
    assert table() == ("Ann", 1, 1, [1500, -1500, 500, -1500])
    ledger.record_draw(riichi=["Di"], aborted=True)
    assert table() == ("Ann", 2, 2, [1500, -1500, 500, -2500])
    ledger.record_draw()
    assert table() == ("Bo", 3, 2, [1500, -1500, 500, -2500])
    settlement = ledger.record({"Bo": 12000}, "Bo", discarder="Ann", riichi=["Bo", "Cy"])
    assert settlement.payments == (Payment("north", "east", 12900), Payment(None, "east", 4000))
    assert table() == ("Bo", 4, 0, [-11400, 14400, -500, -2500])
    ledger.record({"Di": 1100}, "Di")
    assert table() == ("Cy", 0, 0, [-12100, 13500, -1200, -200])


def test_the_dealer_stays_as_one_of_two_winners_and_the_nearer_takes_the_sticks():
    ledger = Ledger(NAMES, "riichi")
    ledger.record({"Ann": 2900, "Di": 8000}, ["Ann", "Di"], discarder="Cy", riichi="Ann")
    assert ledger.totals == {"Ann": 1900, "Bo": 0, "Cy": -10900, "Di": 9000}
    assert (ledger.east, ledger.honba) == ("Ann", 1)


def test_under_ema_each_winner_gets_the_honba_and_their_own_stick():
    ledger = Ledger(NAMES, "ema")
    ledger.record_draw(NAMES, riichi="Bo")
    ledger.record({"Ann": 2900, "Di": 8000}, ["Ann", "Di"], discarder="Cy", riichi=["Ann", "Cy"])
    assert ledger.entries[-1].net == {"Ann": 3200, "Bo": 0, "Cy": -12500, "Di": 10300}
    assert (ledger.sticks, Ledger.from_json(ledger.to_json())) == (0, ledger)


@pytest.mark.parametrize("rules", ["ema", "ema_2025"])
def test_under_ema_a_riichi_hand_may_be_not_ready_at_a_draw(rules):
    ledger = Ledger(NAMES, rules)
    ledger.record_draw("Bo", riichi="Ann")
    assert ledger.totals == {"Ann": -2000, "Bo": 3000, "Cy": -1000, "Di": -1000}
    assert (ledger.east, ledger.sticks, Ledger.from_json(ledger.to_json())) == ("Bo", 1, ledger)


def test_three_players_have_three_deals_in_a_round_and_no_north():
    ledger = Ledger(NAMES[:3], "sanma")
    for name in NAMES[:3]:
        assert (ledger.round, ledger.east) == (Wind.EAST, name)
        win(ledger, "south")
    assert (ledger.round, ledger.east) == (Wind.SOUTH, "Ann")
    for north in ("north", "n", Wind.NORTH):
        with pytest.raises(LedgerError, match="no north seat"):
            ledger.record({north: 8000}, north, discarder="Ann")
    with pytest.raises(LedgerError, match="three players, not more"):
        Ledger(NAMES, "sanma")


def test_a_player_may_be_called_north_where_that_is_no_seat():
    ledger = Ledger(["Ann", "North", "Cy"], "sanma")
    ledger.record({"north": 8000}, "north", discarder="Cy")
    assert ledger.totals["North"] == 8000


def test_the_taiwanese_dealer_pays_and_is_paid_for_the_streak():
    ledger = Ledger(NAMES, "taiwanese")
    ledger.record_draw()
    ledger = Ledger.from_json(ledger.to_json())
    ledger.record({"Bo": 3}, "Bo")  # 30 + 10 a tai; the dealer has 1 + 2 more.
    assert ledger.entries[-1].net == {"Ann": -90, "Bo": 210, "Cy": -60, "Di": -60}
    ledger.record({"Bo": 0}, "Bo", discarder="Cy")
    assert ledger.entries[-1].net["Bo"] == 40


def test_a_liable_player():
    ledger = Ledger(NAMES, "riichi")
    ledger.record({"Bo": 32000}, "Bo", liable="Di")
    assert ledger.totals == {"Ann": 0, "Bo": 32000, "Cy": 0, "Di": -32000}


def test_a_score_must_be_made_for_the_seat_that_its_player_has_now():
    ledger = Ledger(NAMES, "riichi")
    made = score("234567m234p45688s", "4s", "riichi", seat="south", round="east")
    ledger.record({"Bo": made}, "Bo", discarder="Di")
    assert ledger.entries[0].scores == (None, 2000, None, None)
    with pytest.raises(MahjongError, match="made for the seat south"):
        ledger.record({"Bo": made}, "Bo", discarder="Di")


@pytest.mark.parametrize(
    ("rules", "record", "message"),
    [
        ("mcr", lambda it: it.record({"Bo": 7}, "Bo"), "below the minimum"),
        ("mcr", lambda it: it.record({"Bo": 8}, "Cy"), "has a score"),
        ("mcr", lambda it: it.record({"Bo": -8}, "Bo"), "from 0"),
        ("mcr", lambda it: it.record({}, []), "no winner"),
        ("mcr", lambda it: it.record({"Bo": 8}, "Bob"), "no player or seat is called 'Bob'"),
        ("mcr", lambda it: it.record({"Bo": 8, "bo": 9}, "Bo"), "names Bo twice"),
        ("mcr", lambda it: it.record({"Bo": 8}, "Bo", discarder="Bo"), "both the winner"),
        ("mcr", lambda it: it.record({"Bo": 8}, "Bo", riichi="Bo"), "riichi has no meaning"),
        *(
            (rules, lambda it: it.record_draw(aborted=True), "no abortive draws")
            for rules in ("british", "wrc", "ema", "ema_2025")
        ),
        ("riichi", lambda it: it.record({"Cy": 8100}, "Cy", riichi="Cy"), "no hand pays"),
        ("riichi", lambda it: it.record_draw("Bo", riichi="Cy"), "must be among the ready"),
        ("wrc", lambda it: it.record_draw("Bo", riichi="Cy"), "must be among the ready"),
        ("riichi", lambda it: it.record(OPEN, "Di", discarder="Bo", riichi="Di"), "claimed meld"),
        ("wrc", lambda it: it.record(RED_FIVE, "Di", discarder="Bo"), "is worth 2000"),
        ("mcr", lambda it: it.record({"Bo": 8000}, "Bo"), "8000 is above"),
        ("riichi", lambda it: it.record_draw("Bo", aborted=True), "only one"),
        ("riichi", lambda it: it.record_draw("Bo", riichi=["Bo", "Bo"]), "names Bo twice"),
    ],
)
def test_a_refused_hand_changes_nothing(rules, record, message):
    ledger = Ledger(NAMES, rules)
    win(ledger, "south")
    before = state(ledger)
    with pytest.raises(MahjongError, match=message):
        record(ledger)
    assert state(ledger) == before


@pytest.mark.parametrize(
    "call",
    [
        lambda it: Ledger("ABCD", "mcr"),
        lambda it: Ledger(set(NAMES), "mcr"),
        lambda it: Ledger([1, 2, 3, 4], "mcr"),
        lambda it: it.record([8, 0, 0, 0], "Ann"),
        lambda it: it.record({"Ann": 1500.0}, "Ann"),
        lambda it: it.record({0: 1500}, "Ann"),
        lambda it: it.record_draw(aborted="no"),
        lambda it: it.record_draw({"Ann": True, "Bo": False}),
    ],
)
def test_wrong_types(call):
    ledger = Ledger(NAMES, "riichi")
    with pytest.raises(TypeError):
        call(ledger)
    assert len(ledger) == 0


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ([], "four players, not 3"),
        (["Di", "Ed"], "four players, not more"),
        (["Zoe\u0308 "], "two players are named"),
        ([" \u200b"], "blank"),
        (["x" * 101], "limit is 100"),
        *(([f"a{c}"], f"U\\+{ord(c):04X}") for c in "\n\t\0\x1b\x9b\u202e\u2028\ud800"),
    ],
    ids=ascii,
)
def test_refused_names(last, message):
    with pytest.raises(LedgerError, match=message) as caught:
        Ledger(["Ann", "Bo", "Zoë", *last], "mcr")
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("player", ["Cy", "cy", " CY ", "Ｃｙ", Wind.WEST, "West", "w", "西"])
def test_ways_of_naming_a_player(player):
    ledger = Ledger(NAMES, "mcr")
    ledger.record({player: 8}, player)
    assert ledger.totals["Cy"] == 48


def test_players_who_are_named_like_seats():
    ledger = Ledger(["south", "North", "Cy", "Di"], "mcr")
    for player, seat in [("south", "east"), (Wind.SOUTH, "south"), ("North", "south")]:
        ledger.record({player: 8}, player)
        assert ledger.undo().winners == (seat,)
    with pytest.raises(LedgerError, match=r"any of North \(south\), Di \(north\)"):
        ledger.record({"north": 8}, "north")


def test_there_is_nothing_to_undo_at_first():
    with pytest.raises(LedgerError, match="no hand to undo"):
        Ledger(NAMES, "mcr").undo()


@pytest.mark.parametrize("rules", PRESETS, ids=repr)
def test_a_random_game_balances_survives_json_and_can_be_undone(rules):
    names = NAMES[: len(rules.seats)]
    rng, ledger, states = random.Random(6), Ledger(names, rules), []
    for _ in range(60):
        states.append(state(ledger))
        ready = rng.sample(names, rng.randrange(len(names) + 1))
        riichi = ready[: rng.randrange(3)] if rules.rule_set == "riichi" else []
        if rng.random() < 0.3:
            ledger.record_draw([] if rules.rule_set == "sichuan" else ready, riichi=riichi)
        else:
            win(ledger, rng.choice(rules.seats), riichi=riichi)
        assert sum(ledger.totals.values()) + 1000 * ledger.sticks == 0
    restored = Ledger.from_json(json.loads(json.dumps(ledger.to_json())))
    assert restored == ledger
    assert state(restored) == state(ledger)
    while states:
        assert isinstance(restored.undo(), LedgerEntry)
        assert state(restored) == states.pop()

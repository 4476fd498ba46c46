"""A whole game in a `Ledger`: its terms, penalties, corrections and end."""

import random
import sys
from decimal import Decimal

import numpy as np
import pytest

from pungchow import PRESETS, DealEvent, Ledger, LedgerError, MahjongError, Rules, score
from pungchow.pictures import svg
from tests.ledger.test_ledger import state, win
from tests.support.shorthand import NAMES


def new(rules, **terms):
    return Ledger(NAMES[: len(Rules(rules).seats)], rules, **terms)


def standing_at(totals, rules, **terms):
    ledger = new(rules, **terms)
    ledger.adjust(dict(zip(NAMES, totals, strict=False)), balanced=False)
    return ledger


def finals(ledger):
    ledger.end()
    return list(ledger.final.values())


def test_every_term_is_off_unless_it_is_given():
    ledger = new("riichi")
    assert not any(ledger.terms.values())
    for _ in range(20):
        win(ledger, "south")
    assert not ledger.is_over
    assert finals(ledger) == list(ledger.totals.values()) == list(ledger.points.values())


@pytest.mark.parametrize(
    ("rules", "uma", "by_place"),
    [
        ("riichi", (15000, 5000), [15000, 5000, -5000, -15000]),
        ("riichi", np.array([5000, 15000]), [15000, 5000, -5000, -15000]),
        ("riichi", [8000, 3000, 1000, -12000], [8000, 3000, 1000, -12000]),
        ("sanma", [15000], [15000, 0, -15000]),
    ],
)
def test_uma(rules, uma, by_place):
    ledger = new(rules, uma=uma, start=np.int64(30000), stake=Decimal("0.1"))
    assert ledger.terms["uma"] == finals(ledger) == by_place
    assert Ledger.from_json(ledger.to_json()) == ledger != new(rules)


@pytest.mark.parametrize(
    ("rules", "terms", "message"),
    [
        ("riichi", {"uma": [15, 5]}, "multiple of 100"),
        ("riichi", {"uma": [15000, 5000, -5000, -5000]}, "sum to zero, not to 10000"),
        ("riichi", {"uma": [-15000, -5000, 5000, 15000]}, "cannot rise"),
        ("riichi", {"uma": [10**30, 0]}, "at most"),
        ("sanma", {"uma": [15000, 5000]}, "all 3 places"),
        ("sanma", {"oka": 20000}, "equal parts"),
        ("riichi", {"start": -1}, "start is from 0"),
        ("mcr", {"rounds": 0}, "at least 1"),
        ("riichi", {"reseat": True}, "do not reseat"),
        ("hong_kong", {"table_points": True}, "no table points"),
        *(("mcr", {"stake": bad}, "stake") for bad in (0, -1, float("nan"), 10**400)),
    ],
)
def test_terms_that_are_refused(rules, terms, message):
    with pytest.raises(MahjongError, match=message):
        new(rules, **terms)


@pytest.mark.parametrize(
    ("rules", "offender", "totals", "fine"),
    [
        ("riichi", "Ann", [-12000, 4000, 4000, 4000], 0),
        ("mahjong_soul", "Bo", [4000, -8000, 2000, 2000], 0),
        ("sanma", "Bo", [4000, -6000, 2000], 0),
        ("ema", "Bo", [0] * 4, 20000),
        ("wrc", "Bo", [0] * 4, 30000),
        (Rules("ema", chombo_fine=None), "Bo", [4000, -8000, 2000, 2000], 0),
        ("mcr", "Bo", [10, -30, 10, 10], 0),
        ("hkma", "Bo", [256, -768, 256, 256], 0),
        ("classical", "Bo", [500, -1500, 500, 500], 0),
        ("british", "Ann", [-1500, 500, 500, 500], 0),
        ("sichuan", "Bo", [8, -24, 8, 8], 0),
    ],
)
def test_a_penalty_leaves_the_deal_as_it_was(rules, offender, totals, fine):
    ledger = new(rules)
    ledger.record_penalty(offender)
    assert (list(ledger.totals.values()), ledger.east, ledger.honba) == (totals, "Ann", 0)
    assert finals(ledger)[NAMES.index(offender)] == ledger.totals[offender] - fine


@pytest.mark.parametrize(
    ("rules", "record", "message"),
    [
        ("taiwanese", lambda it: it.record_penalty("Bo"), "fix no penalty"),
        ("ema", lambda it: it.record_draw(nagashi="Bo"), "no nagashi mangan"),
        ("riichi", lambda it: it.record_draw(nagashi="Bo", aborted=True), "aborted"),
        ("mcr", lambda it: it.adjust({"Ann": -30, "Bo": 10}), "sum to -20"),
        ("mcr", lambda it: it.adjust({"Ann": 0}), "nobody's total"),
        ("mcr", lambda it: it.adjust({"Ann": 2**60, "Bo": -(2**60)}), "at most"),
        ("mcr", lambda it: it.record_draw(note="x" * 201), "limit is 200"),
        ("mcr", lambda it: it.record_deal([]), "no deal is played out"),
        ("sichuan", lambda it: it.record_deal([DealEvent("late_kong", "Bo")] * 5), "no more"),
        ("sichuan", lambda it: it.record_deal([DealEvent("pung", "Bo")]), "unknown event"),
        ("sichuan", lambda it: it.record_deal([DealEvent("win", "Bo")]), "needs its fan"),
        ("sichuan", lambda it: it.record_deal([DealEvent("win", "Bo", 1)] * 2), "left the deal"),
        ("sichuan", lambda it: it.record_deal([DealEvent("ready", "Bo", 1)] * 2), "named twice"),
        (
            "sichuan",
            lambda it: it.record_deal([DealEvent("win", "Bo", 1, same_tile=True)]),
            "follows",
        ),
    ],
)
def test_a_refused_entry_changes_nothing(rules, record, message):
    ledger = new(rules)
    with pytest.raises(MahjongError, match=message):
        record(ledger)
    assert ledger == new(rules)


def test_nagashi_replaces_the_payments_of_a_draw_and_takes_no_sticks():
    ledger = new("riichi")
    ledger.record_draw("Ann", riichi="Ann", nagashi=["Bo", "Cy"])
    assert ledger.totals == {"Ann": -9000, "Bo": 6000, "Cy": 6000, "Di": -4000}
    assert (ledger.east, ledger.honba, ledger.sticks) == ("Ann", 1, 1)


def test_under_sichuan_rules_whoever_gives_two_their_wins_deals_next():
    ledger = new("sichuan")
    ledger.record({"Bo": 1, "Cy": 2}, ["Bo", "Cy"], discarder="Di")
    assert (ledger.totals, ledger.east) == ({"Ann": 0, "Bo": 2, "Cy": 4, "Di": -6}, "Di")


def test_a_sichuan_draw_cannot_pay_the_ready_without_their_fan():
    ledger = new("sichuan")
    with pytest.raises(LedgerError, match=r"record_deal .* --ready PLAYER=FAN"):
        ledger.record_draw(["Ann"])
    ledger.record_draw()
    assert (len(ledger), ledger.east) == (1, "Ann")


def test_three_players_stake_their_sticks_among_three():
    ledger = new("sanma")
    ledger.record_draw(["Bo"], riichi=["Bo"])
    assert ledger.entries[0].net == {"Ann": -1000, "Bo": 1000, "Cy": -1000}
    stored = ledger.to_json()
    stored["entries"][0]["riichi"] = ["north"]
    with pytest.raises(LedgerError, match="no north seat"):
        Ledger.from_json(stored)


def test_too_long_an_uma_is_no_fault_of_a_hand():
    with pytest.raises(MahjongError, match="uma has more than the limit") as refusal:
        new("riichi", uma=[0] * 1001)
    assert type(refusal.value) is MahjongError


def test_a_sichuan_score_says_by_itself_that_it_came_after_a_kong():
    ledger, hand = new("sichuan"), "123456m23499p pung(777p)"
    won = score(hand, "4p", "sichuan", seat="south", round="east", after_kong=True)
    ledger.record_deal(
        [DealEvent("concealed_kong", "e"), DealEvent("win", "s", won, discarder="e")]
    )
    assert ledger.entries[0].events[1] == DealEvent(
        "win", "Bo", 1, discarder="Ann", after_kong=True
    )
    assert (ledger.totals, ledger.mismatches()) == ({"Ann": -2, "Bo": 2, "Cy": 0, "Di": 0}, {})


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        # Each gives 3,000 to the oka. Bo dealt before Cy.
        ("riichi", [-2000 - 8000, 6000 + 1000 + 24000, 6000 + 2000, -11000 - 18000]),
        ("ema", [-2000 - 8000, 6000 + 500 + 13000, 6000 + 500 + 13000, -11000 - 18000]),
        ("wrc", [-2000 - 8000, 6000 + 13000, 6000 + 13000, -11000 - 18000]),
    ],
)
def test_a_tie_for_first_with_a_stick_on_the_table(rules, expected):
    rules = Rules(rules, abortive_draws=True)
    ledger = standing_at([-2000, 6000, 6000, -10000], rules, uma=[15000, 5000], oka=12000)
    ledger.record_draw(riichi="Di", aborted=True)
    assert finals(ledger) == expected


def test_shared_places_lose_no_point():
    ledger = standing_at([1, 1, 1, -3], "mcr", uma=[10, 3], table_points=True)
    assert finals(ledger) == [1 + 4, 1 + 3, 1 + 3, -3 - 10]
    assert [p.table_points for p in ledger.placings] == [7 / 3] * 3 + [0]


@pytest.mark.parametrize(
    ("rules", "totals", "last", "is_over"),
    [
        ("riichi", [5000, 0, 0, -5000], {"ready": []}, True),
        ("riichi", [4900, 0, 0, -4900], {"ready": []}, False),
        ("riichi", [9000, 0, 0, -9000], {"ready": NAMES}, False),
        ("riichi", [-5000, 0, 0, 5000], {"ready": NAMES}, True),
        ("riichi", [-5000, 0, 0, 5000], {"aborted": True}, False),
        ("riichi", [5000, -10000, 0, 5000], {"ready": NAMES}, False),  # Ann dealt first.
        ("ema", [4900, 0, 0, -4900], {"ready": []}, True),
        ("ema", [-5000, 0, 0, 5000], {"ready": NAMES}, False),
    ],
)
def test_the_last_hand_of_a_riichi_game(rules, totals, last, is_over):
    ledger = standing_at(totals, rules, start=25000, rounds=1)
    for _ in range(3):
        ledger.record_draw()
        assert not ledger.is_over
    ledger.record_draw(**last)
    assert ledger.is_over == is_over


@pytest.mark.parametrize("start", [25000, 0])
def test_there_is_only_one_extra_round(start):
    ledger = new("riichi", start=start, rounds=1)
    while not ledger.is_over:
        ledger.record_draw()
    assert len(ledger) == 8


@pytest.mark.parametrize(
    ("rules", "loss", "is_over"),
    [("riichi", 25000, False), ("riichi", 25100, True), ("ema", 25100, False)],
)
@pytest.mark.parametrize("start", [25000, 0])
def test_going_below_zero(rules, loss, is_over, start):
    assert standing_at([-loss, loss], rules, start=start, rounds=2).is_over == is_over


def test_riichi_needs_its_stick_online():
    ledger = standing_at([-24100, -24000, 48100], "riichi", start=25000)
    with pytest.raises(MahjongError, match="east cannot declare riichi without the points"):
        ledger.record_draw(NAMES, riichi="Ann")
    with pytest.raises(MahjongError, match="east cannot declare riichi without the points"):
        ledger.record({"Ann": 2900}, "Ann", discarder="Di", riichi="Ann")
    ledger.record_draw(NAMES, riichi="Bo")
    assert ledger.points["Bo"] == 0


@pytest.mark.parametrize(("rules", "start"), [("wrc", 25000), ("riichi", 0)])
def test_riichi_needs_no_points_under_wrc_or_where_none_are_held(rules, start):
    ledger = standing_at([-24100, 24100], rules, start=start)
    ledger.record_draw(NAMES, riichi="Ann")
    assert ledger.totals["Ann"] == -25100


def test_a_correction_that_changes_the_dealer_revalues_the_later_wins():
    ledger = new("riichi")
    ledger.record_draw()
    ledger.record({"Ann": "2000/4000"}, "Ann", note="kept")
    ledger.end()
    before = state(ledger)
    with (
        pytest.raises(LedgerError, match="hand 2's dealer from Bo to Ann"),
        ledger.correct(1) as it,
    ):
        it.record_draw(aborted=True)
    assert state(ledger) == before
    with ledger.correct(1, force=True) as it:
        it.record_draw(aborted=True)
    assert ledger.final == {"Ann": 12300, "Bo": -4100, "Cy": -4100, "Di": -4100}
    assert ledger.entries[1].note == "kept"


def test_a_correction_does_not_drop_what_was_recorded_meanwhile():
    ledger = new("mcr")
    ledger.record_draw()
    with pytest.raises(LedgerError, match="may only record"), ledger.correct(1):
        ledger.record_draw()
    assert len(ledger) == 2


def test_a_hand_that_its_total_cannot_settle_is_neither_warned_of_nor_guessed_at():
    ledger = new("mahjong_soul")
    ledger.record_draw("Ann")
    hand = "11z22z2z pung(555z) pung(666z) pung(777z)"
    won = score(hand, "2z", ledger.rules, seat="south", round="east", self_drawn=True)
    ledger.record({"Bo": won}, "Bo", liable="Di")
    assert (ledger.entries[1].needs_tiles, ledger.mismatches()) == (True, {})
    with pytest.raises(LedgerError, match=r"hand 2 cannot be replayed.*tiles"), ledger.correct(1):
        pass


def random_entry(rng, names, rules):
    """Something to record, which fits whoever is dealing."""
    one, other = rng.sample(names, 2)
    said = {"riichi": "3han40fu", "mcr": 9, "classical": 40, "british": 40}.get(rules.rule_set, 3)
    riichi = [one] * (rules.rule_set == "riichi" and rng.random() < 0.4)
    giver = None if rules.preset == "red_centre" else other
    entries = [
        lambda it: it.record({one: said}, one, discarder=giver, riichi=riichi),
        lambda it: it.record({one: said}, one),
        lambda it: it.record_draw([one] * (rules.rule_set != "sichuan"), riichi=riichi),
        lambda it: it.adjust({one: 300, other: -300}, note="why"),
    ]
    if rules.rule_set != "taiwanese" and not rules.toml:
        entries.append(lambda it: it.record_penalty(one))
    if rules.rule_set == "sichuan":
        events = [DealEvent("kong", one, discarder=other), DealEvent("ready", one, 2)]
        entries.append(lambda it: it.record_deal(events))
    return rng.choice(entries)


@pytest.mark.parametrize("rules", PRESETS, ids=repr)
def test_a_corrected_game_equals_one_that_was_kept_right(rules):
    rng, terms = random.Random(18), {"oka": 1200, "reseat": rules.rule_set == "mcr"}
    ledger = new(rules, **terms)
    script = [random_entry(rng, ledger.names, rules) for _ in range(20)]
    for record in script:
        record(ledger)
    for number in rng.sample(range(1, 21), 4):
        script[number - 1] = random_entry(rng, ledger.names, rules)
        with ledger.correct(number, force=True) as earlier:
            script[number - 1](earlier)
    right = new(rules, **terms)
    for record in script:
        record(right)
    assert (ledger, ledger.end(), ledger.mismatches()) == (right, right.end(), {})
    assert sum(p.final + p.fines for p in ledger.placings) + 1000 * ledger.sticks == 0
    assert Ledger.from_json(ledger.to_json()) == ledger


def test_a_notebook_shows_a_table_in_which_names_stay_text():
    ledger = Ledger(["<b>", "$a$", "Cy", "Di"], "mcr", start=500)
    ledger.record({"<b>": 8}, "<b>")
    page = ledger._repr_html_()
    assert "<b>" not in page
    assert "<th>&lt;b&gt;</th><th>&#36;a&#36;</th>" in page
    assert "<td>+48</td><td>-16</td>" in page
    assert "<th>548</th><th>484</th>" in page


def test_the_work_grows_linearly_with_the_hands():
    def calls(hands):
        def count(*_):
            nonlocal made
            made += 1

        made, ledger = 0, new("riichi", start=25000)
        sys.setprofile(count)
        try:
            for _ in range(hands):
                win(ledger, "south")
                assert sum(ledger.totals.values()) == 0
            with ledger.correct(1, force=True):
                pass
            ledger = Ledger.from_json(ledger.to_json())
            assert not ledger.mismatches()
            assert svg(ledger) != ledger.to_csv()
        finally:
            sys.setprofile(None)
        return made

    assert calls(200) < 4.2 * calls(50)

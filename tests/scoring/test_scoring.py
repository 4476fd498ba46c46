"""What scoring and settlement do alike under every rule set."""

import pytest

from pungchow import (
    MCR,
    PRESETS,
    RIICHI,
    ClassicalScore,
    Hand,
    HandError,
    MahjongError,
    RiichiScore,
    Rules,
    Score,
    Tile,
    decompose,
    is_complete,
    score,
    scored_waits,
    settle,
    settle_draw,
    waits,
)
from tests.support.hands import full_hands, waiting_hands
from tests.support.shorthand import RULE_SETS
from tests.support.tables import SCORED_WILD_RULES

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)
each_preset = pytest.mark.parametrize("rules", PRESETS, ids=repr)
each_table = pytest.mark.parametrize("rules", [*PRESETS, *SCORED_WILD_RULES], ids=repr)

# Each wins on 3m, under every rule set.
CONCEALED = "123555999m11777z"
OPEN = "123555999m11z pung(777z)"
ONE_KONG = "123555999m11z ckong(7777z)"
TWO_KONGS = "123555m11z kong(9999m) ckong(7777z)"
PAIRED = "33555999m111777z"
MELDED_COPY = "123555m11777z pung(333m)"


def scored(hand, rules, winning="3m", seat="south", **flags):
    return score(hand, winning, rules, seat=seat, round="east", **flags)


def is_known(hand):
    return all(meld.tiles for meld in hand.melds)


@each_rule_set
@pytest.mark.parametrize(
    ("flag", "hand", "others"),
    [
        ("replacement", ONE_KONG, []),
        ("replacement", CONCEALED, ["self_drawn"]),
        ("double_kong", TWO_KONGS, ["self_drawn"]),
        ("double_kong", ONE_KONG, ["self_drawn", "replacement"]),
        ("robbed_kong", CONCEALED, ["self_drawn"]),
        ("robbed_kong", PAIRED, []),
        ("robbed_kong", MELDED_COPY, []),
        ("last_of_kind", PAIRED, []),
        ("first_turn", OPEN, []),
        ("first_turn", ONE_KONG, []),
        ("first_turn", CONCEALED, ["last_tile"]),
        ("first_turn", CONCEALED, ["last_tile", "self_drawn"]),
    ],
)
def test_a_flag_that_cannot_be_true_is_refused_by_name(rules, flag, hand, others):
    flags = dict.fromkeys(others, True)
    assert scored(hand, rules, **flags).valid
    with pytest.raises(MahjongError, match=f"^{flag} needs"):
        scored(hand, rules, **flags, **{flag: True})


@each_rule_set
@pytest.mark.parametrize(
    ("hand", "flags"),
    [
        (TWO_KONGS, ["self_drawn", "replacement", "double_kong", "last_tile"]),
        (CONCEALED, ["robbed_kong", "last_of_kind", "last_tile"]),
        (MELDED_COPY, ["last_of_kind"]),
        (CONCEALED, ["first_turn", "last_of_kind"]),
    ],
)
def test_other_flags_go_together(rules, hand, flags):
    assert scored(hand, rules, **dict.fromkeys(flags, True)).total >= scored(hand, rules).total


@each_rule_set
def test_only_british_rules_have_a_replacement_for_a_bonus_tile(rules):
    flags = {"self_drawn": True, "replacement": True}
    if rules == "british":
        assert "loose_tile" in [e.id for e in scored(OPEN + "1f", rules, **flags).elements]
    else:
        with pytest.raises(MahjongError, match="replacement needs a kong"):
            scored(OPEN + "1f", rules, **flags)


@pytest.mark.parametrize(
    ("flag", "value", "hand"),
    [
        ("riichi", True, OPEN),
        ("double_riichi", True, OPEN),
        ("ippatsu", True, CONCEALED),
        ("ura_indicators", "1p", CONCEALED),
    ],
)
def test_riichi_flags_are_refused_by_name(flag, value, hand):
    with pytest.raises(MahjongError, match=f"^{flag} needs"):
        scored(hand, RIICHI, **{flag: value})
    assert scored(ONE_KONG, RIICHI, **{"double_riichi": True, flag: value}).valid


@pytest.mark.parametrize("declared", ["riichi", "double_riichi"])
@pytest.mark.parametrize(
    ("flag", "hand", "others"),
    [
        ("first_turn", CONCEALED, []),
        ("first_turn", CONCEALED, ["self_drawn"]),
        ("ippatsu", ONE_KONG, ["self_drawn", "replacement"]),
    ],
)
def test_a_flag_that_cannot_be_true_in_riichi_is_refused_by_name(declared, flag, hand, others):
    flags = dict.fromkeys([declared, *others], True)
    assert scored(hand, RIICHI, **flags).valid
    with pytest.raises(MahjongError, match=f"^{flag} needs no "):
        scored(hand, RIICHI, **flags, **{flag: True})


@pytest.mark.parametrize(
    ("hand", "dora", "ura", "one_more", "cause"),
    [
        (CONCEALED, "222m", "", "2m", "more than four of 2m"),
        (CONCEALED, "1111p", "", "1p", "more than four of 1p"),
        (CONCEALED, "1p", "111p", "1p", "more than four of 1p"),
        (CONCEALED, "0m", "", "5m", "more than four of 5m"),
        (ONE_KONG, "", "", "7z", "more than four of 7z"),
        (CONCEALED, "12345p", "12345s", "6p", "at most five"),
    ],
)
@pytest.mark.parametrize("name", ["dora_indicators", "ura_indicators"])
def test_indicators_that_no_wall_has_are_refused(name, hand, dora, ura, one_more, cause):
    facts = {"riichi": True, "dora_indicators": dora, "ura_indicators": ura}
    assert scored(hand, RIICHI, **facts).valid
    facts[name] += one_more
    with pytest.raises(MahjongError, match=cause):
        scored(hand, RIICHI, **facts)


@pytest.mark.parametrize(
    ("keywords", "facts"),
    [
        ({}, ()),
        ({"self_drawn": True, "riichi": False, "dora_indicators": ""}, ()),
        ({"riichi": True}, (("riichi", True),)),
        ({"dora_indicators": "0p1z"}, (("dora_indicators", (Tile.P0, Tile.EAST)),)),
        (
            {"ura_indicators": ["1p"], "ippatsu": True, "riichi": True},
            (("riichi", True), ("ippatsu", True), ("ura_indicators", (Tile.P1,))),
        ),
    ],
)
def test_a_score_keeps_the_facts_that_make_it_again(keywords, facts):
    result = scored(CONCEALED, RIICHI, **keywords)
    assert result.facts == facts
    assert scored(CONCEALED, RIICHI, self_drawn=result.self_drawn, **dict(facts)) == result


@pytest.mark.parametrize(
    ("flag", "value", "known_to"),
    [
        ("riichi", True, ["riichi"]),
        ("double_riichi", True, ["riichi"]),
        ("ippatsu", True, ["riichi"]),
        ("dora_indicators", "1p", ["riichi"]),
        ("ura_indicators", "1p", ["riichi"]),
        ("original_call", True, ["classical", "british"]),
        ("thirteenth_win", True, ["classical"]),
    ],
)
def test_a_flag_of_other_rules_is_refused_by_name(flag, value, known_to):
    for rules in sorted(set(RULE_SETS) - set(known_to)):
        with pytest.raises(MahjongError, match=f"^{flag} has no meaning under {rules}"):
            scored(CONCEALED, rules, seat="east", **{flag: value})


@each_rule_set
@pytest.mark.parametrize(
    ("hand", "winning", "cause"),
    [
        ("123555999m12777z", "3m", "complete"),
        ("123555999m1777z", "3m", "13|complete"),
        (CONCEALED, "4m", "4m is not among"),
        (OPEN, "7z", "7z is not among"),
        ("123555999m11z meld(?)", "3m", r"meld\(\?\)"),
    ],
)
def test_a_hand_that_did_not_win_so_is_refused(rules, hand, winning, cause):
    with pytest.raises(HandError, match=cause):
        scored(hand, rules, winning)


@pytest.mark.parametrize("rules", ["mcr", "riichi", "hong_kong"])
def test_a_losing_hand_is_refused_where_losers_do_not_score(rules):
    with pytest.raises(MahjongError):
        scored("123555999m1777z", rules, winning=None)


@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"seat": "east"}, TypeError, "round"),
        ({"seat": "up", "round": "east"}, MahjongError, "seat.*east, south, west, north"),
        ({"seat": "east", "round": 0}, TypeError, "round"),
        ({"seat": "east", "round": "east", "self_drawn": "no"}, TypeError, "bool"),
        ({"seat": "east", "round": "east", "tsumo": True}, TypeError, "tsumo"),
    ],
)
def test_bad_keywords_are_refused(keywords, error, cause):
    with pytest.raises(error, match=cause):
        score(CONCEALED, "3m", MCR, **keywords)


@each_table
def test_a_score_is_of_one_of_the_hands_own_readings(rules):
    kind = {"riichi": RiichiScore, "classical": ClassicalScore, "british": ClassicalScore}
    ids = {pattern.id for pattern in rules.patterns}
    won = [hand for hand in filter(is_known, full_hands(400, rules)) if is_complete(hand, rules)]
    assert len(won) >= 30
    for hand in won:
        result = scored(hand, rules, hand.tiles[-1])
        assert type(result) is kind.get(rules.rule_set, Score)
        assert result.split in decompose(hand, hand.tiles[-1], rules), hand
        assert result.valid is (result.reason is None)
        assert {element.id for element in result.elements} <= ids


@each_table
@pytest.mark.parametrize("self_drawn", [False, True])
def test_scored_waits_scores_each_wait(rules, self_drawn):
    win = {"seat": "west", "round": "south", "self_drawn": self_drawn}
    for hand in filter(is_known, waiting_hands(200, rules)):
        expected = [(t, score(hand.draw(t), t, rules, **win)) for t in waits(hand, rules)]
        assert list(scored_waits(hand, rules, **win).items()) == expected, hand


def test_scored_waits_leaves_out_a_wait_that_cannot_be_won_in_that_way():
    hand, win = "2345m456p789s111z", {"seat": "east", "round": "east"}
    assert list(scored_waits("23m444p789s11z chow(456m)", MCR, **win, robbed_kong=True)) == [
        Tile.M1
    ]
    assert list(scored_waits(hand, RIICHI, **win, dora_indicators="222m")) == [Tile.M5]
    with pytest.raises(MahjongError, match="ippatsu needs riichi"):
        scored_waits(hand, RIICHI, **win, ippatsu=True)
    with pytest.raises(HandError, match="size 13"):
        scored_waits(Hand(hand).draw("2m"), MCR, **win)


@each_preset
@pytest.mark.parametrize("discarder", [None, "west"])
def test_a_score_settles_as_its_total_does(rules, discarder):
    hand = "12355599p pung(777p) pung(888p)" + " pung(444p)" * (rules.sets - 4)
    result = scored(hand, rules, "3p", self_drawn=discarder is None)
    if rules.preset == "red_centre" and discarder:
        assert not result.valid
        return
    losers = dict.fromkeys(rules.seats, 0)
    settlement = settle(losers | {"south": result}, "south", rules, discarder=discarder)
    assert settlement == settle(
        losers | {"south": result.total}, "south", rules, discarder=discarder
    )
    assert sum(settlement.net.values()) == 0 < settlement.net["south"]


@each_rule_set
@pytest.mark.parametrize(
    ("made", "winner", "keywords", "cause"),
    [
        ({"seat": "north"}, "south", {"discarder": "west"}, "made for the seat north"),
        ({"self_drawn": True}, "south", {"discarder": "west"}, "made for a self-draw"),
        ({}, "south", {"discarder": "south"}, "both the winner and the discarder"),
        ({}, "south", {"discarder": "west", "liable": "south"}, "both the winner and the liable"),
        ({}, [], {}, "no winner"),
        ({}, ["south", "south"], {"discarder": "west"}, "named twice"),
        ({}, ["south", "north"], {}, "2 winners"),
        ({}, "centre", {}, "winner.*centre"),
        ({}, "south", {"discarder": "west", "honba": -1}, "honba"),
        ({}, "south", {"discarder": "west", "sticks": 2**64}, "sticks"),
    ],
)
def test_an_ending_that_cannot_be_is_refused(rules, made, winner, keywords, cause):
    with pytest.raises(MahjongError, match=cause):
        settle({"south": scored(OPEN, rules, **made)}, winner, rules, **keywords)


@pytest.mark.parametrize("rules", ["mcr", "riichi", "hong_kong"])
def test_a_score_below_the_minimum_says_so_and_is_not_settled(rules):
    result = scored("123m567p99s chow(234s) pung(888m)", rules)
    assert not result.valid
    assert result.reason in str(result)
    with pytest.raises(MahjongError, match="not valid"):
        settle({"south": result}, "south", rules, discarder="west")


@pytest.mark.parametrize(
    ("scores", "keywords", "error", "cause"),
    [
        ({}, {}, MahjongError, "south, has no score"),
        ({"south": 8, "north": 8}, {}, MahjongError, "north has a score"),
        ({"south": 8}, {"honba": 1}, MahjongError, "no meaning under mcr"),
        ({"south": -8}, {}, MahjongError, "-8"),
        ({"south": scored(OPEN, MCR)}, {}, MahjongError, "made for a win on a discard"),
        ({"south": scored(OPEN, RIICHI)}, {"discarder": "west"}, MahjongError, "under riichi"),
        ({"south": 8.0}, {}, TypeError, "float"),
        ([0, 8, 0, 0], {}, TypeError, "mapping"),
    ],
)
def test_bad_scores_are_refused(scores, keywords, error, cause):
    with pytest.raises(error, match=cause):
        settle(scores, "south", MCR, **keywords)


@pytest.mark.parametrize(
    ("rules", "last", "slip", "cause"),
    [
        ("mcr", 400, 401, "401 is above .* 400 points"),
        ("hong_kong", 64, 65, "65 is above .* 64 faan"),
        ("classical", 20, 19, "19 is below the 20 points"),
        ("millington", 10, 9, "9 is below the 10 points"),
        (Rules("classical", limit=12), 12, 11, "11 is below the 12 points"),
        ("british", 20, 19, "19 is below the 20 points"),
    ],
)
def test_a_total_that_is_plainly_a_slip_is_refused(rules, last, slip, cause):
    assert settle({"south": last}, "south", rules).net["south"] > 0
    with pytest.raises(MahjongError, match=cause):
        settle({"south": slip}, "south", rules)


@pytest.mark.parametrize(
    ("hand", "flags", "made_under", "settled_under", "cause"),
    [
        ("234067m345p23499s", {"riichi": True}, "riichi", "wrc", "it is worth 2000"),
        (CONCEALED, {}, "classical", "millington", "it is worth"),
        ("123456m789p23455s", {}, "hong_kong", "hkma", "no valid win"),
        ("1133m5577p2299s11z", {}, Rules("xmj", seven_pairs=True), "xmj", "not complete"),
    ],
)
def test_a_score_that_these_rules_would_value_differently_is_refused(
    hand, flags, made_under, settled_under, cause
):
    result = scored(hand, made_under, Hand(hand).tiles[0], **flags)
    assert settle({"south": result}, "south", made_under, discarder="west").payments
    with pytest.raises(MahjongError, match=f"made under other rules.*{cause}"):
        settle({"south": result}, "south", settled_under, discarder="west")


def test_a_losers_score_that_these_rules_would_value_differently_is_refused():
    lost = scored("147m258p369s1z kong(3333z)", "classical", winning=None, seat="north")
    with pytest.raises(MahjongError, match=r"north's score .* is worth 16"):
        settle({"south": 20, "north": lost}, "south", "xmj")


def test_a_score_of_another_preset_is_settled_if_it_is_worth_the_same():
    result = scored("234567m345p23499s", RIICHI, "2m", riichi=True, dora_indicators="1m")
    assert settle({"south": result}, "south", "wrc", discarder="west").net["south"] == 3900


@each_rule_set
def test_only_riichi_rules_settle_a_draw(rules):
    assert bool(settle_draw(["east"], rules).payments) is (rules == "riichi")


@each_rule_set
def test_a_score_prints_its_reading_elements_and_total(rules):
    result = scored(OPEN, rules)
    reading, *rows, total = str(result).splitlines()
    assert reading == "standard: 123m 555m 999m [777z] 11z (edge wait in 123m)"
    for row, element in zip(rows, result.elements, strict=True):
        assert element.name in row
        assert f" {element.value * element.count} " in row
    assert str(result.total) in total
    assert repr(result) == f"<{type(result).__name__} {total}>"


def test_a_settlement_prints_its_payments():
    settlement = settle({"south": 1000}, "south", RIICHI, discarder="west", sticks=2)
    assert str(settlement) == "west pays south 1000\nthe table pays south 2000"
    assert str(settle_draw([], RIICHI)) == "no payments"

"""Chinese Official scoring: the counting principles, the waits, the minimum, options, payments."""

import pytest

from pungchow import (
    MCR,
    HandError,
    MahjongError,
    Rules,
    RulesError,
    Tile,
    score,
    scored_waits,
    settle,
)
from tests.support.shorthand import gains

WAIT_FANS = {"edge_wait", "closed_wait", "single_wait"}


def won(hand, winning, rules=MCR, **flags):
    return score(hand, winning, rules, seat="south", round="east", **flags)


def fans(result):
    """The ids of the fans, each as often as it counts."""
    return [element.id for element in result.elements for _ in range(element.count)]


@pytest.mark.parametrize(
    ("hand", "winning", "expected"),
    [
        pytest.param(
            "55p333444z pung(111z) pung(222z)",
            "4z",
            "big_four_winds half_flush",
            id="no repeat: four winds imply all pungs and every wind fan",
        ),
        pytest.param(
            "999m55p333z pung(111z) pung(222z)",
            "9m",
            "big_three_winds all_pungs prevalent_wind seat_wind"
            " pung_of_terminals_or_honours one_voided_suit",
            id="no repeat: three winds leave the fourth pung its point",
        ),
        pytest.param(
            "222333444m567p11z",
            "5p",
            "pure_shifted_pungs three_concealed_pungs concealed_hand one_voided_suit",
            id="no separation and high versus low: pungs or chows, whichever scores more",
        ),
        pytest.param(
            "234m234p888s11z chow(234m)",
            "2p",
            "pure_double_chow mixed_double_chow",
            id="no identical: one chow doubles with only one of two alike",
        ),
        pytest.param(
            "123456789m11z chow(123m)",
            "4m",
            "pure_straight half_flush pure_double_chow",
            id="account once: the fourth chow joins a straight once",
        ),
        pytest.param(
            "123456m456p11z chow(123p)",
            "4p",
            "mixed_double_chow mixed_double_chow short_straight one_voided_suit",
            id="account once: four chows make three links",
        ),
        pytest.param(
            "147m258p369s12345z",
            "1m",
            "lesser_honours_and_knitted_tiles knitted_straight",
            id="five honours leave room for a knitted straight",
        ),
        pytest.param(
            "1199m119999p1199s",
            "1s",
            "all_terminals seven_pairs tile_hog",
            id="seven pairs combine with the fans of tiles",
        ),
        pytest.param(
            "678m11z ckong(2222s) ckong(3333s) kong(5555p)",
            "8m",
            "three_kongs two_concealed_pungs",
            id="three kongs add only concealed pungs",
        ),
    ],
)
def test_fans_combine(hand, winning, expected):
    result = won(hand, winning)
    assert fans(result) == expected.split()
    assert result.total == sum(element.value * element.count for element in result.elements)


@pytest.mark.parametrize(
    ("hand", "winning", "expected"),
    [
        pytest.param("45556m567p345789s", "5m", {"closed_wait"}, id="two places, one point"),
        pytest.param("123369m258p13347s", "3m", {"edge_wait"}, id="also fits the knit"),
        pytest.param("258m369p14788s chow(345m)", "7s", set(), id="fits only the knit"),
        pytest.param("1144m2277p5588s11z", "1z", set(), id="seven pairs has no single wait"),
        pytest.param("23455m567p345s pung(222m)", "5m", set(), id="a fifth copy beside a meld"),
        pytest.param("11112344m567p789s", "4m", set(), id="a fifth copy in a pung"),
        pytest.param("12233334445566m", "6m", set(), id="a fifth copy in three chows"),
        pytest.param("111123m567p789s11z", "1z", {"single_wait"}, id="four alike, no wait"),
    ],
)
def test_a_wait_scores_only_if_it_was_the_only_one(hand, winning, expected):
    assert WAIT_FANS & set(fans(won(hand, winning))) == expected


def test_a_seven_pairs_wait_is_another_wait_where_that_form_is_allowed():
    hand, standard = "11112222334577m", Rules("mcr", forms={"standard"})
    assert not WAIT_FANS & set(fans(won(hand, "4m")))
    assert WAIT_FANS & set(fans(won(hand, "4m", standard)))


def test_eight_points_win_and_seven_do_not():
    eight, seven = won("234678m234678p55s", "8p"), won("234567p234567s11z", "1z")
    assert (eight.total, eight.valid, eight.reason) == (8, True, None)
    assert (seven.total, seven.valid) == (7, False)
    assert "minimum of 8" in seven.reason


def test_flowers_add_to_the_total_but_not_to_the_minimum():
    result = won("234567p234567s11z 12345678f", "1z")
    assert (result.total, result.valid) == (15, False)


def test_a_red_five_is_a_five():
    assert won("340567m505p40556s", "0s").elements == won("345567m555p45556s", "5s").elements


def test_scored_waits_tell_which_wait_reaches_the_minimum():
    waits = scored_waits("23m234p23488s chow(678m)", MCR, seat="south", round="east")
    assert {tile: result.valid for tile, result in waits.items()} == {
        Tile("1m"): False,
        Tile("4m"): True,
    }


def test_an_incomplete_hand_is_refused():
    with pytest.raises(HandError, match="not complete"):
        won("234m567p345789s12z", "2m")


def test_a_form_of_another_rule_set_has_no_score():
    with pytest.raises(RulesError, match="all_pair_honours"):
        won("1199m1199p1199s11z", "1z", Rules("mcr", forms={"all_pair_honours"}))


# For each option: a win, and what the value of the 2006 book adds to its total.
OPTIONS = {
    "two_concealed_kongs": ("234m567p11z ckong(3333s) ckong(8888s)", "2m", False, 2),
    "melded_and_concealed_kong": ("234m567p11z ckong(3333s) kong(8888s)", "2m", False, 1),
    "fully_concealed_specials": ("1144m2277p5588s11z", "1z", True, 3),
    "all_green_half_flush": ("223344666888s66z", "2s", False, 6),
    "nine_gates_terminal_pung": ("11123455678999m", "5m", False, -1),
    "all_terminals_double_pung": ("111999m111999p11s", "1m", False, 4),
}


def test_the_presets_differ_in_just_these_options():
    book = Rules("mcr_2006").options
    assert {name for name, value in MCR.options.items() if book[name] != value} == set(OPTIONS)


@pytest.mark.parametrize("option", OPTIONS)
def test_an_option_changes_its_own_hand_and_no_other(option):
    book = Rules("mcr_2006")
    changed = Rules("mcr", **{option: book.options[option]})
    for name, (hand, winning, drawn, gain) in OPTIONS.items():
        usual, ours, books = (
            won(hand, winning, rules, self_drawn=drawn).total for rules in (MCR, changed, book)
        )
        assert (ours - usual, books - usual) == (gain if name == option else 0, gain)


@pytest.mark.parametrize(
    "hand",
    [
        "11123456789999m",
        "11223344556677m",
        "19m19p19s12345677z",
        "111m444777p999s11z",
        "14m258p36s1234567z",
        "147m258p36s123456z",
    ],
)
def test_a_hand_concealed_by_nature_is_fully_concealed_only_in_the_book(hand):
    either = {"self_drawn", "fully_concealed_hand"}
    winning = "9m" if hand.endswith("9999m") else "1m"
    for rules, expected in [("mcr", "self_drawn"), ("mcr_2006", "fully_concealed_hand")]:
        assert either & set(fans(won(hand, winning, rules, self_drawn=True))) == {expected}


def test_an_option_refuses_a_value_that_no_table_plays():
    with pytest.raises(RulesError, match="two_concealed_kongs"):
        Rules("mcr", two_concealed_kongs=7)


def test_the_discarder_pays_the_hand_and_every_loser_eight():
    assert gains(settle({"west": 12}, "west", MCR, discarder="east")) == [-20, -8, 36, -8]


def test_every_loser_pays_a_self_drawn_hand_and_the_dealer_no_more():
    assert gains(settle({"west": 12}, "west", MCR)) == [-20, -20, 60, -20]
    assert gains(settle({"east": 12}, "east", MCR)) == [60, -20, -20, -20]


def test_flowers_are_paid_for():
    result = won("234678m234678p55s 12f", "8p")
    assert gains(settle({"south": result}, "south", MCR, discarder="north")) == [-8, 34, -8, -18]


def test_a_hand_that_needs_its_flowers_to_reach_eight_is_not_paid():
    result = won("234567p234567s11z 12f", "1z")
    with pytest.raises(MahjongError, match="minimum"):
        settle({"south": result}, "south", MCR, discarder="north")


@pytest.mark.parametrize(
    ("scores", "winner", "facts", "cause"),
    [
        ({"west": 7}, "west", {}, "minimum"),
        ({"west": 8}, "west", {"liable": "east"}, "liable"),
        ({"west": 8}, "west", {"honba": 1}, "honba"),
        ({"west": 8, "north": 8}, ["west", "north"], {"discarder": "east"}, "2 winners"),
    ],
)
def test_settle_refuses_what_these_rules_do_not_have(scores, winner, facts, cause):
    with pytest.raises(MahjongError, match=cause):
        settle(scores, winner, MCR, **facts)

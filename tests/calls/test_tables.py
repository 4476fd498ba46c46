"""Calls with wilds, among three players, in Sichuan, and with five sets."""

import pytest

import pungchow as pc
from pungchow import Call, CallError, Hand, HandError, MahjongError, Rules, Tile
from tests.support.shorthand import brief

WILD = Rules("riichi", wild="5p", jokers=1)
VOID_M = Rules("sichuan", void="m")
RIVER = Rules(VOID_M, blood_river=True)

RUN = "2345556p199s123z"
TWO_SUITS = "19m2345556p1199s"
SIXTEEN = "19m2345556p19s12345z"
READY = "46p123456789s44z"
ON_NORTH = "123p123456789s4z"


@pytest.mark.parametrize(
    ("hand", "tile", "source", "rules", "options", "expected"),
    [
        (RUN, "4p", "left", Rules("mcr", chow_claims=False), {}, ""),
        (RUN, "5p", "left", Rules("mcr", chow_claims=False), {}, "pung55 kong555"),
        # No call claims a wild or consumes one.
        (RUN, "5p", "left", WILD, {}, ""),
        ("2345p199s123456z", "4p", "left", WILD, {}, "chow23"),
        ("2z1j147m147p147s34z", "2z", "left", Rules("hong_kong", jokers=1), {}, ""),
        (READY, "0p", "right", WILD, {}, ""),
        (READY, "1j", "right", WILD, {}, ""),
        ("4p1j123456789s44z", "6p", "right", WILD, {}, "win"),
        # Three players
        (RUN, "5p", "left", "sanma", {}, "pung55 kong555"),
        (READY, "4z", "right", "sanma", {}, "pung44"),
        (READY, "4z", "right", "sanma", {"robbing": "kita"}, ""),
        (ON_NORTH, "4z", "right", "sanma", {"robbing": "kita"}, "win"),
        (ON_NORTH, "4z", "left", "sanma", {"robbing": "kita", "riichi": True}, "win"),
        # Sichuan
        (TWO_SUITS, "5p", "left", VOID_M, {}, "pung55 kong555"),
        (TWO_SUITS, "5p", "left", Rules("sichuan", void="p"), {}, ""),
        ("123m123456789p1s", "1s", "left", VOID_M, {}, ""),
        ("123m123456789p1s", "1s", "left", "sichuan", {}, ""),
        ("12p11s999s pung(111m) pung(999p)", "1s", "left", "sichuan", {}, ""),
        ("123456789p1199s", "1s", "left", VOID_M, {}, "pung11 win"),
        ("123456789p2399s", "1s", "left", VOID_M, {"robbing": "added_kong"}, "win"),
        ("123456789p2399s", "1s", "left", VOID_M, {"robbing": "concealed_kong"}, ""),
        ("123456789p1199s", "1s", "left", RIVER, {"frozen": True}, "win"),
        ("123456789p1119s", "1s", "left", RIVER, {"frozen": True}, "kong111"),
        ("123456789p1112s", "1s", "left", RIVER, {"frozen": True}, ""),
        # Taiwan
        (SIXTEEN, "5p", "left", "taiwanese", {}, "chow34 chow46 pung55"),
        (SIXTEEN, "5p", "across", "taiwanese", {}, "pung55 kong555"),
        (
            SIXTEEN,
            "5p",
            "left",
            Rules("taiwanese", kong_from_left=True),
            {"allow": "kong"},
            "kong555",
        ),
        ("2399p" + " chow(123s)" * 4, "1p", "left", "taiwanese", {}, "chow23 win"),
        ("2399p" + " chow(123s)" * 4, "1p", "left", "taiwanese", {"robbing": "added_kong"}, "win"),
        ("2399p" + " chow(123s)" * 4, "1p", "left", "taiwanese", {"robbing": "concealed_kong"}, ""),
    ],
)
def test_claims(hand, tile, source, rules, options, expected):
    assert brief(pc.claims(hand, tile, source, rules, **options)) == expected


@pytest.mark.parametrize(
    ("hand", "drawn", "rules", "options", "expected"),
    [
        ("5555p19m19s123456z", "5p", WILD, {"allow": "concealed_kong"}, ""),
        ("5p147m19s12345z pung(555p)", "5p", WILD, {}, ""),
        (f"{READY}1j", "1j", WILD, {"riichi": True}, "win"),
        (f"{READY}1j", "1j", WILD, {}, "riichi4 riichi6 riichi1 riichi2 riichi3 riichi4 riichi5 "
         "riichi6 riichi7 riichi8 riichi9 riichi4 win"),
        (f"{RUN}4z", "1z", "sanma", {}, "kita4"),
        (f"{RUN}4z", "1z", "sanma", {"allow": ["win"]}, ""),
        (f"{RUN}4z", "4z", "riichi", {}, ""),
        (f"{RUN}4z", "4z", Rules("sanma", wild="4z"), {"allow": "kita"}, ""),
        ("19m19p19s12344445z", "4z", "sanma", {}, "concealed_kong4444 kita4"),
        (f"{READY}4z", "4z", "sanma", {"riichi": True}, "kita4"),
        (f"{READY}1z", "1z", "sanma", {"riichi": True}, ""),
        ("1111m2222p135799s", "9s", VOID_M, {}, "concealed_kong2222"),
        ("123m123456789p11s", "1s", VOID_M, {}, ""),
        ("123456789p11119s", "1s", RIVER, {"frozen": True}, "concealed_kong1111"),
        ("123456789p11112s", "1s", RIVER, {"frozen": True}, ""),
        ("123456789p19s pung(111s)", "1s", RIVER, {"frozen": True}, "added_kong1"),
        (f"{SIXTEEN}5p", "5p", "taiwanese", {}, "concealed_kong5555"),
    ],
)  # fmt: skip
def test_declarations(hand, drawn, rules, options, expected):
    assert brief(pc.declarations(hand, drawn, rules, **options)) == expected


def test_a_kita_sets_a_north_aside():
    hand = Hand(f"{RUN}4z kita(4z)")
    [kita] = pc.declarations(hand, "4z", "sanma")
    after = hand.apply(kita, "sanma")
    assert kita == Call("kita", Tile.NORTH, (Tile.NORTH,)) == Call.from_json(kita.to_json())
    assert (after, after.size, after.is_concealed) == (Hand(f"{RUN} kita(4z) kita(4z)"), 13, True)


def test_a_kita_is_no_discard():
    assert not pc.is_furiten(f"{ON_NORTH} kita(4z)", "", "sanma")
    assert pc.is_furiten(f"{ON_NORTH} kita(4z)", "4z", "sanma")


def test_taiwanese_rules_forbid_swap_calls():
    calls = pc.claims(SIXTEEN, "5p", "left", "taiwanese")
    assert [call.forbidden for call in calls] == [(Tile.P2, Tile.P5), (Tile.P5,), (Tile.P5,)]


@pytest.mark.parametrize(
    ("hand", "call", "rules", "cause"),
    [
        (RUN, Call("pung", "5p", "55p", "left"), WILD, "5p is wild"),
        (RUN, Call("chow", "4p", "35p", "left"), WILD, "5p is wild"),
        (READY, Call("win", "5p", (), "left"), WILD, "5p is wild"),
        (f"{READY}1j", Call("riichi", "1j", "1j"), WILD, "1j is wild"),
        (RUN, Call("chow", "4p", "23p", "left"), "sanma", "no chow is claimed"),
        (f"{RUN}4z", Call("kita", "4z", "4z"), "riichi", "may not call kita"),
        (f"{RUN}4z", Call("kita", "1z", "1z"), "sanma", "no kita on 1z"),
        (
            TWO_SUITS,
            Call("pung", "1s", "11s", "left"),
            Rules(VOID_M, void="s"),
            "1s is of its void",
        ),
        ("123m123456789p1s", Call("win", "1s", (), "left"), VOID_M, "holds its void suit"),
        ("123m123456789p11s", Call("win", "1s", ()), VOID_M, "holds its void suit"),
        ("123m123456789p11s", Call("win", "1s", ()), "sichuan", "would have no void suit"),
        (SIXTEEN, Call("kong", "5p", "555p", "left"), "taiwanese", "no kong is claimed from the"),
    ],
)
def test_a_call_that_the_table_bars_is_refused_by_name(hand, call, rules, cause):
    with pytest.raises(CallError, match=cause):
        Hand(hand, sets=Rules(rules).sets).apply(call, rules)


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda: pc.claims(RUN, "1j", "left", "mcr"), HandError, "no joker"),
        (lambda: pc.claims("4p1j123456789s44z", "1j", "left", WILD), HandError, "2 jokers"),
        (lambda: pc.claims(RUN, "5p", "across", "sanma"), CallError, "nobody sits across"),
        (lambda: pc.claims(RUN, "2m", "left", "sanma"), HandError, "2m is not in play"),
        (lambda: pc.claims(RUN, "1z", "left", "sanma", robbing="kita"), CallError, "of 4z, not 1z"),
        (lambda: pc.claims(RUN, "4z", "left", "riichi", robbing="kita"), CallError, "no kita"),
        (
            lambda: pc.claims(f"{READY} kita(4z) kita(4z)", "4z", "left", "sanma"),
            HandError,
            "fifth",
        ),
        (lambda: pc.is_furiten(READY, "5m", "sanma"), HandError, "5m is not in play"),
        (lambda: Rules("sanma").source("north", "east"), MahjongError, "no north seat"),
        (lambda: pc.claims(TWO_SUITS, "1z", "left", VOID_M), HandError, "1z is not in play"),
        (lambda: pc.claims(TWO_SUITS, "1s", "left", VOID_M, frozen=True), CallError, "no winner"),
        (lambda: pc.claims(TWO_SUITS, "1s", "left", RIVER, frozen=True), CallError, "not ready"),
        (lambda: pc.claims(RUN, "1s", "left", "taiwanese"), HandError, "16 or 17"),
        (lambda: pc.declarations(SIXTEEN, "1s", "taiwanese"), HandError, "size 17"),
    ],
)
def test_a_wrong_question_is_refused(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()


def win(source):
    return Call("win", "5p", (), source)


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("sanma", "east south"),
        ("mahjong_soul_sanma", "east south"),
        (Rules("sanma", multiple_wins="nearest"), "east"),
        ("sichuan", "north east south"),
        ("taiwanese", "north"),
        (Rules("taiwanese", multiple_wins="all"), "north east south"),
    ],
)
def test_who_wins_when_all_claim_wests_discard(rules, seats):
    rules = Rules(rules)
    calls = {seat: win(rules.source("west", seat)) for seat in rules.seats if seat != "west"}
    assert pc.resolve(calls, "west", rules) == pc.Resolution(tuple(seats.split()), False)


@pytest.mark.parametrize(
    ("calls", "discarder", "rules", "cause"),
    [
        ({"north": win("left")}, "west", "sanma", "no north seat"),
        ({"east": win("left")}, "north", "sanma", "no north seat"),
        ({"east": win("across")}, "west", "sanma", "nobody sits across"),
        ({"east": Call("win", "5m", (), "left")}, "west", "sanma", "5m is not in play"),
        ({"east": Call("chow", "5p", "46p", "left")}, "west", "sanma", "no chow is claimed"),
        ({"east": Call("kita", "4z", "4z")}, "west", "sanma", "own turn"),
        ({"north": Call("chow", "5p", "46p", "left")}, "west", "sichuan", "no chow is claimed"),
        ({"north": Call("kong", "5p", "555p", "left")}, "west", "taiwanese", "from the left"),
        ({"north": win("left")}, "west", WILD, "5p is wild"),
    ],
)
def test_claims_that_the_table_cannot_have_are_refused(calls, discarder, rules, cause):
    with pytest.raises(MahjongError, match=cause):
        pc.resolve(calls, discarder, rules)

"""Claims, declarations, whose claim stands, and furiten."""

import pytest

from pungchow import (
    MCR,
    RIICHI,
    Call,
    CallError,
    CallKind,
    Hand,
    HandError,
    MahjongError,
    Resolution,
    Rules,
    Source,
    Tile,
    claims,
    declarations,
    is_furiten,
    resolve,
)
from tests.support.shorthand import brief

RUN = "2345556m19p19s12z"
READY = "46m123p456789s11z"
ORPHANS_BUT_1M = "99m19p19s1234567z"
LAST_FOUR = "1123m pung(111z) pung(222z) pung(333z)"
MELDED_WAIT = "13m456p789s11z ckong(2222m)"
RED_CHOWS = "3405m19p19s12345z"


def test_a_call_in_full():
    assert claims(RED_CHOWS, "6m", "left", RIICHI)[0] == Call(
        CallKind.CHOW, Tile.M6, (Tile.M4, Tile.M0), Source.LEFT, forbidden=(Tile.M3, Tile.M6)
    )


@pytest.mark.parametrize(
    ("hand", "tile", "source", "rules", "options", "expected"),
    [
        (RUN, "4m", "left", MCR, {}, "chow23 chow35 chow56"),
        (RUN, "4m", "across", MCR, {}, ""),
        (RUN, "0m", "left", MCR, {}, "chow34 chow46 pung55 kong555"),
        (RUN, "5m", "right", MCR, {}, "pung55 kong555"),
        (RUN, "5m", "left", MCR, {"allow": ["pung", CallKind.WIN]}, "pung55"),
        (RUN, "5m", "left", MCR, {"allow": "kong"}, "kong555"),
        (RUN, "5m", "left", MCR, {"allow": ()}, ""),
        (RUN, "3z", "left", MCR, {}, ""),
        ("89m2p1199s123456z", "1p", "left", MCR, {}, ""),
        (RED_CHOWS, "6m", "left", RIICHI, {}, "chow40 chow45"),
        ("055m19p19s123456z", "5m", "across", RIICHI, {}, "pung05 pung55 kong055"),
        ("005m19p19s123456z", "5m", "across", RIICHI, {}, "pung00 pung05 kong005"),
        (READY, "0m", "right", RIICHI, {}, "win"),
        (READY, "5m", "left", RIICHI, {}, "chow46 win"),
        (READY, "5m", "left", RIICHI, {"riichi": True}, "win"),
        (READY, "1z", "left", RIICHI, {"riichi": True}, ""),
        (READY, "5m", "left", MCR, {"robbing": "added_kong"}, "win"),
        (READY, "5m", "left", "ema", {"robbing": "concealed_kong"}, ""),
        (ORPHANS_BUT_1M, "1m", "left", "ema", {"robbing": "concealed_kong"}, "win"),
        (ORPHANS_BUT_1M, "1m", "left", RIICHI, {"robbing": "concealed_kong"}, ""),
        # Riichi rules would leave no legal discard after the chow.
        (LAST_FOUR, "4m", "left", MCR, {}, "chow23 win"),
        (LAST_FOUR, "4m", "left", RIICHI, {}, "win"),
        (LAST_FOUR, "4m", "left", Rules("riichi", forbid_swap_calls=False), {}, "chow23 win"),
        # A chow past the limit is offered only where a special hand can hold it.
        ("45m19p19s1234z chow(123m)", "6m", "left", "british", {}, ""),
        (
            "45m19p19s1234z chow(123m)",
            "6m",
            "left",
            Rules("british", snake="wriggly"),
            {},
            "chow45",
        ),
        ("45m19p19s1234z chow(123p)", "6m", "left", Rules("british", snake="wriggly"), {}, ""),
        (RUN, "4m", "left", "british", {}, "chow23 chow35 chow56"),
        (RUN, "4m", "left", Rules("british", max_chows=0), {}, ""),
    ],
)
def test_claims(hand, tile, source, rules, options, expected):
    assert brief(claims(hand, tile, source, rules, **options)) == expected


@pytest.mark.parametrize(
    ("tile", "forbidden"),
    [("1m", ["14m"]), ("4m", ["14m", "4m", "47m"]), ("7m", ["47m", "7m", "7m"]), ("1z", ["1z"])],
)
def test_only_riichi_rules_forbid_discards_after_a_call(tile, forbidden):
    hand = "235689m19p19s112z"
    found = [call.forbidden for call in claims(hand, tile, "left", RIICHI)]
    assert found == [Hand(kinds).tiles for kinds in forbidden]
    assert not any(call.forbidden for call in claims(hand, tile, "left", MCR))


@pytest.mark.parametrize(
    ("hand", "drawn", "rules", "options", "expected"),
    [
        ("1111m0555p19s1234z", "1z", MCR, {}, "concealed_kong1111 concealed_kong0555"),
        ("0m19p19s123456z pung(555m)", "1z", MCR, {}, "added_kong0"),
        ("0m19p19s123456z pung(555m)", "1z", MCR, {"allow": ["win"]}, ""),
        ("5m19p19s123456z chow(456m)", "5m", MCR, {}, ""),
        (READY + "5m", "5m", MCR, {}, "win"),
        (READY + "7z", "7z", MCR, {}, ""),
        (READY + "7z", "7z", RIICHI, {}, "riichi7"),
        (READY + "7z", "7z", RIICHI, {"riichi": True}, ""),
        (READY + "5m", "5m", RIICHI, {"riichi": True}, "win"),
        ("05m123456789s117z", "7z", RIICHI, {}, "riichi7"),
        ("405m123p456789s11z", "4m", RIICHI, {}, "riichi4 riichi0 riichi5"),
        ("46m123p456s117z ckong(9999s)", "7z", RIICHI, {}, "riichi7"),
        ("46m123p456s117z chow(789s)", "7z", RIICHI, {}, ""),
        # The only wait lies in the hand's own kong.
        (f"{MELDED_WAIT} 7z", "7z", RIICHI, {}, "riichi7"),
        (f"{MELDED_WAIT} 7z", "7z", "mahjong_soul", {}, "riichi7"),
        (f"{MELDED_WAIT} 7z", "7z", "wrc", {}, ""),
        (f"{MELDED_WAIT} 7z", "7z", RIICHI, {"riichi": True}, ""),
        # In riichi a kong must be of the drawn tile, and leave the waits as they were.
        ("1111m123p456789s1z", "1m", RIICHI, {"riichi": True}, "concealed_kong1111"),
        ("11112m123p456789s", "1m", RIICHI, {"riichi": True}, ""),
        ("111123m456789s17z", "7z", RIICHI, {"riichi": True}, ""),
    ],
)
def test_declarations(hand, drawn, rules, options, expected):
    assert brief(declarations(hand, drawn, rules, **options)) == expected


@pytest.mark.parametrize(
    ("hand", "drawn", "is_always_a_pung"),
    [
        ("1111m123p456789s1z", "1m", True),
        ("1111222333m11p79s", "1m", False),
        ("1111222333m7p456s", "1m", False),
        ("23m567p333345666s", "3s", False),
        ("11113445678999s", "1s", False),  # It is no pung in Nine Gates.
        ("234m567p11113s ckong(2222s)", "1s", False),  # 11 123s needs a fifth 2s, and counts.
        ("234m567p11114s ckong(2222s)", "1s", True),
        ("11122225777s ckong(8888s)", "2s", True),
    ],
)
def test_some_rules_need_a_kong_in_riichi_to_be_a_pung_in_every_reading(
    hand, drawn, is_always_a_pung
):
    lax, strict = ["riichi", "mahjong_soul"], ["wrc", "ema", "ema_2025"]
    allowing = [rules for rules in lax + strict if declarations(hand, drawn, rules, riichi=True)]
    assert allowing == (lax + strict if is_always_a_pung else lax)


@pytest.mark.parametrize(
    ("before", "call", "after"),
    [
        (RUN, Call("chow", "4m", "53m", "left"), "24556m19p19s12z chow(345m: 4m from left)"),
        (RUN, Call("pung", "0m", "55m", "right"), "23456m19p19s12z pung(055m: 0m from right)"),
        (RUN, Call("kong", "5m", "555m", "left"), "2346m19p19s12z kong(5555m: 5m from left)"),
        (RUN + "0m", Call("concealed_kong", "5m", "0555m"), "2346m19p19s12z ckong(0555m)"),
        (
            "0m1234567z pung(555m: 5m from across) chow(123p) 1f",
            Call("added_kong", "0m", "0m"),
            "1234567z kong(0555m: 5m from across) chow(123p) 1f",
        ),
        (READY + "7z", Call("riichi", "7z", "7z"), READY),
        (f"{MELDED_WAIT} 7z", Call("riichi", "7z", "7z"), MELDED_WAIT),
        (READY, Call("win", "0m", (), "across"), READY + "0m"),
        (READY + "0m", Call("win", "0m", ()), READY + "0m"),
    ],
)
def test_what_a_call_makes_of_a_hand(before, call, after):
    assert Hand(before).apply(call, RIICHI) == Hand(after)


@pytest.mark.parametrize(
    ("hand", "call", "rules", "cause"),
    [
        (RUN, Call("chow", "4m", "23m", "across"), MCR, "no chow on 4m from across"),
        (RUN, Call("chow", "4m", "26m", "left"), MCR, "no chow"),
        (RUN, Call("chow", "7m", "89m", "left"), MCR, "may not call"),
        (RUN, Call("pung", "5m", "05m", "left"), MCR, "may not call"),
        (RUN, Call("pung", "5m", "55555m", "left"), MCR, "no pung"),
        (RUN, Call("win", "1m", (), "left"), MCR, "may not call"),
        (RUN, Call("win", "1f", (), "left"), MCR, "1f"),
        (RUN + "1m", Call("added_kong", "5m", "5m"), MCR, "may not call"),
        (READY + "7z", Call("riichi", "7z", "7z"), MCR, "may not call"),
        (READY + "7z", Call("riichi", "1z", "1z"), RIICHI, "may not call"),
        (LAST_FOUR, Call("chow", "4m", "23m", "left"), RIICHI, "may not call"),
    ],
)
def test_an_unlisted_call_is_refused(hand, call, rules, cause):
    with pytest.raises(CallError, match=cause):
        Hand(hand).apply(call, rules)


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda: claims(RUN + "1m", "1m", "left", MCR), HandError, "size 13"),
        (lambda: claims("1111m123p456789s", "1m", "left", MCR), HandError, "fifth copy"),
        (lambda: claims(RUN, "1f", "left", MCR), CallError, "bonus tile"),
        (lambda: claims(RUN, "1m", "east", MCR), MahjongError, "left, across, right"),
        (lambda: claims(RUN, "1m", None, MCR), TypeError, "source"),
        (lambda: claims(RUN, "1m", "left", MCR, robbing="pung"), CallError, "robbing"),
        (lambda: claims(RUN, "1m", "left", MCR, allow=["ron"]), MahjongError, "allow"),
        (lambda: claims(RUN, "1m", "left", MCR, riichi=True), CallError, "no riichi"),
        (lambda: claims(LAST_FOUR, "1m", "left", RIICHI, riichi=True), CallError, "claimed meld"),
        (lambda: claims(RUN, "1m", "left", RIICHI, riichi=True), CallError, "not ready"),
        (lambda: claims(MELDED_WAIT, "1z", "left", "wrc", riichi=True), CallError, "not ready"),
        (lambda: declarations(RUN + "1m", "1m", RIICHI, riichi=True), CallError, "not ready"),
        # The draw has made it ready, which it was not before.
        (lambda: declarations(READY + "7z", "4m", RIICHI, riichi=True), CallError, "not ready"),
        (lambda: claims(READY, "1z", "left", MCR, robbing="added_kong"), CallError, "all four"),
        (lambda: claims(READY, "4m", "left", "ema", robbing="concealed_kong"), CallError, "4m"),
        (lambda: claims(LAST_FOUR, "1z", "left", MCR, robbing="added_kong"), CallError, "all four"),
        (lambda: declarations(RUN, "2m", MCR), HandError, "size 14"),
        (lambda: declarations(RUN + "1m", "0m", MCR), HandError, "0m is not among"),
        (lambda: declarations(RUN + "1m1f", "1f", MCR), HandError, "1f is not among"),
        (lambda: Hand(RUN).apply("pung", MCR), TypeError, "Call"),
        (lambda: Hand(RUN).apply(Call("riichi", "1z", "1z"), RIICHI), HandError, "size 14"),
        (lambda: is_furiten(READY + "7z", "", RIICHI), HandError, "size 13"),
    ],
)
def test_a_wrong_question_is_refused(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()


CHOW = Call("chow", "5m", "46m", "left")
PUNG = Call("pung", "5m", "55m", "across")
KONG = Call("kong", "5m", "555m", "right")
WINS = {
    "north": Call("win", "5m", (), "left"),
    "east": Call("win", "5m", (), "across"),
    "south": Call("win", "5m", (), "right"),
}


@pytest.mark.parametrize(
    ("calls", "rules", "seats", "aborted"),
    [
        ({}, MCR, "", False),
        ({"north": None, "west": None}, MCR, "", False),
        ({"north": CHOW}, MCR, "north", False),
        ({"north": CHOW, "east": PUNG}, MCR, "east", False),
        ({"north": CHOW, "south": KONG}, MCR, "south", False),
        ({"north": CHOW, "east": PUNG, "south": WINS["south"]}, MCR, "south", False),
        (WINS, MCR, "north", False),
        (WINS | {"north": CHOW}, "hong_kong", "east", False),
        (WINS | {"north": CHOW}, "wrc", "east", False),
        (WINS | {"east": PUNG}, RIICHI, "north south", False),
        (WINS, RIICHI, "", True),
        (WINS, "ema", "north east south", False),
    ],
)
def test_whose_claim_on_wests_discard_stands(calls, rules, seats, aborted):
    assert resolve(calls, "west", rules) == Resolution(tuple(seats.split()), aborted)


@pytest.mark.parametrize(
    ("calls", "error", "cause"),
    [
        ({"west": PUNG}, CallError, "west discarded"),
        ({"east": CHOW}, CallError, "east cannot chow"),
        ({"north": CHOW, "east": Call("win", "6m", (), "across")}, CallError, "different tiles"),
        ({"east": PUNG, "south": PUNG}, CallError, "east and south cannot both pung 5m"),
        ({"east": PUNG, "south": KONG}, CallError, "five copies"),
        ({"north": WINS["north"], "east": PUNG, "south": PUNG}, CallError, "five copies"),
        ({"north": Call("win", "5m", ())}, CallError, "own turn"),
        ({"north": Call("added_kong", "5m", "5m")}, CallError, "own turn"),
        ({"centre": PUNG}, MahjongError, "centre"),
        ({"east": PUNG, "East": PUNG}, MahjongError, "east twice"),
        ({"east": "pung"}, TypeError, "Call"),
        ([PUNG], TypeError, "mapping"),
    ],
)
def test_claims_that_cannot_be_on_wests_discard_are_refused(calls, error, cause):
    with pytest.raises(error, match=cause):
        resolve(calls, "west", MCR)


@pytest.mark.parametrize(
    ("hand", "discarded", "rules", "expected"),
    [
        (READY, "", RIICHI, False),
        (READY, "19m46m1z", RIICHI, False),
        (READY, "19m5m", RIICHI, True),
        (READY, [Tile.M0], RIICHI, True),
        (READY, "5m", MCR, False),
        ("23m456p789s11122z", "4m", RIICHI, True),
        (RUN, "123456789m", RIICHI, False),
    ],
)
def test_furiten(hand, discarded, rules, expected):
    assert is_furiten(hand, discarded, rules) is expected

"""Hands: what makes one legal, and the ways to make and change one."""

import pytest

from pungchow import Hand, HandError, Meld, MeldKind, Source, Tile
from tests.support.hands import of_every_table, sample
from tests.support.shorthand import tiles

HAND = Hand("123m406p55z chow(789s: 8s from left) ckong(1111z) 15f")


def test_the_parts_of_a_hand():
    assert HAND.tiles == tiles("1m 2m 3m 4p 0p 6p 5z 5z")
    assert HAND.counts == (1, 1, 1, *[0] * 9, 1, 1, 1, *[0] * 16, 2, 0, 0)
    assert HAND.melds == (
        Meld(MeldKind.CHOW, tiles("7s 8s 9s"), Tile.S8, Source.LEFT),
        Meld(MeldKind.CONCEALED_KONG, tiles("1z 1z 1z 1z")),
    )
    assert HAND.bonus == tiles("1f 5f")
    assert HAND.size == 14


@pytest.mark.parametrize(
    ("text", "concealed"),
    [
        ("11m", True),
        ("11m ckong(2222m)", True),
        ("11m kong(2222m)", False),
        ("11m pung(222m)", False),
        ("11m ckong(2222m) chow(345m)", False),
        ("11m meld(?)", False),
    ],
)
def test_only_a_concealed_kong_keeps_a_hand_concealed(text, concealed):
    assert Hand(text).is_concealed is concealed


@pytest.mark.parametrize("name", ["tiles", "counts", "melds", "size", "anything"])
def test_a_hand_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(HAND, name, ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11111m", "more than four of 1m"),
        ("55550p", "more than four of 5p"),
        ("77z pung(777z)", "more than four of 7z"),
        ("kong(3333s) chow(123s)", "more than four of 3s"),
        ("111222333444555m", "at most 14 .* 15"),
        ("123456789m123p pung(111z)", "at most 14 .* 15"),
        ("meld(?)" * 5, "at most four melds"),
        ("1m 33f", "second 3f"),
        ("chow(124m)", "three numbers in a row"),
        ("chow(89m1p)", "three numbers in a row"),
        ("chow(123z)", "three numbers in a row"),
        ("chow(1233m)", "three numbers in a row"),
        ("chow(123f)", "three numbers in a row"),
        ("pung(112m)", "three of a kind"),
        ("pung(1111m)", "three of a kind"),
        ("pung(111f)", "three of a kind"),
        ("pung()", "three of a kind"),
        ("kong(111m)", "four of a kind"),
        ("ckong(1112m)", "four of a kind"),
        ("pung(111m: 2m from left)", "2m is not in"),
        ("pung(555m: 0m from left)", "0m is not in"),
        ("chow(123m: 1m from right)", "only from the left"),
        ("ckong(1111m: 1m from left)", "cannot record a claimed tile"),
    ],
)
def test_an_illegal_hand_cannot_be_made(text, cause):
    with pytest.raises(HandError, match=cause):
        Hand(text)


def test_a_hand_is_rebuilt_from_its_parts():
    for hand in [*sample(1000), *of_every_table(20)]:
        rest = {"melds": hand.melds, "norths": hand.norths, "sets": hand.sets}
        assert Hand.from_tiles(hand.bonus + hand.tiles[::-1], **rest) == hand
        plain = Hand.from_tiles([t.kind for t in hand.tiles if t is not Tile.JOKER], **rest)
        assert Hand.from_counts(hand.counts, **rest) == plain


@pytest.mark.parametrize(
    "melds",
    [
        "chow(789s) pung(111z)",
        ["chow(789s)", "pung(111z)"],
        [Meld("chow", ["9s", "7s", "8s"]), "pung(EEE)"],
    ],
)
def test_melds_are_given_as_text_or_values(melds):
    expected = Hand("11m chow(789s) pung(111z)")
    assert Hand.from_tiles(["1m", Tile.M1], melds) == expected
    assert Hand.from_counts([2] + [0] * 33, melds) == expected


def test_from_tiles_keeps_the_melds_in_its_text():
    made = Hand.from_tiles("11m chow(789s) 1f", "pung(111z)")
    assert made == Hand("11m chow(789s) pung(111z) 1f")


@pytest.mark.parametrize(
    ("melds", "error", "cause"),
    [
        ("123m", HandError, "outside any meld"),
        ([Meld("pung", ["1m", "2m", "3m"])], HandError, "no meld"),
        ([Meld("pung", ["1m"] * 3, claimed="1m")], HandError, "both claimed and source"),
        (["pung(111m)", "pung(111m)"], HandError, "more than four of 1m"),
        ([("1m", "2m", "3m")], TypeError, "a Meld"),
        (3, TypeError, "melds"),
    ],
)
def test_bad_melds_are_refused(melds, error, cause):
    with pytest.raises(error, match=cause):
        Hand.from_tiles([], melds)


@pytest.mark.parametrize("size", range(15))
def test_a_short_hand_is_filled_up_with_unknown_melds(size):
    short = Hand.from_tiles(Hand("123456789m12345p").tiles[:size])
    assert Hand.from_counts(short.counts, melds=()) == short
    for fill in (lambda: Hand(str(short), partial=True), lambda: Hand.from_counts(short.counts)):
        if size % 3 == 0:
            with pytest.raises(HandError, match=f"size {size} cannot be filled"):
                fill()
        else:
            assert str(fill()) == str(short) + " meld(?)" * (4 - size // 3)


def test_unknown_melds_come_after_the_known():
    hand = Hand("1m pung(222m) kong(3333m)", partial=True)
    assert hand.melds[2:] == (Meld(MeldKind.UNKNOWN, ()),) * 2


@pytest.mark.parametrize("value", [None, 3, b"1m", ["1m"]])
def test_the_constructor_takes_only_text(value):
    with pytest.raises(TypeError, match="from_tiles"):
        Hand(value)


def test_drawing_and_discarding_make_new_hands():
    hand = Hand("45m")
    assert hand.draw("0m") == Hand("405m")
    assert hand.draw("0m").discard("5m") == Hand("40m")
    assert hand.draw("0m").discard(Tile.M0) == hand == Hand("45m")


def test_a_bonus_tile_goes_aside():
    hand = Hand("123456789m1234p")
    assert (hand.draw("3f").size, hand.draw("3f").bonus) == (13, (Tile.F3,))


def test_a_draw_undoes_a_discard():
    for hand in [*sample(300), *of_every_table(20)]:
        for tile in set(hand.tiles):
            less = hand.discard(tile)
            assert less == Hand(str(less), sets=hand.sets)
            assert (less.size, less.draw(tile)) == (3 * hand.sets + 1, hand)


@pytest.mark.parametrize(
    ("text", "move", "tile", "cause"),
    [
        ("123456789m12345p", Hand.draw, "1z", "size 14"),
        ("1111m", Hand.draw, "1m", "1m would be a fifth copy"),
        ("5p pung(555p)", Hand.draw, "0p", "0p would be a fifth copy"),
        ("1m 1f", Hand.draw, "1f", "second 1f"),
        ("1m", Hand.discard, "2m", "2m is not among"),
        ("5m", Hand.discard, "0m", "0m is not among"),
        ("0m", Hand.discard, "5m", "5m is not among"),
        ("1m pung(222m)", Hand.discard, "2m", "2m is not among"),
        ("1m 1f", Hand.discard, "1f", "bonus tile"),
    ],
)
def test_an_impossible_draw_or_discard_is_refused(text, move, tile, cause):
    with pytest.raises(HandError, match=cause):
        move(Hand(text), tile)

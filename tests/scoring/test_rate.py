"""`rate` is the total of `score`, without the `Score`."""

import pytest

import pungchow as pc

AT = {"seat": "south", "round": "east"}
HANDS = [
    "123456789m123p55z",
    "111m222p333s55566z",
    "234m55p234789s chow(678m)",
    "1133m5577p2299s11z",
    "11122345678999p",
    "111999p11199s pung(777z)",
    "111222333444m55599p",
]


def outcome(function, *arguments, **facts):
    try:
        return function(*arguments, **facts)
    except (pc.MahjongError, TypeError) as error:
        return type(error), str(error).replace(f"{function.__name__}()", "")


@pytest.mark.parametrize("rules", pc.PRESETS)
def test_it_gives_the_total_of_a_valid_score_and_refuses_what_score_does(rules):
    valid = 0
    for hand in HANDS:
        for winning in ("1m", "5p", "9p", None):
            for facts in (AT, {**AT, "self_drawn": True}, {**AT, "riichi": True}, {"seat": "east"}):
                expected = outcome(pc.score, hand, winning, rules, **facts)
                if isinstance(expected, pc.Score):
                    valid += expected.valid
                    expected = expected.total if expected.valid else None
                assert outcome(pc.rate, hand, winning, rules, **facts) == expected
                named = {"hand": hand, "winning": winning, "rules": rules}
                assert outcome(pc.rate, **named, **facts) == expected
    assert valid


def test_a_win_that_is_not_valid_is_none_and_a_valid_nothing_is_zero():
    hand = pc.Hand("234m55p234999s chow(678m)")
    assert pc.rate(hand, "2m", pc.MCR, **AT) is None
    assert pc.rate(hand, "2m", pc.RIICHI, **AT) is None
    free = pc.Rules("hong_kong", min_faan=0, flowers=False)
    assert pc.rate(hand, "2m", free, **AT) == 0
    assert pc.rate(pc.Hand("234567m345p23499s"), pc.Tile.M2, pc.RIICHI, riichi=True, **AT) == 2000

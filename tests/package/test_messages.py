"""Easy slips are refused with a message that points the way."""

import pytest

import pungchow as pc
from tests.support.shorthand import NAMES

WON = "123456789m55p234s"
AT = {"seat": "south", "round": "east"}


def in_the_wrong_round():
    score = pc.score(WON, "9m", "mcr", seat="south", round="west")
    pc.Ledger(NAMES, "mcr").record({"Bo": score}, "Bo", discarder="Ann")


def without_a_yaku():
    score = pc.score("234m55p234789s chow(678m)", "2m", "riichi", **AT)
    pc.settle({"south": score}, "south", "riichi", discarder="east")


@pytest.mark.parametrize(
    ("slip", "error", "words"),
    [
        (lambda: pc.Hand("m123 chow(789s)"), pc.NotationError, "before its digits"),
        (lambda: pc.Hand("set(111z)"), pc.NotationError, r"pung\(\.\.\)"),
        (lambda: pc.Hand(WON).draw("1f"), pc.HandError, "size 14"),
        (lambda: pc.decompose(WON, "riichi"), TypeError, "winning"),
        (lambda: pc.score(WON, "0m", "riichi", **AT), pc.HandError, "0m is not among"),
        (lambda: pc.score(WON, "8f", "hong_kong", **AT), pc.HandError, "bonus tiles"),
        (lambda: pc.score(WON, "9m", "british", **AT), pc.HandError, "max_chows is 1"),
        (lambda: pc.score("1133m5577p2299s11z", "1z", "hkma", **AT), pc.HandError, "seven_pairs"),
        (in_the_wrong_round, pc.LedgerError, "west round"),
        (without_a_yaku, pc.MahjongError, "no yaku"),
    ],
)
def test_the_cause_is_named(slip, error, words):
    with pytest.raises(error, match=words):
        slip()

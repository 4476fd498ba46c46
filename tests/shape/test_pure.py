"""The Python twin against the native core. Neither was derived from the other's answers."""

import inspect
from random import Random

import pytest

import pungchow
from pungchow import Form, Hand, MahjongError, Rules, Tile, pure
from tests.support.hands import full_hands, in_sets, waiting_hands
from tests.support.tables import SHAPE_RULES

FOLLOWED = [rules for rules in SHAPE_RULES if Form.ANY_TILES not in rules.forms]
each_rules = pytest.mark.parametrize("rules", FOLLOWED, ids=repr)


def few(count, rules):
    """A wild multiplies the twin's work."""
    return count // 12 if rules.wilds else count


@each_rules
def test_splits_are_equal_and_in_the_same_order(rules):
    rng, forms = Random(1), set()
    for hand in full_hands(few(400, rules), rules):
        splits = pungchow.decompose(hand, None, rules)
        assert pure.decompose(hand, None, rules) == splits, hand
        assert pure.is_complete(hand, rules) is pungchow.is_complete(hand, rules), hand
        for tile in rng.choices(in_sets(hand), k=3 if splits else 0):
            assert pure.decompose(hand, tile, rules) == pungchow.decompose(hand, tile, rules), hand
        forms.update(split.form for split in splits)
    assert forms == rules.forms or (rules.wilds and forms)


@each_rules
def test_waits_are_equal(rules):
    for hand in waiting_hands(few(200, rules), rules):
        assert pure.waits(hand, rules) == pungchow.waits(hand, rules), hand


@each_rules
@pytest.mark.parametrize("hands", [waiting_hands, full_hands])
def test_shanten_is_equal(rules, hands):
    for hand in hands(few(60, rules), rules):
        assert pure.shanten(hand, rules) == pungchow.shanten(hand, rules), hand


def test_results_have_the_same_types():
    arguments = "123m406p55z chow(789s) ckong(1111z)", "5p"
    ours, theirs = pure.decompose(*arguments), pungchow.decompose(*arguments)
    assert ours[0].to_json() == theirs[0].to_json()
    assert ours[0].form is Form.STANDARD
    assert pure.waits("123m406p5z chow(789s) ckong(1111z)")[0] is Tile.WHITE


def test_the_default_rules_are_the_same():
    assert pure.is_complete("147m258p369s12345z")
    assert pure.waits("147m258p369s1234z") == pungchow.waits("147m258p369s1234z")
    assert pure.decompose("147m258p369s12345z") == pungchow.decompose("147m258p369s12345z")


@pytest.mark.parametrize("size", [0, 2, 13])
def test_a_short_hand_is_not_complete(size):
    hand = Hand.from_tiles(Hand("11123m456p789s111z").tiles[:size])
    assert pure.is_complete(hand) is False
    assert pure.decompose(hand) == []


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("is_complete", ["123x"]),
        ("is_complete", ["11111m"]),
        ("is_complete", [[1] * 33]),
        ("is_complete", [[258] + [0] * 33]),
        ("is_complete", [None]),
        ("is_complete", [Tile.M1]),
        ("is_complete", ["11m", "chess"]),
        ("is_complete", ["11m", None]),
        ("is_complete", ["11m", ["mcr"]]),
        ("decompose", ["11122233344455m", "9s"]),
        ("decompose", ["11122233344455m 1f", "1f"]),
        ("decompose", ["11m", "0p"]),
        ("decompose", ["11122233344455m", 0]),
        ("decompose", ["11122233344455m", "12m"]),
        ("waits", ["11122233344455m"]),
        ("waits", ["1m"]),
        ("shanten", ["123m", "mcr"]),
        ("is_complete", ["11111m", "chess"]),
        ("is_complete", ["11j", "mcr"]),
        ("is_complete", ["111j", Rules("mcr", jokers=2)]),
        ("decompose", ["11m", "1j", Rules("mcr", jokers=2)]),
        ("decompose", ["11m kita(4z)", "4z", "sanma"]),
        ("waits", ["123456789m1234p", "sanma"]),
        ("waits", ["123456789m1234p kita(4z)", "riichi"]),
        ("shanten", ["123456789m1234z", "sichuan"]),
        ("shanten", ["123456789m1234p 1f", "sichuan"]),
        ("shanten", ["123456789m1p pung(777z)", Rules("sichuan", wild="7z")]),
        ("shanten", ["123456789m1234p", "taiwanese"]),
        ("shanten", ["123456789m123456p", "taiwanese"]),
        ("waits", ["123456789m12345678p", "taiwanese"]),
        ("waits", [Hand("123456789m1234p"), "taiwanese"]),
        ("waits", [Hand("123456789m1234p", sets=5), "mcr"]),
    ],
)
def test_errors_are_the_same(name, arguments):
    with pytest.raises((MahjongError, TypeError)) as native:
        getattr(pungchow, name)(*arguments)
    with pytest.raises(native.type) as twin:
        getattr(pure, name)(*arguments)
    assert (twin.type, str(twin.value)) == (native.type, str(native.value))


@pytest.mark.parametrize("name", pure.__all__)
def test_signatures_are_the_same(name):
    def parameters(module):
        signature = inspect.signature(getattr(module, name))
        return [(p.name, p.kind, p.default is p.empty) for p in signature.parameters.values()]

    assert parameters(pure) == parameters(pungchow)

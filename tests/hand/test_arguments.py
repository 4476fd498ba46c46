"""The forms that a hand may be given in, wherever one is taken."""

import itertools
from array import array
from collections import ChainMap, Counter, UserDict, deque
from types import MappingProxyType

import numpy as np
import pytest

import pungchow
from pungchow import TILES, Call, Hand, HandError, Meld, Tile, batch, interop, pictures, pure

READY = Hand("1112345678999m")
COMPLETE = READY.draw("5m")
WIN = {"seat": "east", "round": "east"}

QUESTIONS = {
    "is_complete": (COMPLETE, pungchow.is_complete),
    "decompose": (COMPLETE, pungchow.decompose),
    "waits": (READY, pungchow.waits),
    "is_ready": (READY, lambda hand: pungchow.is_ready(hand, "mcr")),
    "shanten": (READY, lambda hand: pungchow.shanten(hand, "mcr")),
    "useful_tiles": (READY, lambda hand: pungchow.useful_tiles(hand, "mcr")),
    "discards": (COMPLETE, lambda hand: pungchow.discards(hand, "mcr")),
    "claims": (READY, lambda hand: pungchow.claims(hand, "1m", "left", "mcr")),
    "declarations": (COMPLETE, lambda hand: pungchow.declarations(hand, "5m", "riichi")),
    "is_furiten": (READY, lambda hand: pungchow.is_furiten(hand, "1m", "riichi")),
    "score": (COMPLETE, lambda hand: pungchow.score(hand, "5m", "mcr", **WIN)),
    "scored_waits": (READY, lambda hand: pungchow.scored_waits(hand, "mcr", **WIN)),
    "pure.waits": (READY, pure.waits),
}

DTYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i2", ">u4", ">i8", "object"]

FORMS = {
    "text": str,
    "NumPy text": lambda hand: np.str_(str(hand)),
    "tuple of counts": lambda hand: hand.counts,
    "list of counts": lambda hand: list(hand.counts),
    "iterator of counts": lambda hand: iter(hand.counts),
    "bytes": lambda hand: bytes(hand.counts),
    "bytearray": lambda hand: bytearray(hand.counts),
    "memoryview": lambda hand: memoryview(bytes(hand.counts)),
    "array": lambda hand: array("l", hand.counts),
    "list of NumPy integers": lambda hand: list(np.array(hand.counts)),
    "strided array": lambda hand: np.repeat(np.array(hand.counts, "u1"), 2)[::2],
    "reversed array": lambda hand: np.array(hand.counts[::-1])[::-1],
    **{dtype: lambda hand, dtype=dtype: np.array(hand.counts, dtype) for dtype in DTYPES},
    "tuple of tiles": lambda hand: hand.tiles,
    "deque of tiles": lambda hand: deque(hand.tiles),
    "iterator of tiles": lambda hand: reversed(hand.tiles),
    "list of texts": lambda hand: [str(tile) for tile in hand.tiles],
    "array of texts": lambda hand: np.array([str(tile) for tile in hand.tiles]),
    "tiles and texts": lambda hand: [*hand.tiles[:5], *map(str, hand.tiles[5:])],
}
each_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)


def counts_with(first):
    return [first, 1, *[0] * 32]


@each_form
def test_every_question_takes_every_form(form):
    for name, (hand, ask) in QUESTIONS.items():
        assert ask(form(hand)) == ask(hand), name


@each_form
def test_seen_takes_every_form(form):
    useful = pungchow.useful_tiles("23m456p789s11122z", "mcr", seen=form(Hand("114m9p")))
    assert useful == {Tile.M1: 2, Tile.M4: 3}


def test_only_counts_are_filled_up():
    short = Hand("1112345m")
    assert pungchow.is_ready(short.counts, "mcr")
    assert not pungchow.is_ready(short.tiles, "mcr")
    assert not pungchow.is_ready(str(short), "mcr")


def test_34_tiles_are_not_counts():
    with pytest.raises(HandError, match="this has 34"):
        pungchow.is_complete(TILES[:34])
    with pytest.raises(HandError, match="more than four of 1m"):
        pungchow.is_complete([Tile.M3] + [Tile.M1] * 33)


BAD_HANDS = {
    "tile indices": (list(range(14)), HandError, "34 counts, not 14"),
    "33 counts": ([0] * 33, HandError, "34 counts, not 33"),
    "35 counts": ((0,) * 35, HandError, "34 counts, not 35"),
    "text as bytes": (b"123m", HandError, "34 counts, not 4"),
    "five": (counts_with(5), HandError, "count of 1m is 5"),
    "negative": (counts_with(-1), HandError, "count of 1m is -1"),
    "257": (counts_with(257), HandError, "count of 1m is 257"),
    "past 32 bits": (counts_with(2**32 + 1), HandError, "count of 1m is 4294967297"),
    "past any width": (counts_with(2**20000 + 1), HandError, "count of 1m"),
    "byte of 255": (bytes(counts_with(255)), HandError, "count of 1m is 255"),
    "negative in int8": (np.array(counts_with(-1), "i1"), HandError, "count of 1m is -1"),
    "257 in int16": (np.array(counts_with(257), "i2"), HandError, "count of 1m is 257"),
    "swapped 256": (np.array(counts_with(256), ">u2"), HandError, "count of 1m is 256"),
    "too many": ([4] * 34, HandError, "at most 14"),
    "multiple of three": (counts_with(2), HandError, "size 3 cannot be filled"),
    "short array": (np.zeros(33, "u1"), HandError, "shape"),
    "two dimensions": (np.zeros((1, 34), "u1"), HandError, "shape"),
    "float array": (np.array(counts_with(1), float), TypeError, "integers"),
    "bool array": (np.array(counts_with(1), bool), TypeError, "integers"),
    "a float first": (counts_with(1.0), TypeError, "float"),
    "a float last": (counts_with(1.0)[::-1], TypeError, "float"),
    "a bool first": (counts_with(True), TypeError, "bool"),
    "a bool last": (counts_with(True)[::-1], TypeError, "bool"),
    "a tile among counts": (counts_with(Tile.M2)[::-1], TypeError, "Tile"),
    "an index among tiles": ([Tile.M1, 1], TypeError, "int"),
    "a mapping": (Counter(COMPLETE.tiles), TypeError, "Counter"),
    "a mapping that is no dict": (MappingProxyType({"1m": 3}), TypeError, "mappingproxy"),
    "None": (None, TypeError, "NoneType"),
    "a number": (14, TypeError, "int"),
    "no end": (itertools.repeat("1m"), HandError, "limit of 1,000"),
}


@pytest.mark.parametrize(("hand", "error", "cause"), BAD_HANDS.values(), ids=BAD_HANDS)
def test_every_question_refuses_a_bad_hand(hand, error, cause):
    for _, ask in QUESTIONS.values():
        with pytest.raises(error, match=cause):
            ask(hand)


# Each with items that it takes in a list, and so would take as a mapping's keys.
TAKERS = {
    "from_tiles": (["1m"], Hand.from_tiles),
    "melds": (["chow(123m)"], lambda melds: Hand.from_tiles([], melds)),
    "Meld": (["1m", "2m", "3m"], lambda tiles: Hand.from_tiles([], [Meld("chow", tiles)])),
    "Call": (["2m", "3m"], lambda tiles: READY.apply(Call("chow", "1m", tiles, "left"), "mcr")),
    "seen": (["1m"], lambda seen: pungchow.useful_tiles(READY, "mcr", seen=seen)),
    "seen of discards": (["1m"], lambda seen: pungchow.discards(COMPLETE, "mcr", seen=seen)),
    "own_discards": (["1m"], lambda tiles: pungchow.is_furiten(READY, tiles, "riichi")),
    "indicators": (
        ["1z"],
        lambda tiles: pungchow.score(COMPLETE, "5m", "riichi", dora_indicators=tiles, **WIN),
    ),
    "pure": (["1m"], pure.is_complete),
    "batch": ([READY.counts], lambda rows: batch.shanten(rows, "mcr")),
    "unpack": ([3], batch.unpack),
    "svg": (["1m"], pictures.svg),
    "waits_svg": (["1m"], lambda seen: pictures.waits_svg(READY, "mcr", seen=seen)),
    "to_136": (["1m"], interop.to_136),
    "taken": ([0], lambda ids: interop.to_136("1m", taken=ids)),
    "ids": ([0], interop.hand_from_136),
    "melds of ids": ([("chow", (0, 4, 8))], lambda melds: interop.hand_from_136([], melds)),
    "ids of a meld": ([0, 4, 8], lambda ids: interop.hand_from_136([], [("chow", ids)])),
    "packs": ([("CHI", "W2", 1)], lambda packs: interop.hand_from_botzone(packs, [])),
    "codes": (["W1"], lambda codes: interop.hand_from_botzone([], codes)),
    "bonus codes": (["H1"], lambda codes: interop.hand_from_botzone([], [], codes)),
}


@pytest.mark.parametrize("mapping", [dict, Counter, MappingProxyType, UserDict, ChainMap])
@pytest.mark.parametrize(("items", "take"), TAKERS.values(), ids=TAKERS)
def test_a_mapping_is_refused_since_its_counts_would_be_lost(items, take, mapping):
    take(items)
    with pytest.raises(TypeError, match=mapping.__name__):
        take(mapping(dict.fromkeys(items, 2)))


def test_an_error_from_an_iterator_is_passed_on():
    with pytest.raises(ZeroDivisionError):
        pungchow.is_complete(1 // count for count in (1, 0))


def test_from_counts_refuses_tiles():
    with pytest.raises(TypeError, match="not tiles"):
        Hand.from_counts(COMPLETE.tiles)


@pytest.mark.parametrize("name", ["is_ready", "shanten", "useful_tiles", "discards"])
def test_other_questions_have_no_default_rules(name):
    with pytest.raises(TypeError, match="rules"):
        getattr(pungchow, name)(READY)


def test_arguments_may_be_named():
    named = pungchow.decompose(rules="riichi", winning="5m", hand=COMPLETE)
    assert named == pungchow.decompose(COMPLETE, "5m", "riichi")
    assert pungchow.is_complete(rules="riichi", hand=COMPLETE)
    assert pungchow.shanten(rules="riichi", hand=READY) == 0
    assert pungchow.waits(READY, rules="riichi") == list(TILES[:9])


@pytest.mark.parametrize("ask", [pungchow.is_complete, pungchow.waits, pungchow.shanten])
def test_a_wrong_call_is_a_type_error(ask):
    for arguments, keywords in [
        ((), {}),
        ((READY, "mcr", "mcr"), {}),
        ((READY, "mcr"), {"rules": "mcr"}),
        ((READY,), {"rule": "mcr"}),
    ]:
        with pytest.raises(TypeError, match="argument"):
            ask(*arguments, **keywords)

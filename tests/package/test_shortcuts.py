"""The binding's shortcuts are really in front of their functions. `fuzz` checks their answers."""

import ctypes
import inspect
import sys
from contextlib import suppress
from itertools import cycle

import pytest

import pungchow as pc
from pungchow._native import WITHOUT_SHORTCUT
from pungchow._types import Facts


def address(c_function, value):
    prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object)
    return prototype((c_function, ctypes.pythonapi))(value)


@pytest.mark.parametrize(
    "name", ["is_complete", "waits", "decompose", "shanten", "claims", "score", "rate"]
)
def test_a_function_has_another_entry_point_than_pyo3_gave_it(name):
    quick = getattr(pc, name)
    general = WITHOUT_SHORTCUT[name]
    assert address("PyCFunction_GetFunction", quick) != address("PyCFunction_GetFunction", general)
    assert inspect.signature(quick) == inspect.signature(general)


WON = pc.Hand("123m456p789s11122z")
READY = WON.discard("3m")
DORA = pc.Hand("9m")
WINDS = {"seat": "south", "round": "east"}
FORMS = {
    "hand": lambda hand: hand,
    "text": str,
    "counts": lambda hand: list(hand.counts),
    "iterator": lambda hand: iter(hand.tiles),
    "set": lambda hand: set(hand.tiles),
    "surrogate": lambda hand: "\ud800",
    "nothing": lambda hand: None,
}
CALLS = {
    "is_complete": lambda form: pc.is_complete(form(WON), pc.RIICHI),
    "waits": lambda form: pc.waits(form(READY), pc.RIICHI),
    "decompose": lambda form: pc.decompose(form(WON), pc.Tile.M3, pc.RIICHI),
    "decompose on a tile not held": lambda form: pc.decompose(form(WON), pc.Tile.M9, pc.RIICHI),
    "shanten": lambda form: pc.shanten(form(WON), pc.RIICHI),
    "claims": lambda form: pc.claims(form(READY), pc.Tile.M3, pc.Source.LEFT, pc.RIICHI),
    "score": lambda form: pc.score(form(WON), "3m", "riichi", **WINDS),
    "rate": lambda form: pc.rate(form(WON), "3m", "riichi", **WINDS),
    "dora": lambda form: pc.score(WON, "3m", "riichi", dora_indicators=form(DORA), **WINDS),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_shortcut_keeps_no_memory(call, form):
    # Any other native call in between would free what a shortcut had put off.
    made = {id(hand): cycle([form(hand) for _ in range(1000)]) for hand in (WON, READY, DORA)}

    def blocks_after(calls):
        for _ in range(calls):
            with suppress(TypeError, pc.MahjongError):
                call(lambda hand: next(made[id(hand)]))
        return sys.getallocatedblocks()

    before = blocks_after(500)
    assert blocks_after(500) - before < 250


@pytest.mark.parametrize("function", [pc.score, pc.rate, pc.scored_waits])
def test_the_typed_facts_are_the_keywords_that_are_taken(function):
    keywords = [
        p for p in inspect.signature(function).parameters.values() if p.kind == p.KEYWORD_ONLY
    ]
    assert {p.name for p in keywords} == Facts.__annotations__.keys()
    assert {p.name for p in keywords if p.default is p.empty} == Facts.__required_keys__

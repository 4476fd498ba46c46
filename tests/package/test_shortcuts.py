"""The binding's shortcuts are really in front of their functions. `fuzz` checks their answers."""

import ctypes
import inspect

import pytest

import pungchow as pc
from pungchow._native import WITHOUT_SHORTCUT
from pungchow._types import Facts

HAND = pc.Hand("123m")


def address(c_function, value):
    prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object)
    return prototype((c_function, ctypes.pythonapi))(value)


@pytest.mark.parametrize(
    "name", ["is_complete", "waits", "decompose", "shanten", "claims", "score", "draw"]
)
def test_a_function_has_another_entry_point_than_pyo3_gave_it(name):
    quick, general = getattr(HAND, name, None), WITHOUT_SHORTCUT[name]
    quick, general = (quick, general.__get__(HAND)) if quick else (getattr(pc, name), general)
    assert address("PyCFunction_GetFunction", quick) != address("PyCFunction_GetFunction", general)
    assert inspect.signature(quick) == inspect.signature(general)


def test_the_hand_constructor_has_a_shortcut_and_the_rules_constructor_none():
    assert address("PyVectorcall_Function", pc.Hand)
    assert not address("PyVectorcall_Function", pc.Rules)


@pytest.mark.parametrize("function", [pc.score, pc.scored_waits])
def test_the_typed_facts_are_the_keywords_that_are_taken(function):
    keywords = [
        p for p in inspect.signature(function).parameters.values() if p.kind == p.KEYWORD_ONLY
    ]
    assert {p.name for p in keywords} == Facts.__annotations__.keys()
    assert {p.name for p in keywords if p.default is p.empty} == Facts.__required_keys__

"""Every public name and argument is explained, both in `help` and in the stub that editors read."""

import ast
import inspect
import re
from enum import Enum

import pytest

import pungchow
from pungchow import batch, interop, pictures, plan, pure
from pungchow._types import Facts
from tests.support.paths import ROOT


def documented():
    """Every public function and class, with the classes' own methods and properties."""
    for module in (pungchow, batch, interop, pictures, plan, pure):
        for name in module.__all__:
            if callable(value := getattr(module, name)):
                yield f"{module.__name__}.{name}", value
            for member in vars(value) if isinstance(value, type) else ():
                found = getattr(value, member, None)
                is_code = inspect.isroutine(found) or isinstance(found, property)
                if not member.startswith("_") and (is_code or inspect.isgetsetdescriptor(found)):
                    yield f"{module.__name__}.{name}.{member}", found


def arguments(value):
    """Those of a function or a class, less the fields that a class inherits."""
    if not callable(value):
        return set()
    inherited = set()
    if isinstance(value, type):
        if issubclass(value, Enum | Exception):
            return set()
        inherited = getattr(value.__base__, "__dataclass_fields__", {}).keys()
    return inspect.signature(value).parameters.keys() - inherited - {"self"}


def unexplained(value):
    doc = value.__doc__ or ""
    named = {*re.findall(r"^ +(\w+): ", doc, re.M), *re.findall(r"`(\w+)`", doc)}
    if value is pungchow.scored_waits:  # Its signature spells out the `facts` of `score`.
        named |= Facts.__annotations__.keys()
    return arguments(value) - named if doc else {"everything"}


def test_every_public_name_explains_its_arguments():
    assert {path: names for path, value in documented() if (names := unexplained(value))} == {}


STUB = ast.parse((ROOT / "python/pungchow/_native.pyi").read_text("utf-8"))
IN_STUB = [node for node in STUB.body if getattr(node, "name", None) in pungchow.__all__]


@pytest.mark.parametrize("node", IN_STUB, ids=lambda node: node.name)
def test_the_stub_has_the_docstrings_of_the_binding(node):
    value = getattr(pungchow, node.name)
    assert ast.get_docstring(node) == inspect.getdoc(value)
    for member in node.body:
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            assert ast.get_docstring(member) == inspect.getdoc(getattr(value, member.name))

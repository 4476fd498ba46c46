"""Every public name and argument is explained, both in `help` and in the stub that editors read."""

import inspect
import re
from enum import Enum

import pungchow
from pungchow import batch, interop, pictures, plan, pure, training
from pungchow._types import Facts
from scripts import fill_stub


def documented():
    """Every public function and class, with the classes' own methods and properties."""
    for module in (pungchow, batch, interop, pictures, plan, pure, training):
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
    if value in (pungchow.rate, pungchow.scored_waits):  # These spell out the `facts` of `score`.
        named |= Facts.__annotations__.keys()
    return arguments(value) - named if doc else {"everything"}


def test_every_public_name_explains_its_arguments():
    assert {path: names for path, value in documented() if (names := unexplained(value))} == {}


def test_the_stub_has_the_docstrings_of_the_binding():
    outdated = fill_stub.outdated(fill_stub.STUB.read_bytes())
    assert [node.name for node, _ in outdated] == [], "run python scripts/fill_stub.py"


def test_a_bare_stub_is_filled():
    stub = b"class Hand:\n    @property\n    def size(self) -> int: ...\ndef waits(hand): ...\n"
    missing = fill_stub.outdated(stub)
    assert [node.name for node, _ in missing] == ["Hand", "size", "waits"]
    for node, docstring in reversed(missing):
        stub = fill_stub.with_docstring(stub, node, docstring)
    assert fill_stub.outdated(stub) == []


def test_help_shows_every_default():
    signatures = {path: inspect.signature(v) for path, v in documented() if inspect.isroutine(v)}
    assert [path for path, shown in signatures.items() if "=Ellipsis" in str(shown)] == []
    assert str(signatures["pungchow.waits"]) == "(hand, rules='mcr')"

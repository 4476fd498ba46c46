"""Editors, notebooks and documentation tools can read the public names' source and types."""

import inspect
import typing

import pytest

import pungchow
from pungchow import batch, interop, pictures, pure, training

PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (pungchow, batch, interop, pictures, pure, training)
    for name in module.__all__
}
NATIVE = (pungchow.Hand, pungchow.Referee, pungchow.Rules, pungchow.SichuanDeal, pungchow.Watcher)
CLASSES = {
    name: value for name, value in PUBLIC.items() if isinstance(value, type) and value not in NATIVE
}


def functions():
    """Every public function, method and property that is written in Python."""
    found = dict(PUBLIC)
    for path, cls in CLASSES.items():
        names = [name for name in dir(cls) if name == "__init__" or not name.startswith("_")]
        found |= {f"{path}.{name}": getattr(cls, name) for name in names}
    for name, value in found.items():
        function = value.fget if isinstance(value, property) else getattr(value, "__func__", value)
        if inspect.isfunction(function) and function.__module__.startswith("pungchow"):
            yield pytest.param(function, id=name)


@pytest.mark.parametrize("cls", [c for c in CLASSES.values() if not issubclass(c, Exception)])
def test_the_source_of_a_class_can_be_shown(cls):
    assert f"class {cls.__name__}" in inspect.getsource(cls)


@pytest.mark.parametrize("cls", [c for c in CLASSES.values() if issubclass(c, Exception)])
def test_an_exception_goes_by_its_public_name(cls):
    assert repr(cls) == f"<class 'pungchow.{cls.__name__}'>"


@pytest.mark.parametrize("function", list(functions()))
def test_every_argument_has_a_type_that_can_be_looked_up(function):
    arguments = inspect.signature(function).parameters.keys() - {"self", "cls"}
    assert typing.get_type_hints(function).keys() == arguments | {"return"}


def test_a_native_function_has_its_types_only_in_the_stub():
    native = [value for value in PUBLIC.values() if inspect.isbuiltin(value)]
    assert pungchow.score in native
    assert not any(map(typing.get_type_hints, native))

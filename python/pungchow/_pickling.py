"""Pickles that outlast a release: they name only `pungchow`, and hold each field by its name.

Left to itself, `pickle` would name the private module that defines a class. Setting `__module__`
cures that, but hides the class's source from `inspect`.
"""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Any, TypeVar

import pungchow

_Class = TypeVar("_Class", bound=type)

Reduced = tuple[Any, ...]


def is_public(cls: type) -> bool:
    """Whether a class is the package's own, and not a user's subclass."""
    return getattr(pungchow, cls.__name__, None) is cls


def by_name(value: object, state: object) -> Reduced:
    """What `__reduce__` gives for a value of a public class."""
    return _unpickle, (type(value).__name__, state)


def pickled_by_name(cls: _Class) -> _Class:
    """Replaces the pickling of a slotted dataclass, which goes by the order of its fields."""
    methods = {"__reduce_ex__": _reduce, "__getstate__": _get_state, "__setstate__": _set_state}
    for name, method in methods.items():
        setattr(cls, name, method)
    return cls


def _reduce(result: Any, protocol: int) -> str | Reduced:
    if is_public(type(result)):
        return by_name(result, _get_state(result))
    return object.__reduce_ex__(result, protocol)


def _get_state(result: Any) -> dict[str, object]:
    return {field.name: getattr(result, field.name) for field in fields(result)}


def _set_state(result: Any, state: dict[str, object]) -> None:
    for name, value in state.items():
        object.__setattr__(result, name, value)
    for field in fields(result):
        if field.name in state:
            continue
        # The pickle is older than this field.
        if field.default is not MISSING:
            object.__setattr__(result, field.name, field.default)
        elif field.default_factory is not MISSING:
            object.__setattr__(result, field.name, field.default_factory())
        else:
            raise TypeError(f"the pickle of a {type(result).__name__} lacks {field.name!r}")


def _unpickle(name: str, state: Any) -> object:
    """Stored pickles call this as `pungchow._unpickle`, so its name and arguments must stay."""
    cls = getattr(pungchow, name)
    if issubclass(cls, Enum):
        return cls(state)
    if isinstance(cls, type) and is_dataclass(cls):
        result = object.__new__(cls)
        _set_state(result, state)
        return result
    return cls.from_json(state)


_unpickle.__module__ = pungchow.__name__

"""A dataclass from its JSON, read by the types of its fields."""

from dataclasses import MISSING, fields
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Self, get_args, get_origin, get_type_hints

from .. import _native
from .._errors import MahjongError
from .._json_checks import checked_object, refusing
from .._tiles import Tile
from .base import Result

_hints = cache(get_type_hints)


class Typed(Result):
    """A result whose JSON is just its fields."""

    __slots__ = ()

    @classmethod
    def from_json(cls, value: object) -> Self:
        """What `to_json` gave this `value` for. A field of another type is refused."""
        known: Any = cls
        optional = {field.name for field in fields(known) if field.default is not MISSING}
        with refusing(MahjongError, cls.__name__):
            parts = checked_object(value, _hints(known).keys() - optional - _NO_FIELD, optional)
            return cls(**{key: _read(parts[key], _hints(known)[key], key) for key in parts})


_NO_FIELD = _hints(Typed).keys()


def _read(value: Any, kind: Any, key: str) -> Any:
    if isinstance(kind, UnionType):
        (kind,) = set(get_args(kind)) - {NoneType}
        return None if value is None else _read(value, kind, key)
    if get_origin(kind) is tuple:
        return tuple(_read(item, get_args(kind)[0], key) for item in _only(list, value, key))
    if kind is Tile:
        return _native.parse_tile(_only(str, value, key))
    if issubclass(kind, Enum):
        if value not in tuple(kind):
            raise TypeError(f"{key} must be one of {', '.join(kind)}")
        return kind(value)
    return kind.from_json(value) if hasattr(kind, "from_json") else _only(kind, value, key)


def _only(kind: type, value: object, key: str) -> Any:
    if type(value) is not kind:
        raise TypeError(f"{key} must be {kind.__name__}, not {type(value).__name__}")
    return value

"""What pydantic asks of our classes. Its schemas are plain dicts, so it is never imported here."""

import sys
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache, partial
from typing import Any

from . import _native  # It imports this module while it loads, so its names are used only later.
from ._errors import MahjongError
from ._plain import to_json
from ._schemas import SCHEMAS, Schema


class ForPydantic:
    """The hooks, for a class to inherit. `Hand` and `Rules` cannot, and so copy them."""

    __slots__ = ()

    _read_whole = False  # A dataclass that only its `from_json` can make.

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> Schema:
        if is_dataclass(cls):  # A result is validated field by field, and then as a whole.
            schema: Schema = handler(source)
            handler.resolve_ref_schema(schema)["serialization"] = _serialization()
            if cls._read_whole:
                return _around(schema, "function-before", partial(_validated, cls))
            return _around(schema, "function-after", _checked)
        return {
            "type": "function-plain",
            "function": {"type": "no-info", "function": partial(_validated, cls)},
            "serialization": _serialization(),
            "ref": f"pungchow.{cls.__name__}",
        }

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Schema, handler: Any) -> Any:
        if is_dataclass(cls):
            return handler(core_schema)
        name = next(base.__name__ for base in cls.__mro__ if base.__name__ in SCHEMAS)
        return {"title": name} | SCHEMAS[name](handler.mode == "validation")

    @property
    def __pydantic_serializer__(self) -> object:
        """What writes a value whose type was not declared, as in a `dict[str, Any]`."""
        if (pydantic_core := sys.modules.get("pydantic_core")) is None:
            raise AttributeError("__pydantic_serializer__")
        return _serializer(pydantic_core.SchemaSerializer)


@cache
def _serializer(make: Callable[[Schema], object]) -> object:
    return make({"type": "any", "serialization": _serialization()})


def _serialization() -> Schema:
    return {"type": "function-wrap", "function": _written, "schema": {"type": "any"}}


def _written(value: object, leave_out_excluded: Callable[[object], object]) -> object:
    return leave_out_excluded(to_json(value))


def _around(schema: Schema, kind: str, function: Callable[[Any], object]) -> Schema:
    return {"type": kind, "function": {"type": "no-info", "function": function}, "schema": schema}


def _checked(result: Any) -> object:
    result._check()
    return result


def _validated(cls: Any, value: object) -> object:
    if isinstance(value, cls):
        return value
    try:
        if cls is _native.Hand and isinstance(value, list | tuple):
            return _native.hand_of(value)
        if is_dataclass(cls):
            value = to_json(value)  # Its fields may be objects already.
        return getattr(cls, "from_json", _native.parse_tile)(value)
    except TypeError as error:  # Pydantic reports only a `ValueError` as the input's fault.
        raise MahjongError(str(error)) from None

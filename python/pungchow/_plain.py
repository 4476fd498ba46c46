"""Values as plain JSON."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any


def to_json(value: object) -> Any:
    """Any `value` of this package, or lists and mappings of them, as plain JSON values.

    A tile becomes its text. Left to itself, `json.dumps` would write it as a number.
    """
    match value:
        case Enum():
            return str(value)
        case tuple() | list():
            return [to_json(item) for item in value]
        case frozenset():
            return [to_json(item) for item in sorted(value, key=str)]
        case Mapping():
            return {to_json(key): to_json(item) for key, item in value.items()}
    if hasattr(value, "to_json"):
        return value.to_json()
    return fields_to_json(value) if is_dataclass(type(value)) else value


def fields_to_json(value: Any) -> dict[str, Any]:
    return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}

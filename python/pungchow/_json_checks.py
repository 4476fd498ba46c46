"""The checks on JSON from outside. Each raises a `TypeError`, for `refusing` to rename."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ._errors import MahjongError


@contextmanager
def refusing(error: type[MahjongError], what: str) -> Iterator[None]:
    """In JSON a wrong type is bad data like any other, so that a server catches one exception."""
    try:
        yield
    except (TypeError, UnicodeError) as cause:
        raise error(f"not the JSON of {what}: {cause}") from None


def checked_object(value: object, required: set[str], optional: set[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TypeError(f"expected an object, not {type(value).__name__}")
    if missing := required - value.keys():
        raise TypeError(f"{min(missing)!r} is missing")
    if unknown := value.keys() - required - optional:
        raise TypeError(f"unknown key {min(map(str, unknown))[:40]!r}")
    return value


def list_at(parts: dict[str, Any], key: str) -> list[Any]:
    items = parts.get(key, [])
    if not isinstance(items, list):
        raise TypeError(f"{key} must be a list")
    return items


def texts_at(parts: dict[str, Any], key: str) -> list[str]:
    texts = list_at(parts, key)
    if not all(isinstance(text, str) for text in texts):
        raise TypeError(f"{key} must be a list of tile texts")
    return texts


def whole_at(parts: dict[str, Any], key: str) -> int:
    number = parts.get(key)
    if type(number) is not int or not 0 <= number <= 2**53:  # What every JSON reader holds exactly.
        raise TypeError(f"{key} must be a whole number from 0 to 2**53")
    return number

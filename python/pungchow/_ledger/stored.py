"""A ledger's JSON, and the checked way back from every version of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .._errors import LedgerError
from .._json_checks import checked_object, list_at
from .book import Book
from .position import Position

FORMAT = "pungchow-ledger"
VERSION = 2

_FIRST_KEYS = {"format", "version", "rules", "names", "entries"}
_OPENING = ("deal", "points")
_TERMS = {"start", "rounds", "uma", "oka", "stake", "reseat", "table_points"}


def to_json(book: Book, terms: dict[str, Any]) -> dict[str, Any]:
    opening = book.now.game.opening
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": book.now.game.rules.to_json(),
        "names": list(book.now.names),
        "terms": {name: value for name, value in terms.items() if value},
        **({"opening": dict(zip(_OPENING, opening, strict=True))} if opening else {}),
        "ended": book.end is not None,
        "entries": [table.to_json(entry, shown.note) for table, entry, shown in book.lines],
    }


def check_version(value: object) -> None:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise LedgerError(f'not a ledger: it lacks "format": "{FORMAT}"')
    version = value.get("version")
    if type(version) is not int or not 0 < version < 2**32:
        raise LedgerError("damaged ledger: it has no proper format version")
    if version > VERSION:
        raise LedgerError(
            f"the ledger has format version {version}, but this pungchow reads only up to "
            f"{VERSION}: install a newer one"
        )


@contextmanager
def refusing(where: str) -> Iterator[None]:
    """In JSON a wrong type is bad data like any other, so that callers catch one exception."""
    try:
        yield
    except (TypeError, ValueError, OverflowError) as cause:
        raise LedgerError(f"{where}: {cause}") from None


def parts_of(value: Any) -> dict[str, Any]:
    """A ledger of any version as one of the latest, checked at its top level."""
    if value["version"] == 1:
        # Its entries are version 2's, less the later fields. They are never settled again.
        value = checked_object(value, _FIRST_KEYS, set()) | {"terms": {}, "ended": False}
    parts = checked_object(value, _FIRST_KEYS | {"terms", "ended"}, optional={"opening"})
    list_at(parts, "names")
    list_at(checked_object(parts["terms"], set(), optional=_TERMS), "uma")
    return parts


def restore(book: Book, parts: dict[str, Any]) -> None:
    """Puts the entries in an empty book, if each follows from those before it."""
    if "opening" in parts:
        opening = checked_object(parts["opening"], set(_OPENING), optional=set())
        book.now = Position(book.now.names, book.now.game.resumed(**opening))
    for number, value in enumerate(list_at(parts, "entries"), start=1):
        with refusing(f"hand {number}"):
            book.add(*book.now.from_json(value))
    if not isinstance(parts["ended"], bool):
        raise TypeError("ended must be true or false")
    if parts["ended"]:
        book.close()

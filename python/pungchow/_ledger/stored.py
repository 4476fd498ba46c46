"""A ledger's JSON, and the checked way back from every version of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from .._enums import Wind
from .._errors import LedgerError
from .._json_checks import checked_object, list_at
from .._native import sticks_with
from .._plain import to_json as plain
from .._results import Payment
from .book import Book
from .entry import ADJUSTMENT, HAND, MOST, PENALTY, DealEvent, LedgerEntry
from .players import checked_note

FORMAT = "pungchow-ledger"
VERSION = 2

_FIRST_KEYS = {"format", "version", "rules", "names", "entries"}
_TERMS = {"start", "rounds", "uma", "oka", "stake", "reseat", "table_points"}

# The fields that came with version 2 are written only where they say something.
_LATER = {"kind", "note", "nagashi", "offender", "fine", "events", "needs_tiles"}
_DEFAULTS = {
    field.name: plain(field.default) for field in fields(LedgerEntry) if field.name in _LATER
}
_ALWAYS = {field.name for field in fields(LedgerEntry)} - _LATER

# What each sort of entry may have, besides its table, its payments and a note.
_OWN_FIELDS = {
    "a won hand": {"winners", "discarder", "liable", "riichi", "needs_tiles"},
    "a drawn hand": {"ready", "riichi", "aborted", "nagashi"},
    "a Sichuan deal": {"winners", "events"},
    "a penalty": {"offender", "fine"},
    "an adjustment": set(),
}
_OTHERS_FIELDS = {
    sort: sorted(set().union(*_OWN_FIELDS.values()) - own) for sort, own in _OWN_FIELDS.items()
}


def to_json(book: Book, terms: dict[str, Any]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": book.now.rules.to_json(),
        "names": list(book.now.names),
        "terms": {name: value for name, value in terms.items() if value},
        "ended": book.end is not None,
        "entries": list(map(_entry_to_json, book.entries)),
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
    parts = checked_object(value, _FIRST_KEYS | {"terms", "ended"}, optional=set())
    list_at(parts, "names")
    list_at(checked_object(parts["terms"], set(), optional=_TERMS), "uma")
    return parts


def restore(book: Book, parts: dict[str, Any]) -> None:
    """Puts the entries in an empty book, if each follows from those before it."""
    for number, value in enumerate(list_at(parts, "entries"), start=1):
        with refusing(f"hand {number}"):
            entry = _entry(value)
            for field, expected in book.now.table.items():
                if getattr(entry, field) != expected:
                    shown = ", ".join(expected) if field == "players" else expected
                    raise ValueError(f"after the hands before it, {field} should be {shown}")
            _check(entry)
            book.add(entry)
    if _flag(parts, "ended"):
        book.close()


def _entry_to_json(entry: LedgerEntry) -> dict[str, Any]:
    written = entry.to_json().items()
    return {key: value for key, value in written if key in _ALWAYS or value != _DEFAULTS[key]}


def _entry(value: object) -> LedgerEntry:
    parts = _DEFAULTS | checked_object(value, _ALWAYS, optional=_LATER)
    if parts["kind"] not in (HAND, PENALTY, ADJUSTMENT):
        raise ValueError(f"kind must be {HAND}, {PENALTY} or {ADJUSTMENT}")
    return LedgerEntry(
        round=_wind(parts["round"], "round"),
        players=tuple(list_at(parts, "players")),
        honba=_number(parts["honba"], "honba"),
        sticks=_number(parts["sticks"], "sticks"),
        scores=tuple(map(_score, list_at(parts, "scores"))),
        winners=_winds(parts, "winners"),
        discarder=_optional_wind(parts, "discarder"),
        liable=_optional_wind(parts, "liable"),
        ready=_winds(parts, "ready"),
        riichi=_winds(parts, "riichi"),
        aborted=_flag(parts, "aborted"),
        payments=tuple(map(_payment, list_at(parts, "payments"))),
        kind=parts["kind"],
        note=checked_note(parts["note"]),
        nagashi=_winds(parts, "nagashi"),
        offender=_optional_wind(parts, "offender"),
        fine=_number(parts["fine"], "fine"),
        events=tuple(map(_event, list_at(parts, "events"))),
        needs_tiles=_flag(parts, "needs_tiles"),
    )


def _check(entry: LedgerEntry) -> None:
    """Refuses what no entry could be. The amounts stand as written."""
    if len(entry.scores) != len(entry.players):
        raise ValueError("scores must have one item for each seat")
    scored = [seat for seat, score in zip(Wind, entry.scores, strict=False) if score is not None]
    parties = [seat for paid in entry.payments for seat in (paid.payer, paid.payee)]
    named = {
        *parties,
        *entry.winners,
        *entry.riichi,
        *entry.nagashi,
        entry.discarder,
        entry.liable,
        entry.offender,
    }
    if absent := named - {None, *entry.seats}:
        raise ValueError(f"nobody sits {absent.pop()}")
    if not set(entry.winners) <= set(scored):
        raise ValueError("a winner has no score")
    if entry.discarder in entry.winners:
        raise ValueError("a winner is also the discarder")
    sort = _sort_of(entry)
    stray = [name for name in _OTHERS_FIELDS[sort] if getattr(entry, name)]
    if stray or (scored and not entry.winners):
        raise ValueError(f"{sort} has no {stray[0] if stray else 'scores'}")
    if entry.kind == PENALTY and not entry.offender:
        raise ValueError("a penalty needs its offender")
    if entry.kind == ADJUSTMENT:
        return
    if not entry.events and any(paid.payee is None for paid in entry.payments):
        raise ValueError(f"in {sort}, a payee must be east, south, west or north")
    due = sticks_with(entry.sticks, entry.riichi)[1] if entry.winners else 0
    if (paid := sum(p.amount for p in entry.payments if p.payer is None)) != due:
        raise ValueError(f"the table pays {paid} in riichi sticks, but owes {due}")


def _sort_of(entry: LedgerEntry) -> str:
    if entry.kind != HAND:
        return "a penalty" if entry.kind == PENALTY else "an adjustment"
    return "a Sichuan deal" if entry.events else "a won hand" if entry.winners else "a drawn hand"


def _payment(value: object) -> Payment:
    parts = checked_object(value, {"payer", "payee", "amount"}, optional=set())
    payer, payee = _optional_wind(parts, "payer"), _optional_wind(parts, "payee")
    if payer == payee:
        raise ValueError(f"{payer or 'the table'} is both payer and payee")
    return Payment(payer, payee, _number(parts["amount"], "an amount", least=1))


def _event(value: object) -> DealEvent:
    """Its kind and its players are checked when the deal is played through."""
    parts = checked_object(value, {field.name for field in fields(DealEvent)}, optional=set())
    flags = {name: _flag(parts, name) for name in ("after_kong", "same_tile")}
    score = _score(parts["score"])
    return DealEvent(parts["kind"], parts["player"], score, discarder=parts["discarder"], **flags)


def _score(value: object) -> int | None:
    return None if value is None else _number(value, "a score")


def _flag(parts: dict[str, Any], key: str) -> bool:
    if not isinstance(flag := parts[key], bool):
        raise TypeError(f"{key} must be true or false")
    return flag


def _number(value: object, what: str, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= MOST:
        raise ValueError(f"{what} must be a whole number from {least} to {MOST}")
    return value


def _wind(value: object, what: str) -> Wind:
    if not isinstance(value, str) or value not in tuple(Wind):
        raise ValueError(f"{what} must be east, south, west or north")
    return Wind(value)


def _optional_wind(parts: dict[str, Any], key: str) -> Wind | None:
    return None if parts[key] is None else _wind(parts[key], key)


def _winds(parts: dict[str, Any], key: str) -> tuple[Wind, ...]:
    winds = tuple(_wind(item, f"each of {key}") for item in list_at(parts, key))
    if len(set(winds)) < len(winds):
        raise ValueError(f"{key} names a seat twice")
    return winds

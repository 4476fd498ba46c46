"""The checked way back from a ledger's JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from .._enums import Wind
from .._errors import LedgerError
from .._json_checks import checked_object, list_at
from .._native import sticks_with
from .._results import Payment
from .entry import LedgerEntry

FORMAT = "pungchow-ledger"
VERSION = 1

_MOST = 2**53  # Every JSON reader holds a whole number up to this exactly.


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
    except (TypeError, ValueError) as cause:
        raise LedgerError(f"{where}: {cause}") from None


def entry_from_json(value: object) -> LedgerEntry:
    """The entry for this JSON, or a `TypeError` or `ValueError` that says what is wrong."""
    parts = checked_object(value, {field.name for field in fields(LedgerEntry)}, optional=set())
    if not isinstance(parts["aborted"], bool):
        raise TypeError("aborted must be true or false")
    scores = list_at(parts, "scores")
    entry = LedgerEntry(
        round=_wind(parts["round"], "round"),
        players=tuple(list_at(parts, "players")),
        honba=_number(parts["honba"], "honba"),
        sticks=_number(parts["sticks"], "sticks"),
        scores=tuple(None if score is None else _number(score, "a score") for score in scores),
        winners=_winds(parts, "winners"),
        discarder=_optional_wind(parts, "discarder"),
        liable=_optional_wind(parts, "liable"),
        ready=_winds(parts, "ready"),
        riichi=_winds(parts, "riichi"),
        aborted=parts["aborted"],
        payments=tuple(map(_payment, list_at(parts, "payments"))),
    )
    _check(entry)
    return entry


def _check(entry: LedgerEntry) -> None:
    """Refuses what no hand could be. The amounts stand as written: they are never settled again."""
    if len(entry.scores) != len(entry.players):
        raise ValueError("scores must have one item for each seat")
    scored = [seat for seat, score in zip(Wind, entry.scores, strict=False) if score is not None]
    if not set(entry.winners) <= set(scored):
        raise ValueError("a winner has no score")
    if entry.discarder in entry.winners:
        raise ValueError("a winner is also the discarder")
    if not entry.winners and (scored or entry.discarder or entry.liable):
        raise ValueError("a drawn hand has no scores, discarder or liable player")
    due = sticks_with(entry.sticks, entry.riichi)[1] if entry.winners else 0
    if (paid := sum(p.amount for p in entry.payments if p.payer is None)) != due:
        raise ValueError(f"the table pays {paid} in riichi sticks, but owes {due}")


def _payment(value: object) -> Payment:
    parts = checked_object(value, {"payer", "payee", "amount"}, optional=set())
    payer, payee = _optional_wind(parts, "payer"), _wind(parts["payee"], "payee")
    if payer == payee:
        raise ValueError(f"{payer} is both payer and payee")
    return Payment(payer, payee, _number(parts["amount"], "an amount", least=1))


def _number(value: object, what: str, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= _MOST:
        raise ValueError(f"{what} must be a whole number from {least} to {_MOST}")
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

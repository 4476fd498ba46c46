"""Messages: one JSON object each, with a `type`."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar
from unicodedata import normalize

from pungchow import Call, Rules, Tile, to_json

from .moves import Move

MAX_BYTES = 4096
MAX_HANDS = 100
MAX_NAME = 40
# What may be asked for besides the presets.
HOUSE_RULES = {"blood_river": Rules("sichuan_online", blood_river=True)}

T = TypeVar("T")


class ProtocolError(Exception):
    """A message that is refused. Its sender is told why."""


@dataclass(frozen=True, slots=True)
class Terms:
    """Players who ask for equal terms sit at one table."""

    table: str
    rules: Rules
    bots: int
    hands: int


def encode(type: str, **fields: object) -> str:
    return json.dumps(to_json({"type": type, **fields}))


def decode(data: str | bytes) -> dict[str, Any]:
    try:
        message = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"not JSON: {error}") from None
    if not isinstance(message, dict):
        raise ProtocolError("a message is a JSON object")
    return message


def rules_named(name: str) -> Rules:
    return HOUSE_RULES.get(name) or Rules(name)


def read_join(message: dict[str, Any]) -> tuple[str, Terms]:
    """The player's name, and the table asked for."""
    message = {"table": "main", "bots": 0, "hands": 1} | message
    if unknown := message.keys() - {"type", "name", "table", "rules", "bots", "hands"}:
        raise ProtocolError(f"join takes no {min(unknown)!r}")
    rules = rules_named(_field(message, "rules", str))
    return _name(message, "name"), Terms(
        table=_name(message, "table"),
        rules=rules,
        bots=_number(message, "bots", 0, len(rules.seats) - 1),
        hands=_number(message, "hands", 1, MAX_HANDS),
    )


def read_move(message: dict[str, Any]) -> tuple[int, Move]:
    """The id of the ask that is answered, and the move."""
    match message.get("type"):
        case "discard":
            move: Move = Tile(_field(message, "tile", str))
        case "call":
            move = Call.from_json(message.get("call"))
        case "void":
            move = _field(message, "suit", str)
        case "pass":
            move = None
        case _:
            raise ProtocolError("type must be join, discard, call, void or pass")
    return _field(message, "id", int), move


def write_move(id: int, move: Move) -> str:
    if isinstance(move, Call):
        return encode("call", id=id, call=move)
    if isinstance(move, str):
        return encode("void", id=id, suit=move)
    return encode("pass", id=id) if move is None else encode("discard", id=id, tile=move)


def _field(message: dict[str, Any], key: str, kind: type[T]) -> T:
    value = message.get(key)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ProtocolError(f"{key} must be {'text' if kind is str else 'a whole number'}")
    return value


def _name(message: dict[str, Any], key: str) -> str:
    name = normalize("NFC", _field(message, key, str).strip())
    if not 1 <= len(name) <= MAX_NAME or not name.isprintable():
        raise ProtocolError(f"{key} must be 1 to {MAX_NAME} printable characters")
    return name


def _number(message: dict[str, Any], key: str, least: int, most: int) -> int:
    number = _field(message, key, int)
    if not least <= number <= most:
        raise ProtocolError(f"{key} must be from {least} to {most}")
    return number

"""Messages: one JSON object each, with a `type`."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar
from unicodedata import normalize

from pungchow import Action, Rules, to_json

MAX_BYTES = 4096
MAX_HANDS = 100
MAX_NAME = 40
# What may be asked for besides the presets.
HOUSE_RULES = {"blood_river": Rules("sichuan_online", blood_river=True)}
_KINDS = {str: "text", int: "a whole number", bool: "true or false"}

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


def read_join(message: dict[str, Any]) -> tuple[str, Terms, bool]:
    """The player's name, the table asked for, and whether to send pictures."""
    message = _filled(message, name=None, rules=None, table="main", bots=0, hands=1, pictures=False)
    preset = _field(message, "rules", str)
    rules = HOUSE_RULES.get(preset) or Rules(preset)
    terms = Terms(
        table=_name(message, "table"),
        rules=rules,
        bots=_number(message, "bots", 0, len(rules.seats) - 1),
        hands=_number(message, "hands", 1, MAX_HANDS),
    )
    return _name(message, "name"), terms, _field(message, "pictures", bool)


def read_rejoin(message: dict[str, Any]) -> tuple[str, int, bool]:
    """The token, how many events the client has, and whether to send pictures."""
    message = _filled(message, token=None, since=0, pictures=False)
    since = _number(message, "since", 0, 10**9)
    return _field(message, "token", str), since, _field(message, "pictures", bool)


def read_act(message: dict[str, Any]) -> tuple[int, Action]:
    """The id of the update that is answered, and the action."""
    message = _filled(message, id=None, action=None)
    return _field(message, "id", int), Action.from_json(message["action"])


def _filled(message: dict[str, Any], **defaults: object) -> dict[str, Any]:
    if unknown := message.keys() - {"type", *defaults}:
        raise ProtocolError(f"{message['type']} takes no {min(unknown)!r}")
    return defaults | message


def _field(message: dict[str, Any], key: str, kind: type[T]) -> T:
    value: T = message[key]
    if type(value) is not kind:
        raise ProtocolError(f"{key} must be {_KINDS[kind]}")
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

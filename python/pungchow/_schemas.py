"""The JSON Schema of each class that is no dataclass: what `to_json` writes, and what is read."""

from typing import Any, TypeAlias

from . import _native  # It imports this module while it loads, so its names are used only later.
from ._enums import MeldKind, Source

Schema: TypeAlias = dict[str, Any]


def _tile(is_input: bool) -> Schema:
    text = {"type": "string", "examples": ["1m"]}
    return text if is_input else text | {"pattern": "^([0-9][mps]|[1-7]z|[1-8]f|1j)$"}


def _hand(is_input: bool) -> Schema:
    tiles = _list(_tile(is_input))
    count = {"type": "integer", "minimum": 0, "maximum": 4}
    meld = {
        "kind": {"type": "string", "enum": list(map(str, MeldKind))},
        "tiles": tiles,
        "claimed": _or_null(_tile(is_input)),
        "source": _or_null({"type": "string", "enum": list(map(str, Source))}),
    }
    parts = {
        "tiles": tiles,
        "melds": _list(_object(meld, ["kind", "tiles"] if is_input else list(meld))),
        "bonus": tiles,
        "norths": count,
        "sets": {"type": "integer", "enum": sorted({rules.sets for rules in _native.PRESETS})},
    }
    if not is_input:
        return _object(parts, ["tiles", "melds", "bonus"])
    text = {"type": "string", "examples": ["123m456p11z chow(789s) pung(777z)"]}
    counts = _list(count) | {"minItems": 34, "maxItems": 34}
    return {"anyOf": [text, _object(parts, ["tiles"]), tiles, counts]}


def _rules(is_input: bool) -> Schema:
    names = [rules.preset for rules in _native.PRESETS]
    # Input may spell a preset in any case, or by an alias.
    preset = {"type": "string"} | ({"examples": names} if is_input else {"enum": [*names, "house"]})
    parts = {"preset": preset, "options": {"type": "object"}, "toml": {"type": "string"}}
    if not is_input:
        return _object(parts, ["preset", "options"])
    return {"anyOf": [preset, _object(parts, ["preset"])]}


def _ledger(_is_input: bool) -> Schema:
    return {"type": "object", "description": "What `Ledger.to_json` gives, as in a ledger's file."}


def _referee(_is_input: bool) -> Schema:
    return {"type": "object", "description": "What `Referee.to_json` gives: keep it from players."}


def _object(properties: Schema, required: list[str]) -> Schema:
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"properties": properties, "required": required}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


SCHEMAS = {"Tile": _tile, "Hand": _hand, "Rules": _rules, "Ledger": _ledger, "Referee": _referee}
"""For each class, what makes its schema as input or as output."""

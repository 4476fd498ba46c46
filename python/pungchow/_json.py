"""The JSON of the native classes, whose methods call these functions by name."""

import json
from typing import Any

from ._errors import HandError, MahjongError, RulesError
from ._json_checks import checked_object, list_at, refusing, texts_at
from ._native import Hand, Rules, hand_of
from ._plain import to_json
from ._results import Meld

# These are written only where they differ from an empty hand's.
_RARE = ("norths", "sets")
_EMPTY = Hand("")


def hand_to_json(hand: Hand) -> dict[str, Any]:
    parts = {name: to_json(getattr(hand, name)) for name in ("tiles", "melds", "bonus")}
    rare = (name for name in _RARE if getattr(hand, name) != getattr(_EMPTY, name))
    return parts | {name: getattr(hand, name) for name in rare}


def hand_from_json(value: object) -> Hand:
    if isinstance(value, str):
        return hand_of(value)
    with refusing(HandError, "a hand"):
        parts = checked_object(value, required={"tiles"}, optional={"melds", "bonus", *_RARE})
        melds = [Meld.from_json(meld) for meld in list_at(parts, "melds")]
        tiles = texts_at(parts, "tiles") + texts_at(parts, "bonus")
        return Hand.from_tiles(tiles, melds, **{name: parts[name] for name in parts.keys() & _RARE})


def rules_from_json(value: object) -> Rules:
    if isinstance(value, str):
        return Rules(value)
    with refusing(RulesError, "rules"):
        parts = checked_object(value, required={"preset"}, optional={"options"})
        if not isinstance(options := parts.get("options", {}), dict):
            raise TypeError("options must be an object")
        return Rules(parts["preset"], **options)


def saved_text(value: object, most: int) -> str:
    """The text of a saved game's JSON. Of a text that is too long, just enough to tell."""
    if isinstance(value, str):
        return value[: most + 1].encode(errors="replace").decode()
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False)
    except (TypeError, ValueError, RecursionError) as cause:
        raise MahjongError(f"not a saved game: {cause}") from None

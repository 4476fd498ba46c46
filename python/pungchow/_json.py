"""The JSON of the native classes, whose methods call these functions by name."""

import json

from ._errors import MahjongError, RulesError
from ._json_checks import checked_object, refusing
from ._native import Rules


def rules_from_json(value: object) -> Rules:
    if isinstance(value, str):
        return Rules(value)
    with refusing(RulesError, "rules"):
        parts = checked_object(value, required={"preset"}, optional={"options", "toml"})
        if not isinstance(options := parts.get("options", {}), dict):
            raise TypeError("options must be an object")
        if "toml" not in parts:
            return Rules(parts["preset"], **options)
        rules = Rules.from_toml(parts["toml"])
        if parts["preset"] != rules.preset:
            raise RulesError(f"its toml starts from {rules.preset}, which is not its preset")
        return Rules(rules, **options)


def saved_text(value: object, most: int) -> str:
    """The text of a saved game's JSON. Of a text that is too long, just enough to tell."""
    if isinstance(value, str):
        return value[: most + 1].encode(errors="replace").decode()
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False)
    except (TypeError, ValueError, RecursionError) as cause:
        raise MahjongError(f"not a saved game: {cause}") from None

"""A `Score` from JSON. Its hand is scored again, so that outside data cannot make up a total."""

from dataclasses import replace
from typing import Any

from .. import _native
from .._errors import MahjongError
from .._json_checks import checked_object, list_at, refusing, whole_at

_WIN = ("seat", "round", "self_drawn")
_VERDICT = {"valid", "reason", "elements", "split"}


def score_from_json(value: object) -> Any:
    with refusing(MahjongError, "a score"):
        required = {"hand", "winning", "rules", *_WIN}
        parts = checked_object(value, required, set(value) if isinstance(value, dict) else set())
        hand = _native.Hand.from_json(parts["hand"])
        rules = _native.Rules.from_json(parts["rules"])
        win = {name: parts[name] for name in _WIN}
        score = _native.score(hand, parts["winning"], rules, **win, **_facts(parts))

        written = score.to_json()
        checked_object(parts, written.keys() - {"facts"}, {"facts"})
        figures = written.keys() - required - _VERDICT - {"facts"}
        if "facts" not in parts:
            return _as_in_first_release(score, parts, figures)
        # A reason's wording may change between releases.
        for key in sorted(figures) + sorted(_VERDICT - {"reason"}):
            if parts[key] != written[key]:
                raise MahjongError(f"the score's {key} is not what its hand and facts come to")
        if type(parts["reason"]) is not type(score.reason):
            raise TypeError("reason must be text if the score is not valid, and otherwise null")
        return replace(score, reason=parts["reason"])


def _facts(parts: dict[str, Any]) -> dict[str, Any]:
    facts = {}
    for pair in list_at(parts, "facts"):
        if not isinstance(pair, list) or len(pair) != 2:
            raise TypeError("each of facts must be a name and a value")
        facts[pair[0]] = pair[1]
    return facts


def _as_in_first_release(score: Any, parts: dict[str, Any], figures: set[str]) -> Any:
    """0.1 wrote no facts, such as riichi, so its figures cannot be worked out again."""
    reason = parts["reason"]
    if not isinstance(reason, str | None) or parts["valid"] is not (reason is None):
        raise TypeError("valid must be true, or false with a reason")
    patterns = {pattern.id: pattern for pattern in score.rules.patterns}
    elements = []
    for item in list_at(parts, "elements"):
        item = checked_object(item, {"id", "name", "native_name", "value", "count", "unit"}, set())
        if item["id"] not in patterns:
            raise TypeError(f"unknown pattern {item['id']!r:.40}")
        amounts = {key: whole_at(item, key) for key in ("value", "count")}
        elements.append(replace(patterns[item["id"]], **amounts))
    return replace(
        score,
        valid=reason is None,
        reason=reason,
        elements=tuple(elements),
        split=_split(score, parts["split"]),
        **{key: whole_at(parts, key) for key in figures},
    )


def _split(score: Any, value: object) -> Any:
    if value is None and score.split is None:
        return None
    for tile in {score.winning, *score.hand.tiles}:  # The rules may have chosen another.
        for split in _native.decompose(score.hand, tile, score.rules):
            if isinstance(value, dict) and split.to_json() == {"wilds": []} | value:
                return split
    raise MahjongError("the score's split is no reading of its hand")

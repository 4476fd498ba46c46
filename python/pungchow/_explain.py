"""The core's search through one hand, and the words for it that the text and the picture share."""

from dataclasses import dataclass

from ._enums import Form, MeldKind
from ._native import Hand, Rules, is_complete, search_steps, sizes, spell, waits
from ._sizes import is_full, is_waiting
from ._tiles import TILES, Tile

PARTIAL_NOTE = "a partial hand: each meld(?) is a meld whose tiles are not given"
NO_WAIT_NOTE = "ready, but with no wait: the hand holds all four of each kind that would win"
SEARCH_RULE = "take a pung, the one pair or a chow from the lowest tile left"


@dataclass(frozen=True, slots=True)
class Step:
    """The group that a path of the search takes at this `depth`. The first step takes none."""

    depth: int
    taken: tuple[Tile, ...]
    left: tuple[Tile, ...]
    outcome: str


@dataclass(frozen=True, slots=True)
class Explanation:
    """`missing` is the tiles that the hand lacks of each form, or `None` if melds rule it out."""

    hand: Hand
    rules: Rules
    complete: bool
    counts: tuple[int, ...]
    groups: dict[str, list[tuple[Tile, ...]]]
    steps: list[Step]
    missing: dict[Form, int | None]
    waits: list[Tile]


def explain(hand: Hand, rules: Rules) -> Explanation:
    groups, steps, missing = search_steps(hand, rules)
    return Explanation(
        hand=hand,
        rules=rules,
        complete=is_complete(hand, rules),
        counts=hand.counts,
        groups={
            name: [tiles for tiles in groups if _group_name(tiles) == name]
            for name in ("pungs", "pairs", "chows")
        },
        steps=[
            Step(depth, taken, _tiles(left), outcome) for depth, taken, _, left, outcome in steps
        ],
        missing=dict(missing),
        waits=waits(hand, rules) if is_waiting(hand) else [],
    )


def _group_name(tiles: tuple[Tile, ...]) -> str:
    return "pairs" if len(tiles) == 2 else "pungs" if tiles[0] == tiles[1] else "chows"


def _tiles(counts: bytes) -> tuple[Tile, ...]:
    return tuple(TILES[kind] for kind, count in enumerate(counts) for _ in range(count))


def meld_notes(hand: Hand) -> list[str]:
    notes = ["melds are sets already, so the search leaves them aside"] if hand.melds else []
    if any(meld.kind == MeldKind.UNKNOWN for meld in hand.melds):
        notes.append(PARTIAL_NOTE)
    return notes


def endings(explanation: Explanation) -> list[str]:
    """For each step, how its path ends there, or nothing if it goes on."""
    path: list[Step] = []
    said = []
    for step in explanation.steps:
        path[step.depth :] = [step]
        said.append(_ending(path, explanation))
    return said


def _ending(path: list[Step], explanation: Explanation) -> str:
    lowest = spell(path[-1].left[:1])
    match path[-1].outcome:
        case "no_group":
            return f"dead end: {lowest} fits in no group"
        case "second_pair":
            return f"dead end: {lowest} fits only in a second pair"
        case "repeat":
            return "dead end: tried above in another order"
        case "too_few_tiles":
            return f"no split: {_wrong_size(explanation.hand)}"
        case "not_allowed":
            return "no split: the standard form is not allowed"
        case "too_many_chows":
            return (
                f"no split: too many chows (the limit is {explanation.rules.options['max_chows']})"
            )
        case "split":
            return "split: " + " ".join(spell(step.taken) for step in path[1:])
    return ""


def _wrong_size(hand: Hand) -> str:
    return f"the size is {hand.size}, not {sizes(hand.sets)[1]}"


def form_rows(explanation: Explanation) -> list[tuple[str, str]]:
    def state(missing: int | None) -> str:
        if missing is None:
            return "ruled out by the melds"
        return {0: "complete", 1: "lacks 1 tile"}.get(missing, f"lacks {missing} tiles")

    return [(str(form), state(missing)) for form, missing in explanation.missing.items()]


def conclusion(explanation: Explanation) -> str:
    if not is_full(explanation.hand):
        waiting = f"; it waits for {spell(explanation.waits)}" if explanation.waits else ""
        return f"not complete: {_wrong_size(explanation.hand)}{waiting}"
    if not explanation.complete:
        others = explanation.missing.keys() - {Form.STANDARD}
        return "not complete: no path ends in a split" + ", and no special form fits" * bool(others)
    splits = sum(step.outcome == "split" for step in explanation.steps)
    ways = [f"{splits} standard split{'s' * (splits > 1)}"] if splits else []
    special = [f for f, missing in explanation.missing.items() if missing == 0 and f != "standard"]
    if special:
        ways.append(f"{' and '.join(special)}, checked apart from the search")
    return f"complete: {'; also '.join(ways)}"

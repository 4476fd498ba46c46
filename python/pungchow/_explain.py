"""The core's search through one hand, and the words for it that the text and the picture share."""

from dataclasses import dataclass
from typing import NamedTuple

from ._enums import Form
from ._native import Hand, Rules, is_complete, search_steps, sizes, spell, waits
from ._sizes import is_full, is_partial, is_waiting
from ._text import plural
from ._tiles import TILES, Tile
from ._wilds import wilds_in

PARTIAL_NOTE = "a partial hand: each meld(?) is a meld whose tiles are not given"
NO_HAND_NOTE = "no complete hand has these melds under these rules"
NO_WAIT_NOTE = "ready, but with no wait: the hand holds all four of each kind that would win"
SEARCH_RULE = "take a pung, the one pair or a chow from the lowest tile left"


@dataclass(frozen=True, slots=True)
class Step:
    """The group that a path of the search takes at this `depth`. The first step takes none.

    `wilds` is those of `taken` that wilds stand for, and `left` the real tiles that remain.
    """

    depth: int
    taken: tuple[Tile, ...]
    wilds: tuple[Tile, ...]
    left: tuple[Tile, ...]
    outcome: str


@dataclass(frozen=True, slots=True)
class Explanation:
    """`missing` is the tiles that the hand lacks of each form, or `None` if melds rule it out.

    `counts` leaves out the hand's `wilds`.
    """

    hand: Hand
    rules: Rules
    complete: bool
    counts: tuple[int, ...]
    wilds: tuple[Tile, ...]
    groups: dict[str, list[tuple[Tile, ...]]]
    steps: list[Step]
    missing: dict[Form, int | None]
    waits: list[Tile]


class Told(NamedTuple):
    """A step, with the wilds that it leaves and, if its path ends there, how."""

    step: Step
    wilds_left: int
    ending: str


def explain(hand: Hand, rules: Rules) -> Explanation:
    groups, steps, missing = search_steps(hand, rules)
    return Explanation(
        hand=hand,
        rules=rules,
        complete=is_complete(hand, rules),
        counts=tuple(steps[0][3]),
        wilds=wilds_in(hand, rules),
        groups={
            name: [tiles for tiles in groups if _group_name(tiles) == name]
            for name in ("pungs", "pairs", "chows")
        },
        steps=[
            Step(depth, taken, wilds, _tiles(left), outcome)
            for depth, taken, wilds, left, outcome in steps
        ],
        missing=dict(missing),
        waits=waits(hand, rules) if is_waiting(hand) else [],
    )


def _group_name(tiles: tuple[Tile, ...]) -> str:
    return "pairs" if len(tiles) == 2 else "pungs" if tiles[0] == tiles[1] else "chows"


def _tiles(counts: bytes) -> tuple[Tile, ...]:
    return tuple(TILES[kind] for kind, count in enumerate(counts) for _ in range(count))


def notes(explanation: Explanation) -> list[str]:
    """What the search does with whatever is no plain concealed tile."""
    hand = explanation.hand
    said = ["melds are sets already, so the search leaves them aside"] if hand.melds else []
    if is_partial(hand):
        said.append(PARTIAL_NOTE)
    if hand.norths:
        said.append("extracted norths are no sets, and the search leaves them aside")
    if explanation.wilds:
        said.append(f"wild: {spell(explanation.wilds)}; each makes good a tile that a group lacks")
    return said


def told(explanation: Explanation, most: int | None) -> list[Told]:
    """The first steps, or all of them if there is no `most`."""
    path: list[Step] = []
    said = []
    for step in explanation.steps[:most]:
        path[step.depth :] = [step]
        spare = len(explanation.wilds) - sum(len(taken.wilds) for taken in path)
        said.append(Told(step, spare, _ending(path, spare, explanation)))
    return said


def taken_text(step: Step) -> str:
    return spell(step.taken) + (f" (wild as {spell(step.wilds)})" if step.wilds else "")


def left_text(told: Told) -> str:
    parts = [spell(told.step.left), told.wilds_left and plural(told.wilds_left, "wild")]
    return " + ".join(part for part in parts if part) or "nothing"


def _ending(path: list[Step], spare: int, explanation: Explanation) -> str:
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
            limit = explanation.rules.options["max_chows"]
            return f"no split: too many chows (the limit is {limit})"
        case "wrong_pair":
            return "no split: the pair is not a 2, 5 or 8 of a suit"
        case "fifth_copy":
            return "no split: wilds would make a fifth of a kind"
        case "not_in_play":
            return f"no split: {_not_in_play(path, explanation.rules)}"
        case "split":
            groups = " ".join(spell(step.taken) for step in path[1:])
            rest = f"the rest from {spare} wilds" if spare else ""
            return "split: " + ", ".join(filter(None, [groups, rest]))
    return ""


def _not_in_play(path: list[Step], rules: Rules) -> str:
    if absent := {tile for step in path for tile in step.taken}.difference(rules.tiles):
        return f"{min(absent)} is not in play"
    void = rules.options.get("void")
    return f"{void} is the void suit" if void else "one suit must be void"


def _wrong_size(hand: Hand) -> str:
    return f"the size is {hand.size}, not {sizes(hand.sets)[1]}"


def form_rows(explanation: Explanation) -> list[tuple[str, str]]:
    def state(missing: int | None) -> str:
        if missing is None:
            return "ruled out by the melds"
        return f"lacks {plural(missing, 'tile')}" if missing else "complete"

    return [(str(form), state(missing)) for form, missing in explanation.missing.items()]


def conclusion(explanation: Explanation) -> str:
    if not is_full(explanation.hand):
        waiting = f"; it waits for {spell(explanation.waits)}" if explanation.waits else ""
        return f"not complete: {_wrong_size(explanation.hand)}{waiting}"
    if not explanation.complete:
        special_forms = explanation.missing.keys() - {Form.STANDARD}
        nor = ", and no special form fits" if special_forms else ""
        return f"not complete: no path ends in a split{nor}"
    splits = sum(step.outcome == "split" for step in explanation.steps)
    ways = [plural(splits, "standard split")] if splits else []
    if splits and explanation.wilds:  # One path may be many splits, and several paths one.
        ways = [f"{plural(splits, 'path')} to a standard split"]
    special = [f for f, missing in explanation.missing.items() if missing == 0 and f != "standard"]
    if special:
        ways.append(f"{' and '.join(special)}, checked apart from the search")
    return f"complete: {'; also '.join(ways)}"

"""Advice in the words that its text, its picture and a review share."""

from collections import Counter
from collections.abc import Sequence

from ._enums import Unit
from ._native import spell
from ._results import Advice, Score, View
from ._results.scoring import element_name, verdict
from ._text import SUITS
from ._tiles import Tile

NONE = "-"
FIGURES = ("worth", "ready", "win", "value", "danger", "shanten", "live")

LEFT_OUT = (
    "The advice counts points in this hand alone. It leaves out placings and who deals next, "
    "later kongs, and all but a rough reading of the opponents' hands."
)


def recommendation(view: View, best: Advice) -> str:
    """What to do and why, in one line."""
    return f"{move(view, best)}: {best.why}"


def move(view: View, advice: Advice) -> str:
    """Between turns, with no tile on offer, there is nothing to pass."""
    return "wait" if advice.action.kind == "pass" and view.offered is None else advice.move


def move_parts(view: View, advice: Advice) -> list[tuple[str, list[Tile]]]:
    """The move as words, each with the tiles to draw after it."""
    action = advice.action
    if action.suit:
        return [(f"no {SUITS[action.suit]}", [])]
    if action.tile is None:
        return [(move(view, advice), [])]
    tiles = sorted([action.tile, *action.consumed], key=lambda tile: tile.kind)
    parts = [(action.kind.replace("_", " "), tiles)]
    if action.consumed and advice.discard is not None:
        parts.append(("discard", [advice.discard]))
    return parts


def figures(advice: Advice) -> list[str]:
    """A cell for each of `FIGURES`."""
    danger = NONE if advice.discard is None else percent(advice.danger)
    shanten = str(advice.shanten) if advice.target else f"{advice.shanten}+"
    chances = [percent(advice.ready), percent(advice.win)]
    cells = [points(advice.worth), *chances, points(advice.value), danger]
    is_measured = advice.shanten >= 0 and (advice.form or advice.useful)
    return cells + ([shanten, str(advice.count)] if is_measured else [NONE, NONE])


def remarks(advice: Advice) -> str:
    """What the figures do not show."""
    said = []
    if advice.form not in (None, "standard"):
        said.append(str(advice.form).replace("_", " "))
    if advice.shanten == 0 and advice.useful and not advice.count:
        said.append("dead wait")
    if advice.furiten:
        said.append("furiten")
    if advice.folds:
        said.append("folds")
    return ", ".join(said)


def targets(ranked: Sequence[Advice]) -> list[tuple[Score, list[Advice]]]:
    """Each different win that is aimed at, with the choices that aim at it."""
    found: dict[object, tuple[Score, list[Advice]]] = {}
    for advice in ranked:
        if target := advice.target:
            found.setdefault((target.hand, target.total), (target, []))[1].append(advice)
    return list(found.values())


def needs(view: View, advice: Advice) -> tuple[Tile, ...]:
    """The tiles that a choice's target needs before the winning one."""
    if not (view.hand and advice.target and advice.target.winning) or advice.shanten <= 0:
        return ()
    held = Counter(tile.kind for tile in view.hand.tiles)
    held -= Counter(tile.kind for tile in advice.action.consumed)
    wanted = Counter(tile.kind for tile in advice.target.hand.tiles)
    return tuple(sorted((wanted - Counter([advice.target.winning.kind]) - held).elements()))


def way(view: View, advice: Advice, target: Score) -> str:
    """How to get there, and what for."""
    needed = needs(view, advice)
    get = f"get {spell(needed)}, " if needed else ""
    how = "draw" if target.self_drawn else "win on"
    return f"{get}{how} {target.winning}: {verdict(target)}"


def patterns(score: Score) -> str:
    named = (element_name(element) for element in score.elements if element.unit != Unit.FU)
    return ", ".join(named) or "no pattern"


def points(amount: float) -> str:
    return f"{amount:z.0f}" if abs(amount) >= 100 else f"{amount:z.2f}"


def percent(chance: float) -> str:
    """A chance that is not nothing, or not certain, is never rounded to look so."""
    text = f"{chance:.1%}"
    if text == "0.0%" and chance > 0:
        return "<0.1%"
    return ">99.9%" if text == "100.0%" and chance < 1 - 1e-6 else text

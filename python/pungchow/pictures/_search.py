"""The search as a tree of the groups taken, each beside the counts that it leaves."""

from collections import Counter

from .._explain import (
    SEARCH_RULE,
    Explanation,
    Step,
    Told,
    conclusion,
    form_rows,
    left_text,
    notes,
    taken_text,
    told,
)
from .._native import spell
from .._tiles import Tile
from ._groups import Laid, hand_groups, laid_out
from ._markup import label, stroke
from ._names import name_rules
from ._table import (
    BRIGHT,
    CHALK,
    FADED,
    RULE,
    SMALL_MIDDLE,
    SMALL_ROW,
    WARNING,
    Table,
    beside,
    small,
    text_width,
)

MOST_STEPS = 40

_INDENT = 36
_COLUMN = 37
_WIDEST_GROUP = 102


def search_svg(explanation: Explanation) -> str:
    table = Table()
    table.tiles(hand_groups(explanation.hand, rules=explanation.rules))
    table.y += 8
    for note in notes(explanation):
        table.text(note, FADED, 17)
    _section(table, "Groups in the concealed tiles")
    _groups(table, explanation)
    _section(table, "The search")
    table.text(SEARCH_RULE, FADED, 17)
    table.y += 8
    _tree(table, explanation)
    if len(explanation.steps) > MOST_STEPS:
        table.text(f"These are the first {MOST_STEPS} of {len(explanation.steps):,} steps", BRIGHT)
    if explanation.missing:
        _section(table, f"The forms allowed by {name_rules(explanation.rules)} rules")
        table.figures([(form.replace("_", " "), state) for form, state in form_rows(explanation)])
    table.heading(conclusion(explanation), BRIGHT if explanation.complete else WARNING)
    return table.picture(f"The search through the mahjong hand {explanation.hand}".strip())


def _section(table: Table, title: str) -> None:
    table.y += 16
    table.heading(title)


def _taken(step: Step, x: float) -> str:
    """Of like tiles, the wilds are the last."""
    laid = (
        Laid(tile, wild=step.taken[at:].count(tile) <= step.wilds.count(tile))
        for at, tile in enumerate(step.taken)
    )
    return small(laid, x)


def _groups(table: Table, explanation: Explanation) -> None:
    left = 80
    pitch = _WIDEST_GROUP + 14
    for name, groups in explanation.groups.items():
        markup = beside(name, 0, CHALK)
        for at, tiles in enumerate(groups):
            markup += small(map(Laid, tiles), left + pitch * at)
        if not groups:
            markup += beside("none", left, FADED)
        alt = f"{name}: {' '.join(map(spell, groups)) or 'none'}"
        table.put(markup, left + pitch * max(1, len(groups)), SMALL_ROW, alt)


def _tree(table: Table, explanation: Explanation) -> None:
    shown = told(explanation, MOST_STEPS)
    left = max(one.step.depth for one in shown) * _INDENT + _WIDEST_GROUP + 24
    # The joker's column counts the wilds, whatever they are.
    kinds = sorted({*shown[0].step.left, *[Tile.JOKER] * len(explanation.wilds)})
    columns = {kind: left + _COLUMN * at for at, kind in enumerate(kinds)}
    right = left + _COLUMN * len(columns) + 14
    heads = (small(laid_out([kind]), x) for kind, x in columns.items())
    table.put("".join(heads), right, SMALL_ROW - 6)

    places: list[int] = []  # Of the steps on the path to this one.
    for place, one in enumerate(shown):
        step, _, ending = one
        places[step.depth :] = [place]
        x = step.depth * _INDENT
        if step.depth:
            rise = (place - places[-2]) * SMALL_ROW - 52
            markup = stroke(f"M{x - 20} {-rise}V{SMALL_MIDDLE}h14", FADED, 2) + _taken(step, x)
        else:
            markup = label("start", 0, SMALL_MIDDLE + 14, 20, CHALK)
        markup += stroke(f"M{left} {SMALL_ROW - 4}H{right - 18}", RULE, 1)
        markup += _counts(one, columns)
        if ending:
            colour = BRIGHT if step.outcome == "split" else WARNING
            markup += label(ending, right, SMALL_MIDDLE + 6, 18, colour)
        alt = f"take {taken_text(step)}" if step.depth else "start"
        alt += f" at depth {step.depth}, leaving {left_text(one)}"
        table.put(markup, right + text_width(ending, 18), SMALL_ROW, f"{alt}. {ending}".strip())


def _counts(one: Told, columns: dict[Tile, int]) -> str:
    """What remains of the count vector, with the counts that have just changed picked out."""
    left = Counter(one.step.left) + Counter({Tile.JOKER: one.wilds_left})
    taken = Counter(one.step.taken) - Counter(one.step.wilds)
    taken[Tile.JOKER] = len(one.step.wilds)
    markup = ""
    for kind, x in columns.items():
        count = left[kind]
        changed = taken[kind] > 0
        text = str(count) if count or changed else "·"
        colour = BRIGHT if changed else CHALK if count else FADED
        markup += label(text, x + 16, SMALL_MIDDLE + 8, 22, colour, text_anchor="middle")
    return markup

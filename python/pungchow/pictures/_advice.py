"""Advice as a picture: a row for each action, with a bar for each of its chances."""

from collections.abc import Sequence

from .. import _advice as words
from .._native import spell
from .._results import Advice, View
from ._groups import Group, Mark, hand_groups, laid_out, marked
from ._markup import Picture, element, label
from ._readings import score_groups
from ._table import (
    BRIGHT,
    CHALK,
    FADED,
    RULE,
    SKY,
    SMALL_PITCH,
    SMALL_ROW,
    WARNING,
    Table,
    beside,
    best,
    small,
    text_width,
)

_BAR = 90
_BAR_HEIGHT = 22
_CELL = 90
_COLOURS = {"ready": SKY, "win": BRIGHT}


def advice_svg(view: View, ranked: Sequence[Advice], notes: Sequence[str] = ()) -> Picture:
    """The first of `ranked` is the one recommended. `notes` say what it all rests on."""
    first = ranked[0]
    table = Table()
    table.tiles(_held(view, first))
    table.y += 16
    said = words.recommendation(view, first).replace("_", " ")
    table.heading(said[:1].upper() + said[1:], BRIGHT)
    _useful(table, view, first)
    for note in notes:
        table.text(note, FADED, 17)
    table.y += 8
    _rows(table, view, ranked)
    if first.target:
        table.y += 12
        table.heading("The win that it aims at")
        table.text(words.way(view, first, first.target), FADED, 17)
        table.y += 4
        table.tiles(score_groups(first.target))
        table.y += 10
        table.text(words.patterns(first.target), CHALK, 17)
    return table.picture(f"Mahjong advice for {view.hand}")


def _held(view: View, first: Advice) -> list[Group]:
    groups = []
    if view.hand is not None:
        groups = hand_groups(view.hand, rules=view.rules, drawn=view.drawn, discarded=first.discard)
    if view.offered is not None:
        offered = marked(laid_out([view.offered], view.rules), view.offered, Mark.OFFERED)
        groups.append(Group(offered, "on offer"))
    return groups


def _useful(table: Table, view: View, first: Advice) -> None:
    if not first.useful:
        return
    marks = () if first.count else (Mark.DEAD,)
    kinds = [laid._replace(marks=marks) for laid in laid_out(first.useful, view.rules)]
    told = "then wait for" if first.shanten == 0 else "then look for"
    left = text_width(told, 20)
    markup = beside(told, 0, FADED) + small(kinds, left)
    table.put(markup, left + SMALL_PITCH * len(kinds), SMALL_ROW, f"{told} {spell(first.useful)}")


def _rows(table: Table, view: View, ranked: Sequence[Advice]) -> None:
    actions = [_action(view, advice) for advice in ranked]
    right = max(width for _, width in actions) + 20
    places = {}
    for name in words.FIGURES:
        places[name] = right
        right += _CELL + (_BAR + 10 if name in _COLOURS else 0)
    table.put("".join(label(name, x, 17, 17, FADED) for name, x in places.items()), right, 30)

    for advice, (markup, _) in zip(ranked, actions, strict=True):
        cells = dict(zip(words.FIGURES, words.figures(advice), strict=True))
        for name, x in places.items():
            if name in _COLOURS:
                markup += _bar(x, getattr(advice, name), _COLOURS[name])
                x += _BAR + 8
            is_dead = name == "live" and advice.useful and not advice.count
            markup += beside(cells[name], x, WARNING if is_dead else CHALK)
        remarks = words.remarks(advice)
        end = right - 30
        if remarks:
            markup += beside(remarks, end, FADED)
            end += text_width(remarks, 20) + 12
        if advice is ranked[0]:
            markup += best(0)
        told = ", ".join(f"{name} {cell}" for name, cell in cells.items())
        useful = spell(advice.useful) or "nothing"
        move = words.move(view, advice).replace("_", " ")
        table.put(markup, end, SMALL_ROW, f"{move}: {told}, useful {useful}")


def _action(view: View, advice: Advice) -> tuple[str, float]:
    """Its markup, and how wide that is."""
    markup = ""
    x = 66.0  # After the badge of the best.
    for word, tiles in words.move_parts(view, advice):
        markup += beside(word, x, CHALK)
        x += max(text_width(word, 20), text_width("discard", 18))
        markup += small(laid_out(tiles, view.rules), x) if tiles else ""
        x += SMALL_PITCH * len(tiles) + 10
    return markup, x


def _bar(x: float, share: float, colour: str) -> str:
    return "".join(
        element("rect", x=x, y=14, width=width, height=_BAR_HEIGHT, rx=3, fill=fill)
        for width, fill in [(_BAR, RULE), (_BAR * share, colour)]
    )

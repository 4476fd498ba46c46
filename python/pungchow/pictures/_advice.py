"""Advice as a picture: a row for each action, with a bar for each of its chances."""

from collections.abc import Sequence

from .. import _advice as words
from .._native import spell
from .._results import Advice, View
from ._answers import beside, best, under
from ._groups import laid_out
from ._markup import Picture, element, label
from ._readings import score_groups
from ._table import BRIGHT, CHALK, FADED, RULE, SMALL_PITCH, SMALL_ROW, Table, small, text_width

_BAR = 90
_BAR_HEIGHT = 22
_CELL = 90
_COLOURS = {"ready": "#8fd3ff", "win": BRIGHT}


def advice_svg(view: View, ranked: Sequence[Advice], notes: Sequence[str] = ()) -> Picture:
    """The first of `ranked` is the one recommended. `notes` say what it all rests on."""
    first = ranked[0]
    table = under(view.hand, view.rules)
    table.text(words.recommendation(view, first), BRIGHT)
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


def _rows(table: Table, view: View, ranked: Sequence[Advice]) -> None:
    actions = [_action(view, advice) for advice in ranked]
    right = max(width for _, width in actions) + 20
    places = {}
    for name in words.FIGURES:
        places[name] = right
        right += _CELL + (_BAR if name in _COLOURS else 0)
    table.put("".join(label(name, x, 17, 17, FADED) for name, x in places.items()), right, 30)

    for advice, (markup, _) in zip(ranked, actions, strict=True):
        cells = dict(zip(words.FIGURES, words.figures(advice), strict=True))
        for name, x in places.items():
            if name in _COLOURS:
                markup += _bar(x, getattr(advice, name), _COLOURS[name])
                x += _BAR + 8
            markup += beside(cells[name], x, CHALK if advice.count or name != "live" else FADED)
        remarks = words.remarks(advice)
        end = right
        if remarks:
            markup += beside(remarks, end, FADED)
            end += text_width(remarks, 20) + 12
        if advice is ranked[0]:
            markup += best(end)
            end += _CELL
        told = ", ".join(f"{name} {cell}" for name, cell in cells.items())
        useful = spell(advice.useful) or "nothing"
        table.put(markup, end, SMALL_ROW, f"{words.move(view, advice)}: {told}, useful {useful}")


def _action(view: View, advice: Advice) -> tuple[str, float]:
    """Its markup, and how wide that is."""
    action = advice.action
    if action.tile is None:
        parts = [(words.move(view, advice), [])]
    else:
        tiles = sorted([action.tile, *action.consumed], key=lambda tile: tile.kind)
        parts = [(action.kind.replace("_", " "), tiles)]
    if action.consumed and advice.discard is not None:
        parts.append(("discard", [advice.discard]))
    markup = ""
    x = 0.0
    for word, tiles in parts:
        markup += beside(word, x, CHALK)
        x += max(text_width(word, 20), text_width("discard", 20)) + 10
        markup += small(laid_out(tiles), x) if tiles else ""
        x += SMALL_PITCH * len(tiles) + 10
    return markup, x


def _bar(x: float, share: float, colour: str) -> str:
    return "".join(
        element("rect", x=x, y=14, width=width, height=_BAR_HEIGHT, rx=3, fill=fill)
        for width, fill in [(_BAR, RULE), (_BAR * share, colour)]
    )

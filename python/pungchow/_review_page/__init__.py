"""A review as one web page, which needs no network. Users' text goes in only through `plain`."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from string import Template
from typing import NamedTuple

from .. import _advice as words
from .._native import Log
from .._results import Advice, Outcome, View
from .._review import Reviewed, costliest, tally
from .._text import plural, signed
from ..pictures import svg, table_svg, tile_svg
from ..pictures._chart import totals
from ..pictures._markup import plain
from ..pictures._names import name_rules, shortened

_ROWS = 6  # Of a step's advice, besides the move played.
_FIGURES = ("worth", "win", "danger", "shanten", "live")
# A tile is a line of its own, which starts with its place. Alt text has a clause for each tile.
_BETWEEN_PIECES = re.compile(r"(?<=\n)|(?<=\)\">)(?=<rect)|(?<=[.;] )")


class _Step(NamedTuple):
    hand: int
    markup: str
    move: Reviewed | None = None


def review_page(log: Log, player: int, reviewed: Sequence[Reviewed], listed: int | None) -> str:
    """`listed` is the most differences to list at the top."""
    steps = list(_steps(log, reviewed))
    hands = sorted({step.hand for step in steps})
    template = Template((files(__name__) / "page.html").read_text("utf-8"))
    return template.substitute(
        title=plain(f"Review of {log.names[player]}"),
        summary=plain(
            f"{name_rules(log.rules)} rules, {plural(len(hands), 'hand')}: {tally(reviewed)}."
        ),
        costly=_costly(costliest(reviewed), steps, listed),
        hands="".join(f'<option value="{hand}">Hand {hand}</option>' for hand in hands),
        chart=_chart(log),
        limits=plain(words.LEFT_OUT),
        data=_packed(steps),
    )


def _steps(log: Log, reviewed: Sequence[Reviewed]) -> Iterator[_Step]:
    outcomes = dict(enumerate(log.outcomes, 1))
    for hand in sorted({*outcomes, *(one.hand_number for one in reviewed)}):
        moves = [one for one in reviewed if one.hand_number == hand]
        table = ""
        for number, one in enumerate(moves, 1):
            is_discard = one.move.kind in ("discard", "riichi", "ready", "give")
            discarded = one.move.tile if is_discard else None
            table = table_svg(one.view, names=log.names, discarded=discarded)
            heading = f"Hand {hand}, move {number} of {len(moves)}"
            yield _Step(hand, _stage(table, heading, _judgement(one) + _choices(one)), one)
        if outcome := outcomes.get(hand):
            streak = moves[0].view.streak if moves else 0
            is_for_each = log.rules.options.get("honba_for_each_winner")
            scores = "".join(
                svg(
                    win.score, honba=outcome.honba if is_for_each or not order else 0, streak=streak
                )
                for order, win in enumerate(outcome.wins)
            )
            ending = _ending(outcome, log.names)
            yield _Step(hand, _stage(scores or table, f"Hand {hand}, the end", ending))


def _stage(picture: str, heading: str, text: str) -> str:
    return f"<div>\n{picture}</div><div><h3>{heading}</h3>{text}</div>"


def _judgement(one: Reviewed) -> str:
    if one.is_forced:
        verdict = "<p>There was no choice.</p>"
    elif one.matches:
        verdict = "<p>As advised.</p>"
    elif one.cost > 0:
        verdict = f'<p class="costly">It costs {words.points(one.cost)} points.</p>'
    else:
        verdict = f"<p>No mistake: it is {plain(one.excuse or 'as good')}.</p>"
    cards = ""
    for label, advice in [("Played", one.played), ("Advised", one.best)]:
        why = plain(advice.why)
        cards += f"<div><small>{label}</small>{_move(one.view, advice)}<small>{why}</small></div>"
    return f'{verdict}<div class="pair">{cards}</div>'


def _choices(one: Reviewed) -> str:
    rows = [_row("th", ["choice", *_FIGURES])]
    for place, advice in enumerate(one.advice):
        if place < _ROWS or advice is one.played:
            figures = dict(zip(words.FIGURES, words.figures(advice), strict=True))
            name = _move(one.view, advice)
            if advice is one.best:
                name += "<mark>best</mark>"
            if advice is one.played:
                name += '<mark class="played">played</mark>'
            if remarks := words.remarks(advice):
                name += f"<small>{plain(remarks)}</small>"
            rows.append(_row("td", [name, *(plain(figures[figure]) for figure in _FIGURES)]))
    return f'<table class="choices">{"".join(rows)}</table>'


def _row(tag: str, cells: Iterable[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{cell}" for cell in cells)


def _move(view: View, advice: Advice) -> str:
    spans = []
    for word, tiles in words.move_parts(view, advice):
        pictures = "".join(tile_svg(tile, rules=view.rules) for tile in tiles)
        spans.append(f'<span class="move">{plain(word)}\n{pictures}</span>\n')
    return "".join(spans)


def _ending(outcome: Outcome, names: Sequence[str]) -> str:
    lines = []
    for win in outcome.wins:
        way = "self-drawn" if win.discarder is None else f"from {names[win.discarder]}"
        lines.append(f"Won by {names[win.player]}, {way}: {words.patterns(win.score)}.")
    if outcome.reason:
        lines.append(f"Called off: {outcome.reason.replace('_', ' ')}.")
    elif not lines:
        lines.append("A draw.")
    if outcome.ready:
        lines.append(f"Ready: {', '.join(names[player] for player in outcome.ready)}.")
    rows = [_row("th", ["player", "change", "points"])]
    for name, net, points in zip(names, outcome.net, outcome.points, strict=True):
        rows.append(_row("td", [plain(name), signed(net), str(points)]))
    return "".join(f"<p>{plain(line)}</p>" for line in lines) + f"<table>{''.join(rows)}</table>"


def _costly(costly: Sequence[Reviewed], steps: Sequence[_Step], listed: int | None) -> str:
    numbers = {id(step.move): number for number, step in enumerate(steps, 1)}
    items = [
        f'<li><a href="#{numbers[id(one)]}">Hand {one.hand_number}, {one.view.left} left</a> '
        f'<span class="costly">costs {words.points(one.cost)}</span> '
        f'<span class="moves">{_move(one.view, one.played)} rather than '
        f"{_move(one.view, one.best)}</span>"
        for one in costly[:listed]
    ]
    if not items:
        return "<p>None.</p>"
    rest = len(costly) - len(items)
    more = f"<p>The steps below have {rest} more.</p>" if rest else ""
    return f'<ol id="costly">{"".join(items)}</ol>{more}'


def _chart(log: Log) -> str:
    outcomes = log.outcomes
    if not outcomes:
        return "<p>No hand was finished.</p>"
    lines = []
    for player, last in enumerate(log.points):
        start = outcomes[0].points[player] - outcomes[0].net[player]
        held = [start, *(outcome.points[player] for outcome in outcomes[:-1]), last]
        lines.append([points - start for points in held])
    return totals("Points gained, hand by hand", list(map(shortened, log.names)), lines)


def _packed(steps: Sequence[_Step]) -> str:
    """The steps as deflated JSON. They share too much, too far apart, for deflate alone."""
    places: dict[str, int] = {}
    packed = [
        {
            "hand": step.hand,
            "differs": step.move is not None and not step.move.matches,
            "markup": [
                places.setdefault(piece, len(places))
                for piece in _BETWEEN_PIECES.split(step.markup)
            ],
        }
        for step in steps
    ]
    text = json.dumps({"pieces": list(places), "steps": packed})
    return b64encode(zlib.compress(text.encode())).decode()

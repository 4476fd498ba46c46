"""A ledger's running totals, as a line for each player."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, count

from .._ledger import Ledger
from .._text import plural, signed, width
from ._markup import Picture, element, label, numbers, stroke
from ._names import name_rules
from ._table import BRIGHT, CHALK, FADED, RULE, SKY, WARNING, Table, text_width

_WIDTH, _HEIGHT = 720, 360
_SIZE = 17
_KEY_ROW = 30

# The dashes tell the lines apart where the colours do not.
_PENS = [(BRIGHT, "none"), (SKY, "14 8"), (WARNING, "1 7"), (CHALK, "14 7 1 7")]


def chart(ledger: Ledger) -> Picture:
    nets = [entry.net for entry in ledger.entries]
    lines = {name: [0, *accumulate(net[name] for net in nets)] for name in ledger.names}
    for name, total in ledger.totals.items():
        lines[name][-1] = total  # The end of the game may pay out sticks.
    title = (
        f"Running totals over {plural(len(nets), 'hand')} under {name_rules(ledger.rules)} rules"
    )
    return totals(title, list(lines), list(lines.values()))


def totals(title: str, names: Sequence[str], lines: list[list[int]]) -> Picture:
    """Each line is a player's gain so far, before the first hand and after every one."""
    table = Table()
    table.heading(title)
    table.y += 20
    _plot(table, lines)
    for name, line, pen in zip(names, lines, _PENS, strict=False):
        told = f"{name}: {signed(line[-1])}"
        key = _line("M0 14H44", *pen) + label(told, 60, 20, 20, CHALK)
        table.put(key, 60 + text_width("x" * width(told), 20), _KEY_ROW, told)
    return table.picture(title)


def _plot(table: Table, lines: list[list[int]]) -> None:
    hands = max(len(lines[0]) - 1, 1)
    low = min(map(min, lines))
    high = max(1, *map(max, lines))
    step = _step(high - low, most=6)
    levels = range(low // step * step, high + step, step)
    left = max(text_width(signed(level), _SIZE) for level in levels) + 12

    def x(hand: int) -> float:
        return left + _WIDTH * hand / hands

    def y(total: int) -> float:
        return _HEIGHT * (levels[-1] - total) / (levels[-1] - levels[0])

    markup = ""
    for level in levels:
        markup += stroke(f"M{numbers(left, y(level))}h{_WIDTH}", RULE if level else FADED, 1.5)
        markup += label(signed(level), left - 12, y(level) + 6, _SIZE, FADED, text_anchor="end")
    for hand in range(0, hands + 1, _step(hands, most=10)):
        markup += label(str(hand), x(hand), _HEIGHT + 28, _SIZE, FADED, text_anchor="middle")
    for line, pen in zip(lines, _PENS, strict=False):
        points = (numbers(x(hand), y(total)) for hand, total in enumerate(line))
        markup += _line(f"M{'L'.join(points)}h0", *pen)
    table.put(markup, x(hands) + text_width(str(hands), _SIZE) / 2, _HEIGHT + 48)


def _line(path: str, colour: str, dashes: str) -> str:
    return element("path", d=path, stroke=colour, stroke_width=3.5, stroke_dasharray=dashes)


def _step(span: int, *, most: int) -> int:
    """The smallest round number of which `most` cover the span."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)

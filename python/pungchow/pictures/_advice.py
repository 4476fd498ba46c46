"""Advice as a picture: a row for each choice, with a bar for each figure of its odds."""

from .._advice import Advice, Option, words
from .._native import spell
from ._answers import beside, under
from ._groups import laid_out
from ._markup import Picture, element, label
from ._readings import score_groups
from ._table import BRIGHT, CHALK, FADED, RULE, SMALL_PITCH, SMALL_ROW, Table, small

_BAR, _BAR_HEIGHT = 130, 22
_FIGURE = 235  # A bar and its number.
_COUNT = 90
_COLOURS = ("#8fd3ff", BRIGHT, "#9be3a4")


def advice_svg(advice: Advice, *, shows_danger: bool) -> Picture:
    table = under(advice.hand, advice.terms.rules)
    for line in words.assumed(advice):
        table.text(line, FADED, 17)
    for note in words.notes(advice):
        table.text(note, BRIGHT)
    table.y += 8
    table.heading(words.heading(advice).capitalize())
    _rows(table, advice, shows_danger)
    best = advice.options[0]
    for aim in best.aims[:1]:
        after = f" after {words.action(best)}" if words.has_choice(advice) else ""
        table.y += 12
        table.heading(f"A nearest win{after}")
        table.text(words.way(aim), FADED, 17)
        table.y += 4
        table.tiles(score_groups(aim.score))
        table.y += 10
        table.text(words.patterns(aim.score), CHALK, 17)
    return table.picture(f"Mahjong advice for {advice.hand}")


def _rows(table: Table, advice: Advice, shows_danger: bool) -> None:
    left = 290 if advice.offer else _COUNT * words.has_choice(advice)
    figures = [] if advice.no_odds else ["ready", "win", f"value, {advice.terms.rules.unit}"]
    counts = ["shanten", "live", *["danger"] * (shows_danger and words.has_discards(advice))]
    places = [left + _FIGURE * at for at in range(len(figures))]
    places += [left + _FIGURE * len(figures) + _COUNT * at for at in range(len(counts))]
    names, right = figures + counts, places[-1] + _COUNT - 20
    headings = (label(name, x, 17, 17, FADED) for name, x in zip(names, places, strict=True))
    table.put("".join(headings), right, 30)

    highest = max((o.odds.value for o in advice.options if o.odds), default=0) or 1
    for option in advice.options:
        danger = words.danger(advice, option)
        cells = words.figures(option)[: len(figures)]
        cells += [words.distance(option), str(option.choice.count)]
        cells.append(words.NONE if danger is None else str(danger))
        odds = option.odds
        shares = [odds.ready, odds.win, odds.value / highest] if odds else [0, 0, 0]
        markup = _action(option) if words.has_choice(advice) else ""
        for at, (cell, x) in enumerate(zip(cells, places, strict=False)):
            if at < len(figures):
                markup += _bar(x, shares[at], _COLOURS[at])
                x += _BAR + 8
            markup += beside(cell, x, CHALK)
        told = ", ".join(f"{name} {cell}" for name, cell in zip(names, cells, strict=False))
        useful = spell(option.choice.useful) or "nothing"
        who = f"{words.action(option)}: " if words.has_choice(advice) else ""
        table.put(markup, right, SMALL_ROW, f"{who}{told}, useful {useful}")
    if shows_danger and not words.has_discards(advice):
        ways = ", ".join(f"{kind} {count}" for kind, count in advice.danger.items())
        table.text(f"danger: {ways}", CHALK, 17)


def _action(option: Option) -> str:
    call, discard = option.choice.call, option.choice.discard
    if call is None:
        return beside("pass", 0, CHALK) if discard is None else small(laid_out([discard]), 0)
    meld = sorted([call.tile, *call.consumed], key=lambda tile: tile.kind)
    markup, x = small(laid_out(meld), 0), SMALL_PITCH * len(meld) + 10
    if discard is not None:
        markup += beside("discard", x, FADED) + small(laid_out([discard]), x + 92)
    return markup


def _bar(x: float, share: float, colour: str) -> str:
    return "".join(
        element("rect", x=x, y=14, width=width, height=_BAR_HEIGHT, rx=3, fill=fill)
        for width, fill in [(_BAR, RULE), (_BAR * share, colour)]
    )

"""A picture for each answer. Where one is given a hand as well, that lies above the answer."""

from collections.abc import Mapping, Sequence
from typing import Any

from .._native import UNREACHABLE, Hand, Rules, spell, useful_tiles
from .._results import Discard, Score, Split
from .._results.scoring import element_name, element_value, verdict
from .._tiles import Tile
from .._wilds import wait_verdict, wilds_note
from ._groups import Group, Mark, hand_groups, laid_out, marked
from ._markup import Picture, label
from ._names import name_rules
from ._readings import score_groups, split_groups
from ._table import (
    BRIGHT,
    CHALK,
    FADED,
    SMALL_PITCH,
    SMALL_ROW,
    WARNING,
    Table,
    beside,
    best,
    small,
    text_width,
)

# Nothing in a picture has an id, so each tile is written out whole. These keep the size modest.
_MOST_SPLITS = 12
_MOST_USEFUL_DRAWN = 48

_KINDS_IN_ROW = 12


def tiles(groups: Sequence[Group], title: str) -> Picture:
    table = Table()
    table.tiles(groups)
    return table.picture(title.strip())


def splits(
    found: Sequence[Split], winning: Tile | None, rules: Rules | None, held: Hand | None = None
) -> Picture:
    table = _under(held, rules)
    shown = found[:_MOST_SPLITS]
    for number, split in enumerate(shown):
        if number:
            table.y += 18
        wait = f", {split.placement.wait} wait".replace("_", "-") if split.placement else ""
        wilds = f", wilds as {spell(split.wilds)}" if split.wilds else ""
        table.heading(split.form.replace("_", " ").capitalize() + wait + wilds)
        table.y += 4
        table.tiles(split_groups(split, winning, rules))
    if len(shown) < len(found):
        table.y += 18
        table.heading(f"These are the first {len(shown)} of {len(found):,}", BRIGHT)
    if not found:
        table.heading("No splits", WARNING)
    listed = "; ".join(map(str, shown)).replace("_", " ")
    return table.picture(f"Mahjong splits: {listed or 'none'}")


def score(result: Score, **counters: int) -> Picture:
    table = Table()
    table.tiles(score_groups(result))
    table.y += 16
    if note := wilds_note(result):
        table.text(note, FADED, 17)
    table.text(_facts(result), FADED, 17)
    table.y += 4
    _indicators(table, result)
    table.figures([(element_name(e), element_value(e)) for e in result.elements])
    table.heading(verdict(result), _colour(result))
    if result.valid and result.winning is not None:
        said = result.announcement(**counters)
        # What it repeats of the line above is left out.
        said = said.removeprefix(verdict(result)).removeprefix(verdict(result).split(":")[0])
        table.text(said.lstrip(":;, ").capitalize())
    return table.picture(f"Mahjong hand {result.hand}, which scores {verdict(result)}")


def _indicators(table: Table, result: Score) -> None:
    facts: dict[str, Any] = dict(result.facts)
    for name in ("dora", "ura"):
        if turned := facts.get(f"{name}_indicators"):
            markup = beside(f"{name} indicators", 0, FADED) + small(laid_out(turned), 160)
            told = f"{name} indicators {spell(turned)}"
            table.put(markup, 160 + SMALL_PITCH * len(turned), SMALL_ROW, told)


def scored_waits(
    scores: Mapping[Tile, Score],
    held: Hand | None = None,
    rules: Rules | None = None,
    otherwise: str = "No waits",
) -> Picture:
    if scores and held is None:
        tile, first = next(iter(scores.items()))
        held = first.hand.discard(tile)
        rules = first.rules
    table = _under(held, rules)
    if scores:
        table.heading("What each wait scores")
        table.text(_facts(next(iter(scores.values()))), FADED, 17)
        table.y += 8
    else:
        table.heading(otherwise, WARNING)
    x = SMALL_PITCH + 16
    for tile, result in scores.items():
        text = wait_verdict(result)
        markup = small(laid_out([tile], rules), 0) + beside(text, x, _colour(result))
        table.put(markup, x + text_width(text, 20), SMALL_ROW, f"{tile}: {text}")
    return table.picture(_title(held, f"waits for {spell(list(scores)) or 'nothing'}"))


def waits(
    left: Mapping[Tile, int], held: Hand, rules: Rules, warnings: Sequence[str] = ()
) -> Picture:
    table = _under(held, rules)
    if any(left.values()):
        table.heading("Waits for")
    else:
        table.heading("A dead wait: none is left" if left else "No waits", WARNING)
    _copies(table, left, rules)
    _warn(table, warnings)
    return table.picture(_title(held, f"waits for {spell(list(left)) or 'nothing'}"))


def useful(left: Mapping[Tile, int], shanten: int, held: Hand, rules: Rules) -> Picture:
    table = _under(held, rules)
    if left:
        table.heading(f"Shanten {shanten}; useful tiles, {sum(left.values())} live")
    else:
        table.heading("No useful tiles", WARNING)
    _copies(table, left, rules)
    return table.picture(_title(held, f"is brought nearer by {spell(list(left)) or 'nothing'}"))


def discards(
    ranked: Sequence[Discard],
    held: Hand | None = None,
    rules: Rules | None = None,
    warnings: Sequence[str] = (),
    seen: Sequence[Tile] = (),
) -> Picture:
    table = _under(held, rules)
    shanten_x = 130
    live_x = 230
    useful_x = 290
    headings = {0: "discard", shanten_x: "shanten", live_x: "live", useful_x: "useful"}
    table.put("".join(label(text, x, 17, 17, FADED) for x, text in headings.items()), 360, 30)
    room = _MOST_USEFUL_DRAWN
    for discard in ranked:
        is_best = len(ranked) > 1 and _rank(discard) == _rank(ranked[0])
        colour = BRIGHT if discard.shanten == ranked[0].shanten else CHALK
        shanten = "-" if discard.shanten == UNREACHABLE else str(discard.shanten)
        markup = small(laid_out([discard.tile], rules), 0)
        if is_best:
            markup += best(SMALL_PITCH + 10)
        markup += beside(shanten, shanten_x, colour) + beside(str(discard.count), live_x, colour)
        if (room := room - len(discard.useful)) >= 0:
            kinds = laid_out(discard.useful, rules)
            for kind in _dead(discard, held, rules, seen):
                kinds = marked(kinds, kind, Mark.DEAD)
            markup += small(kinds, useful_x)
            width = SMALL_PITCH * len(discard.useful)
        else:
            markup += beside(spell(discard.useful), useful_x, FADED)
            width = text_width(spell(discard.useful), 20)
        table.put(markup, useful_x + width, SMALL_ROW, str(discard))
    _warn(table, warnings)
    order = " ".join(str(discard.tile) for discard in ranked)
    return table.picture(f"Mahjong discards, best first: {order}")


def _dead(
    discard: Discard, held: Hand | None, rules: Rules | None, seen: Sequence[Tile]
) -> Sequence[Tile]:
    """Its useful kinds of which none is left. Without the hand, only their sum is known."""
    if held is None or rules is None:
        return () if discard.count else discard.useful
    left = useful_tiles(held.discard(discard.tile), rules, seen=[*seen, discard.tile])
    return [kind for kind, count in left.items() if not count]


def _rank(discard: Discard) -> tuple[int, int]:
    return discard.shanten, discard.count


def _under(held: Hand | None, rules: Rules | None) -> Table:
    table = Table()
    if held is not None:
        table.tiles(hand_groups(held, rules=rules))
        table.y += 16
    return table


def _copies(table: Table, left: Mapping[Tile, int], rules: Rules) -> None:
    groups = [
        Group(marked(laid_out([kind], rules), None if count else kind, Mark.DEAD), f"{count} left")
        for kind, count in left.items()
    ]
    for start in range(0, len(groups), _KINDS_IN_ROW):
        table.y += 12 if start else 4
        table.tiles(groups[start : start + _KINDS_IN_ROW])


def _warn(table: Table, warnings: Sequence[str]) -> None:
    if warnings:
        table.y += 8
    for warning in warnings:
        table.text(warning, WARNING)


def _facts(result: Score) -> str:
    facts = [f"{name_rules(result.rules)} rules", f"{result.seat} seat"]
    if result.winning:
        facts.append("self-drawn" if result.self_drawn else "won on another player's tile")
    return " · ".join(facts)


def _colour(result: Score) -> str:
    return BRIGHT if result.valid else WARNING


def _title(held: Hand | None, answer: str) -> str:
    return f"Mahjong hand{'' if held is None else f' {held}'}, which {answer}"

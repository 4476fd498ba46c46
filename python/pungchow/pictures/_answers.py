"""A picture for each answer. Where one is given a hand as well, that lies above the answer."""

from collections.abc import Mapping, Sequence

from .._native import UNREACHABLE, Hand, Rules, spell
from .._results import Discard, Score, Split
from .._results.scoring import element_name, element_value, verdict
from .._tiles import Tile
from .._wilds import wait_verdict, wilds_note
from ._groups import group, hand_groups, laid_out
from ._markup import Picture, label
from ._readings import score_groups, split_groups
from ._table import (
    BRIGHT,
    CHALK,
    FADED,
    SMALL_MIDDLE,
    SMALL_PITCH,
    SMALL_ROW,
    WARNING,
    Table,
    small,
    text_width,
)

# Nothing in a picture has an id, so each tile is written out whole. These keep the size modest.
MOST_SPLITS = 12
_MOST_USEFUL_DRAWN = 48

_KINDS_IN_ROW = 12


def hand(held: Hand, winning: Tile | None, rules: Rules | None) -> Picture:
    table = Table()
    table.tiles(hand_groups(held, winning, rules))
    return table.picture(f"Mahjong hand {held}".strip())


def splits(
    found: Sequence[Split], winning: Tile | None, rules: Rules | None, held: Hand | None = None
) -> Picture:
    table, shown = under(held, rules), found[:MOST_SPLITS]
    for number, split in enumerate(shown):
        table.y += 18 * (number > 0)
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
    return table.picture(f"Mahjong splits: {'; '.join(map(str, shown)) or 'none'}")


def score(result: Score) -> Picture:
    table = Table()
    table.tiles(score_groups(result))
    table.y += 16
    if note := wilds_note(result):
        table.text(note, FADED, 17)
    table.text(_facts(result), FADED, 17)
    table.y += 4
    table.figures([(element_name(e), element_value(e)) for e in result.elements])
    table.heading(verdict(result), _colour(result))
    return table.picture(f"Mahjong hand {result.hand}, which scores {verdict(result)}")


def scored_waits(
    scores: Mapping[Tile, Score],
    held: Hand | None = None,
    rules: Rules | None = None,
    otherwise: str = "No waits",
) -> Picture:
    if scores and held is None:
        tile, first = next(iter(scores.items()))
        held, rules = first.hand.discard(tile), first.rules
    table = under(held, rules)
    if scores:
        table.heading("What each wait scores")
        table.text(_facts(next(iter(scores.values()))), FADED, 17)
        table.y += 8
    else:
        table.heading(otherwise, WARNING)
    for tile, result in scores.items():
        text, x = wait_verdict(result), SMALL_PITCH + 16
        markup = small(laid_out([tile], rules), 0) + beside(text, x, _colour(result))
        table.put(markup, x + text_width(text, 20), SMALL_ROW, f"{tile}: {text}")
    return table.picture(_title(held, f"waits for {spell(list(scores)) or 'nothing'}"))


def waits(
    left: Mapping[Tile, int], held: Hand, rules: Rules, warnings: Sequence[str] = ()
) -> Picture:
    table = under(held, rules)
    table.heading("Waits for" if left else "No waits", CHALK if left else WARNING)
    _copies(table, left, rules)
    _warn(table, warnings)
    return table.picture(_title(held, f"waits for {spell(list(left)) or 'nothing'}"))


def useful(left: Mapping[Tile, int], shanten: int, held: Hand, rules: Rules) -> Picture:
    table = under(held, rules)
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
) -> Picture:
    table, (shanten_x, live_x, useful_x) = under(held, rules), (90, 190, 250)
    headings = {0: "discard", shanten_x: "shanten", live_x: "live", useful_x: "useful"}
    table.put("".join(label(text, x, 17, 17, FADED) for x, text in headings.items()), 320, 30)
    room = _MOST_USEFUL_DRAWN
    for discard in ranked:
        colour = BRIGHT if discard.shanten == ranked[0].shanten else CHALK
        shanten = "-" if discard.shanten == UNREACHABLE else str(discard.shanten)
        markup = small(laid_out([discard.tile], rules), 0)
        markup += beside(shanten, shanten_x, colour) + beside(str(discard.count), live_x, colour)
        if (room := room - len(discard.useful)) >= 0:
            markup += small(laid_out(discard.useful, rules), useful_x)
            width = SMALL_PITCH * len(discard.useful)
        else:
            markup += beside(spell(discard.useful), useful_x, FADED)
            width = text_width(spell(discard.useful), 20)
        table.put(markup, useful_x + width, SMALL_ROW, str(discard))
    _warn(table, warnings)
    order = " ".join(str(discard.tile) for discard in ranked)
    return table.picture(f"Mahjong discards, best first: {order}")


def under(held: Hand | None, rules: Rules | None) -> Table:
    table = Table()
    if held is not None:
        table.tiles(hand_groups(held, rules=rules))
        table.y += 16
    return table


def _copies(table: Table, left: Mapping[Tile, int], rules: Rules) -> None:
    groups = [group([kind], f"{count} left", rules=rules) for kind, count in left.items()]
    for start in range(0, len(groups), _KINDS_IN_ROW):
        table.y += 12 if start else 4
        table.tiles(groups[start : start + _KINDS_IN_ROW])


def _warn(table: Table, warnings: Sequence[str]) -> None:
    table.y += 8 * bool(warnings)
    for warning in warnings:
        table.text(warning, WARNING)


def beside(text: str, x: float, colour: str) -> str:
    """Text beside small tiles."""
    return label(text, x, SMALL_MIDDLE + 6, 20, colour)


def _facts(result: Score) -> str:
    way = "self-drawn" if result.self_drawn else "won on another player's tile"
    facts = [f"{result.rules.preset} rules", f"{result.seat} seat", *[way] * bool(result.winning)]
    return " · ".join(facts)


def _colour(result: Score) -> str:
    return BRIGHT if result.valid else WARNING


def _title(held: Hand | None, answer: str) -> str:
    return f"Mahjong hand{'' if held is None else f' {held}'}, which {answer}"

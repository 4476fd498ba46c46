"""What `pungchow advise` prints."""

from textwrap import wrap
from typing import Any

from ..._advice import Advice, Option, words
from ..._advice.aims import Aim
from ..._native import spell
from .. import arguments
from ..output import Screen, score_json

_WIDTH = 96


def show(advice: Advice, screen: Screen, *, shows_danger: bool) -> None:
    screen.line(arguments.title(advice.hand, advice.terms.rules))
    for line in words.assumed(advice):
        screen.line(line)
    for note in words.notes(advice):
        screen.heading(note)
    screen.heading(words.heading(advice))
    has_discards = words.has_discards(advice)
    screen.table(_rows(advice, shows_danger=shows_danger and has_discards))
    if not advice.no_odds and any(option.odds is None for option in advice.options):
        screen.line(f"  ({words.NONE}: it takes more --detours)")
    if shows_danger and not has_discards:
        ways = advice.danger
        screen.heading("the ways in which an opponent can be waiting on each tile")
        screen.table([["tile", *map(str, ways)], ["danger", *map(str, ways.values())]])
    for option in advice.options:
        if option.aims:
            after = f" after {words.action(option)}" if words.has_choice(advice) else ""
            screen.heading(f"nearest wins{after}")
            for aim in option.aims:
                _show_aim(aim, screen)


def _rows(advice: Advice, *, shows_danger: bool) -> list[list[str]]:
    def cells(action: str, figures: list[str], danger: str, *nearness: str) -> list[str]:
        shown = [action] * words.has_choice(advice) + figures * (not advice.no_odds)
        return [*shown, *[danger] * shows_danger, *nearness]

    def row(option: Option) -> list[str]:
        choice, danger = option.choice, words.danger(advice, option)
        nearness = words.distance(option), str(choice.count), spell(choice.useful)
        ways = words.NONE if danger is None else str(danger)
        return cells(words.action(option), words.figures(option), ways, *nearness)

    first = "choice" if advice.offer else "discard"
    headings = cells(first, ["ready", "win", "value"], "danger", "shanten", "live", "useful")
    return [headings, *map(row, advice.options)]


def _show_aim(aim: Aim, screen: Screen) -> None:
    screen.line(f"  {aim.score.hand}  {words.way(aim)}")
    for line in wrap(words.patterns(aim.score), _WIDTH):
        screen.line(f"    {line}")


def as_json(advice: Advice) -> dict[str, Any]:
    terms = advice.terms
    tile, source = advice.offer or (None, None)
    return {
        "hand": str(advice.hand),
        "rules": terms.rules,
        "facts": terms.keywords(advice.hand),
        "riichi_assumed": terms.assumes_riichi,
        "seen": terms.seen,
        "draws": advice.draws,
        "detours": None if advice.no_odds else advice.detours,
        "no_odds": advice.no_odds,
        "tile": tile,
        "source": source,
        "score": advice.now and score_json(advice.now),
        "by": advice.by,
        "choices": [_option_json(option) for option in advice.options],
        "danger": advice.danger,
    }


def _option_json(option: Option) -> dict[str, Any]:
    figures = {name: getattr(option.odds, name, None) for name in ("ready", "win", "value")}
    targets = [vars(aim) | {"score": score_json(aim.score)} for aim in option.aims]
    detours = option.detours if option.odds else None
    return option.choice.to_json() | figures | {"detours": detours, "targets": targets}

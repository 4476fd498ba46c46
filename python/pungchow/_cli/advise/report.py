"""What `pungchow advise` prints."""

from argparse import Namespace
from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from ... import _advice as words
from ... import plan
from ..._native import Hand, spell
from ..._results import Advice
from ..._text import plural
from ..._tiles import Tile
from .. import arguments
from ..output import Screen, score_json
from .position import Position

AIMED = 3

_WIDTH = 96


def notes(position: Position) -> list[str]:
    """What the answer rests on, since all of it has defaults; and why a complete hand is no win."""
    view = position.view
    facts = position.facts
    table = [f"{facts['seat']} seat", f"{facts['round']} round"]
    if "dealer" in facts:
        table.append(f"{facts['dealer']} deals")
    table += [name.replace("_", " ") for name, value in facts.items() if value is True]
    table += [f"{plural(len(view.seen), 'tile')} seen", f"{plural(position.draws, 'draw')} to come"]
    if position.assumes_riichi:
        table.append("riichi assumed while the hand is closed")
    said = [", ".join(table)]
    if (now := position.now) and not now.valid:
        hint = "; add --riichi if it is declared" if position.assumes_riichi else ""
        said.append(f"complete on {now.winning}, but no win: {now.reason}{hint}")
    elif now and view.furiten:
        said.append(f"complete on {now.winning}, but no win: you are furiten")
    if view.offered is not None and len(view.legal) == 1:
        said.append(f"no chow, pung or kong can be claimed on {view.offered}")
    return said


def show(position: Position, hand: Hand, ranked: Sequence[Advice], args: Namespace) -> None:
    view = position.view
    screen = Screen(unicode=args.unicode)

    def row(advice: Advice) -> list[str]:
        cells = [words.move(view, advice), *words.figures(advice)]
        return [*cells, spell(advice.useful), words.remarks(advice)]

    screen.heading(words.recommendation(view, ranked[0]))
    screen.line(arguments.title(hand, view.rules))
    for note in notes(position):
        screen.line(note)
    screen.table([["action", *words.FIGURES, "useful", ""], *map(row, ranked)])
    if args.safe and all(advice.discard is None for advice in ranked):
        ways = _ways(position, hand, args)
        screen.heading("the ways in which an opponent can be waiting on each tile")
        screen.table([["tile", *map(str, ways)], ["danger", *map(str, ways.values())]])
    for target, aiming in words.targets(ranked if args.all else ranked[:AIMED]):
        screen.heading(f"after {' or '.join(words.move(view, advice) for advice in aiming)}")
        screen.line(f"  {target.hand}  {words.way(view, aiming[0], target)}")
        for line in wrap(words.patterns(target), _WIDTH):
            screen.line(f"    {line}")


def as_json(
    position: Position, hand: Hand, ranked: Sequence[Advice], args: Namespace
) -> dict[str, Any]:
    view = position.view

    def choice(advice: Advice) -> dict[str, Any]:
        fields = advice.to_json() | {"action": str(advice.action), "danger": advice.danger}
        del fields["target"]
        targets = []
        if target := advice.target:
            way = {"needs": words.needs(view, advice), "on_discard": not target.self_drawn}
            targets.append({"score": score_json(target), **way, "live": advice.count > 0})
        call = position.calls.get(advice.action)
        return fields | {"call": call, "detours": args.detours, "targets": targets}

    return {
        "advice": words.recommendation(view, ranked[0]),
        "hand": str(hand),
        "rules": view.rules,
        "facts": position.facts | ({"riichi": True} if position.assumes_riichi else {}),
        "riichi_assumed": position.assumes_riichi,
        "seen": view.seen,
        "draws": position.draws,
        "detours": args.detours,
        "no_odds": None,
        "tile": view.offered,
        "source": position.source,
        "score": position.now and score_json(position.now),
        "by": args.by,
        "choices": list(map(choice, ranked)),
        "danger": _ways(position, hand, args),
    }


def _ways(position: Position, hand: Hand, args: Namespace) -> dict[Tile, int]:
    """`plan.danger`, which has no count for rules with wilds."""
    view = position.view
    safe = arguments.tiles_in(args.safe)
    return {} if view.rules.wilds else plan.danger(hand, view.rules, seen=view.seen, safe=safe)

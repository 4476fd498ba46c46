"""One game's hands and result, for people and as JSON."""

from collections.abc import Sequence

from ..._native import Log
from ..._results import Outcome
from .. import arguments
from ..output import Screen, printable


def as_json(name: str, log: Log) -> dict[str, object]:
    fields = ("format", "rules", "names", "outcomes", "points", "is_whole")
    told = {field: getattr(log, field) for field in fields}
    return {"game": name, **told, "mismatches": log.mismatches()}


def show(name: str, log: Log, screen: Screen) -> None:
    names = [printable(name)[:40] for name in log.names]
    rows = [["", "", *names]]
    for outcome in log.outcomes:
        nets = (f"{net:+,}" if net else "0" for net in outcome.net)
        rows.append([_hand(outcome), _ending(outcome, names), *nets])
    rows.append(["result" if log.is_whole else "so far", "", *(f"{p:,}" for p in log.points)])
    screen.heading(f"{printable(name)}  ({log.format}; rules: {arguments.rules_text(log.rules)})")
    screen.table(rows, right=range(2, 6))


def _hand(outcome: Outcome) -> str:
    honba = f"-{outcome.honba}" if outcome.honba else ""
    return f"{outcome.round} {outcome.dealer + 1}{honba}"


def _ending(outcome: Outcome, names: Sequence[str]) -> str:
    wins = []
    for win in outcome.wins:
        how = "self-drawn" if win.discarder is None else f"from {names[win.discarder]}"
        wins.append(f"{names[win.player]} wins {win.score.total:,} {how}")
    return "; ".join(wins) or (outcome.reason or outcome.kind).replace("_", " ")

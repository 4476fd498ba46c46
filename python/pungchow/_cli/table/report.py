"""What `pungchow table` prints: the hands, their payments, the standings and the result."""

from argparse import Namespace
from collections.abc import Collection, Iterable

from ..._ledger import Ledger, sheet
from ..._ledger.entry import LedgerEntry
from ..._ledger.players import seat_of
from ..._ledger.views import plays_on, sheet_rows, unmet_goal
from ..._ledger.words import outcome
from ..._native import stakes
from ..._text import plural, signed
from .. import arguments
from ..output import Screen, print_json

_PLACES = ("1st", "2nd", "3rd", "4th")
_WORD_COLUMNS = ("player", "place", "next seat")
_FIELDS = (
    *("rules", "names", "totals", "seats", "round", "honba", "sticks"),
    *("streak", "terms", "points", "is_over", "final"),
)


def report(
    args: Namespace,
    ledger: Ledger,
    parts: Iterable[str | LedgerEntry | Ledger],
    added: LedgerEntry | None = None,
    **details: object,
) -> None:
    """Prints each part, then the standings. An entry gives its payments, and a ledger its sheet."""
    if args.json:
        fields = {name: getattr(ledger, name) for name in _FIELDS}
        placings = ledger.final and ledger.placings
        print_json(fields | {"placings": placings, "hands": len(ledger)} | details)
        return
    screen = Screen()
    for part in [*parts, ""]:
        if isinstance(part, str):
            screen.line(part)
        elif isinstance(part, LedgerEntry):
            screen.table(_payments(part) or [["nothing is paid"]], right={3})
        elif len(part):
            rows = [sheet.as_text(row) for row in sheet_rows(part)]
            screen.table(rows, right={0, *range(3, len(rows[0]) - 1)})
    cells = _result(ledger) if ledger.final else _standings(ledger, added)
    shown = [[heading, *column] for heading, column in cells.items() if any(column)]
    right = {at for at, column in enumerate(shown) if column[0] not in _WORD_COLUMNS}
    screen.table(zip(*shown, strict=True), right=right)
    if not ledger.final:
        screen.line(_next(ledger))
    elif ledger.sticks:
        screen.line(f"Nobody takes the {plural(ledger.sticks, 'stick')} on the table")


def entry_json(entry: LedgerEntry) -> dict[str, object]:
    return entry.to_json() | {"net": entry.net}


def terms_text(ledger: Ledger) -> str:
    """The rules, and the terms that were agreed."""
    terms = ledger.terms
    stake = f"{terms['stake'] or 0:.10f}".rstrip("0").rstrip(".")
    words = {
        "rounds": plural(terms["rounds"] or 0, "deal" if plays_on(ledger) else "round"),
        "start": f"{terms['start']} points each",
        "uma": f"uma {'/'.join(map(signed, terms['uma']))}",
        "oka": f"oka {terms['oka']}",
        "stake": f"{stake} a point",
        "reseat": "reseating",
        "table_points": "table points",
    }
    agreed = ", ".join(text for name, text in words.items() if terms[name])
    return f"{arguments.rules_text(ledger.rules)} rules{': ' if agreed else ''}{agreed}"


def story(entry: LedgerEntry, ledger: Ledger) -> str:
    table = f"dealt by {entry.players[0]}" if plays_on(ledger) else f"{entry.round} round"
    honba = f", {entry.honba} honba" if entry.honba else ""
    return f"{table}{honba}: {outcome(entry)}"


def _payments(entry: LedgerEntry) -> list[list[str]]:
    names = entry.seats | {None: "the table"}
    paid = stakes(entry.riichi) + entry.payments
    return [[names[each.payer], "pays", names[each.payee], str(each.amount)] for each in paid]


def _standings(ledger: Ledger, added: LedgerEntry | None) -> dict[str, list[str]]:
    """The players keep the order in which their scores are typed."""
    names = ledger.names
    scores = dict(zip(added.players, added.scores, strict=True)) if added else {}
    placings = {placing.name: placing for placing in ledger.placings}
    return {
        "player": list(names),
        "score": ["" if scores.get(name) is None else str(scores[name]) for name in names],
        "change": [signed(added.net[name]) if added else "" for name in names],
        "total": [signed(total) for total in ledger.totals.values()],
        "points": _points(ledger, names),
        "fines": _unless_zero([-placings[name].fines for name in names]),
        "place": [_PLACES[placings[name].place - 1] for name in names],
        "next seat": ["" if ledger.is_over else seat_of(name, ledger.seats) for name in names],
    }


def _next(ledger: Ledger) -> str:
    if ledger.is_over:
        return "The game is over: pungchow table end gives the result"
    table = [] if plays_on(ledger) else [f"{ledger.round} round"]
    table += [f"{ledger.east} is East"]
    table += [f"{ledger.honba} honba"] if ledger.honba else []
    table += [f"{plural(ledger.sticks, 'stick')} on the table"] if ledger.sticks else []
    table += [f"streak {ledger.streak}"] if ledger.streak else []
    goal = unmet_goal(ledger)
    return f"Next: {', '.join(table)}" + (f"; play goes on, as nobody has {goal}" if goal else "")


def _result(ledger: Ledger) -> dict[str, list[str]]:
    """From first place down. A row's changes add up to its `final`."""
    placings = ledger.placings
    return {
        "place": [_PLACES[p.place - 1] for p in placings],
        "player": [p.name for p in placings],
        "points": _points(ledger, [p.name for p in placings]),
        "total": [signed(p.total) for p in placings],
        "sticks": _unless_zero([p.sticks for p in placings]),
        "uma": _unless_zero([p.uma for p in placings]),
        "oka": _unless_zero([p.oka for p in placings]),
        "fines": _unless_zero([-p.fines for p in placings]),
        "final": [signed(p.final) for p in placings],
        "table points": [
            "" if p.table_points is None else f"{p.table_points:.3g}" for p in placings
        ],
        "money": ["" if p.money is None else f"{p.money:+.2f}" for p in placings],
    }


def _points(ledger: Ledger, names: Collection[str]) -> list[str]:
    return [str(ledger.points[name]) if ledger.terms["start"] else "" for name in names]


def _unless_zero(amounts: list[int]) -> list[str]:
    return [signed(amount) if any(amounts) else "" for amount in amounts]

"""What `pungchow table` prints: the hands, their payments and the standings."""

from argparse import Namespace
from collections.abc import Iterable

from .._ledger import Ledger
from .._ledger.entry import LedgerEntry
from .._ledger.players import seat_of
from .._native import stakes
from .._text import columns, width
from .output import plural, print_json

_PLACES = ("1st", "2nd", "3rd", "4th")


def report(
    args: Namespace,
    ledger: Ledger,
    lines: list[str],
    added: LedgerEntry | None = None,
    **details: object,
) -> None:
    if args.json:
        fields = ("rules", "names", "totals", "seats", "round", "honba", "sticks")
        print_json(
            {name: getattr(ledger, name) for name in fields} | {"hands": len(ledger)} | details
        )
        return
    table = [f"{ledger.round} round", f"{ledger.east} is East"]
    table += [f"{ledger.honba} honba"] if ledger.honba else []
    table += [f"{plural(ledger.sticks, 'stick')} on the table"] if ledger.sticks else []
    print(*lines, "", *_standings(ledger, added), f"Next: {', '.join(table)}", sep="\n")


def entry_json(entry: LedgerEntry) -> dict[str, object]:
    return entry.to_json() | {"net": entry.net}


def story(entry: LedgerEntry) -> str:
    honba = f", {entry.honba} honba" if entry.honba else ""
    return f"{entry.round} round{honba}: {_outcome(entry)}"


def _outcome(entry: LedgerEntry) -> str:
    seats, scores = entry.seats, dict(zip(entry.seats, entry.scores, strict=True))
    if not entry.winners:
        ready = f", {_listed(seats[seat] for seat in entry.ready)} ready" if entry.ready else ""
        return "aborted" if entry.aborted else f"drawn{ready}"
    winners = _listed(f"{seats[seat]} wins with {scores[seat]}" for seat in entry.winners)
    discarder = f" from {seats[entry.discarder]}" if entry.discarder else ""
    liable = f", {seats[entry.liable]} liable" if entry.liable else ""
    return winners + discarder + liable


def payments(entry: LedgerEntry) -> list[str]:
    seats = entry.seats
    rows = []
    for paid in stakes(entry.riichi).payments + entry.payments:
        payer, payee = (seats[seat] if seat else "the table" for seat in (paid.payer, paid.payee))
        rows.append([payer, "pays", payee, str(paid.amount)])
    return _aligned(rows, right={3}) if rows else ["  nothing is paid"]


def history(ledger: Ledger) -> list[str]:
    rows = [["hand", "round", "East", *ledger.names, ""]]
    for number, entry in enumerate(ledger.entries, start=1):
        net = entry.net
        changes = [_signed(net[name]) for name in ledger.names]
        rows.append([str(number), entry.round, entry.players[0], *changes, _outcome(entry)])
    return _aligned(rows, right={0, *range(3, len(rows[0]) - 1)}) if len(ledger) else []


def _standings(ledger: Ledger, added: LedgerEntry | None) -> list[str]:
    """The players keep the order in which their scores are typed."""
    totals, seats = ledger.totals, ledger.seats
    rows = [["player", "score", "change", "total", "place", "next seat"]]
    for name, total in totals.items():
        score = added and added.scores[added.players.index(name)]
        change = _signed(added.net[name]) if added else ""
        place = _PLACES[sum(other > total for other in totals.values())]
        scored = "" if score is None else str(score)
        rows.append([name, scored, change, _signed(total), place, seat_of(name, seats)])
    for column in (1, 2):
        if not any(row[column] for row in rows[1:]):
            rows[0][column] = ""
    return _aligned(rows, right={1, 2, 3})


def _aligned(rows: list[list[str]], right: set[int]) -> list[str]:
    for column in right:
        room = max(width(row[column]) for row in rows)
        for row in rows:
            row[column] = " " * (room - width(row[column])) + row[column]
    return [f"  {line}" for line in columns(rows)]


def _signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def _listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last

"""Entries in words."""

from collections.abc import Iterable

from .entry import ADJUSTMENT, END, WIN, DealEvent, LedgerEntry

_EVENTS = {
    WIN: "wins with {score}",
    "kong": "kongs",
    "concealed_kong": "has a concealed kong",
    "added_kong": "adds to a pung",
    "late_kong": "adds to a pung late",
    "ready": "ready with {score}",
    "pig": "is a flower pig",
    "fined_pig": "is a fined flower pig",
}


def outcome(entry: LedgerEntry) -> str:
    """What happened, with any note."""
    return f"{_happening(entry)} ({entry.note})" if entry.note else _happening(entry)


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _happening(entry: LedgerEntry) -> str:
    seats, scores = entry.seats, dict(zip(entry.seats, entry.scores, strict=True))
    if entry.kind == ADJUSTMENT:
        return "adjusted"
    if entry.kind == END:
        return "sticks left on the table"
    if entry.offender:
        fine = f", {entry.fine} off at the end" if entry.fine else ""
        return f"penalty for {seats[entry.offender]}{fine}"
    events = list(map(_event, entry.events))
    if entry.winners and all(event.kind != WIN for event in entry.events):
        winners = listed(f"{seats[seat]} wins with {scores[seat]}" for seat in entry.winners)
        discarder = f" from {seats[entry.discarder]}" if entry.discarder else ""
        liable = f", {seats[entry.liable]} liable" if entry.liable else ""
        birds = f", birds {' '.join(map(str, entry.birds))}" if entry.birds else ""
        return "; ".join([*events, winners + discarder + liable + birds])
    if events:
        return "; ".join(events)
    ready = f", {listed(map(seats.__getitem__, entry.ready))} ready" if entry.ready else ""
    if entry.nagashi:
        ready += f", nagashi mangan for {listed(map(seats.__getitem__, entry.nagashi))}"
    return "aborted" if entry.aborted else f"drawn{ready}"


def _event(event: DealEvent) -> str:
    words = [event.player, _EVENTS[event.kind].format(score=event.score)]
    if event.discarder:
        words.append("on the same tile" if event.same_tile else f"from {event.discarder}")
    return " ".join([*words, "after a kong"] if event.after_kong else words)

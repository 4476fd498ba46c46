"""Entries in words."""

from collections.abc import Iterable

from .entry import DealEvent, LedgerEntry

_EVENTS = {
    "win": "wins with {score}",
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


def _listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _happening(entry: LedgerEntry) -> str:
    seats = entry.seats
    scores = dict(zip(seats, entry.scores, strict=True))
    if entry.kind == "adjustment":
        return "adjusted"
    if entry.kind == "end":
        return "sticks left on the table"
    if entry.offender:
        fine = f", {entry.fine} off at the end" if entry.fine else ""
        return f"penalty for {seats[entry.offender]}{fine}"
    events = list(map(_event, entry.events))
    if entry.winners and all(event.kind != "win" for event in entry.events):
        winners = _listed(f"{seats[seat]} wins with {scores[seat]}" for seat in entry.winners)
        discarder = f" from {seats[entry.discarder]}" if entry.discarder else ""
        liable = f", {seats[entry.liable]} liable" if entry.liable else ""
        birds = f", birds {' '.join(map(str, entry.birds))}" if entry.birds else ""
        return "; ".join([*events, winners + discarder + liable + birds])
    if events:
        return "; ".join(events)
    ready = f", {_listed(seats[seat] for seat in entry.ready)} ready" if entry.ready else ""
    if entry.nagashi:
        ready += f", nagashi mangan for {_listed(seats[seat] for seat in entry.nagashi)}"
    return "aborted" if entry.aborted else f"drawn{ready}"


def _event(event: DealEvent) -> str:
    words = [event.player, _EVENTS[event.kind].format(score=event.score)]
    if event.discarder:
        words.append("on the same tile" if event.same_tile else f"from {event.discarder}")
    return " ".join([*words, "after a kong"] if event.after_kong else words)

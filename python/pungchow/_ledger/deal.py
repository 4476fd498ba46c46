"""A Sichuan deal, played through from its events."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from .._enums import CallKind, Wind
from .._errors import LedgerError
from .._native import Rules, SichuanDeal
from .._results import Score
from .entry import DealEvent
from .players import seat_of
from .totals import heard, total_of

WIN, READY, PIG, FINED_PIG = "win", "ready", "pig", "fined_pig"
LATE_KONG = "late_kong"

_KONGS = (CallKind.KONG.value, CallKind.CONCEALED_KONG.value, CallKind.ADDED_KONG.value, LATE_KONG)
_AT_THE_WALL = (READY, PIG, FINED_PIG)
_KINDS = (WIN, *_KONGS, *_AT_THE_WALL)


class PlayedDeal:
    """A deal that has had these events, and then reached the end of the wall if it was not over.

    `events` has them as a ledger keeps them: with exact names, and plain totals.
    """

    def __init__(
        self, events: Iterable[DealEvent], seats: Mapping[Wind, str], rules: Rules
    ) -> None:
        self.deal, self._seats, self._rules = SichuanDeal(rules), seats, rules
        self._seat_by_name = {name: seat for seat, name in seats.items()}
        checked = [self._checked(event) for event in events]
        in_play = [event for event in checked if event.kind not in _AT_THE_WALL]
        at_the_wall = [event for event in checked if event.kind in _AT_THE_WALL]
        for turn in _by_tile(in_play):
            (self._win if turn[0].kind == WIN else self._kong)(*turn)
        if at_the_wall or not self.deal.is_over:
            self._end(at_the_wall)
        self.events = tuple(replace(e, score=total_of(_score(e))) for e in in_play + at_the_wall)

    def scores(self) -> tuple[int | None, ...]:
        """Each seat's fan, for its first win."""
        first = {e.player: total_of(_score(e)) for e in reversed(self.events) if e.kind == WIN}
        return tuple(map(first.get, self._seats.values()))

    def _checked(self, event: DealEvent) -> DealEvent:
        if not isinstance(event, DealEvent):
            raise TypeError(f"expected a DealEvent, not {type(event).__name__}")
        if event.kind not in _KINDS:
            found = ascii(event.kind)[:40]
            raise LedgerError(f"unknown event {found}; choose from {', '.join(_KINDS)}")
        kind, seat = _KINDS[_KINDS.index(event.kind)], seat_of(event.player, self._seats)
        if (event.score is not None) != (kind in (WIN, READY)):
            needs = "needs its fan" if event.score is None else "has no score"
            raise LedgerError(f"{self._seats[seat]}'s {kind} {needs}")
        if event.discarder is not None and kind not in (WIN, CallKind.KONG):
            raise LedgerError(f"{kind} has no discarder")
        if (event.after_kong or event.same_tile) and kind != WIN:
            raise LedgerError(f"only a win is after_kong or on the same_tile, not {kind}")
        giver = None if event.discarder is None else seat_of(event.discarder, self._seats)
        score = heard(event.score, seat, giver is None, self._rules)
        after_kong = isinstance(score, Score) and ("after_kong", True) in score.facts
        return DealEvent(
            kind,
            self._seats[seat],
            score,
            discarder=giver and self._seats[giver],
            after_kong=after_kong or bool(event.after_kong),
            same_tile=bool(event.same_tile),
        )

    def _kong(self, event: DealEvent) -> None:
        is_late = event.kind == LATE_KONG
        kind = CallKind.ADDED_KONG if is_late else event.kind
        seat = self._seat_by_name[event.player]
        self.deal.kong(seat, kind, discarder=self._giver(event), just_drawn=not is_late)

    def _win(self, *wins: DealEvent) -> None:
        scores = {seat: _score(win) for seat, win in self._by_seat(wins).items()}
        after_kong = any(win.after_kong for win in wins)
        self.deal.win(scores, discarder=self._giver(wins[0]), after_kong=after_kong)

    def _end(self, events: list[DealEvent]) -> None:
        told = self._by_seat(events).items()
        self.deal.end_as_told(
            {seat: fan for seat, e in told if (fan := total_of(_score(e))) is not None},
            pigs=[seat for seat, event in told if event.kind == PIG],
            fined=[seat for seat, event in told if event.kind == FINED_PIG],
        )

    def _giver(self, event: DealEvent) -> Wind | None:
        return None if event.discarder is None else self._seat_by_name[event.discarder]

    def _by_seat(self, events: Iterable[DealEvent]) -> dict[Wind, DealEvent]:
        found: dict[Wind, DealEvent] = {}
        for event in events:
            if found.setdefault(self._seat_by_name[event.player], event) is not event:
                raise LedgerError(f"{event.player} is named twice")
        return found


def _by_tile(events: list[DealEvent]) -> list[list[DealEvent]]:
    """Each event alone, but the wins on one tile together."""
    turns: list[list[DealEvent]] = []
    for event in events:
        if not event.same_tile:
            turns.append([event])
        elif turns and (turns[-1][0].kind, turns[-1][0].discarder) == (WIN, event.discarder):
            turns[-1].append(event)
        else:
            raise LedgerError("a win on the same_tile follows a win with the same discarder")
    return turns


def _score(event: DealEvent) -> Score | int | None:
    assert not isinstance(event.score, str), "a checked event has no score in words"
    return event.score

"""The table between two entries: it settles the next one, and gives the table after it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from operator import index
from typing import Any, TypeAlias

from .._enums import Wind
from .._errors import LedgerError, MahjongError
from .._native import (
    Game,
    Rules,
    penalty,
    settle,
    settle_draw,
    settle_nagashi,
    sticks_with,
    total_in_seat,
)
from .._results import Payment, Score
from .deal import WIN, PlayedDeal
from .entry import ADJUSTMENT, END, HAND, MOST, PENALTY, DealEvent, LedgerEntry, Placing
from .players import seat_of, seats_of
from .totals import Given, heard, total_of

Players: TypeAlias = str | Iterable[str]


class Position:
    """A `Game` with its players' names. It never changes."""

    __slots__ = ("game", "honba", "names", "players", "round", "rules", "sticks", "streak")

    def __init__(self, names: tuple[str, ...], rules: Rules, game: Game) -> None:
        self.names, self.rules, self.game = names, rules, game
        self.players = tuple(names[player] for player in game.seating)
        self.round, self.honba, self.sticks, self.streak = game.deal

    @property
    def seats(self) -> dict[Wind, str]:
        return dict(zip(Wind, self.players, strict=False))

    @property
    def table(self) -> dict[str, Any]:
        """The fields that the next entry starts with."""
        return {name: getattr(self, name) for name in ("round", "players", "honba", "sticks")}

    def deals_as(self, other: "Position") -> bool:
        """Whether a hand would be settled the same way at both."""
        return (self.table, self.streak) == (other.table, other.streak)

    def after(self, entry: LedgerEntry) -> "Position":
        """The table after an entry, by the payments that it holds."""
        gains = list(entry.net.values())
        if entry.kind != HAND:
            fines = [entry.fine * (seat == entry.offender) for seat in self.seats]
            return Position(self.names, self.rules, self.game.adjusted(gains, fines))
        if entry.events:
            played = PlayedDeal(entry.events, self.seats, self.rules)
            if played.events != entry.events:
                raise LedgerError("its events must have exact names, and the wall's end last")
            game = self.game.played_out(played.deal.next_dealer, gains)
        else:
            game = self.game.after(entry.winners, entry.ready, entry.riichi, entry.aborted, gains)
        return Position(self.names, self.rules, game)

    def won(
        self,
        given: Mapping[Any, Given],
        winner: Players,
        discarder: str | None,
        liable: str | None,
        riichi: Players,
    ) -> LedgerEntry:
        seats = self.seats
        winners, declarers = self._seats(winner, "winner"), self._seats(riichi, "riichi")
        giver, liable = (
            None if who is None else seat_of(who, seats) for who in (discarder, liable)
        )
        scores = {
            seat: heard(score, seat, giver is None, self.rules)
            for seat, score in self._by_seat(given, "scores_by_seat").items()
        }
        for score in scores.values():
            if isinstance(score, Score) and score.round != self.round:
                raise LedgerError(f"a score for the {score.round} round, in the {self.round} round")
        settlement = settle(
            scores,
            winners,
            self.rules,
            discarder=giver,
            liable=liable,
            honba=self.honba,
            sticks=sticks_with(self.sticks, declarers)[0],
            riichi=declarers,
            streak=self.streak,
        )
        if self.game.plays_on:
            return self.dealt(
                DealEvent(WIN, seat, scores[seat], discarder=giver, same_tile=seat != winners[0])
                for seat in winners
            )
        entry = self._entry(
            scores=tuple(total_of(scores.get(seat)) for seat in seats),
            winners=winners,
            discarder=giver,
            liable=liable,
            riichi=declarers,
            payments=settlement.payments,
        )
        if any(isinstance(score, Score) for score in scores.values()) and self.mismatch(entry):
            return replace(entry, needs_tiles=True)
        return entry

    def drawn(
        self, ready: Players, riichi: Players, aborted: bool, nagashi: Players
    ) -> LedgerEntry:
        waiting, declarers = self._seats(ready, "ready"), self._seats(riichi, "riichi")
        if waiting and self.game.plays_on:
            raise LedgerError(
                f"under {self.rules.preset} rules a ready player is paid by their fan: give it to "
                "record_deal in a ready event, or at the command line as --ready PLAYER=FAN"
            )
        # The game is asked first, as it refuses an `aborted` that is no flag.
        self.game.after((), waiting, declarers, aborted, [])
        if (paid := self._seats(nagashi, "nagashi")) and aborted:
            raise LedgerError("an aborted hand has no nagashi mangan")
        settlement = settle_nagashi(paid, self.rules) if paid else settle_draw(waiting, self.rules)
        return self._entry(
            ready=waiting,
            riichi=declarers,
            aborted=bool(aborted),
            nagashi=paid,
            payments=settlement.payments,
        )

    def dealt(self, events: Iterable[DealEvent]) -> LedgerEntry:
        played = PlayedDeal(events, self.seats, self.rules)
        return self._entry(
            scores=played.scores(),
            winners=played.deal.winners,
            events=played.events,
            payments=played.deal.settlement.payments,
        )

    def penalised(self, offender: str) -> LedgerEntry:
        seat = seat_of(offender, self.seats)
        settlement, fine = penalty(seat, self.rules)
        return self._entry(kind=PENALTY, offender=seat, fine=fine, payments=settlement.payments)

    def adjusted(self, changes: Mapping[Any, int], *, balanced: bool) -> LedgerEntry:
        gains = {seat: _change(n) for seat, n in self._by_seat(changes, "changes").items()}
        if not any(gains.values()):
            raise LedgerError("the adjustment changes nobody's total")
        if balanced and (rest := sum(gains.values())):
            raise LedgerError(f"the changes sum to {rest:+}, not to zero")
        return self._entry(kind=ADJUSTMENT, payments=self._through_the_table(gains))

    def placings(self, stake: float | None) -> tuple[Placing, ...]:
        return tuple(
            Placing(
                name=self.names[player],
                place=place,
                total=self.game.totals[player],
                sticks=sticks,
                uma=uma,
                oka=oka,
                fines=fines,
                final=final,
                table_points=table_points,
                money=None if stake is None else round(final * stake, 6),
            )
            for player, place, sticks, uma, oka, fines, final, table_points in self.game.placings()
        )

    def ended(self) -> LedgerEntry:
        """The end of the game as an entry, which pays out the sticks that are left."""
        sticks = {seat_of(p.name, self.seats): p.sticks for p in self.placings(None)}
        return self._entry(kind=END, payments=self._through_the_table(sticks))

    def again(self, entry: LedgerEntry) -> LedgerEntry:
        """An entry settled afresh at this table, with the same players in the same parts."""
        was = entry.seats

        def names(seats: Iterable[Wind]) -> list[str]:
            return [was[seat] for seat in seats]

        if entry.needs_tiles:
            raise LedgerError("it was settled from tiles that the ledger does not keep")
        if entry.kind == ADJUSTMENT:
            fresh = self.adjusted(entry.net, balanced=False)
        elif entry.offender:
            fresh = self.penalised(was[entry.offender])
        elif entry.events:
            fresh = self.dealt(entry.events)
        elif entry.winners:
            discarder, liable = (seat and was[seat] for seat in (entry.discarder, entry.liable))
            totals = {was[seat]: self._worth_here(entry, seat) for seat in was}
            fresh = self.won(totals, names(entry.winners), discarder, liable, names(entry.riichi))
        else:
            ready, riichi, nagashi = map(names, (entry.ready, entry.riichi, entry.nagashi))
            fresh = self.drawn(ready, riichi, entry.aborted, nagashi)
        return replace(fresh, note=entry.note)

    def mismatch(self, entry: LedgerEntry) -> str | None:
        """Why the payments of an entry at this table are not what its scores come to."""
        if entry.needs_tiles:
            return None
        try:
            fresh = self.again(entry)
        except MahjongError as refusal:
            return str(refusal)
        if (fresh.fine, fresh.scores) != (entry.fine, entry.scores):
            return "its fine is not the rules'" if entry.offender else "its scores and wins differ"
        stored = entry.net
        wrong = [
            f"{who} {stored[who]:+} for {n:+}" for who, n in fresh.net.items() if stored[who] != n
        ]
        return f"its payments do not match its score: {', '.join(wrong)}" if wrong else None

    def _worth_here(self, entry: LedgerEntry, seat: Wind) -> int | None:
        """A stored total, for the seat that its player has now. A riichi dealer's is greater."""
        total, now = entry.scores[list(Wind).index(seat)], seat_of(entry.seats[seat], self.seats)
        if seat == now or seat not in entry.winners:
            return total
        return total and total_in_seat(total, seat, now, entry.discarder is None, self.rules)

    def _entry(self, **fields: Any) -> LedgerEntry:
        fields.setdefault("scores", (None,) * len(self.players))
        return LedgerEntry(**self.table, **fields)

    def _through_the_table(self, gains: Mapping[Wind, int]) -> tuple[Payment, ...]:
        changes = [(seat, gains.get(seat, 0)) for seat in self.seats]
        losses = [Payment(seat, None, -gain) for seat, gain in changes if gain < 0]
        return (*losses, *(Payment(None, seat, gain) for seat, gain in changes if gain > 0))

    def _seats(self, players: Players, role: str) -> tuple[Wind, ...]:
        found = seats_of(players, self.seats, role)
        return tuple(seat for seat in Wind if seat in found)

    def _by_seat(self, values: Mapping[Any, Any], role: str) -> dict[Wind, Any]:
        if not isinstance(values, Mapping):
            found = type(values).__name__
            raise TypeError(f"expected a mapping from players for {role}, not {found}")
        return dict(zip(seats_of(values.keys(), self.seats, role), values.values(), strict=True))


def _change(amount: int) -> int:
    if isinstance(amount, bool):
        raise TypeError("expected a whole number for a change, not bool")
    if abs(amount := index(amount)) > MOST:
        raise LedgerError(f"a change is at most {MOST}")
    return amount

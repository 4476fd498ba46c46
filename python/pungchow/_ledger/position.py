"""The table between two entries. The core's `Game` does the work; this puts names to its seats."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias
from unicodedata import normalize

from .._enums import Wind
from .._errors import LedgerError, MahjongError
from .._native import Entry, Game, spoken_total
from .._results import Payment, Score
from .._tiles import Tile
from .._types import TilesLike
from .entry import DealEvent, LedgerEntry
from .players import checked_note, seat_of, seats_of

Players: TypeAlias = str | Iterable[str]
Given: TypeAlias = Score | int | str | None


class Position:
    """A `Game` with its players' names. It never changes."""

    __slots__ = ("game", "names", "seats")

    def __init__(self, names: tuple[str, ...], game: Game) -> None:
        self.names = names
        self.game = game
        self.seats = {seat: names[player] for seat, player in zip(Wind, game.seating, strict=False)}

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.seats.values())

    def won(
        self,
        given: Mapping[Any, Given],
        winner: Players,
        discarder: str | None,
        liable: str | None,
        riichi: Players,
        birds: TilesLike,
        kongs: Iterable[DealEvent],
    ) -> Entry:
        winners = self._seats(winner, "winner")
        declarers = self._seats(riichi, "riichi")
        giver = self._seat(discarder)
        scores = {
            seat: self._heard(score, seat, giver)
            for seat, score in self._by_seat(given, "scores_by_seat").items()
        }
        payer = self._seat(liable)
        return self.game.won(scores, winners, giver, payer, declarers, birds, self._events(kongs))

    def drawn(
        self,
        ready: Players,
        riichi: Players,
        aborted: bool,
        nagashi: Players,
        last_drawer: str | None,
        kongs: Iterable[DealEvent],
    ) -> Entry:
        waiting = self._seats(ready, "ready")
        if waiting and self.game.plays_on:
            raise LedgerError(
                f"under {self.game.rules.preset} rules a ready player is paid by their fan: give "
                "it to record_deal in a ready event, or at the command line as --ready PLAYER=FAN"
            )
        declarers = self._seats(riichi, "riichi")
        paid = self._seats(nagashi, "nagashi")
        drawer = self._seat(last_drawer)
        return self.game.drawn(waiting, paid, declarers, aborted, drawer, self._events(kongs))

    def dealt(self, events: Iterable[DealEvent]) -> Entry:
        return self.game.played_out(self._events(events))

    def _events(self, events: Iterable[DealEvent]) -> list[Any]:
        by_seat = []
        for event in events:
            if not isinstance(event, DealEvent):
                raise TypeError(f"expected a DealEvent, not {type(event).__name__}")
            seat = seat_of(event.player, self.seats)
            giver = self._seat(event.discarder)
            score = self._heard(event.score, seat, giver)
            flags = bool(event.after_kong), bool(event.same_tile)
            by_seat.append((event.kind, seat, score, giver, *flags))
        return by_seat

    def adjusted(self, changes: Mapping[Any, int], *, balanced: bool) -> Entry:
        return self.game.adjusted(self._by_seat(changes, "changes"), bool(balanced))

    def mismatch(self, entry: Entry) -> str | None:
        """Why the payments of an entry at this table are not what its scores come to."""
        stored = self.shown(entry)
        if stored.needs_tiles:
            return None
        try:
            fresh = self.shown(self.game.again(entry))
        except MahjongError as refusal:
            return str(refusal)
        if (fresh.fine, fresh.scores) != (stored.fine, stored.scores):
            return "its fine is not the rules'" if stored.offender else "its scores and wins differ"
        net = stored.net
        wrong = [f"{who} {net[who]:+} for {n:+}" for who, n in fresh.net.items() if net[who] != n]
        return f"its payments do not match its score: {', '.join(wrong)}" if wrong else None

    def to_json(self, entry: Entry, note: str) -> dict[str, Any]:
        """An entry at this table, as the file has it."""
        parts: dict[str, Any] = entry.to_json() | {"players": list(self.players)}
        for event in parts.get("events", ()):
            for key in ("player", "discarder"):
                event[key] = event[key] and self.seats[event[key]]
        return parts | {"note": note} if note else parts

    def from_json(self, value: object) -> tuple[Entry, str]:
        """The entry and the note that `to_json` gave this `value` for."""
        if not isinstance(value, dict):
            raise TypeError(f"expected an object, not {type(value).__name__}")
        if value.get("players") != list(self.players):
            names = ", ".join(self.players)
            raise LedgerError(f"after the hands before it, players should be {names}")
        parts = value | {"players": self.game.seating}
        if isinstance(events := parts.get("events"), list):
            parts["events"] = list(map(self._event_by_seat, events))
        note = checked_note(parts.pop("note", ""))
        return Entry(parts), note

    def shown(self, entry: Entry, note: str = "") -> LedgerEntry:
        """An entry at this table, as users see it."""
        parts = self.to_json(entry, note)
        for key in parts.keys() & {"round", "discarder", "liable", "offender", "last_drawer"}:
            parts[key] = _wind(parts[key])
        for key in parts.keys() & {"winners", "ready", "riichi", "nagashi"}:
            parts[key] = tuple(map(Wind, parts[key]))
        parts["players"] = self.players
        parts["scores"] = tuple(parts["scores"])
        parts["birds"] = tuple(map(Tile, parts.get("birds", ())))
        parts["events"] = tuple(DealEvent(**event) for event in parts.get("events", ()))
        parts["payments"] = tuple(
            Payment(_wind(paid["payer"]), _wind(paid["payee"]), paid["amount"])
            for paid in parts["payments"]
        )
        return LedgerEntry(**parts)

    def _event_by_seat(self, event: object) -> object:
        if not isinstance(event, dict):
            raise TypeError(f"expected an object for an event, not {type(event).__name__}")
        named = {key: event[key] for key in ("player", "discarder") if event.get(key) is not None}
        if not all(name in self.players for name in named.values()):
            raise LedgerError("its events must have the players' exact names")
        return event | {key: seat_of(name, self.seats) for key, name in named.items()}

    def _heard(self, score: Given, seat: Wind, giver: Wind | None) -> Score | int | None:
        """The score itself, or the total of one that is in words."""
        if not isinstance(score, str):
            return score
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), normalize("NFKC", score[:200]))
        text = text if len(score) <= 200 else f"{text}…"
        return spoken_total(text, seat, giver is None, self.game.rules)

    def _seat(self, player: str | None) -> Wind | None:
        return None if player is None else seat_of(player, self.seats)

    def _seats(self, players: Players, role: str) -> list[Wind]:
        return seats_of(players, self.seats, role)

    def _by_seat(self, values: Mapping[Any, Any], role: str) -> dict[Wind, Any]:
        if not isinstance(values, Mapping):
            found = type(values).__name__
            raise TypeError(f"expected a mapping from players for {role}, not {found}")
        return dict(zip(self._seats(values.keys(), role), values.values(), strict=True))


def _wind(name: str | None) -> Wind | None:
    return None if name is None else Wind(name)

"""The score ledger of one table."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from operator import index
from typing import Any, NamedTuple, Self, TypeVar

from .._enums import Wind
from .._errors import LedgerError
from .._json_checks import checked_object, list_at
from .._native import Rules, next_deal, settle, settle_draw, sticks_with
from .._pickling import Reduced, by_name, is_public
from .._results import Score, Settlement
from . import file
from .entry import LedgerEntry
from .file import StrPath
from .players import checked_names, seat_of, seats_of
from .stored import FORMAT, VERSION, check_version, entry_from_json, refusing

_Player = TypeVar("_Player", bound=str)
_Seats = tuple[Wind, ...]


class _Deal(NamedTuple):
    """How the table stands for a hand. The dealer is known by their seat in the first hand."""

    round: Wind = Wind.EAST
    dealer: Wind = Wind.EAST
    honba: int = 0
    sticks: int = 0
    streak: int = 0

    def after(
        self, rules: Rules, winners: _Seats, ready: _Seats, riichi: _Seats, aborted: bool
    ) -> "_Deal":
        return _Deal(*next_deal(self, rules, winners, ready, riichi, aborted))


class Ledger:
    """The running score of a table's players, named in seat order: East, South, West, North.

    Wherever a player is taken, their name or their seat in the hand being played will do.

    >>> ledger = Ledger(["Ann", "Bo", "Cy", "Di"], "mcr")
    >>> _ = ledger.record({"Cy": 12}, "Cy", discarder="Ann")
    >>> ledger.totals, ledger.east
    ({'Ann': -20, 'Bo': -8, 'Cy': 36, 'Di': -8}, 'Bo')
    """

    __slots__ = ("_deals", "_entries", "_names", "_rules")

    def __init__(self, names: Iterable[str], rules: Rules | str) -> None:
        self._rules = Rules(rules)
        self._names = checked_names(names, len(self._rules.seats))
        self._entries: list[LedgerEntry] = []
        self._deals = [_Deal()]  # One for each entry, and one for the hand to come.

    @property
    def names(self) -> tuple[str, ...]:
        """The players, in the seat order of the first hand."""
        return self._names

    @property
    def rules(self) -> Rules:
        """The rules that every hand is settled by."""
        return self._rules

    @property
    def entries(self) -> tuple[LedgerEntry, ...]:
        """The hands so far, oldest first."""
        return tuple(self._entries)

    @property
    def totals(self) -> dict[str, int]:
        """What each player has gained or lost. With the sticks on the table, it sums to zero."""
        totals = dict.fromkeys(self._names, 0)
        for entry in self._entries:
            for name, change in entry.net.items():
                totals[name] += change
        return totals

    @property
    def seats(self) -> dict[Wind, str]:
        """Who sits where in the hand to come."""
        seats = self._rules.seats
        first = seats.index(self._deals[-1].dealer)
        return dict(zip(seats, self._names[first:] + self._names[:first], strict=True))

    @property
    def east(self) -> str:
        """The dealer of the hand to come."""
        return self.seats[Wind.EAST]

    @property
    def round(self) -> Wind:
        """The round wind of the hand to come."""
        return self._deals[-1].round

    @property
    def honba(self) -> int:
        """The riichi counters on the hand to come."""
        return self._deals[-1].honba

    @property
    def sticks(self) -> int:
        """The riichi sticks that wait for the next winner."""
        return self._deals[-1].sticks

    def record(
        self,
        scores_by_seat: Mapping[_Player, Score | int | None],
        winner: str | Iterable[str],
        *,
        discarder: str | None = None,
        liable: str | None = None,
        riichi: str | Iterable[str] = (),
    ) -> Settlement:
        """Settles a hand that was won, as `settle` does, and moves on to the next deal.

        `riichi` is who put down a stick in this hand. The settlement pays the sticks out from the
        table; putting them down shows in `totals`, and in the entry's `net`.
        """
        if not isinstance(scores_by_seat, Mapping):
            found = type(scores_by_seat).__name__
            raise TypeError(f"expected a mapping from players for scores_by_seat, not {found}")
        seats = self.seats
        scorers = seats_of(scores_by_seat.keys(), seats, "scores_by_seat")
        scores = dict(zip(scorers, scores_by_seat.values(), strict=True))
        for score in scores.values():
            if isinstance(score, Score) and score.round != self.round:
                raise LedgerError(f"a score for the {score.round} round, in the {self.round} round")
        winners, declarers = self._seats(winner, "winner"), self._seats(riichi, "riichi")
        discarder = None if discarder is None else seat_of(discarder, seats)
        liable = None if liable is None else seat_of(liable, seats)
        settlement = settle(
            scores,
            winners,
            self._rules,
            discarder=discarder,
            liable=liable,
            honba=self.honba,
            sticks=sticks_with(self.sticks, declarers)[0],
            riichi=declarers,
            streak=self._deals[-1].streak,
        )
        entry = LedgerEntry(
            **self._table(),
            scores=tuple(_total(scores.get(seat)) for seat in seats),
            winners=winners,
            discarder=discarder,
            liable=liable,
            riichi=declarers,
            payments=settlement.payments,
        )
        self._append(entry)
        return settlement

    def record_draw(
        self,
        ready: str | Iterable[str] = (),
        *,
        riichi: str | Iterable[str] = (),
        aborted: bool = False,
    ) -> Settlement:
        """Settles a hand that nobody won, and moves on to the next deal.

        Only under riichi rules does it matter who was `ready`. `aborted` is one of their abortive
        draws, where nothing is paid and the dealer stays.
        """
        seats, declarers = self._seats(ready, "ready"), self._seats(riichi, "riichi")
        # The rotation is asked first, as it refuses an `aborted` that is no flag.
        self._deals[-1].after(self._rules, (), seats, declarers, aborted)
        settlement = settle_draw(seats, self._rules)
        entry = LedgerEntry(
            **self._table(),
            scores=(None,) * len(self._names),
            ready=seats,
            riichi=declarers,
            aborted=bool(aborted),
            payments=settlement.payments,
        )
        self._append(entry)
        return settlement

    def undo(self) -> LedgerEntry:
        """Takes back the last hand, and returns it."""
        if not self._entries:
            raise LedgerError("there is no hand to undo")
        self._deals.pop()
        return self._entries.pop()

    def to_json(self) -> dict[str, Any]:
        """The whole ledger as plain JSON values."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": self._rules.to_json(),
            "names": list(self._names),
            "entries": [entry.to_json() for entry in self._entries],
        }

    @classmethod
    def from_json(cls, value: object) -> Self:
        """The ledger that `to_json` gave this value for. A damaged or newer one is refused."""
        check_version(value)
        with refusing("damaged ledger"):
            parts = checked_object(value, {"format", "version", "rules", "names", "entries"}, set())
            ledger = cls(list_at(parts, "names"), Rules.from_json(parts["rules"]))
            for number, entry in enumerate(list_at(parts, "entries"), start=1):
                with refusing(f"hand {number}"):
                    ledger._restore(entry_from_json(entry))
        return ledger

    def save(self, path: StrPath, *, overwrite: bool = True) -> None:
        """Writes the file whole or not at all. To change one that others write, use `edit`."""
        with file.locked(path) as target:
            file.write(target, self.to_json(), overwrite=overwrite)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """The ledger in a file. A damaged or newer one is refused."""
        try:
            return cls.from_json(file.read(path))
        except LedgerError as cause:
            raise LedgerError(f"{os.fspath(path)!r}: {cause}") from None

    @classmethod
    @contextmanager
    def edit(cls, path: StrPath) -> Iterator[Self]:
        """Loads a file for a `with` block, and saves it unless the block raises.

        Other threads and processes that edit or save it wait their turn, so no hand is lost.
        """
        with file.locked(path) as target:
            ledger = cls.load(path)
            before, process = ledger.entries, os.getpid()
            yield ledger
            if ledger.entries == before:
                return
            if os.getpid() != process:  # The lock stayed with the parent.
                raise LedgerError("a forked child cannot save its parent's edit: begin a new one")
            file.write(target, ledger.to_json())

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ledger):
            return NotImplemented
        return (self.names, self.rules, self.entries) == (other.names, other.rules, other.entries)

    def __reduce__(self) -> Reduced:
        if is_public(type(self)):
            return by_name(self, self.to_json())
        return type(self).from_json, (self.to_json(),)

    def __repr__(self) -> str:
        hands = "1 hand" if len(self) == 1 else f"{len(self)} hands"
        return f"<Ledger {self._rules.preset}, {hands}: {self.totals}>"

    def _seats(self, players: str | Iterable[str], role: str) -> tuple[Wind, ...]:
        found = seats_of(players, self.seats, role)
        return tuple(seat for seat in Wind if seat in found)

    def _table(self) -> dict[str, Any]:
        """The fields that the next entry starts with."""
        players = tuple(self.seats.values())
        return {"round": self.round, "players": players, "honba": self.honba, "sticks": self.sticks}

    def _append(self, entry: LedgerEntry) -> None:
        outcome = entry.winners, entry.ready, entry.riichi, entry.aborted
        self._deals.append(self._deals[-1].after(self._rules, *outcome))
        self._entries.append(entry)

    def _restore(self, entry: LedgerEntry) -> None:
        for field, expected in self._table().items():
            if getattr(entry, field) != expected:
                shown = ", ".join(expected) if field == "players" else expected
                raise LedgerError(f"after the hands before it, {field} should be {shown}")
        self._append(entry)


def _total(score: Score | int | None) -> int | None:
    if score is None:
        return None
    return index(score.total if isinstance(score, Score) else score)

"""The score ledger of one table."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from .._enums import Wind
from .._errors import LedgerError, MahjongError
from .._native import Entry, Game, Rules
from .._pickling import Reduced, by_name, is_public
from .._pydantic import ForPydantic
from .._results import Score, Settlement
from .._text import plural
from .._types import TilesLike
from . import file, sheet, stored
from .book import Book
from .entry import DealEvent, LedgerEntry, Placing
from .file import StrPath
from .players import checked_names, checked_note, seat_of
from .position import Position

_Player = TypeVar("_Player", bound=str)

_MOST_STAKE = 10**9


class Ledger(ForPydantic):
    """The running score of one table's game.

    Wherever a player is taken, their name or their seat in the hand being played will do. The
    keywords are the terms of a whole game, and each is off unless it is given.

    >>> ledger = Ledger(["Ann", "Bo", "Cy", "Di"], "mcr")
    >>> _ = ledger.record({"Cy": 12}, "Cy", discarder="Ann")
    >>> ledger.totals, ledger.east
    ({'Ann': -20, 'Bo': -8, 'Cy': 36, 'Di': -8}, 'Bo')

    Args:
        names: The players, East first.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        start: The points that each starts with.
        rounds: The game's length, for `is_over`. Rules with no rounds count deals.
        uma: What first and second place gain, and fourth and third lose; or every place's amount.
        oka: A prize for first place, to which all give equally.
        stake: What one point of the result is worth in money.
        reseat: MCR: the players change seats between rounds.
        table_points: MCR: the places earn 4, 2, 1 and 0.
    """

    __slots__ = ("_book", "_files", "_stake")

    def __init__(
        self,
        names: Iterable[str],
        rules: Rules | str,
        *,
        start: int = 0,
        rounds: int | None = None,
        uma: Iterable[int] = (),
        oka: int = 0,
        stake: float | None = None,
        reseat: bool = False,
        table_points: bool = False,
    ) -> None:
        rules = Rules(rules)
        game = Game(rules, start, rounds, uma, oka, reseat, table_points)
        self._book = Book(Position(checked_names(names, len(rules.seats)), game))
        self._stake = None if stake is None else _checked_stake(stake)
        self._files: dict[Path, bytes] = {}  # What it last read from each, or wrote there.

    @property
    def names(self) -> tuple[str, ...]:
        """The players, in the seat order of the first hand."""
        return self._book.now.names

    @property
    def rules(self) -> Rules:
        """The rules that every hand is settled by."""
        return self._book.now.game.rules

    @property
    def terms(self) -> dict[str, Any]:
        """The keywords that the ledger was made with, with an uma for every place."""
        return self._book.now.game.terms | {"stake": self._stake}

    @property
    def entries(self) -> tuple[LedgerEntry, ...]:
        """The hands, penalties and adjustments so far, oldest first."""
        return self._book.entries

    @property
    def totals(self) -> dict[str, int]:
        """What each player has gained or lost in play, without uma, oka or fines."""
        totals = dict(zip(self.names, self._book.now.game.totals, strict=True))
        if end := self._book.end:
            for name, gain in end.net.items():
                totals[name] += gain
        return totals

    @property
    def points(self) -> dict[str, int]:
        """What each player holds: the starting points, and their total."""
        start = self.terms["start"]
        return {name: start + total for name, total in self.totals.items()}

    @property
    def seats(self) -> dict[Wind, str]:
        """Who sits where in the hand to come."""
        return dict(self._book.now.seats)

    @property
    def east(self) -> str:
        """The dealer of the hand to come."""
        return self.seats[Wind.EAST]

    @property
    def round(self) -> Wind:
        """The round wind of the hand to come."""
        return self._book.now.game.deal[0]

    @property
    def honba(self) -> int:
        """The riichi counters on the hand to come, each of which raises its payment."""
        return self._book.now.game.deal[1]

    @property
    def sticks(self) -> int:
        """The riichi sticks that wait for the next winner."""
        return 0 if self._book.end and self._book.end.payments else self._book.now.game.deal[2]

    @property
    def streak(self) -> int:
        """How many times in a row the dealer has stayed, where that is paid for."""
        return self._book.now.game.deal[3]

    @property
    def is_over(self) -> bool:
        """Whether the game has been ended, or has a number of rounds and the rules end it here."""
        return self._book.end is not None or self._book.now.game.is_over

    @property
    def placings(self) -> tuple[Placing, ...]:
        """How the players finish if the game ends here, first place first."""
        placings = self._book.now.game.placings(self.names)
        if self._stake is None:
            return placings
        return tuple(replace(p, money=round(p.final * self._stake, 6)) for p in placings)

    @property
    def final(self) -> dict[str, int] | None:
        """Each player's gain or loss with uma, oka and fines; `None` until the game is ended."""
        if self._book.end is None:
            return None
        finals = {placing.name: placing.final for placing in self.placings}
        return {name: finals[name] for name in self.names}

    def record(
        self,
        scores_by_seat: Mapping[_Player, Score | int | str | None],
        winner: str | Iterable[str],
        *,
        discarder: str | None = None,
        liable: str | None = None,
        riichi: str | Iterable[str] = (),
        birds: TilesLike = (),
        kongs: Iterable[DealEvent] = (),
        note: str = "",
    ) -> Settlement:
        """Settles a hand that was won, as `settle` does, and moves on to the next deal.

        The settlement pays the sticks out from the table. Putting them down shows in `totals`.

        Args:
            scores_by_seat: For each player who scores, a `Score`, a total, or words such as
                `"3han30fu"` or `"2000/4000"`.
            winner: A player, or a list of those who won on one discard.
            discarder: Who gave the winning tile. Without one, the win is a self-draw.
            liable: Who pays for the others, where the rules have that.
            riichi: Who put down a riichi stick in this hand.
            birds: The tiles turned after the win, where the rules pay for those.
            kongs: The hand's kongs, where the rules pay for those.
            note: A remark to keep with the entry, of up to 200 characters.
        """
        table = self._book.open()
        entry = table.won(scores_by_seat, winner, discarder, liable, riichi, birds, kongs)
        return self._add(entry, note)

    def record_draw(
        self,
        ready: str | Iterable[str] = (),
        *,
        riichi: str | Iterable[str] = (),
        aborted: bool = False,
        nagashi: str | Iterable[str] = (),
        last_drawer: str | None = None,
        kongs: Iterable[DealEvent] = (),
        note: str = "",
    ) -> Settlement:
        """Settles a hand that nobody won, and moves on to the next deal.

        Args:
            ready: Riichi: whose hands were ready. They are paid by the others.
            riichi: Riichi: who put down a stick in this hand.
            aborted: Riichi: it ended early, so nothing is paid and the dealer stays.
            nagashi: Riichi: who is paid a mangan for discarding only ones, nines and honours.
            last_drawer: Who drew the last tile, where they deal next. Without one, East stays.
            kongs: The hand's kongs, where the rules pay for those.
            note: A remark to keep with the entry, of up to 200 characters.
        """
        entry = self._book.open().drawn(ready, riichi, aborted, nagashi, last_drawer, kongs)
        return self._add(entry, note)

    def record_deal(self, events: Iterable[DealEvent], *, note: str = "") -> Settlement:
        """Settles a Sichuan deal.

        Args:
            events: Its kongs and wins in order, then how the others stood when the wall ended.
            note: A remark to keep with the entry, of up to 200 characters.
        """
        return self._add(self._book.open().dealt(events), note)

    def record_penalty(self, offender: str, *, note: str = "") -> Settlement:
        """Settles a false win by the rules' own penalty. The deal stays as it is.

        Args:
            offender: Who declared it.
            note: A remark to keep with the entry, of up to 200 characters.
        """
        table = self._book.open()
        return self._add(table.game.penalised(seat_of(offender, table.seats)), note)

    def adjust(
        self, changes: Mapping[_Player, int], *, note: str = "", balanced: bool = True
    ) -> Settlement:
        """Changes the totals directly.

        Args:
            changes: What each player gains, or below zero loses.
            note: A remark to keep with the entry, of up to 200 characters.
            balanced: Refuse changes that do not sum to zero.
        """
        return self._add(self._book.open().adjusted(changes, balanced=balanced), note)

    def end(self) -> tuple[Placing, ...]:
        """Ends the game, whether or not it is over, and returns the `placings`."""
        self._book.close()
        return self.placings

    def undo(self) -> LedgerEntry:
        """Takes back the end of the game, or else the last entry, and returns it."""
        return self._book.undo()

    @contextmanager
    def correct(self, number: int, *, force: bool = False) -> Iterator["Ledger"]:
        """Gives a `with` block the ledger as it stood before an entry, to record that again.

        What the block records takes the entry's place, and the later ones are replayed. A refusal
        changes nothing.

        Args:
            number: The entry, counted from 1.
            force: Go on even if that changes the dealer of a later hand.
        """
        earlier = Ledger(self.names, self.rules, **self.terms)
        earlier._book = self._book.before(number)
        before = self._book.contents()
        yield earlier
        if self._book.contents() != before or earlier._book.end:
            raise LedgerError("a correction may only record in the ledger that it is given")
        self._book = self._book.replayed(number, earlier._book, force=force)

    def mismatches(self) -> dict[int, str]:
        """Each entry whose stored payments are not what its score comes to: its number, and why."""
        return self._book.mismatches()

    def to_csv(self) -> str:
        """A line for each entry, with each player's gain or loss. Names stay text."""
        return sheet.as_csv(self._book.rows())

    def to_json(self) -> dict[str, Any]:
        """The whole ledger as plain JSON values."""
        return stored.to_json(self._book, self.terms)

    @classmethod
    def from_json(cls, value: object) -> Self:
        """The ledger that `to_json` gave this `value` for. A damaged or newer one is refused."""
        stored.check_version(value)
        with stored.refusing("damaged ledger"):
            parts = stored.parts_of(value)
            ledger = cls(parts["names"], Rules.from_json(parts["rules"]), **parts["terms"])
            stored.restore(ledger._book, parts)
        return ledger

    def save(self, path: StrPath, *, overwrite: bool | None = None) -> None:
        """Writes the file whole or not at all. To change one that others write, use `edit`.

        It replaces only a file that this ledger was loaded from or saved to, and that has not
        changed since. Any other that holds something is a `FileExistsError`.

        Args:
            path: The file.
            overwrite: `True` replaces whatever is there, and `False` nothing at all.
        """
        target = file.real_path(path)
        with file.locked(target):
            self._write(target, overwrite)

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """The ledger in the file at `path`. A damaged or newer one is refused."""
        target = file.real_path(path)
        data = file.read(path)
        try:
            ledger = cls.from_json(file.decode(data))
        except LedgerError as cause:
            raise LedgerError(f"{os.fspath(path)!r}: {cause}") from None
        ledger._files[target] = data
        return ledger

    @classmethod
    @contextmanager
    def edit(cls, path: StrPath) -> Iterator[Self]:
        """Loads the file at `path` for a `with` block, and saves it unless the block raises.

        Other threads and processes that edit or save it wait their turn, so no hand is lost.
        """
        os.stat(path)  # A mistyped name must not leave a lock's file behind.
        target = file.real_path(path)
        with file.locked(target):
            ledger = cls.load(path)
            before = ledger._book.contents()
            process = os.getpid()
            yield ledger
            if ledger._book.contents() == before:
                return
            if os.getpid() != process:  # The lock stayed with the parent.
                raise LedgerError("a forked child cannot save its parent's edit: begin a new one")
            ledger._write(target, overwrite=None)

    def __len__(self) -> int:
        return len(self._book.lines)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ledger):
            return NotImplemented
        return self._state() == other._state()

    def __reduce__(self) -> Reduced:
        if is_public(type(self)):
            return by_name(self, self.to_json())
        return type(self).from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Ledger {self.rules.name}, {plural(len(self), 'hand')}: {self.totals}>"

    def _repr_html_(self) -> str:
        points = self.terms["start"] and {name: str(n) for name, n in self.points.items()}
        sums = {"total": self.totals, "points": points, "final": self.final}
        footer = [[word, "", "", *row.values(), ""] for word, row in sums.items() if row]
        return sheet.as_html(f"{self.rules.name} rules", self._book.rows(), footer)

    def _write(self, target: Path, overwrite: bool | None) -> None:
        if overwrite is None:
            file.check_unchanged(target, self._files.get(target))
        data = file.encode(self.to_json())
        file.write(target, data, replace=overwrite is None or overwrite)
        self._files[target] = data

    def _state(self) -> object:
        return self.names, self.rules, self.terms, self._book.contents()

    def _add(self, entry: Entry, note: str) -> Settlement:
        self._book.add(entry, checked_note(note))
        return Settlement(self._book.lines[-1].shown.payments, self.rules.seats)


def ledger_of(names: Iterable[str], game: Game, entries: Iterable[Entry]) -> Ledger:
    """The ledger of the entries that led to `game`, for the native module. It ends as that does."""
    ledger = Ledger(names, game.rules, **game.terms)
    book = ledger._book
    if game.opening:
        book.now = Position(ledger.names, book.now.game.resumed(*game.opening))
    for entry in entries:
        book.add(entry)
    if game.is_over:
        book.close()
    return ledger


def _checked_stake(stake: float) -> float:
    if isinstance(stake, bool) or not hasattr(stake, "__float__"):
        raise TypeError(f"expected a number for stake, not {type(stake).__name__}")
    if stake != stake or not 0 < stake <= _MOST_STAKE:
        raise MahjongError(f"a stake is above 0, and at most {_MOST_STAKE}")
    return float(stake)

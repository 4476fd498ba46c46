"""A ledger's entries in order, each with the table that it was settled at."""

from collections.abc import Iterable
from operator import index
from typing import NamedTuple

from .._errors import LedgerError, MahjongError
from .._native import Entry
from . import sheet
from .entry import LedgerEntry
from .position import Position


class DealerChangeError(LedgerError):
    """A correction that would give a later hand another dealer."""


class Line(NamedTuple):
    table: Position
    entry: Entry
    shown: LedgerEntry


class Book:
    __slots__ = ("end", "lines", "now")

    def __init__(self, now: Position, lines: Iterable[Line] = ()) -> None:
        self.now = now
        self.lines = list(lines)
        self.end: LedgerEntry | None = None

    @property
    def entries(self) -> tuple[LedgerEntry, ...]:
        return tuple(line.shown for line in self.lines)

    def open(self) -> Position:
        """The table for another entry."""
        if self.end:
            raise LedgerError("the game has been ended: undo takes that back")
        return self.now

    def add(self, entry: Entry, note: str = "") -> None:
        game = self.now.game.after(entry)
        self.lines.append(Line(self.now, entry, self.now.shown(entry, note)))
        self.now = Position(self.now.names, game)

    def close(self) -> None:
        self.end = self.open().shown(self.now.game.closing())

    def undo(self) -> LedgerEntry:
        if end := self.end:
            self.end = None
            return end
        if not self.lines:
            raise LedgerError("there is no hand to undo")
        self.now, _, shown = self.lines.pop()
        return shown

    def before(self, number: int) -> "Book":
        """A copy that stops short of this entry."""
        if not 1 <= index(number) <= len(self.lines):
            held = f"they go from 1 to {len(self.lines)}" if self.lines else "there are none"
            raise LedgerError(f"there is no such hand: {held}")
        return Book(self.lines[number - 1].table, self.lines[: number - 1])

    def replayed(self, number: int, start: "Book", *, force: bool) -> "Book":
        """A copy of `start`, followed by the entries after `number`.

        An entry is settled again only if its table has changed, so the others keep their payments.
        """
        book = Book(start.now, start.lines)
        for at, (was, entry, shown) in enumerate(self.lines[number:], start=number + 1):
            now = book.now
            if shown.kind == "hand" and now.players != was.players and not force:
                change = f"from {was.players[0]} to {now.players[0]}"
                what = f"dealer {change}" if now.players[0] != was.players[0] else "seats"
                raise DealerChangeError(f"that would change hand {at}'s {what}")
            is_same = (now.players, now.game.deal) == (was.players, was.game.deal)
            try:
                book.add(entry if is_same else now.game.again(entry), shown.note)
            except MahjongError as cause:
                raise LedgerError(f"hand {at} cannot be replayed: {cause}") from None
        if self.end:
            book.close()
        return book

    def mismatches(self) -> dict[int, str]:
        faults = (line.table.mismatch(line.entry) for line in self.lines)
        return {number: fault for number, fault in enumerate(faults, start=1) if fault}

    def over_after(self) -> int | None:
        late = (line.shown.kind == "hand" and line.table.game.is_over for line in self.lines)
        return next((at for at, is_late in enumerate(late) if is_late), None)

    def contents(self) -> object:
        """All that has been recorded, to compare."""
        return self.now.game.opening, self.entries, self.end

    def rows(self) -> list[sheet.Row]:
        """The end has a row only if it pays anything."""
        entries = [*self.entries, self.end] if self.end and self.end.payments else self.entries
        return sheet.rows(self.now.names, entries, rounds=not self.now.game.plays_on)

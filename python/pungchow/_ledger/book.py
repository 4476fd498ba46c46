"""A ledger's entries in order, each with the table that it was settled at."""

from operator import index

from .._errors import LedgerError, MahjongError
from . import sheet
from .entry import HAND, LedgerEntry
from .position import Position


class DealerChangeError(LedgerError):
    """A correction that would give a later hand another dealer."""


class Book:
    __slots__ = ("_positions", "end", "entries")

    def __init__(self, first: Position) -> None:
        self.entries: list[LedgerEntry] = []
        self.end: LedgerEntry | None = None
        self._positions = [first]  # One for each entry, and one for the hand to come.

    @property
    def now(self) -> Position:
        return self._positions[-1]

    def open(self) -> Position:
        """The table for another entry."""
        if self.end:
            raise LedgerError("the game has been ended: undo takes that back")
        return self.now

    def add(self, entry: LedgerEntry) -> None:
        self._positions.append(self.now.after(entry))
        self.entries.append(entry)

    def close(self) -> None:
        self.end = self.open().ended()

    def undo(self) -> LedgerEntry:
        if end := self.end:
            self.end = None
            return end
        if not self.entries:
            raise LedgerError("there is no hand to undo")
        self._positions.pop()
        return self.entries.pop()

    def before(self, number: int) -> "Book":
        """A copy that stops short of this entry."""
        if not 1 <= index(number) <= len(self.entries):
            held = f"they go from 1 to {len(self.entries)}" if self.entries else "there are none"
            raise LedgerError(f"there is no such hand: {held}")
        book = Book(self.now)
        book.entries, book._positions = self.entries[: number - 1], self._positions[:number]
        return book

    def replayed(self, number: int, start: "Book", *, force: bool) -> "Book":
        """A copy of `start`, followed by the entries after `number`.

        An entry is settled again only if its table has changed, so the others keep their payments.
        """
        book = Book(self.now)
        book.entries, book._positions = start.entries[:], start._positions[:]
        for at, entry in enumerate(self.entries[number:], start=number):
            was, now = self._positions[at], book.now
            if entry.kind == HAND and now.players != was.players and not force:
                change = f"from {was.players[0]} to {now.players[0]}"
                what = f"dealer {change}" if now.players[0] != was.players[0] else "seats"
                raise DealerChangeError(f"that would change hand {at + 1}'s {what}")
            try:
                book.add(entry if now.deals_as(was) else now.again(entry))
            except MahjongError as cause:
                raise LedgerError(f"hand {at + 1} cannot be replayed: {cause}") from None
        if self.end:
            book.close()
        return book

    def mismatches(self) -> dict[int, str]:
        faults = map(Position.mismatch, self._positions, self.entries)
        return {number: fault for number, fault in enumerate(faults, start=1) if fault}

    def over_after(self) -> int | None:
        tables = enumerate(zip(self._positions, self.entries, strict=False))
        return next((at for at, (was, e) in tables if e.kind == HAND and was.game.is_over), None)

    def contents(self) -> object:
        """All that has been recorded, to compare."""
        return tuple(self.entries), self.end

    def paying(self) -> list[LedgerEntry]:
        """The entries, and the end too if it pays anything."""
        return [*self.entries, self.end] if self.end and self.end.payments else self.entries

    def rows(self) -> list[sheet.Row]:
        return sheet.rows(self.now.names, self.paying(), rounds=not self.now.game.plays_on)

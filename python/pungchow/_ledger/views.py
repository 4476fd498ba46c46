"""What the command line shows of a ledger, beyond its public properties."""

from . import Ledger
from .sheet import Row


def plays_on(ledger: Ledger) -> bool:
    """Whether a deal goes on after a win. Such a game has no rounds."""
    return ledger._book.now.game.plays_on


def unmet_goal(ledger: Ledger) -> int | None:
    """The points that nobody has reached, if for that reason play goes past the last round."""
    return ledger._book.now.game.unmet_goal


def over_after(ledger: Ledger) -> int | None:
    """The entry after which the game was over, if a hand was played in spite of that."""
    return ledger._book.over_after()


def sheet_rows(ledger: Ledger) -> list[Row]:
    """The headings, and a row for each entry."""
    return ledger._book.rows()

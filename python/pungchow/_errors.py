"""The exceptions."""


class MahjongError(ValueError):
    """Input that is refused. The message names the tile, limit or flag at fault."""


class NotationError(MahjongError):
    """Text that cannot be read.

    Args:
        message: What is wrong.
        position: Where reading stopped, in characters from 0. It is kept as an attribute.
    """

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position


class HandError(MahjongError):
    """Tiles that make no legal hand, or the wrong hand for the question."""


class CallError(MahjongError):
    """A call that may not be made."""


class MoveError(MahjongError):
    """A move that the referee does not allow. The message says why, and nothing has changed."""


class RulesError(MahjongError):
    """An unknown preset or option, a value that an option does not take, or a bad rule file."""


class TooLargeError(MahjongError):
    """A search that would pass its limit of steps. The message says what to lower."""


class LedgerError(MahjongError):
    """A ledger that is damaged or too new, or a player or change that it cannot take."""


class LogError(MahjongError):
    """A log that is damaged, of no known format, or has a move that the rules forbid."""

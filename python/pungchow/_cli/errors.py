"""What a command may raise, besides `MahjongError` and `OSError`."""


class UsageError(Exception):
    """Arguments that the command does not take."""


class UnreportedError(Exception):
    """A change that was saved, although its report could not be printed."""

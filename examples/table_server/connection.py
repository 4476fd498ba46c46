"""A connection that cannot keep the server busy: all tables share its one thread."""

import time

from websockets.asyncio.server import ServerConnection

BURST = 16_384  # Bytes that a client may send at once, besides its legal moves.
RATE = 4096  # Bytes a second, after that.
FRAME_HEADER = 8  # The most that a client adds to a message that is within the size limit.


class LimitedConnection(ServerConnection):
    """Drops a client that sends too much, too fast.

    It counts bytes as they arrive. To count messages would miss pings, and would first parse
    a whole flood.
    """

    _debt = 0.0
    _counted_at = 0.0

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self._debt = max(0, self._debt - RATE * (now - self._counted_at)) + len(data)
        self._counted_at = now
        if self._debt > BURST:
            self.transport.abort()  # A closing handshake would read the rest of the flood.
        else:
            super().data_received(data)

    def refund(self, message: str | bytes) -> None:
        """Lets a legal move go free, so that a bot may play as fast as it is asked."""
        self._debt -= len(message) + FRAME_HEADER

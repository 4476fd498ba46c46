"""An outside program that answers a line with a line, and may fail to."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

_LONGEST_LINE = 1 << 20


class ProgramError(Exception):
    """What a program did wrong, in words that follow its name."""


class Program:
    def __init__(self, command: list[str], timeout: float) -> None:
        self._timeout = timeout
        try:
            # A session of its own, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise ProgramError(f"could not start: {error.strerror}") from None
        # Pipes have no time limit of their own, so a thread waits on them.
        self._waiter = ThreadPoolExecutor(1)

    def ask(self, line: str) -> dict[str, Any]:
        """The JSON object that it answers."""
        answer = self.next_line(line, self._timeout)
        if answer is None:
            raise ProgramError(f"gave no answer in {self._timeout:g} s")
        if not answer:
            raise ProgramError("ended before the game did")
        with suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(answer), dict):
                return value
        raise ProgramError(f"answered {answer.strip()[:60]!r}, which is no JSON object")

    def next_line(self, sent: str | None, timeout: float) -> str | None:
        """What it writes after any line is `sent`: empty if it has ended, and `None` if late."""
        try:
            return self._waiter.submit(self._exchange, sent).result(timeout)
        except TimeoutError:
            return None

    def _exchange(self, sent: str | None) -> str:
        pipe_in, pipe_out = self._process.stdin, self._process.stdout
        assert pipe_in
        assert pipe_out
        if sent is not None:
            with suppress(OSError):  # If it has ended, there is nothing to read either.
                pipe_in.write(f"{sent}\n".encode())
                pipe_in.flush()
        return pipe_out.readline(_LONGEST_LINE).decode(errors="replace")

    def close(self, patience: float = 0) -> None:
        """Ends it, once it has had so long to end by itself."""
        assert self._process.stdin
        assert self._process.stdout
        if patience:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._process.stdin.close()
                self._process.wait(patience)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._waiter.submit(self._close_pipes)
        self._waiter.shutdown(wait=False)

    def _close_pipes(self) -> None:
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()

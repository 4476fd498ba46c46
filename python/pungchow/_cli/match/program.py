"""An outside program that answers a line with a line, and may fail to."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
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
        self._sent: SimpleQueue[tuple[str, bool]] = (
            SimpleQueue()
        )  # Text, and whether it is the last.
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Pipes have no time limit, and what a program leaves running may hold them open for ever.
        Thread(target=self._serve, daemon=True).start()

    def ask(self, line: str) -> dict[str, Any]:
        """The JSON object that it answers."""
        answer = self.next_line(f"{line}\n", self._timeout)
        if answer is None:
            raise ProgramError(f"gave no answer in {self._timeout:g} s")
        if not answer:
            raise ProgramError("ended before the game did")
        with suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(answer), dict):
                return value
        raise ProgramError(f"answered {answer.strip()[:60]!r}, which is no JSON object")

    def next_line(self, text: str, timeout: float) -> str | None:
        """What it writes once it is sent the `text`: empty if it has ended, and `None` if late."""
        self._sent.put((text, False))
        try:
            return self._answers.get(timeout=timeout).decode(errors="replace")
        except Empty:
            return None

    def close(self, text: str = "", patience: float = 0) -> None:
        """Ends it, once it has had so long to read a last `text` and end by itself."""
        self._sent.put((text, True))
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _serve(self) -> None:
        pipe_in, pipe_out = self._process.stdin, self._process.stdout
        assert pipe_in
        assert pipe_out
        with pipe_out:
            with suppress(OSError), pipe_in:
                while True:
                    text, is_last = self._sent.get()
                    with suppress(OSError):  # If it has ended, there is nothing to read either.
                        pipe_in.write(text.encode())
                        pipe_in.flush()
                    if is_last:
                        break
                    self._answers.put(pipe_out.readline(_LONGEST_LINE))
            while pipe_out.read(_LONGEST_LINE):  # It may still answer, and must not fail for that.
                pass

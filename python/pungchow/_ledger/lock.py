"""Taking turns at a file with other threads and programs."""

import errno
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from .._errors import LedgerError

_T = TypeVar("_T")

PATIENCE = 30.0  # Seconds to wait for another writer.


class Lock(NamedTuple):
    path: Path
    descriptor: int
    thread: int


_held: dict[Path, Lock] = {}  # By this process.

if sys.platform == "win32":
    import msvcrt

    # Windows will not open, replace or remove a file while another program has it in use.
    _IN_USE: tuple[type[OSError], ...] = (PermissionError,)

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

    def _unlock(lock: Lock) -> None:
        msvcrt.locking(lock.descriptor, msvcrt.LK_UNLCK, 1)
        os.close(lock.descriptor)
        with suppress(OSError):
            lock.path.unlink()

else:
    import fcntl

    _IN_USE: tuple[type[OSError], ...] = ()

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def _unlock(lock: Lock) -> None:
        with suppress(OSError):
            lock.path.unlink()
        # Closing is not enough while a child that has just been forked shares the descriptor.
        fcntl.flock(lock.descriptor, fcntl.LOCK_UN)
        os.close(lock.descriptor)

    def _leave_to_parent() -> None:
        """A child that kept these would wait for itself, and hold them if its parent died."""
        while _held:
            os.close(_held.popitem()[1].descriptor)

    os.register_at_fork(after_in_child=_leave_to_parent)


def acquire(path: Path) -> Lock:
    """Waits for the lock on this file, which is made if need be."""
    if (held := _held.get(path)) and held.thread == threading.get_ident():
        raise LedgerError("the ledger is already being edited here, and is saved when that ends")
    _held[path] = lock = Lock(path, _wait_for(path), threading.get_ident())
    return lock


def release(lock: Lock) -> None:
    """Gives up a lock. In a forked child it does nothing, as the lock is still the parent's."""
    if _held.get(lock.path) is lock:
        del _held[lock.path]
        _unlock(lock)


def patiently(action: Callable[[], _T]) -> _T:
    """Tries again for a while if the system says that a file is in use."""
    for _ in range(100):
        with suppress(*_IN_USE):
            return action()
        time.sleep(0.02)
    return action()


def _wait_for(path: Path) -> int:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        descriptor = patiently(lambda: _open(path))
        held = False
        try:
            # The last holder removes the file, and a lock on a removed file keeps nobody out.
            with suppress(FileNotFoundError):
                held = _try_lock(descriptor) and os.path.samestat(os.fstat(descriptor), path.stat())
        finally:
            if not held:
                os.close(descriptor)
        if held:
            return descriptor
        time.sleep(0.01)
    raise TimeoutError(errno.ETIMEDOUT, f"Still locked by another writer after {PATIENCE:g} s")


def _open(path: Path) -> int:
    try:
        return os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except PermissionError:  # Another user made it. Only NFS needs it to be writable.
        return os.open(path, os.O_RDONLY | os.O_CREAT, 0o666)

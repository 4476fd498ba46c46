"""A ledger on disk: JSON text, written whole or not at all, by one writer at a time.

What only writing needs is imported late, to keep `import pungchow` light.
"""

import errno
import json
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar
from zlib import crc32

from .._errors import LedgerError

StrPath: TypeAlias = str | os.PathLike[str]
_T = TypeVar("_T")

MAX_BYTES = 32 * 2**20
PATIENCE = 30.0  # Seconds to wait for another writer.


def real_path(path: StrPath) -> Path:
    """The file behind any symbolic link. A pipe could block for ever, and a device must stay."""
    if os.path.isdir(path):
        raise _os_error(errno.EISDIR, path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    return Path(os.path.realpath(path))


def read(path: StrPath) -> bytes:
    """A file's bytes, up to one more than the limit."""
    with _patiently(lambda: open(path, "rb")) as file:
        return file.read(MAX_BYTES + 1)


def decode(data: bytes) -> object:
    """The JSON in a file, which an editor may have saved with a BOM, or as UTF-16."""
    if len(data) > MAX_BYTES:
        raise LedgerError(f"the file is larger than the limit of {MAX_BYTES >> 20} MiB")
    if not data.strip():
        raise LedgerError("the file is empty")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as cause:
        encoding = cause.encoding.upper()
        raise LedgerError(f"not {encoding} text at byte {cause.start}") from None
    except RecursionError:
        raise LedgerError("not a ledger: its JSON is nested too deeply") from None
    except ValueError as cause:
        raise LedgerError(f"damaged JSON: {cause}") from None


def encode(value: dict[str, Any]) -> bytes:
    """JSON with a line for each hand, so that people and `diff` can read it."""
    line = json.JSONEncoder(ensure_ascii=False).encode
    head = "".join(
        f"  {line(key)}: {line(item)},\n" for key, item in value.items() if key != "entries"
    )
    entries = ",".join(f"\n    {line(entry)}" for entry in value["entries"])
    data = f'{{\n{head}  "entries": [{entries}\n  ]\n}}\n'.encode()
    if len(data) > MAX_BYTES:
        raise LedgerError(f"the file would be larger than the limit of {MAX_BYTES >> 20} MiB")
    return data


@contextmanager
def locked(target: Path) -> Iterator[None]:
    """Keeps other writers away. Each write replaces the file, so the lock is on one beside it."""
    import filelock

    if not target.parent.is_dir():  # The lock would make it.
        raise _os_error(errno.ENOENT, target)
    name = os.fsencode(target.name)
    short = target.name if len(name) < 240 else crc32(name)  # A name may have only 255 bytes.
    # The lock's file stays, empty, so everyone who shares the ledger must be able to open it.
    lock = filelock.FileLock(target.with_name(f".{short}.lock"), mode=0o666, is_singleton=True)
    if lock.is_locked:
        raise LedgerError("the ledger is already being edited here, and is saved when that ends")
    try:
        with _blaming(target):
            lock.acquire(PATIENCE)
    except filelock.Timeout:
        message = f"Still locked by another writer after {PATIENCE:g} s"
        raise TimeoutError(errno.ETIMEDOUT, message, os.fspath(target)) from None
    try:
        yield
    finally:
        lock.release()


def check_unchanged(target: Path, known: bytes | None) -> None:
    """Refuses a file that holds anything but what was last read from it or written to it."""
    if not target.exists() or read(target) in (known, b""):
        return
    if known is None:
        message = "File exists, and this ledger did not come from it; overwrite=True replaces it"
    else:
        message = "File has changed since this ledger was read from it or saved; load it again"
    raise FileExistsError(errno.EEXIST, message, os.fspath(target))


def write(target: Path, data: bytes, *, replace: bool) -> None:
    """Writes a `locked` file in one step, so that any failure leaves it as it was."""
    import tempfile

    exists = target.exists()
    if exists and not replace:
        raise _os_error(errno.EEXIST, target)
    if exists and not os.access(target, os.W_OK):
        raise _os_error(errno.EACCES, target)
    # A private folder hides the draft, yet a new file in it gets the usual permissions.
    with _blaming(target), tempfile.TemporaryDirectory(".tmp", ".", target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(0o600 if exists else 0o666)
        with draft.open("wb") as file:
            if exists:
                _copy_access(target, draft)  # First, as it copies the old file's times too.
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: os.replace(draft, target))
    _sync_folder(target.parent)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    parts: dict[str, object] = {}
    for key, value in pairs:
        if key in parts:
            raise ValueError(f"the key {key[:40]!r} is repeated")
        parts[key] = value
    return parts


def _copy_access(source: Path, draft: Path) -> None:
    """Gives a draft the access of the file that it replaces, and never more."""
    import shutil

    old = source.stat()
    if sys.platform == "linux":
        with suppress(OSError):  # A new file takes its folder's default ACL, if there is one.
            os.removexattr(draft, "system.posix_acl_access")
    if sys.platform != "win32":
        with suppress(OSError):  # Only a member may choose the group, and only root the owner.
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(PermissionError):  # Some file systems have no permissions at all.
        shutil.copystat(source, draft)
    if draft.stat().st_gid != old.st_gid:  # The writer's group gets only what everyone has.
        everyone = old.st_mode & stat.S_IRWXO
        draft.chmod(old.st_mode & (~stat.S_IRWXG | everyone << 3))


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _patiently(action: Callable[[], _T]) -> _T:
    """Windows will not open or replace a file during the moment that another program uses it."""
    for _ in range(100 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.02)
    return action()


@contextmanager
def _blaming(target: Path) -> Iterator[None]:
    """Names the ledger in a system's error, and not the hidden file beside it."""
    try:
        yield
    except OSError as cause:
        if cause.errno is None:
            raise
        raise OSError(cause.errno, cause.strerror, os.fspath(target)) from cause


def _os_error(code: int, path: StrPath) -> OSError:
    return OSError(code, os.strerror(code), os.fspath(path))

"""A ledger on disk: JSON text, written whole or not at all, by one writer at a time."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

from .._errors import LedgerError
from .lock import acquire, patiently, release
from .permissions import copy_access

StrPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES = 32 * 2**20


def read(path: StrPath) -> object:
    """The JSON in a file, which an editor may have saved with a BOM, or as UTF-16."""
    _refuse_special(path)
    with patiently(lambda: open(path, "rb")) as file:
        data = file.read(MAX_BYTES + 1)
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


@contextmanager
def locked(path: StrPath) -> Iterator[Path]:
    """Keeps other writers away, and gives the real file behind any symbolic link.

    Each write replaces the file, so the lock is on another one beside it. The system releases
    the lock when its process ends, and a lock file that is left behind is harmless.
    """
    _refuse_special(path)
    target = Path(os.path.realpath(path))
    with _blaming(target):
        lock = acquire(_beside(target, "lock"))
    try:
        yield target
    finally:
        release(lock)


def write(target: Path, value: dict[str, Any], *, overwrite: bool = True) -> None:
    """Replaces a `locked` file in one step, so that any failure leaves it as it was."""
    data = _text(value).encode()
    if len(data) > MAX_BYTES:
        raise LedgerError(f"the file would be larger than the limit of {MAX_BYTES >> 20} MiB")
    exists = target.exists()
    if exists and not overwrite:
        raise _os_error(errno.EEXIST, target)
    if exists and not os.access(target, os.W_OK):
        raise _os_error(errno.EACCES, target)
    draft = _beside(target, "tmp")
    with _blaming(target):
        draft.unlink(missing_ok=True)  # A writer that was killed leaves one.
        try:
            _write_draft(draft, data, target if exists else None)
            patiently(lambda: os.replace(draft, target))
        finally:
            with suppress(OSError):
                draft.unlink()
    _sync_folder(target.parent)


def _text(value: dict[str, Any]) -> str:
    """JSON with a line for each hand, so that people and `diff` can read it."""
    line = json.JSONEncoder(ensure_ascii=False).encode
    head = "".join(
        f"  {line(key)}: {line(item)},\n" for key, item in value.items() if key != "entries"
    )
    entries = ",".join(f"\n    {line(entry)}" for entry in value["entries"])
    return f'{{\n{head}  "entries": [{entries}\n  ]\n}}\n'


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    parts: dict[str, object] = {}
    for key, value in pairs:
        if key in parts:
            raise ValueError(f"the key {key[:40]!r} is repeated")
        parts[key] = value
    return parts


def _write_draft(draft: Path, data: bytes, replacing: Path | None) -> None:
    mode = 0o600 if replacing else 0o666  # Nobody may open it before its access is settled.
    with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
        if replacing:
            copy_access(replacing, file.fileno())
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _refuse_special(path: StrPath) -> None:
    """Reading a pipe could wait for ever, and a device must not be replaced by a file."""
    if os.path.isdir(path):
        raise _os_error(errno.EISDIR, path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))


@contextmanager
def _blaming(target: Path) -> Iterator[None]:
    """Names the ledger in an error, and not the hidden file beside it."""
    try:
        yield
    except OSError as cause:
        raise OSError(cause.errno, cause.strerror, os.fspath(target)) from cause


def _beside(target: Path, suffix: str) -> Path:
    """A hidden file's path. A name may have only 255 bytes, so a long one gives its checksum."""
    name = os.fsencode(target.name)
    return target.with_name(f".{target.name if len(name) < 240 else crc32(name)}.{suffix}")


def _os_error(code: int, path: StrPath) -> OSError:
    return OSError(code, os.strerror(code), os.fspath(path))

"""Logs of real games: Tenhou's XML, tenhou.net/6, mjai, Botzone, IJCAI and our own.

Every move goes through the referee. Formats and gzip are told by content, never by a file's name.
"""

import codecs
import gzip
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from ._errors import LogError, MahjongError
from ._log_rows import COLUMNS, rows
from ._native import MAX_LOG_BYTES, Log, Rules, read_log, restore_log, split_games
from ._results import Decision
from ._types import RulesLike

__all__ = ["COLUMNS", "Decision", "Log", "loads", "read", "read_named", "rows"]

Handler = Callable[[LogError], object]
_Texts = Iterator[tuple[str, bytes | Exception]]
_Opener = Callable[[], IO[bytes]]

_CHUNK = 1 << 13  # Damage loses the piece that it is in.
_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# Zip, bzip2, xz, 7z, RAR, Zstandard and tar.
_ARCHIVE = re.compile(rb"(?s)PK\x03\x04|BZh|\xfd7zXZ|7z\xbc|Rar!|\x28\xb5\x2f\xfd|.{257}ustar *\0")
# What the standard library raises for a file or an archive that it cannot read.
_DAMAGED = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


def loads(text: str | bytes, *, rules: RulesLike | None = None) -> list[Log]:
    """The games in a `text`, each checked by the `rules` that it names unless some are given."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected a log's text, not {type(text).__name__}")
    file = io.BytesIO(text.encode(errors="replace") if isinstance(text, str) else text)
    return [log for _, log in _logs(_games("", lambda: io.BufferedReader(file)), rules, _raise)]


def read(
    path: str | os.PathLike[str], *, rules: RulesLike | None = None, errors: Handler | None = None
) -> Iterator[Log]:
    """The games in a file, a folder or a zip archive, one at a time. Any file may be gzipped.

    Args:
        path: Where they are. Hidden files, and links to folders, are left out.
        rules: What to check them by, in place of the rules that each names.
        errors: Is passed each `LogError`, and reading goes on. Otherwise the first is raised.
    """
    return (log for _, log in read_named(path, rules=rules, errors=errors))


def read_named(
    path: str | os.PathLike[str],
    *,
    rules: RulesLike | None = None,
    errors: Handler | None = None,
    share: tuple[int, int] = (0, 1),
) -> Iterator[tuple[str, Log]]:
    """Each game with where it is, such as `"2024.zip/a.mjlog"` or `"data.txt, game 7"`.

    `path`, `rules` and `errors` are as for `read`. With a `share` of `(k, n)` it checks only every
    nth game from the kth, counted from 0, so that n workers can divide an archive.
    """
    os.stat(path)  # A path that is not there is the caller's mistake, and no bad log.
    first, step = share
    if not 0 <= first < step:
        raise MahjongError(f"a share is (k, n) with k from 0 to n - 1, not {share}")
    texts = islice(_texts(Path(path)), first, None, step)
    return _logs(texts, None if rules is None else Rules(rules), errors or _raise)


def _logs(texts: _Texts, rules: RulesLike | None, errors: Handler) -> Iterator[tuple[str, Log]]:
    for name, text in texts:
        try:
            if isinstance(text, Exception):
                raise LogError(f"it cannot be read: {str(text) or 'it is cut off'}")
            log = read_log(text, rules)
        except LogError as error:
            errors(LogError(f"{name}: {error}" if name else str(error)))
        else:
            yield name, log


def _raise(error: LogError) -> None:
    raise error from None


def _texts(path: Path) -> _Texts:
    """The text of each game under a path, or why a file could not be read."""
    try:
        if path.is_dir():
            for name in sorted(os.listdir(path)):
                inner = path / name
                # A link to a folder could lead round in a circle, and a pipe could wait for ever.
                is_folder = inner.is_dir() and not inner.is_symlink()
                if not _is_hidden(name) and (is_folder or inner.is_file()):
                    yield from _texts(inner)
            return
        with path.open("rb") as file:
            if file.peek(4).startswith(_ZIP):
                yield from _members(str(path), file)
            else:
                yield from _games(str(path), lambda: file)
    except _DAMAGED as error:
        yield str(path), error


def _members(name: str, file: IO[bytes]) -> _Texts:
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            parts = member.filename.split("/")
            if not member.filename.endswith("/") and not any(map(_is_hidden, parts)):
                yield from _games(f"{name}/{member.filename}", partial(_member, archive, member))


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # Other methods are unpacked a whole block at a time, which no limit could then bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed by another method than deflate: unpack the archive first")
    return archive.open(member)


def _is_hidden(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _games(name: str, opener: _Opener) -> _Texts:
    """A file of many games is read a piece at a time, so that memory does not grow with it."""
    prefix = f"{name}, game" if name else "game"
    number = 0
    rest = b""
    try:
        with opener() as packed:
            file = _as_utf8(packed)
            # Past the limit, the core refuses what there is of the game.
            while len(rest) <= MAX_LOG_BYTES and (piece := file.read(max(_CHUNK, len(rest) // 2))):
                *whole, rest = split_games(rest + piece)
                for text in whole:
                    number += 1
                    yield f"{prefix} {number}", text
    except _DAMAGED as error:
        yield name, error
    else:
        yield f"{prefix} {number + 1}" if number else name, rest


def _as_utf8(file: Any) -> Any:
    """The text in a file that can `peek`."""
    for _ in range(2):  # Tenhou's .mjlog is gzip already, and its name does not stop `gzip -r`.
        if file.peek(2).startswith(_GZIP):
            file = gzip.GzipFile(fileobj=file, mode="rb")
    head = file.peek(512)
    if _ARCHIVE.match(head):
        raise ValueError("it is an archive, but no zip or one within another: unpack it first")
    is_utf16 = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return codecs.EncodedFile(file, "utf-8", "utf-16") if is_utf16 else file


def _unpickle(text: str, format: str, mismatches: list[str]) -> Log:
    """Stored pickles call this, so its name and arguments must stay."""
    return restore_log(text, format, mismatches)

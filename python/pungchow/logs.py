"""Logs of real games: Tenhou's XML, tenhou.net/6, mjai, Botzone, IJCAI and our own.

Every move goes through the referee. Formats and gzip are told by content, never by a file's name.
"""

import gzip
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from ._errors import LogError, MahjongError
from ._log_rows import COLUMNS, rows
from ._native import MAX_LOG_BYTES, Log, Rules, read_log, restore_log, split_games
from ._results import Decision
from ._types import RulesLike

__all__ = ["COLUMNS", "Decision", "Log", "loads", "read", "read_named", "rows"]

Handler = Callable[[LogError], object]
_Texts = Iterator[tuple[str, bytes | Exception]]
_Opener = Callable[[], IO[bytes]]

_CHUNK = 1 << 20
_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# What the standard library raises for a file or an archive that it cannot read.
_DAMAGED = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


def loads(text: str | bytes, *, rules: RulesLike | None = None) -> list[Log]:
    """The games in a `text`, each checked by the `rules` that it names unless some are given."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected a log's text, not {type(text).__name__}")
    games = split_games(text.encode(errors="replace") if isinstance(text, str) else text)
    if len(games) == 1:
        return [read_log(games[0], rules)]
    return [_checked(f"game {number}", game, rules) for number, game in enumerate(games, 1)]


def read(
    path: str | os.PathLike[str], *, rules: RulesLike | None = None, errors: Handler | None = None
) -> Iterator[Log]:
    """The games in a file, a folder or a zip archive, one at a time. Any file may be gzipped.

    Args:
        path: Where they are. Hidden files in a folder or an archive are left out.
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


def _logs(texts: _Texts, rules: Rules | None, errors: Handler) -> Iterator[tuple[str, Log]]:
    for name, text in texts:
        try:
            if isinstance(text, Exception):
                raise LogError(f"{name}: it cannot be read: {text}") from text
            log = _checked(name, text, rules)
        except LogError as error:
            errors(error)
        else:
            yield name, log


def _raise(error: LogError) -> None:
    raise error


def _checked(name: str, text: bytes, rules: RulesLike | None) -> Log:
    try:
        return read_log(text, rules)
    except LogError as error:
        raise LogError(f"{name}: {error}") from None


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
            if not member.is_dir() and not any(map(_is_hidden, member.filename.split("/"))):
                yield from _games(f"{name}/{member.filename}", partial(_unpacked, archive, member))


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # Other methods are unpacked a whole block at a time, which no limit could then bound.
    is_bounded = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_bounded:
        raise ValueError("it is packed by another method than deflate: unpack the archive first")
    return archive.open(member)


def _is_hidden(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _games(name: str, opener: _Opener) -> _Texts:
    """A file of many games is read a piece at a time, so that memory does not grow with it."""
    number = 0
    rest = b""
    try:
        with opener() as packed:
            is_gzip = packed.peek(2).startswith(_GZIP)  # type: ignore[attr-defined]
            file = gzip.GzipFile(fileobj=packed) if is_gzip else packed
            # Past the limit, the core refuses what there is of the game.
            while len(rest) <= MAX_LOG_BYTES and (piece := file.read(max(_CHUNK, len(rest) // 2))):
                *whole, rest = split_games(rest + piece)
                for text in whole:
                    number += 1
                    yield f"{name}, game {number}", text
    except _DAMAGED as error:
        yield name, error
    else:
        yield f"{name}, game {number + 1}" if number else name, rest


def _unpickle(text: str, format: str, mismatches: list[str]) -> Log:
    """Stored pickles call this, so its name and arguments must stay."""
    return restore_log(text, format, mismatches)

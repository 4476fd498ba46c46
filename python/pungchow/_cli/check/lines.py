"""Bytes as numbered lines of text, in constant memory whatever the bytes are."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..._errors import MahjongError

MAX_LINE = 65_536
_CHUNK = 16_384

# The mark in the middle of joined files, DOS's end of file, and a terminal's colours.
INVISIBLE = re.compile(r"[\ufeff\x1a]|\x1b\[[\d;]*[mK]")

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# With no mark, which of the first four bytes are zero tells the wide encodings apart.
_ZEROS: dict[tuple[bool, ...], str] = {
    (False, True, False, True): "utf-16-le",
    (True, False, True, False): "utf-16-be",
    (False, True, True, True): "utf-32-le",
    (True, True, True, False): "utf-32-be",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive; save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document; save the sheet as CSV",
    b"\x1f\x8b": "compressed; use: gzip -dc FILE | pungchow check -",
    b"%PDF": "a PDF; save the hands as plain text",
    b"{\\rt": "rich text; save the hands as plain text",
}


class Line(NamedTuple):
    number: int
    text: str

    @property
    def is_cut(self) -> bool:
        """Whether the line was over the limit, so that `text` is only its start."""
        return len(self.text) > MAX_LINE


def lines_of(pieces: Iterable[str]) -> Iterator[Line]:
    for number, text in enumerate(_split(pieces), start=1):
        yield Line(number, text if len(text) > MAX_LINE else INVISIBLE.sub("", text))


def read_text(
    stream: io.BufferedIOBase, encoding: str | None, on_read: Callable[[int], object]
) -> Iterator[str]:
    """A stream's text, in pieces. `on_read` is given each chunk's size once its text is used."""
    chunk = stream.read(4)
    encoding = _encoding(chunk, encoding)
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    try:
        while chunk:
            yield newlines.decode(chunk)
            on_read(len(chunk))
            chunk = stream.read1(_CHUNK)
        yield newlines.decode(b"", final=True)
    except UnicodeError as error:
        raise MahjongError(f"the file cannot be read as {encoding}: {error}") from None


def _encoding(start: bytes, stated: str | None) -> str:
    for signature, what in _NOT_TEXT.items():
        if start.startswith(signature):
            raise MahjongError(f"the file is {what}")
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    if stated is None:
        return _ZEROS.get(tuple(byte == 0 for byte in start), "utf-8")
    try:
        "".encode(stated)
    except (LookupError, ValueError):
        raise MahjongError(f"unknown encoding {stated[:40]!r}; try cp932, gbk or cp1252") from None
    return stated


def _split(pieces: Iterable[str]) -> Iterator[str]:
    """Lines. One over the limit is given at once, cut short, and the rest of it is not kept."""
    pending: str | None = ""
    for piece in chain(pieces, ["\n"]):
        *ended, rest = piece.split("\n")
        for end in ended:
            if pending is not None:
                yield pending + end
            pending = ""
        if pending is not None:
            pending += rest
            if len(pending) > MAX_LINE:
                yield pending
                pending = None

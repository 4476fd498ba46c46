"""A file's bytes as numbered lines of text."""

import io
import re
from collections.abc import Iterator
from itertools import count
from typing import BinaryIO, NamedTuple

import chardet

from ..._errors import MahjongError

MAX_LINE = 65_536
MAX_JSON = 32_000_000

# `[222s]` is a meld, and a line in quotes is read as text unless it has JSON's escapes.
JSON_START = re.compile(r'\s*(\{|\[\s*($|["{\[\]]|\d+\s*(,|$))|"(?=.*\\u)[^"]*"\s*$)')
# A network path and a spreadsheet's errors only start like comments.
COMMENT = re.compile(r"\s*(#(?!N/A|REF!|VALUE!|NAME\?)|//(?![\w.$-]+/))")
# Blank, an empty row, `sep=;`, a Markdown fence or rule, or a comment that a spreadsheet quoted.
EMPTY = re.compile(r'[\s,;|"]*$|"?sep=.\W*$|```\w*\s*$|(?=.*\|)[-:|\s]*$|\s*"# .*$')

# Unicode, and what Windows writes in Japan, China, Taiwan, Hong Kong and the West.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("ascii", "cp932", "gb18030", "big5hkscs", "cp1252"),
]
# The mark at the start of each joined file, DOS's end of file, and a terminal's colours.
_INVISIBLE = re.compile(r"[\ufeff\x1a]|\x1b\[[\d;]*[mK]")


class Line(NamedTuple):
    """A line that is over its limit has a `fault`, and no text."""

    number: int
    text: str
    fault: str = ""

    @property
    def is_skipped(self) -> bool:
        return not self.fault and bool(EMPTY.match(self.text) or COMMENT.match(self.text))


def encoding_of(file: BinaryIO) -> str:
    start = file.tell()
    data = file.read()
    file.seek(start)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    if not found["encoding"]:
        advice = "save the sheet as CSV, unpack what is compressed, or use --encoding"
        raise MahjongError(f"the file is not text in a known encoding; {advice}")
    return found["encoding"]


def read_lines(stream: BinaryIO, encoding: str) -> Iterator[Line]:
    try:
        reader = io.TextIOWrapper(stream, encoding)
    except (LookupError, ValueError):
        raise MahjongError(f"unknown encoding {encoding[:40]!r}; try cp932 or gbk") from None
    for number in count(1):
        if not (text := reader.readline(MAX_LINE + 1)):
            return
        limit = MAX_JSON if JSON_START.match(text.lstrip("\ufeff")) else MAX_LINE
        if not text.endswith("\n"):
            text += reader.readline(limit + 1 - len(text))
        if text.endswith("\n") or len(text) <= limit:
            yield Line(number, _INVISIBLE.sub("", text.removesuffix("\n")))
            continue
        yield Line(number, "", f"a line has at most {limit:,} characters")
        while text and not text.endswith("\n"):
            text = reader.readline(MAX_LINE)

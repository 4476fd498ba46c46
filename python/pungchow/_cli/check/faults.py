"""Reports a file's bad lines, and counts those that only repeat a cause."""

import re
import sys
from collections import Counter

from ..._text import plural
from .entries import Fault

MOST_ALIKE = 10
MOST_IN_ALL = 100

# What differs between like errors: quoted text, and each word that is a number, a tile or a meld.
_PARTICULARS = re.compile(r"""\s*('.*?'|".*?"|\S*[\d(]\S*)""")


class Faults:
    def __init__(self) -> None:
        self.count = 0
        self._shown: dict[str, list[str]] = {}
        self._unshown = Counter[str | None]()  # By the first place with a like cause.

    def is_news(self, fault: Fault) -> bool:
        """Counts a fault, and says whether to print it."""
        self.count += 1
        kind = _PARTICULARS.sub("", fault.cause)
        places = self._shown.get(kind, [])
        if len(places) < MOST_ALIKE and self.count - self._unshown.total() <= MOST_IN_ALL:
            self._shown[kind] = [*places, fault.place]
            return True
        self._unshown[places[0] if places else None] += 1
        return False

    def print_counts(self) -> None:
        for place, count in self._unshown.items():
            like = f"like that of {place}" if place else "of other kinds"
            print(f"pungchow: and {plural(count, 'more error')} {like}", file=sys.stderr)

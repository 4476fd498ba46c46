"""What each column of a table, or each key of a JSON object, stands for."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

NO_COLUMN = "none"

_ROLES = {
    "hand": "hands?|tiles|tehai|手牌",
    "drawn": r"((drawn?|tsumo)(tile|hai)?|tiledrawn|ツモ牌?|自?摸牌)\d*",
    "melds": r"((open|exposed|called)?melds?|exposed|calls|fuu?ro|naki|副露|鳴き)\d*",
    "rules": r"rules\d*",
    "void": r"void(suit)?\d*",
    "wild": r"wilds?\d*",
    "jokers": r"jokers\d*",
}
RULE_ROLES = ("rules", "void", "wild", "jokers")


class Wanted(NamedTuple):
    """The columns that the command line names."""

    column: str | None = None
    drawn: str | None = None
    keep: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()

    def hand_keys(self, keys: Collection[str]) -> list[str]:
        if self.column is None:
            return [key for key in keys if role(key) == "hand"]
        return named(self.column, keys)


@lru_cache(maxsize=2**16)
def role(key: str) -> str | None:
    return next((name for name, words in _ROLES.items() if re.fullmatch(words, fold(key))), None)


def named(name: str, keys: Collection[str]) -> list[str]:
    """This very key, or failing that its like."""
    return [name] if name in keys else [key for key in keys if fold(key) == fold(name)]


@lru_cache(maxsize=1024)
def fold(key: str) -> str:
    """A heading without what differs between savings of a file. `_id` is still not `id`."""
    plain = normalize("NFKC", key).strip(" \t\n\"'*:").casefold()
    return re.sub(r"(?<=[^\W_])[-\s_]++(?=\w)", "", plain)

"""Lists as people type them: with commas, with spaces, or in quotes."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

from ..._enums import Wind
from ..._errors import LedgerError
from ..._ledger import Ledger
from ..._ledger.players import seat_of, seats_of
from ..parser import Parser
from .flags import split

_BETWEEN_PAIRS = re.compile(r"(?<=\d)[,，、;\s]+(?=[^\d\s][^=]*=)|[,，、;]\s*(?=[^\d\s][^=]*=)")


class Word(str):
    """A word of the command line, which knows the one after it."""

    following: "Word | None" = None


class WordParser(Parser):
    """A list may go on after its option's value, as in `--tenpai Ann Bo`, and a score may follow.

    Only the ledger tells a player from a score, so the words keep their order for `take_following`.
    """

    def parse_intermixed_args(self, args: Any = None, namespace: Any = None) -> Any:
        words = [Word(text) for text in args]
        for word, following in pairwise(words):
            word.following = following
        return super().parse_intermixed_args(words, namespace)


def take_following(args: Namespace, value: Any, fits: Callable[[str], bool]) -> list[str]:
    """An option's value, and those of `args.words` that go on from it, which are taken out."""
    taken = [value]
    while word := getattr(taken[-1], "following", None):
        others = [each for each in args.words if each is not word]
        if others == args.words or not fits(word):
            break
        args.words = others
        taken.append(word)
    return taken


def gather(args: Namespace, ledger: Ledger) -> None:
    """Gives each option of an entry the further words that were typed after it."""

    def goes_on(word: str) -> bool:
        if "=" in word and any("=" in value for value in args.ready):
            return True
        return not word[:1].isdecimal() and is_player(word.strip(" ,"), ledger)

    def is_tiles(word: str) -> bool:
        return not ("=" in word or word.isdecimal() or word in ledger.names)

    args.hand = [" ".join(take_following(args, value, is_tiles)) for value in args.hand]
    for name in ("winner", "riichi", "ready", "nagashi", "pig", "fined_pig"):
        taken = [take_following(args, value, goes_on) for value in getattr(args, name)]
        setattr(args, name, list(chain(*taken)))


def is_player(word: str, ledger: Ledger) -> bool:
    try:
        seat_of(word, ledger.seats)
    except LedgerError:
        return False
    return True


def players(words: Iterable[str | None], ledger: Ledger) -> list[str]:
    """The players in an option's values, where `all` and `none` are nobody's names."""
    return [player for word in words if word for player in _listed(word, ledger)]


def _listed(text: str, ledger: Ledger) -> list[str]:
    if is_player(text, ledger):
        return [text]
    if text.lower() in ("all", "none"):
        return list(ledger.names) if text.lower() == "all" else []
    if (parts := split(text)) != [text]:
        return players(parts, ledger)
    return text.split() if all(is_player(word, ledger) for word in text.split()) else [text]


def pairs(words: Iterable[str], ledger: Ledger) -> Iterator[str]:
    """Each NAME=VALUE apart, where one word has several."""
    for word in words:
        is_one = word.count("=") < 2 or is_player(word.rpartition("=")[0], ledger)
        yield from [word] if is_one else _BETWEEN_PAIRS.split(word.strip())


def named(words: Sequence[str], ledger: Ledger) -> dict[Wind, str]:
    """The values, if every word is NAME=VALUE."""
    if not words or not all("=" in word for word in pairs(words, ledger)):
        return {}
    names, texts = zip(*(word.rsplit("=", 1) for word in pairs(words, ledger)), strict=True)
    return dict(zip(seats_of(names, ledger.seats, "the list"), texts, strict=True))

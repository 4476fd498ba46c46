"""Lists as people type them: with commas, with spaces, or in quotes."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from ..._enums import Wind
from ..._errors import LedgerError
from ..._ledger import Ledger
from ..._ledger.players import seat_of, seats_of
from .flags import split

_PLAYER_LISTS = {
    "winner": ("-w", "--winner"),
    "riichi": ("--riichi",),
    "ready": ("--ready", "--tenpai"),
    "nagashi": ("--nagashi",),
    "pig": ("--pig",),
    "fined_pig": ("--fined-pig",),
}
_BETWEEN_PAIRS = re.compile(r"(?<=\d)[,，、;\s]+(?=[^\d\s][^=]*=)|[,，、;]\s*(?=[^\d\s][^=]*=)")


def take_following(args: Namespace, flags: Sequence[str], fits: Callable[[str], bool]) -> list[str]:
    """Takes from `args.words` those that go on from an option's value, as in `--tenpai Ann Bo`.

    The parser cannot, since only the ledger tells a player from a score.
    """
    taken = []
    for at, flag in enumerate(args.typed[:-1]):
        if flag in flags and not args.typed[at + 1].startswith("-"):
            for word in takewhile(lambda w: w in args.words and fits(w), args.typed[at + 2 :]):
                args.words.remove(word)
                taken.append(word)
    return taken


def gather(args: Namespace, ledger: Ledger) -> None:
    """Gives each option of an entry the further words that were typed after it."""

    def goes_on(word: str) -> bool:
        return not word[:1].isdecimal() and is_player(word.strip(" ,"), ledger)

    def is_tiles(word: str) -> bool:
        return not ("=" in word or word.isdecimal() or word in ledger.names)

    for name, flags in _PLAYER_LISTS.items():
        setattr(args, name, getattr(args, name) + take_following(args, flags, goes_on))
    if any("=" in word for word in args.ready):
        args.ready += take_following(args, _PLAYER_LISTS["ready"], lambda word: "=" in word)
    if tiles := take_following(args, ["--hand"], is_tiles):
        args.hand = [" ".join([*args.hand[:1], *tiles]), *args.hand[1:]]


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


def pairs(words: Iterable[str], ledger: Ledger) -> list[str]:
    """Each NAME=VALUE apart, where one word has several."""
    return [pair for word in words for pair in _pairs_in(word, ledger)]


def _pairs_in(word: str, ledger: Ledger) -> list[str]:
    if word.count("=") < 2 or is_player(word.rpartition("=")[0], ledger):
        return [word]
    return _BETWEEN_PAIRS.split(word.strip())


def named(words: Sequence[str], ledger: Ledger) -> dict[Wind, str]:
    """The values, if every word is NAME=VALUE."""
    if not words or not all("=" in word for word in pairs(words, ledger)):
        return {}
    names, texts = zip(*(word.rsplit("=", 1) for word in pairs(words, ledger)), strict=True)
    return dict(zip(seats_of(names, ledger.seats, "the list"), texts, strict=True))

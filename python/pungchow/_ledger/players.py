"""The players' names, and the ways of saying which player is meant."""

from collections.abc import Iterable, Mapping
from itertools import islice
from unicodedata import bidirectional, category, normalize

from .._enums import Wind
from .._errors import LedgerError
from .._text import count_word

MAX_NAME = 100
MAX_NOTE = 200

# These would move the cursor or reorder the line. Joiners and marks, which scripts need, are text.
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_CONTROL_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

_SEAT_WORDS = {
    word: seat
    for seat, characters in zip(Wind, ["東东", "南", "西", "北"], strict=True)
    for word in [seat.value, seat[0], *characters]
}


def checked_names(names: Iterable[str], seats: int) -> tuple[str, ...]:
    """A name for each seat, which can be printed and told apart."""
    if isinstance(names, str | Mapping | set | frozenset):
        raise TypeError(
            f"expected {count_word(seats)} names in seat order, not a {type(names).__name__}"
        )
    given = list(islice(names, seats + 1))
    if len(given) != seats:
        found = len(given) if len(given) < seats else "more"
        raise LedgerError(f"a table has {count_word(seats)} players, not {found}")
    checked = tuple(map(_checked_name, given))
    seen = set()
    for name in checked:
        if (look := normalize("NFC", name.strip())) in seen:
            raise LedgerError(f"two players are named {name!r}")
        seen.add(look)
    return checked


def seat_of(player: str, seats: Mapping[Wind, str]) -> Wind:
    """The seat of a `Wind`, of an exact name, or else of the one name or seat that fits loosely."""
    if isinstance(player, Wind):
        if player not in seats:
            raise LedgerError(f"there is no {player} seat among {count_word(len(seats))} players")
        return player
    if not isinstance(player, str):
        raise TypeError(f"expected a player's name or seat, not {type(player).__name__}")
    player = _plain(player)
    for seat, name in seats.items():
        if name == player:
            return seat
    typed = player[: 2 * MAX_NAME]
    word = _folded(typed)
    fits = {seat for seat, name in seats.items() if _folded(name) == word}
    if word in _SEAT_WORDS and (_SEAT_WORDS[word] in seats or not fits):
        fits.add(seat_of(_SEAT_WORDS[word], seats))
    if len(fits) == 1:
        return fits.pop()
    listed = ", ".join(f"{seats[seat]} ({seat})" for seat in seats if seat in fits or not fits)
    if fits:
        raise LedgerError(f"{typed!r} could be any of {listed}: give the exact name")
    raise LedgerError(f"no player or seat is called {typed!r}: the players are {listed}")


def seats_of(players: str | Iterable[str], seats: Mapping[Wind, str], role: str) -> list[Wind]:
    """The seats of one player or of several, in the order given."""
    if isinstance(players, Mapping):  # Its values would be lost.
        raise TypeError(f"expected one player or several for {role}, not a mapping")
    found: list[Wind] = []
    for player in [players] if isinstance(players, str) else players:
        if (seat := seat_of(player, seats)) in found:
            raise LedgerError(f"{role} names {seats[seat]} twice")
        found.append(seat)
    return found


def checked_note(note: object) -> str:
    return _checked_text(note, "note", MAX_NOTE)


def _checked_name(name: object) -> str:
    name = _checked_text(name, "name", MAX_NAME)
    if all(category(char) in ("Zs", "Cf") for char in name):
        raise LedgerError("a name is blank")
    return name


def _checked_text(text: object, what: str, most: int) -> str:
    """One line that can be printed."""
    if not isinstance(text, str):
        raise TypeError(f"expected text for a {what}, not {type(text).__name__}")
    text = _plain(text)
    if len(text) > most:
        raise LedgerError(f"a {what} has {len(text)} characters, and the limit is {most}")
    for char in text:
        if category(char) in _CONTROL_CATEGORIES or bidirectional(char) in _CONTROL_DIRECTIONS:
            raise LedgerError(f"the {what} {text!r} holds U+{ord(char):04X}, which is not text")
    return text


def _plain(text: str) -> str:
    """The characters as a plain `str`. For a subclass, `str()` may give others, such as `P.a`."""
    return str.__str__(text)


def _folded(text: str) -> str:
    return normalize("NFKC", text).casefold().strip()

"""A log's decisions as flat rows, for a spreadsheet or a data frame."""

from collections.abc import Iterator

from ._enums import CallKind, Source
from ._native import Hand, Log, discards, shanten, useful_tiles
from ._results import Action, Call, View
from ._tiles import Tile

COLUMNS: dict[str, type] = {
    "game": str,
    "hand_number": int,
    "player": int,
    "name": str,
    "seat": str,
    "round": str,
    "left": int,
    "hand": str,
    "drawn": str,
    "offered": str,
    "action": str,
    "shanten_before": int,
    "live_before": int,
    "shanten_after": int,
    "live_after": int,
}
"""The keys of a row in order, with the type of each value that is not `None`."""

_Standing = tuple[int | None, int | None]  # Shanten and live tiles.
_UNKNOWN: _Standing = (None, None)
_WON: _Standing = (-1, 0)


def rows(log: Log, game: str = "") -> Iterator[dict[str, str | int | None]]:
    """A row for each decision in a `log`, with tiles as text and `game` in its first column.

    Live tiles are the unseen copies of those that lower the shanten. For a hand that has yet to
    discard, they are those of its best discard.
    """
    names = log.names
    for decision in log.decisions():
        view = decision.view
        told = (view.hand, view.drawn, view.offered, decision.action)
        values = (
            *(game, decision.hand_number, decision.player, names[decision.player]),
            *(str(view.seat), str(view.round), view.left),
            *(None if value is None else str(value) for value in told),
            *_before_and_after(view, decision.action),
        )
        yield dict(zip(COLUMNS, values, strict=True))


def _before_and_after(view: View, action: Action | None) -> tuple[int | None, ...]:
    assert view.hand is not None
    seen = list(view.seen)
    before = _standing(view.hand, view, seen)
    match action and action.kind:
        case "pass":
            after = before
        case "win":
            after = _WON
        case "discard" | "riichi" | "ready" if action and action.tile is not None:
            after = _standing(view.hand.discard(action.tile), view, [*seen, action.tile])
        case "chow" | "pung" | "kong" | "concealed_kong" | "added_kong" | "kita" if action:
            if view.offered is not None:
                seen.remove(view.offered)
            after = _standing(
                view.hand.apply(_call(action, view.hand, view), view.rules), view, seen
            )
        case _:
            after = _UNKNOWN
    return *before, *after


def _standing(hand: Hand, view: View, seen: list[Tile]) -> _Standing:
    size = 3 * hand.sets + 1
    if hand.size == size:
        return shanten(hand, view.rules), sum(useful_tiles(hand, view.rules, seen=seen).values())
    if hand.size == size + 1:
        return shanten(hand, view.rules), discards(hand, view.rules, seen=seen)[0].count
    return _UNKNOWN  # Tiles are being exchanged.


def _call(action: Action, hand: Hand, view: View) -> Call:
    """The call that a legal action makes. Where its tile came from matters only to a chow."""
    kind = Tile("4z") if action.tile is None else action.tile.kind
    copies = tuple(tile for tile in hand.tiles if tile.kind == kind)
    consumed = action.consumed or (copies[:1] if action.kind == "kita" else copies)
    if view.offered is None:
        return Call(CallKind(action.kind), consumed[-1], consumed)
    source = Source.LEFT if action.kind == "chow" else Source.RIGHT
    return Call(CallKind(action.kind), view.offered, consumed, source)

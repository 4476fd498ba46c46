"""The whole table as one player sees it, from their own side.

Each side is laid as if it were the near one, around the middle as its origin, and is then turned.
"""

from collections.abc import Sequence
from math import ceil

from .._enums import MeldKind, Source
from .._results import Meld, PlayerView, View
from .._text import SUITS, plural
from .._tiles import Tile
from ._faces import RED
from ._groups import Group, Laid, Mark, held_groups, laid_meld, laid_out, marked
from ._markup import Picture, element, label, moved, numbers, spots, stroke
from ._names import name_groups, shortened
from ._table import BRIGHT, CHALK, FADED, RULE, Table, row, text_width

_ANGLES = {Source.RIGHT: -90, Source.ACROSS: 180, Source.LEFT: 90}
_MIDDLE = 208  # From the centre to the first discards.
_IN_ROW = 6
_ROW = 92
_PLATE = 50  # The band that holds a name.
_EDGE = 112  # The band that holds a hand.
_OTHERS = 0.8  # The scale of all but the discards and the player's own hand.
_OWN = 1.25
_TALLEST = 140  # A kong with its added tile.
_GAP = 20


def table(view: View, names: Sequence[str], shows_hand: bool, discarded: Tile | None) -> Picture:
    rows = max(3, *(ceil(len(side.discards) / _IN_ROW) for side in view.players))
    reach = _MIDDLE + rows * _ROW
    half = reach + _PLATE + _EDGE
    near = view.player or 0
    told = [_state(view)]
    markup = _middle(view)
    foot = half
    for player, side in enumerate(view.players):
        angle = 0 if player == near else _angle(view, player, near)
        is_own = player == view.player
        held = _held(view, side, is_own, discarded) if shows_hand or not is_own else []
        edge = [*held, *_melds(view, player)]
        river = _river(view, player)
        aside = _aside(view, player)
        plate = _plate(view, player, names)

        drawn = _draw_river(river) + _draw_aside(aside, reach, angle)
        colour = BRIGHT if player == view.turn else CHALK
        drawn += _upright(plate, 0, reach + _PLATE / 2, 38, colour, angle)
        if side.riichi:
            drawn += _stick()
        if is_own and shows_hand:
            foot = reach + _PLATE + round(_TALLEST * _OWN)
            drawn += _draw_groups(edge, 2 * half, foot, _OWN)
        else:
            drawn += _draw_groups(edge, 2 * (reach + _PLATE) - _GAP, half, _OTHERS)
        markup += element("g", f"\n{drawn}", transform=f"rotate({angle})") + "\n"
        groups = [*edge, *aside, Group(river, "discards")]
        told.append(f"{plate}: {name_groups(group for group in groups if group.tiles)}")

    felt = Table()
    felt.put(moved(markup, half, half), 2 * half, half + foot, ". ".join(told))
    who = "a spectator" if view.player is None else str(view.seat).capitalize()
    return felt.picture(f"Mahjong table, as {who} sees it", zoom=0.5)


def _seat(view: View, player: int) -> str:
    seats = view.rules.seats
    return seats[(player - view.dealer) % len(seats)]


def _angle(view: View, player: int, near: int) -> int:
    return _ANGLES[view.rules.source(_seat(view, player), _seat(view, near))]


def _counters(view: View) -> list[str]:
    counters = {
        f"{view.honba} honba": view.honba,
        plural(view.sticks, "stick"): view.sticks,
        f"streak {view.streak}": view.streak,
    }
    return [text for text, count in counters.items() if count]


def _turned(view: View) -> list[Group]:
    """The tiles in the middle. A joker needs no telling that it is wild."""
    wilds = [kind for kind in view.rules.wilds if kind != Tile.JOKER]
    groups = [
        Group(laid_out(view.dora), "dora indicators" if view.dora[1:] else "dora indicator"),
        Group(laid_out(wilds, view.rules), "wild"),
    ]
    return [group for group in groups if group.tiles]


def _state(view: View) -> str:
    state = [f"{view.round} round".capitalize(), f"{view.left} left", *_counters(view)]
    return ", ".join(state + [name_groups([group]) for group in _turned(view)])


def _plate(view: View, player: int, names: Sequence[str]) -> str:
    side = view.players[player]
    parts = [_seat(view, player).capitalize()]
    if names:
        parts.append(shortened(names[player]))
    parts.append(f"{view.points[player]:,}")
    if side.riichi:
        parts.append("riichi" if view.rules.rule_set == "riichi" else "ready")
    if side.void:
        parts.append(f"no {SUITS[side.void]}")
    if side.left is not None:
        parts.append(f"{side.left} left")
    if player == view.player and view.furiten:
        parts.append("furiten" if view.rules.rule_set == "riichi" else "passed a win")
    return " · ".join(parts)


def _held(view: View, side: PlayerView, is_own: bool, discarded: Tile | None) -> list[Group]:
    if is_own and view.hand is not None:
        return held_groups(view.hand.tiles, view.rules, drawn=view.drawn, discarded=discarded)
    if side.shown:
        return [Group(laid_out(side.shown, view.rules))]
    return [Group([Laid(None, face_down=True)] * side.concealed)]


def _offered(view: View, player: int) -> Tile | None:
    return view.offered if player == view.turn else None


def _offers_discard(view: View, player: int) -> bool:
    """Otherwise any tile on offer is one to be robbed."""
    side = view.players[player]
    is_taken = len(side.discards) - 1 in side.claimed
    return side.discards[-1:] == (_offered(view, player),) and not is_taken


def _robbed(view: View, player: int) -> Tile | None:
    return None if _offers_discard(view, player) else _offered(view, player)


def _melds(view: View, player: int) -> list[Group]:
    side = view.players[player]
    return [Group(_meld(meld, side.added, _robbed(view, player))) for meld in side.melds]


def _meld(meld: Meld, added: Sequence[Tile], robbed: Tile | None) -> list[Laid]:
    if meld.kind == MeldKind.UNKNOWN:  # At a table, only a kong is ever hidden.
        return [Laid(None, face_down=True)] * 4
    if meld.kind == MeldKind.CONCEALED_KONG:
        return marked(laid_meld(meld), robbed, Mark.OFFERED)
    top = next((tile for tile in added if tile in meld.tiles), None)
    if meld.kind != MeldKind.KONG or top is None or meld.source is None:
        return laid_meld(meld)
    tiles = list(meld.tiles)
    tiles.remove(top)
    laid = laid_meld(Meld(MeldKind.PUNG, tuple(tiles), meld.claimed, meld.source))
    place = next(at for at, one in enumerate(laid) if one.sideways)
    marks = (Mark.OFFERED,) if top == robbed else ()
    laid.insert(place + 1, Laid(top, sideways=True, stacked=True, marks=marks))
    return laid


def _river(view: View, player: int) -> list[Laid]:
    side = view.players[player]
    river = []
    for place, laid in enumerate(laid_out(side.discards, view.rules)):
        marks = {
            Mark.TAKEN: place in side.claimed,
            Mark.UNKEPT: place in side.just_drawn,
            Mark.DECLARING: place == side.declared_at,
            Mark.OFFERED: place == len(side.discards) - 1 and _offers_discard(view, player),
        }
        held = tuple(mark for mark, holds in marks.items() if holds)
        river.append(laid._replace(sideways=place == side.declared_at, marks=held))
    return river


def _aside(view: View, player: int) -> list[Group]:
    side = view.players[player]
    norths = marked(laid_out([Tile.NORTH] * side.norths), _robbed(view, player), Mark.OFFERED)
    groups = [
        Group(laid_out(side.bonus)),
        Group(norths, "kita"),
        Group(laid_out(side.won, view.rules), "won on"),
        Group(laid_out(view.given if player == view.player else (), view.rules), "given"),
    ]
    return [group for group in groups if group.tiles]


def _middle(view: View) -> str:
    side = 2 * _MIDDLE - 24
    corner = -side / 2
    markup = element(
        "rect", x=corner, y=corner, width=side, height=side, rx=18, stroke=RULE, stroke_width=4
    )
    groups = _turned(view)
    top = -104 if groups else -30
    markup += _upright(f"{view.round} round".capitalize(), 0, top, 44, CHALK)
    markup += _upright(f"{view.left} left", 0, top + 48, 38, CHALK)
    markup += _upright(" · ".join(_counters(view)), 0, top + 88, 30, FADED)
    if groups:
        markup += _draw_groups(groups, side - 2 * _GAP, 104, 1)
        markup += _upright(" · ".join(group.caption for group in groups), 0, 128, 26, FADED)
    return markup + "\n"


def _stick() -> str:
    y = _MIDDLE - 34
    return stroke(f"M-90 {y}H90", CHALK, 14) + spots([(0, y)], RED, 9) + "\n"


def _draw_river(river: Sequence[Laid]) -> str:
    lines = (row(river[at : at + _IN_ROW])[0] for at in range(0, len(river), _IN_ROW))
    return "".join(
        moved(f"\n{line}", -190, _MIDDLE + number * _ROW) for number, line in enumerate(lines)
    )


def _draw_aside(groups: Sequence[Group], reach: int, angle: int) -> str:
    """In the corner to the right of the discards. A long list has wider, smaller rows."""
    if not groups:
        return ""
    count = sum(len(group.tiles) for group in groups)
    in_row = max(4, ceil(count**0.5 * 1.2))
    markup = ""
    y = 0
    for group in groups:
        if group.caption:
            middle = text_width(group.caption, 32) / 2
            markup += _upright(group.caption, middle, y + 18, 32, FADED, angle)
            y += 42
        for at in range(0, len(group.tiles), in_row):
            markup += moved("\n" + row(group.tiles[at : at + in_row])[0], 0, y)
            y += _ROW + 2
    room = reach - _MIDDLE - 2 * _GAP
    scale = min(_OTHERS, room / y, room / (62 * in_row))
    return moved(markup, _MIDDLE + 2 * _GAP, reach - y * scale, f"scale({scale:.3f})")


def _draw_groups(groups: Sequence[Group], room: float, foot: float, scale: float) -> str:
    """Groups in a row, standing on `foot`, and smaller if they would not fit."""
    markup = ""
    x = 0.0
    for group in groups:
        if group.tiles:
            tiles, across = row(group.tiles, x)
            markup += tiles
            x += across + _GAP
    if not markup:
        return ""
    across = x - _GAP
    scale = min(scale, room / across)
    return moved(f"\n{markup}", -across * scale / 2, foot - 90 * scale, f"scale({scale:.3f})")


def _upright(text: str, x: float, y: float, size: int, colour: str, angle: int = 0) -> str:
    """Text around a point. On the far side it is turned back, so as not to be upside down."""
    if not text:
        return ""
    turn = {"transform": f"rotate(180 {numbers(x, y)})"} if angle == 180 else {}
    return label(text, x, y + size * 0.35, size, colour, text_anchor="middle", **turn) + "\n"

"""The felt that every picture lies on, which makes it read alike on light and dark pages."""

from collections.abc import Iterable, Sequence
from functools import cache
from textwrap import wrap

from ._faces import IVORY, STAR, face
from ._groups import Group, Laid, Mark
from ._markup import Picture, element, fill, label, moved, plain, stroke
from ._names import name_groups

FELT = "#17493c"
CHALK = "#f6f1e1"
FADED = "#a9c9bb"
BRIGHT = "#ffd457"
WARNING = "#ffab99"
RULE = "#3d6e60"
SKY = "#8fd3ff"

TILE_WIDTH, TILE_HEIGHT = 60, 80
SMALL_PITCH = 34.1  # From one small tile to the next.
SMALL_ROW = 58  # From one row of them to the next.
SMALL_MIDDLE = 25  # From a row's top to its middle.
_SMALL = 0.55
_BACK = "#d98a26"
_THICKNESS = 10
_PITCH = 2  # Between tiles that touch.
_GAP = 20  # Between groups.
_LIFT = 10  # Of the winning tile.
_ARROW = 22  # Over a discarded one.
_OUTLINES = {Mark.DRAWN: SKY, Mark.DISCARDED: "#ff7a5c", Mark.OFFERED: "#ffb700"}
_MARGIN = 24
_ZOOM = 0.75
_LETTER = 0.62  # A generous guess at a letter's width in ems, as the viewer chooses the font.


class Table:
    """A picture in the making, filled from the top down. `y` is where the next thing goes."""

    def __init__(self) -> None:
        self.y = 0.0
        self._width = 0.0
        self._parts: list[str] = []
        self._told: list[str] = []

    def put(self, markup: str, right: float, height: float, told: str = "") -> None:
        """Adds a band that reaches to `right`. `told` is its share of the alt text."""
        self._parts.append(moved(markup, 0, self.y))
        self._width = max(self._width, right)
        self.y += height
        if told:
            self._told.append(told.rstrip("."))

    def tiles(self, groups: Iterable[Group]) -> None:
        groups = [group for group in groups if group.tiles]
        if any(laid.winning for group in groups for laid in group.tiles):
            self.y += _LIFT
        if any(Mark.DISCARDED in laid.marks for group in groups for laid in group.tiles):
            self.y += _ARROW
        x = 0.0
        markup = ""
        foot = TILE_HEIGHT + _THICKNESS
        for group in groups:
            drawn, width = row(group.tiles, x)
            markup += drawn
            if group.caption:
                middle = x + width / 2
                markup += label(group.caption, middle, foot + 22, 17, FADED, text_anchor="middle")
            x += width + _GAP
        captions = 26 if any(group.caption for group in groups) else 0
        self.put(markup, x - _GAP, foot + captions, name_groups(groups))

    def text(self, text: str, colour: str = CHALK, size: int = 20, **style: str) -> None:
        """A paragraph, wrapped to the width so far if that is not cramped."""
        for line in wrap(text, max(60, int(self._width / (size * _LETTER)))):
            drawn = label(line, 0, size, size, colour, **style)
            self.put(drawn, text_width(line, size), size * 1.5)
        self._told.append(text.rstrip("."))

    def heading(self, text: str, colour: str = CHALK) -> None:
        self.text(text, colour, 22, font_weight="700")

    def figures(self, rows: Sequence[tuple[str, str]]) -> None:
        """Names on the left, and their values aligned on the right."""
        right = max((text_width(name + value, 20) + 40 for name, value in rows), default=0)
        for name, value in rows:
            drawn = label(name, 0, 20, 20, CHALK)
            drawn += label(value, right, 20, 20, CHALK, text_anchor="end")
            self.put(drawn, right, 29, f"{name}: {value}")
        if rows:
            self.put(stroke(f"M0 6H{right:.0f}", RULE, 2), right, 14)

    def picture(self, title: str, zoom: float = _ZOOM) -> Picture:
        width = round(self._width + 2 * _MARGIN)
        height = round(self.y + 2 * _MARGIN)
        content = (
            element("desc", plain(". ".join(self._told) + "."))
            + element("rect", width=width, height=height, rx=16, fill=FELT)
            + moved("\n".join(self._parts), _MARGIN, _MARGIN)
        )
        return _framed(content, title, width, height, zoom)


def lone(laid: Laid) -> Picture:
    """One tile, with no felt around it."""
    title = name_groups([Group([laid])])
    return _framed(_tile(laid), title, TILE_WIDTH, TILE_HEIGHT + _THICKNESS, _ZOOM)


def _framed(content: str, title: str, width: int, height: int, zoom: float) -> Picture:
    markup = element(
        "svg",
        element("title", plain(title)) + content,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        aria_label=title,
        viewBox=f"0 0 {width} {height}",
        width=round(width * zoom),
        height=round(height * zoom),
        # CairoSVG reads `height:auto` as 0 and draws nothing. To a browser the two are alike.
        style="max-width:100%;block-size:auto",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="Helvetica,Arial,sans-serif",
    )
    return Picture(markup + "\n")


def text_width(text: str, size: float) -> float:
    return len(text) * size * _LETTER


def row(tiles: Iterable[Laid], left: float = 0) -> tuple[str, float]:
    """Tiles side by side, and their width."""
    x = left
    markup = ""
    for laid in tiles:
        width, height = _size(laid)
        top = TILE_HEIGHT - height - _LIFT * laid.winning
        if laid.stacked:
            x -= width + _PITCH
            top -= height + _THICKNESS
        markup += moved(_tile(laid), x, top) + "\n"
        x += width + _PITCH
    return markup, x - _PITCH - left


def small(tiles: Iterable[Laid], left: float) -> str:
    return moved(row(tiles)[0], left, 0, f"scale({_SMALL})")


def beside(text: str, x: float, colour: str) -> str:
    """Text beside small tiles."""
    return label(text, x, SMALL_MIDDLE + 6, 20, colour)


def best(x: float) -> str:
    """A badge for a row of small tiles."""
    badge = element("rect", x=x, y=SMALL_MIDDLE - 13, width=54, height=26, rx=13, fill=BRIGHT)
    style = {"text_anchor": "middle", "font_weight": "700"}
    return badge + label("best", x + 27, SMALL_MIDDLE + 6, 17, FELT, **style)


def _size(laid: Laid) -> tuple[int, int]:
    return (TILE_HEIGHT, TILE_WIDTH) if laid.sideways else (TILE_WIDTH, TILE_HEIGHT)


@cache
def _tile(laid: Laid) -> str:
    """A tile is two slabs, ivory and amber, seen from a little in front."""
    width, height = _size(laid)

    def whole(**style: str | float) -> str:
        return element("rect", width=width, height=height + _THICKNESS, rx=7, **style)

    def slabs(*colours: str) -> str:
        depths = (_THICKNESS, 6, 0)
        return "".join(
            element("rect", width=width, height=height + depth, rx=7, fill=colour)
            for depth, colour in zip(depths, colours, strict=True)
        )

    if laid.face_down or laid.tile is None:
        return slabs("#d9d0b8", "#a8630f", _BACK) + stroke("M9 9H51V71H9Z", "#e8a955", 1.5)
    carving = face(laid.tile)
    if laid.wild:
        carving += STAR
    if laid.sideways:
        carving = moved(carving, 0, height, "rotate(-90)")
    tint = "#e4d4fb" if laid.wild else "#ffe9e0" if laid.tile.is_red else IVORY
    markup = slabs(_BACK, "#d9d0b8", tint) + carving
    if Mark.TAKEN in laid.marks or Mark.DEAD in laid.marks:
        markup += whole(fill=FELT, opacity=0.62)
    elif Mark.UNKEPT in laid.marks:
        markup += whole(fill="#000", opacity=0.16)
    if Mark.DEAD in laid.marks:
        markup += stroke(f"M6 {height + 2}L{width - 6} 8", WARNING, 4)
    if laid.winning or laid.candidate:
        dashes = "none" if laid.winning else "6 8"
        markup += whole(stroke=BRIGHT, stroke_width=4, stroke_dasharray=dashes)
    for mark in laid.marks:
        if mark in _OUTLINES:
            markup += whole(stroke=_OUTLINES[mark], stroke_width=8)
    if Mark.DISCARDED in laid.marks:
        markup += fill(f"M18 -7H42L30 -{_ARROW}", _OUTLINES[Mark.DISCARDED])
    return markup

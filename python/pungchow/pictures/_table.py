"""The felt that every picture lies on, which makes it read alike on light and dark pages."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from ._faces import IVORY, STAR, face
from ._groups import Group, Laid
from ._markup import Picture, element, label, moved, plain, stroke
from ._names import name_groups

FELT = "#17493c"
CHALK = "#f6f1e1"
FADED = "#a9c9bb"
BRIGHT = "#ffd457"
WARNING = "#ffab99"
RULE = "#3d6e60"

TILE_WIDTH, TILE_HEIGHT = 60, 80
# For rows of small tiles: from tile to tile, from row to row, and from the top to the middle.
SMALL_PITCH, SMALL_ROW, SMALL_MIDDLE = 34.1, 58, 25
_SMALL = 0.55
_BACK = "#d98a26"
_THICKNESS = 10
_PITCH = 2  # Between tiles that touch.
_GAP = 20  # Between groups.
_LIFT = 10  # Of the winning tile.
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
        x, markup, foot = 0.0, "", TILE_HEIGHT + _THICKNESS
        for group in groups:
            drawn, width = row(group.tiles, x)
            markup += drawn
            if group.caption:
                middle = x + width / 2
                markup += label(group.caption, middle, foot + 22, 17, FADED, text_anchor="middle")
            x += width + _GAP
        captions = 26 * any(group.caption for group in groups)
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

    def picture(self, title: str) -> Picture:
        width, height = round(self._width + 2 * _MARGIN), round(self.y + 2 * _MARGIN)
        felt = element("rect", width=width, height=height, rx=16, fill=FELT)
        content = (
            element("title", plain(title))
            + element("desc", plain(". ".join(self._told) + "."))
            + felt
            + moved("\n".join(self._parts), _MARGIN, _MARGIN)
        )
        markup = element(
            "svg",
            content,
            xmlns="http://www.w3.org/2000/svg",
            role="img",
            aria_label=title,
            viewBox=f"0 0 {width} {height}",
            width=round(width * _ZOOM),
            height=round(height * _ZOOM),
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
    x, markup = left, ""
    for laid in tiles:
        width, height = (TILE_HEIGHT, TILE_WIDTH) if laid.sideways else (TILE_WIDTH, TILE_HEIGHT)
        top = TILE_HEIGHT - height - _LIFT * laid.winning
        markup += moved(_tile(laid, width, height), x, top) + "\n"
        x += width + _PITCH
    return markup, x - _PITCH - left


def small(tiles: Iterable[Laid], left: float) -> str:
    return moved(row(tiles)[0], left, 0, f"scale({_SMALL})")


def _tile(laid: Laid, width: int, height: int) -> str:
    """A tile is two slabs, ivory and amber, seen from a little in front."""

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
    if laid.winning or laid.candidate:
        dashes = "none" if laid.winning else "6 8"
        outline = {"stroke": BRIGHT, "stroke_width": "4", "stroke_dasharray": dashes}
        markup += element("rect", width=width, height=height + _THICKNESS, rx=7, **outline)
    return markup

"""What is carved on each tile. A face is 60 wide and 80 high."""

from functools import cache
from math import cos, dist, radians, sin

from .._tiles import Tile
from ._glyphs import GLYPHS
from ._markup import Point, fill, label, moved, numbers, spots, stroke

IVORY = "#fffcf2"
INK = "#1b2440"
BLUE = "#1d4a94"
GREEN = "#12753f"
RED = "#c81e28"
PINK = "#e0527f"
GOLD = "#e39a12"
BROWN = "#74462a"
PURPLE = "#8445b5"

# A wild has this in its corner as well as a tint, for those who cannot tell it by colour.
STAR = spots([(51, 9)], PURPLE, 17) + fill("M51 2l4.1 12.7l-10.8-7.9h13.4l-10.8 7.9", IVORY)

_Stick = tuple[Point, Point]


def _grid(xs: tuple[int, ...], ys: tuple[int, ...]) -> list[Point]:
    return [(x, y) for y in ys for x in xs]


# The diameter of a number's dots, and their centres by colour.
_DOTS: dict[int, tuple[int, dict[str, list[Point]]]] = {
    2: (26, {GREEN: [(30, 26)], BLUE: [(30, 57)]}),
    3: (20, {BLUE: [(17, 26)], RED: [(30, 44)], GREEN: [(43, 62)]}),
    4: (21, {BLUE: [(18, 29), (42, 59)], GREEN: [(42, 29), (18, 59)]}),
    5: (19, {BLUE: [(16, 26), (44, 64)], GREEN: [(44, 26), (16, 64)], RED: [(30, 45)]}),
    6: (17, {GREEN: _grid((20, 40), (23,)), RED: _grid((20, 40), (47, 65))}),
    7: (15, {GREEN: [(15, 23), (30, 28), (45, 33)], RED: _grid((21, 39), (51, 67))}),
    8: (15, {BLUE: _grid((22, 39), (19, 35, 51, 67))}),
    9: (
        15,
        {
            BLUE: _grid((14, 30, 46), (25,)),
            RED: _grid((14, 30, 46), (45,)),
            GREEN: _grid((14, 30, 46), (65,)),
        },
    ),
}


def _upright(xs: tuple[int, ...], tops: tuple[int, ...], length: int) -> list[_Stick]:
    return [((x, y), (x, y + length)) for x, y in _grid(xs, tops)]


_STICKS: dict[int, dict[str, list[_Stick]]] = {
    2: {BLUE: _upright((30,), (14,), 24), GREEN: _upright((30,), (46,), 24)},
    3: {BLUE: _upright((30,), (14,), 24), GREEN: _upright((18, 42), (46,), 24)},
    4: {GREEN: _upright((19, 41), (19, 49), 22)},
    5: {GREEN: _upright((15, 45), (19, 49), 22), RED: _upright((30,), (34,), 22)},
    6: {GREEN: _upright((15, 30, 45), (19,), 22), BLUE: _upright((15, 30, 45), (49,), 22)},
    7: {
        RED: _upright((30,), (14,), 14),
        GREEN: _upright((15, 45), (36, 58), 14),
        BLUE: _upright((30,), (36, 58), 14),
    },
    8: {
        GREEN: [
            *_upright((11, 49), (19, 49), 22),
            *(((x, y), (30, tip)) for x in (17, 43) for y, tip in ((39, 24), (51, 66))),
        ]
    },
    9: {GREEN: _upright((15, 45), (19, 39, 59), 13), RED: _upright((30,), (19, 39, 59), 13)},
}


@cache
def face(tile: Tile) -> str:
    """The carving and the corner index."""
    number = tile.number
    red = RED if tile.is_red else None
    match tile.suit:
        case "m":
            carving = _character(number, red or INK)
        case "p":
            carving = _dots(number, red) if number > 1 else _wheel()
        case "s":
            carving = _bamboo(number, red) if number > 1 else _peacock()
        case "z":
            return _honour(number) + _index("ESWNPFC"[number - 1], INK)
        case "j":
            return _jester() + _index("J", PURPLE)
        case _ if number <= 4:
            flower = (_plum, _orchid, _bamboo_plant, _chrysanthemum)[number - 1]
            return flower() + _index(number, RED)
        case _:
            return _season(number - 4) + _index(number - 4, BLUE)
    # A red five has a spot as well, for those who cannot tell it by colour.
    return carving + _index(number, red or INK) + (spots([(52, 8)], RED, 7) if red else "")


def _index(text: int | str, colour: str) -> str:
    return label(str(text), 4, 13, 12, colour, font_weight="700")


def _glyph(character: str, colour: str, top: int, width: int, height: int, weight: float) -> str:
    scale = f"scale({numbers(width / 100, height / 100)})"
    return moved(stroke(GLYPHS[character], colour, weight), 30 - width / 2, top, scale)


def _ring(centre: Point, radius: float, count: int, start: int = 0, span: int = 360) -> list[Point]:
    """Points spread over an arc, clockwise from `start` degrees past the top."""
    angles = (radians(start + span * step / count) for step in range(count))
    x, y = centre
    return [(round(x + radius * sin(a), 1), round(y - radius * cos(a), 1)) for a in angles]


def _rays(centre: Point, ends: list[Point]) -> str:
    return "".join(f"M{numbers(*centre, *end)}" for end in ends)


def _character(number: int, colour: str) -> str:
    numeral = _glyph("一二三四五六七八九"[number - 1], colour, 11, 34, 25, 12)
    return numeral + _glyph("萬", RED, 41, 38, 33, 8)


def _dots(number: int, only: str | None) -> str:
    size, colours = _DOTS[number]
    every = [centre for centres in colours.values() for centre in centres]

    def discs(diameter: float) -> str:
        return "".join(spots(at, only or colour, diameter) for colour, at in colours.items())

    rim = discs(size) + spots(every, IVORY, size * 0.7)
    return rim + discs(size * 0.52) + spots(every, IVORY, size * 0.14)


def _wheel() -> str:
    hub = (30, 43)
    return (
        spots([hub], GREEN, 48)
        + spots(_ring(hub, 19.5, 14), IVORY, 4)
        + spots([hub], IVORY, 30)
        + spots([hub], BLUE, 26)
        + spots([hub], IVORY, 22)
        + spots(_ring(hub, 6, 6), RED, 6.5)
        + spots([hub], GOLD, 6)
    )


def _bamboo(number: int, only: str | None) -> str:
    carving = grooves = ""
    for colour, sticks in _STICKS[number].items():
        stems = "".join(f"M{numbers(*top, *foot)}" for top, foot in sticks)
        joints = "".join(map(_joints, sticks))
        carving += stroke(stems, only or colour, 5.6) + stroke(joints, only or colour, 3)
        grooves += stems
    return carving + stroke(grooves, IVORY, 1)


def _joints(stick: _Stick) -> str:
    """Short lines across a stick, at its ends and in its middle."""
    (x, y), (end_x, end_y) = stick
    reach = 3 / dist(*stick)
    dx, dy = round((end_y - y) * reach, 1), round((x - end_x) * reach, 1)
    across = f"l{numbers(2 * dx, 2 * dy)}"
    onward = f"m{numbers((end_x - x) / 2 - 2 * dx, (end_y - y) / 2 - 2 * dy)}"
    return f"M{numbers(x - dx, y - dy)}{across}{onward}{across}{onward}{across}"


def _peacock() -> str:
    root = (30, 42)
    eyes = _ring(root, 19, 7, start=-96, span=224)
    return (
        stroke(_rays(root, eyes), GREEN, 6)
        + spots(eyes, GREEN, 11)
        + spots(eyes, GOLD, 6.5)
        + spots(eyes, BLUE, 3.5)
        + stroke("M28 64v9l-4 1M35 64v9l4 1", RED, 1.7)
        + stroke("M28 37q5 1 2 9q-8 11 1 16q9-1 7-9", IVORY, 13)
        + fill("M27 41q2 4-3 10q-5 14 8 15q12-1 13-15q-6 3-11-1q-2-3-1-8q1-9-6-9q-6 2 0 8", BLUE)
        + fill("M25 35l-7 4l8 1", RED)
        + stroke("M28 55q3 7 11 2M28 37h0", IVORY, 1.7)
    )


def _honour(number: int) -> str:
    if number <= 4:
        return _glyph("東南西北"[number - 1], INK, 19, 44, 50, 8.5)
    if number == 5:
        corners = "M13 28l9-9M38 19l9 9M47 61l-9 9M22 70l-9-9"
        inner = stroke(f"{corners}M19 25H41V64H19Z", BLUE, 1.4)
        return stroke("M13 19H47V70H13Z", BLUE, 3.5) + inner
    if number == 6:
        return _glyph("發", GREEN, 18, 46, 51, 7.5)
    return _glyph("中", RED, 15, 42, 55, 11.5)


def _jester() -> str:
    """A cap with a bell on each of its three points."""
    return (
        fill("M16 61Q20 44 8 42Q24 30 30 61", RED)
        + fill("M44 61Q40 44 52 42Q36 30 30 61", GREEN)
        + fill("M21 61Q20 34 32 19Q32 34 39 61", PURPLE)
        + stroke("M16 63Q30 58 44 63", GOLD, 7)
        + spots([(8, 46), (33, 16), (52, 46)], GOLD, 8)
    )


def _plum() -> str:
    blossoms: list[Point] = [(21, 36), (42, 25), (41, 56)]
    return (
        stroke("M12 72q14-8 15-22t16-27M26 55l13 2M27 47l-6-10", BROWN, 3)
        + spots([petal for centre in blossoms for petal in _ring(centre, 5.5, 5)], PINK, 7.4)
        + spots(blossoms, IVORY, 6)
        + spots(blossoms, GOLD, 3.5)
    )


def _orchid() -> str:
    heart = (35, 27)
    leaves = "M29 74Q25 36 6 38Q20 42 27 74Q34 44 55 46Q38 49 31 74Q42 60 53 66Q42 64 32 74"
    return (
        fill(f"{leaves}H26Q18 58 7 60Q20 53 29 74", GREEN)
        + stroke("M29 72q-2-26 6-44", GREEN, 1.8)
        + stroke(_rays(heart, _ring(heart, 11, 5, start=10)), PURPLE, 6)
        + spots([heart], GOLD, 6)
    )


def _bamboo_plant() -> str:
    leaves = (
        "M25 32q10-16 27-15q-11 12-27 15q18-5 29 6q-16 2-29-6"
        "M25 53q14-9 28-3q-13 7-28 3q16 2 23 16q-16-3-23-16"
        "M23 33q-13 3-17 18q13-5 17-18"
    )
    return stroke("M24 14v14m0 7v14m0 7v16", "#6a9a23", 5.5) + fill(leaves, GREEN)


def _chrysanthemum() -> str:
    heart = (31, 34)
    return (
        stroke("M31 50q1 14-2 24", GREEN, 2.2)
        + fill("M30 70q-15 2-21-13q16-1 21 13q6-15 22-12q-6 14-22 12", GREEN)
        + stroke(_rays(heart, _ring(heart, 17, 14)), GOLD, 4.6)
        + spots([heart], IVORY, 13)
        + spots([heart], RED, 9)
    )


def _season(number: int) -> str:
    """The season's character over a shoot, the sun, a fallen leaf or a snowflake."""
    centre = (30, 63)
    match number:
        case 1:
            emblem = fill("M29 75v-8q-14 1-16-12q14-1 17 9q3-12 18-11q-2 14-17 14v8", GREEN)
        case 2:
            emblem = stroke(_rays(centre, _ring(centre, 11, 8)), RED, 2)
            emblem += spots([centre], IVORY, 16) + spots([centre], RED, 12)
        case 3:
            emblem = fill("M17 68q6-20 31-13q-6 22-31 13", GOLD)
            emblem += stroke("M12 72q14-10 28-14", BROWN, 1.6)
        case _:
            emblem = stroke(_rays(centre, _ring(centre, 11, 6)), "#2b93cf", 2)
            emblem += spots(_ring(centre, 7.5, 6), "#2b93cf", 4.5)
    return _glyph("春夏秋冬"[number - 1], BLUE, 12, 34, 34, 8) + emblem

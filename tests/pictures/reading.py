"""What a picture shows, read back from its SVG."""

from xml.etree import ElementTree

from pungchow import TILES
from pungchow.pictures._faces import STAR, face

SVG = "{http://www.w3.org/2000/svg}"
SEAT = {"seat": "east", "round": "east"}


def parsed(picture):
    return ElementTree.fromstring(picture)


def alt(picture):
    return parsed(picture).find(f"{SVG}desc").text


def texts(picture):
    return [text.text for text in parsed(picture).iter(f"{SVG}text")]


def drawn(picture):
    """The tiles from left to right, read from the drawing and not from the alt text.

    `#` is face down. `*` follows a wild, `<` one that lies sideways, `!` the winning one and `?` a
    candidate.
    """
    words = []
    for line in picture.splitlines():
        if 'rx="7"' in line:
            word = next((str(tile) for tile in TILES if face(tile) + "<" in line), "#")
            marks = {"*": STAR, "<": "rotate(-90)", "!": 'dasharray="none"', "?": 'dasharray="6'}
            words.append(word + "".join(mark for mark, sign in marks.items() if sign in line))
    return " ".join(words)

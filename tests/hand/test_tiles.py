"""Tiles, and the other enums."""

from enum import StrEnum

import pytest

import pungchow
from pungchow import TILES, Hand, MahjongError, NotationError, Tile, Wind

PUBLIC = [getattr(pungchow, name) for name in pungchow.__all__]
ENUMS = [value for value in PUBLIC if isinstance(value, type) and issubclass(value, StrEnum)]


def test_indices_are_in_the_usual_order():
    runs = {"m": 9, "p": 9, "s": 9, "z": 7}
    kinds = [f"{number + 1}{suit}" for suit, length in runs.items() for number in range(length)]
    bonus = [f"{number}f" for number in range(1, 9)]
    assert [str(tile) for tile in TILES] == [*kinds, "0m", "0p", "0s", *bonus, "1j"]
    assert list(TILES) == list(range(46))


def test_a_tile_comes_back_from_its_text_repr_and_index():
    for tile in TILES:
        assert Tile(str(tile)) is eval(repr(tile)) is Tile(int(tile)) is Tile(tile) is tile


def test_a_tile_formats_as_its_text():
    assert f"{Tile.M3} {Tile.P0:>4}" == "3m   0p"


def test_only_a_red_five_differs_from_its_kind():
    changed = {str(tile): str(tile.kind) for tile in TILES if tile.kind is not tile}
    assert changed == {"0m": "5m", "0p": "5p", "0s": "5s"}
    assert [tile for tile in TILES if tile.is_red] == list(TILES[34:37])
    assert [tile for tile in TILES if tile.is_bonus] == list(TILES[37:45])


def test_every_tile_is_truthy():
    assert all(TILES)


@pytest.mark.parametrize(
    ("text", "tile"),
    [(" 3M ", Tile.M3), ("m3", Tile.M3), ("5sr", Tile.S0), ("E", Tile.EAST), ("🀄️", Tile.RED)],
)
def test_any_spelling_of_one_tile_is_read(text, tile):
    assert Tile(text) is tile


@pytest.mark.parametrize("text", ["", "3", "m", "12m", "8z", "pung(111m)", "1m pung(222m)"])
def test_text_that_is_not_one_tile_is_refused(text):
    with pytest.raises(NotationError):
        Tile(text)


@pytest.mark.parametrize("index", [-1, 46, 258, 2**70])
def test_an_index_out_of_range_is_refused(index):
    with pytest.raises(MahjongError, match="0 to 45"):
        Tile(index)


@pytest.mark.parametrize("value", [3, True, 3.0, None, b"3m", ["3m"]])
def test_where_a_tile_is_taken_other_types_are_not(value):
    with pytest.raises(TypeError, match="Tile or its text"):
        Hand("123m").draw(value)


@pytest.mark.parametrize("enum", ENUMS)
def test_other_enums_equal_their_names(enum):
    assert [member.name.lower() for member in enum] == list(enum)
    assert [eval(repr(member), vars(pungchow)) for member in enum] == list(enum)


def test_winds_are_in_turn_order():
    assert list(Wind) == ["east", "south", "west", "north"]

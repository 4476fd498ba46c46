"""Other programs' tile codes: Tenhou's 136 ids, mjai's names and Botzone's codes.

>>> from pungchow import interop
>>> interop.from_136(16), interop.from_mjai("5mr"), interop.from_botzone("J1")
(Tile('0m'), Tile('0m'), Tile('7z'))
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from operator import index
from typing import SupportsIndex, TypeAlias, TypeVar

from ._enums import CallKind, MeldKind, Source
from ._errors import HandError, MahjongError
from ._native import Hand, hand_of, parse_tile, spell, tiles_of
from ._results import Meld
from ._sizes import is_partial
from ._tiles import TILES, Tile

__all__ = [
    "from_136",
    "from_botzone",
    "from_mjai",
    "hand_from_136",
    "hand_from_botzone",
    "hand_to_136",
    "hand_to_botzone",
    "to_136",
    "to_botzone",
    "to_mjai",
]

_Item = TypeVar("_Item")
_Ids: TypeAlias = Iterable[SupportsIndex]
_Pack: TypeAlias = tuple[str, str, int]

_RED_IDS = {16: Tile.M0, 52: Tile.P0, 88: Tile.S0}

# Both lists are in the order of `TILES`.
_MJAI_NAMES = (
    *(number + suit for suit in "mps" for number in "123456789"),
    *"ESWNPFC",
    *("5mr", "5pr", "5sr"),
)
_BOTZONE_CODES = (
    *(suit + number for suit in "WBT" for number in "123456789"),
    *("F1", "F2", "F3", "F4", "J3", "J2", "J1"),
    *("W5", "B5", "T5"),
    *("H5", "H6", "H7", "H8", "H1", "H2", "H3", "H4"),
)
_MJAI_TILES = dict(zip(_MJAI_NAMES, TILES, strict=False))
_BOTZONE_TILES = {code: tile.kind for code, tile in zip(_BOTZONE_CODES, TILES, strict=False)}

_PACK_KINDS = {"CHI": MeldKind.CHOW, "PENG": MeldKind.PUNG, "GANG": MeldKind.KONG}
_PACK_NAMES = {kind: name for name, kind in _PACK_KINDS.items()}
_OFFERS = (Source.LEFT, Source.ACROSS, Source.RIGHT)


def from_136(tile_id: SupportsIndex, *, red_fives: bool = True) -> Tile:
    """The tile with one of Tenhou's ids.

    Args:
        tile_id: From 0 to 135. There are four to a kind, in the order of `TILES`.
        red_fives: The ids 16, 52 and 88 are red fives. Otherwise all four of each five are plain.
    """
    number = _id(tile_id)
    return _RED_IDS[number] if red_fives and number in _RED_IDS else TILES[number // 4]


def to_136(
    tiles: Hand | Tile | str | Iterable[Tile | str], *, red_fives: bool = True, taken: _Ids = ()
) -> list[int]:
    """A different id for each tile, in order: the lowest that is free.

    Args:
        tiles: A `Hand`, text, one tile or a sequence of them.
        red_fives: The ids 16, 52 and 88 are red fives. Otherwise all four of each five are plain.
        taken: Ids that are in use elsewhere.
    """
    used = {_id(tile_id) for tile_id in _listed(taken, "ids")}
    ids = []
    for tile in tiles_of(tiles):
        ids.append(_free_id(tile, used, red_fives))
        used.add(ids[-1])
    return ids


def hand_from_136(
    concealed: _Ids,
    melds: Iterable[tuple[MeldKind | str, _Ids]] = (),
    *,
    red_fives: bool | None = None,
    sets: int = 4,
) -> Hand:
    """The hand with these ids, of which none may repeat.

    Args:
        concealed: The ids of the tiles that are in no meld.
        melds: A `(kind, ids)` for each. The kind is `"chow"`, `"pung"`, `"kong"` or
            `"concealed_kong"`, or `"kita"` for an extracted north.
        red_fives: Whether the ids 16, 52 and 88 are red fives, as on Tenhou, or plain ones, as
            `mahjong` has them by default. A hand with one of those is refused unless this is given.
        sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
    """
    used: set[int] = set()
    norths: list[Tile] = []

    def tiles(ids: _Ids) -> tuple[Tile, ...]:
        found = []
        for number in map(_id, _listed(ids, "ids")):
            if number in used:
                raise HandError(f"id {number} is given twice; a meld's tiles are not concealed")
            if red_fives is None and number in _RED_IDS:
                raise HandError(f"id {number} may be a red five: give red_fives=True or False")
            used.add(number)
            found.append(from_136(number, red_fives=bool(red_fives)))
        return tuple(found)

    def melded() -> Iterator[Meld]:
        for kind, ids in _listed(melds, "melds"):
            if kind != CallKind.KITA:
                yield Meld(_kind(kind), tiles(ids))
            elif (laid := tiles(ids)) == (Tile.NORTH,):
                norths.extend(laid)
            else:
                raise HandError(f"a kita is one {Tile.NORTH}, not [{spell(laid)}]")

    hand = Hand.from_tiles(tiles(concealed), melded(), sets=sets)
    return Hand.from_tiles(hand.tiles, hand.melds, norths=len(norths), sets=sets)


def hand_to_136(
    hand: Hand | str, *, red_fives: bool = True
) -> tuple[list[int], list[tuple[MeldKind | CallKind, list[int]]]]:
    """The concealed ids, and a `(kind, ids)` for each meld and each kita. All the ids differ.

    Args:
        hand: A `Hand` or its text, with no flower, season, joker or unknown meld.
        red_fives: The ids 16, 52 and 88 are red fives. Otherwise all four of each five are plain.
    """
    hand = _known(hand)
    laid: list[tuple[MeldKind | CallKind, tuple[Tile, ...]]]
    laid = [(meld.kind, meld.tiles) for meld in hand.melds]
    laid += [(CallKind.KITA, (Tile.NORTH,))] * hand.norths
    melded = (tile for _, tiles in laid for tile in tiles)
    ids = iter(to_136([*hand.tiles, *melded, *hand.bonus], red_fives=red_fives))
    concealed = list(islice(ids, len(hand.tiles)))
    return concealed, [(kind, list(islice(ids, len(tiles)))) for kind, tiles in laid]


def from_mjai(name: str) -> Tile:
    """The tile with an mjai `name`, such as `3m`, `5pr` or `E`."""
    return _look_up(name, _MJAI_TILES, "an mjai tile name (1m-9s, 5mr 5pr 5sr, E S W N P F C)")


def to_mjai(tile: Tile | str) -> str:
    """The mjai name of a `tile`."""
    tile = parse_tile(tile)
    if tile >= len(_MJAI_NAMES):
        raise MahjongError(f"mjai has no name for {_called(tile)}")
    return _MJAI_NAMES[tile]


def from_botzone(code: str) -> Tile:
    """The tile with a Botzone `code`, such as `W3`, `F1` or `J2`."""
    return _look_up(code, _BOTZONE_TILES, "a Botzone code (W B T 1-9, F1-F4, J1-J3, H1-H8)")


def to_botzone(tile: Tile | str) -> str:
    """The Botzone code of a `tile`. Botzone has no red fives, so they become plain ones."""
    tile = parse_tile(tile)
    if tile >= len(_BOTZONE_CODES):
        raise MahjongError(f"Botzone has no code for {_called(tile)}")
    return _BOTZONE_CODES[tile]


def hand_from_botzone(
    packs: Iterable[_Pack], concealed: Iterable[str], bonus: Iterable[str] = ()
) -> Hand:
    """The hand with these parts, as PyMahjongGB has them.

    Args:
        packs: A `(type, code, offer)` for each meld, such as `("PENG", "F1", 2)`.
        concealed: The codes of the tiles that are in no meld.
        bonus: The codes of the flowers and seasons.
    """
    codes = chain(_listed(concealed, "codes"), _listed(bonus, "codes"))
    return Hand.from_tiles(map(from_botzone, codes), map(_meld_of_pack, _listed(packs, "packs")))


def hand_to_botzone(hand: Hand | str) -> tuple[tuple[_Pack, ...], tuple[str, ...], tuple[str, ...]]:
    """The packs, concealed codes and bonus codes of a `hand`. An unrecorded offer is 1."""
    hand = _known(hand)
    if hand.norths:
        raise HandError(f"cannot convert {hand}: Botzone has no pack for an extracted north")
    packs = tuple(map(_pack_of_meld, hand.melds))
    return packs, tuple(map(to_botzone, hand.tiles)), tuple(map(to_botzone, hand.bonus))


def _listed(items: Iterable[_Item], what: str) -> Iterable[_Item]:
    if isinstance(items, Mapping):  # Its counts would be lost.
        raise TypeError(f"expected a sequence of {what}, not a mapping ({type(items).__name__})")
    return items


def _called(tile: Tile) -> str:
    return f"the {'bonus tile' if tile.is_bonus else 'joker'} {tile}"


def _id(tile_id: SupportsIndex) -> int:
    # A `Tile` is an int too, but its value is no id.
    if isinstance(tile_id, Tile | bool) or not hasattr(tile_id, "__index__"):
        raise TypeError(f"a tile id is an int, not {type(tile_id).__name__}")
    number = index(tile_id)
    if not 0 <= number < 136:
        shown = number if number.bit_length() < 64 else "one so far out"
        raise MahjongError(f"a tile id is from 0 to 135, not {shown}")
    return number


def _free_id(tile: Tile, used: set[int], red_fives: bool) -> int:
    if tile.is_bonus or tile is Tile.JOKER:
        raise MahjongError(f"there is no id for {_called(tile)}")
    copies = range(4 * tile.kind, 4 * tile.kind + 4)
    free = [number for number in copies if number not in used]
    if not free:
        raise HandError(f"there are only four ids for {tile.kind}")
    for number in free:
        if not red_fives or (number in _RED_IDS) == tile.is_red:
            return number
    raise HandError(
        f"no id is left for {tile}: a suit has one red five and three plain, unless red_fives=False"
    )


def _kind(kind: MeldKind | str) -> MeldKind:
    try:
        return MeldKind(kind)
    except ValueError:
        kinds = "chow, pung, kong, concealed_kong or kita"
        raise HandError(f"a meld is a (kind, ids), of kind {kinds}; not {kind!r:.40}") from None


def _known(hand: Hand | str) -> Hand:
    if not isinstance(hand, Hand | str):
        raise TypeError(f"expected a Hand or its text, not {type(hand).__name__}")
    hand = hand_of(hand)
    if is_partial(hand):
        raise HandError(f"cannot convert {hand}: the tiles of a meld(?) are unknown")
    return hand


def _look_up(text: str, tiles: Mapping[str, Tile], what: str) -> Tile:
    if not isinstance(text, str):
        raise TypeError(f"expected {what}, not {type(text).__name__}")
    if text not in tiles:
        raise MahjongError(f"{text[:40]!r} is not {what}")
    return tiles[text]


def _meld_of_pack(pack: _Pack) -> Meld:
    match pack:
        case ["CHI" | "PENG" | "GANG" as name, code, 0 | 1 | 2 | 3 as number]:
            kind = _PACK_KINDS[name]
            tile = from_botzone(code)
            offer = index(number)
        case _:
            raise HandError(f"a pack is (CHI, PENG or GANG, a code, 0 to 3), not {pack!r:.60}")
    if kind == MeldKind.CHOW:
        if tile >= Tile.EAST or tile % 9 in (0, 8):
            raise HandError(f"a CHI is named by its middle tile, which {code} cannot be")
        tiles = TILES[tile - 1 : tile + 2]
        return Meld(kind, tiles, tiles[offer - 1], Source.LEFT) if offer else Meld(kind, tiles)
    tiles = (tile,) * (4 if kind == MeldKind.KONG else 3)
    if offer:
        return Meld(kind, tiles, tile, _OFFERS[offer - 1])
    return Meld(MeldKind.CONCEALED_KONG if kind == MeldKind.KONG else kind, tiles)


def _pack_of_meld(meld: Meld) -> _Pack:
    code = to_botzone(meld.tiles[1])
    if meld.kind == MeldKind.CONCEALED_KONG:
        return "GANG", code, 0
    if meld.claimed is None or meld.source is None:
        offer = 1
    elif meld.kind == MeldKind.CHOW:
        offer = meld.tiles.index(meld.claimed) + 1
    else:
        offer = _OFFERS.index(meld.source) + 1
    return _PACK_NAMES[meld.kind], code, offer

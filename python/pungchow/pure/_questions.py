"""The four questions, each put to every form that the rules allow."""

from .._enums import Form
from .._errors import HandError
from .._native import UNREACHABLE, Hand, Rules, admitted, parse_tile, tiles_of
from .._results import Split
from .._tiles import TILES, Tile
from .._types import HandLike, RulesLike, TileLike
from ._held import Held
from ._placement import placed
from ._rules import Table, table_of
from ._shape import Shape

MCR = Rules("mcr")
_FORMS = list(Form)


def is_complete(hand: HandLike, rules: RulesLike = MCR) -> bool:
    """Whether the `hand` has a winning shape under the `rules`, as `pungchow.is_complete` says."""
    hand, table = _read(hand, rules)
    return hand.size == table.full and any(
        shape.wins(held) for shape, held in _hopeful(hand, table)
    )


def decompose(
    hand: HandLike, winning: TileLike | None = None, rules: RulesLike = MCR
) -> list[Split]:
    """Every way to read a complete `hand` under the `rules`, as `pungchow.decompose` gives them.

    With `winning`, a split comes back once for each place where that tile can sit.
    """
    tile = None if winning is None else parse_tile(winning)
    hand, table = _read(hand, rules)
    if tile and not _is_concealed(tile, hand) and not _is_melded(tile, hand):
        raise HandError(f"the winning tile {tile} is in no set or pair of {hand}")
    splits = _splits(_hopeful(hand, table)) if hand.size == table.full else []
    if tile is None or not _is_concealed(tile, hand):
        return splits
    is_wild = tile.kind in table.wilds
    return [at for each in splits for at in placed(each, each.wilds if is_wild else [tile.kind])]


def waits(hand: HandLike, rules: RulesLike = MCR) -> list[Tile]:
    """The tiles that would complete the `hand` under the `rules`, as in `pungchow.waits`."""
    hand, table = _read(hand, rules)
    if hand.size != table.waiting:
        raise HandError(f"waits needs a hand of size {table.waiting}, and this one has {hand.size}")
    tiles = {TILES[kind] for shape, held in _hopeful(hand, table) for kind in shape.waits(held)}
    if not tiles:
        return []
    # A wild does for any of them. No tile is a wait if the hand holds every copy.
    held = [tile.kind for tile in tiles_of(hand)]
    return sorted(tile for tile in {*tiles, *table.wilds} if held.count(tile) < table.copies[tile])


def shanten(hand: HandLike, rules: RulesLike) -> int:
    """The fewest tiles that the `hand` lacks of a complete one, less its wilds, less one.

    0 is ready and -1 complete. It is `UNREACHABLE` if the `rules` allow no hand with its melds.
    """
    hand, table = _read(hand, rules)
    if hand.size < table.waiting:
        wanted = f"{table.waiting} or {table.full}"
        raise HandError(f"shanten needs a hand of size {wanted}, and this one has {hand.size}")
    missing = (
        count - held.wilds
        for held in table.views(hand)
        for shape in table.shapes[len(held.melds)]
        for count in shape.missing(held)
    )
    return min(missing, default=UNREACHABLE + 1) - 1


def _read(hand: HandLike, rules: RulesLike) -> tuple[Hand, Table]:
    return admitted(hand, rules), table_of(rules if isinstance(rules, Rules) else Rules(rules))


def _hopeful(hand: Hand, table: Table) -> list[tuple[Shape, Held]]:
    """Each form, with each view of the hand in which no tile is of the void suit."""
    views = [held for held in table.views(hand) if not held.waste]
    return [(shape, held) for held in views for shape in table.shapes[len(held.melds)]]


def _splits(tries: list[tuple[Shape, Held]]) -> list[Split]:
    if any(held.wilds for _, held in tries):
        return sorted({s for shape, held in tries for s in shape.wild_splits(held)}, key=_order)
    # Two void suits may serve one hand, and give the same splits.
    return [split for shape, held in dict(tries).items() for split in shape.splits(held)]


def _order(split: Split) -> tuple[object, ...]:
    """By form, sets, pair and singles. A pung comes before the chow that starts on its kind."""
    return _FORMS.index(split.form), [each.tiles for each in split.sets], split.pair, split.singles


def _is_concealed(tile: Tile, hand: Hand) -> bool:
    return any(each.kind == tile.kind for each in hand.tiles)


def _is_melded(tile: Tile, hand: Hand) -> bool:
    return any(each.kind == tile.kind for meld in hand.melds for each in meld.tiles)

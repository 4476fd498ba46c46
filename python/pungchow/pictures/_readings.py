"""How the tiles of a split or a score lie: set by set, with the winning tile and wilds marked."""

from collections import Counter

from .._enums import MeldKind, Part, Wait
from .._native import Hand, Rules, set_ends, tile_won_on, unknown_melds
from .._results import Meld, Score, Set, Split
from .._results.shape import FORMS_OF_PAIRS
from .._tiles import Tile
from ._groups import Group, Laid, captioned, group, hand_groups, norths


def split_groups(split: Split, winning: Tile | None, rules: Rules | None) -> list[Group]:
    groups = _concealed(split, winning) + [_melded_set(one) for one in split.sets if one.melded]
    # A split leaves out the melds whose tiles are unknown.
    size = sum(len(each.tiles) for each in groups) - sum(len(s.tiles) == 4 for s in split.sets)
    unknown = unknown_melds(size, None if rules is None else rules.sets)
    return groups + [captioned(Meld(MeldKind.UNKNOWN, ()))] * unknown


def score_groups(score: Score) -> list[Group]:
    """The score's split, laid with the hand's own tiles: red fives, claims and bonus tiles."""
    hand = score.hand
    if score.split is None:
        return hand_groups(hand, score.winning, score.rules)
    winning = tile_won_on(score)
    concealed = _with_red_fives(_concealed(score.split, winning), hand, winning)
    melds = map(captioned, hand.melds)
    return [*concealed, *melds, norths(hand), group(hand.bonus, "bonus", winning)]


def _concealed(split: Split, winning: Tile | None) -> list[Group]:
    """The parts that are no melds."""
    groups = _parts(split, [winning.kind] if winning else [])
    if not split.wilds:
        return groups
    # A wild kind is never among the real tiles, so the rules are not needed to tell one.
    real = Counter(laid.tile for each in groups for laid in each.tiles) - Counter(split.wilds)
    won_on_wild = winning is not None and winning.kind not in real
    if won_on_wild:
        groups = _parts(split, list(split.wilds))
    return _with_wilds(groups, split.wilds, won_on_wild)


def _parts(split: Split, won_as: list[Tile]) -> list[Group]:
    """`won_as` is the kinds that the winning tile may be read as, if that is known."""
    place = split.placement

    def won_in(part: Part, index: int) -> bool:
        return place is not None and (place.part, place.index) == (part, index)

    def pair(kind: Tile, index: int) -> Group:
        return group([kind] * 2, "pair", kind if won_in(Part.PAIR, index) else None)

    groups = [
        _winning_set(one, place.wait, won_as)
        if place and won_in(Part.SET, index)
        else group(one.tiles, one.kind)
        for index, one in enumerate(split.sets)
        if not one.melded
    ]
    if split.form in FORMS_OF_PAIRS:
        return groups + [pair(kind, index) for index, kind in enumerate(split.singles)]
    if singles := [kind for kind in split.singles if kind != split.pair]:
        single = split.singles[place.index] if place and place.part == Part.SINGLE else None
        groups.append(group(singles, winning=single))
    return groups if split.pair is None else [*groups, pair(split.pair, 0)]


def _winning_set(one: Set, wait: Wait, won_as: list[Tile]) -> Group:
    """A placement does not name the tile, and either end of 456 may end a two-sided wait."""
    ends = set(set_ends(one.kind, one.tiles[0], wait))
    candidates = ends.intersection(won_as) or ends
    if len(candidates) == 1:
        return group(one.tiles, one.kind, candidates.pop())
    return Group([Laid(tile, candidate=tile in candidates) for tile in one.tiles], one.kind)


def _melded_set(one: Set) -> Group:
    kind = MeldKind.CONCEALED_KONG if one.concealed else MeldKind(one.kind)
    return captioned(Meld(kind, one.tiles))


def _with_wilds(groups: list[Group], wilds: tuple[Tile, ...], won_on_wild: bool) -> list[Group]:
    """Marks one tile of each kind in `wilds`: the last, but the winning one first or not at all."""
    rows = [list(each.tiles) for each in groups]
    places = [(row, at) for row in rows for at in range(len(row))][::-1]
    places.sort(key=lambda place: _may_have_won(place[0][place[1]]) != won_on_wild)
    for kind in wilds:
        row, at = next((r, at) for r, at in places if r[at].tile == kind and not r[at].wild)
        row[at] = row[at]._replace(wild=True)
    return [Group(row, each.caption) for row, each in zip(rows, groups, strict=True)]


def _may_have_won(laid: Laid) -> bool:
    return laid.winning or laid.candidate


def _with_red_fives(groups: list[Group], hand: Hand, winning: Tile | None) -> list[Group]:
    """Puts the hand's real tiles in the places of their kinds."""
    unplaced = list(hand.tiles)
    won = next((laid for each in groups for laid in each.tiles if laid.winning), None)
    if winning and won and not won.wild and won.tile == winning.kind:
        winning = _take(unplaced, winning)
    else:
        winning = None

    def real(laid: Laid) -> Laid:
        if laid.wild or laid.tile is None:
            return laid
        tile = winning if laid.winning and winning else _take(unplaced, laid.tile)
        return laid._replace(tile=tile)

    return [Group([real(laid) for laid in each.tiles], each.caption) for each in groups]


def _take(tiles: list[Tile], wanted: Tile) -> Tile:
    """Removes `wanted` from the tiles, or else another of its kind."""
    tile = wanted if wanted in tiles else next(t for t in tiles if t.kind == wanted.kind)
    tiles.remove(tile)
    return tile

"""How the tiles of a hand or a split lie on the table: in groups, each with a caption."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .. import _native
from .._enums import MeldKind, Part, Source, Wait
from .._native import Hand, Rules, set_ends, unknown_melds
from .._results import Meld, Score, Set, Split
from .._results.shape import FORMS_OF_PAIRS
from .._tiles import Tile


class Laid(NamedTuple):
    """A tile on the table. One that is face down may be unknown.

    A `candidate` is one of several tiles, of which one won and it is not known which.
    """

    tile: Tile | None
    face_down: bool = False
    sideways: bool = False
    winning: bool = False
    candidate: bool = False


class Group(NamedTuple):
    """Tiles that lie together."""

    tiles: Sequence[Laid]
    caption: str = ""


def group(tiles: Iterable[Tile], caption: str = "", winning: Tile | None = None) -> Group:
    """Tiles face up, with the last copy of `winning` marked."""
    laid = [Laid(tile) for tile in tiles]
    places = [place for place, one in enumerate(laid) if one.tile == winning]
    if places:
        laid[places[-1]] = Laid(winning, winning=True)
    return Group(laid, caption)


def hand_groups(hand: Hand, winning: Tile | None = None) -> list[Group]:
    melds = [Group(_meld(meld)) for meld in hand.melds]
    return [group(hand.tiles, winning=winning), *melds, group(hand.bonus, winning=winning)]


def split_groups(split: Split, winning: Tile | None) -> list[Group]:
    groups = _concealed(split, winning) + [_melded_set(one) for one in split.sets if one.melded]
    # A split leaves out the melds whose tiles are unknown.
    size = sum(len(each.tiles) for each in groups) - sum(len(s.tiles) == 4 for s in split.sets)
    return groups + [_captioned(Meld(MeldKind.UNKNOWN, ()))] * unknown_melds(size)


def score_groups(score: Score) -> list[Group]:
    """The score's split, laid with the hand's own tiles: red fives, claims and bonus tiles."""
    hand = score.hand
    if score.split is None:
        return hand_groups(hand, score.winning)
    winning = _tile_won_on(score)
    concealed = _with_red_fives(_concealed(score.split, winning), hand, winning)
    return [*concealed, *map(_captioned, hand.melds), group(hand.bonus, "bonus", winning)]


def _tile_won_on(score: Score) -> Tile | None:
    """The tile given, unless a Blessing of Heaven took a better one, which no field names."""
    facts: dict[str, Any] = dict(score.facts)
    if "first_turn" not in facts or not score.rules.options.get("heaven_takes_best_tile"):
        return score.winning
    as_given = Rules(score.rules, heaven_takes_best_tile=False)
    facts |= {"seat": score.seat, "round": score.round, "self_drawn": score.self_drawn}
    for tile in (score.winning, *score.hand.tiles):
        again = _native.score(score.hand, tile, as_given, **facts)
        if (again.elements, again.split) == (score.elements, score.split):
            return tile
    return score.winning


def _concealed(split: Split, winning: Tile | None) -> list[Group]:
    place = split.placement

    def won_in(part: Part, index: int) -> bool:
        return place is not None and (place.part, place.index) == (part, index)

    def pair(kind: Tile, index: int) -> Group:
        return group([kind] * 2, "pair", kind if won_in(Part.PAIR, index) else None)

    if split.form in FORMS_OF_PAIRS:
        return [pair(kind, index) for index, kind in enumerate(split.singles)]
    groups = [
        _winning_set(one, place.wait, winning)
        if place and won_in(Part.SET, index)
        else group(one.tiles, one.kind)
        for index, one in enumerate(split.sets)
        if not one.melded
    ]
    if singles := [kind for kind in split.singles if kind != split.pair]:
        single = split.singles[place.index] if place and place.part == Part.SINGLE else None
        groups.append(group(singles, winning=single))
    return groups if split.pair is None else [*groups, pair(split.pair, 0)]


def _winning_set(one: Set, wait: Wait, winning: Tile | None) -> Group:
    """A placement does not name the tile, and either end of 456 may end a two-sided wait."""
    candidates = set(set_ends(one.kind, one.tiles[0], wait))
    if winning and winning.kind in candidates:
        candidates = {winning.kind}
    if len(candidates) == 1:
        return group(one.tiles, one.kind, candidates.pop())
    return Group([Laid(tile, candidate=tile in candidates) for tile in one.tiles], one.kind)


def _melded_set(one: Set) -> Group:
    kind = MeldKind.CONCEALED_KONG if one.concealed else MeldKind(one.kind)
    return _captioned(Meld(kind, one.tiles))


def _captioned(meld: Meld) -> Group:
    special = {MeldKind.UNKNOWN: "unknown meld", MeldKind.CONCEALED_KONG: "concealed kong"}
    return Group(_meld(meld), special.get(meld.kind, f"exposed {meld.kind}"))


def _meld(meld: Meld) -> list[Laid]:
    if meld.kind == MeldKind.UNKNOWN:
        return [Laid(None, face_down=True)] * 3
    laid = [Laid(tile) for tile in meld.tiles]
    if meld.kind == MeldKind.CONCEALED_KONG:
        # Red fives come first in a meld, and so they are the ones to stay face up.
        third, fourth = (Laid(tile, face_down=True) for tile in meld.tiles[2:])
        return [third, *laid[:2], fourth]
    if meld.claimed and meld.source:
        laid.remove(Laid(meld.claimed))
        place = {Source.LEFT: 0, Source.ACROSS: 1, Source.RIGHT: len(laid)}[meld.source]
        laid.insert(place, Laid(meld.claimed, sideways=True))
    return laid


def _with_red_fives(groups: list[Group], hand: Hand, winning: Tile | None) -> list[Group]:
    """Puts the hand's concealed tiles in the places of their kinds."""
    unplaced = list(hand.tiles)
    if winning and any(laid.winning for each in groups for laid in each.tiles):
        winning = _take(unplaced, winning)

    def real(laid: Laid) -> Laid:
        if laid.winning or laid.tile is None:
            return laid._replace(tile=winning)
        return Laid(_take(unplaced, laid.tile))

    return [Group([real(laid) for laid in each.tiles], each.caption) for each in groups]


def _take(tiles: list[Tile], wanted: Tile) -> Tile:
    """Removes `wanted` from the tiles, or else another of its kind."""
    tile = wanted if wanted in tiles else next(t for t in tiles if t.kind == wanted.kind)
    tiles.remove(tile)
    return tile

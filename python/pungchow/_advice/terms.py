"""What the player has said about the table, and what is assumed besides."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .._native import Hand, Rules
from .._tiles import Tile

_OF_RIICHI = ("riichi", "double_riichi", "ippatsu", "ura_indicators")
_LOST_BY_A_CLAIM = (*_OF_RIICHI, "first_turn", "heavenly_ready", "earthly_ready")
_OF_A_DRAW = ("replacement", "double_kong")


@dataclass(frozen=True)
class Terms:
    """`facts` are `score`'s keywords as stated. `safe` is empty if no opponent is feared."""

    rules: Rules
    facts: dict[str, Any]
    assumes_riichi: bool
    is_concealed: bool  # Of the hand as it was given.
    seen: tuple[Tile, ...]
    safe: tuple[Tile, ...]
    most: int | None

    def keywords(self, hand: Hand, *, self_drawn: bool = True) -> dict[str, Any]:
        """The facts of a win to come, for the hand as given or after a claim."""
        facts = self._stated(self_drawn=self_drawn)
        if self.is_concealed and not hand.is_concealed:
            return _without(facts, _LOST_BY_A_CLAIM)
        return facts | {"riichi": True} if self.assumes_riichi else facts

    def keywords_now(self, *, self_drawn: bool) -> dict[str, Any]:
        """The facts of a win on the tile at hand, for which it is too late to declare riichi."""
        facts = self._stated(self_drawn=self_drawn)
        return _without(facts, _OF_RIICHI) if self.assumes_riichi else facts

    def left(self, hand: Hand) -> Counter[Tile]:
        """The copies of each kind that are neither in the hand nor seen."""
        return kinds(self.rules.tiles) - held(hand) - kinds(self.seen)

    def _stated(self, *, self_drawn: bool) -> dict[str, Any]:
        facts = self.facts | {"self_drawn": self_drawn}
        return facts if self_drawn else _without(facts, _OF_A_DRAW)


def kinds(tiles: Iterable[Tile]) -> Counter[Tile]:
    return Counter(tile.kind for tile in tiles if not tile.is_bonus)


def held(hand: Hand) -> Counter[Tile]:
    melded = (tile for meld in hand.melds for tile in meld.tiles)
    return kinds([*hand.tiles, *melded, *[Tile.NORTH] * hand.norths])


def _without(facts: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if name not in names}

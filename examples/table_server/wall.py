"""The tiles that nobody holds yet."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Self

from pungchow import Rules, Tile

# The tiles at the far end that are never drawn in turn. Riichi's ten indicators lie apart.
RESERVES = {"riichi": 4, "classical": 14, "british": 14, "taiwanese": 16}


class Wall:
    """Draws come from the front and replacements from the back."""

    def __init__(self, tiles: Sequence[Tile], rules: Rules) -> None:
        self.tiles = deque(tiles)
        self.indicators = [self.tiles.pop() for _ in range(10 if rules.rule_set == "riichi" else 0)]
        self.kongs = 0
        self._reserve = RESERVES.get(rules.rule_set, 0)

    @classmethod
    def shuffled(cls, rules: Rules, random: Random) -> Self:
        tiles = list(rules.tiles)
        random.shuffle(tiles)
        return cls(tiles, rules)

    @property
    def left(self) -> int:
        """How many more tiles may be taken."""
        return len(self.tiles) - self._reserve

    @property
    def allows_kong(self) -> bool:
        """A kong needs a replacement and, in riichi, one of the four spare indicators."""
        return self.left > 0 and not (self.indicators and self.kongs == 4)

    @property
    def dora_indicators(self) -> list[Tile]:
        return self.indicators[: 1 + self.kongs]

    @property
    def ura_indicators(self) -> list[Tile]:
        return self.indicators[5 : 6 + self.kongs]

    def take(self, *, from_back: bool) -> Tile:
        return self.tiles.pop() if from_back else self.tiles.popleft()

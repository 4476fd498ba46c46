"""What `pungchow.plan` returns besides scores and discards."""

from dataclasses import dataclass
from math import inf

from .. import _native
from .._pickling import pickled_by_name
from .._tiles import Tile
from .base import Summarised
from .calls import Call
from .shape import check_useful


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Choice(Summarised):
    """One answer to another player's discard, with what it leaves.

    Attributes:
        call: The claim, or `None` to pass.
        discard: The best tile to discard after it, if it needs one.
        shanten: How far the hand then is from ready for a valid win; -1 is one now.
        useful: The kinds that bring one nearer.
        count: How many copies of those are left.
    """

    call: Call | None
    discard: Tile | None
    shanten: int
    useful: tuple[Tile, ...]
    count: int

    def _check(self) -> None:
        self._require(self.call or self.discard is None, "a pass has no discard")
        self._require(-1 <= self.shanten <= _native.UNREACHABLE, "its shanten is out of range")
        check_useful(self, self.useful, self.count)

    def _summary(self) -> str:
        if self.shanten < 0:
            return str(self.call)
        then = f", then {self.discard}" if self.discard else ""
        useful = _native.spell(self.useful) or "nothing"
        return f"{self.call or 'pass'}{then}: shanten {self.shanten}, {self.count} live of {useful}"


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Odds(Summarised):
    """What a hand can expect from its own draws. Each figure supposes the best play for it.

    Attributes:
        tile: The discard, if the hand has one to make.
        shanten: The plain shanten after it.
        ready: The chance to be ready, from 0 to 1.
        win: The chance of a valid win.
        value: The total to expect, counting 0 for no win.
    """

    tile: Tile | None
    shanten: int
    ready: float
    win: float
    value: float

    def _check(self) -> None:
        self._require(-1 <= self.shanten <= _native.UNREACHABLE, "its shanten is out of range")
        chances = (round(self.ready, 4), round(self.win, 4))  # Sums of floats may overshoot.
        self._require(all(0 <= chance <= 1 for chance in chances), "a chance is from 0 to 1")
        self._require(0 <= self.value < inf, "its value is out of range")

    def _summary(self) -> str:
        figures = f"ready {self.ready:.1%}, win {self.win:.1%}, value {self.value:.6g}"
        return f"{f'{self.tile}: ' if self.tile else ''}shanten {self.shanten}, {figures}"

"""What `pungchow.plan` returns besides scores and discards."""

from dataclasses import dataclass

from .. import _native
from .._pickling import pickled_by_name
from .._tiles import Tile
from .base import Summarised
from .calls import Call


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Choice(Summarised):
    """One answer to another player's discard: a `call`, or `None` to pass.

    After it, and after the best `discard` if it needs one, a valid win is `shanten` away; -1 is a
    valid win now. `useful` is the kinds that bring one nearer, and `count` their live copies.
    """

    call: Call | None
    discard: Tile | None
    shanten: int
    useful: tuple[Tile, ...]
    count: int

    def _summary(self) -> str:
        if self.shanten < 0:
            return str(self.call)
        then = f", then {self.discard}" if self.discard else ""
        useful = _native.spell(self.useful) or "nothing"
        return f"{self.call or 'pass'}{then}: shanten {self.shanten}, {self.count} live of {useful}"


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Odds(Summarised):
    """What a hand can expect from its own draws after discarding `tile`, if it has one to discard.

    `shanten` is the plain one. `ready` and `win` are chances, and `value` is the total to expect,
    counting 0 for no win. Each supposes the best play for that figure.
    """

    tile: Tile | None
    shanten: int
    ready: float
    win: float
    value: float

    def _summary(self) -> str:
        figures = f"ready {self.ready:.1%}, win {self.win:.1%}, value {self.value:.6g}"
        return f"{f'{self.tile}: ' if self.tile else ''}shanten {self.shanten}, {figures}"

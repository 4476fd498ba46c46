"""What `pungchow.plan` returns besides scores and discards."""

from dataclasses import dataclass
from math import inf, isfinite, prod

from .. import _native
from .._enums import Form
from .._pickling import pickled_by_name
from .._tiles import Tile
from .actions import Action
from .base import Summarised
from .calls import Call
from .scoring import Score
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
        discard = f"{self.tile}: " if self.tile else ""
        return f"{discard}shanten {self.shanten}, {figures}"


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Advice(Summarised):
    """One legal action, and what it leads to.

    Attributes:
        action: The action.
        why: The reason, in a player's words.
        worth: The points to expect, against a hand that goes on without this player.
        ready: The chance to be ready, if the player plays to win.
        win: The chance to win.
        value: The points to expect from that, counting 0 for no win.
        discard: The tile that goes: the action's own, or the best after a chow or a pung.
        dangers: The chance that each player wins on it.
        shanten: How far a valid win then is; -1 for a win. With no `target`, it is at least this.
        useful: The kinds that bring one nearer.
        count: How many copies of those are left.
        furiten: Whether the hand is then ready, and may not win on a discard.
        folds: Whether giving up the hand is then worth more than playing on against a threat.
        form: The form that it aims at.
        target: The score of a likely win, unless all are too far to say.
    """

    action: Action
    why: str
    worth: float
    ready: float
    win: float
    value: float
    discard: Tile | None
    dangers: tuple[float, ...]
    shanten: int
    useful: tuple[Tile, ...]
    count: int
    furiten: bool
    folds: bool
    form: Form | None
    target: Score | None

    @property
    def danger(self) -> float:
        """The chance that anyone wins on the discard."""
        return 1 - prod((1 - danger for danger in self.dangers), start=1.0)

    @property
    def move(self) -> str:
        """The action's text, with the discard that follows a chow or a pung."""
        then = f", discard {self.discard}" if self.action.consumed and self.discard else ""
        return f"{self.action}{then}"

    def _check(self) -> None:
        chances = (self.ready, self.win, *self.dangers)
        self._require(all(0 <= chance <= 1 for chance in chances), "a chance is from 0 to 1")
        self._require(isfinite(self.worth) and isfinite(self.value), "its points are not finite")
        self._require(-1 <= self.shanten <= _native.UNREACHABLE, "its shanten is out of range")
        check_useful(self, self.useful, self.count)

    def _summary(self) -> str:
        return f"{self.move}: {self.why}"

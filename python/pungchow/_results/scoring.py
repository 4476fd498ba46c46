"""Scores and their elements, with the words that text and pictures share."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self

from .. import _native
from .._enums import Unit, Wind
from .._errors import MahjongError
from .._pickling import pickled_by_name
from .._text import columns
from .._tiles import Tile
from .base import Pictured, Summarised
from .rescoring import score_from_json
from .shape import Split


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Element(Summarised):
    """One line of a score: a pattern that the hand has.

    Attributes:
        id: Its name in code, such as `pure_straight`.
        name: Its English name.
        native_name: Its Chinese or Japanese name, or else the English one again.
        value: What one is worth.
        count: How many times the hand has it.
        unit: What `value` is counted in.
    """

    id: str
    name: str
    native_name: str
    value: int
    count: int
    unit: Unit

    def _check(self) -> None:
        self._require(self.value >= 0 and self.count >= 1, "its value or count is too low")

    def _summary(self) -> str:
        return f"{element_name(self)}: {element_value(self)}"


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class Score(Pictured):
    """What a hand is worth, and what it was scored for, which `settle` and a ledger check.

    Attributes:
        total: Its worth, in `rules.unit`.
        valid: Whether it reaches the rules' minimum, and so may win.
        reason: Why not, if it does not.
        elements: The patterns that scored.
        split: The reading that scored best; `None` for a loser or a win by flowers.
        hand: The hand, with the winning tile.
        winning: That tile; `None` for a loser.
        seat: The player's wind.
        round: The wind of the round.
        self_drawn: Whether the tile was drawn, not taken from another player.
        rules: The rules that it was scored under.
        facts: The other keywords given to `score`, as pairs such as `("riichi", True)`.
    """

    total: int
    valid: bool
    reason: str | None
    elements: tuple[Element, ...]
    split: Split | None
    hand: _native.Hand = field(kw_only=True)
    winning: Tile | None = field(kw_only=True)
    seat: Wind = field(kw_only=True)
    round: Wind = field(kw_only=True)
    self_drawn: bool = field(kw_only=True)
    rules: _native.Rules = field(kw_only=True)
    facts: tuple[tuple[str, object], ...] = field(default=(), kw_only=True, compare=False)

    _read_whole = True

    @classmethod
    def from_json(cls, value: object) -> Self:
        """The score that `to_json` gave this `value` for. Its hand must come to the same."""
        score = score_from_json(value)
        if not isinstance(score, cls):
            raise MahjongError(f"{score.rules.name} rules give no {cls.__name__}")
        return score

    @property
    def limit(self) -> str | None:
        """The name of the limit that it reaches: `mangan` and so on up, or elsewhere `limit`."""
        return _native.limit_of(self)

    def shares(self, *, honba: int = 0, sticks: int = 0, streak: int = 0) -> dict[str, int]:
        """What each sort of payer pays for this win. One who pays nothing is left out.

        The keys are `discarder`; `dealer_discarder`, where a dealer who discards pays otherwise;
        `dealer`; `others`, each of the rest; and `table`, for the sticks.

        Args:
            honba: Riichi: the counters on this hand, each of which raises the payment.
            sticks: Riichi: the 1,000-point deposits on the table.
            streak: Taiwanese: how many times in a row the dealer has stayed.
        """
        return dict(_native.shares_of(self, honba, sticks, streak))

    def announcement(self, *, honba: int = 0, sticks: int = 0, streak: int = 0) -> str:
        """What the winner says, and who pays: `5 han 30 fu: mangan, 2000/4000`.

        `honba`, `sticks` and `streak` are as in `shares`.
        """
        shares = self.shares(honba=honba, sticks=sticks, streak=streak)
        table = shares.pop("table", 0)
        counters = f" with {honba} honba" if honba else ""
        return self._announced(shares) + counters + (f", and {table} in sticks" if table else "")

    def _announced(self, shares: dict[str, int]) -> str:
        worth = f"{verdict(self)}, the limit" if self.limit else verdict(self)
        return f"{worth}{';' if ':' in worth else ':'} {_who_pays(shares)}"

    def _summary(self) -> str:
        return verdict(self)

    def __str__(self) -> str:
        rows = [[element_name(e), other_name(e), element_value(e)] for e in self.elements]
        reading = str(self.split or self.hand)
        return "\n".join([reading, *(f"  {line}" for line in columns(rows)), verdict(self)])


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class RiichiScore(Score):
    """A riichi `Score`. Its `total` is the points that the winner receives.

    Attributes:
        han: The doublings, from its patterns (yaku) and its lucky tiles (dora).
        fu: The small points that are doubled, from its sets, wait and way of winning.
        yakuman: How many limit hands it is. One that reaches the limit by han alone has 0.
    """

    han: int
    fu: int
    yakuman: int

    def _announced(self, shares: dict[str, int]) -> str:
        if not self.self_drawn:
            paid = f"{shares['discarder']} from the discarder"
        elif "dealer" in shares:
            paid = f"{shares['others']}/{shares['dealer']}"
        else:
            paid = f"{shares['others']} all"
        worth = f"{limit}, {paid}" if (limit := self.limit) else paid
        return worth if self.yakuman else f"{self.han} han {self.fu} fu: {worth}"


@pickled_by_name
@dataclass(frozen=True, slots=True, repr=False)
class ClassicalScore(Score):
    """A classical or British `Score`: `points`, doubled `doubles` times, up to the limit."""

    points: int
    doubles: int


def verdict(score: Score) -> str:
    """A score's bottom line."""
    total = _amount(score.total, score.rules.unit)
    match score:
        case RiichiScore(yakuman=0):
            total = f"{score.han} han {score.fu} fu: {total}"
        case RiichiScore():
            total = f"{score.yakuman} yakuman: {total}"
        case ClassicalScore() if score.doubles:
            total = f"{_amount(score.points, Unit.POINTS)}, {_amount(score.doubles, Unit.DOUBLES)}"
            total = f"{total}: {score.total}"
    return total if score.valid else f"{total} (not valid: {score.reason})"


def _who_pays(shares: dict[str, int]) -> str:
    parts = []
    if "discarder" in shares:
        as_dealer = shares.get("dealer_discarder")
        more = "" if as_dealer is None else f" ({as_dealer} if the dealer)"
        parts.append(f"the discarder pays {shares['discarder']}{more}")
    others = shares.get("others")
    if (dealer := shares.get("dealer")) and dealer != others:
        parts.append(f"the dealer pays {dealer}")
    if others:
        parts.append(f"the others {others} each" if parts else f"each pays {others}")
    return ", ".join(parts) or "nobody pays"


def element_name(element: Element) -> str:
    return element.name if element.count == 1 else f"{element.name} x{element.count}"


def other_name(element: Element) -> str:
    """The native name, unless it only repeats the English one."""
    return "" if element.native_name == element.name else element.native_name


def element_value(element: Element) -> str:
    return _amount(element.value * element.count, element.unit)


def _amount(value: int, unit: Unit) -> str:
    if unit == Unit.LIMIT:
        return str(value)
    return f"{value} {unit.removesuffix('s') if value == 1 else unit}"

"""One player's moves in a game, each beside the advice."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from . import plan
from ._errors import MahjongError
from ._results import Action, Advice, Decision, View
from ._text import plural

# A tile is chosen for safety only if the advised one deals in at least this much more often.
_SAFER = 0.005
# Tiles whose dangers differ by less than this are as safe as each other.
_AS_SAFE = 0.002


@dataclass(frozen=True)
class Reviewed:
    """One decision.

    Attributes:
        hand_number: The hand that it is in, from 1.
        view: What the player knew.
        move: What they did.
        advice: Every legal action, best first.
        played: The advice on their move.
        cost: The points that the move gives up against the first advice; 0 if it has an excuse.
        excuse: Why a move that differs is no mistake, such as `"best for seven pairs"`.
    """

    hand_number: int
    view: View
    move: Action
    advice: tuple[Advice, ...]
    played: Advice
    cost: float
    excuse: str | None

    @property
    def best(self) -> Advice:
        return self.advice[0]

    @property
    def matches(self) -> bool:
        return self.move == self.best.action

    @property
    def is_forced(self) -> bool:
        return len(self.advice) == 1


def player_named(who: str, names: Sequence[str]) -> int:
    """The player with this name, or else this number from 0."""
    named = [player for player, name in enumerate(names) if name == who]
    named = named or [player for player in range(len(names)) if str(player) == who]
    named = named or [p for p, name in enumerate(names) if name.casefold() == who.casefold()]
    if len(named) == 1:
        return named[0]
    players = ", ".join(f"{player} {name}" for player, name in enumerate(names))
    fault = f"{len(named)} players are called" if named else "there is no player"
    raise MahjongError(f"{fault} {who[:40]!r}: give a number or a name of {players}")


def decisions_of(decisions: Iterable[Decision], player: int) -> list[Decision]:
    """Those of a log's decisions that this player made, and whose answer the log gives."""
    return [one for one in decisions if one.player == player and one.action is not None]


def review(decisions: Iterable[Decision]) -> Iterator[Reviewed]:
    """Each of `decisions_of`, as soon as it is weighed."""
    for decision in decisions:
        view = decision.view
        advice = tuple(plan.advise(view))
        played = next(one for one in advice if one.action == decision.action)
        excuse = _excuse(played, advice)
        cost = 0.0 if excuse else advice[0].worth - played.worth
        yield Reviewed(decision.hand_number, view, played.action, advice, played, cost, excuse)


def costliest(reviewed: Iterable[Reviewed]) -> list[Reviewed]:
    """The moves that cost anything, dearest first."""
    return sorted((one for one in reviewed if one.cost > 0), key=lambda one: -one.cost)


def tally(reviewed: Iterable[Reviewed]) -> str:
    """How many moves were as advised, in words."""
    chosen = [one for one in reviewed if not one.is_forced]
    matched = sum(one.matches for one in chosen)
    excused = sum(one.excuse is not None for one in chosen)
    return (
        f"{matched} of {plural(len(chosen), 'choice')} as advised, "
        f"and {excused} best for another form or for safety"
    )


def _excuse(played: Advice, advice: Sequence[Advice]) -> str | None:
    best = advice[0]
    if played is best or best.shanten < 0:
        return None
    dangers = [one.danger for one in advice if one.discard is not None]
    if best.danger - played.danger >= _SAFER and played.danger <= min(dangers) + _AS_SAFE:
        return "best for safety"
    if played.form in (None, best.form) or played.shanten > best.shanten + 1:
        return None
    nearest = min((one.shanten, -one.count) for one in advice if one.form == played.form)
    first = next(one for one in advice if one.form == played.form)
    if played is first or (played.shanten, -played.count) == nearest:
        form = "sets and a pair" if played.form == "standard" else str(played.form)
        return f"best for {form.replace('_', ' ')}"
    return None

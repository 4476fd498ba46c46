"""Players for empty seats, under any rules. Each sees only a view, and always answers it alike."""

from . import _native
from ._results import Action, View

__all__ = ["planner", "quick"]


def quick(view: View) -> Action:
    """The action of a player who knows shanten and live tiles, and never defends.

    Raises:
        MoveError: If the view has no legal action.
    """
    return _native.quick_action(view)


def planner(view: View) -> Action:
    """The action of a player who aims at wins that count, and folds against a threat.

    Raises:
        MoveError: If the view has no legal action.
    """
    return _native.planner_action(view)

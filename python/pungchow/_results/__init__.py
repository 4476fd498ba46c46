"""The dataclasses that results come in, a file for each layer of the core.

The native module fills their slots directly, so a field added here is added in `objects.rs` too.
Give it a default, which older pickles then get.

That module imports these while it loads. So they import it whole, and use its names only later.
"""

from .actions import Action, Setup
from .base import Result
from .calls import Call, Resolution
from .plan import Advice, Choice, Odds
from .scoring import ClassicalScore, Element, RiichiScore, Score
from .settlement import Payment, Settlement
from .shape import Discard, Meld, Placement, Set, Split
from .story import Event, Outcome, Win
from .view import Decision, PlayerView, View

__all__ = [
    "Action",
    "Advice",
    "Call",
    "Choice",
    "ClassicalScore",
    "Decision",
    "Discard",
    "Element",
    "Event",
    "Meld",
    "Odds",
    "Outcome",
    "Payment",
    "Placement",
    "PlayerView",
    "Resolution",
    "Result",
    "RiichiScore",
    "Score",
    "Set",
    "Settlement",
    "Setup",
    "Split",
    "View",
    "Win",
]

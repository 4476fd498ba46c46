"""A fast, exact mahjong engine. It judges a hand, runs whole games, and reads real ones.

>>> from pungchow import waits
>>> waits("23m456p789s11122z")
[Tile('1m'), Tile('4m')]

`m`, `p` and `s` are the suits, and `z` the winds and dragons. A set is a chow (three in a row), a
pung (three alike) or a kong (four), and a meld is a set that lies on the table. Most complete hands
are four sets and a pair. A hand's size is its concealed tiles plus three for each meld.
"""

# The native module comes first, because it loads the tiles and results that refer back to it.
from . import _native, _notebook
from ._enums import ActionKind, CallKind, Form, MeldKind, Part, SetKind, Source, Unit, Wait, Wind
from ._errors import (
    CallError,
    HandError,
    LedgerError,
    LogError,
    MahjongError,
    MoveError,
    NotationError,
    RulesError,
    TooLargeError,
)
from ._ledger import Ledger
from ._ledger.entry import DealEvent, LedgerEntry, Placing
from ._native import (
    PRESETS,
    UNREACHABLE,
    Hand,
    Referee,
    Rules,
    SichuanDeal,
    Watcher,
    __version__,
    claims,
    declarations,
    decompose,
    discards,
    is_complete,
    is_furiten,
    is_ready,
    rate,
    resolve,
    score,
    scored_waits,
    settle,
    settle_draw,
    shanten,
    useful_tiles,
    waits,
)
from ._pickling import _unpickle  # noqa: F401
from ._plain import to_json
from ._results import (
    Action,
    Advice,
    Call,
    Choice,
    ClassicalScore,
    Decision,
    Discard,
    Element,
    Event,
    Meld,
    Odds,
    Outcome,
    Payment,
    Placement,
    PlayerView,
    Resolution,
    RiichiScore,
    Score,
    Set,
    Settlement,
    Setup,
    Split,
    View,
    Win,
)
from ._tiles import TILES, Tile

# The native module refuses to load twice, but cannot see a second import that finds it loaded.
if _native.parse_tile("1m") is not Tile.M1:
    raise ImportError(
        "pungchow cannot be imported twice in one process, as its native module is bound to the "
        "classes of the first import: keep all its modules in sys.modules"
    )

MCR = Rules("mcr")
"""Chinese Official: the Mahjong Competition Rules, as the online judges score them."""
RIICHI = Rules("riichi")
"""Japanese riichi for four players, as on Tenhou."""
HONG_KONG = Rules("hong_kong")
"""Hong Kong Old Style, with flowers and a minimum of 3 faan."""
CLASSICAL = Rules("classical")
"""The classical game, in which every player scores points and doubles."""
BRITISH = Rules("british")
"""The rules of the British Mah-Jong Association."""

__all__ = [
    "BRITISH",
    "CLASSICAL",
    "HONG_KONG",
    "MCR",
    "PRESETS",
    "RIICHI",
    "TILES",
    "UNREACHABLE",
    "Action",
    "ActionKind",
    "Advice",
    "Call",
    "CallError",
    "CallKind",
    "Choice",
    "ClassicalScore",
    "DealEvent",
    "Decision",
    "Discard",
    "Element",
    "Event",
    "Form",
    "Hand",
    "HandError",
    "Ledger",
    "LedgerEntry",
    "LedgerError",
    "LogError",
    "MahjongError",
    "Meld",
    "MeldKind",
    "MoveError",
    "NotationError",
    "Odds",
    "Outcome",
    "Part",
    "Payment",
    "Placement",
    "Placing",
    "PlayerView",
    "Referee",
    "Resolution",
    "RiichiScore",
    "Rules",
    "RulesError",
    "Score",
    "Set",
    "SetKind",
    "Settlement",
    "Setup",
    "SichuanDeal",
    "Source",
    "Split",
    "Tile",
    "TooLargeError",
    "Unit",
    "View",
    "Wait",
    "Watcher",
    "Win",
    "Wind",
    "__version__",
    "claims",
    "declarations",
    "decompose",
    "discards",
    "is_complete",
    "is_furiten",
    "is_ready",
    "rate",
    "resolve",
    "score",
    "scored_waits",
    "settle",
    "settle_draw",
    "shanten",
    "to_json",
    "useful_tiles",
    "waits",
]

# Tracebacks and pickles name an exception by its module, so make that the public one.
for _error in (MahjongError, *MahjongError.__subclasses__()):
    _error.__module__ = __name__

_notebook.draw_lists()

# There is no lazy `__getattr__` here: one would slow every `pungchow.name` look-up.

"""From a hand to a win that counts: the nearest valid wins, the odds of each discard, and danger.

`shanten` and `discards` in the package itself measure to any complete shape. These measure to a win
that the rules accept. They take `score`'s keywords as the facts of that win, of which `seat` and
`round` are required. No claim or kong is made on the way, and rules with wilds are refused.

>>> from pungchow import plan
>>> plan.shanten("234m567p2399s chow(789s)", "riichi", seat="south", round="east")
2

A search releases the GIL, and Ctrl-C interrupts it.
"""

from typing import Unpack

from . import _native
from ._enums import Source
from ._native import Question
from ._results import Choice, Discard, Odds, Score
from ._tiles import Tile
from ._types import Facts, HandLike, RulesLike, TileLike, TilesLike

__all__ = [
    "Choice",
    "Odds",
    "calls",
    "danger",
    "discards",
    "odds",
    "shanten",
    "targets",
    "useful_tiles",
]


def shanten(
    hand: HandLike, rules: RulesLike, *, most: int | None = None, **facts: Unpack[Facts]
) -> int:
    """The fewest new tiles that a hand between turns needs to be ready for a valid win.

    It is `UNREACHABLE` if that is more than `most`, or there is no such win.
    """
    return Question("shanten", hand, rules, (), most, facts).shanten()


def useful_tiles(
    hand: HandLike,
    rules: RulesLike,
    *,
    seen: TilesLike = (),
    most: int | None = None,
    **facts: Unpack[Facts],
) -> dict[Tile, int]:
    """Each kind that lowers `shanten`, or each valid wait, with the copies left of it.

    `seen` is the tiles visible outside the hand, and `most` is as in `shanten`. A kind that can
    only be the winning tile is not useful until the hand is ready.
    """
    return Question("useful_tiles", hand, rules, seen, most, facts).useful_tiles()


def targets(
    hand: HandLike,
    rules: RulesLike,
    *,
    limit: int = 10,
    most: int | None = None,
    **facts: Unpack[Facts],
) -> list[Score]:
    """The scores of the nearest valid wins, highest total first, and at most `limit` of them.

    Each has its complete `hand` and its `winning` tile. `most` is as in `shanten`.
    """
    return Question("targets", hand, rules, (), most, facts).targets(limit)


def discards(
    hand: HandLike,
    rules: RulesLike,
    *,
    seen: TilesLike = (),
    most: int | None = None,
    **facts: Unpack[Facts],
) -> list[Discard]:
    """One `Discard` for each kind of a hand that has drawn, measured to a valid win, best first.

    `seen` and `most` are as in `useful_tiles`.
    """
    return Question("discards", hand, rules, seen, most, facts).discards()


def calls(
    hand: HandLike,
    tile: TileLike,
    source: Source | str,
    rules: RulesLike,
    *,
    seen: TilesLike = (),
    most: int | None = None,
    **facts: Unpack[Facts],
) -> list[Choice]:
    """Passing on the `tile` that `source` discarded, and each claim with its best discard, ranked.

    A win is listed only if it is valid, and a meld drops the riichi facts. `seen` and `most` are as
    in `useful_tiles`; leave `tile` out of `seen`, as it is counted by itself.
    """
    return Question("calls", hand, rules, seen, most, facts).calls(tile, source)


def odds(
    hand: HandLike,
    rules: RulesLike,
    *,
    draws: int,
    seen: TilesLike = (),
    detours: int = 0,
    **facts: Unpack[Facts],
) -> list[Odds]:
    """The chance to be ready, the chance to win and the value, with `draws` more tiles to draw.

    A hand that has drawn gives one `Odds` for each discard in range, by value; one between turns
    gives just one. Every win is self-drawn. `detours` is how many more new tiles the hand may take
    than it needs to be ready, and `seen` is the tiles visible outside it.
    """
    return Question("odds", hand, rules, seen, None, facts).odds(draws, detours)


def danger(
    hand: HandLike, rules: RulesLike, *, seen: TilesLike = (), safe: TilesLike = ()
) -> dict[Tile, int]:
    """For each concealed kind, the number of ways in which an opponent can be waiting on it.

    It is a count, not a probability. `seen` is the tiles visible outside the hand. `safe` is the
    kinds that the opponent cannot win on, such as their discards; list those in `seen` too.
    """
    return _native.danger(hand, rules, seen, safe)

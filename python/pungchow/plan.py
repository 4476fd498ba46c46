"""From a hand to a win that counts: advice, the nearest valid wins, odds and danger.

`advise` weighs every legal action at a table. The rest look at a hand alone, and measure to a win
that the rules accept, not just to a complete shape. They take `score`'s keywords as the facts of
that win, of which `seat` and `round` are required. They make no claim or kong on the way, and
refuse rules with wilds.

>>> from pungchow import plan
>>> plan.shanten("234m567p2399s chow(789s)", "riichi", seat="south", round="east")
2

A search releases the GIL, and Ctrl-C interrupts it.
"""

from typing import Any, Unpack

from . import _native
from ._enums import Source
from ._native import Question
from ._results import Advice, Choice, Discard, Odds, Score, View
from ._tiles import Tile
from ._types import Facts, HandLike, RulesLike, TileLike, TilesLike

__all__ = [
    "Advice",
    "Choice",
    "Odds",
    "advise",
    "calls",
    "danger",
    "discards",
    "odds",
    "shanten",
    "targets",
    "useful_tiles",
]


def advise(
    view: View,
    *,
    detours: int | None = None,
    most: int | None = None,
    no_riichi: bool = False,
    **facts: Any,
) -> list[Advice]:
    """Every legal action in a view, best first, with why. It takes any rules, wilds included.

    Args:
        view: A player's `View`, from a referee, a watcher or a log.
        detours: How many tiles to look beyond the shortest way to a ready hand. By default it
            looks as far as is quick.
        most: The greatest shanten to look to.
        no_riichi: Suppose that a closed hand will not declare riichi later on.
        facts: Keywords of `score` that hold for any win to come. The winds and dora are the view's.

    Raises:
        MoveError: If the view has no legal action.
    """
    return _native.advise(view, detours, most, no_riichi, facts)


def shanten(
    hand: HandLike, rules: RulesLike, *, most: int | None = None, **facts: Unpack[Facts]
) -> int:
    """The fewest new tiles that a hand between turns needs to be ready for a valid win.

    It is `UNREACHABLE` if that is more than `most`, or there is no such win.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        most: The greatest shanten to search to. By default there is no such bound.
        facts: The keywords of `score`, of which `seat` and `round` are required.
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

    A kind that can only be the winning tile is not useful until the hand is ready.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
        most: The greatest shanten to search to. By default there is no such bound.
        facts: The keywords of `score`, of which `seat` and `round` are required.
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
    """The scores of the nearest valid wins, highest total first.

    Each has its complete `hand` and its `winning` tile.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        limit: The most scores to return.
        most: The greatest shanten to search to. By default there is no such bound.
        facts: The keywords of `score`, of which `seat` and `round` are required.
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

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 14 (17 with five sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand, which cannot be drawn.
        most: The greatest shanten to search to. By default there is no such bound.
        facts: The keywords of `score`, of which `seat` and `round` are required.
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
    """Passing on another player's discard, and each claim of it with its best discard, ranked.

    A win is listed only if it is valid, and a meld drops the riichi facts.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
        tile: The tile that was discarded.
        source: Where its player sits: `"left"`, `"across"` or `"right"`.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand. Leave out `tile`, which is counted by itself.
        most: The greatest shanten to search to. By default there is no such bound.
        facts: The keywords of `score`, of which `seat` and `round` are required.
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
    """The chance to be ready, the chance to win and the value, if every win is self-drawn.

    A hand that has drawn gives one `Odds` for each discard in range, by value; one between turns
    gives just one.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 or 14 (16 or 17 with five
            sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        draws: How many more tiles the player will draw.
        seen: The tiles visible outside the hand, which cannot be drawn.
        detours: How many more new tiles the hand may take than it needs to be ready.
        facts: The keywords of `score`, of which `seat` and `round` are required.
    """
    return Question("odds", hand, rules, seen, None, facts).odds(draws, detours)


def danger(
    hand: HandLike, rules: RulesLike, *, seen: TilesLike = (), safe: TilesLike = ()
) -> dict[Tile, int]:
    """For each concealed kind, the number of ways in which an opponent can be waiting on it.

    It is a count, not a probability.

    Args:
        hand: A `Hand`, its text, its tiles or 34 counts, of size 13 or 14 (16 or 17 with five
            sets).
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: The tiles visible outside the hand.
        safe: The kinds that the opponent cannot win on, such as their discards. List those in
            `seen` too.
    """
    return _native.danger(hand, rules, seen, safe)

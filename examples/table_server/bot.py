"""A player that wins when it can, and otherwise heads for the nearest win that counts.

`plan` finds the moves that leave a valid win near. Among those, it takes the one whose wins are the
likeliest to come.
"""

from collections.abc import Callable, Iterable, Sequence
from math import comb, prod
from typing import Any, TypeVar

from pungchow import (
    UNREACHABLE,
    Call,
    CallKind,
    Choice,
    Discard,
    Hand,
    Rules,
    Score,
    SetKind,
    discards,
    plan,
    shanten,
)

from . import plain_bot
from .moves import Ask, Move

# These bound the work of a move, to keep it short enough for an event loop.
FARTHEST = 4  # Beyond plain shanten.
WEIGHED_MOVES = 4
WEIGHED_SHANTEN = 4
WEIGHED_TARGETS = 300

# The rough chance of drawing one given copy in good time, and how many players can supply the last
# tile of a set.
DRAW_CHANCE = 0.015
SUPPLIERS = {SetKind.CHOW: 2, SetKind.PUNG: 4}

Way = TypeVar("Way", Choice, Discard)


def choose(ask: Ask, rules: Rules) -> Move:
    if rules.wilds or ask.voids or (ask.calls and ask.calls[-1].kind is CallKind.WIN):
        return plain_bot.choose(ask, rules)
    rules = Rules(rules, void=ask.void) if ask.void else rules
    return _on_own_turn(ask, rules) if ask.discards else _on_a_discard(ask, rules)


def _on_own_turn(ask: Ask, rules: Rules) -> Move:
    hand, facts = ask.hand, _facts(ask, ask.hand, rules)

    def ranked(most: int) -> Iterable[Discard]:
        found = plan.discards(hand, rules, seen=ask.seen, most=most, **facts)
        return (discard for discard in found if discard.tile in ask.discards)

    if not (nearest := _nearest(ranked, hand, rules)):
        return plain_bot.with_riichi(plain_bot.least_useful(ask, rules), ask)
    distance = nearest[0].shanten
    for call in ask.calls:
        # A kong or a kita earns a draw, so it need only lose no ground.
        if call.kind is not CallKind.RIICHI:
            after = hand.apply(call, rules)
            if plan.shanten(after, rules, most=distance, **facts) != UNREACHABLE:
                return call
    # Of two that serve the plan alike, keep the better shape.
    shape = [discard.tile for discard in discards(hand, rules, seen=ask.seen)]
    nearest.sort(key=lambda discard: (-discard.count, shape.index(discard.tile)))
    best = _likeliest(nearest, lambda discard: hand.discard(discard.tile), ask, rules)
    return plain_bot.with_riichi(best.tile, ask)


def _on_a_discard(ask: Ask, rules: Rules) -> Call | None:
    hand, facts = ask.hand, _facts(ask, ask.hand, rules)
    tile, source = ask.calls[0].tile, ask.calls[0].source
    assert source is not None

    def ranked(most: int) -> Iterable[Choice]:
        found = plan.calls(hand, tile, source, rules, seen=ask.seen, most=most, **facts)
        return (choice for choice in found if ask.allows(choice.call))

    def after(choice: Choice) -> Hand:
        claimed = hand.apply(choice.call, rules) if choice.call else hand
        return claimed if choice.discard is None else claimed.discard(choice.discard)

    if not (nearest := _nearest(ranked, hand, rules)):
        return None
    # A choice that is a step farther may have many more ways to go.
    return _likeliest(list(ranked(nearest[0].shanten + 1)), after, ask, rules).call


def _nearest(ranked: Callable[[int], Iterable[Way]], hand: Hand, rules: Rules) -> list[Way]:
    """The nearest ways that have a live tile. A step at a time spares the farther searches."""
    plain = max(shanten(hand, rules), 0)
    for most in range(plain, plain + FARTHEST + 1):
        if ways := [way for way in ranked(most) if way.count]:
            return ways
    return []


def _likeliest(ways: Sequence[Way], after: Callable[[Way], Hand], ask: Ask, rules: Rules) -> Way:
    """Of the first few ways, the one that leaves the best chance of its nearest wins."""
    weighed = [way for way in ways if way.shanten <= WEIGHED_SHANTEN][:WEIGHED_MOVES]
    if len(weighed) < 2:
        return ways[0]
    live = _live(ask)

    def chance(way: Way) -> float:
        hand = after(way)
        facts, held = _facts(ask, hand, rules), hand.counts
        targets = plan.targets(hand, rules, limit=WEIGHED_TARGETS, most=way.shanten, **facts)
        return sum(_chance_of(target, held, live) for target in targets)

    return max(weighed, key=chance)


def _live(ask: Ask) -> list[int]:
    """The copies of each kind that the player cannot see."""
    melded = [tile for meld in ask.hand.melds for tile in meld.tiles]
    offered = [call.tile for call in ask.calls[:1] if call.source]
    live = [4] * len(ask.hand.counts)
    for tile in [*ask.seen, *ask.hand.tiles, *melded, *offered]:
        live[tile.kind] -= 1
    return live


def _chance_of(target: Score, held: Sequence[int], live: Sequence[int]) -> float:
    """The rough chance of the tiles that it lacks, raised for each set that a claim can finish."""
    assert target.winning is not None
    assert target.split is not None
    ready = target.hand.discard(target.winning).counts
    lacking = {kind: n - held[kind] for kind, n in enumerate(ready) if n > held[kind]}
    drawn = (comb(live[kind], count) * DRAW_CHANCE**count for kind, count in lacking.items())
    unfinished = (s for s in target.split.sets if not s.melded and lacking.keys() & set(s.tiles))
    claims = (SUPPLIERS.get(s.kind, 1) for s in unfinished if target.winning not in s.tiles)
    winners = max(live[target.winning] - lacking.get(target.winning, 0), 0)
    return winners * prod(drawn) * prod(claims)


def _facts(ask: Ask, hand: Hand, rules: Rules) -> dict[str, Any]:
    """Those of a win on a discard, as most wins are. A closed riichi hand will declare."""
    riichi = rules.rule_set == "riichi" and hand.is_concealed
    return {"seat": ask.seat, "round": ask.round, "riichi": riichi}

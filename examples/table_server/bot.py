"""A player that wins when it can, and otherwise heads for the nearest win that counts.

`plan` finds the moves that leave a valid win nearest. Among those, it takes the one whose wins are
the easiest to come by.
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
WEIGHED_SHANTEN = 3
WEIGHED_TARGETS = 300

CLAIM_FACTOR = 3  # How much sooner a set is finished if its last tile can be claimed.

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
    left = [hand.discard(discard.tile) for discard in nearest]
    return plain_bot.with_riichi(nearest[_easiest(left, distance, ask, rules)].tile, ask)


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
    return nearest[_easiest(list(map(after, nearest)), nearest[0].shanten, ask, rules)].call


def _nearest(ranked: Callable[[int], Iterable[Way]], hand: Hand, rules: Rules) -> list[Way]:
    """The nearest ways that have a live tile. A step at a time spares the farther searches."""
    plain = max(shanten(hand, rules), 0)
    for most in range(plain, plain + FARTHEST + 1):
        if ways := [way for way in ranked(most) if way.count]:
            return ways
    return []


def _easiest(hands: Sequence[Hand], distance: int, ask: Ask, rules: Rules) -> int:
    """The place of the hand whose nearest wins can be reached in the most ways."""
    if len(hands) == 1 or distance > WEIGHED_SHANTEN:
        return 0
    visible = [*ask.seen, *ask.hand.tiles, *(t for meld in ask.hand.melds for t in meld.tiles)]
    live = [4] * len(ask.hand.counts)
    for tile in visible:
        live[tile.kind] -= 1

    def ways(hand: Hand) -> int:
        facts, held = _facts(ask, hand, rules), hand.counts
        targets = plan.targets(hand, rules, limit=WEIGHED_TARGETS, most=distance, **facts)
        return sum(_ways_to(target, held, live) for target in targets)

    found = list(map(ways, hands[:WEIGHED_MOVES]))
    return found.index(max(found))


def _ways_to(target: Score, held: Sequence[int], live: Sequence[int]) -> int:
    """The ways to pick the tiles that it lacks, with more for each set that a claim can finish."""
    assert target.winning is not None
    assert target.split is not None
    ready = target.hand.discard(target.winning).counts
    lacking = {kind: n - held[kind] for kind, n in enumerate(ready) if n > held[kind]}
    sets = (s for s in target.split.sets if not s.melded and s.kind is not SetKind.KNIT)
    claims = sum(not lacking.keys().isdisjoint(one.tiles) for one in sets)
    winners = max(live[target.winning] - lacking.get(target.winning, 0), 0)
    factors = [comb(live[kind], count) for kind, count in lacking.items()]
    return prod([winners, *factors, *[CLAIM_FACTOR] * claims])


def _facts(ask: Ask, hand: Hand, rules: Rules) -> dict[str, Any]:
    """Those of a win on a discard, as most wins are. A closed riichi hand will declare."""
    riichi = rules.rule_set == "riichi" and hand.is_concealed
    return {"seat": ask.seat, "round": ask.round, "riichi": riichi}

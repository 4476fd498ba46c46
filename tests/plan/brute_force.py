"""The nearest valid wins by their definition: exchange tiles, and ask `score` about each wait.

`python -m tests.plan.brute_force HANDS` checks that many hands under each of `RULES`, and looks
farther than the tests do.
"""

import sys
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pungchow as pc
from pungchow import UNREACHABLE, MahjongError, MeldKind, Rules, plan
from tests.support import hands
from tests.support.tables import table_of

RULES = (
    *(rules for rules in pc.PRESETS if not rules.wilds),
    Rules("mcr", min_points=16),
    Rules("mcr", min_points=0, pair_258=True),
    Rules("riichi", open_tanyao=False),
    Rules("hong_kong", min_faan=5, seven_pairs=True),
    Rules("hong_kong", min_faan=1, flowers_count_to_minimum=False),
    Rules("hong_kong", values={"common_hand": 3}),
    Rules("british", max_chows=0),
    Rules("british", max_chows=2),
    Rules("british", forms={"standard", "seven_pairs"}),  # It has no score for seven pairs.
    Rules("sichuan", void="m"),
    Rules("sichuan_online", void="s"),
    Rules("taiwanese", min_tai=2, eight_pairs=True),
    Rules("taiwanese", min_tai=5),
)


def name(rules):
    return f"{rules.preset}-{'-'.join(rules.to_json()['options'])}".strip("-")


def cases(rules, most, seed=0, *, drawn=False):
    """Hands within `most` of ready, each with the facts of a win that suit it."""
    rng = Random(f"{seed} {rules.to_json()}")
    while True:
        hand = hands.any_hand(rng, rules)
        if any(meld.kind == MeldKind.UNKNOWN for meld in hand.melds):
            continue
        hand = hands.near(rng, hand, rng.randrange(3), table_of(rules).kinds)
        hand = hand if drawn else hands.short(rng, hand)
        if pc.shanten(hand, rules) <= most:
            yield hand, any_facts(rng, hand, rules)


def any_facts(rng, hand, rules):
    facts = {"seat": rng.choice(rules.seats), "round": rng.choice(rules.seats)}
    ways = [None] * 4 + ["self_drawn"] * 3 + ["last_tile", "last_of_kind", "robbed_kong"]
    facts |= {way: True for way in [rng.choice(ways)] if way}
    if rules.rule_set == "riichi":
        facts["riichi"] = hand.is_concealed and rng.random() < 0.3
        facts["dora_indicators"] = [rng.choice(hands.drawable(hand, table_of(rules).kinds))]
    return facts


def plain(hand):
    """The hand with its concealed red fives read as plain."""
    for tile in hand.tiles:
        hand = hand.discard(tile).draw(tile.kind)
    return hand


def beyond(hand, start):
    return Counter(hand.tiles) - Counter(tile.kind for tile in start.tiles)


def nearest(hand, rules, most, facts):
    """The distance, and the score of each ready hand and wait that lies there."""
    for distance in range(most + 1):
        wins = {}
        for ready in _ready_within(plain(hand), rules, distance):
            for wait in pc.waits(ready, rules):
                with suppress(MahjongError):
                    if (won := pc.score(ready.draw(wait), wait, rules, **facts)).valid:
                        wins[ready, wait] = won
        if wins:
            return distance, wins
    return UNREACHABLE, {}


def _ready_within(hand, rules, exchanges):
    """Plain shanten only cuts off the hands that are too far from any complete shape."""
    kinds, found = table_of(rules).kinds, {hand}
    for left in reversed(range(exchanges)):
        full = {one.draw(kind) for one in found for kind in hands.drawable(one, kinds)}
        near = (one for one in full if pc.shanten(one, rules) <= left)
        kept = {one.discard(tile) for one in near for tile in one.tiles}
        found = {one for one in kept if pc.shanten(one, rules) <= left}
    return found


def useful(hand, distance, wins):
    if distance == 0:
        return sorted(wait for _, wait in wins)
    return sorted({kind for ready, _ in wins for kind in beyond(ready, hand)})


def check_waiting(hand, rules, most, facts):
    """Checks `shanten`, `useful_tiles` and `targets`, and returns the distance."""
    distance, wins = nearest(hand, rules, most, facts)
    keywords, left = facts | {"most": most}, hands.left_in_set(hand, rules)
    case = f"{hand} {keywords}"
    assert plan.shanten(hand, rules, **keywords) == distance, case
    expected = [(kind, left[kind]) for kind in useful(hand, distance, wins)]
    assert list(plan.useful_tiles(hand, rules, **keywords).items()) == expected, case
    targets = plan.targets(hand, rules, limit=len(wins) + 1, **keywords)
    assert {(t.hand.discard(t.winning), t.winning): t for t in targets} == wins, case
    assert [t.total for t in targets] == sorted((w.total for w in wins.values()), reverse=True)
    return distance


def check_drawn(hand, rules, most, facts):
    """Checks `discards`."""
    expected, left = [], hands.left_in_set(hand, rules)
    for tile in (discard.tile for discard in pc.discards(hand, rules)):
        distance, wins = nearest(hand.discard(tile), rules, most, facts)
        kinds = useful(hand.discard(tile), distance, wins)
        expected.append(pc.Discard(tile, distance, tuple(kinds), sum(left[k] for k in kinds)))
    expected.sort(key=lambda discard: (discard.shanten, -discard.count, discard.tile.kind))
    assert plan.discards(hand, rules, most=most, **facts) == expected, f"{hand} {facts}"


if __name__ == "__main__":
    count, tally = int(sys.argv[1]), Counter()
    for rules in RULES:
        for hand, facts in islice(cases(rules, 3, seed=1), count):
            most = 4 if len(hand.tiles) <= 7 else 3
            distance = check_waiting(hand, rules, most, facts)
            is_above = distance > pc.shanten(hand, rules)
            tally["none" if distance == UNREACHABLE else "farther" if is_above else "plain"] += 1
        for hand, facts in islice(cases(rules, 2, seed=1, drawn=True), count // 5):
            check_drawn(hand, rules, 2, facts)
            tally["drawn"] += 1
        print(name(rules), dict(tally), flush=True)

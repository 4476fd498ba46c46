"""`plan.calls`: each claim against passing."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import pungchow as pc
from pungchow import CallKind, Choice, Tile, plan
from tests.plan.brute_force import cases, name
from tests.support import hands

WINDS = {"seat": "south", "round": "east"}
MOST = 2


def expected_choices(hand, tile, source, rules, facts):
    """From `claims`, `score`, and the questions that brute force checks."""
    left = hands.left_in_set(hand.draw(tile), rules)

    def waiting(call, discard, hand, facts):
        useful = tuple(plan.useful_tiles(hand, rules, most=MOST, **facts))
        distance = plan.shanten(hand, rules, most=MOST, **facts)
        return Choice(call, discard, distance, useful, sum(left[kind] for kind in useful))

    yield waiting(None, None, hand, facts)
    opened = facts | {"riichi": False}
    for call in pc.claims(hand, tile, source, rules):
        after = hand.apply(call, rules)
        if call.kind is CallKind.WIN:
            won = pc.scored_waits(hand, rules, **facts | {"self_drawn": False}).get(tile.kind)
            yield from [Choice(call, None, -1, (), 0)] * bool(won and won.valid)
        elif call.kind is CallKind.KONG:
            yield waiting(call, None, after, opened)
        else:
            tiles = (d.tile for d in pc.discards(after, rules) if d.tile.kind not in call.forbidden)
            ways = [waiting(call, tile, after.discard(tile), opened) for tile in tiles]
            yield from sorted(ways, key=lambda way: (way.shanten, -way.count, way.discard.kind))[:1]


@pytest.mark.parametrize("rules", [rules for rules in pc.PRESETS if not rules.wilds], ids=name)
def test_every_claim_is_weighed_with_its_best_legal_discard(rules):
    rng, kinds = Random(0), Counter()
    for hand, facts in islice(cases(rules, 2), 15):
        left = hands.left_in_set(hand, rules) - Counter(facts.get("dora_indicators", ()))
        offered = [tile for tile in left if pc.claims(hand, tile, "left", rules)]
        for tile in rng.sample(offered, min(len(offered), 2)):
            found = plan.calls(hand, tile, "left", rules, most=MOST, **facts)
            expected = expected_choices(hand, tile, "left", rules, facts)
            assert found == sorted(expected, key=lambda c: (c.shanten, -c.count)), (hand, tile)
            kinds.update(choice.call.kind for choice in found if choice.call)
    assert kinds[CallKind.PUNG]


def test_a_claim_drops_riichi():
    passing, chow = plan.calls("234m56778p13999s", "2s", "left", "riichi", riichi=True, **WINDS)
    assert (passing.call, chow.call.kind) == (None, "chow")
    assert chow.shanten > passing.shanten == 1


@pytest.mark.parametrize(("riichi", "wins"), [(True, True), (False, False)])
def test_a_win_is_listed_only_if_it_is_valid(riichi, wins):
    found = plan.calls("222m789m35p567s77z", "4p", "across", "riichi", riichi=riichi, **WINDS)
    assert [choice.shanten == -1 for choice in found] == [True] * wins + [False]


def test_a_win_on_the_offer_is_never_self_drawn():
    found = plan.calls("222m789m35p567s77z", "4p", "across", "riichi", self_drawn=True, **WINDS)
    assert found == [Choice(None, None, 0, (Tile.P4,), 3)]  # The tile on offer is gone.


def test_a_choice_reads_as_a_move():
    found = plan.calls("234m567p2399s155z", "5z", "across", "riichi", **WINDS)
    assert list(map(str, found)) == [
        "pung on 5z from across with 55z, then 1z: shanten 0, 8 live of 14s",
        "pass: shanten 1, 9 live of 14s5z",
    ]

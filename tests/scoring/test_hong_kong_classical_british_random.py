"""What holds for every Hong Kong, classical and British hand, tried on seeded random ones."""

import random
from collections import Counter
from functools import cache

import pytest

import pungchow as pc
from tests.support.shorthand import SEATS

PRESETS = ["hong_kong", "hkma", "classical", "xmj", "millington", "british", "multimahjong"]
# Narrow pools of kinds, so that the rare patterns come up.
POOLS = [range(34), range(9), [*range(18, 34)], [0, 8, 9, 17, *range(26, 34)]]


def spell(kinds):
    return "".join(str(pc.TILES[kind]) for kind in kinds)


def deal(rng):
    """The text of the concealed and bonus tiles, the melds' texts, and the winning tile."""
    pool = rng.choice(POOLS)
    concealed, melds = [rng.choice(pool)] * 2, []
    for low in rng.choices(pool, k=4):
        is_chow = low < 27 and low % 9 < 7 and rng.random() < 0.5
        word = rng.choice(["", "", "chow"] if is_chow else ["", "", "", "pung", "kong", "ckong"])
        kinds = [low, low + 1, low + 2] if is_chow else [low] * (4 if "kong" in word else 3)
        if word:
            melds.append(f"{word}({spell(kinds)})")
        else:
            concealed += kinds
    bonus = rng.sample(range(37, 45), rng.choice([0, 0, 1, 2, 6]))
    return spell(concealed + bonus), melds, pc.TILES[rng.choice(concealed)]


@cache
def wins(preset):
    """Hands, each with its melds reversed too, its winning tile, and the facts of the win."""
    rng, found = random.Random(preset), []
    while len(found) < 600:
        tiles, melds, winning = deal(rng)
        try:
            hands = [pc.Hand(" ".join([tiles, *order])) for order in (melds, melds[::-1])]
        except pc.HandError:  # five of a kind
            continue
        if pc.is_complete(hands[0], preset):
            winds = {"seat": rng.choice(SEATS), "round": rng.choice(SEATS)}
            flags = {"self_drawn": rng.random() < 0.4, "last_tile": rng.random() < 0.1}
            found.append((*hands, winning, winds, flags))
    return found


def scores(preset, hand, winning, winds, flags):
    """The hand's score as a winner and, where losers score, one tile short as a loser."""
    yield pc.score(hand, winning, preset, **winds, **flags)
    if "limit" in pc.Rules(preset).options:
        yield pc.score(hand.discard(winning), None, preset, **winds)


@pytest.mark.parametrize("preset", PRESETS)
def test_elements_account_for_the_total(preset):
    options = pc.Rules(preset).options
    for hand, _, *win in wins(preset):
        for score in scores(preset, hand, *win):
            sums = Counter()
            for element in score.elements:
                sums[element.unit] += element.value * element.count
            if "limit" in options:
                assert (score.points, score.doubles) == (sums["points"], sums["doubles"]), hand
                whole = sums["limit"] + score.points * 2**score.doubles
                assert score.total == min(whole, options["limit"]), hand
            else:
                assert score.total == min(sums["faan"], options["max_faan"]), hand


@pytest.mark.parametrize("preset", PRESETS)
def test_the_order_of_melds_does_not_matter(preset):
    for hand, turned, *win in wins(preset):
        one, other = (
            [(s.total, s.elements) for s in scores(preset, h, *win)] for h in (hand, turned)
        )
        assert one == other, hand


@pytest.mark.parametrize("preset", PRESETS)
def test_payments_sum_to_zero(preset):
    rng, settled = random.Random(preset), 0
    for hand, _, winning, winds, flags in wins(preset):
        score, *as_loser = scores(preset, hand, winning, winds, flags)
        if not score.valid:
            continue
        winner = winds["seat"]
        losers = [seat for seat in SEATS if seat != winner]
        totals = {seat: rng.randrange(1001) for seat in losers if as_loser}
        discarder = None if flags["self_drawn"] else rng.choice(losers)
        liable = None if preset == "hong_kong" else rng.choice([None, *losers])
        paid = pc.settle(
            totals | {winner: score}, winner, preset, discarder=discarder, liable=liable
        )
        assert sum(paid.net.values()) == 0
        assert paid.net[winner] > 0
        assert all(p.amount > 0 and p.payer not in (p.payee, winner) for p in paid.payments)
        plain = totals | {winner: score.total}
        assert pc.settle(plain, winner, preset, discarder=discarder, liable=liable) == paid
        settled += 1
    assert settled > 300

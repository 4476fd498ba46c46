"""What a server asks of rules, seats and tiles."""

from collections import Counter

import pytest

import pungchow as pc


@pytest.mark.parametrize(
    ("preset", "reds", "bonus"), [("mcr", 0, 8), ("riichi", 3, 0), ("ema", 0, 0), ("hkma", 0, 0)]
)
def test_the_full_set(preset, reds, bonus):
    tiles = pc.Rules(preset).tiles
    assert Counter(t.kind for t in tiles if not t.is_bonus) == dict.fromkeys(pc.TILES[:34], 4)
    assert (sum(t.is_red for t in tiles), len(tiles) - 136) == (reds, bonus)


def test_who_scores_losers():
    assert {r.rule_set for r in pc.PRESETS if r.scores_losers} == {"classical", "british"}


def test_a_seat_is_on_the_left_of_the_next():
    others = [("north", "left"), ("east", "across"), ("south", "right")]
    assert list(pc.Wind.WEST.others.items()) == others


def test_suit_and_number():
    facts = [(tile.suit, tile.number) for tile in map(pc.Tile, ["3m", "0s", "7z", "8f"])]
    assert facts == [("m", 3), ("s", 5), ("z", 7), ("f", 8)]


@pytest.mark.parametrize("rules", pc.PRESETS, ids=repr)
def test_seats_sets_and_sources(rules):
    sources = ["left", "right"] if "sanma" in rules.preset else list(pc.Source)
    assert rules.seats == tuple(pc.Wind)[: len(sources) + 1]
    assert rules.sets == (5 if rules.preset == "taiwanese" else 4)
    assert pc.settle_draw([], rules).seats == rules.seats
    for giver in rules.seats:
        takers = [seat for seat in giver.others if seat in rules.seats]
        assert [rules.source(giver, taker) for taker in takers] == sources
    with pytest.raises(pc.MahjongError, match="both the giver and the taker"):
        rules.source("east", "east")

"""The options that every rule set takes, and MCR's for other tables."""

import pickle

import pytest

import pungchow as pc
from pungchow import PRESETS, Rules, RulesError, Tile
from tests.support.shorthand import scorer, working
from tests.support.tables import COMMON_OPTIONS

score = scorer("mcr")


@pytest.mark.parametrize("preset", [rules for rules in PRESETS if not rules.wilds], ids=repr)
def test_every_preset_without_wilds_takes_them(preset):
    options = {"wild": "5p", "jokers": 4, "fifth_copy": "melds", "pair_258": True}
    options["chow_claims"] = not preset.options["chow_claims"]
    rules = Rules(preset, **options)
    assert {name: rules.options[name] for name in COMMON_OPTIONS} == options
    assert (preset.wilds, rules.wilds) == ((), (Tile.P5, Tile.JOKER))
    assert rules.tiles == preset.tiles + (Tile.JOKER,) * 4
    stored = [
        eval(repr(rules)),
        Rules.from_json(rules.to_json()),
        pickle.loads(pickle.dumps(rules)),
    ]
    assert stored == [rules] * 3


@pytest.mark.parametrize(
    "wild", ["5m7z", "7z 0m", "55m77z", ["5m", Tile.RED], {Tile.M0, "🀄"}, (Tile.RED, Tile.M5)]
)
def test_wild_is_kinds_as_text_or_tiles(wild):
    assert Rules("mcr", wild=wild).options["wild"] == "5m7z"


@pytest.mark.parametrize("wild", [None, "", ()])
def test_wild_can_be_taken_away(wild):
    assert Rules(Rules("mcr", wild=Tile.RED), wild=wild) == pc.MCR


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"wild": "123m"}, RulesError, "12 tiles wild; the most is 8"),
        ({"wild": "7z", "jokers": 5}, RulesError, "9 tiles wild; the most is 8"),
        ({"jokers": 9}, RulesError, "jokers: 9 is not from 0 to 8"),
        ({"jokers": -1}, RulesError, "jokers"),
        ({"jokers": True}, TypeError, "jokers"),
        ({"wild": "1f"}, RulesError, "wild: 1f is a bonus tile"),
        ({"wild": "1j"}, RulesError, "wild: 1j is for the option jokers"),
        ({"wild": "8z"}, RulesError, "wild: .*8z"),
        ({"wild": 33}, TypeError, "wild takes tiles"),
        ({"fifth_copy": "often"}, RulesError, "fifth_copy.*never, melds, always"),
        ({"min_points": 89}, RulesError, "min_points"),
    ],
)
def test_a_bad_value_is_refused_by_name(options, error, cause):
    with pytest.raises(error, match=cause):
        Rules("mcr", **options)


@pytest.mark.parametrize(("min_points", "valid"), [(0, True), (7, True), (8, False)])
def test_min_points_leaves_flowers_aside(min_points, valid):
    won = score("234567p234567s11z 12f", "1z", min_points=min_points)
    assert (won.total, won.valid) == (9, valid)


def test_min_points_is_named_and_settled():
    assert "16 points" in score("234567p234567s11z", "1z", min_points=16).reason
    assert pc.settle({"south": 1}, "south", Rules("mcr", min_points=1)).net["south"] == 27


def test_without_flowers_a_hand_may_hold_some_and_scores_none():
    assert len(Rules("mcr", flowers=False).tiles) == 136
    won = score("234567p234567s11z 12f", "1z", flowers=False)
    assert working(won) == working(score("234567p234567s11z", "1z"))


@pytest.mark.parametrize("preset", ["mcr", "riichi", "hong_kong"])
def test_eight_pairs_is_accepted_and_never_made_of_14_tiles(preset):
    rules = Rules(preset, forms={"eight_pairs"})
    assert pc.shanten("1122m3344p5566s77z", rules) == pc.UNREACHABLE

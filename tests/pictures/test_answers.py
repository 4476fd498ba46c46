"""Pictures of wilds, norths and 17 tiles, of discards and waits, and in a notebook."""

import random
import subprocess
import sys
from collections import Counter

import pytest

from pungchow import Hand, Rules, decompose, discards, score, scored_waits
from pungchow.pictures import discards_svg, svg, useful_svg, waits_svg
from tests.pictures.reading import SEAT, alt, drawn, texts

RED_WILD = Rules("hong_kong", wild="7z", jokers=2)
SEVENTEEN = "123456m123456p123s55z"


def test_a_hands_wilds_are_marked_but_not_in_its_melds():
    hand = "1m7z1j pung(777z)"
    assert drawn(svg(hand, rules=RED_WILD, winning="7z")) == "1m 7z*! 1j* 7z 7z 7z"
    assert drawn(svg(hand)) == "1m 7z 1j* 7z 7z 7z"
    assert alt(svg("1j")) == "joker (wild)."


@pytest.mark.parametrize(
    ("hand", "winning", "tiles"),
    [
        ("46m11z7z", None, "4m 5m* 6m 1z 1z"),
        ("46m11z7z", "7z", "4m 5m*! 6m 1z 1z"),
        ("45m11z1j", "1j", "3m*! 4m 5m 1z 1z"),
        ("45m11z1j", "5m", "3m* 4m 5m! 1z 1z"),
        ("456m1z7z", "1z", "4m 5m 6m 1z* 1z!"),
        ("456m1z7z", "7z", "4m 5m 6m 1z 1z*!"),
    ],
)
def test_a_split_shows_what_each_wild_became(hand, winning, tiles):
    split = decompose(Hand(hand, partial=True), winning, RED_WILD)[0]
    assert drawn(svg(split, winning=winning)) == tiles + " #" * 9


@pytest.mark.parametrize(
    ("rules", "hand"),
    [
        ("riichi", "234406m055p11z pung(666z)"),
        ("mahjong_soul", "119m19p19s1234567z"),
        ("mcr", "147m258p369s12345z"),
        ("mcr", "147m258p369s11555z"),
        ("mcr", "1111m3344p5566s77z"),
        ("sanma", "111m234067p789s11z kita(4z)"),
        (Rules("taiwanese", eight_pairs=True), "1112233m112255p1122s"),
    ],
)
def test_a_score_with_wilds_shows_its_real_tiles_and_its_wilds(rules, hand):
    chance, rules = random.Random(2), Rules(rules, jokers=3)
    for _ in range(8):
        held = Hand(hand, sets=rules.sets)
        for tile in chance.sample(held.tiles, chance.randint(1, 3)):
            held = held.discard(tile).draw("1j")
        winning = chance.choice([*held.tiles, held.tiles[-1]])
        result = score(held, winning, rules, **SEAT)
        words = drawn(svg(result)).split()
        wilds = [word[:2] for word in words if "*" in word]
        assert sorted(wilds) == sorted(map(str, result.split.wilds))
        real = Counter(word.rstrip("!") for word in words if "*" not in word)
        assert real == Counter(word for word in drawn(svg(held)).split() if "*" not in word)
        won = [word for word in words if word[-1] in "!?"]
        assert won
        assert all("*" in word if winning.suit == "j" else word == f"{winning}!" for word in won)


def test_a_red_five_of_the_wild_kind_is_a_wild():
    result = score("12m0p456789s11122z", "0p", Rules("riichi", wild="5p"), **SEAT)
    assert drawn(svg(result)).startswith("1m 2m 3m*! 4s")
    assert "wild 0p as 3m" in texts(svg(result))


def test_many_splits_are_cut_short():
    splits = decompose("123456m111z11111j", rules=Rules("mcr", jokers=5))
    picture = svg(splits)
    assert f"These are the first 12 of {len(splits):,}" in texts(picture)
    assert (len(drawn(picture).split()), len(picture) < 200_000) == (12 * 14, True)


def test_extracted_norths_lie_apart():
    assert alt(svg("4z kita(4z) kita(4z)")) == "north; kita: north, north."


def test_seventeen_tiles():
    assert svg(SEVENTEEN) == svg(SEVENTEEN, rules="taiwanese") == svg(Hand(SEVENTEEN, sets=5))
    assert drawn(waits_svg(SEVENTEEN[1:], "taiwanese")).split()[16:] == ["1m", "4m", "7m"]
    (split,) = decompose(Hand("123m11z", partial=True, sets=5), rules="taiwanese")
    assert texts(svg(split, rules="taiwanese")).count("unknown meld") == 4


@pytest.mark.parametrize("winning", ["1m", "2s"])
def test_eight_pairs(winning):
    rules = Rules("taiwanese", eight_pairs=True)
    picture = svg(decompose("1112233m112255p1122s", winning, rules))
    words = drawn(picture).split()
    assert (len(words), [word for word in words if "!" in word]) == (17, [f"{winning}!"])
    assert (texts(picture).count("pung"), texts(picture).count("pair")) == (1, 7)


def test_useful_tiles():
    picture = useful_svg("1358m2479p34s115z", "mcr", seen="22m")
    assert drawn(picture).split()[13:] == ["2m", "4m", "3p", "8p", "2s", "5s"]
    assert [text for text in texts(picture) if "left" in text][:2] == ["2 left", "4 left"]


def test_discards():
    hand = "2349m67p55z chow(789s) pung(111z)"
    ranked = discards(hand, "riichi", seen="5p")
    picture = discards_svg(hand, "riichi", seen="5p")
    assert drawn(picture).split()[14:18] == ["9m", "5p", "8p", "6p"]
    assert all(str(discard) in alt(picture) for discard in ranked)
    assert drawn(svg(ranked)).split() == drawn(picture).split()[14:]
    assert drawn(svg(ranked[0])) == "9m 5p 8p"


def test_discards_stay_modest_when_every_tile_is_useful():
    picture = discards_svg("147m147p147s1234567z1j", Rules("taiwanese", jokers=2))
    assert len(picture) < 80_000
    assert any(text.endswith("z1j") for text in texts(picture))


def test_each_waits_score():
    picture = svg(scored_waits("12345678m234p55s", "mcr", **SEAT))
    assert drawn(picture).split()[13:] == ["3m", "6m", "9m"]
    assert texts(picture)[-1] == "20 points"
    assert "3m: 5 points (not valid" in alt(picture)


NOTEBOOK = """
from IPython.core.interactiveshell import InteractiveShell

class Own(list):
    def _repr_svg_(self):
        return "own"

formatter = InteractiveShell.instance().display_formatter
import pungchow
from pungchow.pictures import svg

def shown(value):
    return formatter.format(value, include=["image/svg+xml"])[0].get("image/svg+xml")

splits, ranked = pungchow.decompose("11122233344455m"), pungchow.discards("11122233344459m", "mcr")
assert type(splits) is type(ranked) is list
assert all(shown(it) == svg(it) for it in (splits, ranked, ranked[0]))
assert [shown(it) for it in ([], [1], splits + [1], Own([1]))] == [None, None, None, "own"]
"""


def test_lists_of_splits_and_discards_draw_themselves_in_a_notebook(tmp_path, monkeypatch):
    pytest.importorskip("IPython")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    done = subprocess.run([sys.executable, "-c", NOTEBOOK], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

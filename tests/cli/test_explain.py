"""`pungchow explain`."""

import json
import random
import shlex
from collections import Counter
from xml.etree import ElementTree

import pytest

from pungchow import BRITISH, MCR, RIICHI, TILES, Hand, Rules, decompose, shanten
from pungchow._cli import main
from pungchow._cli.explain import EXAMPLES
from pungchow._explain import explain, told


def paths(explanation):
    """Each step, with the groups taken on the way to it."""
    taken = []
    for step in explanation.steps:
        taken[step.depth :] = [step.taken]
        yield step, taken[1:]


def dense_hands(count):
    """Hands from a few neighbouring kinds, many of them complete in several ways."""
    chance = random.Random(3)
    for _ in range(count):
        low = chance.randrange(25)
        melds, size = chance.choice([([], 14), (["chow(123m)"], 11), (["pung(777z)"], 11)])
        wall = TILES[3:33][low : low + 6] * 4
        yield Hand.from_tiles(chance.sample(wall, size), melds)


@pytest.mark.parametrize("rules", [MCR, RIICHI, BRITISH, Rules("mcr", forms={"seven_pairs"})])
def test_the_steps_agree_with_the_engine(rules):
    complete = 0
    for hand in dense_hands(500):
        explanation, splits = explain(hand, rules), decompose(hand, rules=rules)
        found = [sorted(taken) for step, taken in paths(explanation) if step.outcome == "split"]
        assert sorted(found) == sorted(
            sorted([(split.pair,) * 2, *(one.tiles for one in split.sets if not one.melded)])
            for split in splits
            if split.form == "standard"
        )
        missing = explanation.missing
        assert {form for form in missing if missing[form] == 0} == {s.form for s in splits}
        assert min(100 if n is None else n for n in missing.values()) == shanten(hand, rules) + 1
        complete += explanation.complete
    assert complete > 0


def test_each_step_subtracts_its_group_and_each_dead_end_gives_the_true_reason():
    seen = Counter()
    for hand in dense_hands(300):
        explanation, tried = explain(hand, MCR), []
        groups = [tiles for sort in explanation.groups.values() for tiles in sort]
        for step, taken in paths(explanation):
            assert sorted(sum(taken, step.left)) == list(hand.tiles)
            assert all(tiles in groups for tiles in taken)
            tried.append(sorted(taken))
            seen[step.outcome] += 1
            if step.outcome in ("open", "split"):
                continue
            low, left = step.left[0], Counter(step.left)
            fitting = [tiles for tiles in groups if low in tiles and Counter(tiles) <= left]
            has_pair = any(len(tiles) == 2 for tiles in taken)
            allowed = [tiles for tiles in fitting if len(tiles) == 3 or not has_pair]
            assert step.outcome == (
                "repeat" if allowed else "second_pair" if fitting else "no_group"
            )
            assert all(sorted([*taken, tiles]) in tried for tiles in allowed)
    assert seen.keys() == {"open", "split", "no_group", "second_pair", "repeat"}


@pytest.mark.parametrize(
    "rules",
    [
        Rules("mcr", jokers=4),
        Rules("mcr", wild="5m", jokers=2, pair_258=True),
        Rules("british", jokers=4, fifth_copy="always"),
        Rules("sanma", jokers=4),
        Rules("sichuan", wild="7z", jokers=4),
        Rules("sichuan", void="p", jokers=4),
        Rules("taiwanese", jokers=4),
    ],
    ids=repr,
)
def test_with_wilds_a_path_is_found_just_when_the_form_fits(rules):
    chance, found = random.Random(5), Counter()
    real = [tile.kind for tile in rules.tiles if tile.suit in "mpsz"]
    for _ in range(150):
        start, jokers = chance.randrange(len(real) - 28), chance.randint(1, rules.options["jokers"])
        tiles = chance.sample(real[start : start + 28], 3 * rules.sets + 2 - jokers)
        hand = Hand.from_tiles(tiles + ["1j"] * jokers, sets=rules.sets)
        explanation = explain(hand, rules)
        is_found = any(step.outcome == "split" for step in explanation.steps)
        assert is_found == (explanation.missing["standard"] == 0)
        found[is_found] += 1
        held, path = Counter(hand.tiles) - Counter(explanation.wilds), []
        for step, wilds_left, ending in told(explanation, None):
            path[step.depth :] = [step]
            wilds = Counter(tile for each in path for tile in each.wilds)
            assert Counter(sum((each.taken for each in path), step.left)) == held + wilds
            assert 0 <= wilds_left == len(explanation.wilds) - wilds.total()
            assert bool(ending) == (step.outcome != "open")
    assert len(found) == 2


def test_a_long_search_is_cut_short(run, tmp_path):
    words, file = "explain 345567m11111111j --jokers 8", tmp_path / "tree.svg"
    count = len(json.loads(run(f"{words} --json"))["steps"])
    text = run(f"{words} --svg {shlex.quote(str(file))}")
    assert f"(the first 100 of {count} steps; --all prints every one)" in text
    assert (text.count("+- "), run(f"{words} --all").count("+- ")) == (99, count - 1)
    assert f"the first 40 of {count} steps" in file.read_text("utf-8")
    assert file.stat().st_size < 200_000


def test_the_tree(run):
    lines = run("explain 11123m").splitlines()
    start = next(at for at, line in enumerate(lines) if "(start)" in line)
    assert lines[start : start + 5] == [
        "  (start)     11123m",
        "  +- 111m     23m      dead end: 2m fits in no group",
        "  +- 11m      123m",
        "  |  +- 123m  nothing  split: 11m 123m",
        "  +- 123m     11m      dead end: tried above in another order",
    ]


@pytest.mark.parametrize(
    ("words", "said", "conclusion"),
    [
        ("11122233344455m", "split: 111m 222m 333m 444m 55m", "complete: 4 standard splits"),
        ("11123m", "a partial hand", "complete: 1 standard split"),
        (
            "1122m3344p5566s77z",
            "2m fits only in a second pair",
            "complete: seven_pairs, checked apart from the search",
        ),
        (
            "112233m445566p77z",
            "split: 123m 123m 456p 456p 77z",
            "complete: 1 standard split; also seven_pairs, checked apart from the search",
        ),
        (
            "'123m11122z 111p chow(456m)' -r british",
            "too many chows (the limit is 1)",
            "not complete: no path ends in a split, and no special form fits",
        ),
        (
            "123m456p789s11122z --option forms=seven_pairs",
            "the standard form is not allowed",
            "not complete: no path ends in a split, and no special form fits",
        ),
        (
            "'124m456p789s11z pung(777z)' --option forms=standard",
            "lacks 1 tile",
            "not complete: no path ends in a split",
        ),
        (
            "'23m456p789s11z pung(777z)'",
            "ruled out by the melds",
            "not complete: the size is 13, not 14; it waits for 14m",
        ),
        ("111222333m", "no split: the size is 9, not 14", "not complete: the size is 9, not 14"),
        ("12m11z7z --wild 7z", "123m (wild as 3m)", "complete: 1 path to a standard split"),
        (
            "11m111j --jokers 3",
            "split: 11m, the rest from 3 wilds",
            "complete: 2 paths to a standard split",
        ),
        (
            "123m11z --option pair_258=true --option forms=standard",
            "the pair is not a 2, 5 or 8",
            "not complete: no path ends in a split",
        ),
        (
            "1111z1j --jokers 1 --option forms=standard",
            "wilds would make a fifth of a kind",
            "not complete: no path ends in a split",
        ),
        (
            "'11m11p1j kita(4z)' -r sanma --jokers 1",
            "extracted norths",
            "complete: 2 paths to a standard split",
        ),
        (
            "1m11p11j -r sanma --jokers 2",
            "2m is not in play",
            "complete: 2 paths to a standard split",
        ),
        (
            "123m11p -r sichuan --void p",
            "p is the void suit",
            "not complete: no path ends in a split, and no special form fits",
        ),
        (
            "123m123p11s -r sichuan",
            "one suit must be void",
            "not complete: no path ends in a split, and no special form fits",
        ),
        (
            "1112233m112255p1122s -r taiwanese --option eight_pairs=true",
            "lacks 3 tiles",
            "complete: eight_pairs, checked apart from the search",
        ),
        ("1f", "no split: the size is 0, not 14", "not complete: the size is 0, not 14"),
    ],
)
def test_it_is_truthful_in_text_and_picture(run, tmp_path, words, said, conclusion):
    file = tmp_path / "tree.svg"
    text = run(f"explain {words} --svg {shlex.quote(str(file))}")
    assert said in text
    assert text.splitlines()[-1] == conclusion
    pictured = " ".join(ElementTree.parse(file).getroot().itertext())
    assert said in pictured
    assert conclusion in pictured


def test_json(run):
    answer = json.loads(run("explain 11023m --json"))
    assert answer["hand"] == "11230m meld(?) meld(?) meld(?)"
    assert answer["complete"] is False
    assert answer["counts"] == [2, 1, 1, 0, 1] + [0] * 29
    assert answer["groups"] == {"pungs": [], "pairs": [["1m", "1m"]], "chows": [["1m", "2m", "3m"]]}
    assert answer["steps"][1] == {
        "depth": 1,
        "taken": ["1m", "1m"],
        "wilds": [],
        "left": ["2m", "3m", "5m"],
        "outcome": "no_group",
    }
    assert answer["missing"]["standard"] == 1
    assert answer["missing"]["seven_pairs"] is None


def test_unicode(run):
    assert "split: 🀇🀇 🀇🀈🀉" in run("explain 11123m --unicode")


def test_the_examples_in_the_help_run(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert EXAMPLES in run("explain --help")
    for line in EXAMPLES.splitlines()[1:]:
        command = line.strip().split("  ")[0]
        assert "the search" in run(command.strip().removeprefix("pungchow"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["11111m"], "1m"), (["123m", "-r", "go"], "go"), (["123m", "--svg", "no/a.svg"], "no/a.svg")],
)
def test_a_mistake_is_one_line(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["explain", *words]) == 1
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error

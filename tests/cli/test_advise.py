"""`pungchow advise`, and the waits that the default command marks."""

import json
import shlex

import pytest

from pungchow import PRESETS, Hand, plan, to_json
from pungchow._cli import main
from tests.pictures.reading import SVG, alt, parsed
from tests.plan.brute_force import cases, name

NO_YAKU = "234m567p2399s1z chow(789s)"
CLOSED = "3467m2346p45799s7z"
WAITING = "234m567p2399s155z"
NEEDS_RIICHI = "222789m35p567s77z"


@pytest.fixture
def advise(run):
    return lambda hand, options="": json.loads(run(f"advise '{hand}' {options} --json"))


def actions(answer):
    return [choice["action"] for choice in answer["choices"]]


def test_it_starts_with_what_to_do_and_why(run):
    lines = run(f"advise '{NO_YAKU}' -r riichi --seat south").splitlines()
    assert lines[0].startswith("discard ")
    assert "from ready" in lines[0]
    assert lines[2] == "south seat, east round, 0 tiles seen, 12 draws to come"


def test_a_furiten_discard_is_not_first_and_says_so(advise, run):
    hand, options = "123678p45678s pung(222z)", "-r riichi --seat south --my-discards 4s"
    choices = advise(hand, options)["choices"]
    assert (choices[0]["action"], choices[0]["furiten"]) == ("discard 4s", False)
    [eight] = [choice for choice in choices if choice["discard"] == "8s"]
    assert (eight["furiten"], "furiten, as you discarded 4s" in eight["why"]) == (True, True)
    assert "furiten" in run(f"advise '{hand}' {options}")
    assert "furiten" not in run(f"advise '{hand}' -r riichi --seat south --most 0").split("8s")[0]


@pytest.mark.parametrize("rules", ["riichi", "mcr"])
@pytest.mark.parametrize(("safe", "other"), [("3z", "4z"), ("4z", "3z")])
def test_with_no_time_to_win_the_safer_of_equal_discards_is_first(advise, rules, safe, other):
    answer = advise("2367m2367p2399s34z", f"-r {rules} --draws 1 --safe {safe}")
    assert {choice["win"] for choice in answer["choices"]} == {0}
    assert actions(answer)[0] == f"discard {safe}"
    assert f"discard {other}" in actions(answer)


@pytest.mark.parametrize("rules", ["riichi", "hong_kong"])
def test_a_far_hand_weighs_sets_as_well_as_thirteen_orphans(advise, rules):
    choices = advise("14m16899p1579s156z", f"-r {rules}")["choices"]
    assert {choice["form"] for choice in choices if choice["win"]} >= {
        "standard",
        "thirteen_orphans",
    }


def test_each_threat_has_its_own_danger(advise):
    answer = advise(CLOSED, "-r riichi --threat 7z3m --threat 7z6p --by danger")
    dangers = {choice["discard"]: choice["dangers"] for choice in answer["choices"]}
    assert actions(answer)[0] == "discard 7z"
    assert dangers["3m"][1] == dangers["6p"][2] == 0
    assert min(dangers["3m"][2], dangers["6p"][1]) > 0.01
    assert "7z is safe against south; 7z is safe against west" in answer["advice"]


def test_a_target_is_printed_once(run):
    said = run("advise 123456m2399p45s12z -r riichi --all").splitlines()
    targets = [line for line in said if " win on " in line]
    assert len(targets) == len(set(targets)) > 1


@pytest.mark.parametrize(
    ("hand", "options", "assumed"),
    [
        (WAITING, "-r riichi", True),
        ("19m23456p23789s9p", "-r sanma", True),
        (WAITING, "-r riichi --no-riichi", False),
        (WAITING, "-r riichi --riichi", False),
        (WAITING, "-r mcr", False),
        (NO_YAKU, "-r riichi", False),
    ],
)
def test_riichi_is_assumed_for_a_closed_riichi_hand(run, advise, hand, options, assumed):
    answer = advise(hand, options)
    assert answer["riichi_assumed"] is assumed
    assert answer["facts"].get("riichi", False) is (assumed or "--riichi" in options)
    assert ("riichi assumed" in run(f"advise '{hand}' {options}")) is assumed


@pytest.mark.parametrize("rules", [rules for rules in PRESETS if not rules.wilds], ids=name)
def test_every_preset_is_advised(run, rules, tmp_path):
    for is_drawn in (False, True):
        hand, _ = next(cases(rules, 1, drawn=is_drawn))
        line = f"advise '{hand}' -r {rules.preset} --safe '' --detours 0 --most 3"
        answer = json.loads(run(f"{line} --json"))
        assert any(choice["discard"] for choice in answer["choices"]) is is_drawn
        assert all(t["score"]["valid"] for choice in answer["choices"] for t in choice["targets"])
        assert "danger" in run(f"{line} --svg '{tmp_path}'/advice.svg")
        assert "shanten" in alt((tmp_path / "advice.svg").read_text("utf-8"))


def test_wilds_are_kept(advise):
    assert advise("123m456p79s1122z77z", "-r riichi --wild 7z")["choices"][0]["discard"] != "7z"


def test_a_void_suit_goes_first(advise):
    answer = advise("139m2345678p1157s", "-r sichuan --void m")
    assert sorted(choice["discard"] for choice in answer["choices"]) == ["1m", "3m", "9m"]


@pytest.mark.parametrize("by", ["worth", "ready", "win", "value"])
def test_any_figure_can_rank(advise, by):
    column = [choice[by] for choice in advise(NO_YAKU, f"-r riichi --by {by}")["choices"]]
    assert column == sorted(column, reverse=True)


def test_each_claim_is_weighed_against_passing(advise, run):
    pung, passing = advise(WAITING, "-r riichi --call 5z --from across")["choices"]
    assert (pung["call"]["kind"], pung["discard"], passing["call"]) == ("pung", "1z", None)
    for source in ("left", "across", "right"):
        assert f"5z from {source})" in run(f"advise {WAITING} -r riichi --call 5z --from {source}")
    assert "chow 0m 34m, discard" in run(f"advise {WAITING} -r riichi --call 0m")
    assert "no chow, pung or kong" in run(f"advise {WAITING} -r riichi --call 4s --from right")


@pytest.mark.parametrize(
    ("hand", "options", "action"),
    [
        ("19m234567p2399s14z", "-r sanma", "kita"),
        ("1111m567p2399s155z", "-r mcr", "concealed_kong 1m"),
        ("1m567p2399s155z pung(111m)", "-r mcr", "added_kong 1m"),
        ("234m567p2399s555z", "-r riichi --ura 1m --call 5z", "kong 5z"),
        (f"{NEEDS_RIICHI} 1z", "-r riichi", "riichi 1z"),
    ],
)
def test_kongs_kita_and_riichi_are_weighed(advise, hand, options, action):
    assert action in actions(advise(hand, options))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (f"{NEEDS_RIICHI} 4p", "win: wins"),
        (f"{NEEDS_RIICHI} --drawn 4p --ura 9p", "win: wins"),
        (f"{NEEDS_RIICHI} --call 4p --riichi", "win: wins 2000 points"),
        (f"{NEEDS_RIICHI} --call 4p --riichi --my-discards 4p", "no win: you are furiten"),
        (f"{NEEDS_RIICHI} --call 4p", "but no win: the hand has no yaku"),
        (f"{NEEDS_RIICHI} --seen 4444p", "none live"),
        (f"{NEEDS_RIICHI} --no-riichi", "only self-drawn"),
        ("34067m345p23499s", "Red Five"),
    ],
)
def test_it_says_how_a_ready_hand_stands(run, line, said):
    assert said in run(f"advise {line} -r riichi")


def test_the_ways_to_wait_are_counted_for_what_is_safe(advise, run):
    danger = plan.danger(CLOSED, "riichi", seen="1m4s", safe="1m4s")
    assert advise(CLOSED, "-r riichi --safe 1m --safe 4s")["danger"] == to_json(danger)
    assert "the ways in which" in run(f"advise {WAITING} -r riichi --safe 1m")


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        ("--dora 1m", "1m"),
        ("--dora 1m --seen 1m", "1m"),
        ("--dora 1m --safe 1m --seen 1m9m", "119m"),
        ("--safe 7s", ""),  # It lies in the chow.
        ("--safe 999s", "9s"),  # The hand holds the other three.
    ],
)
def test_no_tile_is_seen_twice(advise, options, seen):
    answer = advise(NO_YAKU, f"-r riichi --detours 0 {options}")
    assert Hand.from_tiles(answer["seen"]) == Hand(seen)


def test_the_usual_draws_fit_the_wall(advise):
    seen = "111555666777888999m111222333444888999p111444555666777888s222333444666777z"
    assert advise(WAITING, f"--seen {seen}")["draws"] == (123 - 69 - 39) // 4


def test_a_meld_of_the_void_suit_is_hopeless(run):
    assert "no complete hand" in run("advise '234567p2399s pung(111m)' -r sichuan --void m")


def test_the_picture_has_a_bar_for_each_chance(advise, run, tmp_path):
    run(f"advise '{NO_YAKU}' -r riichi --svg '{tmp_path}'/advice.svg")
    picture = parsed((tmp_path / "advice.svg").read_text("utf-8"))
    bars = [float(r.get("width")) for r in picture.iter(f"{SVG}rect") if r.get("rx") == "3"]
    shares = [filled / whole for whole, filled in zip(bars[::2], bars[1::2], strict=True)]
    choices = advise(NO_YAKU, "-r riichi")["choices"]
    assert shares == pytest.approx([c[key] for c in choices for key in ("ready", "win")], abs=1e-3)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("123m", 1, "size 3; advice needs all 13 or 14"),
        ("'567p2399s155z meld(?)'", 1, "meld(?)"),
        (f"{WAITING} --threat 1m --threat 1m --threat 1m --safe 1m", 1, "4 of 3 opponents"),
        (f"{WAITING} -r taiwanese", 1, "16 or 17"),
        (f"{WAITING} --draws 124", 1, "from 0 to the 123"),
        (f"{WAITING} --draws -1", 2, "--draws"),
        (f"{WAITING} --detours -1", 2, "--detours"),
        (f"{WAITING} --most -1", 2, "--most"),
        (f"{WAITING} --seen 555z", 1, "5z"),
        (f"{WAITING} --call 5z --seen 55z", 1, "leave the one on offer out of --seen"),
        (f"{CLOSED} -w 1z", 1, "1z"),
        (f"{WAITING} --from left", 1, "add --call"),
        (f"{CLOSED} --call 1m", 1, "has drawn"),
        (f"{WAITING} --call 1f", 1, "1f"),
        (f"{WAITING} --robbed-kong", 1, "rules out --robbed-kong"),
        (f"{WAITING} --riichi", 1, "no meaning"),
        (f"{WAITING} -r riichi --riichi --no-riichi", 1, "--no-riichi"),
    ],
)
def test_a_mistake_is_one_line(capsys, line, status, cause):
    assert main(["advise", *shlex.split(line)]) == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err) == ("", 1, True), err


@pytest.mark.parametrize(
    ("hand", "options", "remarks"),
    [
        (NO_YAKU, "-r riichi", ["after 1z, 14s cannot win"]),
        ("234m567p2399s chow(789s)", "-r riichi", ["14s cannot win"]),
        ("234m567p99s33z chow(789s)", "-r wrc", ["9s cannot win", "3z needs the right seat"]),
        ("12345678m234p55s", "-r mcr", ["36m cannot win: below the minimum of 8"]),
        (NEEDS_RIICHI, "-r hong_kong", ["4p needs a self-draw"]),
        (
            "234m567p99s33z pung(888s)",
            "-r hk --option min_faan=4",
            ["9s cannot win", "3z needs a self-draw and"],
        ),
    ],
)
def test_the_default_command_marks_a_wait_that_may_not_win(run, hand, options, remarks):
    *lines, last = run(f"'{hand}' {options}").splitlines()
    assert all(map(str.startswith, lines[-len(remarks) :], remarks)), lines
    assert "pungchow advise" in last


def test_the_marks_in_json_and_in_the_picture(run, tmp_path):
    answer = json.loads(run(f"'{NO_YAKU}' -r riichi --json --svg '{tmp_path}'/waits.svg"))
    marked = [(w["discard"], w["wait"], w["can_win"]) for w in answer["weak_waits"]]
    assert marked == [("1z", "1s", False), ("1z", "4s", False)]
    assert "pungchow advise" in answer["note"]
    assert "14s cannot win" in alt((tmp_path / "waits.svg").read_text("utf-8"))


def test_a_valid_win_with_many_wilds_is_not_marked(run):
    assert json.loads(run("19m19p19s12z11111j -r mcr --jokers 5 --json"))["weak_waits"] == []


def test_many_wilds_that_cannot_win_are_marked(run):
    hand = "'9m9p11111j chow(123m) chow(456p)'"
    assert "cannot win" in run(f"{hand} -r hk --jokers 5 --option min_faan=10")


def test_advise_is_not_named_where_it_would_not_help(run):
    assert run(f"{NEEDS_RIICHI} -r riichi").endswith("\n4p needs riichi or a self-draw\n")


@pytest.mark.parametrize(
    "line",
    [
        "12345678m234p55s",  # No rules were named.
        "'234m567p2399s pung(777z)' -r riichi",
        "2399s -r riichi",  # Its melds may have a yaku.
        "1133m5577p2299s1z -r british --option forms=seven_pairs",  # These have no score for it.
    ],
)
def test_nothing_is_marked_that_is_not_known_to_be_weak(run, line):
    answer = json.loads(run(f"{line} --json"))
    assert (bool(answer["waits"]), answer["weak_waits"], answer["note"]) == (True, [], None)


def test_one_point_is_no_plural(run):
    said = run("advise 123456789m123p5s -r changsha --seat south --call 5s --option dealer_times=1")
    assert said.startswith("win: wins 1 point\n")

"""`pungchow advise`, and the waits that the default command marks."""

import json
import re
import shlex
from unittest.mock import Mock

import pytest

from pungchow import PRESETS, Hand, TooLargeError, plan, to_json
from pungchow._cli import main
from pungchow._cli.analyse import weak
from tests.pictures.reading import SVG, alt, drawn, parsed
from tests.plan.brute_force import cases, name

NO_YAKU = "234m567p2399s1z chow(789s)"
CLOSED = "3467m2346p45799s7z"
WAITING = "234m567p2399s155z"
NEEDS_RIICHI = "222789m35p567s77z"
EAST = {"seat": "east", "round": "east", "self_drawn": True}
FIGURES = ("ready", "win", "value")


@pytest.fixture
def advise(run):
    return lambda hand, options="": json.loads(run(f"advise '{hand}' {options} --json"))


def figures(choice):
    return [choice[figure] for figure in FIGURES]


def test_the_figures_are_the_librarys(advise):
    answer = advise(CLOSED, "-r riichi --seat S --dora 3p --seen 25m --draws 7 --detours 0")
    facts = EAST | {"seat": "south", "riichi": True, "dora_indicators": ["3p"]}
    odds = plan.odds(CLOSED, "riichi", draws=7, seen="25m3p", **facts)
    in_range, others = answer["choices"][: len(odds)], answer["choices"][len(odds) :]
    assert (answer["facts"], answer["draws"], answer["detours"]) == (facts, 7, 0)
    assert [[c["discard"], *figures(c)] for c in in_range] == [
        [str(o.tile), o.ready, o.win, o.value] for o in odds
    ]
    assert {figure for choice in others for figure in figures(choice)} == {None}
    nearest = to_json(plan.discards(CLOSED, "riichi", seen="25m3p", **facts))
    assert {c["discard"]: (c["shanten"], c["useful"], c["count"]) for c in answer["choices"]} == {
        d["tile"]: (d["shanten"], d["useful"], d["count"]) for d in nearest
    }


def test_it_turns_from_a_wait_with_no_yaku_and_names_the_patterns(run):
    lines = run(f"advise '{NO_YAKU}' -r riichi --seat south").splitlines()
    assert lines[1:3] == [
        "south seat, east round",
        "0 tiles seen, 12 draws to come, 2 detours, every win self-drawn",
    ]
    assert lines[5].split()[0] == "2s"
    assert lines[lines.index("nearest wins after 2s") + 2] == "    Round Wind"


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


@pytest.mark.parametrize("rules", PRESETS, ids=name)
def test_every_preset_is_advised(run, rules, tmp_path):
    for is_drawn in (False, True):
        hand, _ = next(cases(rules, 1, drawn=is_drawn))
        line = f"advise '{hand}' -r {rules.preset} --safe '' --detours 0 --most 3"
        answer = json.loads(run(f"{line} --json"))
        assert (answer["choices"][0]["discard"] is not None) is is_drawn
        for choice in answer["choices"]:
            for target in choice["targets"][:1]:
                assert (target["score"]["valid"], len(target["needs"])) == (True, choice["shanten"])
        assert "danger" in run(f"{line} --svg '{tmp_path}'/advice.svg")
        assert "shanten" in alt((tmp_path / "advice.svg").read_text("utf-8"))


def test_a_void_suit_goes_first(advise):
    answer = advise("139m2345678p1157s", "-r sichuan --void m")
    assert ([c["discard"] for c in answer["choices"]], answer["by"]) == (["1m", "3m", "9m"], "win")


@pytest.mark.parametrize("by", FIGURES)
def test_any_figure_can_rank(advise, by):
    column = [choice[by] for choice in advise(NO_YAKU, f"-r riichi --by {by}")["choices"]]
    assert column == sorted(column, reverse=True)


def test_each_claim_is_weighed_against_passing(advise, run):
    options = "-r riichi --call 5z --from across --detours 1"
    pung, passing = advise(WAITING, options)["choices"]
    assert (pung["call"]["kind"], pung["discard"], passing["call"]) == ("pung", "1z", None)
    terms = EAST | {"draws": 12, "detours": 1}
    [opened] = plan.odds("234m567p2399s pung(555z)", "riichi", seen="1z", **terms)
    [closed] = plan.odds(WAITING, "riichi", seen="5z", riichi=True, **terms)
    assert [figures(pung), figures(passing)] == [figures(o.to_json()) for o in (opened, closed)]
    assert re.search(r"\n  pung 555z, discard 1z .*\n  pass ", run(f"advise {WAITING} {options}"))


def test_a_kong_a_red_five_and_a_tile_that_makes_nothing(run):
    assert "\n  kong 5555z " in run("advise 234m567p2399s555z -r riichi --ura 1m --call 5z")
    assert "chow 340m, discard" in run(f"advise {WAITING} -r riichi --call 0m")
    assert "no chow, pung or kong" in run(f"advise {WAITING} -r riichi --call 4s --from right")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (f"{NEEDS_RIICHI} 4p", "win now on 4p: 1 han"),
        (f"{NEEDS_RIICHI} --call 4p --riichi", "win now on 4p: 1 han"),
        (f"{NEEDS_RIICHI} --call 4p", "but no win: the hand has no yaku"),
    ],
)
def test_a_win_now_needs_no_assumption(run, line, said):
    assert said in run(f"advise {line} -r riichi")


@pytest.mark.parametrize("option", ["--ura 9p", "--ippatsu"])
def test_what_goes_with_the_assumed_riichi_is_kept_for_later_wins(advise, option):
    answer = advise(f"{NEEDS_RIICHI} 4p", f"-r riichi {option}")
    assert (answer["score"]["han"], answer["riichi_assumed"]) == (1, True)


def test_the_tile_just_drawn_is_named_as_for_a_score(run):
    said = run(f"advise {NEEDS_RIICHI} -w 4p -r riichi")
    assert "win now on 4p" in said
    assert run("advise 222789m345p567s77z --winning 4p -r riichi") == said


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("19m234567p2399s14z -r sanma", ["kita of 4z"]),
        ("1111m567p2399s155z -r mcr", ["concealed kong of 1m"]),
        ("'1m567p2399s155z pung(111m)' -r mcr", ["added kong of 1m"]),
        (f"{CLOSED} -r riichi", []),
    ],
)
def test_a_kong_or_a_kita_is_named_though_not_weighed(run, line, said):
    assert re.findall("not weighed: (.*)", run(f"advise {line} --detours 0")) == said


def test_claims_say_how_many_detours_each_was_allowed(advise, run):
    hand, options = "123m456p789s1122z", "-r riichi --call 2z"
    assert [choice["detours"] for choice in advise(hand, options)["choices"]] == [1, 2]
    assert ", up to 2 detours" in run(f"advise {hand} {options}")
    assert ", 1 detour" in run(f"advise {hand} {options} --detours 1")


def test_danger_is_shown_for_what_is_safe(advise, run):
    danger = plan.danger(CLOSED, "riichi", seen="1m4s", safe="1m4s")
    assert advise(CLOSED, "-r riichi --safe 1m --safe 4s")["danger"] == to_json(danger)
    row = re.search(r"\n  7s .*", run(f"advise {CLOSED} -r riichi --safe 1m4s"))[0]
    assert int(row.split()[4]) == danger[Hand("7s").tiles[0]]
    assert "danger" not in run(f"advise {WAITING} -r riichi")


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


def test_targets_keep_red_fives_and_say_how_they_can_be_won(advise, run):
    assert "Red Five" in run("advise 34067m345p23499s -r riichi")
    *nearest, farther = advise(NEEDS_RIICHI, "-r riichi --no-riichi")["choices"][0]["targets"]
    assert {(t["on_discard"], len(t["needs"])) for t in nearest} == {(False, 0)}
    assert (farther["on_discard"], len(farther["needs"])) == (True, 1)
    assert "a tile is gone" in run(f"advise {NEEDS_RIICHI} -r riichi --seen 4444p")


def test_it_says_why_there_is_no_chance(run):
    assert "that takes --detours 1" in run(f"advise '{NO_YAKU}' -r riichi --detours 0")
    assert "reached within shanten 0" in run(f"advise '{NO_YAKU}' -r riichi --most 0")


def test_with_no_chance_in_range_the_nearest_valid_win_leads(advise):
    choices = advise(NO_YAKU, "-r riichi --detours 0")["choices"]
    assert (choices[0]["discard"], choices[0]["shanten"], choices[0]["win"]) == ("2s", 1, None)


def test_a_meld_of_the_void_suit_is_hopeless(run):
    said = run("advise '234567p2399s pung(111m)' -r sichuan --void m")
    assert ("no complete hand has these melds" in said, "without a claim" in said) == (True, False)


def test_the_odds_of_a_very_far_hand_are_sought_only_if_asked_for(advise, monkeypatch):
    monkeypatch.setattr(plan, "odds", past_the_limit)
    hand, options = "78m11123789p pung(333m)", "-r sichuan --void p"
    assert "plain shanten is 8: give --detours 0" in advise(hand, options)["no_odds"]
    assert "past its limit" in advise(hand, f"{options} --detours 0")["no_odds"]


def past_the_limit(*_, **__):
    """A real search takes seconds to get there, so `benches/budgets.py` has that."""
    raise TooLargeError("the search is past its limit of 40 million steps: lower detours or draws")


def test_past_the_limit_of_the_odds_it_ranks_by_shanten(run, advise, monkeypatch, tmp_path):
    monkeypatch.setattr(plan, "odds", past_the_limit)
    assert "lower detours" in advise(WAITING, "--call 5z")["no_odds"]
    lines = run(f"advise {CLOSED} -r riichi --svg '{tmp_path}'/advice.svg").splitlines()
    assert re.fullmatch(
        r"too far for odds, so ranked by shanten.* lower detours or draws", lines[3]
    )
    best = plan.discards(CLOSED, "riichi", riichi=True, **EAST)[0]
    assert lines[6].split()[:3] == [str(best.tile), str(best.shanten), str(best.count)]


def test_past_the_limit_of_the_nearest_wins_it_says_what_to_give(monkeypatch, capsys):
    monkeypatch.setattr(plan, "discards", past_the_limit)
    assert (main(["advise", CLOSED]), "--most" in capsys.readouterr().err) == (1, True)


def test_the_picture_gives_the_danger_when_no_claim_needs_a_discard(run, tmp_path):
    run(f"advise {WAITING} -r riichi --call 7z --safe 2m --svg '{tmp_path}'/advice.svg")
    assert "danger: 2m 0, 3m " in alt((tmp_path / "advice.svg").read_text("utf-8"))


def test_the_picture_has_a_bar_for_each_figure(advise, run, tmp_path):
    run(f"advise '{NO_YAKU}' -r riichi --svg '{tmp_path}'/advice.svg")
    picture = (tmp_path / "advice.svg").read_text("utf-8")
    choices = advise(NO_YAKU, "-r riichi")["choices"]
    bars = [float(r.get("width")) for r in parsed(picture).iter(f"{SVG}rect") if r.get("rx") == "3"]
    shares = [filled / whole for whole, filled in zip(bars[::2], bars[1::2], strict=True)]
    expected = [[c["ready"], c["win"], c["value"] / choices[0]["value"]] for c in choices]
    assert shares == pytest.approx([share for row in expected for share in row], abs=1e-3)
    assert drawn(picture).split()[14 : 14 + len(choices)] == [c["discard"] for c in choices]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("123m", 1, "size 3; advice needs all 13 or 14"),
        ("'567p2399s155z meld(?)'", 1, "meld(?)"),
        (f"{WAITING} --wild 7z", 1, "does not take wilds"),
        (f"{WAITING} --jokers 2", 1, "does not take wilds"),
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


def test_a_valid_win_with_many_wilds_is_scored_once(run, monkeypatch):
    scored = Mock(wraps=weak.score)
    monkeypatch.setattr(weak, "score", scored)
    answer = json.loads(run("19m19p19s12z11111j -r mcr --jokers 5 --json"))
    assert (answer["weak_waits"], scored.call_count) == ([], len(answer["waits"]))
    assert scored.called


def test_many_wilds_that_cannot_win_are_marked(run):
    hand = "'9m9p11111j chow(123m) chow(456p)'"
    assert "cannot win" in run(f"{hand} -r hk --jokers 5 --option min_faan=10")


def test_advise_is_not_named_where_it_would_not_help(run):
    assert run(f"{NEEDS_RIICHI} -r riichi").endswith("\n4p needs riichi or a self-draw\n")
    with_wilds = run("'234m567p2399s chow(789s)' -r riichi --wild 7z")
    assert ("cannot win" in with_wilds, "advise" in with_wilds) == (True, False)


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

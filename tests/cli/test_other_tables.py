"""The commands with wilds, three players, Sichuan rules and 17 tiles."""

import json
import shlex

import pytest

from pungchow import Rules, decompose
from pungchow._cli import analyse, main

WILD = "123m456p79s112277z"
MANY = "123456m11z111111j --jokers 6 --option forms=standard"
SICHUAN = "139m2345678p1157s -r sichuan"
TAIWANESE = "123456m123456p123s55z -r taiwanese"


def rules_in(output):
    return Rules.from_json(json.loads(output)["rules"])


def test_a_split_says_what_each_wild_became(run):
    assert run(f"{WILD} --wild 7z").splitlines() == [
        f"{WILD}  (rules: mcr wild=7z)",
        "complete: 2 splits",
        "  standard:  123m 456p 789s 111z 22z, wilds as 8s1z",
        "  standard:  123m 456p 789s 222z 11z, wilds as 8s2z",
    ]
    assert "not complete" in run(WILD)


def test_a_score_says_what_each_wild_became(run):
    assert ", wilds as 8s1z\n" in run(f"score {WILD} -w 7z -r hong_kong --wild 7z")
    waits = run("score 123m456p79s1122z1j -r hong_kong --jokers 2")
    assert "; wild 1j as 1z\n" in waits
    assert "; wild 11j as 8s1z\n" in waits


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("--wild 中 --wild 1m", Rules("mcr", wild="1m7z")),
        ("--option wild=1m,7z", Rules("mcr", wild="1m7z")),
        ("--wild N --jokers 4", Rules("mcr", wild="4z", jokers=4)),
        ("--wild none", Rules("mcr")),
        ("-r sichuan --void P", Rules("sichuan", void="p")),
        ("-r sichuan --void bamboo", Rules("sichuan", void="s")),
        ("-r sichuan --void bams", Rules("sichuan", void="s")),
        ("-r sichuan --option void=万", Rules("sichuan", void="m")),
        ("-r sichuan --void None", Rules("sichuan")),
        ("-r taiwanese --option max_tai=8", Rules("taiwanese", max_tai=8)),
        ("-r taiwanese --option max_tai=", Rules("taiwanese")),
    ],
)
@pytest.mark.parametrize("command", ["", "explain"])
def test_options_of_the_deal(run, command, words, rules):
    assert rules_in(run(f"{command} 1m {words} --json")) == rules


def test_rules_takes_them_too(run):
    assert run("rules sichuan --void m --wild 7z").startswith("options of sichuan void=m wild=7z\n")


def test_many_splits_are_cut_short_with_their_number(run, monkeypatch):
    count = len(decompose(MANY.split()[0], rules=Rules("mcr", jokers=6, forms={"standard"})))
    assert count > 1000
    _, verdict, *splits, last = run(MANY).splitlines()
    assert (verdict, len(splits)) == (f"complete: {count:,} splits", 20)
    assert last == f"  (the first 20 of {count:,} splits; --all prints every one)"
    monkeypatch.setattr(analyse, "MOST_IN_JSON", 5)
    answer = json.loads(run(f"{MANY} --json"))
    assert (len(answer["splits"]), answer["split_count"]) == (5, count)


def test_all_gives_every_split(run, monkeypatch):
    monkeypatch.setattr(analyse, "MOST_PRINTED", 1)
    monkeypatch.setattr(analyse, "MOST_IN_JSON", 1)
    assert run(f"{WILD} --wild 7z --all").count("standard") == 2
    assert len(json.loads(run(f"{WILD} --wild 7z --all --json"))["splits"]) == 2


def test_a_wait_on_every_tile_fits_the_screen(run):
    lines = run("123m456p789s111z1j --jokers 2").splitlines()
    assert lines[1].startswith("ready: 34 waits")  # The joker cannot pair 1z, as a fifth.
    assert sum(len(line.split()) - 1 for line in lines[2::2]) == 34
    assert max(map(len, lines)) <= 100


def test_the_void_suit_is_discarded_first(run):
    ranked = json.loads(run(f"{SICHUAN} --void s --json"))["discards"]
    assert {discard["tile"] for discard in ranked} == {"1s", "5s", "7s"}


def test_sichuan_scores_in_fan(run):
    out = run("score '123456m23499p kong(7777p)' -w 4p -r sichuan --void s --after-kong")
    assert "Shoot after Kong" in out
    assert out.endswith("\n2 fan: the discarder pays 4\n")


def test_extracted_norths_score(run):
    out = run("score '111m234567p789s11z kita(4z) kita(4z)' -w 2p -r sanma --riichi --json")
    assert {e["id"]: e["count"] for e in json.loads(out)["elements"]}["nuki_dora"] == 2


def test_seventeen_tiles(run):
    assert "standard:  123m 456m 123p 456p 123s 55z" in run(TAIWANESE)
    assert run(f"{TAIWANESE[1:]} -w 1m") == run(f"{TAIWANESE} -w 1m")
    assert run("1112345m -r taiwanese").startswith("1112345m meld(?) meld(?) meld(?)  (")
    assert "complete: 1 standard split" in run(f"explain {TAIWANESE}")


def test_the_dealer_need_not_be_east(run):
    first_draw = f"score {TAIWANESE} -w 5z --tsumo --first-turn --seat south"
    assert "Earthly Hand" in run(first_draw)
    out = run(f"{first_draw} --dealer south")
    assert ("Heavenly Hand" in out, "south deals" in out) == (True, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{WILD} --wild 1f", "1f is a bonus tile"),
        (f"{WILD} --wild 9z", "9z"),
        (f"{WILD} --wild 567z", "12 tiles wild"),
        (f"{WILD} --jokers 9", "jokers: 9 is not from 0 to 8"),
        (f"{WILD} --jokers many", "jokers takes a whole number"),
        ("123m1j", "no joker"),
        ("123m11j --jokers 1", "2 jokers"),
        (f"{WILD} --void m", "mcr rules have no void suit"),
        (f"{SICHUAN} --void z", "choose from m, p, s"),
        (f"{WILD} -r sichuan", "1z is not in play"),
        ("score 123456m23499p777p -w 1m -r sichuan --void m", "void"),
        (f"{WILD} -r sanma", "2m is not in play"),
        ("1m -r sanma --seen 5m", "5m is not in play"),
        ("'1m kita(4z)' -r riichi", "extracted"),
        ("score 111m234567p789s11z -w 1m -r sanma --seat north", "north"),
        (f"{WILD} -r taiwanese", "taiwanese rules play with 16 or 17; add the other tiles"),
        (f"explain {WILD} -r taiwanese", "16 or 17"),
        ("score 123m11p -w 1m -r taiwanese", "all 16 or 17"),
        (TAIWANESE.split()[0], "use --rules taiwanese"),
        (f"9{TAIWANESE}", "18"),
        (f"{TAIWANESE} --option forms=seven_pairs", "seven_pairs"),
        (f"score {WILD} -w 7z -r mcr --wild 7z --dealer south", "dealer has no meaning"),
    ],
)
def test_a_mistake_is_refused_by_name(capsys, line, cause):
    assert main(shlex.split(line)) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_flower_win_is_pointed_out(run):
    line = "score '1358m2479p1469s1234z 12345678f' -r taiwanese"
    assert "are a win: add --winning 8f" in run(line)
    assert "Seven Rob One" in run(f"{line} --winning 8f")
    assert "are a win" not in run(line.replace("8f", "f"))
    assert "are a win" not in run("score '1358m2479p1469s1z 12345678f' -r mcr")

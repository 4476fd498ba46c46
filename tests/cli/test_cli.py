"""The default command, `score`, `rules`, and what every command does on a mistake."""

import io
import json
import re
import shlex
import subprocess
import sys
from importlib import import_module
from unicodedata import name
from xml.etree import ElementTree

import pytest

import pungchow
from pungchow import PRESETS, TILES, Hand, Rules
from pungchow._cli import COMMANDS, analyse, main
from pungchow._cli.output import Screen
from tests.support.processes import PUNGCHOW

COMPLETE = "11122233344455m"
READY = "23m456p789s11122z"
FAR = "1358m2479p34s115z"
STRAIGHT = "123456789m234p55s"


def start(*words):
    return subprocess.Popen([*PUNGCHOW, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_complete_hand_gives_its_splits(run):
    heading, verdict, *splits = run(COMPLETE).splitlines()
    assert (heading, verdict) == (f"{COMPLETE}  (rules: mcr)", "complete: 4 splits")
    assert len(splits) == 4
    assert "  standard:  123m 123m 123m 444m 55m" in splits


def test_equal_placements_are_counted_not_repeated(run):
    out = run(f"{COMPLETE} --winning 3m")
    assert "complete: 10 placements" in out
    assert out.count("(edge wait in 123m)") == out.count("(edge wait in 123m) x3") == 1


def test_a_ready_hand_gives_waits_less_what_is_seen(run):
    assert run(f"{READY} --seen 11m --seen 4m").splitlines()[1:] == [
        "ready: 2 waits, 5 live tiles",
        "  wait  1m  4m",
        "  live  2   3",
    ]


@pytest.mark.parametrize("rules", ["riichi", "mahjong_soul", "wrc", "mcr"])
@pytest.mark.parametrize("hand", [READY, FAR, "13m456p789s11z ckong(2222m)", "1111m234p567s111z"])
def test_a_hand_is_called_ready_just_when_it_is(run, hand, rules):
    ready, arguments = pungchow.is_ready(hand, rules), f"'{hand}' --rules {rules}"
    assert json.loads(run(f"{arguments} --json"))["ready"] is ready
    for output in (run(arguments), run(f"score {arguments}")):
        assert ("\nready" in output) is ready


@pytest.mark.parametrize("command", ["", "score"])
def test_a_ready_hand_with_no_wait_says_why(run, command):
    output = run(f"{command} '13m456p789s11z ckong(2222m)' --rules riichi")
    assert "ready, but with no wait: the hand holds all four" in output


def test_a_hand_far_from_ready_gives_useful_tiles(run):
    answer = json.loads(run(f"{FAR} --rules riichi --json"))
    useful = pungchow.useful_tiles(FAR, "riichi")
    assert (answer["shanten"], answer["waits"]) == (3, [])
    assert answer["useful_tiles"] == {str(tile): live for tile, live in useful.items()}
    assert "shanten 3: " in run(f"{FAR} --rules riichi")


def test_an_incomplete_hand_gives_ranked_discards(run):
    assert run(f"{READY} 9m").splitlines()[1:4] == [
        "not complete: shanten 0",
        "  discard  shanten  live  useful",
        "  9m       0        8     14m",
    ]


def test_a_short_hand_is_said_to_be_partial(run):
    assert "a partial hand" in run("1112345m")
    assert "partial" not in run(READY)
    assert json.loads(run("1112345m --json"))["waits"] == ["2m", "3m", "5m", "6m"]


def test_a_hand_with_no_way_to_win_says_so(run):
    assert "no complete hand" in run("1m --option forms=seven_pairs")


def test_a_hand_may_be_several_words_around_the_options(run):
    assert run("23m 456p --rules ema 789s E E E S S") == run(f"{READY} --rules ema")


def test_the_winning_tile_may_be_beside_the_hand(run):
    assert run(f"{READY} -w 1m") == run(f"1{READY} -w 1m")


def test_options_change_the_rules_and_are_shown(run):
    pairs = "1133m5577p2299s11z --rules hong_kong"
    assert "not complete" in run(pairs)
    out = run(f"{pairs} --option seven-pairs=Yes")
    assert "(rules: hong_kong seven_pairs=true)\ncomplete: 1 split\n" in out


@pytest.mark.parametrize("rules", PRESETS, ids=lambda rules: rules.preset)
def test_every_option_is_read_as_it_is_listed(run, rules):
    listed = re.findall(r"^  (\w+=\S*)$", run(f"rules {rules.preset}"), re.MULTILINE)
    assert len(listed) == len(rules.options)
    options = " ".join(f"--option {setting}" for setting in listed)
    first = next(other for other in PRESETS if other.options.keys() == rules.options.keys())
    first = rules if rules.toml else first  # Another file's patterns may not suit its options.
    answer = json.loads(run(f"1m --rules {first.preset} {options} --json"))
    assert Rules.from_json(answer["rules"]).options == rules.options


def test_rules_lists_presets_and_patterns(run):
    assert all(f"\n{rules.preset} " in run("rules") for rules in PRESETS)
    assert [p["preset"] for p in json.loads(run("rules --json"))] == [r.preset for r in PRESETS]
    assert len(run("rules mcr --patterns").splitlines()) == 1 + len(pungchow.MCR.patterns)
    assert json.loads(run("rules ema --json"))["options"]["red_fives"] is False


def test_score_says_what_it_assumed(run):
    lines = run(f"score {STRAIGHT} -w 9m -r mcr --tsumo --seat S --round 北").splitlines()
    assert lines[:2] == [f"{STRAIGHT}  (rules: mcr)", "south seat, north round, self-drawn"]
    assert lines[-1] == "22 points: each pays 30"


def test_score_ends_with_what_the_winner_announces(run):
    line = "score 234m067p23456788s -r riichi --seat south --riichi --dora 1m --tsumo"
    assert run(line).endswith("\n5 han 30 fu: 8000 points\n5 han 30 fu: mangan, 2000/4000\n")
    answer = json.loads(run(f"{line} --honba 1 --sticks 2 --json"))
    assert answer["announcement"].endswith("2100/4100 with 1 honba, and 2000 in sticks")
    assert answer["shares"] == {"dealer": 4100, "others": 2100, "table": 2000}
    assert (answer["limit"], answer["winning_assumed"]) == ("mangan", True)


@pytest.mark.parametrize(
    ("words", "tile"),
    [
        ("12345678m234p55s9m -r mcr", "9m"),
        ("1f 55s 234p 123m 645m 'chow(789m)' 2f -r mcr", "5m"),
        ("123456789m55s 340p -r riichi", "0p"),
        ("'kita(4z) 123456789p11s 234s' -r sanma", "4s"),
        ("'44z 123456789p 234s KITA(4z)' -r sanma", "4s"),
        ("🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀙🀄🀄🀄 -r hong_kong", "7z"),
    ],
)
def test_the_last_concealed_tile_written_is_the_winning_one(run, words, tile):
    assert f"\nwinning tile: {tile}, the last written" in run(f"score {words}")
    assert json.loads(run(f"score {words} --json"))["winning"] == tile


def test_score_passes_on_the_riichi_facts(run):
    flags = "--seat west --riichi --ippatsu --dora 1m --dora 4s --ura 1p --json"
    answer = json.loads(run(f"score {STRAIGHT} -w 9m -r riichi {flags}"))
    han = {e["id"]: e["value"] * e["count"] for e in answer["elements"] if e["unit"] == "han"}
    assert (han["riichi"], han["ippatsu"], han["dora"], answer["han"]) == (1, 1, 3, 9)


def test_score_has_a_flag_for_every_fact(run):
    facts = re.findall(r"(\w+)=", pungchow.score.__text_signature__)
    assert len(facts) >= 14
    assert all(f"--{fact.replace('_', '-')}" in run("score --help") for fact in facts)


def test_score_without_a_winning_tile_scores_waits_or_a_loser(run):
    answer = json.loads(run("score 12345678m234p55s -r mcr --json"))
    assert {t: s["valid"] for t, s in answer["waits"].items()} == {
        "3m": False,
        "6m": False,
        "9m": True,
    }
    assert "  9m  20 points" in run("score 12345678m234p55s -r mcr")
    assert run("score 111m456p789s1155z 1f -r classical").endswith("\n18 points\n")


def test_unicode_tiles_read_back_as_the_same_tiles(run):
    screen = Screen(unicode=True)
    assert [pungchow.Tile(screen.tiles(str(tile))) for tile in TILES] == list(TILES)
    assert name(screen.tiles("7z")) == "MAHJONG TILE RED DRAGON"
    hand = "406m22z chow(789s) pung(555z) ckong(1111p) 1f"
    shown = run(f"{hand} --unicode").partition("  (")[0]
    assert not shown.isascii()
    assert Hand(shown) == Hand(hand)


@pytest.mark.parametrize(
    "line", [COMPLETE, READY, FAR, "1112345m", f"score {STRAIGHT} -w 9m -r mcr"]
)
def test_svg_is_written_beside_the_text(run, tmp_path, line):
    path = tmp_path / "hand.svg"
    assert run(f"{line} --svg '{path}'") == run(line)
    assert ElementTree.parse(path).getroot().tag.endswith("svg")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (f"{FAR} -r riichi --seen 22m", "Shanten 3; useful tiles, 22 live"),
        (f"{READY} 9m", "9m: shanten 0, 8 live of 14m"),
        (f"{READY} --seen 1m", "3 left"),
        ("score 12345678m234p55s -r mcr", "9m: 20 points"),
        ("score 123456789m234p5s -r mcr --robbed-kong", "no wait can be won in this way"),
        ("123m456p79s112277z --wild 7z", "red dragon (wild)"),
        ("'111m234567p789s11z kita(4z)' -r sanma", "kita: north"),
        ("1m --option forms=seven_pairs", "No useful tiles"),
    ],
)
def test_svg_draws_the_answer(run, tmp_path, line, said):
    run(f"{line} --svg '{tmp_path / 'hand.svg'}'")
    assert said in " ".join(ElementTree.parse(tmp_path / "hand.svg").getroot().itertext())


def test_colour_needs_a_terminal_and_no_no_color(run, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    plain = run(COMPLETE)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    coloured = run(COMPLETE)
    assert coloured != plain == re.sub(r"\x1b\[[\d;]+m", "", coloured)
    monkeypatch.setenv("NO_COLOR", "1")
    assert run(COMPLETE) == plain


def test_help_lists_the_commands(run):
    assert run("") == run("help") == run("--help")
    assert all(f"\n    {command} " in run("--help") for command in COMMANDS)
    assert run("help score") == run("score -h")
    assert run("--version") == f"pungchow {pungchow.__version__}\n"


@pytest.mark.parametrize("command", ["analyse", "advise", "score", "rules"])
def test_the_examples_in_the_help_run(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "our_club.toml").write_text('base = "riichi"')
    text = import_module(f"pungchow._cli.{command}").EXAMPLES
    examples = re.findall(r"^  pungchow (.+?)(?:  .*)?$", text, re.MULTILINE)
    assert len(examples) >= 3
    assert all(map(run, examples))


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("123x", 1, "needs a suit"),
        ("123m", 1, "size 3"),
        ("11111m", 1, "1m"),
        ("1m\udcff", 1, "position 2"),
        (f"{READY} --seen 1111z", 1, "1z"),
        (f"{COMPLETE} --seen 11m", 1, "1m"),
        (f"{COMPLETE} --winning 9p", 1, "9p"),
        (f"{READY} --rules tenhoo", 1, "unknown preset"),
        (f"{READY} --option limit", 1, "NAME=VALUE"),
        (f"{READY} --option colour=red", 1, "colour"),
        (f"{READY} --option preset=ema", 1, "preset"),
        (f"{READY} -r riichi --option renhou=maybe", 1, "true or false"),
        (f"{READY} -r british --option limit={'9' * 25}", 1, "limit"),
        (f"{READY} --svg no/such/folder.svg", 1, "no/such/folder.svg: "),
        (f"{READY} --nonsense", 2, "--nonsense"),
        (f"{READY} '--a\nb'", 2, "--a\\nb"),
        ("--json", 2, "HAND"),
        (f"scroe {STRAIGHT} --seat east", 2, "did you mean score?"),
        (f"--rules mcr score {STRAIGHT}", 2, "put score first"),
        ("xyzzy", 2, "try analyse, score, "),
        (f"'{__file__}'", 2, "pungchow check"),
        (f"score {STRAIGHT} -w 9m", 2, "--rules"),
        (f"score {STRAIGHT} -r mcr --honba 1", 1, "honba and sticks have no meaning"),
        ("score 12345678m234p55s -r riichi --sticks 1", 1, "--sticks is paid for a win"),
        ("score 123m11p -w 1m -r mcr", 1, "size 5"),
        (f"score {STRAIGHT} -w 9m -r mcr --seat 5z", 2, "east, south"),
        (f"score {STRAIGHT} -w 9m -r riichi --ippatsu", 1, "ippatsu needs riichi"),
        (f"score {FAR} -w 9m -r mcr", 1, "not complete"),
        ("rules --patterns", 1, "name a preset"),
    ],
)
def test_a_mistake_is_one_line(capsys, line, status, cause):
    assert main(shlex.split(line)) == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith("pungchow: ")
    assert cause in err


def test_ctrl_c_is_one_line(capsys, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(analyse, "run", interrupt)
    assert main([READY]) == 130
    assert capsys.readouterr().err == "pungchow: interrupted\n"


def test_a_closed_pipe_is_quiet(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(f"{READY}\n" * 20_000)
    with start("check", str(path)) as process:
        assert process.stdout.readline().startswith(b"rules: mcr")
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_a_terminal_without_the_characters_still_gets_the_answer(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    terminal.isatty = lambda: True
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main(["score", STRAIGHT, "-w", "9m", "-r", "mcr", "--unicode"]) == 0
    out = terminal.buffer.getvalue().decode()
    assert out.startswith(STRAIGHT)
    assert re.search(r"Pure Straight +\?\? +16 points", out)

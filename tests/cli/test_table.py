"""`pungchow table`."""

import json
import os
import subprocess
import sys

import pytest

from pungchow import Ledger, Rules
from pungchow._cli import main
from pungchow._cli.table import EXAMPLES
from tests.cli.conftest import FILE
from tests.support.platforms import linux_only
from tests.support.processes import PUNGCHOW
from tests.support.shorthand import NAMES

HAND = "234m067p23456788s"
CLASSICAL = "777m33344z pung(222m) pung(777z)"


def totals():
    return list(Ledger.load(FILE).totals.values())


def test_four_numbers_and_the_winner(table):
    table("new Ann Bo Cy Di -r classical")
    assert table("add 2 46 12 192 -w Di").splitlines() == [
        "Hand 1, east round: Di wins with 192",
        "  Ann  pays  Di  384",
        "  Bo   pays  Di  192",
        "  Cy   pays  Di  192",
        "  Ann  pays  Bo   88",
        "  Ann  pays  Cy   20",
        "  Cy   pays  Bo   34",
        "",
        "  player  score  change  total  place  next seat",
        "  Ann         2    -492   -492  4th    north",
        "  Bo         46     -70    -70  2nd    east",
        "  Cy         12    -206   -206  3rd    south",
        "  Di        192    +768   +768  1st    west",
        "Next: east round, Bo is East",
    ]


@pytest.mark.parametrize(
    "words",
    [
        "16 40 200 0 -w Bo",
        "-w east 16 40 200 0",
        "16, 40, 200, 0 --winner bo",
        "16,40,200,0 -w E",
        "'16 40 200 0' -w Bo",
        "１６ ４０ ２００ ０ -w 東",
        "Cy=200 Ann=16 Bo=40 -w Bo",
        "e=40 s=200 w=0 n=16 -w e",
    ],
)
def test_scores_keep_the_order_of_the_names_when_the_deal_has_passed(table, words):
    table("new Ann Bo Cy Di -r british")
    table("add 0 0 0 20 -w Di")
    answer = json.loads(table(f"add {words} --json"))
    assert answer["entry"]["net"] == {"Ann": -248, "Bo": 240, "Cy": 304, "Di": -296}


@pytest.mark.parametrize(
    ("rules", "words", "expected"),
    [
        ("mcr", "12 -w Cy -d Ann", [-20, -8, 36, -8]),
        ("mcr", "0 0 12 0 -w Cy", [-20, -20, 60, -20]),
        ("hong_kong", "3 -w Bo -d Di", [0, 32, 0, -32]),
        ("hkma", "3 -w Bo --liable Di", [0, 48, 0, -48]),
        ("classical", "40 -w Bo --liable Di", [0, 160, 0, -160]),
        ("classical --option losers_settle=no", "40 -w Bo", [-80, 160, -40, -40]),
        ("riichi", "8,000 -w Bo --riichi Bo,Cy", [-4000, 9000, -3000, -2000]),
        ("riichi", "8000 2000 -w Di -w Bo -d Ann", [-10000, 2000, 0, 8000]),
        ("riichi", "8000 2000 -w Di -w Bo -d Ann --riichi Di", [-10000, 3000, 0, 7000]),
        ("ema", "8000 2000 -w Di -w Bo -d Ann --riichi Di,Cy", [-10000, 3000, -1000, 8000]),
        ("ema_2025", "--draw --ready Bo --riichi Di", [-1000, 3000, -1000, -2000]),
        ("hkma --option discarder_pays=half", "3 -w Bo -d Di --liable Di", [0, 32, 0, -32]),
        ("riichi", "--draw --ready Bo --ready Di --riichi Di", [-1500, 1500, -1500, 500]),
        ("riichi", "3han30fu -w Bo --ron Cy", [0, 3900, -3900, 0]),
        ("riichi", "3 han 30 fu -w Bo --ron -d Cy", [0, 3900, -3900, 0]),
        ("riichi", "mangan --tsumo Bo --riichi", [-4000, 8000, -2000, -2000]),
        ("riichi", "2,000/4,000 -w Bo --tsumo", [-4000, 8000, -2000, -2000]),
        ("riichi", "4000 all -w Ann", [12000, -4000, -4000, -4000]),
        ("riichi", "Bo=mangan Di=1han30fu -w Bo,Di --ron Ann", [-9000, 8000, 0, 1000]),
        ("riichi", "--draw --tenpai Bo --nagashi Ann", [12000, -4000, -4000, -4000]),
        ("riichi", f"--hand {HAND} -w Bo --tsumo --riichi --dora 1m", [-4000, 8000, -2000, -2000]),
        ("riichi", f"--hand {HAND} -w Bo --ron Cy --riichi Bo,Di", [0, 6200, -5200, -1000]),
        ("riichi", f"--hand {HAND} --winning 2m -w Bo --ron Cy", [0, 3900, -3900, 0]),
        ("riichi", f"--hand {HAND} -w Bo --ron Cy --double-riichi", [0, 8000, -8000, 0]),
        ("mcr", "--hand 123456789m234p55s -w Bo -d Cy", [-8, 45, -29, -8]),
        ("hong_kong", "5faan -w Bo --tsumo", [-48, 144, -48, -48]),
        ("hong_kong", "--hand 123456789m1167z7z --wild 6z -w Bo -d Di", [0, 128, 0, -128]),
        (
            "classical",
            f"--hand '{CLASSICAL}' Ann=8 Bo=20 Di=64 -w Cy -d Bo",
            [-776, -340, 1280, -164],
        ),
        ("taiwanese", "3tai -w Bo --tsumo", [-70, 190, -60, -60]),
        ("sichuan", "--win Bo=2 --kong Cy late --ready Ann=0,Di=1", [-4, 15, -8, -3]),
        ("sichuan_online", "--draw --pig Ann", [-48, 16, 16, 16]),
        ("mcr", "--adjust Ann=-30 Bo=10 Cy=+10 Di=10 --note 'false win'", [-30, 10, 10, 10]),
        ("mcr", "--adjust Ann=−1,000 --force", [-1000, 0, 0, 0]),
        ("riichi", "--aborted --riichi e,s,w,n", [-1000] * 4),
    ],
)
def test_each_kind_of_hand(table, rules, words, expected):
    table(f"new Ann Bo Cy Di -r {rules}")
    table(f"add {words}")
    assert totals() == expected


def test_three_players(table):
    assert "three names" in table("new Ann Bo Cy Di -r sanma", 2)
    table("new Ann Bo Cy -r sanma")
    table("add 6000 -w Bo")
    table("add --draw --ready Cy")
    assert table("show").splitlines()[2:4] == [
        "     1  east   Ann   -4000  +6000  -2000  Bo wins with 6000",
        "     2  east   Bo    -1000  -1000  +2000  drawn, Cy ready",
    ]


def test_show_and_undo(table):
    table("new Ann Bo Cy Di -r riichi --option open_tanyao=false")
    empty = FILE.read_bytes()
    assert "Bo   pays  the table  1000" in table("add --draw --ready Bo --riichi Bo")
    shown = table("show")
    assert "1  east   Ann   -1000  +2000  -1000  -1000  drawn, Bo ready" in shown
    assert shown.endswith("Bo is East, 1 honba, 1 stick on the table\n")
    answer = json.loads(table("show --json"))
    assert Rules.from_json(answer["rules"]) == Rules("riichi", open_tanyao=False)
    assert (answer["seats"]["east"], answer["totals"]["Bo"]) == ("Bo", 2000)
    assert answer["hands"] == len(answer["entries"]) == answer["sticks"] == 1
    assert table("undo").startswith("Took back hand 1, east round: drawn, Bo ready\n")
    assert FILE.read_bytes() == empty


@pytest.mark.parametrize("names", ["Ann, Bo, Cy, 'Di Li'", "Ann,Bo,Cy,Di Li", "Ann，Bo，Cy，Di Li"])
def test_names_with_commas_between_them(table, names):
    table(f"new {names} -r mcr")
    assert Ledger.load(FILE).names == ("Ann", "Bo", "Cy", "Di Li")


def test_names_in_any_script_line_up(table):
    assert table("new 陳美玲さん Zoe\u0308 น้ำ 123m -r mcr").splitlines()[2:7] == [
        "  player      total  place  next seat",
        "  陳美玲さん      0  1st    east",
        "  Zoe\u0308             0  1st    south",
        "  น้ำ              0  1st    west",
        "  123m            0  1st    north",
    ]
    table("add 8 -w Zoë")
    assert totals() == [-16, 48, -16, -16]


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("new A B C D -r mcr", 1, "game.json: File exists"),
        ("new A B C D", 2, "required: -r/--rules"),
        ("new A B C -r mcr", 2, "four names"),
        ("new A B C '\x1b[2J' -r mcr", 1, "U+001B"),
        ("add 1 2 3 4", 2, "needs --winner"),
        ("add 40 -w Bo", 1, "four scores, for Ann, Bo, Cy, Di; found 1"),
        ("add 1 2 3 4 5 -w Bo", 1, "found 5"),
        ("add 1 2 3 -4 -w Bo", 1, "not '-4'"),
        ("add 1 2 3 4.5 -w Bo", 1, "not '4.5'"),
        ("add 1 20 3 2000 -w Bo", 1, "limit of 1000 (north is Di)"),
        ("add 1 2 3 4 -w Bo", 1, "2 is below the 20 points of any win (south is Bo)"),
        ("add Bo=1 bo=2 -w Bo", 1, "names Bo twice"),
        ("add 1 2 3 4 -w '\x1b[2J'", 1, "the players are Ann (east)"),
        ("add 1 2 3 4 -w Bo -w Cy", 1, "2 winners"),
        ("add 1 2 3 4 -w Bo -d Cy -d Di", 2, "--discarder takes one player"),
        ("add 1 2 3 4 -w Bo -r mcr", 2, "takes no --rules"),
        ("add 1 2 3 4 -w Bo --ready Cy", 2, "takes no --ready"),
        ("add --draw -w Bo", 2, "takes no --winner"),
        ("add --draw 8", 2, "takes no '8'"),
        ("add 1 2 3 4 -w Bo --ron", 2, "--ron needs the player"),
        ("add 1 2 3 4 -w Bo --ron Cy --tsumo", 2, "not both"),
        ("add 1 2 3 4 -w Bo --dora 1m", 2, "without --hand takes no --dora"),
        ("add 1 2 3 mangan -w Di", 1, "whole number of points, not 'mangan'"),
        (f"add --hand '{CLASSICAL}' -w Cy", 1, "give the others' as NAME=SCORE"),
        (f"add --hand '{CLASSICAL}' Bo=2 -w Cy --seat east", 1, "made for the seat east"),
        (f"add --hand '{CLASSICAL}' Bo=2 -w Cy --option limit=500", 2, "the ledger has its rules"),
        ("add --hand 123456789m234p5s Bo=2 -w Cy", 1, "lacks its winning tile"),
        ("add --draw --nagashi Bo", 1, "only riichi rules"),
        ("add --draw --start 0", 2, "arguments: --start"),
        ("add --penalty Bo -w Cy", 2, "a penalty takes no --winner"),
        ("add --adjust Ann=-30 Bo=10", 1, "sum to -20"),
        ("add --adjust Ann=x", 1, "not 'x'"),
        ("add --adjust Ann", 2, "NAME=AMOUNT"),
        ("add --draw --note '\x1b[2J'", 1, "U+001B"),
        ("add --win Bo 2", 1, "needs Sichuan rules"),
        ("add --kong Bo", 1, "needs Sichuan rules"),
        ("edit --draw", 2, "required: N"),
        ("edit 1 --draw", 1, "there are none"),
        (f"show --csv {FILE}", 1, "this command's input"),
        ("show --csv --json", 2, "cannot both"),
        ("show --csv out --svg ./out", 2, "cannot both"),
        ("end --uma 5", 2, "arguments: --uma"),
        ("new A B C D -r riichi --uma 15,5", 1, "multiple of 100"),
        ("new A B C D -r mcr --uma x", 1, "--uma takes whole numbers"),
        ("edit 1 --remove --note x", 2, "takes no --note"),
        ("new A B C D -r mcr --stake 1/0", 2, "such as 0.1"),
        ("undo 3", 2, "arguments: 3"),
        ("undo", 1, "no hand to undo"),
    ],
    ids=ascii,
)
def test_a_refusal_names_its_cause_and_changes_nothing(table, line, status, message):
    table("new Ann Bo Cy Di -r classical")
    before = FILE.read_bytes()
    error = table(line, status)
    assert message in error
    assert error.rstrip().isprintable()
    assert FILE.read_bytes() == before


@pytest.mark.parametrize("line", ["add --draw", "show", "undo"])
def test_a_missing_or_newer_file(table, line):
    assert "game.json: No such file" in table(line, 1)
    assert not FILE.exists()
    FILE.write_text(newer := '{"format": "pungchow-ledger", "version": 3}')
    assert "format version 3" in table(line, 1)
    assert FILE.read_text() == newer


def test_the_examples_in_the_help_run(table):
    for rules in ("mcr", "sichuan"):
        Ledger(NAMES, rules).save(f"{rules}.json")
    lines = [line.split("  ")[1] for line in EXAMPLES.splitlines() if line.startswith("  ")]
    assert [main(line.split()[1:]) for line in lines] == [0] * 11


def full_disk():
    return open("/dev/full", "wb")


def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    return open(writing, "wb")


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("output", [full_disk, closed_pipe])
def test_a_change_that_cannot_be_printed_says_that_it_was_saved(table, output, unbuffered):
    for line, change, hands in [
        (f"new {FILE} Ann Bo Cy Di -r mcr", "the new ledger", 0),
        (f"add {FILE} 8 -w Bo", "hand 1", 1),
        (f"undo {FILE} --json", "the undoing of hand 1", 0),
    ]:
        command, env = [*PUNGCHOW, "table", *line.split()], {"PYTHONUNBUFFERED": unbuffered}
        with output() as stdout:
            done = subprocess.run(
                command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=os.environ | env
            )
        [message] = done.stderr.splitlines()
        assert message.startswith(f"pungchow: saved {change} in {FILE}, but could not print")
        assert (done.returncode, len(Ledger.load(FILE))) == (3, hands)


def test_ctrl_c_during_the_report_says_that_the_hand_was_saved(table, monkeypatch):
    def interrupt(text):
        raise KeyboardInterrupt

    table("new Ann Bo Cy Di -r mcr")
    monkeypatch.setattr(sys.stdout, "write", interrupt)
    assert "saved hand 1" in table("add 8 -w Bo", 3)
    assert totals() == [-16, 48, -16, -16]


def test_commands_at_once(table):
    def at_once(*lines):
        start = [sys.executable, "-c", "import sys, pungchow._cli as cli; sys.exit(cli.main())"]
        commands = [subprocess.Popen([*start, "table", *line.split()]) for line in lines]
        return [command.wait() for command in commands]

    statuses = at_once(*(f"new {FILE} Ann Bo Cy {last} -r mcr" for last in "XYZ"))
    assert sorted(statuses) == [0, 1, 1]
    assert Ledger.load(FILE).names[-1] == "XYZ"[statuses.index(0)]
    assert at_once(*(f"add {FILE} {total} -w Ann" for total in (10, 20, 30, 40))) == [0] * 4
    assert totals()[0] == 3 * (100 + 4 * 8)

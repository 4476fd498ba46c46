"""Whole games at the shell. Each total beside a hand was worked out from the rules."""

import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pungchow import Ledger
from pungchow._cli import main
from tests.cli.conftest import FILE


def play(table, terms, hands):
    """Keeps a game that is over after its last hand and no sooner, and ends it."""
    table(f"new {terms}")
    for at, (words, totals) in enumerate(hands, start=1):
        answer = json.loads(table(f"add {words} --json"))
        assert totals is None or list(answer["totals"].values()) == totals, words
        assert (answer["is_over"], answer["final"]) == (at == len(hands), None), words
    assert "the game is over" in table("add --draw", 1)
    return json.loads(table("end --json"))


def test_riichi(table):
    end = play(
        table,
        "A B C D -r riichi --start 25000 --uma 20000,10000 --oka 20000 --rounds 2 --stake 50/1000",
        [
            ("3han30fu -w B --ron C --riichi B", [0, 3900, -3900, 0]),
            ("4000all -w B --tsumo", [-4000, 15900, -7900, -4000]),
            ("--draw --tenpai A,C --riichi C", [-2500, 14400, -7400, -5500]),
            ("mangan -w D --tsumo", [-4700, 12200, -11600, 4100]),  # 2 honba and a stick.
            ("--penalty A", [-12700, 14200, -9600, 8100]),  # D deals, and deals again.
            ("haneman -w A --ron B", [-700, 2200, -9600, 8100]),
            ("--draw --nagashi C", [-4700, 200, -1600, 6100]),
            ("1000 -w C --ron D", [-4700, 200, -300, 4800]),
            ("700/1300 -w A", [-2000, -500, -1600, 4100]),
            ("--draw --tenpai B --riichi B", [-3000, 1500, -2600, 3100]),  # Nobody has 30,000.
            ("--draw --tenpai D --riichi D", [-4000, 500, -3600, 5100]),
        ],
    )
    assert (end["totals"]["D"], end["points"]["D"], end["sticks"]) == (7100, 32100, 0)
    assert end["final"] == {"A": -29000, "B": 5500, "C": -18600, "D": 42100}
    assert [placing["money"] for placing in end["placings"]] == [2105, 275, -930, -1450]


def test_ema(table):
    end = play(
        table,
        "A B C D -r ema --start 30000 --uma 15000,5000 --rounds 2",
        [
            ("2han30fu mangan -w B -w D --ron A", [-10000, 2000, 0, 8000]),
            ("--penalty D", [-10000, 2000, 0, 8000]),  # It is taken after the uma.
            ("4han30fu -w C --ron A", [-17700, 2000, 7700, 8000]),
            ("--draw", None),
            ("300/500 -w C", [-18100, 1600, 9100, 7400]),
            ("--draw", None),
            ("--draw", None),
            ("1han30fu -w D --ron B", [-18100, 0, 9100, 9000]),
            ("--adjust D=100 A=-100", [-18200, 0, 9100, 9100]),
            ("--draw --tenpai B --riichi B", [-19200, 2000, 8100, 8100]),
        ],
    )
    # C and D share first and second place, and the stick.
    assert end["final"] == {"A": -34200, "B": -3000, "C": 18600, "D": -1400}
    assert [placing["place"] for placing in end["placings"]] == [1, 1, 3, 4]


def test_three_players(table):
    end = play(
        table,
        "A B C -r sanma --start 35000 --uma 20000 --oka 15000 --rounds 1",
        [
            ("2000/4000 -w B", [-4000, 6000, -2000]),
            ("--draw --tenpai B", [-5000, 8000, -3000]),
            ("3han40fu -w C --ron B", [-5000, 2600, 2400]),
            ("4000all -w C", [-9000, -1400, 10400]),  # The last dealer leads, with 40,000.
        ],
    )
    assert end["final"] == {"A": -34000, "B": -6400, "C": 40400}


def test_mcr(table):
    one_round = [(words, None) for words in ("8 -w A", "12 -w B -d C", "--draw", "--draw")]
    hands = [("--penalty A", [-30, 10, 10, 10]), *one_round * 4]
    end = play(table, "A B C D -r mcr --rounds 4 --reseat --table-points", hands)
    assert end["final"] == {
        "A": 4 * 40 - 30,
        "B": 4 * 20 + 10,
        "C": -4 * 36 + 10,
        "D": -4 * 24 + 10,
    }
    assert {p["name"]: p["table_points"] for p in end["placings"]} == {
        "A": 4,
        "B": 2,
        "D": 1,
        "C": 0,
    }
    seatings = ["".join(entry.players) for entry in Ledger.load(FILE).entries[1:]]
    assert seatings[::4] == ["ABCD", "BADC", "CDBA", "DCAB"]
    assert seatings[4:8] == ["BADC", "ADCB", "DCBA", "CBAD"]


def test_hong_kong(table):
    end = play(
        table,
        "A B C D -r hong_kong --rounds 1 --stake 0.5",
        [
            ("5faan -w A --tsumo", [144, -48, -48, -48]),
            ("--draw", None),
            ("3faan -w B --ron C", [144, -16, -80, -48]),
            ("--penalty D", [912, 752, 688, -2352]),
            ("10 faan -w C --ron A", [400, 752, 1200, -2352]),
            ("4 -w D", [368, 720, 1168, -2256]),
            ("3番 -w A --ron B", [400, 688, 1168, -2256]),
        ],
    )
    assert end["final"] == end["totals"]
    assert [placing["money"] for placing in end["placings"]] == [584, 344, 200, -1128]


def test_sichuan(table):
    end = play(
        table,
        "A B C D -r sichuan --rounds 3",
        [
            ("--kong A concealed --win B 2 from C --ready D=1", [-2, 4, -6, 4]),
            # The kong is given back, and C pays 2 and 8; then only C is left to pay B.
            ("--kong C from D --win A 1 D 3fan from C after-kong --win B 0", [0, 6, -18, 12]),
            ("--kong A added --ready B=2 --fined-pig D", [-4, 18, -22, -16]),
        ],
    )
    assert end["final"] == end["totals"]
    assert [entry.players[0] for entry in Ledger.load(FILE).entries] == ["A", "B", "C"]


@pytest.mark.parametrize(
    "hand", ["123m456p789s333z55p --wild 7z", "123m456p789s333z1j5p --jokers 2"]
)
def test_a_hand_with_its_own_wilds_is_checked_like_any_other(table, hand):
    table("new A B C D -r hong_kong --option min_faan=0")
    assert "west round" in table(f"add --hand {hand} -w A -d B --round west", 1)
    assert "made for the seat west" in table(f"add --hand {hand} -w A -d B --seat west", 1)
    assert "B  pays  A" in table(f"add --hand {hand} -w A -d B")


@pytest.mark.parametrize(("rules", "places"), [("riichi", "2314"), ("ema", "2214")])
def test_the_standings_share_a_place_only_where_the_rules_do(table, rules, places):
    table(f"new A B C D -r {rules}")
    assert "".join(re.findall(r"(\d)(?:st|nd|rd|th)", table("add 1000 -w C -d D"))) == places


def test_taiwanese(table):
    end = play(
        table,
        "A B C D -r taiwanese --rounds 1",
        [
            ("2tai -w A --ron B", [60, -60, 0, 0]),
            ("3 -w B", [-30, 150, -60, -60]),  # The dealer pays 3 tai more, on a streak of 1.
            ("0 -w C --ron D", [-30, 150, -30, -90]),
            ("1 -w D --ron C", [-30, 150, -80, -40]),
            ("1 -w A --ron B", [10, 110, -80, -40]),
        ],
    )
    assert end["final"] == end["totals"]


def test_undo_takes_back_the_end_and_then_a_hand(table):
    table("new A B C D -r riichi --rounds 2")
    table("add --draw --tenpai B --riichi B")
    before = FILE.read_bytes()
    assert "before its last round was over" in table("end")
    assert "end                   0  +1000      0      0  sticks left" in table("show")
    for line in ("add --draw", "add --draw --force", "end"):
        assert "has been ended" in table(line, 1)
    assert table("undo").startswith("Took back the end of the game\n")
    assert FILE.read_bytes() == before


def test_a_game_that_is_over_takes_a_correction_or_plays_on_if_told(table):
    table("new A B C D -r riichi --rounds 2 --start 25000")
    assert "The game is over" in table("add yakuman -w B --ron C")
    assert "The game is over" in table("add --draw --force")
    assert "Next: east round, C is East" in table("add --adjust C=7000 B=-7000")


def test_edit(table):
    table("new A B C D -r riichi")
    for words in ("--draw --tenpai B", "mangan -w C --ron D", "1000 -w A --ron B"):
        table(f"add {words}")
    assert "1 later hand: 2" in table("edit 1 --draw --tenpai B --riichi B")
    before = FILE.read_bytes()
    refusal = table("edit 1 --draw --tenpai A", 1)
    assert "hand 2's dealer from B to A, so nothing was changed; add --force" in refusal
    assert "no hand pays" in table("edit 2 8100 -w C --ron D", 1)
    assert "from 1 to 3" in table("edit 4 --draw", 1)
    assert FILE.read_bytes() == before
    answer = json.loads(table("edit 1 --remove --force --json"))
    assert answer["totals"] == {"A": 1000, "B": -1000, "C": 8000, "D": -8000}
    assert (answer["hands"], answer["changed"], answer["seats"]["east"]) == (2, [1], "C")


NAMES = ["=1+1", "007", '<b>"美&', "-x,y"]


def odd_ledger():
    ledger = Ledger(NAMES, "mcr")
    ledger.record({"=1+1": 8}, "=1+1", note="<i>")
    ledger.save(FILE)


def test_names_stay_text_in_csv(table, run):
    odd_ledger()
    assert list(csv.reader(io.StringIO(text := table("show --csv")))) == [
        ["hand", "round", "East", "'=1+1", "'007", '<b>"美&', "'-x,y", "outcome"],
        ["1", "east", "'=1+1", "48", "-16", "-16", "-16", "'=1+1 wins with 8 (<i>)"],
    ]
    assert run(f"table show --csv {FILE}") == text
    assert "next seat" in table("show --csv out.csv")
    assert Path("out.csv").read_text("utf-8") == f"\ufeff{text}"


def test_the_chart_has_a_line_and_a_name_for_each_player(table):
    odd_ledger()
    table("show --svg out.svg")
    assert Path("out.svg").read_text("utf-8") == table("show --svg")
    parts = list(ElementTree.parse("out.svg").iter())
    keys = [part.text for part in parts if part.tag.endswith("text")][-4:]
    assert keys == ["=1+1: +48", "007: -16", '<b>"美&: -16', "-x,y: -16"]
    lines = [part.get("d") for part in parts if "L" in part.get("d", "")]
    ends = [float(line.removesuffix("h0").split()[-1]) for line in lines]
    assert ends[0] < ends[1] == ends[2] == ends[3]


def test_show_warns_of_a_score_that_was_edited_by_hand(table, capsys):
    table("new A B C D -r mcr")
    table("add 8 -w A")
    table("add 12 -w C -d A")
    FILE.write_text(FILE.read_text().replace("12", "13"))
    assert main(["table", "show", str(FILE), "--json"]) == 0
    output, error = capsys.readouterr()
    warning = "hand 2: its payments do not match its score: C +36 for +37, A -20 for -21"
    assert (json.loads(output)["warnings"], error) == ([warning], f"pungchow: warning: {warning}\n")
    table("edit 2 13 -w C -d A")
    assert json.loads(table("show --json"))["warnings"] == []


@pytest.mark.parametrize(
    ("rules", "typed", "clean"),
    [
        ("riichi", "--draw --tenpai A B --riichi b a", "--draw --tenpai A,B --riichi A,B"),
        ("riichi", "--draw --tenpai A, B", "--draw --tenpai A,B"),
        ("riichi", "--tenpai 'A B'", "--draw --tenpai A,B"),
        ("riichi", "--draw --tenpai all", "--draw --tenpai A,B,C,D"),
        ("riichi", "--draw --tenpai None", "--draw"),
        ("riichi", "--draw --nagashi A B", "--draw --nagashi A,B"),
        ("riichi", "--riichi A C mangan -w B", "mangan -w B --riichi A,C"),
        ("riichi", "-w D B 1000 --ron A 8000", "B=8000 D=1000 -w B,D --ron A"),
        ("riichi", "1000 -w D 8000 -w B --ron A", "B=8000 D=1000 -w B,D --ron A"),
        ("riichi", "D=1000,B=mangan -w B,D --ron A", "B=8000 D=1000 -w B,D --ron A"),
        ("riichi", "mangan --tsumo south", "mangan -w B"),
        ("riichi", "--adjust A=-3,000,B=1,000,C=2000", "--adjust A=-3000 B=1000 C=2000"),
        ("riichi", "--adjust 'A=-30 B=10, C=20'", "--adjust A=-30 B=10 C=20"),
        (
            "riichi",
            "--hand 234567m 234p 45688s -w B -d C --riichi -r tenhou --honba 0 --sticks 1",
            "2600 -w B -d C --riichi",
        ),
        ("sichuan", "--ready A=1 B=2 --pig C D", "--ready A=1,B=2 --pig C,D"),
        ("sichuan", "--win B 2 fan from C", "--win B 2 from C"),
    ],
)
def test_an_entry_may_be_typed_as_it_is_said(table, rules, typed, clean):
    table(f"new A B C D -r {rules}")
    expected = table(f"add {clean} --json")
    table("undo")
    assert table(f"add {typed} --json") == expected


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("--hand 234567m234p45699s --hand 234567m234p45688s -w B -d C", 1, "the first winner"),
        ("mangan mangan -w B,D --ron C --riichi", 2, "with several winners"),
        ("mangan -w B --honba 1", 1, "this win has 0, not 1"),
        ("mangan -w B --riichi --sticks 0", 1, "this win has 1, not 0"),
        ("--hand 234567m234p45688s -w B -r mcr", 1, "under riichi rules, not mcr"),
        ("mangan --win B", 1, "use --winner"),
        ("--draw --tenpai A X", 2, "takes no 'X'"),
        ("--draw --honba 0", 2, "takes no --honba"),
    ],
)
def test_no_word_of_an_entry_is_dropped_or_guessed_at(table, words, status, cause):
    table("new A B C D -r riichi")
    assert cause in table(f"add {words}", status)


@pytest.mark.parametrize(
    "uma", ["15,000,5,000", "15,000/5,000", "5000-15000", "15000 5000", "'15000, 5000'"]
)
def test_an_uma_may_be_written_in_the_usual_ways(table, uma):
    terms = json.loads(table(f"new A B C D --uma {uma} -r mcr --json"))["terms"]
    assert terms["uma"] == [15000, 5000, -5000, -15000]


def test_an_edit_says_if_it_ends_the_game_before_its_later_hands(table):
    table("new A B C D -r riichi --rounds 2 --start 25000")
    table("add 1000 -w B --ron C")
    table("add --draw")
    assert "now over" not in table("edit 1 mangan -w B --ron C")
    assert "The game is now over after hand 1" in table("edit 1 yakuman -w B --ron C")


def test_a_name_that_looks_like_a_value_stays_text_in_csv():
    def headings(*names):
        return Ledger(names, "mcr").to_csv().split(",")[3:7]

    assert headings("True", "May 5", "$5", "#N/A") == ["'True", "'May 5", "'$5", "'#N/A"]
    assert headings("Trudy", "May", "Jun", "Bo 2") == ["Trudy", "May", "Jun", "Bo 2"]


def test_a_kong_needs_its_kind(table):
    table("new A B C D -r sichuan")
    assert "from PLAYER, concealed" in table("add --kong B", 2)

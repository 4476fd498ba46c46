"""`pungchow check`: a file reads the same however it was saved, or the cause is named."""

import csv
import gzip
import io
import json
import subprocess
import sys
import tracemalloc

import pytest

from pungchow import Hand
from pungchow._cli.check.columns import Wanted
from pungchow._cli.check.files import records
from pungchow._cli.check.lines import read_lines
from tests.support.paths import ROOT
from tests.support.processes import PUNGCHOW

UTF8 = ("--encoding", "utf-8")  # A file with many control characters is not taken for text.
SAMPLES = ROOT / "examples" / "hands"
A, B, C = "11122233344455m", "23m456p789s11122z", "1358m2479p34s115z"


def test_the_three_formats(check):
    content = f"{A}\n\n{B}\n{C}\n"
    assert check(content)[1].splitlines() == [
        "rules: mcr",
        "line     complete  shanten  waits              hand",
        f"1        yes       -1       -                  {A}",
        f"3        no        0        14m                {B}",
        f"4        no        3        -                  {C}",
    ]
    assert check(content, "--csv", "--rules", "ema")[1].splitlines()[:3] == [
        "line,hand,complete,shanten,waits,rules,partial",
        f"1,{A},true,-1,,ema,false",
        f"3,{B},false,0,14m,ema,false",
    ]
    assert json.loads(check(content, "--json")[1].splitlines()[1]) == {
        "line": 3,
        "hand": B,
        "complete": False,
        "shanten": 0,
        "waits": ["1m", "4m"],
        "rules": {"preset": "mcr", "options": {}},
        "partial": False,
    }


@pytest.mark.parametrize(
    ("sample", "count"),
    [("hands.txt", 8), ("games.csv", 5), ("problems.json", 4), ("problems.jsonl", 4)],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_encodings_and_line_ends_change_nothing(check, sample, count, newline, encoding):
    text = (SAMPLES / sample).read_text(encoding="utf-8")
    clean = check(text, "--json")
    assert (clean[0], len(clean[1].splitlines())) == (0, count)
    assert check(text.replace("\n", newline).encode(encoding), "--json") == clean


@pytest.mark.parametrize(
    "content",
    [
        f"{A}\n{B}",
        f"# mine\n\n  {A}  # four splits\n// more\n#\ttabbed\n{B}\n",
        f"Hand\n{A}\n\ufeffHand\n{B}\n",
        f'"{A}",\n“{B}”;;\n',
        f"```text\n{A}\n{B}\n```\n",
        "111m,222m,333m,444m,55m\n23m;456p;789s;11122z\n",
        f"id,hand\n1,{A}\n,\n2,{B}\nid,hand\n",
        f"sep=;\nid; Hand ;note\n1; {A} ;a, b\n;;\n2;{B}\n",
        f'hand\tseat\n{A}\tE\n"{B}"\tS\n',
        f"east,south,problem\n1,2,{A}\n3,4,{B}\n",
        f"id|手牌\n1|{A}\n2|{B}\n",
        f"Hands,,\nTuesday's club night,,\n,,\nid,N,tiles\n1,E,{A}\n2,S,{B}\n",
        f",hand\n0,{A}\n1,{B}\n",
        f"#,hand\n1,{A}\n# 2,{C}\n3,{B}\n",
        f"id,problem\n1,{A}\n2,{B}\n",
        f"1;{A};x\n2;{B};y\n",
        f'note,hand\n"two\n# lines",{A}\n5" tiles,"23m, 456p, 789s, 11122z"\n',
        f'size,note,hand\n5" tiles,"two\nlines",{A}\n,,{B}\n',
        f'id,hand\n"\n1,{A}\n# a quote,"left open\n2,"{B}"\n"# saved, by Excel",\n',
        f'"\n{A}\n{B}\n"\n',
        f'hand,note\n\'{A},a, b, c\n="{B}",\n',
    ],
)
def test_what_people_save_reads_as_the_clean_file(read, content):
    assert read(content) == ([A, B], [])


@pytest.mark.parametrize("seat", ["east", "South", "南风"])
def test_a_seat_beside_a_hand_is_not_its_last_tile(read, seat):
    assert read(f"{B},{seat}\n{C},{seat}\n") == ([B, C], [])


@pytest.mark.parametrize("column", ["After", "3"])
def test_a_column_by_heading_or_number(read, column):
    content = f"title\nid;before;after\n1;{C};{A}\n2;{C};{B}\n"
    assert read(content, "--column", column) == ([A, B], [])


def test_a_numbered_column_needs_no_header(read):
    assert read(f"{B},1m\n1m,E\n", "--column", "1") == ([B, str(Hand("1m", partial=True))], [])


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (f"{A}\n123x\n{B}\n", 2, "needs a suit"),
        (f"not a hand\n{A}\n{B}\n", 1, "a title needs a #"),
        (f"{A}\n\n123m\n{B}\n", 3, "size 3"),
        (f"{A}\n{B},E\n{B}\n", 2, "or another column"),
        (f"123m,456p,789s,11122z,1m\n{A}\n{B}\n", 1, "15"),
        (f"{A}\n{'1m' * 600}\n{B}\n", 2, "1000"),
        (f"{'1m' * 100_000}\n{A}\n{B}\n", 1, "65,536"),
        (f"id,hand\n1,{A}\n2,\n3,{B}\n", 3, "no hand in column 2"),
        (f"id,hand\n1,{A}\n2,1112345m,678p\n3,{B}\n", 3, "quote a hand"),
        (f'id,hand\n1,"{C}\n2,{A}\n3,"{B}"\n', 2, "quote is not closed"),
        (f"id,hand\n#1,{C}\n2,{A}\n3,{B}\n", 2, "a row or a comment"),
        (f"1,oops\n2,{A}\n3,{B}\n", 1, "not part of a tile"),
    ],
    ids=lambda value: str(value)[:20].encode("ascii", "replace").decode(),
)
def test_a_bad_line_is_named_and_the_rest_run(read, content, line, cause):
    hands, [error] = read(content)
    assert hands == [A, B]
    assert error.startswith(f"line {line}: ")
    assert error.isprintable()
    assert cause in error.replace("1,000", "1000")


@pytest.mark.parametrize(
    ("encoding", "headings", "name"),
    [
        ("cp932", "名前,手牌,副露,ツモ", "田中さくら"),
        ("gbk", "姓名,手牌,副露,摸牌", "张伟"),
        ("cp950", "姓名,手牌,副露,摸牌", "陳美玲"),
        ("cp1252", "name,hand,melds,draw", "Chloé"),
    ],
)
def test_what_windows_writes_is_read_whole(check, encoding, headings, name):
    content = f"{headings}\n{name},23468m34s,pung(666p) chow(234p),8m\n"
    status, out, errors = check(content.encode(encoding), "--json", "--keep", "1")
    assert (status, errors) == (0, [])
    assert json.loads(out)["hand"] == "234688m34s pung(666p) chow(234p)"
    assert json.loads(out)["kept"] == {"1": name}


def test_the_encoding_is_told_from_the_whole_file(check):
    content = f"name,hand\n{'# a comment of no great interest' * 1000}\n" * 8 + f"Chloé,{A}\n"
    assert "Chloé" in check(content.encode("cp1252"), "--keep", "name")[1]


def test_a_pipe_is_utf_8_unless_another_encoding_is_named():
    def piped(content, *options):
        command = [*PUNGCHOW, "check", "-", "--csv", *options]
        return subprocess.run(command, input=content, capture_output=True)

    text = "\x1b[31m23m456p789s東東東南南\x1b[0m\n\x1a"
    assert B.encode() in piped(f"\ufeff{text}".encode()).stdout
    assert B.encode() in piped(text.encode("cp932"), "--encoding", "cp932").stdout
    refused = piped(text.encode("cp932"))
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert b"cannot be read as utf-8; name its own with --encoding" in refused.stderr


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"PK\x03\x04....", [], "save the sheet as CSV"),
        pytest.param(
            gzip.compress("".join(f"{n},{A}\n" for n in range(99)).encode(), mtime=0),
            [],
            "compressed",
            id="gzip",
        ),
        (A, ["--encoding", "klingon"], "unknown encoding"),
        (A, ["--encoding", "hex"], "unknown encoding"),
        (A, ["--encoding", "utf-16"], "cannot be read as utf-16"),
        (f"{A},{B}\n", [], "column 1 or 2"),
        (f"hand,tiles\n1,{B}\n", [], "column 1 or 2"),
        (f"id,hand\n1,{A}\n", ["--column", "tehai"], "no column 'tehai' of hands in 'id,hand'"),
        (f"id,hand\n1,{A}\n", ["--column", "3"], "no column '3'"),
        (f"id,hand\n1,{A}\n", ["--keep", "name"], "no column 'name'"),
        (A, ["--keep", "1"], "needs a table"),
    ],
)
def test_a_file_that_cannot_be_read_is_one_line(check, content, options, cause):
    status, out, [error] = check(content, *options)
    assert (status, out) == (1, "")
    assert cause in error


@pytest.mark.parametrize("content", ["", "id,hand\n", "# nothing\n"])
def test_a_file_without_hands_is_remarked_on(check, content):
    assert check(content, "--json") == (0, "", ["pungchow: the file has no hands"])


def test_a_kept_formula_stays_text(check):
    notes = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "＝1", "-5", "plain"]
    content = "=note,hand\n" + "".join(f"{note},{A}\n" for note in notes)
    rows = csv.reader(io.StringIO(check(content, "--csv", "--keep", "=note")[1]))
    guarded = [f"'{note}" for note in ["=note", *notes[:-2]]]
    assert [row[-1] for row in rows] == [*guarded, "-5", "plain"]
    first = check(content, "--json", "--keep", "1")[1].splitlines()[0]
    assert json.loads(first)["kept"] == {"1": "=1+1"}


def test_kept_text_cannot_steer_the_terminal(check):
    assert check(f"note,hand\na\x1b[2Jb,{A}\n", "--keep", "note", *UTF8)[1].endswith("a\\x1b[2Jb\n")


def test_kept_text_cannot_steer_the_terminal_in_csv(check):
    content = f'n\x07,hand\n"\x1b]0;a\x07\x9b2J\x08\tb\nc",{A}\n'
    rows = csv.reader(io.StringIO(check(content, "--csv", "--keep", "n\x07", *UTF8)[1]))
    assert [row[-1] for row in rows] == ["n\\x07", "\\x1b]0;a\\x07\\x9b2J\\x08\tb\nc"]


@pytest.mark.parametrize(
    "note",
    [
        "\nlate",
        "\n",
        "\n\nx\n",
        " \nx",
        ",;\nx",
        '"\nx',
        "# a\nb",
        "\n# b",
        "sep=;\n",
        "a\nb",
        f"{C}\nx",
    ],
)
@pytest.mark.parametrize("header", [[], ["note", "hand"], ["\nnote", "hand"]], ids=repr)
@pytest.mark.parametrize("before", [[], [""], ["1"]], ids=repr)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_cell_with_line_breaks_is_read_whole(check, note, header, before, delimiter):
    table, content = [[*before, note, A], [*before, note, B]], io.StringIO()
    headings = [["id"] * len(before) + header] if header else []
    csv.writer(content, delimiter=delimiter).writerows(headings + table)
    status, out, errors = check(content.getvalue(), "--json", "--keep", str(len(before) + 1))
    assert (status, errors) == (0, [])
    rows = [json.loads(line) for line in out.splitlines()]
    assert [[*before, *row["kept"].values(), row["hand"]] for row in rows] == table
    first = 1 + sum(1 + "".join(row).count("\n") for row in headings)
    assert [row["line"] for row in rows] == [first, first + 1 + note.count("\n")]


def test_each_answer_comes_before_the_next_line_is_sent():
    command = [*PUNGCHOW, "check", "-", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        for hand in (A, B):
            print(hand, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["hand"] == hand
    assert process.returncode == 0


class Endless(io.RawIOBase):
    def __init__(self, pattern):
        self.pattern = pattern

    def readable(self):
        return True

    def readinto(self, buffer):
        data = self.pattern * (len(buffer) // len(self.pattern))
        buffer[: len(data)] = data
        return len(data)


def test_an_endless_line_is_refused_at_once():
    _, found = records(read_lines(io.BufferedReader(Endless(b"1m")), "utf-8"), Wanted())
    assert next(found).fault == "a line has at most 65,536 characters"


@pytest.mark.parametrize("data", [b"1m" * 4_000_000, f"{B}\n".encode() * 20_000], ids=len)
def test_memory_does_not_grow_with_a_stream(data):
    tracemalloc.start()
    try:
        count = sum(1 for _ in records(read_lines(io.BytesIO(data), "utf-8"), Wanted())[1])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == max(data.count(b"\n"), 1)
    assert peak < 600_000


def test_a_terminal_gets_a_progress_bar(check, monkeypatch):
    quiet = check(A)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, errors = check(A)
    assert (status, out) == quiet[:2]
    assert any("100%" in line for line in errors)

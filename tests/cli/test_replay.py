"""`pungchow replay`."""

import csv
import json
import shlex
import zipfile
from pathlib import Path

import pytest

from pungchow import logs
from pungchow._cli import main
from tests.support.logs import log_of, played, story, texts


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    """The status, the output and the error lines, in a folder with `games/`."""
    monkeypatch.chdir(tmp_path)
    Path("games").mkdir()
    for name in ("mjlog", "mjai"):
        Path("games", f"{name}.log").write_text(texts(0)[name], encoding="utf-8")

    def replay(line):
        status = main(["replay", *shlex.split(line)])
        out, err = capsys.readouterr()
        return status, out, err.splitlines()

    return replay


def test_it_prints_the_hands_and_goes_on_past_bad_files(replay):
    Path("bad").write_text("?")
    Path("off").write_text(texts(0)["mjai"].replace('"end_game"', '"end_game","scores":[1,2,3,4]'))
    status, out, errors = replay("bad none off games")
    assert (status, [line.split(": ")[1] for line in errors]) == (1, ["bad", "none", "off"])
    assert out.endswith("3 games, 6 hands; 1 with mismatches, 2 refused\n")
    assert out.count(f"{log_of('riichi', 0, 2).points[0]:,}") >= 3
    assert replay("games --quiet") == (0, "2 games, 4 hands; 0 with mismatches, 0 refused\n", [])
    found = [json.loads(line) for line in replay("games --json")[1].splitlines()]
    assert [game["format"] for game in found] == ["mjai", "mjlog"]


def test_names_stay_text(replay):
    log = played("riichi", 0, 2)[0].log(["\x1b[2J\x9b", "=cmd()", "[red]a", "\u202e"])
    Path("g").write_text(json.dumps(log.to_json()))
    for line in ("g", "g --json", "g --to mjai", "g --to tenhou"):
        assert replay(line)[1].replace("\n", "").isprintable()
    assert logs.loads(replay("g --to mjai")[1])[0].names == log.names
    replay("g --decisions out.csv")
    names = {row["name"] for row in csv.DictReader(Path("out.csv").read_text("utf-8").splitlines())}
    assert names >= {"\\x1b[2J\\x9b", "'=cmd()"}


@pytest.mark.parametrize("to", ["mjai", "tenhou", "pungchow"])
def test_conversion(replay, to):
    expected = [story(log_of("riichi", 0, 2))] * 2
    assert list(map(story, logs.loads(replay(f"games --to {to}")[1]))) == expected
    assert replay(f"games --to {to} -o out")[0] == 0
    assert sorted(path.stem for path in Path("out").iterdir()) == ["mjai", "mjlog"]
    assert list(map(story, logs.read("out"))) == expected
    status, _, errors = replay(f"games/mjai.log --to {to} -o out")
    assert (status, "is left as it is" in errors[0]) == (1, True)


def test_no_name_in_an_archive_leads_out_of_the_folder(replay):
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("../../x.mjlog.gz", texts(0)["mjai"] * 2)
        archive.writestr("mcr", texts(0)["ijcai"])
    status, _, errors = replay("a.zip --to mjai -o out")
    assert (status, len(errors), "holds only riichi" in errors[0]) == (1, 1, True)
    assert sorted(path.name for path in Path("out").iterdir()) == ["x-1.jsonl", "x-2.jsonl"]


@pytest.mark.parametrize("out", ["out.csv", "out.parquet"])
def test_decisions_replace_only_earlier_decisions(replay, out):
    parquet = pytest.importorskip("pyarrow.parquet")
    for _ in range(2):
        assert replay(f"games --decisions {out}")[0] == 0
    expected = [row for name, log in logs.read_named("games") for row in logs.rows(log, name)]
    if out == "out.parquet":
        assert parquet.read_table(out).to_pylist() == expected
    else:
        found = csv.DictReader(Path(out).read_text("utf-8").splitlines())
        assert [row["action"] for row in found] == [row["action"] or "" for row in expected]
    saved = Path(out).read_bytes()
    assert (replay(f"none --decisions {out}")[0], Path(out).read_bytes()) == (1, saved)
    Path(out).write_text("mine")
    assert (replay(f"games --decisions {out}")[0], Path(out).read_text()) == (1, "mine")
    assert sorted(path.name for path in Path().iterdir()) == ["games", out]


@pytest.mark.parametrize(
    "line",
    ["-o out", "--to mjai -o games/out", "--decisions a.txt", "--jokers 1", "--json --to mjai"],
)
def test_misuse(replay, line):
    assert replay(f"games {line}")[0] == 2

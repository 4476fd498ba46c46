"""`--rules FILE.toml`, and `pungchow rules FILE.toml`."""

import json
import shutil

import pytest

from pungchow import Ledger, Referee, Rules
from pungchow._cli import main
from tests.support import games
from tests.support.paths import ROOT

HAND = "222333444m678p55s"


@pytest.fixture(autouse=True)
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copy(ROOT / "examples/rules/riichi_club.toml", tmp_path / "club.toml")


@pytest.mark.parametrize("command", ["", "score", "explain", "advise"])
def test_every_command_takes_a_file(run, command):
    assert "Riichi Club" in run(f"{command} {HAND} --rules club.toml")


@pytest.mark.parametrize("line", ["replay log", "review log -p 0 --json", "match quick --walls 1"])
def test_the_commands_of_games_take_a_file(run, club, tmp_path, line):
    game = games.play(Referee(Rules.load(club), seed=0, deals=1))
    (tmp_path / "log").write_text(game.log().to_mjai(), "utf-8")
    assert "Riichi Club" in run(f"{line} --rules club.toml --option open_tanyao=false")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"score {HAND} -r club.toml --svg club.toml", "is a rule file"),
        ("rules club.toml.txt", "a rule file's name ends in .toml"),
        ("rules club.toml --toml --option red_fives=true", "under [options]"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_kept(capsys, club, line, cause):
    before = club.read_bytes()
    assert main(line.split()) != 0
    assert (cause in capsys.readouterr().err, club.read_bytes()) == (True, before)


def test_rules_lists_a_file_and_prints_a_presets(run):
    out = run("rules club.toml")
    assert ("red_fives=false" in out, "sanrenkou" in out, "ippatsu" in out) == (True, True, False)
    assert run("rules changsha --toml") == Rules("changsha").toml


def test_check_reads_its_own_answers(run, club, tmp_path):
    (tmp_path / "hands.txt").write_text(HAND)
    answer = run("check hands.txt -r club.toml --json")
    (tmp_path / "again.jsonl").write_text(answer, "utf-8")
    assert Rules.from_json(json.loads(run("check again.jsonl --json"))["rules"]) == Rules.load(club)


def test_a_table_takes_birds_kongs_and_the_last_drawer(run, tmp_path):
    text = "base = 'red_centre'\noptions.dealer_after_draw = 'last_drawer'"
    (tmp_path / "ours.toml").write_text(text)
    run("table new game.json Ann Bo Cy Di --rules ours.toml")
    (tmp_path / "ours.toml").unlink()
    run("table add game.json 1 --winner Cy --birds 5m2p --kong Ann from Bo")
    run("table add game.json --draw --last-drawer Di --kong Ann concealed")
    ledger = Ledger.load("game.json")
    assert (ledger.totals, ledger.east) == ({"Ann": 0, "Bo": -6, "Cy": 9, "Di": -3}, "Di")

"""`pungchow bot` and `pungchow match`."""

import io
import json
import re
import shlex
import subprocess
import sys

import pytest

import pungchow as pc
from pungchow import _native
from pungchow._cli import main
from tests.support.paths import ROOT
from tests.support.platforms import posix_only

PYTHON = shlex.quote(sys.executable)
BOT = f"{PYTHON} -m pungchow bot --bot quick"


@pytest.fixture
def match(capsys):
    """The first player's figures, and the error lines."""

    def match(player, options):
        assert main(["match", player, "--json", *options.split()]) == 0
        out, err = capsys.readouterr()
        return json.loads(out)["players"][0] | {"name": None}, err.splitlines()

    return match


@pytest.fixture
def bot(monkeypatch, capsys):
    """The status, the replies and the error lines."""

    def bot(options, *lines):
        text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["bot", *options.split()])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return bot


def test_equal_players_come_out_level_on_duplicate_walls(match, run):
    level = {"place": {"mean": 2.5, "error": 0}, "points": {"mean": 0, "error": 0}}
    assert match("quick", "-r riichi --walls 3") == ({"name": None, "faults": 0, **level}, [])
    rows = run("match planner -r botzone --walls 6").splitlines()[2:6]
    places = [float(row.split()[1]) for row in rows]
    assert (sum(places), rows[0].count("±")) == (pytest.approx(10, abs=0.03), 2)


@posix_only
@pytest.mark.parametrize(
    ("command", "options"),
    [
        (f"{BOT} --protocol mjai", "-r riichi --deals 4 --walls 1"),
        (f"{BOT} --protocol mjai", "-r sanma --deals 4 --walls 1 --protocol mjai-batch"),
        (f"{BOT} --protocol botzone --keep-running", "-r botzone --walls 2"),
    ],
    ids=["mjai", "mjai-batch", "botzone"],
)
def test_a_bot_plays_alike_through_a_protocol(match, command, options):
    assert match(command, f"{options} --timeout 60") == match("quick", options)


@posix_only
def test_the_manuals_bot_plays(match, tmp_path):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    (code,) = (
        block for block in re.findall(r"```python\n(.*?)```", page, re.S) if "stdin" in block
    )
    (tmp_path / "bot.py").write_text(code)
    figures, errors = match(
        f"{PYTHON} {tmp_path}/bot.py", "-r riichi --deals 1 --walls 1 --timeout 60"
    )
    assert (figures["faults"], errors) == (0, [])


@posix_only
@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("sleep 60", "gave no answer in 1 s"),
        ("exit 1", "ended before the game did"),
        ("echo hello; sleep 60", "'hello', which is no JSON object"),
        ("""while read l; do echo '{"type":"none"}'; done""", "cannot pass"),
        ("""while read l; do echo '{"type":"hora"}'; done""", "with no move to make"),
    ],
)
def test_a_bad_program_is_reported_and_the_match_goes_on(match, script, why):
    command = shlex.join(["sh", "-c", script])
    figures, errors = match(command, "-r sanma --deals 1 --walls 1 --timeout 1")
    assert (figures["faults"], [why in line for line in errors]) == (3, [True] * 3)


@posix_only
@pytest.mark.parametrize(
    ("change", "why"),
    [
        ('s/"actor": ./"actor": 9/', "which is no move here"),
        ('s/"pai": "[^"]*"/"pai": "5mr"/', "moved illegally"),
    ],
)
def test_a_program_that_cheats_is_reported(match, change, why):
    script = f"{BOT} --protocol mjai | while read -r l; do echo \"$l\" | sed '{change}'; done"
    figures, errors = match(shlex.join(["sh", "-c", script]), "-r sanma --deals 1 --walls 1")
    assert (figures["faults"], [why in line for line in errors]) == (3, [True] * 3)


@posix_only
def test_what_a_program_leaves_running_does_not_hold_up_the_end(tmp_path):
    # It holds the program's output open, in a session of its own, until its folder is gone.
    (folder := tmp_path / "held").mkdir()
    stray = ["sh", "-c", f"while [ -d '{folder}' ]; do sleep 0.1; done"]
    script = f"import subprocess; subprocess.Popen({stray}, start_new_session=True)"
    line = ["match", shlex.join([sys.executable, "-c", script]), "-r", "sanma", "--walls", "1"]
    try:
        ended = subprocess.run(
            [sys.executable, "-m", "pungchow", *line, "--deals", "1", "--timeout", "0.5"],
            timeout=60,
            check=False,
        )
    finally:
        folder.rmdir()
    assert ended.returncode == 0


@pytest.mark.parametrize("options", ["--protocol mjai -r mcr", "--protocol botzone -r sanma"])
def test_a_bot_refuses_rules_that_its_protocol_lacks(bot, options):
    status, replies, (error,) = bot(options, "{}")
    assert (status, replies, "holds only" in error) == (1, [], True)


@pytest.mark.parametrize(
    "line", ["no-such-program", f"'{PYTHON}' -r mcr", "quick --walls 0", "quick " * 5]
)
def test_misuse(line, capsys):
    assert (main(["match", *shlex.split(line)]), capsys.readouterr().err.count("\n")) == (2, 1)


def test_the_mjai_bot_answers_every_line_and_starts_each_hand_afresh(bot):
    setup = pc.Setup(hands=["123456m456p78s11z", None, None, None], draws="9s")
    start, draw = _native.mjai_events(pc.Referee("riichi", seed=1, setup=setup), 0, 0)
    lines = [{"type": "hello"}, {"type": "start_game", "id": 0}, start, "[1", start, draw, draw]
    status, replies, errors = bot("--protocol mjai", *lines)
    assert [reply["type"] for reply in replies] == ["join", *["none"] * 4, "hora", "none"]
    assert (status, [line.split(": ")[1] for line in errors]) == (1, ["line 4", "line 7"])


def test_the_botzone_bot_is_told_the_whole_hand_each_turn(bot):
    requests = ["0 1 0", "1 0 0 0 0 W1 W2 W3 W4 W5 W6 W7 W8 W9 J1 J1 B2 B2", "3 0 DRAW"]
    told = {"requests": [*requests, "3 0 PLAY J1"], "responses": ["PASS"] * 3}
    flowers = {"requests": ["0 1 0", "1 1 0 0 0 H1"], "responses": ["PASS"]}
    status, replies, errors = bot("--protocol botzone", told, flowers, told)
    assert [reply["response"] for reply in replies] == ["HU", "PASS", "HU"]
    assert (status, "without flowers" in errors[0]) == (1, True)

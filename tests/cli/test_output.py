"""What every command's output has in common: files, encodings, pipes and markup."""

import errno
import io
import json
import sys
from pathlib import Path

import pytest

from pungchow import Ledger, MahjongError
from pungchow._cli import main
from pungchow._cli.output import save
from tests.cli.conftest import FILE
from tests.support.shorthand import NAMES

READY = "23m456p789s11122z"

SAVINGS = {
    "as written": lambda text: text.encode(),
    "by Notepad": lambda text: text.encode("utf-16"),
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "sorted": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "cut short": lambda text: text[:15].encode(),
    "in a conflict": lambda text: f"<<<<<<< HEAD\n{text}".encode(),
}


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize(
    "line",
    [
        f"table show --csv other {FILE}",
        f"table show {FILE} --svg other",
        f"{READY} --svg other",
        f"score {READY} -r mcr --svg other",
        "explain 11123m --svg other",
        f"advise {READY} -r riichi --draws 1 --svg other",
    ],
)
def test_no_output_replaces_a_ledger(table, capsys, line, saved):
    table("new A B C D -r mcr")
    before = saved(FILE.read_text("utf-8"))
    Path("other").write_bytes(before)
    assert main(line.split()) == 1
    assert capsys.readouterr().err.endswith(": name another file to write\n")
    assert Path("other").read_bytes() == before


def test_no_output_replaces_an_input_under_another_name(tmp_path):
    source = tmp_path / "hands.txt"
    source.write_text(READY)
    (tmp_path / "link").hardlink_to(source)
    with pytest.raises(MahjongError, match="this command's input"):
        save(str(tmp_path / "link"), "answers", inputs=[str(source)])
    assert source.read_text() == READY


def test_json_replaces_json_but_not_a_ledger(tmp_path):
    path = tmp_path / "out.json"
    save(str(path), "[1]")
    save(str(path), "[2]")
    assert path.read_text() == "[2]"
    path.unlink()
    Ledger(NAMES, "mcr").save(path)
    with pytest.raises(MahjongError, match="is a ledger"):
        save(str(path), "{}")


def test_an_output_replaces_an_earlier_one(table):
    table("new A B C D -r mcr")
    table("show --csv out.csv --svg out.svg")
    table("add 8 -w A")
    table("show --csv out.csv --svg out.svg")
    assert "A wins with 8" in Path("out.csv").read_text("utf-8")
    assert "A: +48" in Path("out.svg").read_text("utf-8")


def test_redirected_output_is_utf_8_in_any_locale(table, monkeypatch):
    table("new 美玲 Chloé Cy Di -r mcr")
    file = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", file)
    assert main(["table", "show", str(FILE)]) == 0
    assert "美玲 is East" in file.buffer.getvalue().decode()


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_closed_pipe_is_quiet_on_any_system(capsys, monkeypatch, code, is_terminal):
    def write(text):
        raise OSError(code, "closed")

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setattr(sys.stdout, "write", write)
    assert main([READY]) == 141
    assert capsys.readouterr().err == ""


def test_a_name_is_never_markup(table, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = table("new [red]A [/]B :smile: D -r mcr")
    assert all(f"\n  {name} " in shown for name in ("[red]A", "[/]B", ":smile:"))

import json
import shlex
from pathlib import Path

import pytest

from pungchow._cli import main

FILE = Path("game.json")


@pytest.fixture
def run(capsys):
    """What a command line prints. It must succeed, with nothing on stderr."""

    def run(line):
        status = main(shlex.split(line))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return run


@pytest.fixture
def check(tmp_path, capsys):
    """The status, output and error lines for a file with this content."""

    def check(content, *options):
        path = tmp_path / "hands"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["check", str(path), *options])
        out, err = capsys.readouterr()
        return status, out, err.splitlines()

    return check


@pytest.fixture
def read(check):
    """The hands and the error lines."""

    def read(content, *options):
        status, out, errors = check(content, "--json", *options)
        assert status == bool(errors)
        return [json.loads(line)["hand"] for line in out.splitlines()], errors

    return read


@pytest.fixture
def table(tmp_path, monkeypatch, capsys):
    """Runs an action on `FILE`. It gives what was printed, or the one line of an error."""
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        action, *words = shlex.split(line)
        found = main(["table", action, str(FILE), *words])
        output, error = capsys.readouterr()
        assert found == status, error
        assert (output == "" and error.count("\n") == 1) if status else error == ""
        return output or error

    return run

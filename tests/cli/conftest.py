import json
import shlex

import pytest

from pungchow._cli import main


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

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

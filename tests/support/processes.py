"""Fresh interpreters, for what would change or kill the one that runs the tests."""

import subprocess
import sys
from functools import wraps

from .paths import ROOT

PUNGCHOW = (sys.executable, "-m", "pungchow")


def run_python(code):
    """The output of a fresh interpreter, which must end well and warn of nothing."""
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def in_fresh_process(test):
    """Runs a test that takes no arguments in an interpreter of its own."""

    @wraps(test)
    def run():
        run_python(f"from {test.__module__} import {test.__name__} as test; test.__wrapped__()")

    return run

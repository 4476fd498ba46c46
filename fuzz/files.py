"""`pungchow check` on the sample files, damaged: it answers or names a cause, and never crashes."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from pungchow import Hand, Rules, shanten
from pungchow._cli import main
from tests.support.paths import ROOT

SAMPLES = [path.read_text("utf-8") for path in sorted((ROOT / "examples" / "hands").iterdir())]
PIECES = [
    *'"\n\r,;|\t#[]{}:\\\0 1m',
    *(
        "//",
        "null",
        "[]",
        "{}",
        "hand",
        "melds",
        "draw",
        "tiles",
        "pung(666p)",
        "meld(?)",
        "\\ud800",
    ),
    *(",rules", ",wild", '"rules": {}, ', '"wild": ["7z"], ', '"void": 1, ', '"bonus": [], '),
]
OPTIONS = ["--keep id", "--keep 1", "--column hand", "--column 4", "--drawn 3", "--ignore note"]


def case(rng):
    text = rng.choice(SAMPLES)
    for _ in range(rng.randrange(5)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 0, 1, 4, 40]) :]
    options = " ".join(rng.sample(OPTIONS, rng.randrange(3))).split()
    out = io.StringIO()
    errors = io.StringIO()
    with TemporaryDirectory() as folder, redirect_stdout(out), redirect_stderr(errors):
        path = Path(folder, "hands")
        path.write_bytes(text.encode())
        status = main(["check", str(path), "--json", "--encoding", "utf-8", *options])
    assert status == 0 or (status == 1 and errors.getvalue()), text
    assert errors.getvalue().replace("\n", "").isprintable(), text
    for answer in map(json.loads, out.getvalue().splitlines()):
        rules = Rules.from_json(answer["rules"])
        assert answer["shanten"] == shanten(Hand(answer["hand"], sets=rules.sets), rules), text
    return status == 0

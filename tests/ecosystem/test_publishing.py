"""The README as the release workflow gives it to PyPI."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

REPOSITORY = "https://example.org/owner/name"


def rewritten(page):
    script = ROOT / ".github" / "absolute_links.py"
    subprocess.run([sys.executable, script, page, REPOSITORY, "abc"], check=True)
    return page.read_text("utf-8")


def test_every_link_of_the_readme_leads_to_a_file_of_the_commit(tmp_path):
    page = shutil.copy(ROOT / "README.md", tmp_path / "README.md")
    prose = re.sub(r"(?ms)^```.*?^```", "", rewritten(page))
    links = re.findall(r"(!?)\[[^\]]*\]\((?!#)([^)#]+)", prose)
    assert {picture for picture, _ in links} == {"!", ""}
    for picture, address in links:
        assert address.startswith("https://")
        if address.startswith(REPOSITORY):
            start = f"{REPOSITORY}/{'raw' if picture else 'blob'}/abc/"
            assert address.startswith(start)
            assert (ROOT / address.removeprefix(start)).exists()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[`a`](./docs/a.md#b)", "[`a`](@/blob/abc/docs/a.md#b)"),
        ("[![a](a.svg)](b.md)", "[![a](@/raw/abc/a.svg)](@/blob/abc/b.md)"),
        ('<img src="a.png">\n[a]: b.md', '<img src="@/raw/abc/a.png">\n[a]: @/blob/abc/b.md'),
        ("[a](https://example.com) [b](#c) 東", None),
        ("`calls[0](hand)`\n```python\ncalls[0](hand)\n```\n", None),
    ],
)
def test_only_relative_links_change(tmp_path, text, expected):
    (page := tmp_path / "page.md").write_text(text, "utf-8")
    assert rewritten(page) == (expected or text).replace("@", REPOSITORY)

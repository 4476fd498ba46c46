"""The README and the docs: every example runs, and every table of rules matches the code."""

import ast
import doctest
import os
import re
import subprocess
import sys

import pytest

import pungchow as pc
from tests.support.paths import ROOT
from tests.support.platforms import posix_only

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMPILED = [rules for rules in pc.PRESETS if not rules.toml]
RULE_SETS = sorted({rules.rule_set for rules in COMPILED})
FOUR_PLAYER_PRESETS = {"sanma": "riichi", "mahjong_soul_sanma": "mahjong_soul"}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def table_rows(page):
    """Each row of each table, as a dict from the table's headings."""
    for table in re.findall(r"(?:^\|.*\n)+", page.read_text("utf-8"), re.M):
        lines = [line.strip("|").split("|") for line in table.splitlines()]
        headings, _, *rows = [[cell.strip().strip("`") for cell in line] for line in lines]
        yield from (dict(zip(headings, row, strict=False)) for row in rows)


@pages_with("pycon")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.DocTestRunner(optionflags=flags).run(test)
    assert (failed, tried > 0) == (0, True)


@posix_only
@pages_with("console")
def test_shell_examples(page, tmp_path):
    define = 'pungchow() { "$PYTHON" -m pungchow "$@"; }; '
    env = os.environ | {"PYTHON": sys.executable, "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}
    text = "".join(blocks(page, "console"))
    for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        done = subprocess.run(["sh", "-c", define + command], cwd=tmp_path, env=env, **output)
        assert done.stdout.rstrip() == expected.rstrip(), command


@pytest.mark.parametrize("documented", [pc, pc.Ledger])
def test_docstring_examples(documented):
    test = doctest.DocTestParser().get_doctest(documented.__doc__, dict(vars(pc)), "", "", 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 0) == (0, True)


def exists(path, anchor):
    """Whether there is such a file, and in it a heading that GitHub gives this anchor."""
    if not anchor or not path.exists():
        return path.exists()
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.M)
    return anchor in {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8"))
    broken = [(to, at) for to, at in links if not exists(page.parent / (to or page.name), at)]
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_readme_lists_every_preset_with_its_table():
    listed = {
        name.strip("` "): (int(row["Players"]), int(row["Tiles in a win"]))
        for row in table_rows(PAGES[0])
        if "Presets" in row
        for name in row["Presets"].split(",")
    }
    assert listed == {r.preset: (len(r.seats), 3 * r.sets + 2) for r in pc.PRESETS}


def test_the_reference_has_every_public_name():
    code = " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs/reference.md").read_text("utf-8")))
    classes = (pc.Hand, pc.Rules, pc.Tile, pc.Wind, pc.Ledger, pc.SichuanDeal)
    members = [n for c in classes for n in vars(c) if n.islower() and not n.startswith("_")]
    assert set(pc.__all__ + members) - set(re.findall(r"\w+", code)) == set()


def rows_with(heading, *names):
    return [r for name in names for r in table_rows(ROOT / f"docs/{name}.md") if heading in r]


@pytest.mark.parametrize("preset", [*RULE_SETS, "sanma"])
def test_tables_of_patterns(preset):
    rules = pc.Rules(preset)
    listed = [
        (row["id"], row["Name"], row.get("Native name", row["Name"]), int(row["Value"].strip("†")))
        for row in rows_with("id", *{rules.rule_set, preset})
    ]
    assert sorted(listed) == sorted((p.id, p.name, p.native_name, p.value) for p in rules.patterns)


@pytest.mark.parametrize("rules", COMPILED, ids=lambda rules: rules.preset)
def test_tables_of_options(rules):
    parent = FOUR_PLAYER_PRESETS.get(rules.preset)
    # A later page's value replaces an earlier one's.
    columns = [("reference", "Default"), (rules.rule_set, parent or rules.preset)]
    columns += [("sanma", rules.preset)] if parent else []
    listed = {
        row["Option"]: ast.literal_eval(row[column].strip("`†"))
        for page, column in columns
        for row in rows_with("Option", page)
    }
    for row in rows_with("Otherwise", "referee"):
        listed[row["Option"]] = ast.literal_eval(row["Usual"])
        for value, names in re.findall(r"([^`]+)` ([^;]+)(?:; `)?", row["Otherwise"]):
            if {rules.rule_set, rules.preset} & set(re.findall(r"\w+", names)):
                listed[row["Option"]] = ast.literal_eval(value)
    assert listed == {name: value for name, value in rules.options.items() if name != "forms"}


def test_the_table_of_a_rule_files_options():
    listed = {
        row["Option"]: ast.literal_eval(row["Default"])
        for row in rows_with("Option", "reference", "house_rules")
    }
    listed |= {r["Option"]: ast.literal_eval(r["Usual"]) for r in rows_with("Usual", "referee")}
    assert listed | {"forms": {"standard"}} == pc.Rules.from_toml("[payments]").options

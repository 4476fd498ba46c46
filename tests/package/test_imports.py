"""What the package imports, where, and in which order."""

import ast
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import pungchow
from tests.support.processes import run_python

FOLDER = Path(pungchow.__file__).parent


def package_of(path):
    return ".".join(path.parent.relative_to(FOLDER.parent).parts)


MODULES = {
    f"{package_of(path)}.{path.stem}".removesuffix(".__init__"): path
    for path in FOLDER.rglob("*.py")
}


def imports(path):
    """The modules that a file imports as it loads, and those that its functions import."""

    def within(tree):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package_of(path))
                for name in (f"{module}.{alias.name}" for alias in node.names):
                    yield name if name in MODULES else module

    tree = ast.parse(path.read_bytes())
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    late = {module for function in functions for module in within(function)}
    return set(within(tree)) - late, late


def test_imports_stand_at_the_top():
    late = {name: found for name, path in MODULES.items() if (found := imports(path)[1])}
    assert late == {
        "pungchow._results.base": {"pungchow.pictures"},  # For `_repr_svg_`.
        "pungchow._notebook": {"pungchow.pictures"},  # The same, for lists.
        "pungchow._ledger.file": {"filelock", "shutil", "tempfile"},  # Only writing needs them.
        "pungchow._cli.replay.sheets": {"pyarrow.parquet"},  # It is an extra.
    }


def test_imports_run_in_no_circle():
    # Python imports the package before any of its modules, so asking for it again loads nothing.
    inner = MODULES.keys() - {"pungchow"}
    graph = {name: imports(MODULES[name])[0] & inner for name in inner}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("pungchow._text") < order.index("pungchow._results")
    assert order.index("pungchow._results") < order.index("pungchow._ledger")


def test_a_server_loads_only_the_standard_library_and_no_pictures_or_commands():
    script = """
import sys
before = set(sys.modules)
import pungchow
splits = pungchow.decompose("11122233344455m")
assert len(set(splits)) == 4 and splits[0] != splits[1]
print(*sys.modules.keys() - before)
"""
    loaded = set(run_python(script).split())
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"pungchow"}
    assert not loaded & {"pungchow.pictures", "pungchow._cli", "pungchow.pure"}


SECOND_IMPORTS = {
    "after patch.dict": """
with mock.patch.dict(sys.modules):
    import pungchow as first
""",
    "after forgetting all but the native module": """
import pungchow as first
for name in [name for name in sys.modules if name.startswith("pungchow")]:
    if name != "pungchow._native":
        del sys.modules[name]
""",
}


@pytest.mark.parametrize("before", SECOND_IMPORTS.values(), ids=SECOND_IMPORTS)
def test_a_second_import_is_refused_and_leaves_the_first_working(before):
    script = f"""
import sys
from unittest import mock
{before}
try:
    import pungchow
except ImportError as error:
    print(error)
assert first.waits("123m456p789s1112z")[0] is first.Tile.SOUTH
"""
    assert "cannot be imported twice" in run_python(script)


def test_reloading_is_no_second_import():
    script = """
import importlib, pungchow
print(importlib.reload(pungchow).waits("123m456p789s1112z")[0] is pungchow.Tile.SOUTH)
"""
    assert run_python(script) == "True\n"


def test_an_import_in_a_subinterpreter_is_refused():
    module = "_interpreters" if sys.version_info >= (3, 13) else "_xxsubinterpreters"
    pytest.importorskip(module)
    inner = """
try:
    import pungchow
except ImportError as error:
    print(error, flush=True)
"""
    script = f"""
import pungchow, {module} as interpreters
interpreter = interpreters.create()
interpreters.run_string(interpreter, {inner!r})
interpreters.destroy(interpreter)
assert pungchow.waits("123m456p789s1112z")[0] is pungchow.Tile.SOUTH
"""
    assert "subinterpreters" in run_python(script)

"""Copies the built module's docstrings into `_native.pyi`, where editors read them.

A docstring is typed once, in the binding. The stub needs only a signature that ends in `...`.
"""

import ast
import inspect
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from pungchow import _native

STUB = Path(__file__).parents[1] / "python" / "pungchow" / "_native.pyi"
PRIVATE = b"# For the package's own modules."  # What follows this line gets no docstrings.

Definition = ast.ClassDef | ast.FunctionDef


def documented(scope: ast.Module | ast.ClassDef, owner: object) -> Iterator[tuple[Definition, str]]:
    """Each definition that has a docstring in the binding, with it."""
    for node in scope.body:
        if isinstance(node, Definition) and not node.name.startswith("_"):
            value = getattr(owner, node.name)
            if docstring := inspect.getdoc(value):
                yield node, docstring
            if isinstance(node, ast.ClassDef):
                yield from documented(node, value)


def outdated(stub: bytes) -> list[tuple[Definition, str]]:
    public = ast.parse(stub.partition(PRIVATE)[0])
    found = documented(public, _native)
    return [(node, docstring) for node, docstring in found if ast.get_docstring(node) != docstring]


def with_docstring(stub: bytes, node: Definition, docstring: str) -> bytes:
    lines = stub.splitlines(keepends=True)

    def offset(line: int | None, column: int | None) -> int:
        return sum(map(len, lines[: (line or 1) - 1])) + (column or 0)

    first = node.body[0]
    if isinstance(first, ast.Expr):  # An old docstring, or `...`.
        start = offset(first.lineno, first.col_offset)
        end = offset(first.end_lineno, first.end_col_offset)
    else:
        top = (getattr(first, "decorator_list", None) or [first])[0]
        start = end = offset(top.lineno, 0) - 1
    text = docstring.replace("\\", "\\\\") + ("\n" if "\n" in docstring else "")
    block = textwrap.indent(f'"""{text}"""', " " * (node.col_offset + 4))
    return stub[:start].rstrip() + b"\n" + block.encode() + stub[end:]


if __name__ == "__main__":
    stub = STUB.read_bytes()
    for node, docstring in reversed(outdated(stub)):  # From the end, so that places stay true.
        stub = with_docstring(stub, node, docstring)
    STUB.write_bytes(stub)
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", STUB], check=True)

"""The file of decisions, as CSV or Parquet. It takes its name only once it is whole."""

import csv
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..._errors import MahjongError
from ...logs import COLUMNS
from ..errors import UsageError
from ..output import csv_text

Rows = Iterable[dict[str, Any]]
Add = Callable[[Rows], None]

_GROUP = 20_000  # The rows that are held, and written together.


@contextmanager
def sheet(name: str) -> Iterator[Add]:
    """Gives the function that adds rows. It replaces no file but an earlier one of decisions."""
    path = Path(name)
    is_csv = path.suffix.lower() == ".csv"
    if not is_csv and path.suffix.lower() != ".parquet":
        raise UsageError(f"--decisions takes a file that ends in .csv or .parquet, not {name}")
    if not is_csv and not find_spec("pyarrow"):
        raise MahjongError('Parquet needs pyarrow: pip install "pungchow[parquet]"')
    if not path.parent.is_dir():
        raise MahjongError(f"{path.parent} is no folder")
    if path.exists() and (not path.is_file() or _columns(path, is_csv) != list(COLUMNS)):
        raise MahjongError(f"{name} is not a file of decisions: name another file to write")
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with _csv(partial) if is_csv else _parquet(partial) as add:
            yield add
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _columns(path: Path, is_csv: bool) -> list[str]:
    if is_csv:
        with path.open(encoding="utf-8", errors="replace") as file:
            return file.readline(1000).rstrip().split(",")
    import pyarrow.parquet

    try:
        return list(pyarrow.parquet.read_schema(path).names)
    except ValueError:
        return []


@contextmanager
def _csv(path: Path) -> Iterator[Add]:
    def add(rows: Rows) -> None:
        for row in rows:
            writer.writerow(row | {key: csv_text(row[key]) for key in ("game", "name")})

    with path.open("x", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list(COLUMNS), lineterminator="\n")
        writer.writeheader()
        yield add


@contextmanager
def _parquet(path: Path) -> Iterator[Add]:
    import pyarrow.parquet

    def write() -> None:
        writer.write_table(pyarrow.Table.from_pylist(held, schema))
        held.clear()

    def add(rows: Rows) -> None:
        # A file's name need not be text, and Parquet holds nothing else.
        held.extend(row | {"game": row["game"].encode(errors="replace").decode()} for row in rows)
        if len(held) >= _GROUP:
            write()

    types = {str: pyarrow.string(), int: pyarrow.int32()}
    schema = pyarrow.schema((name, types[kind]) for name, kind in COLUMNS.items())
    held: list[dict[str, Any]] = []
    with pyarrow.parquet.ParquetWriter(path, schema) as writer:
        yield add
        write()

"""Tables on disk, a file each. They hold the wall and the tokens, so only their owner may read."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from filelock import FileLock


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder
        # Two servers would each overwrite the moves that the other has acknowledged.
        self.lock = FileLock(folder / "server.lock", blocking=False, mode=0o600)

    def new_file(self) -> Path:
        return self._folder / f"table-{os.urandom(8).hex()}.json"

    def files(self) -> list[Path]:
        """Those of the saved tables. Any that a kill left half written is removed."""
        for file in self._folder.glob("table-*.json.*.part"):
            file.unlink()
        return sorted(self._folder.glob("table-*.json"))


def save(file: Path, value: dict[str, Any]) -> None:
    """Replaces the file whole or not at all, and returns once it is on the disk."""
    handle, part = tempfile.mkstemp(".part", f"{file.name}.", file.parent)  # Its mode is 0600.
    try:
        with open(handle, "w", encoding="utf-8") as stream:
            stream.write(json.dumps(value))
            stream.flush()
            os.fsync(handle)
        os.replace(part, file)
    finally:
        Path(part).unlink(missing_ok=True)
    if os.name == "posix":  # The new name must last too.
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

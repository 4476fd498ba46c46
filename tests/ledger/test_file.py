"""The ledger on disk: other editors, kills, full disks and writers at once."""

import dataclasses
import enum
import errno
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pungchow import Ledger, LedgerError, score
from pungchow._ledger import file as _ledger_file
from tests.support.platforms import posix_only

NAMES = ("Ann", "美玲", "Zoë", 'D "=1+1" \\')


@pytest.fixture
def path(tmp_path):
    ledger = Ledger(NAMES, "mcr")
    ledger.record({"Ann": 8}, "Ann")
    ledger.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def beside(path):
    """The other files of its folder, less the lock's."""
    return {other.name for other in path.parent.iterdir()} - {path.name, f".{path.name}.lock"}


def add_draw(path):
    with Ledger.edit(path) as ledger:
        ledger.record_draw()


def python(code, path):
    """Starts a process that has `Ledger` and `path`."""
    code = f"import sys\nfrom pungchow import Ledger\npath = sys.argv[1]\n{code}"
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-B", "-c", code, path], text=True, **pipes)


HOLD = """
with Ledger.edit(path) as ledger:
    ledger.record_draw()
    print("holding", flush=True)
    input()
"""

# The system lets 100 bytes be written, and then fails the write or ends the process.
OUT_OF_ROOM = """
import resource, signal
signal.signal(signal.SIGXFSZ, signal.{})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
try:
    with Ledger.edit(path) as ledger:
        ledger.record_draw()
except OSError as error:
    print(error.errno, error.filename)
"""


def test_a_file_is_readable_text_with_only_its_lock_beside_it(path):
    assert "美玲" in path.read_text(encoding="utf-8")
    assert Ledger.load(str(path)).names == NAMES
    assert not beside(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_that_an_editor_saved(path, encoding):
    before = Ledger.load(path)
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert Ledger.load(path) == before


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:-20], "damaged JSON: .* line 9"),
        (lambda data: b"[1, 2]", "not a ledger"),
        (lambda data: b"[" * 200_000, "nested too deeply|damaged JSON"),
        (lambda data: data.replace("ë".encode(), b"\xeb"), "not UTF-8 text at byte"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "format version 3"),
        (lambda data: data.replace(b'"names"', b'"entries": [], "names"'), "'entries' is repeated"),
        (lambda data: data.replace(b'"amount": 16', b'"amount": NaN'), "hand 1: .* not finite"),
        (lambda data: data.replace(b'"amount": 16', b'"amount": ' + b"9" * 5000), "damaged"),
        (lambda data: data + b" " * 2**25, "limit of 32 MiB"),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(path, damage, message):
    path.write_bytes(data := damage(path.read_bytes()))
    with pytest.raises(LedgerError, match=rf"game\.json.*({message})"):
        add_draw(path)
    assert path.read_bytes() == data
    assert not beside(path)


def test_a_file_too_large_to_load_is_not_written(path, monkeypatch):
    monkeypatch.setattr(_ledger_file, "MAX_BYTES", path.stat().st_size)
    with pytest.raises(LedgerError, match="would be larger"):
        add_draw(path)
    assert len(Ledger.load(path)) == 1


class Loud(str):
    def __str__(self):
        return self.upper()


def as_enum(names):
    return list(enum.Enum("Player", zip("abcd", names, strict=True), type=str))


@pytest.mark.parametrize("convert", [as_enum, np.array, lambda names: [*map(Loud, names)]])
def test_a_name_of_any_text_type_is_kept_as_its_characters(path, convert):
    names = convert(NAMES)
    ledger = Ledger(names, "mcr")
    ledger.record({names[0]: 8}, names[0], discarder=names[1])
    ledger.save(path, overwrite=True)
    assert ledger.names == NAMES
    assert set(map(type, ledger.names)) == {str}
    assert Ledger.load(path) == ledger
    assert ledger.totals[NAMES[1]] == -16


@pytest.mark.parametrize("number", [np.int64, np.uint16, lambda n: enum.IntEnum("N", {"a": n}).a])
def test_numbers_and_flags_of_other_types_are_saved_as_plain_ones(path, number):
    won = score("234567m234p45688s", "4s", "riichi", seat="south", round="east")
    Ledger(NAMES, "riichi").save(path, overwrite=True)
    with Ledger.edit(path) as ledger:
        ledger.record_draw(aborted=np.True_)
        ledger.record_draw(np.array(["east"]), aborted=np.False_)
        ledger.record({"east": number(12000)}, "east")
        ledger.record(
            {"south": dataclasses.replace(won, total=number(2000))}, "south", discarder="e"
        )
    assert Ledger.load(path) == ledger
    assert repr(Ledger.load(path).entries) == repr(ledger.entries)
    assert [entry.aborted for entry in ledger.entries] == [True, False, False, False]


def test_another_game_is_replaced_only_on_request(path):
    with pytest.raises(FileExistsError, match="did not come from it"):
        Ledger(NAMES, "mcr").save(path)
    with pytest.raises(FileExistsError):
        Ledger.load(path).save(path, overwrite=False)
    assert len(Ledger.load(path)) == 1
    Ledger(NAMES, "mcr").save(path, overwrite=True)
    assert len(Ledger.load(path)) == 0


def test_a_ledger_saves_again_over_its_own_files(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    ledger = Ledger.load(path.name)
    (copy := path.with_name("copy.json")).touch()
    for _ in range(2):
        ledger.record_draw()
        ledger.save(path)
        ledger.save(copy)
    assert len(Ledger.load(path)) == len(Ledger.load(copy)) == 3


def test_the_second_of_two_loads_cannot_save_over_the_first(path):
    first = Ledger.load(path)
    second = Ledger.load(path)
    first.record_draw()
    first.save(path)
    with pytest.raises(FileExistsError, match="has changed"):
        second.save(path)
    assert Ledger.load(path) == first


def test_an_edit_keeps_what_an_editor_saved_meanwhile(path):
    def edit_both_ways():
        with Ledger.edit(path) as ledger:
            ledger.record_draw()
            path.write_bytes(path.read_bytes().replace(b"Ann", b"Amy"))

    with pytest.raises(FileExistsError, match="has changed"):
        edit_both_ways()
    assert Ledger.load(path).names[0] == "Amy"


def test_saving_moves_the_time_on(path):
    os.utime(path, (10**9, 10**9))
    add_draw(path)
    assert path.stat().st_mtime > 10**9


def test_errors_name_the_ledger(tmp_path):
    for path in [tmp_path, tmp_path / "missing.json", tmp_path / "missing" / "game.json"]:
        with pytest.raises((FileNotFoundError, IsADirectoryError)) as caught:
            add_draw(path)
        assert caught.value.filename == str(path)
    with pytest.raises(FileNotFoundError):
        Ledger(NAMES, "mcr").save(path)
    assert not list(tmp_path.iterdir())


def test_an_edit_that_fails_saves_nothing(path):
    def draw_and_save():
        with Ledger.edit(path) as ledger:
            ledger.record_draw()
            ledger.save(path)

    with pytest.raises(LedgerError, match="already being edited"):
        draw_and_save()
    add_draw(path)
    assert len(Ledger.load(path)) == 2


@posix_only
def test_the_longest_file_name(path):
    path = path.rename(path.with_name("麻" * 85))
    add_draw(path)
    assert len(Ledger.load(path)) == 2


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_permissions_and_links_are_kept(path, mode):
    path.chmod(mode)
    link = path.with_name("link.json")
    link.symlink_to(path.name)
    add_draw(link)
    assert link.is_symlink()
    assert len(Ledger.load(path)) == 2
    assert stat.S_IMODE(path.stat().st_mode) == mode


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write to any file")
    with pytest.raises(PermissionError):
        add_draw(path)
    assert len(Ledger.load(path)) == 1


@posix_only
def test_a_pipe_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    for use in (Ledger.load, Ledger(NAMES, "mcr").save):
        with pytest.raises(OSError, match="Not a regular file"):
            use(pipe)
    assert pipe.is_fifo()


@posix_only
def test_running_out_of_room_leaves_the_last_good_file(path):
    before = path.read_bytes()
    output, _ = python(OUT_OF_ROOM.format("SIG_IGN"), path).communicate()
    assert output == f"{errno.EFBIG} {path}\n"
    assert path.read_bytes() == before
    assert not beside(path)


@posix_only
def test_a_kill_in_the_middle_of_a_write_leaves_the_last_good_file(path):
    before = path.read_bytes()
    with python(OUT_OF_ROOM.format("SIG_DFL"), path) as writer:
        assert writer.wait() == -signal.SIGXFSZ
    assert path.read_bytes() == before
    assert [draft.stat().st_size for draft in path.parent.glob(".*.tmp/*")] == [100]
    add_draw(path)
    assert len(Ledger.load(path)) == 2


def test_a_lock_keeps_writers_out_until_its_holder_is_killed(path, monkeypatch):
    with python(HOLD, path) as holder:
        assert holder.stdout.readline() == "holding\n"
        assert len(Ledger.load(path)) == 1
        with monkeypatch.context() as patch:
            patch.setattr(_ledger_file, "PATIENCE", 0.1)
            with pytest.raises(TimeoutError, match="locked by another writer"):
                add_draw(path)
        holder.kill()
        holder.wait()
    add_draw(path)
    assert len(Ledger.load(path)) == 2


def test_processes_at_once_lose_no_hand(path):
    code = """
print("ready", flush=True)
input()
for _ in range(15):
    with Ledger.edit(path) as ledger:
        ledger.record({{"Ann": {}}}, "Ann")
    Ledger.load(path)
"""
    writers = [python(code.format(total), path) for total in (10, 20, 30)]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 3
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda writer: writer.communicate("go\n"), writers))
    assert [writer.returncode for writer in writers] == [0] * 3
    totals = [max(filter(None, entry.scores)) for entry in Ledger.load(path).entries]
    assert sorted(totals) == [8, *[10] * 15, *[20] * 15, *[30] * 15]


def test_threads_at_once_lose_no_hand(path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_draw, [path] * 24))
    assert len(Ledger.load(path)) == 25


@posix_only
def test_a_child_forked_inside_an_edit_takes_its_turn(path):
    code = """
import multiprocessing
def add():
    with Ledger.edit(path) as ledger:
        ledger.record({"Ann": 20}, "Ann")
with Ledger.edit(path) as ledger:
    child = multiprocessing.get_context("fork").Process(target=add)
    child.start()
    ledger.record({"Ann": 10}, "Ann")
child.join()
print(child.exitcode)
"""
    assert python(code, path).communicate()[0] == "0\n"
    assert [max(filter(None, entry.scores)) for entry in Ledger.load(path).entries] == [8, 10, 20]


@posix_only
def test_a_child_that_leaves_its_parents_edit_neither_saves_nor_unlocks(path, monkeypatch):
    code = """
import os
try:
    with Ledger.edit(path) as ledger:
        if os.fork() == 0:
            ledger.record({"Ann": 20}, "Ann")
        else:
            os.wait()
            print("holding", flush=True)
            input()
except ValueError as error:
    print(error, flush=True)
"""
    monkeypatch.setattr(_ledger_file, "PATIENCE", 0.1)
    with python(code, path) as parent:
        assert "forked child cannot save" in parent.stdout.readline()
        assert parent.stdout.readline() == "holding\n"
        with pytest.raises(TimeoutError):
            add_draw(path)
        parent.communicate("go\n")
    assert len(Ledger.load(path)) == 1


@posix_only
def test_a_child_does_not_keep_the_lock_of_a_parent_that_died(path):
    code = """
import os
with Ledger.edit(path):
    if os.fork() == 0:
        sys.stdin.read()
    os._exit(0)
"""
    with python(code, path) as parent:
        assert parent.wait() == 0
        add_draw(path)
    assert len(Ledger.load(path)) == 2

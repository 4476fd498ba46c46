"""Saving replaces the file, and must not let anyone new at it."""

import errno
import os
import stat
import struct

import pytest

from pungchow import Ledger
from tests.support.platforms import linux_only
from tests.support.shorthand import NAMES

pytestmark = linux_only

ACCESS, DEFAULT = "system.posix_acl_access", "system.posix_acl_default"
STRANGER = 12345  # The id of a user, and of a group.


def acl(group):
    """`user::rw-,user:12345:rw-,group::GROUP,mask::rw-,other::---`, as Linux stores it."""
    entries = [(0x01, 6, -1), (0x02, 6, STRANGER), (0x04, group, -1), (0x10, 6, -1), (0x20, 0, -1)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


def set_acl(path, name, value):
    try:
        os.setxattr(path, name, value)
    except OSError as error:
        pytest.skip(f"no POSIX ACLs here: {error}")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def refuse(*arguments):
    raise OSError(errno.EPERM, "Operation not permitted")


def save(path):
    Ledger(NAMES, "mcr").save(path, overwrite=True)


@pytest.fixture
def path(tmp_path):
    ledger = Ledger(NAMES, "mcr")
    ledger.record_draw()
    ledger.save(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.fixture
def in_another_group(path, monkeypatch):
    """The file's group is one that the writer is not in."""
    if os.geteuid() != 0:
        pytest.skip("only root may give a file to any group")
    os.chown(path, -1, STRANGER)
    monkeypatch.setattr(os, "chown", refuse)


def test_an_acl_is_kept(path):
    set_acl(path, ACCESS, acl(group=0))
    save(path)
    assert (os.getxattr(path, ACCESS), mode(path)) == (acl(group=0), 0o660)


def test_a_folders_default_acl_reaches_only_a_new_file(path):
    path.chmod(0o640)
    set_acl(path.parent, DEFAULT, acl(group=4))
    save(path)
    assert (ACCESS in os.listxattr(path), mode(path)) == (False, 0o640)
    save(new := path.with_name("new.json"))
    assert os.getxattr(new, ACCESS) == acl(group=4)


def test_a_new_file_has_the_usual_mode_and_a_lock_that_all_can_take(path):
    (plain := path.with_name("plain")).touch()
    assert mode(path) == mode(plain)
    assert mode(path.with_name(".game.json.lock")) == 0o666


def test_the_owner_and_group_are_kept(path):
    if os.geteuid() != 0:
        pytest.skip("only root may give a file away")
    os.chown(path, STRANGER, STRANGER)
    save(path)
    assert (path.stat().st_uid, path.stat().st_gid) == (STRANGER, STRANGER)


@pytest.mark.parametrize(("before", "after"), [(0o660, 0o600), (0o664, 0o644), (0o666, 0o666)])
@pytest.mark.usefixtures("in_another_group")
def test_the_writers_group_does_not_get_another_groups_rights(path, before, after):
    path.chmod(before)
    save(path)
    assert mode(path) == after


@pytest.mark.usefixtures("in_another_group")
def test_an_acl_gives_the_writers_group_nothing(path):
    set_acl(path, ACCESS, acl(group=6))
    save(path)
    assert mode(path) == 0o600  # The group's bits are the mask on every entry.

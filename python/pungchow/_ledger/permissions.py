"""Gives a new file the access of the one that it replaces, and never more."""

import errno
import os
import stat
import struct
import sys
from contextlib import suppress
from pathlib import Path

# Linux keeps a POSIX ACL in this attribute: a version, and then the entries.
_ACL = "system.posix_acl_access"
_VERSION_SIZE = 4
_ENTRY = struct.Struct("<HHI")  # A tag, the rights, and a user's or group's id.
_OWNING_GROUP = 0x04


def copy_access(source: Path, descriptor: int) -> None:
    if sys.platform == "win32":
        return
    old = source.stat()
    mode, acl = stat.S_IMODE(old.st_mode), _acl_of(source)
    # Only root may give a file away, and some file systems have no permissions at all.
    for owner in [(-1, old.st_gid), (old.st_uid, -1)]:
        with suppress(OSError):
            os.fchown(descriptor, *owner)
    if os.fstat(descriptor).st_gid != old.st_gid:
        mode, acl = _without_group_rights(mode, acl)
    _set_acl(descriptor, acl)
    with suppress(OSError):
        os.fchmod(descriptor, mode)


def _without_group_rights(mode: int, acl: bytes | None) -> tuple[int, bytes | None]:
    """The writer's group must not inherit the old one's rights, beyond those that all have."""
    everyone = mode & stat.S_IRWXO
    if acl is None:
        return mode & (~stat.S_IRWXG | everyone << 3), None
    # With an ACL, the mode's group bits are the mask on all of its entries, so they stay.
    entries = (
        _ENTRY.pack(tag, rights & everyone if tag == _OWNING_GROUP else rights, who)
        for tag, rights, who in _ENTRY.iter_unpack(acl[_VERSION_SIZE:])
    )
    return mode, acl[:_VERSION_SIZE] + b"".join(entries)


def _acl_of(file: Path | int) -> bytes | None:
    if sys.platform == "linux":
        try:
            return os.getxattr(file, _ACL)
        except OSError as error:
            if error.errno not in (errno.ENODATA, errno.ENOTSUP):
                raise
    return None


def _set_acl(descriptor: int, acl: bytes | None) -> None:
    if sys.platform == "linux":
        if acl is not None:
            os.setxattr(descriptor, _ACL, acl)
        elif _acl_of(descriptor) is not None:  # A new file takes its folder's default ACL.
            os.removexattr(descriptor, _ACL)

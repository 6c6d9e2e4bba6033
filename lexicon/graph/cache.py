"""Work that is kept on disk. A file is trusted only once its key and checksum agree."""

import mmap
import os
import struct
import time
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from zlib import crc32

from ...base.files import replace_file
from ...base.user.folders import user_folder

# Raise the number when what is stored, or the way that any list is read, changes.
_MAGIC = b"wordrack dawg 4\n"
_HEAD = struct.Struct("=16s32sQ")  # magic, key, and the checksum of the rest
_KEPT = 20  # of the large entries, and as many of the small, which must not push those out
_LARGE_BYTES = 1 << 18
_ABANDONED_SECONDS = 3600

is_read_only = ContextVar("is_read_only", default=False)  # for work that must leave no trace


def key_of(*parts: bytes) -> bytes:
    from hashlib import sha256  # which a search of a shipped list need not wait for

    return sha256(b"".join(parts)).digest()


def mapped(path: Path) -> memoryview:
    """A file's bytes, which are read only as they are used."""
    with path.open("rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _path(key: bytes) -> Path:
    return user_folder("cache") / f"{key.hex()[:32]}.dawg"


def fetch(key: bytes) -> memoryview | None:
    """What is stored under this key, or None if it is missing or damaged."""
    try:
        view = mapped(_path(key))
        body = view[_HEAD.size :]
        if _HEAD.unpack_from(view) != (_MAGIC, key, crc32(body)):
            return None
    except (OSError, ValueError, struct.error):
        return None
    if not is_read_only.get():
        with suppress(OSError):
            os.utime(_path(key))  # the least recently used go first
    return body


def store(key: bytes, body: bytes) -> None:
    """Keep it for later runs, if the cache folder allows."""
    if is_read_only.get():
        return
    with suppress(OSError):
        path = _path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, _HEAD.pack(_MAGIC, key, crc32(body)) + body)
        _prune(path.parent)


def _prune(folder: Path) -> None:
    entries = sorted(folder.glob("*.dawg"), key=lambda path: path.stat().st_mtime_ns)
    expired = time.time() - _ABANDONED_SECONDS
    abandoned = [path for path in folder.glob("*.tmp") if path.stat().st_mtime < expired]
    large = [path for path in entries if path.stat().st_size > _LARGE_BYTES]
    small = [path for path in entries if path not in large]
    for path in large[:-_KEPT] + small[:-_KEPT] + abandoned:
        path.unlink(missing_ok=True)

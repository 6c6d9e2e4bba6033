"""Packed DAWGs on disk. A file is trusted only once its key and checksum agree."""

import mmap
import os
import struct
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from ...base.files import replace_file
from ...base.folders import user_folder

# Raise the number when the arrays, or the way that any list is read, change.
_MAGIC = b"wordrack dawg 2\n"
# Magic, key, checksum of the rest, then the arrays' size, the words, and the entries skipped.
_HEAD = struct.Struct("=16s32sQ")
_COUNTS = struct.Struct("=QQQ")
_KEPT = 20
_ABANDONED_SECONDS = 3600


class Packed(NamedTuple):
    """A word list, ready to search."""

    arrays: bytes | memoryview
    size: int
    skipped: int
    example: str  # the first entry that was skipped
    doubts: str = ""  # one line on what the list's writer may have meant otherwise


def _path(key: bytes) -> Path:
    return user_folder("cache") / f"{key.hex()[:32]}.dawg"


def fetch(key: bytes) -> Packed | None:
    """The list stored under this key, mapped into memory, or None if it is missing or damaged."""
    try:
        path = _path(key)
        with path.open("rb") as file:
            view = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        body = view[_HEAD.size :]
        if _HEAD.unpack_from(view) != (_MAGIC, key, crc32(body)):
            return None
        length, size, skipped = _COUNTS.unpack_from(body)
        rest = body[_COUNTS.size :]
        doubts, example = str(rest[length:], "utf-8").split("\n", 1)
        packed = Packed(rest[:length], size, skipped, example, doubts)
    except (OSError, ValueError, struct.error):
        return None
    with suppress(OSError):
        os.utime(path)  # the least recently used go first
    return packed


def store(key: bytes, packed: Packed) -> None:
    """Keep the list for later runs, if the cache folder allows it."""
    counts = _COUNTS.pack(len(packed.arrays), packed.size, packed.skipped)
    texts = f"{packed.doubts}\n{packed.example}".encode(errors="replace")
    body = b"".join([counts, packed.arrays, texts])
    with suppress(OSError):
        path = _path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, _HEAD.pack(_MAGIC, key, crc32(body)) + body)
        _prune(path.parent)


def _prune(folder: Path) -> None:
    entries = sorted(folder.glob("*.dawg"), key=lambda path: path.stat().st_mtime_ns)
    expired = time.time() - _ABANDONED_SECONDS
    abandoned = [path for path in folder.glob("*.tmp") if path.stat().st_mtime < expired]
    for path in entries[:-_KEPT] + abandoned:
        path.unlink(missing_ok=True)

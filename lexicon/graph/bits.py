"""What bits.pxd gives the compiled kernels, for when they run as plain Python."""

from types import SimpleNamespace
from typing import Any

# A set of tiles is a mask with one bit a tile. The top bit is a flag.
TILES = (1 << 63) - 1
FLAG = 1 << 63


def bit(tile: int) -> int:
    return 1 << tile


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def scratch(size: int) -> bytearray:
    """Bytes that will be written before they are read. In C they are not even cleared."""
    return bytearray(size)


def text(points: Any, start: int, end: int) -> str:
    """The string of some code points."""
    return "".join(map(chr, points[start:end]))


# Views of a buffer. In C they are bare pointers, so the caller keeps the buffer alive.
def u8s(buffer: Any) -> Any:
    return memoryview(buffer).cast("B")


def u32s(buffer: Any) -> Any:
    return u8s(buffer).cast("I")


def u64s(buffer: Any) -> Any:
    return u8s(buffer).cast("Q")


def i64s(buffer: Any) -> Any:
    return u8s(buffer).cast("q")


# Stands in for the `cython` module, which only the build needs.
cython = SimpleNamespace(compiled=False)

# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the quick way to read the usual rack."""

from ...base.limits import MAX_RACK
from ...base.native import bytes_of, u8, u32, zeros
from ..graph.tiles import BLANK

_ASCII_SIZE = 128


def read_ascii_rack(text: object, table: bytes) -> bytes | None:
    """The tiles of a rack of ASCII letters and blanks, or None. It saves 0.3 µs of 4 a rack.

    The table has the tile of each ASCII character, and a number above BLANK for those with none.
    """
    if type(text) is not str or len(table) < _ASCII_SIZE:
        return None
    letters: str = text
    if len(letters) > MAX_RACK:
        return None
    tiles = zeros(u8, MAX_RACK)
    for place in range(len(letters)):
        character: u32 = ord(letters[place])
        if character >= _ASCII_SIZE or table[character] > BLANK:
            return None
        tiles[place] = table[character]
    return bytes_of(tiles, 0, len(letters))

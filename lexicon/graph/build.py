# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: from words to a packed DAWG. pygtrie builds the tries, and equal subtrees are merged.

The words are parted by their first tiles until few enough endings are left for one trie. Most
words inflect alike, so the same endings come up again and again, and each set is built once.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import pygtrie

from wordrack.base.native import bytes_of, c_class, c_only, i32, isize, scratch, u8s
from wordrack.lexicon.graph.register import Register

_END = 255  # after each ending, in a set of them that is held as one text
_ENDS = bytes([_END])
_TRIE_BYTES = 20  # of endings in one trie; twice as many share less, and take half as long again
_REMEMBERED_BYTES = 4096  # larger sets of endings seldom come twice
_PROGRESS_DEPTH = 3


def pack(words: Sequence[bytes], advance: Callable[[int], None]) -> bytes:
    """The arrays that `Dawg` reads, from sorted words. `advance` hears how many more are done."""
    register = Register()
    return register.arrays(enter(words, register, advance))


def enter(words: Sequence[bytes], register: Register, advance: Callable[[int], None]) -> int:
    """Put the nodes of these sorted words in the register, and return the number of the first."""
    builder: _Builder = _Builder(register, advance)
    return builder.node(_ENDS.join(chain(words, [b""])), 0)


@c_class
class _Builder:
    _register: Register
    _advance: Callable[[int], None]
    _built: dict[bytes, int]

    def __init__(self, register: Register, advance: Callable[[int], None]) -> None:
        self._register = register
        self._advance = advance
        self._built = {}

    @c_only
    def node(self, endings: bytes, depth: i32) -> int:
        """The node after which these endings, which are sorted, may follow."""
        is_remembered = len(endings) <= _REMEMBERED_BYTES
        number = self._built.get(endings) if is_remembered else None
        if number is None:
            is_small = len(endings) <= _TRIE_BYTES
            number = self._trie(endings) if is_small else self._parted(endings, depth)
            if is_remembered:
                self._built[endings] = number
        if depth == _PROGRESS_DEPTH:
            self._advance(endings.count(_ENDS))
        return number

    @c_only
    def _trie(self, endings: bytes) -> int:
        trie: Any = pygtrie.Trie.fromkeys(endings.split(_ENDS)[: endings.count(_ENDS)], True)
        number: int = trie.traverse(self._register.from_trie)[1]
        return number

    @c_only
    def _parted(self, endings: bytes, depth: i32) -> int:
        """The node with an arc for each first tile, which leads to the rest of its endings."""
        text, size = u8s(endings), len(endings)
        buffer = scratch(size)
        rest = u8s(buffer)
        ends: bool = text[0] == _END
        place: isize = ends
        arcs = []
        while place < size:
            tile = text[place]
            length: isize = 0
            while place < size and text[place] == tile:
                while text[place] != _END:
                    place += 1
                    rest[length] = text[place]
                    length += 1
                place += 1
            arcs.append((tile, self.node(bytes_of(rest, 0, length), depth + 1)))
        return self._register.node(ends, arcs)

# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the words that are a few edits from a given one.

An edit adds, drops or changes a tile, or swaps two neighbours. The search keeps a row for each
tile of the prefix that it has reached: the edits from that prefix to each prefix of the word.
"""

from typing import Annotated

from wordrack.base.limits import MAX_WORD
from wordrack.base.native import bytes_of, c_class, c_only, i32, inline, lowest, u8
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import ROOT, ends_word, next_tiles
from wordrack.lexicon.graph.tiles import without_lowest

_ROW = MAX_WORD + 1


def within(dawg: Dawg, word: bytes, most: i32) -> dict[bytes, int]:
    """The words that are at most so many edits away, in order, each with how many."""
    if len(word) > MAX_WORD:
        raise ValueError("not a word")
    search: _Search = _Search(dawg, word, most)
    search.visit(ROOT, 0)
    return search.found


@c_class
class _Search:
    found: dict[bytes, int]
    _dawg: Dawg
    _most: i32
    _length: i32
    _word: Annotated[list[u8], _ROW]
    _prefix: Annotated[list[u8], _ROW]
    _edits: Annotated[list[i32], _ROW * _ROW]

    def __init__(self, dawg: Dawg, word: bytes, most: i32) -> None:
        self.found = {}
        self._dawg = dawg
        self._most = most
        self._length = len(word)
        for place in range(self._length):
            self._word[place] = word[place]
            self._edits[place + 1] = place + 1

    @c_only
    def visit(self, slot: i32, depth: i32) -> None:
        edits = self._edits[depth * _ROW + self._length]
        if ends_word(self._dawg.masks[slot]) and edits <= self._most:
            self.found[bytes_of(self._prefix, 0, depth)] = edits
        todo = next_tiles(self._dawg.masks[slot])
        while todo and depth < MAX_WORD:
            self._prefix[depth] = lowest(todo)
            todo = without_lowest(todo)
            if self._fill_row(depth + 1) <= self._most:
                self.visit(self._dawg.child(slot, self._prefix[depth]), depth + 1)

    @inline
    def _fill_row(self, depth: i32) -> i32:
        """Return the least of the row, which no longer prefix can beat."""
        row, tile = depth * _ROW, self._prefix[depth - 1]
        self._edits[row] = depth
        least: i32 = depth
        for place in range(1, self._length + 1):
            here = row + place
            edits: i32 = self._edits[here - _ROW - 1] + (tile != self._word[place - 1])
            edits = min(edits, self._edits[here - _ROW] + 1, self._edits[here - 1] + 1)
            if self._ends_swapped(depth, place):
                edits = min(edits, self._edits[here - 2 * _ROW - 2] + 1)
            self._edits[here] = edits
            least = min(least, edits)
        return least

    @inline
    def _ends_swapped(self, depth: i32, place: i32) -> bool:
        return (
            depth > 1
            and place > 1
            and self._prefix[depth - 1] == self._word[place - 2]
            and self._prefix[depth - 2] == self._word[place - 1]
        )

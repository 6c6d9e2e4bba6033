# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the distinct nodes of a DAWG in the making, each given its slots when it is new."""

from array import array
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from wordrack.base.limits import MAX_NODES, check_count
from wordrack.base.native import bit, c_class, c_only, i32, isize, u64
from wordrack.lexicon.graph.slots import (
    COLUMNS,
    MIN_SLOTS,
    NO_WORD_BELOW,
    ROOT,
    WORD_END,
    ends_word,
)
from wordrack.lexicon.graph.tiles import TILE_NUMBERS

Arc: TypeAlias = tuple[int, int]  # a tile, and the number of the node that it leads to

_WINDOW = 2048  # slots behind the end in which a node looks for room


@c_class
class Register:
    _numbers: dict[tuple[bool, tuple[Arc, ...]], int]
    _nodes: list[tuple[int, ...]]  # each with an entry for each of COLUMNS
    _slots: list[int]  # the node in each; the first is kept for the root
    _start: isize
    _taken: int  # one bit for each slot from `_start` on

    def __init__(self) -> None:
        self._numbers = {}
        self._nodes = []
        self._slots = [0]
        self._start = ROOT + 1
        self._taken = 0

    def __len__(self) -> int:
        return len(self._nodes)

    def node(self, ends: bool, arcs: list[Arc]) -> int:
        """The number of the node that has these arcs, and at which a word ends or does not."""
        return self._number(ends, arcs)

    def from_trie(
        self, _: object, path: Sequence[int], children: Iterable[Arc], ends: bool = False
    ) -> Arc:
        """What pygtrie's `traverse` calls for each node, from the bottom up."""
        return path[len(path) - 1] if path else 0, self._number(ends, sorted(children))

    @c_only
    def _number(self, ends: bool, arcs: list[Arc]) -> int:
        number = self._numbers.setdefault((ends, tuple(arcs)), len(self._nodes))
        if number == len(self._nodes):
            if number > MAX_NODES:
                check_count(number, MAX_NODES, "different word endings; is it a list of words?")
            self._add(ends, arcs)
        return number

    @c_only
    def _add(self, ends: bool, arcs: list[Arc]) -> None:
        mask: u64 = 0
        reach: u64 = 0
        shortest: i32 = NO_WORD_BELOW
        longest: i32 = 0
        child_mask: u64
        child_reach: u64
        child_shortest: i32
        child_longest: i32
        for tile, child in arcs:
            child_mask, child_reach, _, child_shortest, child_longest = self._nodes[child]
            mask |= bit(tile)
            reach |= child_reach
            shortest = min(shortest, 1 if ends_word(child_mask) else child_shortest + 1)
            longest = max(longest, child_longest + 1)
        base = self._place(arcs) if arcs else 0
        self._nodes.append(
            (mask | WORD_END if ends else mask, reach | mask, base, shortest, longest)
        )

    @c_only
    def _place(self, arcs: list[Arc]) -> isize:
        """Put each child in slot `base + tile`, for the first base at which all are free."""
        clashes: int = 0
        tiles: u64 = 0
        for tile, _ in arcs:
            clashes |= self._taken >> tile
            tiles |= bit(tile)
        offset: int = (clashes ^ (clashes + 1)).bit_length() - 1  # of the lowest bit that is clear
        base: isize = self._start + offset
        while len(self._slots) < base + TILE_NUMBERS:
            self._slots.append(0)
        for tile, child in arcs:
            self._slots[base + tile] = child
        self._taken |= int(tiles) << offset
        behind: isize = max(0, self._taken.bit_length() - _WINDOW)
        self._start += behind
        self._taken >>= behind
        return base

    def arrays(self, root: int) -> bytes:
        """What `Dawg` reads."""
        self._slots[ROOT] = root
        slots = self._slots + [0] * (MIN_SLOTS - len(self._slots))
        columns = zip(COLUMNS.values(), zip(*self._nodes, strict=True), strict=True)
        return b"".join([array(kind, map(row.__getitem__, slots)) for kind, row in columns])

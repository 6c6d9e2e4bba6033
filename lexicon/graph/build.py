"""From words to a packed DAWG: pygtrie builds the trie, and equal subtrees become one node."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeAlias

import pygtrie

from ...base.limits import MAX_NODES, check_count
from ...base.native import bit, lowest
from .slots import COLUMNS, MIN_SLOTS, NO_WORD_BELOW, ROOT, WORD_END, ends_word
from .tiles import TILE_NUMBERS

Arc: TypeAlias = tuple[int, int]  # a tile, and the number of the node that it leads to

_GROUP = 5000  # words in one trie; Polish would need gigabytes as a single one
_WINDOW = 2048  # slots behind the end in which a node looks for room


def pack(words: Sequence[bytes], advance: Callable[[int], None]) -> bytes:
    """The arrays that `Dawg` reads, from sorted words. `advance` hears of each group done."""
    packer = _Packer()
    return packer.arrays(packer.minimise(words, 0, advance))


class _Packer:
    """A register of distinct nodes, each given its slots as soon as it is known."""

    def __init__(self) -> None:
        self.register: dict[tuple[bool, tuple[Arc, ...]], int] = {}
        self.nodes: list[tuple[int, ...]] = []  # each with an entry for each of COLUMNS
        self.slots = array("i", [0])  # the node in each slot; the first is kept for the root
        self.start = ROOT + 1
        self.taken = 0  # one bit for each slot from `start` on

    def minimise(self, words: Sequence[bytes], depth: int, advance: Callable[[int], None]) -> int:
        """The node for what follows the `depth` tiles that all these words begin with."""
        if len(words) <= _GROUP:
            trie: Any = pygtrie.Trie.fromkeys((word[depth:] for word in words), True)
            advance(len(words))
            node: int = trie.traverse(self.from_trie)[1]
            return node
        ends = len(words[0]) == depth
        advance(ends)
        groups = groupby(words[ends:], itemgetter(depth))
        arcs = [(tile, self.minimise(list(group), depth + 1, advance)) for tile, group in groups]
        return self.node(ends, tuple(arcs))

    def from_trie(
        self, _: object, path: Sequence[int], children: Iterable[Arc], ends: bool = False
    ) -> Arc:
        return path[-1] if path else 0, self.node(ends, tuple(sorted(children)))

    def node(self, ends: bool, arcs: tuple[Arc, ...]) -> int:
        number = self.register.setdefault((ends, arcs), len(self.nodes))
        if number == len(self.nodes):
            check_count(number, MAX_NODES, "different word endings; is it a list of words?")
            mask = reach = longest = 0
            shortest = NO_WORD_BELOW
            for tile, child in arcs:
                child_mask, child_reach, _, child_shortest, child_longest = self.nodes[child]
                mask |= bit(tile)
                reach |= child_reach
                shortest = min(shortest, 1 if ends_word(child_mask) else child_shortest + 1)
                longest = max(longest, child_longest + 1)
            reach |= mask
            if ends:
                mask |= WORD_END
            self.nodes.append((mask, reach, self.place(arcs), shortest, longest))
        return number

    def place(self, arcs: tuple[Arc, ...]) -> int:
        """Put each child in slot `base + tile`, for the first base at which all are free."""
        if not arcs:
            return 0
        clashes = 0
        for tile, _ in arcs:
            clashes |= self.taken >> tile
        base = self.start + lowest(~clashes)
        self.slots.extend([0] * (base + TILE_NUMBERS - len(self.slots)))
        for tile, child in arcs:
            self.slots[base + tile] = child
            self.taken |= bit(base - self.start + tile)
        behind = max(0, self.taken.bit_length() - _WINDOW)
        self.start += behind
        self.taken >>= behind
        return base

    def arrays(self, root: int) -> bytes:
        self.slots[ROOT] = root
        self.slots.extend([0] * (MIN_SLOTS - len(self.slots)))
        columns = zip(COLUMNS.values(), zip(*self.nodes, strict=True), strict=True)
        return b"".join(array(kind, map(row.__getitem__, self.slots)) for kind, row in columns)

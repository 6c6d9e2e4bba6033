# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the words of a rack, by a walk or, once it has paid for itself, from an index."""

from collections.abc import Sequence

from ...base.native import COMPILED, c_class, c_only, i32, isize
from ..graph.dawg import Dawg
from ..match import Match, matches_of, pack_alphabet
from .found import FoundWords
from .index import LetterIndex
from .planes import MAX_INDEXED
from .scan import Scan
from .scoring import Scoring
from .sieve import NO_RACK, Sieve
from .walk import Walk

# Racks of up to so many tiles share an index. Costs are in words found by walks.
_SMALL_RACK = 7
_MEDIUM_RACK = 10
_SMALL_INDEX_COST = 30_000
_MEDIUM_INDEX_COST = 60_000
_LARGE_INDEX_COST = 90_000
_WALK_COST = 50  # of one that finds nothing
_NEVER = 0
_MAX_INDEXED_WORDS = 500_000


@c_class
class _SizeClass:
    """Racks of about one size, and their index."""

    largest: i32
    cost_left: isize  # until walking them has cost as much as indexing would
    index: LetterIndex | None

    def __init__(self, largest: i32, index_cost: isize) -> None:
        self.largest = largest
        self.cost_left = index_cost
        self.index = None


@c_class
class Search:
    """A DAWG with one set of constraints and scores. Threads can share it."""

    _dawg: Dawg
    _alphabet: str
    _sieve: Sieve
    _scoring: Scoring
    _size_classes: list[_SizeClass]

    def __init__(
        self,
        dawg: Dawg,
        letters: Sequence[str],
        sieve: Sieve,
        values: Sequence[int] = (),
        by_length: Sequence[int] = (),
        bonuses: Sequence[tuple[Sieve, int]] = (),
    ) -> None:
        self._dawg = dawg
        self._alphabet = pack_alphabet(letters)
        self._sieve = sieve
        self._scoring = Scoring(values, by_length, bonuses)
        # Uncompiled, a rack that is not large takes up to twice as long by an index.
        self._size_classes = [
            _SizeClass(_SMALL_RACK, _SMALL_INDEX_COST if COMPILED else _NEVER),
            _SizeClass(_MEDIUM_RACK, _MEDIUM_INDEX_COST if COMPILED else _NEVER),
            _SizeClass(MAX_INDEXED, _LARGE_INDEX_COST),
        ]
        if sieve.needs_rack_size or any(when.needs_rack_size for when, _ in bonuses):
            self._size_classes = []  # an index knows nothing of a rack's size

    def find(self, rack: bytes | None, ranked: bool, top: isize) -> list[Match]:
        """The first `top` words, by score if `ranked` and else in the alphabet's order."""
        scan = self._scan(rack)
        if scan is not None:
            return self._matches(scan.ranked_words() if ranked else scan.all_words(), rack, top)
        found = self._walk(rack).all_words()
        self._count_walk(rack, found)
        if ranked:
            found.results.rank()
        return self._matches(found, rack, top)

    def best(self, rack: bytes | None) -> Match | None:
        scan = self._scan(rack)
        if scan is not None:
            found = scan.best_word()
        else:
            found = self._walk(rack).best_word()
            self._count_walk(rack, found)
        matches = self._matches(found, rack, 1)
        return matches[0] if matches else None

    def weigh(self, words: list[bytes], rack: bytes | None, sift: bool) -> list[Match]:
        """Matches for given words; with `sift`, only for those that a walk would find."""
        if sift:
            size = NO_RACK if rack is None else len(rack)
            words = [w for w in words if self._dawg.has(w) and self._sieve.admits(w, size)]
        return self._matches(self._walk(rack).given_words(words), rack, len(words))

    def build_index(self, rack_size: isize) -> bool:
        """Index the words for racks of this size now. False if they cannot have an index."""
        size_class = self._size_class(rack_size)
        if size_class is None:
            return False
        size_class.cost_left = _NEVER
        words = self._walk(None).short_words(size_class.largest, _MAX_INDEXED_WORDS)
        if words is not None:
            size_class.index = LetterIndex(words, self._scoring)
        return words is not None

    @c_only
    def _size_class(self, rack_size: isize) -> _SizeClass | None:
        size_class: _SizeClass
        for size_class in self._size_classes:
            if rack_size <= size_class.largest:
                return size_class
        return None

    @c_only
    def _scan(self, rack: bytes | None) -> Scan | None:
        """A scan of the rack's index, if it has one yet."""
        if rack is None:
            return None
        size_class = self._size_class(len(rack))
        if size_class is None or size_class.index is None:
            return None
        scan: Scan = Scan.__new__(Scan)
        scan.start(size_class.index, rack)
        return scan

    @c_only
    def _walk(self, rack: bytes | None) -> Walk:
        walk: Walk = Walk.__new__(Walk)
        walk.start(self._dawg, self._sieve, self._scoring, rack)
        return walk

    @c_only
    def _count_walk(self, rack: bytes | None, found: FoundWords) -> None:
        if rack is None:
            return
        size_class = self._size_class(len(rack))
        if size_class is not None and size_class.cost_left > 0:
            size_class.cost_left -= _WALK_COST + found.results.count
            if size_class.cost_left <= 0:
                self.build_index(size_class.largest)

    @c_only
    def _matches(self, found: FoundWords, rack: bytes | None, top: isize) -> list[Match]:
        return matches_of(found, self._alphabet, rack, self._scoring.unit, top)

# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the words of a rack, by a walk or, once it has paid for itself, from an index."""

from collections.abc import Sequence

from wordrack.base.limits import MAX_RACK, MAX_WORD
from wordrack.base.native import (
    COMPILED,
    Ptr,
    c_class,
    c_only,
    i32,
    inline,
    isize,
    nogil,
    raises,
    u8,
    u8s,
)
from wordrack.lexicon.codes import NO_TILES
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import ROOT
from wordrack.lexicon.graph.tiles import BLANK
from wordrack.lexicon.match import Match
from wordrack.lexicon.search.answers import Answers
from wordrack.lexicon.search.found import FoundWords, no_words
from wordrack.lexicon.search.index.letter_index import LetterIndex
from wordrack.lexicon.search.index.planes import MAX_INDEXED
from wordrack.lexicon.search.index.scan import Scan, new_scan
from wordrack.lexicon.search.racks import Batch
from wordrack.lexicon.search.scoring import Scoring
from wordrack.lexicon.search.sieve import NO_RACK, Sieve
from wordrack.lexicon.search.walk import Walk

# Racks of about one size are a class, named for the largest, and share an index.
_SMALL = 7
_MEDIUM = 10
_LARGE = MAX_INDEXED
_TOO_LARGE = MAX_RACK

# Costs are in words found by walks.
_INDEX_COSTS = {_SMALL: 30_000, _MEDIUM: 60_000, _LARGE: 90_000}
_WALK_COST = 50  # of one that finds nothing
_MAX_INDEXED_WORDS = 500_000

# What a search is to do.
_LIST = 0  # in the alphabet's order
_RANK = 1
_BEST = 2
_COUNT = 3


@c_class
class Search:
    """A DAWG with one set of constraints and scores.

    Threads can share it: only its two dicts change, and each change is one step of a dict's own.
    """

    _dawg: Dawg
    _sieve: Sieve
    _scoring: Scoring
    _answers: Answers
    _can_index: bool
    _indexes: dict[int, LetterIndex]  # by class
    _costs_left: dict[int, int]  # by class: until walking has cost as much as indexing would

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
        self._sieve = sieve
        self._scoring = Scoring(values, by_length, bonuses)
        self._answers = Answers(letters, self._scoring.unit)
        # An index knows nothing of a rack's size and, uncompiled, is slower than a walk.
        sieves = [sieve] + [when for when, _ in bonuses]
        self._can_index = not any(each.needs_rack_size for each in sieves)
        self._indexes = {}
        self._costs_left = dict(_INDEX_COSTS) if COMPILED else {}

    def find(self, rack: bytes | None, ranked: bool, top: isize) -> list[Match]:
        """The first `top` words, by score if `ranked` and else in the alphabet's order."""
        job, index = _RANK if ranked else _LIST, self._index_for(rack)
        if index is None or rack is None:
            return self._answers.matches(self._walked(rack, job), rack, top)
        return self._answers.indexed_matches(index, _scanned(index, rack, job).results, rack, top)

    def words(self, rack: bytes | None, ranked: bool, top: isize) -> list[str]:
        """The texts of what `find` gives."""
        job, index = _RANK if ranked else _LIST, self._index_for(rack)
        if index is None or rack is None:
            return self._answers.words(self._walked(rack, job), top)
        return self._answers.indexed_words(index, _scanned(index, rack, job).results, top)

    def best(self, rack: bytes | None) -> Match | None:
        found = self._found(rack, _BEST)
        return self._answers.matches(found, rack, 1)[0] if found.results.count else None

    def count(self, rack: bytes | None) -> int:
        return self._found(rack, _COUNT).results.scores[0]

    def best_of_each(self, batch: Batch) -> list[Match | None]:
        found = self._found_for_each(batch, _BEST)
        codes, scores = found.results.codes, found.results.scores
        return [
            None
            if codes[n] == NO_TILES
            else self._answers.match(found, codes[n], scores[n], batch.racks[n], None)
            for n in range(batch.count)
        ]

    def count_each(self, batch: Batch) -> list[int]:
        counts = self._found_for_each(batch, _COUNT).results
        return [counts.scores[n] for n in range(batch.count)]

    def find_among(self, words: list[bytes], rack: bytes | None, ranked: bool) -> list[Match]:
        """Those of some words, in the alphabet's order, that `find` would give."""
        walk, size = self._walk(rack), NO_RACK if rack is None else len(rack)
        word: bytes
        for word in words:
            is_word = self._dawg.is_word(self._dawg.follow(ROOT, word)) and len(word) <= MAX_WORD
            if is_word and self._sieve.accepts(u8s(word), len(word), size):
                walk.weigh(word)
        if ranked:
            walk.found.results.rank()
        return self._answers.matches(walk.found, rack, len(words))

    def weigh(self, word: bytes) -> Match:
        """The match for any word, whatever the DAWG and the sieve say."""
        walk = self._walk(None)
        walk.weigh(word)
        return self._answers.matches(walk.found, None, 1)[0]

    def build_index(self, rack_size: isize) -> bool:
        """Index the words for racks of this size now. False if they cannot have an index."""
        size_class = _class_of(rack_size)
        if size_class == _TOO_LARGE or not self._can_index:
            return False
        walk = self._walk(None)
        with nogil:
            walk.find_short(size_class, _MAX_INDEXED_WORDS)
        if walk.found.results.count > _MAX_INDEXED_WORDS:
            return False
        self._indexes.setdefault(size_class, LetterIndex(walk.found, self._scoring))
        return True

    @c_only
    def _index_for(self, rack: bytes | None) -> LetterIndex | None:
        return None if rack is None else self._indexes.get(_class_of(len(rack)))

    @c_only
    def _found(self, rack: bytes | None, job: i32) -> FoundWords:
        index = self._index_for(rack)
        if index is None or rack is None:
            return self._walked(rack, job)
        return _scanned(index, rack, job)

    @c_only
    def _walk(self, rack: bytes | None) -> Walk:
        walk: Walk = Walk.__new__(Walk)
        walk.start(self._dawg, self._sieve, self._scoring)
        if rack is None:
            walk.hold_everything()
        elif len(rack) > MAX_RACK:
            raise ValueError("not a rack")
        else:
            walk.hold(u8s(rack), len(rack))
        return walk

    @c_only
    def _walked(self, rack: bytes | None, job: i32) -> FoundWords:
        walk = self._walk(rack)
        if _is_brief(rack):
            cost = _run_walk(walk, job)
        else:
            with nogil:
                cost = _run_walk(walk, job)
        if rack is not None:
            self._charge(_class_of(len(rack)), cost)
        return walk.found

    @c_only
    def _found_for_each(self, batch: Batch, job: i32) -> FoundWords:
        """An entry for each rack: its count as a score, or its best word, which may be NO_TILES."""
        found = no_words(batch.count)
        found.results.count = batch.count
        for size_class in sorted({_class_of(batch.size(n)) for n in range(batch.count)}):
            index = self._indexes.get(size_class)
            if index is None:
                self._charge(
                    size_class, _walk_each(self._walk(None), batch, size_class, job, found)
                )
            else:
                _scan_each(new_scan(index), batch, size_class, job, found)
        return found

    @c_only
    def _charge(self, size_class: i32, cost: isize) -> None:
        """Count some walks towards an index. Only the thread that took the account can build it."""
        left = self._costs_left.pop(size_class, None)
        if left is None:
            return
        if left > cost:
            self._costs_left[size_class] = left - cost
        else:
            self.build_index(size_class)


@inline
def _class_of(rack_size: isize) -> i32:
    if rack_size <= _MEDIUM:
        return _SMALL if rack_size <= _SMALL else _MEDIUM
    return _LARGE if rack_size <= _LARGE else _TOO_LARGE


@c_only
def _is_brief(rack: bytes | None) -> bool:
    """Whether the search would be over before another thread could take the GIL."""
    return rack is not None and len(rack) <= _SMALL and BLANK not in rack


@c_only
def _scanned(index: LetterIndex, rack: bytes, job: i32) -> FoundWords:
    """Listed or ranked, the words are numbers in the index, and not codes."""
    scan, found, tiles, size = new_scan(index), no_words(0), u8s(rack), len(rack)
    if _is_brief(rack):
        _run_scan(scan, tiles, size, job, found)
    else:
        with nogil:
            _run_scan(scan, tiles, size, job, found)
    return found


@nogil
@raises
def _run_scan(scan: Scan, rack: Ptr[u8], size: i32, job: i32, found: FoundWords) -> None:
    scan.hold(rack, size)
    if job == _BEST:
        scan.add_best(found)
    elif job == _COUNT:
        found.results.add(NO_TILES, scan.count())
    else:
        scan.list_numbers(found.results)
        if job == _RANK:
            found.results.rank()


@nogil
@raises
def _run_walk(walk: Walk, job: i32) -> isize:
    """Return its cost."""
    if job == _BEST:
        walk.find_best()
    else:
        walk.find_all()
    count = walk.found.results.count
    if job == _RANK:
        walk.found.results.rank()
        walk.found.results.trim()
    elif job == _COUNT:
        walk.found.clear()
        walk.found.results.add(NO_TILES, count)
    return _WALK_COST + count


@c_only
def _scan_each(scan: Scan, batch: Batch, size_class: i32, job: i32, found: FoundWords) -> None:
    one = no_words(1)
    with nogil:
        for n in range(batch.count):
            if _class_of(batch.size(n)) == size_class:
                one.clear()
                _run_scan(scan, batch.tiles(n), batch.size(n), job, one)
                _set_entry(found, n, one)


@c_only
def _walk_each(walk: Walk, batch: Batch, size_class: i32, job: i32, found: FoundWords) -> isize:
    """Return their cost."""
    cost: isize = 0
    with nogil:
        for n in range(batch.count):
            if _class_of(batch.size(n)) == size_class:
                walk.hold(batch.tiles(n), batch.size(n))
                cost += _run_walk(walk, job)
                _set_entry(found, n, walk.found)
    return cost


@nogil
@raises
def _set_entry(found: FoundWords, n: isize, one: FoundWords) -> None:
    """Make entry n that of `one`, which has one entry or none."""
    found.results.codes[n] = (
        found.adopt(one, one.results.codes[0]) if one.results.count else NO_TILES
    )
    found.results.scores[n] = one.results.scores[0] if one.results.count else 0

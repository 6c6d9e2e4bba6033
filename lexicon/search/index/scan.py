# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: finding a rack's words in the letter index, a block of words at a time.

Each real tile of a rack picks a plane, and a word can be made if its bits in those planes, plus
the blanks, reach its length. Such a word is a hit.
"""

from typing import Annotated

from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    count_bits,
    i32,
    i64,
    inline,
    isize,
    lowest,
    nogil,
    raises,
    release,
    resized,
    u8,
    u64,
    zeros,
)
from wordrack.lexicon.graph.tiles import BLANK, TILE_NUMBERS, without_lowest
from wordrack.lexicon.search.found import FoundWords
from wordrack.lexicon.search.index.letter_index import LetterIndex
from wordrack.lexicon.search.index.planes import (
    EMPTY_PLANE,
    LANES,
    MAX_INDEXED,
    SLACK_PLANES,
    WORDS_PLANE,
    bit_of,
    first_number,
    lane_of,
)
from wordrack.lexicon.search.results import Results

_NO_WORD = -1
_MAX_TERMS = MAX_INDEXED + 1
_FEW_TERMS = 8
_FEW_REALS = 6  # beside a blank
_GROUP = 32  # blocks, which are chosen together as a set of bits


@c_class
class Scan:
    """The state of one thread's searches. Call `hold`, and then one of the ways to find words."""

    _index: LetterIndex
    _blanks: i32
    _reals: i32
    _terms: Annotated[list[isize], _MAX_TERMS]  # where planes start: real tiles', blanks', empty
    _values: Annotated[list[i64], _MAX_TERMS]  # of each term
    _lanes: Ptr[isize]  # those that have hits
    _hits: Ptr[u64]  # of each of those
    _lane_count: isize

    def __dealloc__(self) -> None:
        release(self._lanes)
        release(self._hits)

    @c_only
    def start(self, index: LetterIndex) -> None:
        self._index = index
        self._lanes = resized(isize, self._lanes, index.blocks * LANES)
        self._hits = resized(u64, self._hits, index.blocks * LANES)

    @nogil
    def hold(self, rack: Ptr[u8], size: i32) -> None:
        """Find the hits of a rack of up to MAX_INDEXED tiles."""
        copies = zeros(u8, TILE_NUMBERS)
        held: u64 = 0
        reals: i32 = 0
        for place in range(size):
            tile = rack[place]
            if tile < BLANK:
                self._terms[reals] = self._index.tile_start(tile, copies[tile])
                self._values[reals] = self._index.scoring.values[tile]
                copies[tile] += 1
                held |= bit(tile)
                reals += 1
        self._reals, self._blanks = reals, size - reals
        # A blank counts for every word, and so does one more, to make the carry in `_add_up`.
        for place in range(reals, _MAX_TERMS):
            self._terms[place] = self._index.plane_start(
                WORDS_PLANE if place <= size else EMPTY_PLANE
            )
            self._values[place] = 0
        self._lane_count = 0
        hits = zeros(u64, _GROUP * LANES)
        for group in range((self._index.blocks + _GROUP - 1) // _GROUP):
            blocks = self._blocks_to_try(group * _GROUP, held)
            while blocks:  # a run of neighbours at a time
                start = lowest(blocks)
                length = lowest(~(blocks >> start))
                blocks &= ~(bit(start + length) - 1)
                self._try_lanes((group * _GROUP + start) * LANES, length * LANES, hits)

    @inline
    def _blocks_to_try(self, first: isize, held: u64) -> u64:
        """Those of a group where blanks can stand for the lacked tiles that all the words have."""
        blocks: u64 = 0
        for n in range(min(_GROUP, self._index.blocks - first)):
            lacked = self._index.shared[first + n] & ~held
            for _ in range(self._blanks):
                lacked = without_lowest(lacked)
            may_hit: u64 = lacked == 0
            blocks |= may_hit << n
        return blocks

    @inline
    def _try_lanes(self, first: isize, count: isize, hits: Ptr[u64]) -> None:
        """Note those that have hits. `hits` is room to work in."""
        # With a fixed number of terms, the compiler does several lanes at once.
        if self._reals + self._blanks < _FEW_TERMS:
            for n in range(count):
                hits[n] = self._add_up(first + n, _FEW_TERMS)
        else:
            for n in range(count):
                hits[n] = self._add_up(first + n, _MAX_TERMS)
        kept: isize = self._lane_count
        for n in range(count):
            self._lanes[kept] = first + n
            self._hits[kept] = hits[n]
            kept += hits[n] != 0  # which keeps the lane just written, without a branch
        self._lane_count = kept

    @inline
    def _add_up(self, lane: isize, terms: isize) -> u64:
        """Add the terms to each word's slack, bit by bit: a carry out of it is a hit."""
        planes, step = self._index.planes, self._index.plane_start(1)
        slack = self._index.plane_start(SLACK_PLANES) + lane
        ones, twos = planes[slack], planes[slack + step]
        fours, eights = planes[slack + 2 * step], planes[slack + 3 * step]
        hits: u64 = 0
        for group in range(terms // 4):
            a, b = planes[self._terms[4 * group] + lane], planes[self._terms[4 * group + 1] + lane]
            c, d = (
                planes[self._terms[4 * group + 2] + lane],
                planes[self._terms[4 * group + 3] + lane],
            )
            ones, two = ones ^ a ^ b, _carry(ones, a, b)
            ones, other_two = ones ^ c ^ d, _carry(ones, c, d)
            twos, four = twos ^ two ^ other_two, _carry(twos, two, other_two)
            fours, eight = fours ^ four, fours & four
            hits |= eights & eight
            eights ^= eight
        return hits

    @nogil
    def count(self) -> isize:
        total: isize = 0
        for n in range(self._lane_count):
            total += count_bits(self._hits[n])
        return total

    @nogil
    @raises
    def list_numbers(self, results: Results) -> None:
        """Fill empty results with the words' numbers and scores, in the alphabet's order."""
        results.reserve(self.count())
        numbers, scores = results.codes, results.scores
        count: isize = 0
        for n in range(self._lane_count):
            lane, hits = self._lanes[n], self._hits[n]
            while hits:
                numbers[count] = first_number(lane, hits)
                hits = without_lowest(hits)
                count += 1
        results.count = count
        self._score(numbers, scores, count)

    @inline
    def _score(self, numbers: Ptr[u64], scores: Ptr[i64], count: isize) -> None:
        """Each loop is free of branches, so that its cache misses overlap."""
        if not self._blanks:
            for n in range(count):
                scores[n] = self._index.words.results.scores[numbers[n]]
            return
        if self._reals <= _FEW_REALS:  # a fixed number is unrolled
            for n in range(count):
                scores[n] = self._tiles_score(numbers[n], _FEW_REALS)
        else:
            for n in range(count):
                scores[n] = self._tiles_score(numbers[n], self._reals)
        if self._index.has_extras:
            for n in range(count):
                scores[n] += self._index.extras[numbers[n]]

    @nogil
    @raises
    def add_best(self, found: FoundWords) -> None:
        """Add the first in the alphabet's order of those that score most, if there is a word."""
        ceiling = self._index.top_extras
        for n in range(self._reals):
            ceiling += max(self._values[n], 0)
        best: isize = _NO_WORD
        best_score: i64 = 0
        for n in range(self._lane_count):
            lane, hits = self._lanes[n], self._hits[n]
            if self._blanks and best != _NO_WORD:
                hits &= self._using_tiles_from(lane, ceiling - best_score)
            while hits:
                number = first_number(lane, hits)
                hits = without_lowest(hits)
                score = self._word_score(number)
                if best == _NO_WORD or score > best_score:
                    best, best_score = number, score
        if best != _NO_WORD:
            code = found.adopt(self._index.words, self._index.words.results.codes[best])
            found.results.add(code, best_score)

    @inline
    def _using_tiles_from(self, lane: isize, value: i64) -> u64:
        """The words of a lane that use every real tile that is worth this much or more."""
        words = self._index.planes[self._index.plane_start(WORDS_PLANE) + lane]
        for n in range(self._reals):
            if self._values[n] >= value:
                words &= self._index.planes[self._terms[n] + lane]
        return words

    @inline
    def _word_score(self, number: isize) -> i64:
        if not self._blanks:
            return self._index.words.results.scores[number]
        extras = self._index.extras[number] if self._index.has_extras else 0
        return self._tiles_score(number, self._reals) + extras

    @inline
    def _tiles_score(self, number: u64, terms: isize) -> i64:
        """What the first few terms score in a word."""
        lane, mark = lane_of(number), bit_of(number)
        score: i64 = 0
        for n in range(terms):
            is_used: i64 = self._index.planes[self._terms[n] + lane] & mark != 0
            score += self._values[n] & -is_used
        return score


@inline
def _carry(a: u64, b: u64, c: u64) -> u64:
    """The bits that are set in two or three of these."""
    return (a & b) | ((a ^ b) & c)


@c_only
def new_scan(index: LetterIndex) -> Scan:
    scan: Scan = Scan.__new__(Scan)
    scan.start(index)
    return scan

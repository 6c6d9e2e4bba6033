# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: finding a rack's words in the letter index, a block of words at a time.

Each real tile of a rack picks a plane, and a word can be made if its bits in those planes, plus
the blanks, reach its length. Such a word is a hit.
"""

from typing import Annotated

from ...base.native import (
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
from ..graph.tiles import BLANK, TILE_NUMBERS, without_lowest
from .found import FoundWords
from .index import LetterIndex
from .planes import EMPTY_PLANE, LANES, MAX_INDEXED, SLACK_PLANES, WORDS_PLANE, first_number
from .results import Results

_NO_WORD = -1
_MAX_TERMS = MAX_INDEXED + 1


@c_class
class Scan:
    """The state of one thread's searches. Call `hold`, and then one of the ways to find words."""

    _index: LetterIndex
    _blanks: i32
    _reals: i32
    _values: Annotated[list[i64], MAX_INDEXED]  # of the real tiles
    _terms: Annotated[list[isize], _MAX_TERMS]  # where their planes start, and then the blanks'
    _pairs: i32  # of terms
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
        # A blank counts for every word, and so does one more, to make the carry in `_try_block`.
        for place in range(reals, size + 1):
            self._terms[place] = self._index.plane_start(WORDS_PLANE)
        if size % 2 == 0:
            self._terms[size + 1] = self._index.plane_start(EMPTY_PLANE)
        self._pairs = size // 2 + 1
        self._lane_count = 0
        for block in range(self._index.blocks):
            if _at_most(self._blanks, self._index.shared[block] & ~held):
                self._try_block(block * LANES)

    @inline
    def _try_block(self, first_lane: isize) -> None:
        """Add the rack's planes to each word's slack, bit by bit: a carry out of it is a hit.

        The compiler turns each loop over the lanes into vector instructions.
        """
        planes, step = self._index.planes, self._index.plane_start(1)
        slack = self._index.plane_start(SLACK_PLANES) + first_lane
        ones = zeros(u64, LANES)
        twos = zeros(u64, LANES)
        fours = zeros(u64, LANES)
        eights = zeros(u64, LANES)
        hits = zeros(u64, LANES)
        for lane in range(LANES):
            ones[lane] = planes[slack + lane]
            twos[lane] = planes[slack + step + lane]
            fours[lane] = planes[slack + 2 * step + lane]
            eights[lane] = planes[slack + 3 * step + lane]
        for pair in range(self._pairs):
            left, right = self._terms[2 * pair] + first_lane, self._terms[2 * pair + 1] + first_lane
            for lane in range(LANES):
                one, other = planes[left + lane], planes[right + lane]
                carry: u64 = (one & other) | (ones[lane] & (one ^ other))
                ones[lane] ^= one ^ other
                twos[lane], carry = twos[lane] ^ carry, twos[lane] & carry
                fours[lane], carry = fours[lane] ^ carry, fours[lane] & carry
                eights[lane], carry = eights[lane] ^ carry, eights[lane] & carry
                hits[lane] |= carry
        count: isize = self._lane_count
        for lane in range(LANES):
            self._lanes[count] = first_lane + lane
            self._hits[count] = hits[lane]
            count += hits[lane] != 0  # which keeps the lane just written, without a branch
        self._lane_count = count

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
        reals = self._reals if self._blanks else 0
        count: isize = 0
        for n in range(self._lane_count):
            lane, hits = self._lanes[n], self._hits[n]
            while hits:
                numbers[count] = first_number(lane, hits)
                scores[count] = self._tiles_score(lane, lowest(hits), reals)
                hits = without_lowest(hits)
                count += 1
        results.count = count
        # In a pass of their own, the cache misses of these look-ups overlap.
        if not self._blanks:
            for n in range(count):
                scores[n] = self._index.words.results.scores[numbers[n]]
        elif self._index.has_extras:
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
            if best != _NO_WORD:
                hits &= self._using_tiles_from(lane, ceiling - best_score)
            while hits:
                number = first_number(lane, hits)
                score = self._tiles_score(lane, lowest(hits), self._reals)
                hits = without_lowest(hits)
                if self._index.has_extras:
                    score += self._index.extras[number]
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
    def _tiles_score(self, lane: isize, place: i32, reals: i32) -> i64:
        """What the first `reals` tiles score in the word at this place in a lane."""
        score: i64 = 0
        for n in range(reals):
            copies_used: i64 = self._index.planes[self._terms[n] + lane] >> place & 1
            score += self._values[n] * copies_used
        return score


@inline
def _at_most(count: i32, tiles: u64) -> bool:
    for _ in range(count):
        tiles = without_lowest(tiles)
    return tiles == 0


@c_only
def new_scan(index: LetterIndex) -> Scan:
    scan: Scan = Scan.__new__(Scan)
    scan.start(index)
    return scan

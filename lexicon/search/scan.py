# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: finding a rack's words in the letter index, 64 words at a time.

Each real tile of a rack picks a plane, and a word can be made if its bits in those planes, plus
the blanks, reach its length. Such a word is a hit.
"""

from typing import Annotated

from ...base.native import (
    Ptr,
    c_class,
    c_only,
    i32,
    i64,
    inline,
    isize,
    lowest,
    nogil,
    u8,
    u64,
    u64s,
    zeros,
)
from ..graph.tiles import BLANK, TILE_NUMBERS, without_lowest
from .codes import is_long
from .found import USUAL_COUNT, FoundWords, no_words
from .index import LetterIndex
from .planes import MAX_INDEXED, SLACK_PLANES, WIDTH, WORDS_PLANE, bit_of, block_of, first_seat
from .results import Results

_U64_BYTES = 8
_NO_WORD = -1


@c_class
class Scan:
    """The state of one search. Call `start`, and then one of the ways to find words."""

    _index: LetterIndex
    _blanks: i32
    _reals: i32
    # For each real tile of the rack:
    _values: Annotated[list[i64], MAX_INDEXED]
    _starts: Annotated[list[isize], MAX_INDEXED + 1]  # its plane. After them come the blanks'.
    _users: Annotated[list[u64], MAX_INDEXED + 1]  # the words of `_block` that would use it
    # For each tile of the index, the plane of the words that have more of it than the rack:
    _excesses: Annotated[list[isize], TILE_NUMBERS]
    _excess_count: i32
    _lacked: Annotated[list[u8], TILE_NUMBERS]  # the tiles of the index that the rack lacks
    _lacked_count: i32
    _next_group: isize
    _blocks_left: u64  # in the group before that one
    _block: isize  # of the latest hits

    @c_only
    def start(self, index: LetterIndex, rack: bytes) -> None:
        if len(rack) > MAX_INDEXED:
            raise ValueError("too large a rack for the index")
        self._index = index
        copies = zeros(u8, TILE_NUMBERS)
        reals = 0
        tile: u8
        for tile in rack:
            if tile < BLANK:
                self._starts[reals] = index.tile_start(tile, copies[tile])
                self._values[reals] = index.scoring.values[tile]
                copies[tile] += 1
                reals += 1
        self._reals, self._blanks = reals, len(rack) - reals
        # A blank counts for every word, and so does one more, to make the carry in `_covered`.
        for n in range(reals, len(rack) + 1):
            self._starts[n] = index.plane_start(WORDS_PLANE)
        self._note_shortages(copies)

    @nogil
    def _note_shortages(self, copies: Ptr[u8]) -> None:
        excesses: i32 = 0
        lacked: i32 = 0
        todo = self._index.tiles
        while todo:
            tile = lowest(todo)
            todo = without_lowest(todo)
            self._excesses[excesses] = self._index.tile_start(tile, copies[tile])
            excesses += 1
            self._lacked[lacked] = tile
            lacked += copies[tile] == 0  # which keeps the tile just written, without a branch
        self._excess_count, self._lacked_count = excesses, lacked

    @c_only
    def all_words(self) -> FoundWords:
        """In the alphabet's order."""
        found = no_words(USUAL_COUNT)
        results = found.results
        while hits := self._next_hits():
            results.reserve(WIDTH)
            self._list_hits(hits, results)
        results.sort_by_code()
        # In a pass of their own, the cache misses of these look-ups overlap.
        for n in range(results.count):
            number = results.codes[n]
            results.codes[n] = self._code_in(found, self._index.words.results.codes[number])
            if self._blanks:
                results.scores[n] += self._index.extras[number]
            else:
                results.scores[n] = self._index.words.results.scores[number]
        return found

    @inline
    def _list_hits(self, hits: u64, results: Results) -> None:
        """Add each hit's number and, if there are blanks, what the real tiles score in it."""
        count = results.count
        reals = self._reals if self._blanks else 0
        while hits:
            results.codes[count] = self._index.numbers[first_seat(self._block, hits)]
            results.scores[count] = self._tiles_score(lowest(hits), reals)
            hits = without_lowest(hits)
            count += 1
        results.count = count

    @c_only
    def ranked_words(self) -> FoundWords:
        """By score, and then in the alphabet's order."""
        if self._blanks:
            found = self.all_words()
            found.results.rank()
            return found
        # The index knows these words' ranks, which saves sorting: 15% of the time, 22% on 15 tiles.
        blocks = self._index.blocks
        buffer = bytearray(_U64_BYTES * (blocks + self._index.groups))
        marks = u64s(buffer)  # a bit for each rank and, after those, one for each block of ranks
        while hits := self._next_hits():
            while hits:
                rank = self._index.ranks[first_seat(self._block, hits)]
                hits = without_lowest(hits)
                marks[block_of(rank)] |= bit_of(rank)
                marks[blocks + block_of(block_of(rank))] |= bit_of(block_of(rank))
        return self._marked_words(marks)

    @c_only
    def _marked_words(self, marks: Ptr[u64]) -> FoundWords:
        found = no_words(USUAL_COUNT)
        results, ranked = found.results, self._index.ranked
        for group in range(self._index.groups):
            blocks = marks[self._index.blocks + group]
            while blocks:
                block = first_seat(group, blocks)
                blocks = without_lowest(blocks)
                ranks = marks[block]
                while ranks:
                    rank = first_seat(block, ranks)
                    ranks = without_lowest(ranks)
                    results.add(self._code_in(found, ranked.codes[rank]), ranked.scores[rank])
        return found

    @c_only
    def best_word(self) -> FoundWords:
        """The first in the alphabet's order of those that score most, if there is a word."""
        index, reals = self._index, self._reals
        ceiling = index.top_extras
        for n in range(reals):
            ceiling += max(self._values[n], 0)
        best: isize = _NO_WORD
        best_score: i64 = 0
        while hits := self._next_hits():
            if not self._blanks:
                self._note_users()
            if best != _NO_WORD:
                hits &= self._using_tiles_over(ceiling - best_score)
            while hits:
                seat, score = first_seat(self._block, hits), self._tiles_score(lowest(hits), reals)
                hits = without_lowest(hits)
                if best != _NO_WORD and score + index.top_extras < best_score:
                    continue
                number: isize = index.numbers[seat]
                score += index.extras[number]
                if (
                    best == _NO_WORD
                    or score > best_score
                    or (score == best_score and number < best)
                ):
                    best, best_score = number, score
        found = no_words(1)
        if best != _NO_WORD:
            found.results.add(self._code_in(found, index.words.results.codes[best]), best_score)
        return found

    @inline
    def _using_tiles_over(self, value: i64) -> u64:
        """The words of the block that use every real tile that is worth more than this."""
        words = self._index.planes[self._index.plane_start(WORDS_PLANE) + self._block]
        for n in range(self._reals):
            words &= self._users[n] if self._values[n] > value else words
        return words

    @inline
    def _note_users(self) -> None:
        for n in range(self._reals):
            self._users[n] = self._index.planes[self._starts[n] + self._block]

    @inline
    def _tiles_score(self, place: i32, reals: i32) -> i64:
        """What the first `reals` tiles score in the word at this place in the block."""
        score: i64 = 0
        for n in range(reals):
            copies_used: i64 = self._users[n] >> place & 1
            score += self._values[n] * copies_used
        return score

    @c_only
    @inline
    def _code_in(self, found: FoundWords, code: u64) -> u64:
        """An indexed word's code in `found`, which keeps its own copy of a long word."""
        return found.copy_long(self._index.words, code) if is_long(code) else code

    @inline
    def _next_hits(self) -> u64:
        """The hits of the next block that has any, which becomes `_block`, or none at the end."""
        blocks = self._blocks_left
        while True:
            while not blocks:
                if self._next_group == self._index.groups:
                    return 0
                blocks = self._blocks_to_try(self._next_group)
                self._next_group += 1
            block = first_seat(self._next_group - 1, blocks)
            blocks = without_lowest(blocks)
            hits = self._covered(block) if self._blanks else self._within(block)
            if hits:
                self._block, self._blocks_left = block, blocks
                return hits

    @inline
    def _blocks_to_try(self, group: isize) -> u64:
        """Those whose words share no more lacked tiles than there are blanks, for up to two."""
        lack_one: u64 = 0
        lack_two: u64 = 0
        lack_three: u64 = 0
        for n in range(self._lacked_count):
            blocks = self._index.blocks_sharing(group, self._lacked[n])
            if self._blanks:
                lack_three |= lack_two & blocks
                lack_two |= lack_one & blocks
            lack_one |= blocks
        blocks = self._index.blocks_in(group)
        if self._blanks == 0:
            return blocks & ~lack_one
        if self._blanks == 1:
            return blocks & ~lack_two
        return blocks & ~lack_three if self._blanks == 2 else blocks

    @inline
    def _within(self, block: isize) -> u64:
        """The words that have too many of no tile: `_covered` without blanks, in fewer steps."""
        planes = self._index.planes
        misses: u64 = 0
        for n in range(self._excess_count):
            misses |= planes[self._excesses[n] + block]
        return planes[self._index.plane_start(WORDS_PLANE) + block] & ~misses

    @inline
    def _covered(self, block: isize) -> u64:
        """Add the rack's planes to each word's slack, bit by bit: a carry out of it is a hit."""
        planes, step = self._index.planes, self._index.blocks
        slack = self._index.plane_start(SLACK_PLANES) + block
        ones, twos = planes[slack], planes[slack + step]
        fours, eights = planes[slack + 2 * step], planes[slack + 3 * step]
        hits: u64 = 0
        for n in range(self._reals + self._blanks + 1):
            carry: u64 = planes[self._starts[n] + block]
            self._users[n] = carry
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            fours, carry = fours ^ carry, fours & carry
            eights, carry = eights ^ carry, eights & carry
            hits |= carry
        return hits

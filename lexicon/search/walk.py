# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the depth-first walk that finds the words of a rack, counting each tile."""

from typing import Annotated

from wordrack.base.limits import MAX_TILES, MAX_WORD
from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    i32,
    i64,
    inline,
    isize,
    lowest,
    nogil,
    raises,
    size_of,
    u8,
    u8s,
    u32,
    u64,
)
from wordrack.lexicon.codes import MAX_SHORT, NO_TILES, with_tile
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import ROOT, ends_word
from wordrack.lexicon.graph.tiles import (
    ALL_TILES,
    BLANK,
    TILE_MASK,
    TILE_NUMBERS,
    has_tile,
    without_lowest,
)
from wordrack.lexicon.search.found import USUAL_COUNT, FoundWords, no_words
from wordrack.lexicon.search.results import Results
from wordrack.lexicon.search.scoring import Scoring
from wordrack.lexicon.search.sieve import NO_RACK, Sieve

_NO_LIMIT = bit(30)
_NOT_WORTH_PRUNING = 3  # a least length up to this rules out too few branches to pay for the test


@c_class
class Walk:
    """The state of one thread's searches. Hold a rack, call a `find_` method, and read `found`."""

    _dawg: Dawg
    _sieve: Sieve
    _scoring: Scoring
    found: FoundWords
    _results: Results  # of `found`, and then the DAWG's arrays: each saves a step in the walk
    _masks: Ptr[u64]
    _bases: Ptr[u32]
    _rack_size: i32
    _rack: Annotated[list[i32], TILE_NUMBERS]  # how many it has of each tile
    _held: u64  # its real tiles, as a set
    _path: Annotated[list[u8], MAX_WORD + 1]  # the tiles that led to the slot in hand
    _used: Annotated[list[i32], TILE_NUMBERS]  # how many of each the path has
    _shortest: i32
    _longest: i32
    _limit: isize  # on the words found, past which the walk gives up
    _checks_words: bool  # whether whole words go through sieves
    _prunes: bool  # whether a branch must be promising
    _best_only: bool
    _top_extras: i64

    @c_only
    def start(self, dawg: Dawg, sieve: Sieve, scoring: Scoring) -> None:
        self._dawg = dawg
        self._sieve = sieve
        self._scoring = scoring
        self.found = no_words(USUAL_COUNT)
        self._results = self.found.results
        self._masks, self._bases = dawg.masks, dawg.bases
        self._checks_words = sieve.needs_whole_word or size_of(scoring.bonuses) > 0

    @nogil
    def hold(self, rack: Ptr[u8], size: i32) -> None:
        self._begin(size, 0)
        self._held = 0
        for place in range(size):
            self._rack[rack[place] & TILE_MASK] += 1
            self._held |= bit(rack[place] & TILE_MASK) & ALL_TILES
        self._longest = min(self._longest, size)

    @nogil
    def hold_everything(self) -> None:
        """No rack is a rack with enough of every tile."""
        self._begin(NO_RACK, MAX_WORD)
        self._held = ALL_TILES
        self._prunes = True

    @inline
    def _begin(self, rack_size: i32, copies: i32) -> None:
        """Forget the last search, and hold so many copies of each real tile."""
        self.found.clear()
        for tile in range(MAX_TILES):
            self._rack[tile] = copies
        self._rack[BLANK] = 0
        self._rack_size = rack_size
        self._limit = _NO_LIMIT
        self._best_only = False
        self._shortest, self._longest = self._sieve.shortest, self._sieve.longest
        if self._sieve.exact:
            self._shortest = max(self._shortest, rack_size)
        self._prunes = self._checks_words or self._shortest > _NOT_WORTH_PRUNING

    @nogil
    @raises
    def find_all(self) -> None:
        """In the alphabet's order."""
        blanks = self._rack[BLANK]
        todo = self._masks[ROOT] & self._sieve.allowed[0] & _playable(self._held, blanks)
        self._descend(self._bases[ROOT], todo, 0, self._held, blanks, 0, NO_TILES)

    @nogil
    @raises
    def find_best(self) -> None:
        """The first in the alphabet's order of those that score most, if there is a word."""
        self._best_only = self._prunes = True
        self._top_extras = self._scoring.top_extras(self._longest)
        self.find_all()

    @nogil
    @raises
    def find_short(self, longest: i32, limit: isize) -> None:
        """Those of up to `longest` tiles. It gives up once they are more than `limit`."""
        self._longest = min(self._longest, longest)
        self._limit = limit
        self._prunes = True
        self.find_all()

    @c_only
    def weigh(self, word: bytes) -> None:
        """Add a word if the rack can make it, whatever the DAWG and the sieve say."""
        if len(word) > MAX_WORD:
            raise ValueError("not a word")
        self._weigh(u8s(word), len(word))

    @nogil
    @raises
    def _descend(
        self, base: u32, todo: u64, depth: i32, held: u64, blanks: i32, score: i64, code: u64
    ) -> None:
        """Try each tile of `todo` after the `depth` tiles of the path.

        `held` is the set of real tiles still on the rack. They go before blanks, so a word is
        reached once only, and words come in the alphabet's order.
        """
        allowed = self._sieve.allowed[depth + 1]
        while todo:
            tile = lowest(todo)
            todo = without_lowest(todo)
            slot: u32 = base + tile
            mask = self._masks[slot]
            # Arithmetic on truth values, since a processor cannot predict these branches.
            left = self._rack[tile] - self._used[tile]
            reals_spent: i32 = left > 0
            is_last: u64 = left == 1
            next_held = held & ~(is_last << tile)
            next_blanks = blanks - 1 + reals_spent
            next_score = score + self._scoring.values[tile] * reals_spent
            next_code = with_tile(code, tile)
            self._path[depth] = tile
            if ends_word(mask):
                self._record(depth + 1, next_score, next_code)
            next_todo = mask & allowed & _playable(next_held, next_blanks)
            if next_todo:
                self._used[tile] += 1
                if not self._prunes or self._is_promising(slot, depth + 1, next_held, next_score):
                    self._descend(
                        self._bases[slot], next_todo, depth + 1, next_held, next_blanks,
                        next_score, next_code,
                    )  # fmt: skip
                self._used[tile] -= 1

    @nogil
    def _is_promising(self, slot: u32, depth: i32, held: u64, score: i64) -> bool:
        """False if nothing below the slot can pass the sieve, or beat the best word so far."""
        if self._results.count > self._limit:
            return False
        if self._best_only and self._results.count:
            ceiling = score + self._top_value(held & self._dawg.reach[slot]) + self._top_extras
            if ceiling <= self._results.scores[0]:
                return False
        return self._may_pass_sieve(slot, depth)

    @inline
    def _top_value(self, tiles: u64) -> i64:
        """The most that those of these tiles which are still on the rack can score."""
        total: i64 = 0
        while tiles:
            tile = lowest(tiles)
            tiles = without_lowest(tiles)
            total += max(self._scoring.values[tile], 0) * (self._rack[tile] - self._used[tile])
        return total

    @inline
    def _may_pass_sieve(self, slot: u32, depth: i32) -> bool:
        room: i32 = min(self._dawg.longest[slot], self._longest - depth)
        if depth + room < self._shortest or self._dawg.shortest[slot] > room:
            return False
        latest = self._path[depth - 1]
        if has_tile(self._sieve.capped, latest) and self._used[latest] > self._sieve.most[latest]:
            return False
        if not self._sieve.fits_codewords(self._path, depth - 1):
            return False
        reach = self._dawg.reach[slot]
        todo = self._sieve.needed
        while todo:
            tile = lowest(todo)
            todo = without_lowest(todo)
            missing = self._sieve.least[tile] - self._used[tile]
            if missing > 0:
                room -= missing
                if room < 0 or not has_tile(reach, tile):
                    return False
        return reach & self._sieve.last != 0

    @inline
    @raises
    def _record(self, length: i32, score: i64, code: u64) -> None:
        """Keep the word on the path, whose tiles score this much, if it is wanted."""
        if length < self._shortest:
            return
        if not self._checks_words:
            score += self._scoring.by_length[length]
        elif self._sieve.accepts(self._path, length, self._rack_size):
            score += self._scoring.extras(self._path, length, self._rack_size)
        else:
            return
        if self._best_only and self._results.count:
            if score <= self._results.scores[0]:
                return
            self.found.clear()
        if length > MAX_SHORT:
            code = self.found.keep_long(self._path, 0, length)
        self._results.add(code, score)

    @c_only
    def _weigh(self, word: Ptr[u8], length: i32) -> None:
        score = self._scoring.extras(word, length, self._rack_size)
        code: u64 = NO_TILES
        blanks = 0
        for place in range(length):
            tile = word[place] & TILE_MASK
            self._used[tile] += 1
            if self._used[tile] > self._rack[tile]:
                blanks += 1
            else:
                score += self._scoring.values[tile]
            code = with_tile(code, tile)
        for place in range(length):
            self._used[word[place] & TILE_MASK] = 0
        if blanks <= self._rack[BLANK]:
            if length > MAX_SHORT:
                code = self.found.keep_long(word, 0, length)
            self._results.add(code, score)


@inline
def _playable(held: u64, blanks: i32) -> u64:
    return ALL_TILES if blanks else held

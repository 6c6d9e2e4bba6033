# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the turn with the most equity, found by looking up anagrams spot by spot."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, lowest, nogil, u8, u64
from wordrack.board.kernel.codes import NO_TILES, move_code, with_blank_at, with_tile
from wordrack.board.kernel.hashes import ALL_BITS
from wordrack.board.playouts.extensions import shape
from wordrack.board.playouts.grid import Grid
from wordrack.board.playouts.hand import MAX_PARTS, NO_EQUITY, THROUGH, Hand
from wordrack.board.playouts.rules import PlayoutRules
from wordrack.board.playouts.spots import NO_SPOT, TIERS, Spots
from wordrack.lexicon.graph.tiles import ALL_TILES, has_tile, without_lowest

NO_MOVE = ALL_BITS  # in place of a move's code, for an exchange or a pass
_ANY_EQUITY = NO_EQUITY // 2  # below every turn, and above a spot that no part can fill


@c_class
class Chooser:
    """It chooses as `best_choice` does, so of equal turns the lowest code wins."""

    # The best turn so far:
    code: u64
    spent: i32  # the part of the rack that is played or thrown
    equity: i64

    # The spot that is being tried:
    _count: i32  # of its gaps
    _gaps: Annotated[list[i32], RACK_SIZE]
    _weights: Annotated[list[i64], RACK_SIZE]  # how many times each new tile's value counts
    _start: i32  # the cell where its words start
    _length: i32
    _old_key: u64
    _old_score: i64  # what its words score without their new tiles
    _multiplier: i64
    _picks: Annotated[list[i32], MAX_PARTS + 1]  # the parts that might make a better turn

    # The part that is being tried there:
    _part: i32
    _leave: i64
    _blanks: i32
    _blank_letters: Annotated[list[i32], RACK_SIZE]

    _rules: PlayoutRules
    _grid: Grid
    _spots: Spots

    def __init__(self, rules: PlayoutRules, grid: Grid) -> None:
        self._rules = rules
        self._grid = grid
        self._spots = Spots(rules, grid)

    @inline
    def start(self, hand: Hand, can_exchange: bool) -> None:
        """Begin with the best exchange, or else with a pass that any move beats."""
        self.code = NO_MOVE
        self.spent = hand.exchange if can_exchange else 0
        self.equity = hand.leaves[self.spent] if can_exchange else _ANY_EQUITY

    @inline
    def keep_if_best(self, code: u64, spent: i32, equity: i64) -> None:
        if equity > self.equity or (equity == self.equity and code < self.code):
            self.code, self.spent, self.equity = code, spent, equity

    @nogil
    def search(self, hand: Hand, lines: u64) -> None:
        """Look in these lines, a bit for each, for a better turn."""
        self._spots.find(hand, self.equity, lines)
        for tier in range(TIERS):
            if self._spots.ceiling_of_tier(tier) < self.equity:
                break
            spot = self._spots.tiers[tier]
            while spot != NO_SPOT:
                if self._spots.ceilings[spot] >= self.equity:
                    self._try_spot(hand, self._spots.firsts[spot], self._spots.groups[spot])
                spot = self._spots.nexts[spot]
        if not self.spent:
            self.equity = hand.leaves[0]

    @nogil
    def _try_spot(self, hand: Hand, first: i32, group: i32) -> None:
        if group >= THROUGH and not self._has_likely_shape(first, group - THROUGH):
            return
        self._measure(first, group % THROUGH)
        for pick in range(self._pick_parts(hand, group)):
            self._part = self._picks[pick]
            self._leave = hand.leaves[self._part]
            self._blanks = hand.blanks[self._part]
            key = self._old_key + hand.keys[self._part]
            if self._blanks:
                self._try_blanks(key, self._blanks, 0)
            else:
                self._try_words(key)

    @inline
    def _has_likely_shape(self, first: i32, count: i32) -> bool:
        """Whether each of the spot's runs is in some word with as many letters on either side."""
        end = first
        for _ in range(count):
            end = self._grid.nexts[end]
        gap = self._grid.previous[first]
        start = gap + 1
        is_likely: bool = True
        for _ in range(count + 1):
            beyond = self._grid.nexts[gap]
            is_likely &= self._grid.run_shapes[gap] & shape(gap + 1 - start, end - beyond) != 0
            gap = beyond
        return is_likely

    @inline
    def _measure(self, gap: i32, count: i32) -> None:
        line = self._rules.lines[gap]
        crossed = self._grid.crossed(line)
        edge = line * self._rules.side
        before = self._grid.previous[gap]
        key = self._grid.run_keys[before]
        word = self._grid.run_scores[before]
        cross_words: i64 = 0
        multiplier: i64 = 1
        for n in range(count):
            word_premium = self._rules.word_premiums[gap]
            self._gaps[n] = gap
            self._weights[n] = word_premium * (crossed >> (gap - edge) & 1)
            multiplier *= word_premium
            cross_words += word_premium * self._grid.cross_scores[gap]
            word += self._grid.run_scores[gap]
            key += self._grid.run_keys[gap]
            gap = self._grid.nexts[gap]
        for n in range(count):
            letter_premium = self._rules.letter_premiums[self._gaps[n]]
            self._weights[n] = letter_premium * (multiplier + self._weights[n])
        self._count, self._start, self._length = count, before + 1, gap - before - 1
        self._old_key, self._multiplier = key, multiplier
        self._old_score = word * multiplier + cross_words
        if count == RACK_SIZE:
            self._old_score += self._rules.bonus

    @inline
    def _pick_parts(self, hand: Hand, group: i32) -> i32:
        """Put in `_picks` the parts that could score enough and may spell a word. Say how many."""
        multiplier = self._multiplier
        top_extra: i64 = 0  # how many more times than the others the best placed tile counts
        extras: i64 = 0
        needed: u64 = ALL_TILES
        also_needed: u64 = ALL_TILES
        for n in range(self._count):
            top_extra = max(top_extra, self._weights[n] - multiplier)
            extras += self._weights[n] - multiplier
            allowed = self._grid.allowed[self._gaps[n]]
            if allowed != ALL_TILES:
                needed, also_needed = allowed, needed
        wanted = self.equity - self._old_score
        count: i32 = 0
        for n in range(group * MAX_PARTS, group * MAX_PARTS + hand.counts[group]):
            part = hand.parts[n]
            most = hand.leaves[part] + multiplier * hand.values[part]
            most += (
                top_extra * hand.top_values[part] + (extras - top_extra) * hand.second_values[part]
            )
            letters = hand.letters[part]
            self._picks[count] = part
            count += (most >= wanted) & (letters & needed != 0) & (letters & also_needed != 0)
        spelling: i32 = 0
        for n in range(count):
            part = self._picks[n]
            self._picks[spelling] = part
            key = self._old_key + hand.keys[part]
            spelling += self._rules.words.may_spell(key, hand.blanks[part])
        return spelling

    @nogil
    def _try_blanks(self, key: u64, blanks: i32, least: i32) -> None:
        """Let so many more blanks be any letters from `least` on, in alphabetical order."""
        todo: u64 = 0
        for letter in range(least, self._rules.words.letter_count):
            with_letter = key + self._rules.words.letter_keys[letter]
            may_spell: u64 = self._rules.words.may_spell(with_letter, blanks - 1)
            todo |= may_spell << letter
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            self._blank_letters[blanks - 1] = letter
            with_letter = key + self._rules.words.letter_keys[letter]
            if blanks > 1:
                self._try_blanks(with_letter, blanks - 1, letter)
            else:
                self._try_words(with_letter)

    @inline
    def _try_words(self, key: u64) -> None:
        for record in range(self._rules.words.first_record(key), self._rules.words.end_record(key)):
            if self._rules.words.has_key(record, key, self._length):
                word = self._rules.words.letters_of(record)
                if self._fits(word):
                    self._offer(word)

    @inline
    def _fits(self, word: Ptr[u8]) -> bool:
        fits: u64 = 1
        for n in range(self._length):
            fits &= self._grid.allowed[self._start + n] >> word[n]
        return fits != 0

    @nogil
    def _offer(self, word: Ptr[u8]) -> None:
        equity = self._old_score + self._leave
        tiles: u64 = NO_TILES
        for n in range(self._count):
            letter = word[self._gaps[n] - self._start]
            equity += self._weights[n] * self._rules.values[letter]
            tiles = with_tile(tiles, letter)
        taken: u64 = 0
        for blank in range(self._blanks):
            blank_letter = self._blank_letters[blank]
            n = self._cheapest_gap(word, blank_letter, taken)
            equity -= self._weights[n] * self._rules.values[blank_letter]
            tiles = with_blank_at(tiles, n, self._count)
            taken |= bit(n)
        if equity >= self.equity:
            first = self._gaps[0]
            down = self._rules.is_in_column(first)
            square = self._rules.squares[first]
            self.keep_if_best(move_code(down, square, self._count, tiles), self._part, equity)

    @inline
    def _cheapest_gap(self, word: Ptr[u8], letter: i32, taken: u64) -> i32:
        """Of the word's new tiles with this letter, the last that loses least by being a blank."""
        cheapest: i32 = 0
        least: i64 = -NO_EQUITY
        for n in range(self._count):
            loss = self._weights[n] * self._rules.values[letter]
            is_free: bool = word[self._gaps[n] - self._start] == letter and not has_tile(taken, n)
            if is_free and loss <= least:
                cheapest, least = n, loss
        return cheapest

# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the turn with the most equity, found by looking up anagrams spot by spot."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD, MAX_BOARD_RACK
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, lowest, nogil, u8, u64
from wordrack.board.kernel.codes import (
    EMPTY,
    NO_TILES,
    CodedMove,
    letter_of,
    passing,
    wins_tie,
    with_blank_at,
    with_tile,
)
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.scorer import Scorer
from wordrack.board.playouts.extensions import shape
from wordrack.board.playouts.hand import GROUP_ROOM, NO_EQUITY, Hand, goes_through, size_in
from wordrack.board.playouts.runs import Runs
from wordrack.board.playouts.spots import NO_SPOT, TIERS, Spots
from wordrack.board.playouts.word_map import WordMap
from wordrack.lexicon.graph.slots import ROOT, ends_word
from wordrack.lexicon.graph.tiles import ALL_TILES, BLANK, has_tile, without_lowest

_ANY_EQUITY = NO_EQUITY // 2  # below every turn, and above a spot that no part can fill
_FEW_BLANKS = 3  # more can be too many sets of letters to look up
_FEW_PARTS = 7  # in a group, so that it pays to ask of each if it may spell a word


@c_class
class Chooser:
    """It chooses the first of `choices`, ties included."""

    # The best turn so far:
    best: CodedMove
    equity: i64

    # The spot that is being tried:
    _scorer: Scorer
    _start: i32  # the place where its words start
    _length: i32
    _old_key: u64  # of the tiles that they go through
    _picks: Annotated[list[i32], GROUP_ROOM + 1]  # the parts that might make a better turn

    # The part that is being tried there:
    _part: i32
    _leave: i64
    _blanks: i32
    _blank_letters: Annotated[list[i32], MAX_BOARD_RACK]
    _word: Annotated[list[u8], MAX_BOARD]

    _words: WordMap
    _board: LiveBoard
    _runs: Runs
    _spots: Spots

    def __init__(self, runs: Runs, words: WordMap) -> None:
        self._words = words
        self._board = runs.board
        self._runs = runs
        self._scorer = Scorer(runs.board)
        self._spots = Spots(runs)

    @inline
    def start(self, hand: Hand) -> None:
        """Begin with the best exchange, or else with a pass that any move beats."""
        self.best, self.equity = passing(), _ANY_EQUITY
        if hand.exchange:
            self.best = hand.rack.exchange_of(hand.exchange)
            self.equity = hand.leaves[hand.exchange]

    @inline
    def keep_if_best(self, move: CodedMove, equity: i64) -> None:
        if equity > self.equity or (equity == self.equity and wins_tie(move, self.best)):
            self.best, self.equity = move, equity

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
        if not self.best.count:
            self.equity = hand.leaves[0]

    @nogil
    def _try_spot(self, hand: Hand, first: i32, group: i32) -> None:
        self._old_key = 0
        if goes_through(group) and not self._may_go_through(hand, first, group):
            return
        self._scorer.measure(first, size_in(group))
        self._start = self._board.previous[first] + 1
        self._length = self._scorer.end - self._start
        for pick in range(self._pick_parts(hand, group)):
            self._part = self._picks[pick]
            self._leave = hand.leaves[self._part]
            self._blanks = hand.blanks[self._part]
            key = self._old_key + hand.keys[self._part]
            if self._blanks > _FEW_BLANKS:
                self._walk(hand.rack, ROOT, 0, self._part)
            elif self._blanks:
                self._try_blanks(key, self._blanks, 0)
            else:
                self._try_words(key)

    @inline
    def _may_go_through(self, hand: Hand, first: i32, group: i32) -> bool:
        """Most spots fail these tests, which cost less than scoring them does."""
        if not self._read_runs(first, size_in(group)):
            return False
        may_spell: bool = hand.counts[group] > _FEW_PARTS
        for n in range(0 if may_spell else hand.counts[group]):
            part = hand.parts[group * GROUP_ROOM + n]
            may_spell |= self._words.may_spell(self._old_key + hand.keys[part], hand.blanks[part])
        return may_spell

    @inline
    def _read_runs(self, first: i32, count: i32) -> bool:
        """Add up their key. Say if each is in some word with as many letters on either side."""
        end = first
        for _ in range(count):
            end = self._board.nexts[end]
        gap: i32 = self._board.previous[first]
        start = gap + 1
        is_likely: bool = True
        for _ in range(count + 1):
            beyond = self._board.nexts[gap]
            is_likely &= self._runs.shapes[gap] & shape(gap + 1 - start, end - beyond) != 0
            self._old_key += self._runs.keys[gap]
            gap = beyond
        return is_likely

    @inline
    def _pick_parts(self, hand: Hand, group: i32) -> i32:
        """Put in `_picks` the parts that could score enough and may spell a word. Say how many."""
        multiplier = self._scorer.multiplier
        top_extra: i64 = 0  # how many more times than the others the best placed tile counts
        extras: i64 = 0
        needed: u64 = ALL_TILES
        also_needed: u64 = ALL_TILES
        for n in range(self._scorer.count):
            top_extra = max(top_extra, self._scorer.weights[n] - multiplier)
            extras += self._scorer.weights[n] - multiplier
            allowed = self._runs.letters_for(self._scorer.gaps[n])
            if allowed != ALL_TILES:
                needed, also_needed = allowed, needed
        wanted = self.equity - self._scorer.base
        count: i32 = 0
        for n in range(group * GROUP_ROOM, group * GROUP_ROOM + hand.counts[group]):
            part: i32 = hand.parts[n]
            most = hand.leaves[part] + multiplier * hand.rack.values[part]
            most += top_extra * hand.top_values[part]
            most += (extras - top_extra) * hand.second_values[part]
            letters = hand.rack.playable[part]
            self._picks[count] = part
            count += (most >= wanted) & (letters & needed != 0) & (letters & also_needed != 0)
        spelling: i32 = 0
        for n in range(count):
            part = self._picks[n]
            self._picks[spelling] = part
            spelling += self._words.may_spell(self._old_key + hand.keys[part], hand.blanks[part])
        return spelling

    @nogil
    def _try_blanks(self, key: u64, blanks: i32, least: i32) -> None:
        """Let so many more blanks be any letters from `least` on, in alphabetical order."""
        todo: u64 = 0
        for letter in range(least, self._words.letter_count):
            with_letter = key + self._words.letter_keys[letter]
            may_spell: u64 = self._words.may_spell(with_letter, blanks - 1)
            todo |= may_spell << letter
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            self._blank_letters[blanks - 1] = letter
            with_letter = key + self._words.letter_keys[letter]
            if blanks > 1:
                self._try_blanks(with_letter, blanks - 1, letter)
            else:
                self._try_words(with_letter)

    @nogil
    def _walk(self, rack: RackParts, slot: i32, n: i32, held: i32) -> None:
        """Go on from the nth letter of the spot's word through the DAWG, with what is `held`."""
        dawg_mask = self._board.ruleset.dawg.masks[slot]
        if n == self._length:
            if ends_word(dawg_mask):
                self._offer(self._word)
            return
        is_gap: bool = self._board.tiles[self._start + n] == EMPTY
        todo = dawg_mask & self._letters_at(n) & (rack.playable[held] if is_gap else ALL_TILES)
        while todo:
            letter = self._word[n] = lowest(todo)
            todo = without_lowest(todo)
            if is_gap and not rack.has_real(held, letter):
                self._blank_letters[held // rack.one[BLANK] - 1] = letter
            left = rack.without(held, letter) if is_gap else held
            self._walk(rack, self._board.ruleset.dawg.bases[slot] + letter, n + 1, left)

    @inline
    def _letters_at(self, n: i32) -> u64:
        """What the nth letter of the spot's word may be."""
        tile = self._board.tiles[self._start + n]
        return self._board.allowed[self._start + n] if tile == EMPTY else bit(letter_of(tile))

    @inline
    def _try_words(self, key: u64) -> None:
        for record in range(self._words.first_record(key), self._words.end_record(key)):
            if self._words.has_key(record, key, self._length):
                word = self._words.letters_of(record)
                if self._fits(word):
                    self._offer(word)

    @inline
    def _fits(self, word: Ptr[u8]) -> bool:
        fits: u64 = 1
        for n in range(self._length):
            fits &= self._letters_at(n) >> word[n]
        return fits != 0

    @nogil
    def _offer(self, word: Ptr[u8]) -> None:
        count = self._scorer.count
        tiles: u64 = NO_TILES
        for n in range(count):
            tiles = with_tile(tiles, word[self._scorer.gaps[n] - self._start])
        taken: u64 = 0
        for blank in range(self._blanks):
            n = self._cheapest_gap(word, self._blank_letters[blank], taken)
            tiles = with_blank_at(tiles, n, count)
            taken |= bit(n)
        move = CodedMove(self._scorer.gaps[0], count, self._part, tiles, self._scorer.score(tiles))
        self.keep_if_best(move, move.score + self._leave)

    @inline
    def _cheapest_gap(self, word: Ptr[u8], letter: i32, taken: u64) -> i32:
        """Of the word's new tiles with this letter, the last that loses least by being a blank."""
        cheapest: i32 = 0
        least: i64 = -NO_EQUITY
        for n in range(self._scorer.count):
            loss = self._scorer.share(n, letter)
            has_letter: bool = word[self._scorer.gaps[n] - self._start] == letter
            if has_letter and not has_tile(taken, n) and loss <= least:
                cheapest, least = n, loss
        return cheapest

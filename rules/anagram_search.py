# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: every way to share a bag of letters out among alphagrams.

An alphagram is the letters of a word, sorted. A hand is some alphagrams that empty the bag.
Each depth of the search keeps what is left in the bag, and the alphagrams that still fit it.

Some word must take each letter, so a depth tries only the alphagrams that have its pivot. With
the rarest letter as the pivot, the search is quickest. With any letter, hands come in order.
"""

from array import array
from collections.abc import Sequence
from typing import Annotated

from wordrack.base.limits import MAX_RACK
from wordrack.base.native import (
    Ptr,
    after,
    bit,
    c_class,
    i32,
    i32s,
    i64,
    inline,
    isize,
    lowest,
    nogil,
    scratch,
    u8,
    u8s,
    u64,
    u64s,
    zeros,
)
from wordrack.lexicon.graph.tiles import TILE_NUMBERS, without_lowest

# A bag has a byte for the count of each letter, in as many 64-bit parts as that takes. No count
# reaches a byte's top bit, so a subtraction borrows that bit just where the bag is short.
_PART_BYTES = 8
_COUNT_BITS = 8
_COUNT_MASK = bit(_COUNT_BITS) - 1
_TOP_BITS = 0x8080808080808080
_NUMBER_BYTES = 4
_DEPTHS = MAX_RACK + 2

_ANY_LETTER = (1 << TILE_NUMBERS) - 1
_DEAD_END_BITS = 16
_DEAD_ENDS = bit(_DEAD_END_BITS)
_HASH_BITS = 64
_HASH_FACTOR = 0x9E3779B97F4A7C15


@c_class
class AnagramSearch:
    """Alphagrams are given and numbered from the longest down."""

    _in_order: bool
    _parts: i32
    _most_words: i32
    _shortest: i32
    _effort: i64
    _buffers: list[object]
    # By alphagram:
    _bags: Ptr[u64]
    _letters: Ptr[u64]
    _lengths: Ptr[u8]
    # By depth:
    _depth: i32
    _left: Ptr[u64]
    _sizes: Annotated[list[i32], _DEPTHS]
    _fitting: Ptr[i32]  # each depth's alphagrams, end to end
    _fitting_letters: Ptr[u64]  # their letters again, in a row, to be scanned without a jump
    _starts: Annotated[list[isize], _DEPTHS + 1]
    _next: Annotated[list[isize], _DEPTHS]  # the place in `_fitting` to try next
    _pivots: Annotated[list[u64], _DEPTHS]
    _hand: Annotated[list[i32], _DEPTHS]
    # By hash, a bag that this many words, numbered from this one up, cannot empty:
    _dead_bags: Ptr[u64]
    _dead_rooms: Ptr[u8]
    _dead_firsts: Ptr[i32]

    def __init__(
        self, phrase: bytes, alphagrams: Sequence[bytes], most_words: int, in_order: bool
    ) -> None:
        """`in_order`, the numbers of each hand ascend, and so do the hands."""
        places = {tile: place for place, tile in enumerate(set(phrase))}
        lengths = bytes(map(len, alphagrams))
        if not 0 < len(phrase) <= MAX_RACK or len(places) >= TILE_NUMBERS or not min(lengths) > 0:
            raise ValueError("not a phrase and its alphagrams")
        self._parts = len(places) // _PART_BYTES + 1
        self._shortest = min(lengths)
        self._most_words = min(most_words, len(phrase) // self._shortest)
        bag_bytes, count = _PART_BYTES * self._parts, len(alphagrams)
        self._buffers = [lengths]
        self._lengths = u8s(lengths)
        self._bags = u64s(self._kept(bytearray(bag_bytes * count)))
        self._letters = u64s(self._kept(bytearray(_PART_BYTES * count)))
        self._left = u64s(self._kept(bytearray(bag_bytes * _DEPTHS)))
        places_in_all = count * (self._most_words + 2)
        self._fitting = i32s(self._kept(scratch(_NUMBER_BYTES * places_in_all)))
        self._fitting_letters = u64s(self._kept(scratch(_PART_BYTES * places_in_all)))
        self._dead_bags = u64s(self._kept(bytearray(bag_bytes * _DEAD_ENDS)))
        self._dead_rooms = u8s(self._kept(bytearray(_DEAD_ENDS)))
        self._dead_firsts = i32s(self._kept(array("i", [0]) * _DEAD_ENDS))
        for tile in phrase:
            _add_letter(self._left, places[tile])
        number: isize
        for number in range(count):
            self._fitting[number] = number
            for tile in alphagrams[number]:
                place: i32 = places[tile]
                _add_letter(after(self._bags, number * self._parts), place)
                self._letters[number] |= bit(place)
            self._fitting_letters[number] = self._letters[number]
        self._sizes[0] = len(phrase)
        self._starts[1] = count
        self._in_order = in_order
        self._enter(0)

    def _kept(self, buffer: object) -> object:
        self._buffers.append(buffer)
        return buffer

    def progress(self) -> tuple[int, int]:
        """How many alphagrams have been passed at the first depth, and how many there are."""
        return self._next[0], self._starts[1]

    def next_hand(self, effort: i64) -> list[int] | None:
        """The next hand; an empty one after looking at `effort` alphagrams; None at the end."""
        self._effort = effort
        with nogil:
            count = self._advance()
        return None if self._depth < 0 else [self._hand[n] for n in range(count)]

    @nogil
    def _advance(self) -> i32:
        while self._depth >= 0 and self._effort > 0:
            depth = self._depth
            place = self._next[depth]
            if place == self._starts[depth + 1] or self._is_too_short(depth, place):
                self._depth -= 1
                continue
            self._next[depth] += 1
            number = self._fitting[place]
            if not self._letters[number] & self._pivots[depth]:
                continue
            self._hand[depth] = number
            if self._lengths[number] == self._sizes[depth]:
                return depth + 1
            if not self._take(depth, place, self._pivots[depth]):
                continue
            if not self._in_order or self._may_finish(depth + 1, number):
                self._enter(depth + 1)
        return 0

    @nogil
    def _enter(self, depth: i32) -> None:
        self._depth = depth
        self._next[depth] = self._starts[depth]
        self._pivots[depth] = _ANY_LETTER if self._in_order else self._rarest_letter(depth)

    @inline
    def _is_too_short(self, depth: i32, place: isize) -> bool:
        """Whether the bag would outlast this word and the longest that could follow it."""
        longest = self._fitting[place if self._in_order else self._starts[depth]]
        others = (self._most_words - depth - 1) * self._lengths[longest]
        return self._lengths[self._fitting[place]] + others < self._sizes[depth]

    @nogil
    def _take(self, depth: i32, chosen: isize, tried: u64) -> bool:
        """Set up the next depth, and say if it has any hope.

        The alphagrams before the chosen one that have a `tried` letter are left out.
        """
        number = self._fitting[chosen]
        first = chosen if tried == _ANY_LETTER else self._starts[depth]
        left, bag = (
            after(self._left, (depth + 1) * self._parts),
            after(self._left, depth * self._parts),
        )
        for part in range(self._parts):
            left[part] = bag[part] - self._bags[number * self._parts + part]
        size = self._sizes[depth] - self._lengths[number]
        room = self._most_words - depth - 1
        held = _letters_in(left, self._parts)
        start = end = self._starts[depth + 1]
        shortest: i32 = size if room == 1 else self._shortest
        covered: u64 = 0
        lacked, fitting_letters = ~held, self._fitting_letters
        for place in range(first, start if room else first):
            if fitting_letters[place] & lacked:
                continue
            other = self._fitting[place]
            length: i32 = self._lengths[other]
            if length < shortest:
                break
            if length != size and length > size - self._shortest:
                continue
            if place < chosen and self._letters[other] & tried:
                continue
            if _holds(left, after(self._bags, other * self._parts), self._parts):
                if end == start:
                    if room * length < size:
                        break
                    shortest = max(shortest, size - (room - 1) * length)
                self._fitting[end] = other
                fitting_letters[end] = fitting_letters[place]
                covered |= self._letters[other]
                end += 1
        self._effort -= start - first
        self._sizes[depth + 1] = size
        self._starts[depth + 2] = end
        if covered != held:
            return False
        longest: i32 = self._lengths[self._fitting[start]]
        fewest_words = (size + longest - 1) // longest
        return fewest_words * self._lengths[self._fitting[end - 1]] <= size

    @nogil
    def _may_finish(self, depth: i32, first: i32) -> bool:
        """False if no hand empties this depth's bag, of whose alphagrams `first` is the lowest."""
        start, end = self._starts[depth], self._starts[depth + 1]
        if self._lengths[self._fitting[start]] == self._sizes[depth] or self._effort <= 0:
            return True
        if self._is_dead_end(depth, first):
            return False
        rarest = self._rarest_letter(depth)
        for place in range(start, end):
            number = self._fitting[place]
            if self._letters[number] & rarest and self._take(depth, place, 0):
                if self._may_finish(depth + 1, first):
                    return True
            elif self._effort <= 0:
                return True
        self._note_dead_end(depth, first)
        return False

    @nogil
    def _rarest_letter(self, depth: i32) -> u64:
        having = zeros(i32, TILE_NUMBERS)
        covered: u64 = 0
        for place in range(self._starts[depth], self._starts[depth + 1]):
            letters = self._letters[self._fitting[place]]
            covered |= letters
            while letters:
                having[lowest(letters)] += 1
                letters = without_lowest(letters)
        rarest = lowest(covered)
        while covered:
            if having[lowest(covered)] < having[rarest]:
                rarest = lowest(covered)
            covered = without_lowest(covered)
        return bit(rarest)

    @nogil
    def _is_dead_end(self, depth: i32, first: i32) -> bool:
        bag = after(self._left, depth * self._parts)
        slot = _hash(bag, self._parts)
        for part in range(self._parts):
            if self._dead_bags[slot * self._parts + part] != bag[part]:
                return False
        return (
            self._dead_rooms[slot] >= self._most_words - depth and self._dead_firsts[slot] <= first
        )

    @nogil
    def _note_dead_end(self, depth: i32, first: i32) -> None:
        bag = after(self._left, depth * self._parts)
        slot = _hash(bag, self._parts)
        for part in range(self._parts):
            self._dead_bags[slot * self._parts + part] = bag[part]
        self._dead_rooms[slot] = self._most_words - depth
        self._dead_firsts[slot] = first


@inline
def _add_letter(bag: Ptr[u64], place: i32) -> None:
    bag[place // _PART_BYTES] += bit(place % _PART_BYTES * _COUNT_BITS)


@inline
def _holds(bag: Ptr[u64], other: Ptr[u64], parts: i32) -> bool:
    kept: u64 = _TOP_BITS
    for part in range(parts):
        kept &= (bag[part] | _TOP_BITS) - other[part]
    return kept == _TOP_BITS


@inline
def _letters_in(bag: Ptr[u64], parts: i32) -> u64:
    letters: u64 = 0
    for place in range(parts * _PART_BYTES):
        if bag[place // _PART_BYTES] >> (place % _PART_BYTES * _COUNT_BITS) & _COUNT_MASK:
            letters |= bit(place)
    return letters


@inline
def _hash(bag: Ptr[u64], parts: i32) -> isize:
    mixed: u64 = 0
    for part in range(parts):
        mixed = (mixed ^ bag[part]) * _HASH_FACTOR
    return mixed >> (_HASH_BITS - _DEAD_END_BITS) & (_DEAD_ENDS - 1)

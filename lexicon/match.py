"""Kernel: the words that a search has found, and the matches that it returns."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from ..base.points import to_score

if TYPE_CHECKING:
    from .graph.bits import cython
else:
    try:
        import cython
    except ImportError:
        from .graph.bits import cython

if not cython.compiled:
    from .graph.bits import FLAG, TILES, i64s, scratch, text, u64s

_NO_RACK = b"\xff"
_LENGTHS = [bytes([length]) for length in range(255)]


class Match:
    """A word that was found, with its score and the letters that blanks stand for.

    Its text is made when it is asked for, since making it costs more than finding the word.
    """

    def __init__(self, letters: str, source: bytes, code: int, points: int) -> None:
        # Holding only str and bytes keeps matches out of the garbage collector's lists.
        self._letters = letters  # the alphabet, as `one_string` gives it
        self._source = source  # the search's long words, its rack, and the rack's length
        self._code = code
        self.points = points

    @property
    def word(self) -> str:
        if self._code & FLAG or self._letters[0] == " ":
            tiles = unpack(self._code, self._source).decode("latin-1")
            return tiles.translate(tiles_of(self._letters))
        return short_word(self._code, self._letters)

    @property
    def score(self) -> int | float:
        return to_score(self.points) if self.points % 1000 else self.points // 1000

    @property
    def blanks(self) -> tuple[str, ...]:
        letters = tiles_of(self._letters)
        tiles = unpack(self._code, self._source)
        return tuple([letters[tiles[place]] for place in places_of_blanks(tiles, self._source)])

    @property
    def tiles(self) -> bytes:
        return unpack(self._code, self._source)

    @property
    def blank_places(self) -> list[int]:
        """Where the rack runs out of a letter, reading from the left."""
        return places_of_blanks(unpack(self._code, self._source), self._source)

    def plus(self, points: int) -> "Match":
        return Match(self._letters, self._source, self._code, self.points + points)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (self.word, self.points, self.blanks) == (other.word, other.points, other.blanks)

    def __hash__(self) -> int:
        return hash((self.word, self.points))

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self._letters, self._source, self._code, self.points)

    def __repr__(self) -> str:
        return f"Match(word={self.word!r}, score={self.score!r}, blanks={self.blanks!r})"


def one_string(tiles: Sequence[str]) -> str:
    """An alphabet as its letters or, if a tile has several, with a space before each tile."""
    return "".join(tiles) if max(map(len, tiles)) == 1 else " " + " ".join(tiles)


@cache
def tiles_of(letters: str) -> list[str]:
    return letters.split() if letters[0] == " " else list(letters)


def short_word(code: int, letters: str) -> str:
    """The text of up to ten tiles of one letter each, with no object made on the way.

    It takes about a third of the time of going through `unpack`.
    """
    points = [0] * 11
    start, count = 11, len(letters)
    while code:
        start -= 1
        tile = (code & 63) - 1
        if tile >= count or tile < 0:
            raise IndexError("not a tile")
        points[start] = ord(letters[tile])
        code >>= 6
    return text(points, start, 11)


def places_of_blanks(word: bytes, source: bytes) -> list[int]:
    places: list[int] = []
    end = len(source) - 1
    if source[end] == 255:
        return places
    left = [0] * 64
    for tile in source[end - source[end] : end]:
        left[tile & 63] += 1
    for place in range(len(word)):
        left[word[place] & 63] -= 1
        if left[word[place] & 63] < 0:
            places.append(place)
    return places


def unpack(code: int, long_words: bytes) -> bytes:
    """A word's tiles. Its code holds up to ten, as tile + 1 in six bits each, last tile lowest.

    With FLAG set, the code is instead where `long_words` has the word's length and then its tiles.
    """
    if code & FLAG:
        start = (code & TILES) + 1
        return long_words[start : start + long_words[start - 1]]
    tiles = [0] * 11
    start = 11
    while code:
        start -= 1
        tiles[start] = (code & 63) - 1
        code >>= 6
    return bytes(tiles[start:11])


class Haul:
    """A growing list of (code, score) pairs, which can be ranked without making objects."""

    def start(self, room: int) -> "Haul":
        self.count = 0
        self.room = room
        self.buffer = scratch(16 * room)
        self.codes = u64s(self.buffer)  # at even indices
        self.scores = i64s(self.buffer)  # at odd ones
        self.long_words: bytearray | None = None
        return self

    def add(self, code: int, score: int) -> int:
        if self.count == self.room:
            self.grow()
        self.codes[2 * self.count] = code
        self.scores[2 * self.count + 1] = score
        self.count += 1
        return 0

    def grow(self) -> int:
        if self.room >> 30:
            raise MemoryError
        self.buffer = self.buffer * 2
        self.room *= 2
        self.codes = u64s(self.buffer)
        self.scores = i64s(self.buffer)
        return 0

    def keep_long(self, tiles: Any, first: int, length: int) -> int:
        """The code of a word of more than ten tiles."""
        if self.long_words is None:
            self.long_words = bytearray()
        start = len(self.long_words)
        self.long_words.append(length)
        for place in range(first, first + length):
            self.long_words.append(tiles[place])
        return FLAG | start

    def rank(self) -> int:
        """Sort by score, highest first and ties as they came: a radix sort, mostly of one pass."""
        if self.count < 2:
            return 0
        top = bottom = self.scores[1]
        for n in range(self.count):
            top = max(top, self.scores[2 * n + 1])
            bottom = min(bottom, self.scores[2 * n + 1])
        spread = top - bottom
        shift = 0
        while shift < 64 and spread >> shift:
            self.rank_by_digit(top, shift, min(spread >> shift, 255) + 1)
            shift += 8
        return 0

    def rank_by_digit(self, top: int, shift: int, digits: int) -> int:
        count, codes, scores = self.count, self.codes, self.scores
        places = [0] * 257
        for n in range(count):
            places[(((top - scores[2 * n + 1]) >> shift) & 255) + 1] += 1
        for digit in range(1, digits):
            places[digit] += places[digit - 1]
        buffer = scratch(16 * count)
        new_codes, new_scores = u64s(buffer), i64s(buffer)
        for n in range(count):
            digit = ((top - scores[2 * n + 1]) >> shift) & 255
            place = places[digit]
            places[digit] = place + 1
            new_codes[2 * place] = codes[2 * n]
            new_scores[2 * place + 1] = scores[2 * n + 1]
        self.buffer, self.room, self.codes, self.scores = buffer, count, new_codes, new_scores
        return 0

    def entry(self, n: int) -> tuple[int, int]:
        if not 0 <= n < self.count:
            raise IndexError("there are not that many")
        return self.codes[2 * n], self.scores[2 * n + 1]

    def matches(self, letters: str, rack: bytes | None, unit: int, top: int) -> list[Match]:
        """The first `top` words as matches, where a score of 1 is `unit` points."""
        source = _NO_RACK if rack is None else rack + _LENGTHS[len(rack)]
        if self.long_words is not None:
            source = bytes(self.long_words) + source
        count = min(self.count, top)
        found: list[Any] = [None] * count
        for n in range(count):
            match = Match.__new__(Match)
            match._letters = letters
            match._source = source
            match._code = self.codes[2 * n]
            match.points = self.scores[2 * n + 1] * unit
            found[n] = match
        return found

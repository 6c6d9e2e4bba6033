# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a word that a search returns.

So that it costs little to make, and the garbage collector ignores it, a match holds only a word's
code, its points, its text if an index has that ready, and two strings that it shares with others:

    alphabet    the tiles' letters or, if a tile has several, each tile after a space
    source      the search's long words, its rack's tiles, and then the rack's size or _NO_RACK

Pickles hold the same, so these layouts and that of the code must stay readable.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from wordrack.base.native import (
    bytes_of,
    c_class,
    c_only,
    i32,
    i64,
    inline,
    light,
    quick_property,
    text_of,
    u8,
    u8s,
    u32,
    u64,
    zeros,
)
from wordrack.base.points import ONE, to_score
from wordrack.lexicon.codes import (
    MAX_SHORT,
    is_long,
    last_tile,
    long_length,
    long_start,
    without_last_tile,
)
from wordrack.lexicon.graph.tiles import TILE_MASK, TILE_NUMBERS

_NO_RACK = 255
_SIZE_BYTES = [bytes([size]) for size in range(_NO_RACK + 1)]
_CODE_ROOM = MAX_SHORT + 1  # for the spare bits, which a damaged pickle may have set


@c_class
@light
class Match:
    """A word that was found, with its score and the letters that blanks stand for."""

    points: i64
    _alphabet: str
    _source: bytes
    _code: u64
    _text: str | None  # or else it is made when asked for, which costs more than finding the word

    def __init__(self, letters: str, source: bytes, code: u64, points: i64) -> None:
        if not letters or not source or (is_long(code) and not 0 < long_start(code) <= len(source)):
            raise ValueError("not a match")
        self.fill(letters, source, code, points, None)

    @c_only
    @inline
    def fill(self, alphabet: str, source: bytes, code: u64, points: i64, text: str | None) -> None:
        """`__init__` for kernels, which can call it without making objects of the numbers."""
        self._alphabet = alphabet
        self._source = source
        self._code = code
        self.points = points
        self._text = text

    @quick_property
    def word(self) -> str:
        if self._text is not None:
            return self._text
        return word_of(self._code, self._alphabet, self._source)

    @quick_property
    def score(self) -> int | float:
        return to_score(self.points) if self.points % ONE else self.points // ONE

    @property
    def blanks(self) -> tuple[str, ...]:
        letters = _unpack_alphabet(self._alphabet)
        tiles = _tiles(self._code, self._source)
        return tuple([letters[tiles[place]] for place in _blank_places(tiles, self._source)])

    @property
    def tiles(self) -> bytes:
        return _tiles(self._code, self._source)

    @property
    def blank_places(self) -> list[int]:
        """Where the rack runs out of a letter, reading from the left."""
        return _blank_places(_tiles(self._code, self._source), self._source)

    def as_dict(self) -> dict[str, Any]:
        """The word, the score and the blanks, as JSON output has them."""
        return {"word": self.word, "score": self.score, "blanks": list(self.blanks)}

    def plus(self, points: int) -> "Match":
        return new_match(self._alphabet, self._source, self._code, self.points + points, self._text)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (self.word, self.points, self.blanks) == (other.word, other.points, other.blanks)

    def __hash__(self) -> int:
        return hash((self.word, self.points))

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self._alphabet, self._source, self._code, self.points)

    def __repr__(self) -> str:
        return f"Match(word={self.word!r}, score={self.score!r}, blanks={self.blanks!r})"


@c_only
def new_match(alphabet: str, source: bytes, code: u64, points: i64, text: str | None) -> Match:
    match: Match = Match.__new__(Match)
    match.fill(alphabet, source, code, points, text)
    return match


@c_only
def pack_source(long_words: bytes, rack: bytes | None) -> bytes:
    ending: bytes = _SIZE_BYTES[_NO_RACK] if rack is None else rack + _SIZE_BYTES[len(rack)]
    return long_words + ending


@c_only
def word_of(code: u64, alphabet: str, source: bytes) -> str:
    if is_long(code) or alphabet[0] == " ":
        return _tiles(code, source).decode("latin-1").translate(_unpack_alphabet(alphabet))
    return _short_word(code, alphabet)


def pack_alphabet(letters: Sequence[str]) -> str:
    return "".join(letters) if max(map(len, letters)) == 1 else " " + " ".join(letters)


@cache
def _unpack_alphabet(alphabet: str) -> list[str]:
    return alphabet.split() if alphabet[0] == " " else list(alphabet)


@c_only
def _tiles(code: u64, source: bytes) -> bytes:
    if is_long(code):
        return source[long_start(code) : long_start(code) + long_length(code, u8s(source))]
    tiles = zeros(u8, _CODE_ROOM)
    start = _CODE_ROOM
    while code:
        start -= 1
        tiles[start] = last_tile(code)
        code = without_last_tile(code)
    return bytes_of(tiles, start, _CODE_ROOM)


@c_only
def _short_word(code: u64, letters: str) -> str:
    """The text of tiles of one letter each, in a third of the time of going through `_tiles`."""
    characters = zeros(u32, _CODE_ROOM)
    start = _CODE_ROOM
    while code:
        start -= 1
        tile = last_tile(code)
        if not 0 <= tile < len(letters):
            raise IndexError("not a tile")
        characters[start] = ord(letters[tile])
        code = without_last_tile(code)
    return text_of(characters, start, _CODE_ROOM)


@c_only
def _blank_places(word: bytes, source: bytes) -> list[int]:
    places: list[int] = []
    end = len(source) - 1
    rack_size: u8 = source[end]
    if rack_size == _NO_RACK or rack_size > end:
        return places
    left = zeros(i32, TILE_NUMBERS)
    tile: u8
    for tile in source[end - rack_size : end]:
        left[tile & TILE_MASK] += 1
    for place in range(len(word)):
        tile = word[place]
        left[tile & TILE_MASK] -= 1
        if left[tile & TILE_MASK] < 0:
            places.append(place)
    return places

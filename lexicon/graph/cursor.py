# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a place in the DAWG, for searches that are written in Python."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from wordrack.base.native import (
    c_class,
    c_only,
    i32,
    inline,
    isize,
    light,
    lowest,
    text_of,
    u8,
    u32,
    zeros,
)
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT, next_tiles
from wordrack.lexicon.graph.tiles import has_tile, without_lowest

if TYPE_CHECKING:
    from wordrack.lexicon.alphabet import Alphabet

_QUICK_LETTERS = 256  # code points
_QUICK_PREFIX = 16  # characters
_NO_TILE = -1


@c_class
class _Graph:
    """What all the cursors of one search share."""

    dawg: Dawg
    letters: tuple[str, ...]
    _alphabet: "Alphabet"
    _is_plain: bool  # whether the tiles of a text are always those of its characters
    _numbers: dict[str, int]
    _quick_numbers: Annotated[list[i32], _QUICK_LETTERS]

    def __init__(self, dawg: Dawg, alphabet: "Alphabet") -> None:
        self.dawg = dawg
        self._alphabet = alphabet
        self.letters = tuple(alphabet.letters)
        self._numbers = alphabet.numbers
        is_respelt = any(set(text) <= set(self.letters) for text in alphabet.spelling.spellings)
        self._is_plain = max(map(len, self.letters)) == 1 and not is_respelt
        for code in range(_QUICK_LETTERS):
            self._quick_numbers[code] = _NO_TILE
        for letters, tile in self._numbers.items():
            if len(letters) == 1 and ord(letters) < _QUICK_LETTERS:
                self._quick_numbers[ord(letters)] = tile

    @c_only
    @inline
    def tile_showing(self, letters: object) -> i32:
        """The tile that shows just these letters, or _NO_TILE."""
        if type(letters) is not str:
            return _NO_TILE
        text: str = letters
        if len(text) == 1 and (tile := self.tile_of(ord(text[0]))) != _NO_TILE:
            return tile
        return self._numbers.get(text, _NO_TILE)

    @inline
    def tile_of(self, character: u32) -> i32:
        """The tile of one of the commonest characters, or _NO_TILE."""
        return self._quick_numbers[character] if character < _QUICK_LETTERS else _NO_TILE

    @c_only
    def spell(self, letters: Any) -> bytes:
        if self._is_plain and type(letters) is str:
            text: str = letters
            tiles = [self.tile_of(ord(character)) for character in text]
            if _NO_TILE not in tiles:
                return bytes(tiles)
        return self._alphabet.spell_all([letters])[0]


@c_class
@light
class Cursor:
    """A prefix that some word begins with. `Lexicon.cursor` gives the empty one."""

    is_word: bool
    _slot: i32
    _graph: _Graph
    # Few prefixes are ever read, so each is kept as the cursor before it and its last tile.
    before: "Cursor | None"
    tile: i32

    def __init__(self) -> None:
        raise TypeError("cursors come from Lexicon.cursor()")

    def step(self, letters: str) -> "Cursor | None":
        """The cursor after these letters, or None if no word goes on with them."""
        tile = self._graph.tile_showing(letters)
        return self._after_letters(letters) if tile == _NO_TILE else self.after(tile)

    def steps(
        self, faces: "Sequence[str | None]", places: "Iterable[int]"
    ) -> "list[tuple[int, Cursor]]":
        """Each place whose face can come next, with the cursor after it. A face of None cannot."""
        mask = self._graph.dawg.masks[self._slot]
        all_faces: list[str | None] = faces if type(faces) is list else list(faces)
        found = []
        for place in places:
            n: isize = place
            if not 0 <= n < len(all_faces):
                raise IndexError(f"there is no face at place {place}")
            face = all_faces[n]
            if face is None:
                continue
            tile = self._graph.tile_showing(face)
            if tile == _NO_TILE or has_tile(mask, tile):
                cursor = self._after_letters(face) if tile == _NO_TILE else self.after(tile)
                if cursor is not None:
                    found.append((place, cursor))
        return found

    @property
    def prefix(self) -> str:
        characters = zeros(u32, _QUICK_PREFIX)  # quicker than joining strings
        start: isize = _QUICK_PREFIX
        cursor: Cursor = self
        while cursor.before is not None:
            letters: str = self._graph.letters[cursor.tile]
            if len(letters) > start:
                return cursor.before.prefix + letters + text_of(characters, start, _QUICK_PREFIX)
            start -= len(letters)
            for place in range(len(letters)):
                characters[start + place] = ord(letters[place])
            cursor = cursor.before
        return text_of(characters, start, _QUICK_PREFIX)

    @property
    def next_tiles(self) -> tuple[str, ...]:
        """The tiles that can follow, in the alphabet's order."""
        letters = self._graph.letters
        todo = next_tiles(self._graph.dawg.masks[self._slot])
        found = []
        while todo:
            found.append(letters[lowest(todo)])
            todo = without_lowest(todo)
        return tuple(found)

    def __repr__(self) -> str:
        return f"<Cursor {self.prefix!r}>"

    @c_only
    def _after_letters(self, letters: Any) -> "Cursor | None":
        """`step` for several tiles, or for letters that need respelling."""
        tiles: bytes = self._graph.spell(letters)
        cursor: Cursor | None = self
        tile: u8
        for tile in tiles:
            if cursor is None or tile >= self._graph.dawg.tile_count:
                return None
            cursor = cursor.after(tile)
        return cursor

    @c_only
    def after(self, tile: i32) -> "Cursor | None":
        slot = self._graph.dawg.child(self._slot, tile)
        if slot == NO_SLOT:
            return None
        cursor: Cursor = Cursor.__new__(Cursor)
        cursor.place(self._graph, slot, self, tile)
        return cursor

    @c_only
    def place(self, graph: _Graph, slot: i32, before: "Cursor | None", tile: i32) -> None:
        self._graph = graph
        self._slot = slot
        self.before = before
        self.tile = tile
        self.is_word = graph.dawg.is_word(slot)


def root_cursor(dawg: Dawg, alphabet: "Alphabet") -> Cursor:
    cursor: Cursor = Cursor.__new__(Cursor)
    cursor.place(_Graph(dawg, alphabet), ROOT, None, _NO_TILE)
    return cursor

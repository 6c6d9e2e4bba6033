# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a place in the DAWG, for searches that are written in Python."""

from typing import TYPE_CHECKING

from ...base.native import c_class, c_only, i32, lowest
from .dawg import Dawg
from .slots import NO_SLOT, ROOT, next_tiles
from .tiles import without_lowest

if TYPE_CHECKING:
    from ..alphabet import Alphabet


@c_class
class Cursor:
    """A prefix that some word begins with. `Lexicon.cursor` gives the empty one."""

    prefix: str
    is_word: bool
    _dawg: Dawg
    _alphabet: "Alphabet"
    _numbers: dict[str, int]  # the alphabet's, kept here to save a look-up at each step
    _slot: i32

    def __init__(self) -> None:
        raise TypeError("cursors come from Lexicon.cursor()")

    def step(self, letters: str) -> "Cursor | None":
        """The cursor after these letters, or None if no word goes on with them."""
        tile = self._numbers.get(letters)
        if tile is not None:
            slot = self._dawg.child(self._slot, tile)
        else:
            tiles = self._alphabet.spell_all([letters])[0]
            slot = self._dawg.follow(self._slot, tiles)
            if slot != NO_SLOT:
                letters = self._alphabet.text(tiles)
        if slot == NO_SLOT:
            return None
        return _cursor(self._dawg, self._alphabet, self._numbers, slot, self.prefix + letters)

    @property
    def next_tiles(self) -> tuple[str, ...]:
        """The tiles that can follow, in the alphabet's order."""
        letters = self._alphabet.letters
        todo = next_tiles(self._dawg.masks[self._slot])
        found = []
        while todo:
            found.append(letters[lowest(todo)])
            todo = without_lowest(todo)
        return tuple(found)

    def __repr__(self) -> str:
        return f"<Cursor {self.prefix!r}>"

    @c_only
    def place(
        self, dawg: Dawg, alphabet: "Alphabet", numbers: dict[str, int], slot: i32, prefix: str
    ) -> "Cursor":
        self._dawg = dawg
        self._alphabet = alphabet
        self._numbers = numbers
        self._slot = slot
        self.prefix = prefix
        self.is_word = dawg.is_word(slot)
        return self


def root_cursor(dawg: Dawg, alphabet: "Alphabet") -> Cursor:
    return _cursor(dawg, alphabet, alphabet.numbers, ROOT, "")


@c_only
def _cursor(
    dawg: Dawg, alphabet: "Alphabet", numbers: dict[str, int], slot: i32, prefix: str
) -> Cursor:
    cursor: Cursor = Cursor.__new__(Cursor)
    return cursor.place(dawg, alphabet, numbers, slot, prefix)

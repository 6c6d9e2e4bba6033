"""Keys into tiles, where a tile may have several letters."""

from typing import NamedTuple

from ...base.errors import InputError, quoted
from ...lexicon.alphabet import Alphabet


class Spelt(NamedTuple):
    tile: str  # in capitals
    goes_on: bool  # whether it replaces the tile of the last key, as CH does C


class Speller:
    """In a word, C and H make CH. On a rack they do so only in brackets, as in `[ch]`."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._begun = ""  # the letters of the latest tile
        self._in_brackets = False

    def reset(self) -> None:
        self._begun, self._in_brackets = "", False

    def spell(self, char: str, *, in_word: bool) -> Spelt | None:
        """The tile that this key makes. A bracket makes none."""
        if char in "[]":
            self._begun, self._in_brackets = "", char == "["
            return None
        letters = self._alphabet.fold(char)
        may_go_on = in_word or self._in_brackets or self._begun not in self._alphabet.letters
        if self._begun and may_go_on and (tile := self._starting(self._begun + letters)):
            self._begun += letters
            return Spelt(tile, goes_on=True)
        if not (tile := self._starting(letters)):
            raise InputError(f"{quoted(char)} is not a tile in {self._alphabet.name}")
        self._begun = letters
        return Spelt(tile, goes_on=False)

    def _starting(self, letters: str) -> str | None:
        """The shortest tile that starts so."""
        tiles = zip(self._alphabet.letters, self._alphabet.capitals, strict=True)
        found = (capitals for tile, capitals in tiles if letters and tile.startswith(letters))
        return min(found, key=len, default=None)

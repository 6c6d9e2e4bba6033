"""The turn that a player is typing or clicking together, in a game with turns."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..base.errors import InputError
from ..base.limits import MAX_WORD
from ..lexicon.alphabet import Alphabet
from .turns import GAP, View

SHUFFLE = "/shuffle"  # the turn of a button that only moves the tiles about
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_A_ROW = 10


def keyboard_rows(alphabet: Alphabet) -> Sequence[Sequence[str]]:
    """Its own tiles, and below them those of English in their usual places."""
    usual = [[letter for letter in row if letter in alphabet.letters] for row in _QWERTY]
    own = [letter for letter in alphabet.letters if not any(letter in row for row in usual)]
    rows = [own[n : n + _KEYS_A_ROW] for n in range(0, len(own), _KEYS_A_ROW)]
    return list(filter(None, rows + usual))


def room_for_a_turn(view: View, length: int | None) -> tuple[int, list[int]] | None:
    """The first row with runs of so many empty cells, and where each of those starts."""
    for number, row in enumerate(view.rows):
        runs = (list(run) for _, run in groupby(enumerate(row.cells), lambda it: it[1] == GAP))
        empty = (run for run in runs if not any(cell for _, cell in run))
        if starts := [run[0][0] for run in empty if len(run) == length]:
            return number, starts
    return None


class DraftTurn:
    def __init__(self, view: View, alphabet: Alphabet, text: str = "") -> None:
        self.view = view
        self.text = text
        self.length = view.length
        self._alphabet = alphabet
        keys = {
            alphabet.lower(key): cell
            for row in view.rows
            for key, cell in zip(row.keys or (), row.cells, strict=False)
            if key
        }
        self._cells = {key.strip(): cell.strip() for key, cell in keys.items()}
        # A cell's key counts as one tile, from its first character on.
        starts = {key[:end] for key in keys for end in range(1, len(key) + 1)}
        self._piece = "|".join([*map(re.escape, sorted(starts, key=len, reverse=True)), "."])

    @property
    def tiles(self) -> list[str]:
        if self._cells:
            return [piece.strip() for piece in self._pieces() if piece.strip()]
        try:
            tiles = self._alphabet.read_word(self.text)
        except InputError:
            return list(self.text)
        return list(self.text) if " " in self.text else [self._alphabet.letters[n] for n in tiles]

    @property
    def faces(self) -> list[str]:
        """The tiles as they are shown: for a key, what its cell holds."""
        return [self._cells.get(tile) or tile for tile in self.tiles]

    def _pieces(self) -> list[str]:
        return re.findall(self._piece, self._alphabet.lower(self.text))

    @property
    def is_full(self) -> bool:
        """Whether it has all its tiles, and the last is not just the start of a key."""
        tiles = self.tiles
        if not tiles or len(tiles) != self.length:
            return False
        return tiles[-1] in self._cells or not any(key.startswith(tiles[-1]) for key in self._cells)

    @property
    def offers_a_word(self) -> bool:
        """Where one letter plays at once, a player may yet know all that is hidden."""
        hidden = sum(row.cells.count("") for row in self.view.rows if not row.keys)
        return self.length == 1 and hidden > 1 and SHUFFLE not in self.view.buttons

    def add(self, text: str) -> bool:
        """Whether there was room for it."""
        before, self.text = self.text, self.text + text
        if len(self.tiles) > (self.length or MAX_WORD):
            self.text = before
        return self.text != before

    def erase(self) -> None:
        self.text = "".join(self._pieces()[:-1]) if self._cells else self.text[:-1]

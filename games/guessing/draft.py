"""The word that a player is putting together, and which of the rack's tiles it has taken."""

from collections import Counter
from collections.abc import Sequence

from ...base.limits import MAX_WORD
from ...lexicon.alphabet import Alphabet


class DraftWord:
    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.pieces: list[tuple[str, int | None]] = []  # letters, and the place of a clicked tile

    @property
    def text(self) -> str:
        return "".join(letters for letters, _ in self.pieces)

    @property
    def tiles(self) -> list[str]:
        """The text tile by tile or, while it is not yet tiles, letter by letter."""
        letters, [tiles] = self.alphabet.letters, self.alphabet.spell_all([self.text])
        is_spelt = all(tile < len(letters) for tile in tiles)
        return [letters[tile] for tile in tiles] if is_spelt else list(self.text)

    def add(self, letters: str, rack: Sequence[str], place: int | None = None) -> bool:
        """Add letters if the rack can supply them. Without a rack, any letters can be added."""
        letters = self.alphabet.fold(letters)
        # Counting characters lets a tile such as CH be typed one letter at a time.
        short = Counter(self.text + letters) - Counter("".join(rack))
        spare = rack.count("?") * max(map(len, self.alphabet.letters))
        if len(self.pieces) >= MAX_WORD or (rack and short.total() > spare):
            return False
        self.pieces.append((letters, place))
        return True

    def taken(self, rack: Sequence[str]) -> set[int]:
        """The places on the rack that the word uses, with the clicked ones preferred."""
        clicked = {place for _, place in self.pieces}
        places = sorted(range(len(rack)), key=lambda place: place not in clicked)
        taken: set[int] = set()
        for tile in self.alphabet.spell_all([self.text])[0]:
            for face in (*self.alphabet.letters[tile : tile + 1], "?"):
                if free := [n for n in places if rack[n] == face and n not in taken]:
                    taken.add(free[0])
                    break
        return taken

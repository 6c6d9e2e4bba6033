"""What a round's words are made from, and the word that is being typed, as tiles."""

from collections.abc import Sequence

import attrs
from rich.text import Text

from ...base.errors import printable
from ...games.guessing.draft import DraftWord
from ...games.guessing.round import Round
from ..paints import AMBER, WHITE, WOOD, Paint
from .tiles import SMALL, Block, Size, beside, tile, tile_row, width_of


@attrs.frozen
class Clues:
    """Each drawing has tiles of this size, or small ones if those would not fit the width."""

    round: Round
    size: Size
    width: int
    solid: bool
    hidden: bool

    @property
    def is_grid(self) -> bool:
        return bool(self.round.grid)

    def entry(self, draft: DraftWord) -> Block:
        """The word so far, and a box for each tile that it could still take."""
        faces = [] if self.hidden else draft.tiles
        faces += [""] * ((len(self.round.tiles) or len(faces) + 1) - len(faces))
        size = self._size_for(len(faces))
        tiles = (self._tile(face, WHITE, size, command="erase") for face in faces)
        return tile_row(tiles, self.width)

    def letters(self, taken: set[int]) -> Block:
        """The rack without the taken tiles or, for a game that has no rack, its inputs."""
        if rack := self.round.tiles:
            size = self._size_for(len(rack))
            faces = ["" if place in taken else face for place, face in enumerate(rack)]
            tiles = (self._tile(face, WOOD, size, tile=n) for n, face in enumerate(faces))
            return tile_row(tiles, self.width)
        if self.is_grid:
            return [line for row in self.round.grid for line in self._input(row, WOOD)]
        return self._named_inputs()

    def _named_inputs(self) -> Block:
        """A lone letter among other inputs stands out, as the centre of a hive does."""
        inputs = [
            beside([[Text(name, "dim")], self._input(text, AMBER if len(text) == 1 else WOOD)])
            for name, text in self.round.clue
        ]
        in_a_row = beside(inputs, 3)
        if width_of(in_a_row) <= self.width:
            return in_a_row
        return [line for block in inputs for line in block]

    def _input(self, faces: Sequence[str], paint: Paint) -> Block:
        size = self._size_for(len(faces))
        return tile_row((self._tile(face, paint, size, letter=face) for face in faces), self.width)

    def _size_for(self, count: int) -> Size:
        return self.size if count * self.size.width <= self.width else SMALL

    def _tile(self, letters: str, paint: Paint, size: Size, **meta: object) -> Block:
        face = "" if self.hidden else printable(self.round.lexicon.alphabet.upper(letters))
        return tile(face, paint if face else None, size, solid=self.solid, **meta)

"""A play that is being laid out on the board, before it is committed."""

from ..games.scrabble import Move
from ..games.scrabble.bout import Bout
from ..games.scrabble.position import Placement
from ..lexicon.errors import InputError


class Laying:
    """The cursor, and the tiles that have left the rack."""

    def __init__(self, bout: Bout) -> None:
        self.bout = bout
        self.size = bout.board.size
        self.cursor = (self.size // 2, self.size // 2)
        self.across = True
        self.laid: dict[int, Placement] = {}  # by place on the rack, in the order of laying

    def move(self) -> Move:
        """The move that the tiles make; InputError says why they make none."""
        placed = list(self.laid.values())
        rows, columns = ({tile[n] for tile in placed} for n in (0, 1))
        return self.bout.judged(placed, len(rows) <= len(columns))

    def shift(self, rows: int, columns: int) -> None:
        row, column = self.cursor
        last = self.size - 1
        self.cursor = min(max(row + rows, 0), last), min(max(column + columns, 0), last)

    def point_at(self, square: tuple[int, int]) -> None:
        """Take back the tile that is there, or else turn the cursor or move it."""
        there = [place for place, tile in self.laid.items() if tile[:2] == square]
        if there:
            del self.laid[there[0]]
        elif square == self.cursor:
            self.across = not self.across
        self.cursor = square

    def free_place(self, face: str) -> int | None:
        rack = self.bout.rack
        return next((n for n in range(len(rack)) if rack[n] == face and n not in self.laid), None)

    def type_letter(self, letter: str) -> None:
        """Lay that tile, or else a blank. The letter of an old tile steps over it."""
        tiles, (row, column) = self.bout.tiles, self.cursor
        old = self.bout.rows[row][column]
        if old and tiles.as_real(old) == letter:
            self._step()
        elif (place := self.free_place(letter)) is not None:
            self.lay(place, letter)
        elif (place := self.free_place("?")) is not None:
            self.lay(place, tiles.as_blank(letter))
        else:
            raise InputError(f"the rack has no {'other ' * (letter in self.bout.rack)}{letter}")

    def lay(self, place: int, tile: str) -> None:
        """Put a tile of the rack on the first empty square from the cursor on."""
        taken = {placement[:2] for placement in self.laid.values()}
        while self.cursor in taken or self.bout.rows[self.cursor[0]][self.cursor[1]]:
            if not self._step():
                raise InputError("there is no room at the edge of the board")
        self.laid[place] = (*self.cursor, tile)
        self._step()

    def take_back(self) -> None:
        if self.laid:
            self.cursor = self.laid.popitem()[1][:2]

    def recall(self) -> None:
        while self.laid:
            self.take_back()

    def show(self, move: Move) -> None:
        """Lay a whole move out."""
        self.recall()
        self.across = move.across
        for row, column, tile in move.placed:
            self.cursor = row, column
            place = self.free_place(self.bout.tiles.on_rack(tile))
            assert place is not None
            self.lay(place, tile)

    def _step(self) -> bool:
        before = self.cursor
        self.shift(int(not self.across), int(self.across))
        return self.cursor != before

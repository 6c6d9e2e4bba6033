"""A play that is being laid out on the board, before it is committed."""

from collections.abc import Iterable

from ...base.errors import InputError
from ..cursor import BoardCursor, Place
from ..move import Move
from ..referee import lies_across
from ..squares import Placement, square_name
from .state import GameState


class DraftMove:
    """The cursor, and the tiles that have left the rack."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self.cursor = BoardCursor.at_centre(state.board.size)
        self.laid: dict[int, Placement] = {}  # by place on the rack, in the order of laying
        self.untyped = ""  # the letters that may yet be typed of the last tile, as the H of CH

    def move(self) -> Move:
        """The move that the tiles make; InputError says why they make none."""
        placed = list(self.laid.values())
        return self.state.legal_move(placed, lies_across(placed))

    def point_at(self, square: Place) -> None:
        """Take back the tile that is there, or else turn the cursor or move it."""
        there = [place for place, tile in self.laid.items() if tile[:2] == square]
        if there:
            del self.laid[there[0]]
        if square == self.cursor.place and not there:
            self.cursor = self.cursor.turned()
        else:
            self._aim_at(square)

    def _aim_at(self, square: Place) -> None:
        """In line with a tile that is laid, the word can run only one way."""
        (row, column), across = square, self.cursor.across
        for other_row, other_column, _ in self.laid.values():
            across = row == other_row or (across and column != other_column)
        self.cursor = BoardCursor(self.cursor.size, square, across)

    def lift_to(self, place: int, square: Place) -> str:
        """Aim at an empty square. Returns the tile for it, which is taken up if it was laid."""
        others = [tile[:2] for own, tile in self.laid.items() if own != place]
        if square in others or self.state.rows[square[0]][square[1]]:
            raise InputError(f"{square_name(*square)} has a tile already")
        tile = self.laid.pop(place)[-1] if place in self.laid else self.state.rack[place]
        self._aim_at(square)
        return tile

    def rearrange(self, place: int, new_place: int) -> None:
        """Move a tile along the rack, or back to it."""
        rack = self.state.rack
        order = list(range(len(rack)))
        order.insert(new_place, order.pop(place))
        rack[:] = [rack[old] for old in order]
        self.laid = {order.index(old): tile for old, tile in self.laid.items() if old != place}

    def free_place(self, face: str) -> int | None:
        rack = self.state.rack
        return next((n for n in range(len(rack)) if rack[n] == face and n not in self.laid), None)

    def type_letter(self, letter: str) -> None:
        """Lay that tile, or else a blank. The letter of an old tile steps over it."""
        tiles, (row, column) = self.state.tiles, self.cursor.place
        old = self.state.rows[row][column]
        if old and tiles.as_real(old) == letter:
            self._step()
        elif (place := self.free_place(letter)) is not None:
            self.lay(place, letter)
        elif long := self._long_tile(letter, self._free_tiles()):
            self._lay_typed(long, letter)
        elif (place := self.free_place("?")) is not None:
            self.lay(place, tiles.as_blank(letter))
        else:
            lacked = f"other {letter}" if letter in self.state.rack else letter
            raise InputError(f"the rack has no {lacked}")

    def completes_tile(self, char: str) -> bool:
        """Whether this key only goes on spelling the last tile, which it may make a longer one."""
        tiles = self.state.tiles
        letter = tiles.alphabet.upper(char)
        if self.laid and self.untyped.startswith(letter):
            self.untyped = self.untyped.removeprefix(letter)
            return True
        if not self.laid or self.untyped:
            return False
        *_, last = list(self.laid.values())[-1]
        typed = tiles.as_real(last) + letter
        options = tiles.alphabet.capitals if tiles.is_blank(last) else self._free_tiles()
        if long := self._long_tile(typed, options):
            self.take_back()
            self._lay_typed(long, typed)
        return bool(long)

    def _free_tiles(self) -> list[str]:
        return [tile for place, tile in enumerate(self.state.rack) if place not in self.laid]

    @staticmethod
    def _long_tile(typed: str, tiles: Iterable[str]) -> str | None:
        return next((tile for tile in tiles if len(tile) > 1 and tile.startswith(typed)), None)

    def _lay_typed(self, tile: str, typed: str) -> None:
        self._lay_tile(
            tile if self.free_place(tile) is not None else self.state.tiles.as_blank(tile)
        )
        self.untyped = tile.removeprefix(typed)

    def _lay_tile(self, tile: str) -> None:
        place = self.free_place(self.state.tiles.on_rack(tile))
        assert place is not None
        self.lay(place, tile)

    def lay(self, place: int, tile: str) -> None:
        """Put a tile of the rack on the first empty square from the cursor on."""
        taken = {placement[:2] for placement in self.laid.values()}
        taken |= {
            (r, c) for r, row in enumerate(self.state.rows) for c, old in enumerate(row) if old
        }
        while self.cursor.place in taken:
            if not self._step():
                raise InputError("there is no room at the edge of the board")
        self.laid[place], self.untyped = (*self.cursor.place, tile), ""
        self._step()

    def take_back(self) -> None:
        self.untyped = ""
        if self.laid:
            self.cursor = self.cursor.at(self.laid.popitem()[1][:2])

    def recall(self) -> None:
        while self.laid:
            self.take_back()

    def show(self, move: Move) -> None:
        """Lay a whole move out."""
        self.recall()
        for row, column, tile in move.placed:
            self.cursor = BoardCursor(self.cursor.size, (row, column), move.across)
            self._lay_tile(tile)

    def _step(self) -> bool:
        before, self.cursor = self.cursor, self.cursor.stepped()
        return self.cursor != before

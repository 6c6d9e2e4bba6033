# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a position's texts as squares, and coded moves as Moves that cost little to read."""

from collections.abc import Mapping
from typing import Annotated, Any

from wordrack.base.errors import InputError
from wordrack.base.limits import MAX_BOARD
from wordrack.base.native import (
    bytes_of,
    c_class,
    c_only,
    i32,
    i64,
    inline,
    isize,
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
from wordrack.board.kernel.codes import EMPTY, MAX_SQUARES, PLAYED_TILES, CodedMove, tile_at
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.places import DOWN, is_down, line_of, offset_of
from wordrack.board.move import Move, coordinate_of

_WORD_ROOM = 2 * MAX_BOARD + 1  # characters, with a bracket before each tile and after the last

# In place of a tile's character:
_NO_TILE = 0
SEVERAL = 1

# By line, and then by place in it.
_PLACES = [(line, place) for line in range(MAX_BOARD) for place in range(MAX_BOARD)]
_ACROSS_NAMES = tuple([coordinate_of(line, place, across=True) for line, place in _PLACES])
_DOWN_NAMES = tuple([coordinate_of(place, line, across=False) for line, place in _PLACES])


def to_squares(rows: tuple[tuple[str, ...], ...], tiles: dict[str, int]) -> bytes:
    """The squares of a position. A KeyError names a text that is not among the tiles."""
    squares = zeros(u8, MAX_SQUARES)
    count: i32 = 0
    row: tuple[str, ...]
    for row in rows:
        if len(row) != len(rows) or len(row) > MAX_BOARD:
            raise InputError(f"the board must be square, with at most {MAX_BOARD} rows")
        for text in row:
            squares[count] = tiles[text] if text else EMPTY
            count += 1
    return bytes_of(squares, 0, count)


@c_class
class TileTexts:
    """How each tile is written, when played or on the rack."""

    texts: tuple[str, ...]
    characters: Annotated[list[u32], PLAYED_TILES]

    def __init__(self, texts: Mapping[int, str]) -> None:
        self.texts = tuple([texts.get(tile, "") for tile in range(PLAYED_TILES)])
        for tile in range(PLAYED_TILES):
            self.characters[tile] = _character_of(self.texts[tile])


@c_class
class Sheet:
    """A board as it is written, which all its moves share."""

    rows: tuple[tuple[str, ...], ...]
    size: i32
    tiles: TileTexts
    characters: Annotated[list[u32], MAX_SQUARES]

    def __init__(self, rows: tuple[tuple[str, ...], ...], squares: bytes, tiles: TileTexts) -> None:
        self.rows = rows
        self.size = len(rows)
        self.tiles = tiles
        if self.size > MAX_BOARD or len(squares) != self.size * self.size:
            raise ValueError("not a board")
        played = u8s(squares)
        for square in range(self.size * self.size):
            if played[square] != EMPTY:
                row: Any = rows[square // self.size]
                self.characters[square] = _character_of(row[square % self.size])


@c_class
@light
class FoundMove:
    """A Move in all but its storage. Whatever need not be fast is left to a plain one.

    Move itself cannot be a class in C, which would not load 1.0's pickles of protocols 0 and 1.
    """

    points: i64
    _sheet: Sheet
    _tiles: u64
    _count: i32
    _is_down: bool
    _line: i32  # the row of a move across, or the column of one down
    _first: i32  # how far along the line its first new tile is

    @c_only
    @inline
    def fill(self, move: CodedMove, unit: i64, sheet: Sheet) -> None:
        self.points = move.score * unit
        self._sheet = sheet
        self._tiles, self._count, self._is_down = move.tiles, move.count, is_down(move.start)
        self._line, self._first = line_of(move.start) % DOWN - 1, offset_of(move.start) - 1

    @quick_property
    def score(self) -> int | float:
        return to_score(self.points) if self.points % ONE else self.points // ONE

    @quick_property
    def coordinate(self) -> str:
        names: tuple[str, ...] = _DOWN_NAMES if self._is_down else _ACROSS_NAMES
        return names[self._line * MAX_BOARD + self._start()]

    @quick_property
    def word(self) -> str:
        characters = zeros(u32, _WORD_ROOM)
        count = self._count
        length: i32 = 0
        new_tiles: i32 = 0
        is_among_old: bool = False
        for place in range(self._start(), self._sheet.size):
            character = self._old_character(place)
            if is_among_old != (character != _NO_TILE):
                characters[length] = ord(")") if is_among_old else ord("(")
                length += 1
                is_among_old = not is_among_old
            if not is_among_old:
                if new_tiles == count:
                    break
                character = self._sheet.tiles.characters[tile_at(self._tiles, new_tiles, count)]
                new_tiles += 1
            if character == SEVERAL:
                return self._as_plain().word
            characters[length] = character
            length += 1
        characters[length] = ord(")")
        return text_of(characters, 0, length + is_among_old)

    @property
    def across(self) -> bool:
        return not self._is_down

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        return self._sheet.rows

    @property
    def placed(self) -> tuple[tuple[int, int, str], ...]:
        count = self._count
        placed: list[tuple[int, int, str]] = []
        for place in range(self._first, self._sheet.size):
            if len(placed) < count and self._old_character(place) == _NO_TILE:
                tile = self._sheet.tiles.texts[tile_at(self._tiles, len(placed), count)]
                row = place if self._is_down else self._line
                placed.append((row, self._line + place - row, tile))
        return tuple(placed)

    @property
    def words(self) -> tuple[str, ...]:
        return self._as_plain().words

    def as_dict(self) -> dict[str, Any]:
        return {"coordinate": self.coordinate, "word": self.word, "score": self.score}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        mine = self.points, self.placed, self.across, self.rows
        return mine == (other.points, other.placed, other.across, other.rows)

    def __hash__(self) -> int:
        return hash(self._as_plain())

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word}"

    def __repr__(self) -> str:
        return repr(self._as_plain())

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.placed, self.across, self.points, self.rows)

    @c_only
    def _as_plain(self) -> Move:
        return Move(self.placed, self.across, self.points, self.rows)

    @inline
    def _start(self) -> i32:
        """How far along the line the word starts."""
        place = self._first
        while place and self._old_character(place - 1) != _NO_TILE:
            place -= 1
        return place

    @inline
    def _old_character(self, place: i32) -> u32:
        if self._is_down:
            return self._sheet.characters[place * self._sheet.size + self._line]
        return self._sheet.characters[self._line * self._sheet.size + place]


Move.register(FoundMove)


@c_class
class FoundMoves:
    """The generator's list, which makes a move only of the entries that are looked at."""

    _sheet: Sheet
    _found: MoveList
    _unit: i64

    def __init__(self, found: MoveList, unit: i64, sheet: Sheet) -> None:
        self._found = found
        self._unit = unit
        self._sheet = sheet

    def __len__(self) -> int:
        return self._found.count

    def __getitem__(self, n: isize) -> Move:
        if not 0 <= n < self._found.count:
            raise IndexError("there are not that many moves")
        found: FoundMove = FoundMove.__new__(FoundMove)
        found.fill(self._found.items[n], self._unit, self._sheet)
        move: Move = found  # type: ignore[assignment]
        return move


@c_only
def _character_of(text: Any) -> u32:
    return ord(text) if len(text) == 1 else SEVERAL

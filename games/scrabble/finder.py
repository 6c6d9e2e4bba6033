"""The moves of a position: text in, the kernel's codes out as Moves."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, overload

from ...base.errors import InputError, misuse, quoted
from ...base.points import to_points
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Haul
from ...rules.scores.tables import no_value
from ..board import PREMIUMS, RACK_SIZE, Board
from .move import Move
from .movegen.generator import Generator, decode, encode
from .plugin import SCRABBLE
from .position import Position, Rows, square_name
from .tiles import TileSet


class MoveFinder:
    """Finds legal moves on a board. It can be shared between threads, and pickled."""

    def __init__(self, lexicon: Lexicon, board: Board = SCRABBLE) -> None:
        if not isinstance(lexicon, Lexicon) or not isinstance(board, Board):
            raise misuse("a Lexicon and a Board", (lexicon, board))
        self._lexicon = lexicon
        self._board = board
        self.tiles = TileSet(lexicon.alphabet, board)
        self._values = [self.tiles.points.get(n, 0) for n in range(len(lexicon.language.tiles))]
        self._unvalued = set(range(len(self._values))).difference(self.tiles.points)
        self._generator = self._generator_with(to_points(board.bonus))

    def moves(self, position: Position) -> Sequence[Move]:
        """Every legal move of the player to move, highest score first."""
        generator, squares, rack = self._read(position)
        return _Moves(generator.moves(squares, rack), position.rows, self.tiles, generator.unit)

    def best(self, position: Position) -> Move | None:
        """The first of `moves`, or None."""
        return self.best_with_leaves(position, None)

    def best_with_leaves(self, position: Position, leaves: list[int] | None) -> Move | None:
        generator, squares, rack = self._read(position)
        haul = generator.best(squares, rack, leaves)
        return _move(haul, 0, position.rows, self.tiles, generator.unit) if haul.count else None

    def _generator_with(self, bonus: int) -> Generator:
        lines = [*self._board.layout, *zip(*self._board.layout, strict=True)]
        multiplier = max(prod(sorted(PREMIUMS[s][1] for s in line)[-RACK_SIZE:]) for line in lines)
        # A whole line of the top tile, seven of them on the top premiums, and seven cross words.
        tiles = (self._board.size + 3 * RACK_SIZE) * multiplier + 4 * RACK_SIZE * 24
        if (max(map(abs, self._values)) * tiles + abs(bonus)) >> 62:
            raise InputError("these values on this board add up to more than can be counted")
        premiums = [PREMIUMS[sign] for row in self._board.layout for sign in row]
        return Generator(self._lexicon.dawg, premiums, self._values, bonus)

    def _read(self, position: Position) -> tuple[Generator, bytes, bytes]:
        rows, size = position.rows, len(self._board.layout)
        if len(rows) != size:
            raise InputError(f"the position has {len(rows)} rows, but this board has {size}")
        try:
            squares = encode(rows, self.tiles.codes)
        except KeyError:
            squares = encode(rows, self._codes_of(rows))
        rack = self.tiles.rack(position.racks[0])
        for tile in self._unvalued:
            if tile in squares or tile in rack:
                raise no_value(tile, self.tiles.alphabet)
        for opcode, operands in position.opcodes:
            if opcode == "bb":
                if not operands.isdecimal() or len(operands) > 9:
                    raise InputError(f"the bonus {quoted(operands)} after bb is not a number")
                return self._generator_with(to_points(int(operands))), squares, rack
        return self._generator, squares, rack

    def _codes_of(self, rows: Rows) -> dict[str, int]:
        return {
            text: self.tiles.code(text, f"square {square_name(row, column)} (row {row + 1})")
            for row, texts in enumerate(rows)
            for column, text in enumerate(texts)
            if text
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return MoveFinder, (self._lexicon, self._board)


class _Moves(Sequence[Move]):
    """The kernel's list, which makes a Move only of the entries that are looked at."""

    def __init__(self, haul: Haul, rows: Rows, tiles: TileSet, unit: int) -> None:
        self._haul, self._rows, self._tiles, self._unit = haul, rows, tiles, unit

    def __len__(self) -> int:
        return self._haul.count

    def __iter__(self) -> Iterator[Move]:
        return (_move(self._haul, n, self._rows, self._tiles, self._unit) for n in range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[n] for n in range(len(self))[index]]
        return _move(self._haul, range(len(self))[index], self._rows, self._tiles, self._unit)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, list | _Moves) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self[:],)

    def __repr__(self) -> str:
        return repr(self[:])


def _move(haul: Haul, n: int, rows: Rows, tiles: TileSet, unit: int) -> Move:
    code, score = haul.entry(n)
    return Move(decode(code, rows, tiles.texts), not code >> 61, score * unit, rows)

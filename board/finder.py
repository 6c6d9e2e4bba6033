"""The moves of a position: text in, the kernel's codes out as Moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, overload

from ..base.errors import InputError, misuse, quoted
from ..base.limits import MAX_BOARD, RACK_SIZE
from ..base.points import to_points
from ..lexicon.lexicon import Lexicon
from ..lexicon.search.results import Results
from ..rules.scores.tables import no_value
from .board import PREMIUMS, STANDARD, Board
from .kernel.ruleset import Scoring
from .move import Move
from .movegen.found import FoundMoves, Sheet, TileTexts
from .movegen.generator import Generator
from .movegen.texts import to_squares
from .position import Position
from .squares import Rows, square_name
from .tiles import TileSet, written

_MAX_POINTS = 1 << 62  # so that the kernels' 64 bits hold the difference of any two scores
_TOP_PREMIUM = max(map(max, PREMIUMS.values()))


class MoveFinder:
    """Finds legal moves on a board. It can be shared between threads, and pickled."""

    def __init__(self, lexicon: Lexicon, board: Board = STANDARD) -> None:
        if not isinstance(lexicon, Lexicon) or not isinstance(board, Board):
            raise misuse("a Lexicon and a Board", (lexicon, board))
        self.lexicon = lexicon
        self.board = board
        self.tiles = TileSet(lexicon.language, board)
        self._values = [self.tiles.points.get(n, 0) for n in range(len(lexicon.language.tiles))]
        self._texts = TileTexts(self.tiles.texts)
        self._unvalued = set(range(len(self._values))).difference(self.tiles.points)
        self._generator = self._generator_with(to_points(board.bonus))

    def moves(self, position: Position) -> Sequence[Move]:
        """Every legal move of the player to move, highest score first."""
        generator, squares, rack = self.read(position)
        found = generator.moves(squares, rack)
        return _Moves(self._listed(found, generator, position, squares))

    def best(self, position: Position) -> Move | None:
        """The first of `moves`, or None."""
        return self.best_with_leaves(position, None)

    def leave(self, position: Position, move: Move) -> str:
        """The tiles that a move keeps, in upper case and with `?` for a blank."""
        if not isinstance(position, Position) or not isinstance(move, Move):
            raise misuse("a Position and a Move", (position, move))
        rack = Counter(self.tiles.read_loose(position.rack))
        played = Counter(self.tiles.on_rack(tile) for *_, tile in move.placed)
        if not played <= rack:
            raise InputError(f"{move} cannot be played from the rack {quoted(position.rack)}")
        return written(self.tiles.in_order((rack - played).elements()))

    def moves_with_leaves(self, position: Position, leaves: list[int]) -> Sequence[Move]:
        """Every legal move, in the order that starts with `best_with_leaves`."""
        generator, squares, rack = self.read(position)
        found = generator.by_equity(squares, rack, leaves)
        return _Moves(self._listed(found, generator, position, squares))

    def best_with_leaves(self, position: Position, leaves: list[int] | None) -> Move | None:
        """The move whose points and leave are worth the most together, or None.

        `leaves[n]` is the worth, in points, of keeping the tiles of the sorted rack at n's bits.
        """
        generator, squares, rack = self.read(position)
        found = generator.best(squares, rack, leaves or [])
        return self._listed(found, generator, position, squares)[0] if found.count else None

    def _listed(
        self, found: Results, generator: Generator, position: Position, squares: bytes
    ) -> FoundMoves:
        return FoundMoves(found, generator.scoring.unit, Sheet(position.rows, squares, self._texts))

    def _generator_with(self, bonus: int) -> Generator:
        if max(map(abs, self._values)) * _most_tile_values(self.board) + abs(bonus) >= _MAX_POINTS:
            raise InputError("these values on this board add up to more than can be counted")
        premiums = [PREMIUMS[sign] for row in self.board.layout for sign in row]
        return Generator(self.lexicon.dawg, Scoring(premiums, self._values, bonus))

    def read(self, position: Position) -> tuple[Generator, bytes, bytes]:
        """The position for the kernels: the generator for its bonus, its squares and its rack."""
        check_position(self, position)
        rows, size = position.rows, len(self.board.layout)
        if len(rows) != size:
            raise InputError(f"the position has {len(rows)} rows, but this board has {size}")
        try:
            squares = to_squares(rows, self.tiles.codes)
        except KeyError:
            squares = to_squares(rows, self._codes_of(rows))
        rack = self.tiles.read_rack(position.racks[0])
        for tile in self._unvalued:
            if tile in squares or tile in rack:
                raise no_value(tile, self.tiles.alphabet)
        if (bonus := position.bonus) is not None:
            return self._generator_with(to_points(bonus)), squares, rack
        return self._generator, squares, rack

    def _codes_of(self, rows: Rows) -> dict[str, int]:
        return {
            text: self.tiles.code(text, f"square {square_name(row, column)} (row {row + 1})")
            for row, texts in enumerate(rows)
            for column, text in enumerate(texts)
            if text
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return MoveFinder, (self.lexicon, self.board)


def check_position(finder: object, position: object) -> None:
    if not isinstance(finder, MoveFinder) or not isinstance(position, Position):
        raise misuse("a MoveFinder and a Position", (finder, position))


class _Moves(Sequence[Move]):
    """The kernel's list, as a whole Sequence."""

    def __init__(self, found: FoundMoves) -> None:
        self._found = found

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Move]:
        return iter(self._found)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[n] for n in range(len(self))[index]]
        return self._found[range(len(self))[index]]

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, list | _Moves) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self[:],)

    def __repr__(self) -> str:
        return repr(self[:])


def _most_tile_values(board: Board) -> int:
    """At least as many times as any move on the board counts a tile's value."""
    lines = [*board.layout, *zip(*board.layout, strict=True)]
    word_premiums = [sorted(PREMIUMS[sign][1] for sign in line) for line in lines]
    multiplier = max(prod(premiums[-RACK_SIZE:]) for premiums in word_premiums)
    extra = _TOP_PREMIUM - 1  # what a letter premium adds
    main_word = (board.size + RACK_SIZE * extra) * multiplier
    cross_word = (MAX_BOARD + extra) * _TOP_PREMIUM
    return main_word + RACK_SIZE * cross_word

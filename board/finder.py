"""The moves of a position: text in, the kernel's codes out as Moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import gcd, prod
from typing import Any, overload

from ..base.errors import InputError, misuse, quoted
from ..base.limits import MAX_BOARD
from ..base.points import to_points
from ..lexicon.graph.tiles import BLANK
from ..lexicon.lexicon import Lexicon
from ..rules.scores.tables import no_value
from .board import PREMIUMS, STANDARD, Board
from .kernel.ruleset import MAX_TURNS_TO_STALL, Ruleset
from .move import Move
from .movegen.extras import Extras
from .movegen.found import FoundMoves, Sheet, TileTexts, to_squares
from .movegen.generator import Generator
from .position import Position
from .referee import Referee
from .squares import Rows, square_name
from .tiles import written

_MAX_POINTS = 1 << 62  # so that the kernels' 64 bits hold the difference of any two scores
_TOP_PREMIUM = max(map(max, PREMIUMS.values()))


class MoveFinder:
    """Finds legal moves on a board. It can be shared between threads, and pickled."""

    def __init__(self, lexicon: Lexicon, board: Board = STANDARD) -> None:
        if not isinstance(lexicon, Lexicon) or not isinstance(board, Board):
            raise misuse("a Lexicon and a Board", (lexicon, board))
        self.lexicon = lexicon
        self.board = board
        self.referee = Referee(lexicon, board)
        self.extras = Extras(self.referee)
        self.tiles = self.referee.tiles
        self.playable = self.referee.rules.playable(lexicon)
        self._values = [self.tiles.points.get(n, 0) for n in range(len(lexicon.language.tiles))]
        self._texts = TileTexts(self.tiles.texts | {BLANK: "?"})
        self._unvalued = set(range(len(self._values))).difference(self.tiles.points)
        self._generator = Generator(self._ruleset(Position(())))

    def moves(self, position: Position) -> Sequence[Move]:
        """Every legal move of the player to move, highest score first."""
        moves = _Moves(self._search(position, only_best=False))
        if self.referee.rules.adds_points:
            return sorted(map(self.extras.adder(position.rows), moves), key=lambda it: -it.points)
        return moves

    def best(self, position: Position) -> Move | None:
        """The first of `moves`, or None."""
        if self.referee.rules.adds_points:  # which may be any amount, so no ceiling holds
            return next(iter(self.moves(position)), None)
        found = self._search(position, only_best=True)
        return found[0] if len(found) else None

    def leave(self, position: Position, move: Move) -> str:
        """The tiles that a move keeps, in upper case and with `?` for a blank."""
        if not isinstance(position, Position) or not isinstance(move, Move):
            raise misuse("a Position and a Move", (position, move))
        rack = Counter(self.tiles.read_loose(position.rack))
        played = Counter(self.tiles.spent_on(move.placed))
        if not played <= rack:
            raise InputError(f"{move} cannot be played from the rack {quoted(position.rack)}")
        return written(self.tiles.in_order((rack - played).elements()))

    def _search(self, position: Position, *, only_best: bool) -> FoundMoves:
        squares, rack = self.read(position)
        generator = self.generator(position)
        found = generator.moves(squares, rack, only_best)
        return FoundMoves(found, generator.ruleset.unit, self.sheet(position, squares))

    def sheet(self, position: Position, squares: bytes) -> Sheet:
        return Sheet(position.rows, squares, self._texts)

    def referee_for(self, position: Position) -> Referee:
        """With the bonus that the position may set."""
        if (bonus := position.rule("bb")) is None:
            return self.referee
        return Referee(self.lexicon, self.board.with_bingo_bonus(bonus))

    def generator(self, position: Position) -> Generator:
        """With all the rules that it may set."""
        return Generator(self._ruleset(position)) if position.sets_rules else self._generator

    def ruleset(self, position: Position) -> Ruleset:
        return self.generator(position).ruleset

    def ruleset_in_points(self, position: Position) -> Ruleset:
        return self._ruleset(position, unit=1)

    def least_to_exchange(self, position: Position) -> int:
        """Tiles in the bag."""
        own = position.rule("etl")
        return self.tiles.least_to_exchange if own is None else max(own, 1)

    def passes_to_stall(self, position: Position) -> int:
        """How many more end the game. At least one is left, since the position has a mover."""
        return max(self._turns_to_stall(position) - position.scoreless_turns, 1)

    def stalled(self, position: Position) -> int:
        """The scoreless turns for the kernels, whose limit may be lower than the position's."""
        limit = min(self._turns_to_stall(position), MAX_TURNS_TO_STALL)
        return max(limit - self.passes_to_stall(position), 0)

    def _turns_to_stall(self, position: Position) -> int:
        if (own := position.rule("mcnz")) == 0:
            raise InputError("the limit on scoreless turns after mcnz must be 1 or more")
        return own or self.board.turns_to_stall

    def _ruleset(self, position: Position, unit: int | None = None) -> Ruleset:
        """The unit is by default the largest that divides every score."""
        board = self.board.with_bingo_bonus(position.rule("bb"))
        values = self._values
        bonuses = [to_points(board.bonuses.get(count, 0)) for count in range(board.rack + 1)]
        if max(map(abs, values)) * _most_tile_values(board) + max(map(abs, bonuses)) >= _MAX_POINTS:
            raise InputError("these values on this board add up to more than can be counted")
        return Ruleset(
            self.playable.dawg,
            [[PREMIUMS[sign] for sign in row] for row in board.layout],
            values,
            bonuses,
            unit or gcd(*values, *bonuses) or 1,
            self.least_to_exchange(position),
            # Once each player can pass twice, more passes change no result.
            min(self._turns_to_stall(position), MAX_TURNS_TO_STALL),
            board.ending == "tournament",
        )

    def read(self, position: Position) -> tuple[bytes, bytes]:
        """The position for the kernels: its squares and its rack."""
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
        return squares, rack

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
    multiplier = max(prod(premiums[-board.rack :]) for premiums in word_premiums)
    extra = _TOP_PREMIUM - 1  # what a letter premium adds
    main_word = (board.size + board.rack * extra) * multiplier
    cross_word = (MAX_BOARD + extra) * _TOP_PREMIUM
    return main_word + board.rack * cross_word

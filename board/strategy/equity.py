"""Equity: what a turn scores, plus the worth of the tiles that it leaves."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import attrs

from ...base.errors import InputError, quoted
from ...base.points import ONE, to_score
from ..board import STANDARD
from ..finder import MoveFinder, check_position
from ..kernel.codes import on_rack
from ..kernel.leave_model import LeaveModel
from ..kernel.rack_parts import NO_PART, RackParts
from ..move import Move, Turn
from ..position import Position
from ..referee import can_exchange
from ..tiles import TileSet, written
from .bag import full_bag, left_in_bag, name_of, seen
from .leaves import fitted_table, leave_model, weights_for


@attrs.frozen(repr=False)
class Choice:
    """A play, an exchange or a pass, with the tiles that it keeps and its equity."""

    move: Move | None
    thrown: tuple[str, ...]  # in an exchange
    kept: tuple[str, ...]
    equity_points: int

    @property
    def coordinate(self) -> str:
        """The play's coordinate, or `exchange`, or `pass`."""
        return self.move.coordinate if self.move else "exchange" if self.thrown else "pass"

    @property
    def word(self) -> str:
        """The play's word, or the tiles that are thrown."""
        return self.move.word if self.move else written(self.thrown)

    @property
    def points(self) -> int:
        return self.move.points if self.move else 0

    @property
    def score(self) -> int | float:
        return to_score(self.points)

    @property
    def leave(self) -> str:
        """The tiles that are kept, in upper case and with `?` for a blank."""
        return written(self.kept)

    @property
    def equity(self) -> float:
        return self.equity_points / ONE

    @property
    def turn(self) -> Turn:
        """The move, or the tiles to throw, or None for a pass."""
        return self.move or list(self.thrown) or None

    def as_dict(self) -> dict[str, Any]:
        keys = "coordinate", "word", "score", "leave", "equity"
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word}".rstrip()

    def __repr__(self) -> str:
        return f"<Choice {self} {self.score}, leave {self.leave or '-'}, equity {self.equity}>"


def choices(finder: MoveFinder, position: Position) -> Sequence[Choice]:
    """Every play and exchange, best equity first, or a pass if there is none."""
    return list(each_choice(finder, position))


def each_choice(finder: MoveFinder, position: Position) -> Iterator[Choice]:
    """`choices` one by one, for a caller that may not want them all."""
    rack = Equities(finder, position)
    moves, exchanges = finder.moves_with_leaves(position, rack.worths), rack.exchanges()
    if not moves and not exchanges:
        return iter([rack.throwing(())])
    return heapq.merge(map(rack.playing, moves), exchanges, key=_worst_last)


def best_choice(finder: MoveFinder, position: Position) -> Choice:
    """The first of `choices`, found without listing the others."""
    rack = Equities(finder, position)
    move = finder.best_with_leaves(position, rack.worths)
    plays = [rack.playing(move)] if move else []
    return min(plays + rack.exchanges(top=1), key=_worst_last, default=rack.throwing(()))


def choice_of(finder: MoveFinder, position: Position, turn: Turn) -> Choice:
    """A move, the tiles to throw, or None for a pass, with its leave and equity."""
    return Equities(finder, position).of(turn)


def is_fitted(finder: MoveFinder) -> bool:
    """False where equity is approximate, since the weights were fitted for another game."""
    board = finder.board
    is_usual = {board.rack, *board.bonuses} == {STANDARD.rack} and not board.rules
    return is_usual and fitted_table(finder.tiles) is not None


class Valuation(NamedTuple):
    """What equity needs to know of a finder's tiles."""

    leaves: LeaveModel
    bag: Counter[int]


_valuations: WeakKeyDictionary[TileSet, Valuation] = WeakKeyDictionary()


def valuation_of(tiles: TileSet) -> Valuation:
    if tiles not in _valuations:
        leaves = leave_model(tiles, weights_for(tiles))
        _valuations[tiles] = Valuation(leaves, full_bag(tiles))
    return _valuations[tiles]


class Equities:
    """Makes a Choice of any turn from one position. `worths` is by the part of the rack kept."""

    def __init__(self, finder: MoveFinder, position: Position) -> None:
        check_position(finder, position)
        self._tiles = tiles = finder.tiles
        valuation = valuation_of(tiles)
        hidden = valuation.bag - seen(finder, position)
        in_bag = left_in_bag(hidden.total(), finder.board)
        self._can_exchange = can_exchange(in_bag, finder.board)
        self._rack = RackParts(finder.ruleset(position), tiles.read_rack(position.rack))
        self.worths = valuation.leaves.worths(
            self._rack, None if in_bag else bytes(hidden.elements())
        )

    def of(self, turn: Turn) -> Choice:
        if isinstance(turn, Move):
            return self.playing(turn)
        text = turn if isinstance(turn, str) else written(turn or ())
        return self.throwing(self._tiles.read_loose(text))

    def playing(self, move: Move) -> Choice:
        kept = self._without([self._tiles.code(tile) for _, _, tile in move.placed])
        return Choice(move, (), self._names_in(kept), move.points + self.worths[kept])

    def throwing(self, thrown: Iterable[str]) -> Choice:
        return self._keeping(self._without([self._tiles.code_on_rack(tile) for tile in thrown]))

    def exchanges(self, top: int | None = None) -> list[Choice]:
        """Best first."""
        parts = range(self._rack.whole) if self._can_exchange else ()
        return list(map(self._keeping, sorted(parts, key=lambda part: -self.worths[part])[:top]))

    def _keeping(self, kept: int) -> Choice:
        thrown = self._names_in(self._rack.whole - kept)
        return Choice(None, thrown, self._names_in(kept), self.worths[kept])

    def _without(self, tiles: list[int]) -> int:
        spent = self._rack.part_with(bytes(tiles))
        if spent == NO_PART:
            rack = self._names_in(self._rack.whole)
            lacked = Counter(name_of(on_rack(tile), self._tiles) for tile in tiles) - Counter(rack)
            raise InputError(f"the rack {quoted(written(rack))} lacks a {min(lacked)} for that")
        return self._rack.whole - spent

    def _names_in(self, part: int) -> tuple[str, ...]:
        return tuple([name_of(tile, self._tiles) for tile in self._rack.tiles_in(part)])


def _worst_last(choice: Choice) -> int:
    return -choice.equity_points

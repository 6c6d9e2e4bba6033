"""Equity: what a turn scores, plus the worth of the tiles that it leaves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ...base.errors import InputError, quoted
from ..choice import Choice as Choice  # which pickles look for here
from ..finder import MoveFinder, check_position
from ..kernel.codes import on_rack
from ..kernel.leave_model import LeaveModel
from ..kernel.rack_parts import NO_PART, RackParts
from ..kernel.unseen import Unseen
from ..move import Move, Turn
from ..movegen.found_choices import as_choices
from ..playouts.picker import Picker
from ..position import Position
from ..tiles import written
from .bag import name_of
from .playout_start import index_of, is_indexing
from .weights.valuation import Valuation, valuation_of

# A picker is several times as fast as listing the choices, but its indexes take time to build. So a
# finder gets them once it has been asked for one turn for so many of its words, and no fewer.
_WORDS_A_TURN = 1000
_FEWEST_TURNS = 50


def choices(finder: MoveFinder, position: Position) -> Sequence[Choice]:
    """Every play and exchange, best equity first, or a pass if there is none."""
    return Equities(finder, position).every_choice()


def best_choice(finder: MoveFinder, position: Position) -> Choice:
    """The first of `choices`. For a finder that is often asked, it is found without the others."""
    check_position(finder, position)
    valuation = valuation_of(finder)
    valuation.turns_asked += 1
    is_often_asked = valuation.turns_asked > max(
        len(finder.playable) / _WORDS_A_TURN, _FEWEST_TURNS
    )
    can_pick = not (position.sets_rules or finder.referee.rules.adds_points or is_indexing())
    if is_often_asked and can_pick:
        return _picked(finder, position, valuation)
    return choices(finder, position)[0]


def _picked(finder: MoveFinder, position: Position, valuation: Valuation) -> Choice:
    """Threads can share a finder, since each borrows its own picker."""
    squares, rack = finder.read(position)
    try:
        picker = valuation.idle_pickers.pop()
    except IndexError:
        picker = Picker(finder.ruleset_in_points(position), index_of(finder), valuation.leaves)
    choice = picker.best(squares, rack, finder.sheet(position, squares))
    valuation.idle_pickers.append(picker)
    return choice


def choice_of(finder: MoveFinder, position: Position, turn: Turn) -> Choice:
    """A move, the tiles to throw, or None for a pass, with its leave and equity."""
    return Equities(finder, position).of(turn)


class Equities:
    """Makes a Choice of any turn from one position."""

    def __init__(
        self, finder: MoveFinder, position: Position, leaves: LeaveModel | None = None
    ) -> None:
        check_position(finder, position)
        self._finder, self._position, self._tiles = finder, position, finder.tiles
        self._squares, self._held = finder.read(position)
        self._generator = finder.generator(position)
        self._rack = RackParts(self._generator.ruleset, self._held)
        leaves, self._unseen = leaves or valuation_of(finder).leaves, Unseen()
        self._unseen.deduce(leaves.full_bag, self._squares + self._held, finder.board.rack)
        self._worths = leaves.worths(self._rack, self._unseen)  # by the part that is kept

    def every_choice(self) -> list[Choice]:
        finder, unit = self._finder, self._generator.ruleset.unit
        turns = self._generator.turns(self._squares, self._held, self._worths, self._unseen.in_bag)
        sheet = finder.sheet(self._position, self._squares)
        listed = as_choices(turns, unit, sheet, self._rack, self._worths)
        if finder.referee.rules.adds_points:
            listed = sorted(self._with_extras(listed), key=lambda it: -it.equity_points)
        return listed or [self.throwing(())]

    def of(self, turn: Turn) -> Choice:
        if isinstance(turn, Move):
            return self.playing(turn)
        text = turn if isinstance(turn, str) else written(turn or ())
        return self.throwing(self._tiles.read_loose(text))

    def playing(self, move: Move) -> Choice:
        kept = self._without([self._tiles.code(tile) for _, _, tile in move.placed])
        return Choice(move, (), self._names_in(kept), move.points + self._worths[kept])

    def throwing(self, thrown: Iterable[str]) -> Choice:
        kept = self._without([self._tiles.code_on_rack(tile) for tile in thrown])
        names = self._names_in(self._rack.whole - kept), self._names_in(kept)
        return Choice(None, *names, self._worths[kept])

    def _with_extras(self, listed: list[Choice]) -> Iterator[Choice]:
        with_extras = self._finder.extras.adder(self._position.rows)
        for it in listed:
            move = it.move and with_extras(it.move)
            extra = move.points - it.points if move else 0
            yield Choice(move, (), it.kept, it.equity_points + extra) if extra else it

    def _without(self, tiles: list[int]) -> int:
        spent = self._rack.part_with(bytes(tiles))
        if spent == NO_PART:
            rack = self._names_in(self._rack.whole)
            lacked = Counter(name_of(on_rack(tile), self._tiles) for tile in tiles) - Counter(rack)
            raise InputError(f"the rack {quoted(written(rack))} lacks a {min(lacked)} for that")
        return self._rack.whole - spent

    def _names_in(self, part: int) -> tuple[str, ...]:
        return tuple([name_of(tile, self._tiles) for tile in self._rack.tiles_in(part)])

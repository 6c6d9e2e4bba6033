"""A position and its choices, as the playout kernels take them."""

from collections import Counter
from functools import lru_cache, reduce
from threading import Lock
from typing import NamedTuple

from ...lexicon.graph.dawg import Dawg
from ..choice import Choice
from ..finder import MoveFinder
from ..kernel.codes import NO_TILES, CodedMove, with_tile
from ..kernel.leave_model import LeaveModel
from ..kernel.places import NOWHERE, place_of
from ..kernel.ruleset import Ruleset
from ..playouts.deal import Deal
from ..playouts.extensions import Extensions
from ..playouts.word_map import WordMap
from ..position import Position
from .bag import known_to_be_held, unseen_tiles
from .weights.valuation import valuation_of

_INDEXES_KEPT = 2  # word lists
_indexing = Lock()


class PlayoutStart(NamedTuple):
    """The arguments of a `Playout`."""

    ruleset: Ruleset
    extensions: Extensions
    leaves: LeaveModel
    squares: bytes
    deal: Deal
    stalled: int


def set_up(
    finder: MoveFinder, position: Position, leaves: LeaveModel | None = None
) -> PlayoutStart:
    squares, rack = finder.read(position)
    known = known_to_be_held(finder, position)
    bag = Counter(unseen_tiles(finder, position)) - Counter(known)
    finder.tiles.worth(finder.tiles.full_bag())  # refuses a tile without a value
    ruleset = finder.ruleset_in_points(position)
    return PlayoutStart(
        ruleset,
        index_of(finder),
        leaves or valuation_of(finder).leaves,
        squares,
        Deal(ruleset, rack, known, bytes(bag.elements())),
        finder.stalled(position),
    )


def index_of(finder: MoveFinder) -> Extensions:
    with _indexing:  # or each thread that asks meanwhile would build its own
        return _index(finder.playable.dawg, len(finder.playable), finder.board.size)


def is_indexing() -> bool:
    """Whether `index_of` would have to wait for another thread."""
    return _indexing.locked()


@lru_cache(_INDEXES_KEPT)
def _index(dawg: Dawg, word_count: int, longest: int) -> Extensions:
    return Extensions(dawg, WordMap(dawg, word_count, longest), word_count, longest)


def as_candidate(choice: Choice, finder: MoveFinder) -> tuple[CodedMove, int]:
    """The coded move and the worth of its leave. A playout needs no part of a rack."""
    if move := choice.move:
        row, column, _ = move.placed[0]
        start = place_of(row, column, not move.across)
        tiles = [finder.tiles.code(tile) for *_, tile in move.placed]
    else:
        start = NOWHERE
        tiles = [finder.tiles.code_on_rack(tile) for tile in reversed(choice.thrown)]
    coded = CodedMove(start, len(tiles), 0, reduce(with_tile, tiles, NO_TILES), choice.points)
    return coded, choice.equity_points - choice.points

"""A position and its choices, as the playout kernels take them."""

from collections import Counter
from functools import lru_cache, reduce
from typing import NamedTuple

from ...lexicon.graph.dawg import Dawg
from ...lexicon.graph.tiles import BLANK
from ..finder import MoveFinder
from ..kernel.codes import NO_TILES, move_code, with_tile
from ..kernel.leave_model import LeaveModel
from ..move import Move
from ..playouts.chooser import NO_MOVE
from ..playouts.extensions import Extensions
from ..playouts.rules import PlayoutRules
from ..playouts.word_map import WordMap
from ..position import Position
from ..state import turns_to_stall
from .bag import known_to_be_held, unseen_tiles
from .equity import Choice, valuation_of

_INDEXES_KEPT = 2  # word lists


class PlayoutStart(NamedTuple):
    """The arguments of a `PlayoutGame` or of `Playouts`."""

    rules: PlayoutRules
    squares: bytes
    rack: bytes
    other_rack: bytes  # as far as it is known
    bag: bytes  # with the rest of the other rack
    stalled: int


def set_up(
    finder: MoveFinder, position: Position, leaves: LeaveModel | None = None
) -> PlayoutStart:
    generator, squares, rack = finder.read(position)
    known = known_to_be_held(finder, position)
    bag = Counter(unseen_tiles(finder, position)) - Counter(known)
    finder.tiles.worth(finder.tiles.full_bag())  # refuses a tile without a value
    is_casual = finder.board.ending == "casual"
    limit = turns_to_stall(finder.board)
    leaves = leaves or valuation_of(finder.tiles).leaves
    dawg, scoring = finder.lexicon.dawg, generator.scoring
    rules = PlayoutRules(dawg, *indexes_of(finder), scoring, leaves, is_casual, limit)
    stalled = min(position.scoreless_turns, limit - 1)
    return PlayoutStart(rules, squares, bytes(sorted(rack)), known, bytes(bag.elements()), stalled)


def indexes_of(finder: MoveFinder) -> tuple[WordMap, Extensions]:
    return _indexes(finder.lexicon.dawg, len(finder.lexicon), finder.board.size)


@lru_cache(_INDEXES_KEPT)
def _indexes(dawg: Dawg, word_count: int, longest: int) -> tuple[WordMap, Extensions]:
    words = WordMap(dawg, word_count, longest)
    return words, Extensions(dawg, words, word_count, longest)


def as_turn(choice: Choice, finder: MoveFinder, sorted_rack: bytes) -> tuple[int, int, int, int]:
    """The arguments of `PlayoutGame.take`."""
    kept = Counter(finder.tiles.codes.get(tile, BLANK) for tile in choice.kept)
    spent = 0
    for place, tile in enumerate(sorted_rack):
        kept[tile] -= 1
        spent |= (kept[tile] < 0) << place
    code = code_of(choice.move, finder) if choice.move else NO_MOVE
    return code, spent, choice.points, choice.equity_points - choice.points


def code_of(move: Move, finder: MoveFinder) -> int:
    row, column, _ = move.placed[0]
    tiles = reduce(with_tile, [finder.tiles.code(tile) for *_, tile in move.placed], NO_TILES)
    return move_code(not move.across, row * finder.board.size + column, len(move.placed), tiles)

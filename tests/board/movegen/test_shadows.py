"""Ceilings may save work, but never the best move."""

from hypothesis import given
from hypothesis import strategies as st
from move_problems import FILTERS, SCORING, problems

from wordrack.base.points import ONE
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.strategy.bag import name_of
from wordrack.games.scrabble import MoveFinder


@given(problems(FILTERS + SCORING))
def test_the_best_move_is_the_first_of_all(problem):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    moves = finder.moves(position)
    assert finder.best(position) == (moves[0] if moves else None)


@given(problems(FILTERS + SCORING), st.lists(st.integers(-30, 30), min_size=4, max_size=4))
def test_no_move_beats_the_best_by_leaves(problem, worths):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    worth = {tile: ONE * value for tile, value in zip("ABC?", worths, strict=True)}
    rack = RackParts(finder.ruleset(position), finder.tiles.read_rack(position.rack))
    parts = map(rack.tiles_in, range(rack.whole + 1))
    leaves = [sum(worth[name_of(tile, finder.tiles)] for tile in part) for part in parts]

    def equity(move):
        return move.points - sum(worth["?" if t.islower() else t] for *_, t in move.placed)

    moves = list(finder.moves(position))
    top = max(map(equity, moves), default=None)
    winners = [move for move in moves if equity(move) == top]
    assert finder.best_with_leaves(position, leaves) in (winners or [None])

"""Ceilings may save work, but never the best move."""

from hypothesis import given
from hypothesis import strategies as st
from move_problems import problems

from wordrack.base.points import ONE
from wordrack.games.scrabble import MoveFinder


@given(problems())
def test_the_best_move_is_the_first_of_all(problem):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    moves = finder.moves(position)
    assert finder.best(position) == (moves[0] if moves else None)


@given(problems(), st.lists(st.integers(-30, 30), min_size=4, max_size=4))
def test_no_move_beats_the_best_by_leaves(problem, worths):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    worth = {tile: ONE * value for tile, value in zip("ABC?", worths, strict=True)}
    rack = sorted(position.rack, key="ABC?".index)
    parts = range(1 << len(rack))
    leaves = [sum(worth[t] for n, t in enumerate(rack) if part >> n & 1) for part in parts]

    def equity(move):
        return move.points - sum(worth["?" if t.islower() else t] for *_, t in move.placed)

    moves = list(finder.moves(position))
    top = max(map(equity, moves), default=None)
    winners = [move for move in moves if equity(move) == top]
    assert finder.best_with_leaves(position, leaves) in (winners or [None])

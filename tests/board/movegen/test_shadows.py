"""Ceilings may save work, but never the best move."""

from hypothesis import given
from move_problems import FILTERS, SCORING, problems

from wordrack.games.scrabble import MoveFinder


@given(problems(FILTERS + SCORING))
def test_the_best_move_is_the_first_of_all(problem):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    moves = finder.moves(position)
    assert finder.best(position) == (moves[0] if moves else None)

"""The search, against the referee trying every word on every square."""

from collections import Counter

import attrs
from helpers import shipped
from hypothesis import given
from move_problems import EMPTY, FILTERS, SCORING, every_move, fewer_if_plain, problems

from wordrack import Registry
from wordrack.board.referee import Referee
from wordrack.board.squares import with_tiles
from wordrack.games.scrabble import MoveFinder, Position


@fewer_if_plain
@given(problems(FILTERS + SCORING))
def test_every_move_once_with_its_score(problem):
    lexicon, board, position = problem
    moves = list(MoveFinder(lexicon, board).moves(position))
    assert Counter(moves) == Counter(every_move(*problem))
    assert [move.score for move in moves] == sorted((move.score for move in moves), reverse=True)


def test_a_whole_game_on_the_real_board_agrees_with_the_referee():
    lexicon, board = shipped("basic"), Registry().game("scrabble").board
    finder, referee = MoveFinder(lexicon), Referee(lexicon, board)
    position = Position.from_cgp(EMPTY)
    for rack in ["RETAINS", "QUIZED?", "HOLDING", "MAJOR", "EXPORT?", "CABINET", "AEIOULS"]:
        position = position.with_rack(rack)
        moves = finder.moves(position)
        for move in moves[:: len(moves) // 40 + 1]:
            assert referee.move(position.rows, move.placed, move.across) == move
            assert (referee.misplacement(move), referee.phonies(move)) == (None, [])
        assert finder.best(position) == moves[0]
        position = attrs.evolve(position, rows=with_tiles(position.rows, moves[0].placed))

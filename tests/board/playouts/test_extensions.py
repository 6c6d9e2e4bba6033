"""Pruning by extensions must lose no move, on a board of real words."""

import pytest
from helpers import shipped

from wordrack.board.kernel.codes import CodedMove
from wordrack.board.playouts.playout import Playout
from wordrack.board.squares import empty_rows, with_tiles
from wordrack.board.strategy.bag import name_of
from wordrack.board.strategy.equity import choices
from wordrack.board.strategy.playout_start import as_candidate, set_up
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.games.scrabble.plugin import SCRABBLE, SUPER_SCRABBLE


@pytest.mark.parametrize("board", [SCRABBLE, SUPER_SCRABBLE])
def test_a_whole_game_is_the_one_that_the_generator_plays(board):
    finder, rows = MoveFinder(shipped("basic"), board), empty_rows(board.size)
    game = Playout(*set_up(finder, Position(rows)))
    game.shuffle(board.size)
    while not game.is_over:
        rack = game.rack_of(game.mover == 1)
        names = "".join(name_of(tile, finder.tiles) for tile in rack)
        choice = choices(finder, Position(rows, racks=(names, "")))[0]
        game.take_turn(counts_tiles=True)
        assert CodedMove(*game.last_turn)._replace(spent=0) == as_candidate(choice, finder)[0]
        assert game.equity == choice.equity_points
        rows = with_tiles(rows, choice.move.placed if choice.move else ())
    assert sum(map(bool, sum(rows, ()))) > 80

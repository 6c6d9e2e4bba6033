from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from move_problems import CAT, fewer_if_plain, problems, with_unseen

from wordrack import Lexicon
from wordrack.board.kernel.codes import move_code
from wordrack.board.playouts.playouts import FINISHED, Candidates, Playouts
from wordrack.board.squares import with_tiles
from wordrack.board.strategy.equity import best_choice, choices
from wordrack.board.strategy.setup import as_turn, set_up
from wordrack.games.scrabble import MoveFinder, Position


@fewer_if_plain
@given(problems(), st.text("AABBC?", min_size=8, max_size=30), st.sampled_from([2, 60]))
def test_a_playout_is_the_same_whatever_is_played_beside_it(problem, extra, plies):
    finder, position = with_unseen(problem, extra, "tournament"), problem[2]
    setup = set_up(finder, position)
    listed = choices(finder, position)
    turns = [as_turn(each, finder, setup.rack) for each in listed[:: len(listed) // 3 + 1]]
    together = Playouts(*setup).run(Candidates(turns), 7, 0, 2, plies)
    alone = [
        Playouts(*setup).run(Candidates([turn]), 7, deal, 1, plies)
        for deal in range(2)
        for turn in turns
    ]
    assert list(zip(*together, strict=True)) == [(spread, bag) for [spread], [bag] in alone]
    assert plies == 2 or set(together[1]) == {FINISHED}


@pytest.mark.parametrize("square", [14, 7 * 15 + 7, 225])
def test_a_move_that_does_not_fit_is_refused(square):
    playouts = Playouts(*set_up(MoveFinder(Lexicon(["cat"])), Position.from_cgp(f"{CAT} AA/")))
    with pytest.raises(ValueError, match="not a move"):
        playouts.run(Candidates([(move_code(False, square, 2, 0), 3, 0, 0)]), 0, 0, 1, 2)


@fewer_if_plain
@given(problems(), st.text("AABBC?", min_size=28, max_size=34), st.integers(0, 99))
def test_a_reply_that_builds_on_earlier_ones_is_the_best(problem, extra, seed):
    """With the other rack known, a playout of one ply has no chance in it."""
    finder = with_unseen(problem, extra, "tournament")
    position = attrs.evolve(problem[2], racks=(problem[2].rack, extra[:7]))
    setup, listed = set_up(finder, position), choices(finder, position)
    chosen = Random(seed).sample(listed, min(len(listed), 6))
    turns = Candidates([as_turn(choice, finder, setup.rack) for choice in chosen])
    spreads, _ = Playouts(*setup).run(turns, seed, 0, 1, 1)
    for choice, spread in zip(chosen, spreads, strict=True):
        rows = with_tiles(position.rows, choice.move.placed if choice.move else ())
        reply = best_choice(finder, Position(rows, racks=(extra[:7], "")))
        assert spread == choice.equity_points - reply.equity_points

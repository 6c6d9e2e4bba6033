from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from move_problems import CAT, fewer_if_plain, problems, with_unseen

from wordrack import Lexicon
from wordrack.board.kernel.codes import CodedMove
from wordrack.board.kernel.places import place_of
from wordrack.board.playouts.playout import Playout
from wordrack.board.playouts.trials import FINISHED, Trials
from wordrack.board.squares import with_tiles
from wordrack.board.strategy.equity import choices
from wordrack.board.strategy.playout_start import as_candidate, set_up
from wordrack.board.strategy.weights.valuation import valuation_of
from wordrack.games.scrabble import MoveFinder, Position


@fewer_if_plain
@given(problems(), st.text("AABBC?", min_size=10, max_size=30), st.sampled_from([2, 60]))
def test_a_playout_is_the_same_whatever_is_played_beside_it(problem, extra, plies):
    finder, position = with_unseen(problem, extra, "tournament"), problem[2]
    setup = set_up(finder, position)
    listed = choices(finder, position)
    turns = [as_candidate(each, finder) for each in listed[:: len(listed) // 3 + 1]]
    together = Trials(Playout(*setup)).run(turns, 7, 0, 2, plies)
    alone = [
        Trials(Playout(*setup)).run([turn], 7, deal, 1, plies)
        for deal in range(2)
        for turn in turns
    ]
    assert list(zip(*together, strict=True)) == [(spread, bag) for [spread], [bag] in alone]
    assert plies == 2 or set(together[1]) == {FINISHED}


@pytest.mark.parametrize("square", [(0, 14), (7, 7), (15, 0), (99, 0)])
def test_a_move_that_does_not_fit_is_refused(square):
    playouts = Trials(
        Playout(*set_up(MoveFinder(Lexicon(["cat"])), Position.from_cgp(f"{CAT} AA/")))
    )
    with pytest.raises(ValueError, match="not a move"):
        playouts.run([(CodedMove(place_of(*square, False), 2, 0, 0, 0), 0)], 0, 0, 1, 2)


@fewer_if_plain
@given(problems(), st.text("AABBC?", min_size=36, max_size=40), st.integers(0, 99))
def test_a_reply_that_builds_on_earlier_ones_is_the_best(problem, extra, seed):
    """With the other rack known, a playout of one ply has no chance in it."""
    finder = with_unseen(problem, extra, "tournament")
    position = attrs.evolve(problem[2], racks=(problem[2].rack, extra[: finder.board.rack]))
    setup, listed = set_up(finder, position), choices(finder, position)
    chosen = Random(seed).sample(listed, min(len(listed), 6))
    turns = [as_candidate(choice, finder) for choice in chosen]
    spreads, _ = Trials(Playout(*setup)).run(turns, seed, 0, 1, 1)

    def uncounted_equity(reply):
        """In a playout, the players count no tiles."""
        return reply.points + valuation_of(finder).leaves.worth(finder.tiles.read_rack(reply.leave))

    for choice, spread in zip(chosen, spreads, strict=True):
        rows = with_tiles(position.rows, choice.move.placed if choice.move else ())
        replies = choices(finder, Position(rows, racks=(extra[: finder.board.rack], "")))
        assert spread == choice.equity_points - max(map(uncounted_equity, replies))

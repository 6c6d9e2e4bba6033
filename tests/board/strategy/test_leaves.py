from hypothesis import given
from hypothesis import strategies as st

from wordrack import Board, Lexicon
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.squares import empty_rows
from wordrack.board.strategy.bag import name_of
from wordrack.board.strategy.leaves import features, leave_model, weights_for
from wordrack.games.scrabble import MoveFinder, Position


@given(st.lists(st.sampled_from("AEQSU?"), min_size=1, max_size=9))
def test_the_table_of_leaves_adds_up_their_features(rack):
    finder = MoveFinder(Lexicon([]), Board(["....."] * 5, rack=9))
    tiles, weights = finder.tiles, weights_for(finder.tiles)
    parts = RackParts(finder.ruleset(Position(empty_rows(5))), tiles.read_rack("".join(rack)))
    leaves = [[name_of(t, tiles) for t in parts.tiles_in(part)] for part in range(parts.whole + 1)]
    expected = [sum(weights.get(name, 0) for name in features(leave, tiles)) for leave in leaves]
    assert leave_model(tiles, weights).worths(parts) == [round(1000 * each) for each in expected]


def test_a_leave_longer_than_any_that_was_fitted_still_pays_for_its_balance():
    weights = weights_for(MoveFinder(Lexicon([]), Board(["....."] * 5, rack=9)).tiles)
    assert weights["0v8c"] == weights["0v6c"] < weights["4v4c"] == weights["3v3c"]

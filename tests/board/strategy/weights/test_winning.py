import attrs
import pytest

from wordrack import Lexicon
from wordrack.board.strategy.weights.store import weights_for
from wordrack.board.strategy.weights.valuation import is_fitted
from wordrack.board.strategy.weights.winning import chance
from wordrack.games.scrabble import MoveFinder
from wordrack.games.scrabble.plugin import SCRABBLE, SUPER_SCRABBLE, WORDFEUD, WORDS_WITH_FRIENDS


@pytest.mark.parametrize("board", [SCRABBLE, SUPER_SCRABBLE, WORDS_WITH_FRIENDS, WORDFEUD])
def test_each_shipped_table_has_a_curve_on_which_a_lead_is_safer_later(board):
    finder = MoveFinder(Lexicon(["cat"]), board)
    curve = weights_for(finder).curve
    assert is_fitted(finder)
    assert 0.5 < chance(50_000, curve.width(80)) < chance(50_000, curve.width(1)) < 1
    assert 10_000 < curve.tempo(80) < 30_000


def test_the_curve_of_another_table_grows_with_its_values():
    usual = MoveFinder(Lexicon(["cat"]))
    tiles = usual.tiles
    tenfold = {tiles.texts[tile]: points // 100 for tile, points in tiles.points.items()}
    other = MoveFinder(Lexicon(["cat"]), attrs.evolve(SCRABBLE, scores=tenfold, bonus=500))
    narrow, wide = (weights_for(finder).curve.width(40) for finder in (usual, other))
    assert wide == pytest.approx(10 * narrow)


def test_no_lead_is_too_great():
    assert (chance(-1e18, 1), chance(0, 1), chance(1e18, 1)) == (0, 0.5, 1)

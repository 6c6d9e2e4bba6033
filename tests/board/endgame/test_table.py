import pytest
from endgames import endgames, fewer_if_plain, new_game
from hypothesis import given

from wordrack.board.endgame.prover import Prover
from wordrack.board.endgame.table import Transpositions


def best_line(endgame, table):
    lines = Prover(new_game(*endgame), table, is_shared=False, effort=None).best_lines()
    return next(line for line in lines if line.exact)


@fewer_if_plain
@given(endgames())
def test_a_table_that_forgets_nearly_everything_gives_the_same_line(endgame):
    small = Transpositions(max_buckets=2)
    assert best_line(endgame, small) == best_line(endgame, Transpositions())
    assert small.buckets == 2


def test_its_size_is_a_power_of_two():
    with pytest.raises(ValueError, match="power of two"):
        Transpositions(3)

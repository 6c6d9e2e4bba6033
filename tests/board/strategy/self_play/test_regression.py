import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack.board.strategy.self_play.regression import Regression
from wordrack.lexicon.graph.dawg import COMPILED

SIZE = 4
outcomes = st.lists(
    st.tuples(st.lists(st.integers(0, SIZE - 1), max_size=5), st.integers(-99, 99)), max_size=12
)


def by_weight(values):
    return st.lists(values, min_size=SIZE, max_size=SIZE)


@pytest.mark.skipif(COMPILED, reason="compiled, only kernels can add an outcome")
@given(outcomes, outcomes, by_weight(st.integers(-9, 9)), by_weight(st.sampled_from([0.01, 1, 30])))
def test_it_finds_the_least_squares_with_guesses_and_faded_outcomes(old, new, guesses, trusts):
    regression = Regression(SIZE)
    for numbers, outcome in old:
        regression.add(numbers, len(numbers), outcome)
    regression.fade(0.25)
    for numbers, outcome in new:
        regression.add(numbers, len(numbers), outcome)
    rows = [[numbers.count(n) for n in range(SIZE)] for numbers, _ in old + new]
    rows += numpy.eye(SIZE).tolist()
    targets = [outcome for _, outcome in old + new] + guesses
    roots = numpy.sqrt([0.25] * len(old) + [1] * len(new) + trusts)
    expected, *_ = numpy.linalg.lstsq(numpy.array(rows) * roots[:, None], targets * roots)
    assert regression.solve(guesses, trusts) == pytest.approx(expected, abs=1e-6)

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from wordrack.base.chance import SeededRandom


@given(st.integers(), st.integers(1, 20))
def test_luck_draws_on_random_alone(seed, size):
    assert SeededRandom(seed).choice(range(size)) == int(Random(seed).random() * size)
    luck, items = SeededRandom(seed), list(range(size))
    luck.shuffle(items)
    assert sorted(items) == sorted(luck.sample(items, size)) == list(range(size))

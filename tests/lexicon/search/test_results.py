from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import Finder, Lexicon, rules


@settings(max_examples=10)
@given(st.lists(st.integers(-(10**9), 10**9), min_size=26, max_size=26))
def test_results_grow_and_are_ranked_with_ties_as_they_came(values):
    table = dict(zip("abcdefghijklmnopqrstuvwxyz", values, strict=True))
    words = [first + second for first in table for second in table]
    expected = sorted(words, key=lambda word: -table[word[0]] - table[word[1]])
    assert Finder(Lexicon(words), rules.letter_values(table)).words() == expected

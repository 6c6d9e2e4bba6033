from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from wordrack import Lexicon

WORD = st.text("abcz", min_size=1, max_size=6)


@cache
def edits(a, b):
    if not a or not b:
        return len(a + b)
    ways = [edits(a[1:], b) + 1, edits(a, b[1:]) + 1, edits(a[1:], b[1:]) + (a[0] != b[0])]
    if len(a) > 1 < len(b) and a[:2] == b[1::-1]:
        ways.append(edits(a[2:], b[2:]) + 1)
    return min(ways)


@given(st.lists(WORD, max_size=40), WORD, st.integers(0, 4))
def test_it_agrees_with_measuring_every_word(words, word, most):
    near = Lexicon(words).near(word, edits=most)
    assert sorted(near) == sorted({other for other in words if 0 < edits(word, other) <= most})
    assert near == sorted(near, key=lambda other: edits(word, other))

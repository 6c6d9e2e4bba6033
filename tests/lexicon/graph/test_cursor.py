import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Cursor, Lexicon

WORD = st.text("abcz", min_size=1, max_size=6)
WORDS = st.lists(WORD, max_size=40)


@given(WORDS, WORD)
def test_the_cursor_follows_prefixes(words, prefix):
    cursor = Lexicon(words).cursor().step(prefix.upper())
    longer = [word[len(prefix) :] for word in words if word.startswith(prefix)]
    if not longer:
        assert cursor is None
    else:
        assert (cursor.prefix, cursor.is_word) == (prefix, prefix in words)
        assert cursor.next_tiles == tuple(sorted({rest[0] for rest in longer if rest}))


def test_a_cursor_cannot_be_made_without_a_lexicon():
    with pytest.raises(TypeError):
        Cursor()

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


@given(WORDS, st.lists(st.text("abzA4", max_size=3)))
def test_steps_are_the_steps_that_go_on(words, texts):
    steps = Lexicon(words).cursor().steps([*texts, None], range(1, len(texts) + 1))
    prefixes = {word[:end] for word in ["", *words] for end in range(len(word) + 1)}
    expected = [(n, text.lower()) for n, text in enumerate(texts) if text.lower() in prefixes]
    assert [(key, cursor.prefix) for key, cursor in steps] == [it for it in expected if it[0]]


def test_letters_are_spelt_as_the_language_spells_them():
    spanish = Lexicon(["churro"], language="es").cursor()
    assert spanish.step("chu").next_tiles == ("rr",)
    assert spanish.step("ch").step("úrro").prefix == "churro"
    assert spanish.step("c") is None
    assert Lexicon(["straße"], language="de").cursor().step("straß").prefix == "strass"


def test_a_long_prefix_is_read_whole():
    word = "abcdefghijklmnopqrstuvwxyz" * 3
    assert Lexicon([word]).cursor().step(word).prefix == word


@pytest.mark.parametrize("place", [-1, 2])
def test_steps_stay_among_the_faces(place):
    with pytest.raises(IndexError):
        Lexicon(["at"]).cursor().steps("at", [place])

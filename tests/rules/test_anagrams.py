from itertools import combinations_with_replacement, islice
from unittest import mock

import pytest
from helpers import shipped, write
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Lexicon, rules


@given(
    st.sets(st.text("abc", min_size=1, max_size=3), min_size=4, max_size=9),
    st.text("abc", min_size=1, max_size=6),
    st.none() | st.integers(1, 4),
)
def test_every_set_comes_once_with_the_longest_words_first(words, phrase, most):
    sizes = range(1, (most or len(phrase)) + 1)
    sets = (each for n in sizes for each in combinations_with_replacement(sorted(words), n))
    expected = [list(each) for each in sets if sorted("".join(each)) == sorted(phrase)]
    found = list(Finder(Lexicon(words)).anagrams(phrase, max_words=most))
    assert sorted(map(sorted, found)) == sorted(expected)
    longest = [len(each[0]) for each in found]
    assert longest == sorted(longest, reverse=True) == [max(map(len, each)) for each in found]


def test_punctuation_rules_and_given_words():
    lexicon = Lexicon(["dormitory", "dirty", "room", "moor", "dry", "it"])
    assert list(Finder(lexicon, rules.length(4)).anagrams("Dirty-room!")) == [
        ("dormitory",),
        ("dirty", "moor"),
        ("dirty", "room"),
    ]
    finder = Finder(lexicon)
    assert list(finder.anagrams("dirty room", including=["Romo"], max_words=2)) == [
        ("romo", "dirty")
    ]
    with pytest.raises(InputError, match='no letters left for "zoo"'):
        finder.anagrams("dirty room", including=["zoo"])


def test_results_stream_from_a_phrase_with_billions():
    phrase = "the quick brown fox jumps over the lazy dog"
    first = list(islice(Finder(shipped("basic")).anagrams(phrase), 10))
    assert [sorted("".join(each)) for each in first] == [sorted(phrase.replace(" ", ""))] * 10


@given(st.sets(st.text("abcdefghijk", min_size=1, max_size=4), min_size=3, max_size=25), st.data())
def test_the_quick_search_takes_over_without_a_gap_or_a_repeat(words, data):
    phrase = "".join(data.draw(st.lists(st.sampled_from(sorted(words)), min_size=1, max_size=4)))
    finder, most = Finder(Lexicon(words)), data.draw(st.integers(1, 6))
    in_order = list(finder.anagrams(phrase, max_words=most))
    with mock.patch("wordrack.rules.anagrams._STRETCH", data.draw(st.integers(1, 30))):
        assert list(finder.anagrams(phrase, max_words=most)) == in_order


@given(st.lists(st.text("abc", min_size=1, max_size=3), max_size=12), st.data())
def test_lengths_and_the_common_order_keep_the_right_sets(words, data):
    phrase = data.draw(st.text("abc", min_size=1, max_size=6))
    counts = {word: data.draw(st.integers(1, 4)) for word in ["aaaaaaa", *words]}
    text = "word,count\n" + "".join(f"{word},{count}\n" for word, count in counts.items())
    finder = Finder(Lexicon.load(write("w.csv", text)))
    every = list(finder.anagrams(phrase))
    assert sorted(map(sorted, finder.anagrams(phrase, order="common"))) == sorted(
        map(sorted, every)
    )
    for lengths in {tuple(sorted(map(len, each))) for each in every}:
        wanted = [sorted(each, key=len) for each in every if sorted(map(len, each)) == [*lengths]]
        assert list(map(list, finder.anagrams(phrase, lengths=lengths))) == wanted


def test_common_anagrams_go_by_their_rarest_word():
    finder = Finder(Lexicon.load(write("w.csv", "word,count\nact,5\ncat,90\ndog,80\ngod,40")))
    found = [set(each) for each in finder.anagrams("catdog", order="common")]
    assert found[:2] == [{"cat", "dog"}, {"cat", "god"}]


def test_only_the_shipped_lists_lend_one_letter_words():
    assert ("cat", "a") in Finder(shipped("basic")).anagrams("a cat")
    assert ("cat", "a") not in Finder(shipped("basic"), rules.length(2)).anagrams("a cat")
    assert list(Finder(Lexicon(["cat"])).anagrams("a cat")) == []

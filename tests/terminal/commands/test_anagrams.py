import pytest
from helpers import refusal


def test_a_given_word_may_have_punctuation(ask):
    assert ask(""" anagram "cat's zoo" --with "Cat's" """).stdout == "cats zoo\n"


@pytest.mark.parametrize("lengths", ["3,2", "(3-2)", "'3 2'"])
def test_lengths_are_typed_as_in_a_crossword(ask, lengths):
    assert ask(f"anagram zooat --lengths {lengths}").stdout == "zoo at\n"


@pytest.mark.parametrize("lengths", ["3", "three", "0,5", "4,1 --with zoo"])
def test_lengths_that_cannot_fit_are_refused(ask, lengths):
    refusal(ask(f"anagram zooat --lengths {lengths}"))

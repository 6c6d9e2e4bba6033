import pytest
from helpers import refusal

from wordrack.testing import Result


def test_check_answers_for_the_words_that_it_can_spell(ask):
    result = ask("check cat c4t zoo --format words")
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "cat\nzoo\n", 1)


def test_check_gives_hooks(ask):
    [row] = ask("check cat --hooks --format json").rows
    assert (row["front_hooks"], row["back_hooks"]) == (["s"], ["s"])


def test_check_takes_words_from_standard_input(ask):
    result = ask("check - --format words", stdin="cat\ncot\n\nZOO\n")
    assert (result.status, result.stdout) == (1, "cat\nzoo\n")


@pytest.mark.parametrize("words", ["cat catt zoo", "'cat, CATT' zoo"])
def test_a_judge_gives_one_verdict_and_names_no_word(ask, words):
    assert ask(f"check --judge {words}") == Result(1, "The play is not valid.\n", "")
    rows = ask(f"check --judge {words} --format json").rows
    assert rows == [{"words": ["cat", "catt", "zoo"], "valid": False}]


def test_a_judge_obeys_the_filters(ask):
    assert ask("check --judge at cat") == Result(0, "The play is valid.\n", "")
    assert ask("check --judge at cat --min-length 3").status == 1


@pytest.mark.parametrize("rest", ["cat --hooks", "cat --meanings", "cat c4t", ","])
def test_a_judge_gives_no_verdict_on_bad_input(ask, rest):
    assert refusal(ask(f"check --judge {rest}"))

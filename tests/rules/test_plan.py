import pickle

import pytest
from helpers import refusal, words_of, write

from wordrack import Finder, Lexicon, rules
from wordrack.rules import any_of, none_of
from wordrack.testing import run

LEXICON = Lexicon(["at", "cat", "cats", "tax", "quiz"])


def test_a_test_is_asked_only_about_words_that_pass_the_filters_around_it():
    third_is_t = rules.where(lambda word: word[2] == "t")
    finder = Finder(LEXICON, none_of(third_is_t), rules.length(3))
    assert words_of(finder.find()) == ["quiz", "tax"]
    assert finder.check("at") == ["too short: needs at least 3 letters"]


def test_choices_pickle_and_filter_anagrams():
    rule = any_of(rules.regex("x$"), none_of(rules.ends("s"), rules.length(1, 2)))
    finder = pickle.loads(pickle.dumps(Finder(LEXICON, rule)))
    assert [sorted(words) for words in finder.anagrams("taxcat")] == [["cat", "tax"]]
    assert list(finder.anagrams("taxcats")) == []


@pytest.mark.parametrize(
    "rule",
    ["any_of(none_of(where(lambda word: 1 / 0)))", "score_tiles(lambda word, values: 1 / 0)"],
)
def test_a_plugins_function_is_guarded(rule):
    source = "from wordrack import hookimpl\nfrom wordrack.rules import *\n"
    source += f"@hookimpl\ndef wordrack_rules():\n    return {{'odd': lambda: {rule}}}\n"
    write("odd.py", source)
    write("words.txt", "cat\n")
    line = refusal(run("find", "cat", "--rule", "odd", "--plugin", "odd.py", "--dict", "words.txt"))
    assert 'the rule "odd"' in line
    assert "odd.py, line 5" in line

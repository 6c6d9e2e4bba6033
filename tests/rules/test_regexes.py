import re
from itertools import product

import pytest
from helpers import refusal, words_of, write
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, Lexicon, rules
from wordrack.testing import run

WORDS = sorted("".join(word) for n in range(1, 4) for word in product("abc", repeat=n))
LEXICON = Lexicon(WORDS)
ATOMS = ["a", "b", "a", "b", "A", "1", ".", "(c)", "[ab]", "b(?#note)"]
PIECES = st.tuples(st.sampled_from(ATOMS), st.sampled_from(["", "", "?", "*", "+", "{0}", "|"]))


@given(st.lists(PIECES.map("".join), max_size=4))
def test_a_prefix_prunes_no_word_that_matches(pieces):
    text = "^" + "".join(pieces)
    expected = [word for word in WORDS if re.search(text, word)]
    assert words_of(Finder(LEXICON, rules.regex(text)).find()) == expected


def test_a_regex_sees_letters_and_not_tiles():
    finder = Finder(Lexicon(["chal", "cal", "mal"], language="es"), rules.regex("^c"))
    assert words_of(finder.find()) == ["cal", "chal"]
    assert finder.check("mal") == ['does not match the regular expression "^c"']


@pytest.mark.parametrize("text", ["(a", "*", "a{99999999999999999999}", "(" * 2000, "(?au)a"])
def test_a_bad_regex_is_one_line(text):
    assert "is not a regular expression" in refusal(run("find", "cat", "--regex", text))


def test_the_option_is_built_in_whatever_a_plugin_calls_its_rule():
    source = "from wordrack import hookimpl, rules\n@hookimpl\ndef wordrack_rules():\n"
    write("mine.py", source + "    return {'regex': rules.ends}\n")
    write("words.txt", "at\ntax\n")
    options = ["--plugin", "mine.py", "--dict", "words.txt", "--format", "words"]
    assert run("find", "--regex", "(?=t).a", *options).stdout.split() == ["tax"]

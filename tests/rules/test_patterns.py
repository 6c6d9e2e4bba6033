import re
from itertools import permutations, product
from typing import NamedTuple

import pytest
from helpers import outcome, soup, words_of
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Lexicon, Rule, rules

LETTERS = "abey"
WORDS = ["".join(word) for n in range(1, 5) for word in product(LETTERS, repeat=n)][::2]
WORDS += ["abbey", "bayee", "eeeeee", "babyabbeyeye"]
LEXICON = Lexicon(WORDS)
SIGNS = {"?": ".", ".": ".", "*": ".*", "@": "[ae]", "#": "[by]", "[ab]": "[ab]", "[!e]": "[^e]"}
SIGNS |= {"[a-e]": "[abe]", "[!@y]": "b", "{b}": "b", "A": "a", **{x: x for x in LETTERS}}


class Meant(NamedTuple):
    rule: Rule
    meaning: object  # of the word and the rack: whether it passes, or what it scores


def pattern(parts):
    expression = "".join(SIGNS[part] for part in parts)
    return Meant(rules.pattern("".join(parts)), lambda w, _: re.fullmatch(expression, w))


PATTERNS = st.lists(st.sampled_from([*SIGNS, "*", "*"]), min_size=1, max_size=5).map(pattern)


@given(PATTERNS)
def test_patterns_agree_with_re(meant):
    expected = sorted(word for word in WORDS if meant.meaning(word, None))
    assert words_of(Finder(LEXICON, meant.rule).find()) == expected


@given(st.lists(st.sampled_from([*"112233**?a", "{10}", "[ab]"]), min_size=1, max_size=6))
def test_codewords_agree_with_trying_every_key(parts):
    numbers = sorted(set(parts) - SIGNS.keys())
    free = set(LETTERS) - set(parts)
    keys = [
        SIGNS | dict(zip(numbers, key, strict=True)) for key in permutations(free, len(numbers))
    ]
    spelt = "|".join("".join(key[part] for part in parts) for key in keys)
    expected = sorted(word for word in WORDS if re.fullmatch(spelt, word))
    assert words_of(Finder(LEXICON, rules.pattern("".join(parts))).find()) == expected


@pytest.mark.parametrize(("text", "cause"), [("12 3 12", "as {12}"), ("*1" * 7, "6 stars")])
def test_codewords_that_are_refused(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        Finder(LEXICON, rules.pattern(text))


def test_many_stars_do_not_multiply_the_work():
    lexicon = Lexicon(["a" * 100, "a" * 99 + "b"])
    assert words_of(Finder(lexicon, rules.pattern("*a" * 40 + "*[!a]*")).find()) == ["a" * 99 + "b"]


def test_patterns_count_a_tile_of_several_letters_as_one():
    lexicon = Lexicon(["ocho", "ocio", "oro", "olla"], language="es")
    for text, words in {
        "o?o": ["ocho", "oro"],
        "?{ch}*": ["ocho"],
        "o[{ll}r]@": ["olla", "oro"],
    }.items():
        assert words_of(Finder(lexicon, rules.pattern(text)).find()) == words


@given(soup(*"[]{}!^-*?@#ab 12", "{ch}"))
def test_any_pattern_is_read_or_refused(text):
    if finder := outcome(Finder, LEXICON, rules.pattern(text)):
        assert words_of(finder.find()) == sorted(w for w in WORDS if not finder.check(w))

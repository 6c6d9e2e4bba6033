"""The walk and the index, each against a search that tries every word with a Counter."""

from collections import Counter

import pytest
from helpers import indexed, shipped, words_of
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Language, Lexicon, rules

LETTERS = "abcz"
WORDS = st.lists(st.text(LETTERS, min_size=1, max_size=4) | st.text("ab", min_size=9, max_size=17))
RACKS = st.text(LETTERS + "?", max_size=9) | st.text("ab?", min_size=10, max_size=20)
THOUSANDTHS = st.integers(-3, 10).map(lambda n: 1000 * n) | st.integers(-(10**12), 10**12)
VALUES = st.fixed_dictionaries(dict.fromkeys(LETTERS, THOUSANDTHS))

both_ways = pytest.mark.parametrize("prepare", [lambda same: same, indexed], ids=["walk", "index"])


def brute_force(words, rack, thousandths):
    found = []
    for word in set(words):
        blanks = Counter(word) - Counter(rack)
        if blanks.total() <= rack.count("?"):
            score = sum(thousandths[letter] for letter in (Counter(word) - blanks).elements())
            found.append((word, score / 1000, sorted(blanks.elements())))
    return sorted(found, key=lambda entry: (-entry[1], entry[0]))


def described(matches):
    return [(match.word, match.score, sorted(match.blanks)) for match in matches if match]


@both_ways
@given(WORDS, st.lists(RACKS, min_size=1, max_size=4), VALUES, st.integers(0, 3))
def test_find_and_best(prepare, words, racks, thousandths, top):
    table = {letter: value / 1000 for letter, value in thousandths.items()}
    finder = prepare(Finder(Lexicon(words), rules.letter_values(table)))
    for rack in racks:
        expected = brute_force(words, rack, thousandths)
        assert described(finder.find(rack)) == expected
        assert described(finder.find(rack, top=top)) == expected[:top]
        assert described(finder.find(rack, order="alpha")) == sorted(expected)
        assert described(finder.find(rack, among=[*words, "cab"])) == expected
        assert described([finder.best(rack)]) == expected[:1]
        assert finder.words(rack) == [word for word, _, _ in expected]
        assert finder.words(rack, order="alpha", top=top) == sorted(finder.words(rack))[:top]
        assert finder.words(rack, order="length") == words_of(finder.find(rack, order="length"))
        assert finder.count(rack) == len(expected)


@both_ways
def test_a_real_list(prepare):
    words = list(shipped("basic"))
    thousandths = {tile: 1000 * value for tile, value in Language.load("en").values.items()}
    racks = ["aeinrst", "quiz??e", "retain?", "???", "eeeessttn?", "abcdeeilmnorstu"]
    expected = [brute_force(words, rack, thousandths) for rack in racks]
    finder = prepare(Finder(shipped("basic"), rules.letter_values()))
    assert [described(finder.find(rack)) for rack in racks] == expected
    assert described(map(finder.best, racks)) == [found[0] for found in expected]


def test_the_largest_rack_word_and_value_are_exact():
    finder = Finder(Lexicon(["a" * 100, "b"]), rules.letter_values({"a": 10**12, "b": 0.001}))
    assert described(finder.find("a" * 99 + "?")) == [
        ("a" * 100, 99 * 10**12, ["a"]),
        ("b", 0, ["b"]),
    ]
    assert type(finder.score("a")) is int
    assert finder.score("bbb") == 0.003


def test_scores_that_could_overflow_are_refused():
    with pytest.raises(InputError, match="add up"):
        Finder(Lexicon(["a"]), *[rules.letter_values({"a": 10**12})] * 30)


@both_ways
def test_all_63_tiles_and_the_blank_are_told_apart(prepare):
    letters = [chr(0x4E00 + n) for n in range(63)]
    language = Language("many", {"tiles": {x: {"value": 1, "count": 1} for x in letters}})
    word = letters[62] + letters[0] + letters[62]
    finder = prepare(Finder(Lexicon([word], language=language), rules.letter_values()))
    assert described(finder.find(word[:2] + "?")) == [(word, 2, [letters[62]])]
    assert finder.find(word[:2]) == []


def test_an_index_is_built_unless_a_rule_needs_the_racks_size():
    lexicon = Lexicon(["cat"])
    assert Finder(lexicon)._search.build_index(7)
    assert not Finder(lexicon, rules.exact())._search.build_index(7)

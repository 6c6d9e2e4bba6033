import pickle
import re
from collections import Counter
from itertools import product
from typing import NamedTuple

import pytest
from helpers import indexed, shipped, words_of
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Lexicon, Rule, rules

LETTERS = "abey"
WORDS = ["".join(word) for n in range(1, 5) for word in product(LETTERS, repeat=n)][::2]
WORDS += ["abbey", "bayee", "eeeeee", "babyabbeyeye"]
LEXICON = Lexicon(WORDS)
SOME = st.text(LETTERS, min_size=1, max_size=3)
SIGNS = {"?": ".", ".": ".", "*": ".*", "@": "[ae]", "#": "[by]", "[ab]": "[ab]", "[!e]": "[^e]"}
SIGNS |= {"[a-e]": "[abe]", "[!@y]": "b", "{b}": "b", "A": "a", **{x: x for x in LETTERS}}


class Meant(NamedTuple):
    rule: Rule
    meaning: object  # of the word and the rack: whether it passes, or what it scores


def pattern(parts):
    expression = "".join(SIGNS[part] for part in parts)
    return Meant(rules.pattern("".join(parts)), lambda w, _: re.fullmatch(expression, w))


def both(a, b):
    return Meant(rules.all_of(a.rule, b.rule), lambda *it: a.meaning(*it) and b.meaning(*it))


def any_of(parts):
    rule = rules.any_of(*(part.rule for part in parts))
    return Meant(rule, lambda *it: any(part.meaning(*it) for part in parts))


def none_of(parts):
    rule = rules.none_of(*(part.rule for part in parts))
    return Meant(rule, lambda *it: not any(part.meaning(*it) for part in parts))


def regex(text):
    return Meant(rules.regex(text), lambda w, _: re.search(text, w))


def bonus(value, when):
    return Meant(rules.bonus(value, when.rule), lambda *it: value * bool(when.meaning(*it)))


def letter_values(table):
    def meaning(word, rack):
        return sum(table[x] for x in (Counter(word) & Counter(rack or word)).elements())

    return Meant(rules.letter_values(table), meaning)


def length_scores(listed, each, otherwise):
    rule = rules.length_scores(listed, per_letter=each, otherwise=otherwise)
    return Meant(rule, lambda w, _: listed.get(len(w), otherwise + each * len(w)))


def at_most(count, letters):
    return Meant(rules.at_most(count, letters), lambda w, _: max(map(w.count, letters)) <= count)


PATTERNS = st.lists(st.sampled_from([*SIGNS, "*", "*"]), min_size=1, max_size=5).map(pattern)
SIMPLE = st.one_of(
    PATTERNS,
    st.integers(0, 3).map(lambda n: Meant(rules.length(n), lambda w, _: len(w) >= n)),
    st.integers(3, 12).map(lambda n: Meant(rules.length(1, n), lambda w, _: len(w) <= n)),
    SOME.map(lambda x: Meant(rules.starts(x), lambda w, _: w.startswith(x))),
    SOME.map(lambda x: Meant(rules.ends(x), lambda w, _: w.endswith(x))),
    SOME.map(lambda x: Meant(rules.contains(x), lambda w, _: Counter(x) <= Counter(w))),
    SOME.map(lambda x: Meant(rules.without(x), lambda w, _: not set(x) & set(w))),
    SOME.map(lambda x: Meant(rules.only(x), lambda w, _: set(w) <= set(x))),
    st.builds(at_most, st.integers(0, 2), SOME),
    st.just(Meant(rules.where(lambda w: w == w[::-1]), lambda w, _: w == w[::-1])),
    st.sampled_from(["^ab", "^ab?", "^a|y", "(.)\\1", "e$"]).map(regex),
    st.just(Meant(rules.pattern("12*1"), lambda w, _: len(w) > 2 and w[-1] == w[0] != w[1])),
)
EXACT = st.just(Meant(rules.exact(), lambda w, rack: len(w) == len(rack or "")))
NESTED = st.recursive(
    SIMPLE | EXACT,
    lambda inner: (
        st.lists(inner, max_size=3).map(any_of)
        | st.lists(inner, max_size=2).map(none_of)
        | st.builds(both, inner, inner)
    ),
    max_leaves=5,
)
CHOICES = st.lists(NESTED, max_size=3).map(any_of) | st.lists(NESTED, max_size=2).map(none_of)
VALUE = st.integers(-5, 9)
SCORING = st.one_of(
    st.builds(letter_values, st.fixed_dictionaries(dict.fromkeys(LETTERS, VALUE))),
    st.builds(length_scores, st.dictionaries(st.integers(1, 5), VALUE), VALUE, VALUE),
    st.builds(bonus, VALUE, NESTED),
    st.just(Meant(rules.score(lambda w: w.count("ab") / 2), lambda w, _: w.count("ab") / 2)),
)
RACKS = st.text(LETTERS + "?", min_size=1, max_size=13)


@pytest.mark.parametrize("way", ["no rack", "walk", "index"])
@given(st.data(), st.lists(SCORING, max_size=3), st.randoms())
def test_any_mix_of_rules_in_any_order(way, data, scoring, random):
    rack = None if way == "no rack" else data.draw(RACKS)
    filters = data.draw(st.lists(SIMPLE | CHOICES | (EXACT if rack else SIMPLE), max_size=3))
    mixed = [each.rule for each in filters + scoring]
    finder = Finder(LEXICON, *random.sample(mixed, len(mixed)))
    if way == "index":
        indexed(finder)
    passing = [
        word
        for word in WORDS
        if not rack or (Counter(word) - Counter(rack)).total() <= rack.count("?")
        if all(each.meaning(word, rack) for each in filters)
    ]
    scores = {word: sum(each.meaning(word, rack) for each in scoring) for word in passing}
    expected = sorted(scores.items(), key=lambda item: (-item[1], item[0]))
    found = finder.find(rack)
    assert [(match.word, match.score) for match in found] == expected
    assert finder.best(rack) == (found[0] if found else None)
    assert finder.find(rack, among=WORDS) == found
    sample = random.sample(WORDS, 15) + passing[:5]
    assert [not finder.check(word, rack) for word in sample] == [w in scores for w in sample]


@pytest.mark.parametrize(
    ("rule", "word", "rack", "reasons"),
    [
        (
            rules.length(3),
            "ea",
            None,
            ["not in the dictionary", "too short: needs at least 3 letters"],
        ),
        (rules.length(1, 4), "abbey", None, ["too long: may have at most 4 letters"]),
        (rules.length(), "abbey", "abey", ["needs a second B"]),
        (rules.length(), "abbey", "abe?", ["needs a second B and Y, with only 1 blank"]),
        (rules.length(), "abbey", "aey", ["needs B 2 times"]),
        (rules.pattern("b*"), "abbey", None, ['does not match the pattern "b*"']),
        (rules.contains("ee"), "abbey", None, ["must contain a second E"]),
        (rules.without("y"), "abbey", None, ["must not contain Y"]),
        (rules.exact(), "abbey", "abbeyy", ["does not use every tile"]),
        (rules.where(str.isupper, "is quiet"), "abbey", None, ["is quiet"]),
    ],
)
def test_check_says_why(rule, word, rack, reasons):
    assert Finder(Lexicon(["abbey"]), rule).check(word, rack) == reasons


def test_where_is_asked_only_about_words_that_pass_the_rest():
    third_is_t = rules.where(lambda word: word[2] == "t")
    finder = Finder(Lexicon(["at", "cat"]), third_is_t, rules.length(3))
    assert finder.check("at") == ["too short: needs at least 3 letters"]
    bonus = rules.bonus(1, rules.all_of(third_is_t, rules.length(3)))
    assert [match.score for match in Finder(Lexicon(["at", "cat"]), bonus).find()] == [1, 0]


@pytest.mark.parametrize("way", ["no rack", "walk", "index"])
@given(CHOICES, RACKS)
def test_choices_prune_no_word_that_passes(way, choice, rack):
    rack = None if way == "no rack" else rack
    finder = Finder(LEXICON, choice.rule)
    if way == "index":
        indexed(finder)
    makeable = words_of(Finder(LEXICON).find(rack))
    assert words_of(finder.find(rack)) == [w for w in makeable if choice.meaning(w, rack)]


def listed(word, values):
    """The values as the digits of one number."""
    return int("".join(map(str, values)))


@pytest.mark.parametrize(
    ("tables", "rack", "score"),
    [
        ([], None, 13314),
        ([], "ab?ey", 13014),
        (["scrabble,y=2"], "?bbey", 3312 + 9),
        (["scrabble", "a=1,b=1,e=1,y=1"], None, 24425 + 17),
    ],
)
def test_score_tiles_sees_the_table_in_use_and_blanks(tables, rack, score):
    scoring = [rules.score_tiles(listed), *map(rules.letter_values, tables)]
    finder = pickle.loads(pickle.dumps(Finder(Lexicon(["abbey"]), *scoring)))
    assert finder.best(rack).score == score


def test_score_tiles_has_a_value_for_each_tile_not_each_letter():
    finder = Finder(Lexicon(["ocho"], language="es"), rules.score_tiles(listed))
    assert finder.score("ocho") == 151


def test_orders():
    finder = Finder(Lexicon(["zoo", "tea", "eat", "at", "quiz"]), rules.letter_values())
    orders = {name: words_of(finder.find(order=name)) for name in ("length", "probability")}
    assert orders == {
        "length": ["at", "eat", "tea", "zoo", "quiz"],
        "probability": ["eat", "tea", "quiz", "zoo", "at"],
    }


def test_only_letters_that_are_scored_need_a_value():
    finder = Finder(Lexicon(["wow", "won", "zoo"]), rules.letter_values({"o": 10, "w": 42}))
    assert [(m.word, m.score) for m in finder.find("wo?x")] == [("won", 52), ("wow", 52)]
    for job in (lambda: finder.find("won"), lambda: finder.best("won"), lambda: finder.score("no")):
        with pytest.raises(InputError, match="no value for N"):
            job()


@pytest.mark.parametrize(
    "job",
    [
        lambda: Finder(LEXICON, rules.length(5), rules.length(1, 4)),
        lambda: Finder(LEXICON, rules.exact()).find(),
        lambda: Finder(LEXICON, rules.contains("?")),
        lambda: Finder(LEXICON).find("ab", order="size"),
        lambda: Finder(LEXICON).find("ab", top=-1),
        lambda: Finder(LEXICON).find(["a", "b"]),
        lambda: rules.length("3"),
        lambda: rules.any_of(rules.letter_values()),
        lambda: rules.none_of([rules.exact()]),
        lambda: rules.score_tiles(3),
        lambda: rules.bonus(1, when=rules.letter_values()),
        lambda: rules.bonus(0.0001, rules.exact()),
    ],
)
def test_bad_input(job):
    with pytest.raises(InputError):
        job()


def test_finders_and_matches_pickle():
    finder = Finder(shipped("basic"), rules.letter_values(), rules.score(len), rules.pattern("*s"))
    found = finder.find("aeinrs?")
    assert len(found) > 20
    assert pickle.loads(pickle.dumps(finder)).find("aeinrs?") == found
    assert pickle.loads(pickle.dumps(found)) == found


def test_candidates_are_a_list_and_not_one_word():
    with pytest.raises(InputError, match="list of words"):
        Finder(Lexicon(["cat"])).find("tca", among="cat")

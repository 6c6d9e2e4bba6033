from collections import Counter
from itertools import combinations
from unicodedata import normalize

import pytest
from helpers import FIXTURES, mutated, outcome, soup, words_of, write
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Language, Lexicon, rules
from wordrack.lexicon.language import shipped_languages

BAGS = {"en": 100, "fr": 102, "de": 102, "es": 100, "it": 120, "nl": 102}
BAGS |= {"pl": 100, "ca": 100, "sv": 100, "no": 100, "tr": 100}


def test_each_shipped_language_has_a_whole_bag():
    languages = map(Language.load, shipped_languages())
    assert {each.code: sum(each.counts.values()) + each.blanks for each in languages} == BAGS


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("code", "word", "tiles"),
    [
        ("en", "Café", "c a f e"),
        ("fr", "CŒUR", "c o e u r"),
        ("de", "Straße", "s t r a s s e"),
        ("de", "GRÜẞE", "g r ü s s e"),
        ("es", "Chocho", "ch o ch o"),
        ("es", "añórrallo", "a ñ o rr a ll o"),
        ("es", "[CH]e", "ch e"),
        ("pl", "ŻÓŁĆ", "ż ó ł ć"),
        ("ca", "col·legi", "c o l·l e g i"),
        ("ca", "ANY", "a ny"),
        ("sv", "idé åt", None),
        ("sv", "Idéå", "i d e å"),
        ("no", "BLÅBÆR", "b l å b æ r"),
        ("tr", "ISPARTA", "ı s p a r t a"),
        ("tr", "İZMİR", "i z m i r"),
        ("en", "кот", None),
    ],
)
def test_spelling(code, word, tiles, form):
    spelt = outcome(Language.load(code).spell, normalize(form, word))
    assert spelt == (tiles and tuple(tiles.split()))


def test_a_tile_of_several_letters_is_one_tile_everywhere():
    finder = Finder(Lexicon(["chocho", "coco", "ocho"], language="es"), rules.letter_values())
    assert words_of(finder.find("choo")) == []
    assert [(m.word, m.score, m.blanks) for m in finder.find("[ch]oo?")] == [
        ("chocho", 7, ("ch",)),
        ("ocho", 7, ()),
    ]


def test_ties_follow_the_languages_own_alphabet():
    words = ["ola", "ñu", "nuca", "chal", "cuna"]
    assert list(Lexicon(words, language="es")) == ["cuna", "chal", "nuca", "ñu", "ola"]


@pytest.mark.parametrize("rack", ["tac?", "T, A, C, _", " t a c . ", "[t]ác?"])
def test_racks_as_people_type_them(rack):
    assert words_of(Finder(Lexicon(["cats", "casts"])).find(rack)) == ["cats"]


@pytest.mark.parametrize(
    ("rack", "cause"),
    [
        ("ab1", '"1"'),
        ("abж", "--lang"),
        ("[ch]a", '"ch"'),
        ("a" * 101, "100"),
        ("a" * 10**6, "100"),
    ],
    ids=["digit", "script", "tile", "long", "huge"],
)
def test_a_bad_rack_is_refused_with_its_cause(rack, cause):
    with pytest.raises(InputError) as caught:
        Finder(Lexicon(["cat"])).find(rack)
    assert cause in str(caught.value)


@given(st.sampled_from(["en", "es", "ca", "tr"]), soup(*"ac?[]{} ,İıß·\u0301\ud800", "[ch]", "l·l"))
def test_any_rack_or_word_is_read_or_refused(code, text):
    lexicon = Lexicon(["a", "ca", "ach", text], language=code)
    finder = Finder(lexicon, rules.letter_values())
    assert all(match.word in lexicon for match in outcome(finder.find, text) or [])
    for function in (finder.score, finder.check, finder.anagrams, lexicon.near, lexicon.hooks):
        outcome(function, text)


@given(st.text("abc", min_size=1, max_size=5))
def test_ways_counts_the_draws_that_make_the_word(word):
    counts = {"a": 4, "b": 2, "c": 1}
    language = Language("x", {"tiles": {x: {"value": 1, "count": n} for x, n in counts.items()}})
    draws = combinations("aaaabbc??", len(word))
    made = [(Counter(word) - Counter(draw)).total() == draw.count("?") for draw in draws]
    assert language.ways(word) == sum(made)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[tiles]\na = 1", "expected a table"),
        ("[tiles]\na = {value = 1}", "needs a value, and a count"),
        ("[tiles]\na = {value = 1, count = 1}\nA = {value = 1, count = 1}", "twice"),
        ("[tiles]\n1 = {value = 1, count = 1}", "not made of letters"),
        ("vowels = ['e']\n[tiles]\na = {value = 1, count = 1}", "vowel"),
        ("vowls = []", 'did you mean "vowels"'),
        ("format = 2", "upgrade"),
        ('format = "1"', "bare number"),
        ("name = 'x'", "1 to 63"),
        ("name =", "TOML"),
    ],
)
def test_a_bad_language_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=f"x.toml.*{cause}"):
        Language.load(write("x.toml", text))


@given(mutated((FIXTURES / "language-1.toml").read_text("utf-8")))
def test_any_language_file_is_read_or_refused(text):
    if language := outcome(Language.load, write("x.toml", text)):
        lexicon = Lexicon(language.tiles, language=language)
        assert len(Finder(lexicon, rules.letter_values()).find("?" * 9)) == len(lexicon)


def test_another_language_says_where_to_get_words():
    with pytest.raises(InputError, match=r"--dict.*wfrench"):
        Lexicon.load(language="fr")

from unicodedata import normalize

import pytest
from helpers import outcome, soup, words_of
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Language, Lexicon, rules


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
        ("abж", "language="),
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

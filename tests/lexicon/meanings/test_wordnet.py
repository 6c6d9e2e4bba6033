import pytest
from helpers import needs_wordnet, shipped, write, write_wordnet

from wordrack import InputError, Lexicon
from wordrack.lexicon.meanings.wordnet import find_wordnet


@pytest.mark.parametrize(
    ("word", "meanings"),
    [
        ("cat", ["n. a pet"]),
        ("cats", ["n. (cat) a pet"]),
        ("mice", ["n. (mouse) a squeaker"]),
        ("seeing", ["v. (see) to use the eyes"]),
        ("seed", ["v. to sow"]),
        ("turkey", ["n. a big bird"]),
        ("zzz", []),
    ],
)
def test_a_word_is_taken_to_its_base(word, meanings):
    assert Lexicon([word]).meanings(word, wordnet=write_wordnet()) == meanings


def test_other_languages_get_nothing_from_it():
    assert Lexicon(["cat"], language="fr").meanings("cat", wordnet=write_wordnet()) == []


def test_its_own_variable_says_where_it_is(monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(write_wordnet()))
    assert Lexicon(["cat"]).meanings("cat") == ["n. a pet"]
    monkeypatch.setenv("WNSEARCHDIR", "nowhere")
    assert Lexicon(["cat"]).meanings("cat") == []


def test_a_damaged_one_is_named():
    folder = write_wordnet()
    write(folder / "data.noun", "nonsense")
    with pytest.raises(InputError, match="cannot read WordNet"):
        Lexicon(["cat"]).meanings("cat", wordnet=folder)


@needs_wordnet
def test_the_real_one_covers_everyday_words():
    wordnet, words = find_wordnet(), list(shipped("common"))[::40]
    assert "striped" in wordnet.meanings("zebra")[0]
    assert {meaning.split()[0] for meaning in wordnet.meanings("run")} == {"n.", "v."}
    assert sum(bool(wordnet.meanings(word)) for word in words) > 0.96 * len(words)


@needs_wordnet
@pytest.mark.parametrize("word", ["bing", "his", "its", "who", "me"])
def test_a_word_is_not_taken_for_one_that_it_resembles(word):
    assert find_wordnet().meanings(word) == []

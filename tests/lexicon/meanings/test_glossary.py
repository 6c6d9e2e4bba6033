import os
import pickle

import pytest
from helpers import unix, write

from wordrack import Finder, Lexicon


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.txt", "AA\ta kind of lava\nAB\ta muscle\nAD\tan advert"),
        ("w.txt", "AA a kind of lava\nAB a muscle\nAD an advert"),
        ("w.csv", 'word,definition\naa,"a kind\n of lava"\nab,a muscle'),
        ("w.json", '{"aa": "a kind of lava", "ab": "a muscle"}'),
    ],
)
def test_a_list_gives_its_own_meanings(name, text):
    lexicon = Lexicon.load(write(name, text))
    assert lexicon.meanings("AA") == ["a kind of lava"]
    assert lexicon.meanings("zebra") == []


def test_a_word_that_is_entered_twice_has_both_meanings():
    lexicon = Lexicon.load(write("w.tsv", "word\tmeaning\nbat\ta club\nBAT\ta flier\nbat\ta club"))
    assert lexicon.meanings("bat") == ["a club", "a flier"]


@pytest.mark.parametrize(
    "text",
    [
        "word,count\nzax,900\ncat,3\nthe,20\ndog,3",
        "word,rank\nzax,1\ncat,3\nthe,2\ndog,3",
        "zax;60\ncat;25\nthe;50\ndog;25",
    ],
)
def test_a_lists_own_numbers_say_what_is_common(text):
    found = Finder(Lexicon.load(write("w.txt", text))).find(order="common")
    assert [match.word for match in found] == ["zax", "the", "cat", "dog"]


def test_the_glossary_is_made_only_when_wanted_and_then_cached(cache_folder):
    path = write("w.tsv", "word\tmeaning\nbat\ta club")
    lexicon = Lexicon.load(path)
    assert len(list(cache_folder.iterdir())) == 1
    assert lexicon.meanings("bat") == Lexicon.load(path).meanings("bat") == ["a club"]
    assert len(list(cache_folder.iterdir())) == 2
    write(path, "word\tmeaning\nbat\ta flier")
    assert Lexicon.load(path).meanings("bat") == ["a flier"]


def test_meanings_survive_a_pickle_and_a_change_of_folder(monkeypatch):
    lexicon = Lexicon.load(write("w.tsv", "word\tmeaning\nbat\ta club"))
    monkeypatch.chdir(write("elsewhere/file", "").parent)
    assert (
        pickle.loads(pickle.dumps(lexicon)).meanings("bat") == lexicon.meanings("bat") == ["a club"]
    )


@unix
def test_a_list_from_a_pipe_has_meanings():
    reading, writing = os.pipe()
    os.write(writing, b"word\tmeaning\nbat\ta club")
    os.close(writing)
    lexicon = Lexicon.load(f"/dev/fd/{reading}")
    os.close(reading)
    assert lexicon.meanings("bat") == ["a club"]
    assert list(pickle.loads(pickle.dumps(lexicon))) == ["bat"]


def test_a_loaded_list_does_not_follow_its_file(cache_folder):
    path = write("w.tsv", "word\tmeaning\tcount\nbat\ta club\t1\ncat\ta pet\t9")
    first, second = Lexicon.load(path), Lexicon.load(path)
    write(path, "word\tmeaning\nbat\ta flier")
    assert first.meanings("bat") == ["a club"]
    path.unlink()
    assert second.near("zat") == ["cat", "bat"]

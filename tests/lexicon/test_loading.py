import os
from unittest import mock

import pytest
from helpers import write

from wordrack import Lexicon
from wordrack.lexicon import loading, packing

WORDS = ["cat", "cats", "dog"]


@pytest.fixture
def entry(cache_folder):
    Lexicon.load(write("w.txt", " ".join(WORDS)))
    [entry] = cache_folder.iterdir()
    return entry


def test_a_second_load_builds_nothing(entry):
    with mock.patch.object(packing, "pack_words", side_effect=AssertionError):
        assert list(Lexicon.load("w.txt")) == WORDS


def test_the_note_is_cached_too(cache_folder):
    path = write("w.txt", "cat\ncan't")
    assert Lexicon.load(path).note == Lexicon.load(path).note is not None


@pytest.mark.parametrize("hashed_bytes", [0, 1 << 20])
def test_a_change_that_keeps_the_size_and_time_is_seen(cache_folder, monkeypatch, hashed_bytes):
    monkeypatch.setattr(loading, "_HASHED_BYTES", hashed_bytes)
    path = write("w.txt", "cat")
    before = path.stat()
    assert list(Lexicon.load(path)) == ["cat"]
    while path.stat().st_ctime_ns == before.st_ctime_ns:  # until the file system's clock ticks
        write(path, "dog")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(Lexicon.load(path)) == ["dog"]


def test_the_language_encoding_and_extension_are_in_the_key(cache_folder):
    path = write("w.txt", "år")
    assert list(Lexicon.load(path)) == ["ar"]
    assert list(Lexicon.load(path, language="sv")) == ["år"]
    path = write("w.txt", b"caf\xe9")
    assert list(Lexicon.load(path, encoding="cp1252")) == ["cafe"]
    assert list(Lexicon.load(path, encoding="cp850")) == ["cafu"]
    assert list(Lexicon.load(write("w.txt", "word\ncat"))) == ["cat", "word"]
    assert list(Lexicon.load(write("w.csv", "word\ncat"))) == ["cat"]

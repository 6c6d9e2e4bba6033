import os
from pathlib import Path
from unittest import mock
from zlib import crc32

import pytest
from helpers import start, write
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, Lexicon, rules
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.lexicon import loading
from wordrack.lexicon.graph import cache

WORDS = ["cat", "cats", "dog"]


@pytest.fixture
def entry(cache_folder):
    Lexicon.load(write("w.txt", " ".join(WORDS)))
    [entry] = cache_folder.iterdir()
    return entry


def replace(path, data):
    path.unlink()  # an earlier lexicon may have it mapped
    path.write_bytes(data)


def test_a_second_load_builds_nothing(entry):
    with mock.patch.object(loading, "pack_words", side_effect=AssertionError):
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


@given(st.data())
def test_a_damaged_entry_is_rebuilt(entry, data):
    good = entry.read_bytes()
    place = data.draw(st.integers(0, len(good) - 1))
    flipped = good[:place] + bytes([good[place] ^ data.draw(st.integers(1, 255))])
    replace(entry, data.draw(st.sampled_from([good[:place], flipped + good[place + 1 :]])))
    assert list(Lexicon.load("w.txt")) == WORDS
    assert entry.read_bytes() == good


@given(st.data())
def test_no_kernel_crashes_on_damage_that_the_checksum_misses(entry, data):
    good = entry.read_bytes()
    magic, key, _ = cache._HEAD.unpack_from(good)
    body = bytearray(good[cache._HEAD.size :])
    for place in data.draw(st.lists(st.integers(0, len(body) - 1), min_size=1, max_size=4)):
        body[place] = data.draw(st.integers(0, 255))
    replace(entry, cache._HEAD.pack(magic, key, crc32(body)) + body)
    lexicon = Lexicon.load("w.txt")
    found = Finder(lexicon, rules.letter_values()).find("cats??")
    assert all(len(match.word) <= 6 for match in found)
    position = Position.from_cgp("15/" * 7 + "6CAT6" + "/15" * 7 + " DOGS?/")
    assert all(len(move.placed) <= 5 for move in MoveFinder(lexicon).moves(position))
    replace(entry, good)


def test_a_cache_folder_that_cannot_be_written_is_no_error(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "").absolute()))
    assert list(Lexicon.load(write("w.txt", "cat"))) == ["cat"]


def test_an_interrupted_write_leaves_nothing(cache_folder):
    with mock.patch("os.fsync", side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
        Lexicon.load(write("w.txt", "cat"))
    assert list(cache_folder.iterdir()) == []


def test_several_first_runs_at_once(cache_folder):
    write("w.txt", " ".join(a + b + c for a in "abcdefg" for b in "aeiou" for c in "rstn"))
    runs = [start("find", "tac", "--dict", "w.txt", "--format", "words") for _ in range(4)]
    assert [run.communicate() for run in runs] == [("cat\n", "")] * 4
    assert len(list(cache_folder.iterdir())) == 1


def test_old_entries_and_abandoned_drafts_go(entry, cache_folder):
    for number in range(30):
        os.utime(write(cache_folder / f"{number}.dawg", ""), (number, number))
    os.utime(write(cache_folder / "killed.tmp", ""), (0, 0))
    write(cache_folder / "being-written.tmp", "")
    Lexicon.load(write("other.txt", "emu"))
    kept = {path.name for path in Path(cache_folder).iterdir()}
    assert len(kept) == 21
    assert {entry.name, "29.dawg", "being-written.tmp"} <= kept

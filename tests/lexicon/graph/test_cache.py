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
    for number in range(50):
        os.utime(write(cache_folder / f"{number}.dawg", ""), (number, number))
    os.utime(write(cache_folder / "large.dawg", bytes(1 << 20)), (0, 0))
    os.utime(write(cache_folder / "killed.tmp", ""), (0, 0))
    write(cache_folder / "being-written.tmp", "")
    Lexicon.load(write("other.txt", "emu"))
    kept = {path.name for path in Path(cache_folder).iterdir()}
    assert len(kept) == 22
    assert {entry.name, "49.dawg", "large.dawg", "being-written.tmp"} <= kept

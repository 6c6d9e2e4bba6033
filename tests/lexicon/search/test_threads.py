"""Threads that share one finder, which matters most where Python has no GIL."""

import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from helpers import shipped

from wordrack import Finder, rules
from wordrack.lexicon.graph.dawg import COMPILED

THREADS = 8
RACKS = ["aeinrst", "retain?", "stare??", "quizzical?", "abcdeeilmnorstu", "aabcdeeeilmnorstu"]
ROUNDS = 40 if COMPILED else 1  # enough for every index to be built along the way


def answers(finder):
    found = [[match.as_dict() for match in finder.find(rack, top=20)] for rack in RACKS]
    listed = [list(map(ask, RACKS)) for ask in (finder.words, finder.best, finder.count)]
    return found, listed, finder.best_many(RACKS), finder.count_many(RACKS)


@pytest.mark.parametrize("rule", [rules.length(2), rules.bonus(5, when=rules.ends("s"))])
def test_many_threads_get_the_answers_of_one(rule):
    expected = answers(Finder(shipped("basic"), rules.letter_values(), rule))
    finder, start = Finder(shipped("basic"), rules.letter_values(), rule), Barrier(THREADS)

    def agrees(_):
        start.wait()
        return all(answers(finder) == expected for _ in range(ROUNDS))

    with ThreadPoolExecutor(THREADS) as pool:
        assert all(pool.map(agrees, range(THREADS)))


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free threading")
def test_no_kernel_brings_the_gil_back():
    code = """
import sys, wordrack, wordrack.games.scrabble
list(wordrack.Finder(wordrack.Lexicon(["cat"])).anagrams("act"))
wordrack.games.scrabble.MoveFinder
sys.exit(sys._is_gil_enabled())
"""
    assert subprocess.run([sys.executable, "-W", "error", "-c", code]).returncode == 0

import re

import pytest
from helpers import on_terminal, unix

from wordrack import Lexicon


def lines(*arguments):
    Lexicon.load("basic")  # or the first test to use it would get a progress bar too
    screen = on_terminal(*arguments, "--dict", "basic", LINES="16")
    return re.sub(r"\x1b\[[\d;]*m", "", screen).splitlines()


@unix
@pytest.mark.parametrize(
    "command", [["find", "aeinrs?"], ["find", "aeinrs?", "--hooks"], ["anagram", "dormitories"]]
)
def test_the_best_stay_in_view_until_more_are_asked_for(command):
    cut, every = lines(*command), lines(*command, "--all")
    assert len(cut) < 16 < len(every)
    assert cut[0].split() == every[0].split()
    assert "--all" in cut[-1]


@unix
def test_a_short_list_or_a_number_that_was_asked_for_is_shown_whole():
    assert not any("--all" in line for line in lines("find", "cat"))
    assert len(lines("find", "aeinrs?", "--hooks", "--top", "30")) > 30

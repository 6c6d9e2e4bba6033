import re

import pytest
from helpers import CAT, FIXTURES, on_terminal, unix, write

from wordrack import Lexicon


@unix
@pytest.mark.parametrize("columns", ["40", "70", "120"])
def test_a_narrow_terminal_crops_nothing(ask, columns):
    record = FIXTURES / "challenged.gcg"
    screen = on_terminal("review", record, "--dict", "w.txt", COLUMNS=columns, NO_COLOR="1")
    assert set(ask(f"review {record}").stdout.split()) <= set(re.split(r"\s|\x1b\[[\d;]*m", screen))


@unix
def test_a_terminal_gets_progress_tables_and_colour(cache_folder):
    arguments = ["moves", CAT, "S", "--dict", write("w.txt", "cats")]
    first, colourless = on_terminal(*arguments), on_terminal(*arguments, NO_COLOR="1")
    colour = re.compile(r"\x1b\[[\d;]*\b[34]\d[;m]")
    assert ("Indexing" in first, "Indexing" in colourless) == (True, False)
    assert (bool(colour.search(first)), bool(colour.search(colourless))) == (True, False)
    assert all(part in colourless for part in ("3W", "[S]", "(CAT)S", "Score"))


@unix
def test_many_words_on_a_terminal_are_grouped():
    Lexicon.load("basic")  # or there may be a progress bar too
    screen = re.sub(
        r"\x1b\[[\d;]*m", "", on_terminal("find", "aeinrs?", "--dict", "basic", "--all")
    )
    assert "ANSwER" in screen
    assert screen.endswith("words; lower case is a blank\r\n")
    assert max(map(len, screen.splitlines())) <= 80

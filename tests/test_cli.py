import re
import shlex
import subprocess
import sys

import pytest
from helpers import CAT, FIXTURES, write

from wordrack.cli import wordrack
from wordrack.testing import run


def test_the_headline_example():
    assert run("best", "abvxyyzzz").stdout == "ZYZZYVA  43  rare\n"


@pytest.mark.parametrize(
    ("line", "status", "text"),
    [
        ("find tca", 0, "ACT  5\nCAT  5\nAT   2\n"),
        ("find 'ta?' --min-length 3", 0, "AcT  2  ?=C\ncAT  2  ?=C\n"),
        ("find tca --sort length", 0, "2 letters\nAT  2\n\n3 letters\nACT  5\nCAT  5\n"),
        ("find --starts c --ends t --without s", 0, "CAT  5\n"),
        ("find --contains tt", 0, "TACT  6\n"),
        ("find stac --exact --sort alpha --top 2", 0, "CAST  6\nCATS  6\n"),
        ("find --pattern c?t --hooks", 0, "CAT  5  S  S\n"),
        ("find xyz", 1, ""),
        ("best tca --max-length 2", 0, "AT  2\n"),
        ("score qq cat", 0, "QQ   20\nCAT   5\n"),
        ("score cat --scores c=0.1,a=0.2,t=0", 0, "CAT  0.3\n"),
        ("check cat", 0, "CAT  valid\n"),
        (
            "check zoo zo",
            1,
            "ZOO  valid\nZO   not valid  not in the dictionary; did you mean ZOO?\n",
        ),
        ("check tact --rack tac", 1, "TACT  not valid  needs a second T\n"),
        ("anagram a tact", 0, "act at\ncat at\n"),
        ("anagram 'a tact' --with at --top 1", 0, "at act\n"),
        ("solve scrabble tca --top 1", 0, "ACT  5\n"),
        ("solve text-twist tcat", 0, "3 letters\nACT  90\nCAT  90\n\n4 letters\nTACT  160\n"),
        ("solve text-twist tca --scores wordfeud --sort score", 0, "ACT  6\nCAT  6\n"),
        (f"moves {CAT} S", 0, "8F  S(CAT)  6\n8G  (CAT)S  6\n"),
        (f"moves '{CAT} S/' --game wordfeud --top 1", 0, "8F  S(CAT)  7\n"),
        (f"moves {CAT} Q", 1, ""),
    ],
)
def test_text_in_a_pipe(ask, line, status, text):
    result = ask(line)
    assert (result.status, result.stdout) == (status, text)


@pytest.mark.parametrize("command", ["", *sorted(wordrack.commands.keys() - {"board", "serve"})])
def test_the_examples_in_help_run(command):
    write("board.txt", CAT)
    if command == "review":
        write("game.gcg", (FIXTURES / "saved-1.gcg").read_bytes())
    examples = re.findall(r"(?m)^    wordrack (.+)", run(*command.split(), "--help").stdout)
    assert examples
    for example in examples:
        assert run(*shlex.split(example)).status == (1 if command in ("check", "stats") else 0)


def test_a_warm_search_imports_no_heavy_library():
    words = write("w.txt", "cat")
    command = [sys.executable, "-X", "importtime", "-m", "wordrack", "find", "cat", "--dict", words]
    _, warm = (subprocess.run(command, capture_output=True, text=True).stderr for _ in range(2))
    imported = set(re.findall(r"\| +([\w.]+)\n", warm))
    assert "click" in imported
    heavy = {"attr", "importlib.metadata", "pluggy", "pygtrie", "rich", "textual"}
    assert imported.isdisjoint(heavy)


def test_help_has_each_command_under_one_heading():
    page = run("--help").stdout.partition("Find words:")[2]
    assert sorted(re.findall(r"(?m)^  (\w+)  ", page)) == sorted(wordrack.commands)

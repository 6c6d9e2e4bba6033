import pytest
from helpers import as_user, refusal, write
from turns import played, shown

from wordrack.testing import run

ECHO = """from wordrack import *

class Echo(TurnGame):
    "Say \\x1b[2J [bold]two[/] things."
    def __init__(self, host, goal: int = 2):
        self.host, self.goal, self.said = host, goal, []
    def play(self, text):
        self.said.append(text)
        return text
    def view(self):
        return View([Row(text, note=text) for text in self.said], status="".join(self.said))
    def outcome(self):
        if len(self.said) == self.goal:
            return Outcome(won=True, score=self.host.score("at"))

@hookimpl
def wordrack_games():
    return {"echo": Game(turns=Echo)}
"""


def test_jsonl_has_an_object_at_the_start_and_after_each_input():
    states = played("echo 1 --scores a=0.5,t=2", "? HI never", "at", plugins=[write("e.py", ECHO)])
    assert [state["message"] for state in states] == ["", "There is no hint.", "hi"]
    assert states[-1] == {
        "rows": [{"cells": ["h", "i"], "marks": ["", ""], "note": "hi", "keys": None}],
        "status": "hi",
        "message": "hi",
        "refused": False,
        "outcome": {"won": True, "score": 2.5, "message": ""},
        "seconds": None,
    }


def test_line_by_line_its_texts_stay_text():
    result = run(
        "play",
        "echo",
        "--dict",
        "basic",
        plugins=[write("e.py", ECHO)],
        stdin="\x1b[1m\n/quit\nb\n",
    )
    assert ("\x1b" in result.stdout, "[bold]two[/]" in result.stdout) == (False, True)
    assert result.stdout.endswith("> \nThanks for playing!\n")


def test_only_a_finished_game_is_recorded():
    for turns in ("crane\n", "crane\nabide\n"):
        as_user("play", "wordle", "abide", "--dict", write("w.txt", "abide crane"), stdin=turns)
    [row] = as_user("stats", "--format", "json").rows
    assert (row["mode"], row["played"], row["won"], row["best"]) == ("turns", 1, 1, 5)


def test_a_seed_repeats_the_deal():
    first, again, other = (shown(played(f"ladder --seed {n} --level easy")[0]) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return text", "return 1 / 0", "ZeroDivisionError: division by zero (e.py, line 9)"),
        ("return text", "return 7", "a message or None from play(), not 7 (e.py, line 7)"),
        ("return View(", "View(", "a View from view(), not None (e.py, line 10)"),
        ("note=text", "['green']", "a list of marks"),
        ("Row(text, note=text)", "text", "a list of rows"),
        ("def view", "def veiw", "abstract"),
        ("turns=Echo", "Echo", "Game(turns=Class)"),
    ],
)
def test_a_fault_names_the_plugin(old, new, cause):
    plugin = write("e.py", ECHO.replace(old, new))
    result = run("play", "echo", "--dict", "basic", plugins=[plugin], stdin="a\n")
    assert (result.status, result.stderr.count("\n")) == (2, 1)
    assert ("e.py" in result.stderr, cause in result.stderr) == (True, True)


def test_what_does_not_apply_is_refused():
    assert "no puzzle" in refusal(run("solve", "echo", plugins=[write("e.py", ECHO)]))
    assert "games with turns" in refusal(run("play", "scrabble", "--format", "jsonl"))
    assert "board games" in refusal(run("play", "wordle", "--two-players"))

import os

import pytest
from helpers import as_user, refusal, start, unix, write
from plugin_code import turn_game
from screens import started
from turns import mine, played, shown

from wordrack.app.playing.turns import HostedGame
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


CLOCKED = """
def view(self):
    return View([], status=" ".join(self.said), seconds=9 - len(self.said))
"""
LATE = CLOCKED + "def timeout(self):\n    self.said.append('late')"


def test_only_a_turn_or_a_timeout_restarts_the_clock():
    game = started(HostedGame, "mine", plugins=[write("mine.py", turn_game(LATE))])
    game.tick(4)
    for text in ("no", "?", ""):
        game.take(text)
    assert (game.tick(4), game.seconds_left) == (False, 1)
    assert (game.tick(1), game.view.status, game.seconds_left) == (True, "late", 8)
    game.take("end")
    assert (game.seconds_left, game.ending()) == (None, "Game over. Score: 2.")


def test_a_game_without_a_timeout_is_lost_on_time():
    assert mine(CLOCKED, "/timeout").rows[-1]["outcome"]["won"] is False


def test_without_a_clock_nothing_runs_out():
    states = mine(LATE, "/timeout end", "--untimed", call=as_user).rows
    assert (states[0]["seconds"], states[1]["message"]) == (None, "no clock is running")
    mine(LATE, "end", call=as_user)
    rows = as_user("stats", "--format", "json").rows
    assert [(row["mode"], row["won"]) for row in rows] == [("piped", None), ("untimed", None)]
    assert mine("", "/timeout").rows[-1]["status"] == "/timeout"


def test_timeouts_are_replayed_even_once_the_clock_is_off():
    mine(LATE, "/timeout", "--save g.json")
    [state] = mine(LATE, "", "--resume g.json --untimed").rows
    assert (state["status"], state["seconds"]) == ("late", None)


@unix
def test_line_by_line_on_a_terminal_the_clock_runs():
    import pty

    body = "def view(self):\n    return View([], seconds=0.05)"
    ours, theirs = pty.openpty()
    plugin = write("mine.py", turn_game(body))
    with start("play", "mine", "--plain", "--plugin", plugin, stdin=theirs, stdout=theirs) as game:
        assert game.wait(60) == 0
    assert b"You lose. Score: 0. Time is up." in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


def test_line_by_line_texts_keep_their_lines_and_long_cells_stay_apart():
    body = """
        def play(self, text):
            return "one\\ntwo"
        def view(self):
            first = Row(["cat", "dog", "x"], ["right", "", ""])
            return View([first, Row("a b", keys=["a2", "b2", "c2"])], status="three\\nfour")
    """
    out = run("play", "mine", plugins=[write("mine.py", turn_game(body))], stdin="a\n").stdout
    assert "\n[CAT]  DOG   X\n  A          B   a2    c2\nthree\nfour\n> \none\ntwo\n" in out


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("View([], seconds=0)", "above 0"),
        ("View([], buttons=['/pass'])", "labels by turn"),
        ("View([], buttons={'/pass': ' '})", "labels by turn"),
        ("View([], buttons=dict(zip('abcdefghij', 'x' * 10)))", "up to 9"),
        ("View([], seconds='8')", "above 0"),
        ("View([Row('ab', keys=['a1'])])", "a key for each"),
    ],
)
def test_a_bad_clock_or_key_is_the_plugins_fault(code, cause):
    assert cause in refusal(mine(f"def view(self):\n    return {code}"))


def test_rounds_beside_turns_get_a_note():
    result = mine("", options="rounds=Rounds(seconds=5)")
    assert (result.status, "does not use its rounds" in result.stderr) == (0, True)


@pytest.mark.parametrize(("colours", "grid"), [("usual", "🟨🟨🟩🟨⬛"), ("contrast", "🟦🟦🟧🟦⬛")])
def test_a_grid_to_share(colours, grid, monkeypatch):
    monkeypatch.setenv("WORDRACK_COLOURS", colours)
    line = "play", "wordle", "apple"
    out = as_user(*line, stdin="paper\napple\n").stdout
    assert f"\nwordrack wordle: won, score 5\n{grid}\n" in out
    assert "--seed 1: lost" in run("play", "wordle", "--seed", "1", stdin="fuzzy\n" * 6).stdout
    monkeypatch.setenv("WORDRACK_COLOURS", "pink")
    assert "WORDRACK_COLOURS" in refusal(as_user(*line))


def test_any_kind_of_number_is_a_clock():
    body = """
        def view(self):
            from fractions import Fraction
            return View([], seconds=Fraction(5, 2))
    """
    assert mine(body, "", "--save g.json").rows[0]["seconds"] == 2.5

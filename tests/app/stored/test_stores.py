import json
import sqlite3
from contextlib import closing

import pytest
from helpers import as_user, start, write
from plugin_code import turn_game
from turns import mine

from wordrack.app.stored.stores import STORES

VIEW = """
def view(self):
    return View([], status=" ".join(self.host.store.get("seen", [])))
"""
WAYS = {
    "anew": """
def play(self, text):
    self.host.store["seen"] = [*self.host.store.get("seen", []), text]
""",
    "in place": """
def play(self, text):
    self.host.store.setdefault("seen", []).append(text)
""",
    "held": """
def __init__(self, host):
    self.host, self.said, self.seen = host, [], host.store.setdefault("seen", [])
def play(self, text):
    self.seen.append(text)
""",
}
REMEMBERS = VIEW + WAYS["anew"]


def status(result):
    return result.rows[-1]["status"]


def process():
    return start("play", "mine", "--plugin", "mine.py", "--format", "jsonl")


def turn(game, text):
    print(text, file=game.stdin, flush=True)
    return json.loads(game.stdout.readline())["status"]


@pytest.mark.parametrize("way", WAYS)
def test_two_games_at_once_lose_nothing_even_to_a_kill(way):
    write("mine.py", turn_game(VIEW + WAYS[way]))
    with process() as one, process() as other:
        for game in (one, other):
            game.stdout.readline()
        assert [turn(one, "a"), turn(other, "b"), turn(one, "c")] == ["a", "a b", "a b c"]
        for game in (one, other):
            print(*range(25), sep="\n", file=game.stdin, flush=True)
        for game in (one, other):
            for _ in range(25):
                game.stdout.readline()
            game.kill()
    seen = status(mine(VIEW, call=as_user)).split()
    assert sorted(seen) == sorted([*"abc", *map(str, range(25)), *map(str, range(25))])


def test_each_game_has_its_own_and_tests_keep_it_in_memory():
    assert (status(mine(REMEMBERS, "a b")), STORES.path().exists()) == ("a b", False)
    mine(REMEMBERS, "a", call=as_user)
    write("more.toml", '[games.other]\nextends = "mine"')
    plugins = "--plugin", "mine.py", "--plugin", "more.toml"
    assert status(as_user("play", "other", *plugins, "--format", "jsonl", stdin="z\n")) == "z"
    assert status(mine(REMEMBERS)) == ""


def test_it_is_a_mapping_of_copies():
    body = """
        def play(self, text):
            store, own = self.host.store, [1]
            store.update(a=own, b=(2, None), c={"é": 0.5})
            own.append(2)
            del store["c"]
        def view(self):
            return View([], status=f"{len(self.host.store)} {self.host.store}")
    """
    mine(body, "x", call=as_user)
    assert status(mine(body, call=as_user)) == "2 {'a': [1], 'b': [2, None]}"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("store['x'] = {1, 2}", "is not JSON"),
        ("store['x'] = {1: 2}", "is not JSON"),
        ("store['x'] = float('nan')", "is not JSON"),
        ("store['x'] = chr(0xD800)", "is not JSON"),
        ("store['seen'].append(self)", "is not JSON"),
        ("store[1] = 2", "a string for a key"),
        ("store.update(x='x' * 600_000, y='y' * 600_000)", "the limit of 1 MiB"),
    ],
)
def test_what_it_cannot_hold_ends_the_game_and_changes_nothing(code, cause):
    mine(REMEMBERS, "a", call=as_user)
    result = mine(f"def play(self, text):\n    self.host.{code}", "x", call=as_user)
    assert (result.status, result.stderr.count("\n")) == (2, 1)
    assert ('"mine"' in result.stderr, cause in result.stderr) == (True, True)
    with closing(sqlite3.connect(STORES.path())) as database:
        assert database.execute("SELECT key, json FROM entries").fetchall() == [("seen", '["a"]')]


@pytest.mark.parametrize("harm", ["PRAGMA user_version = 2", "UPDATE entries SET json = '[1'"])
def test_a_bad_database_ends_the_game_and_is_left_alone(harm):
    mine(REMEMBERS, "a", call=as_user)
    with closing(sqlite3.connect(STORES.path())) as database, database:
        database.execute(harm)
    before = STORES.path().read_bytes()
    result = mine(WAYS["anew"], "b", call=as_user)
    assert (result.status, "left as it is" in result.stderr) == (2, True)
    assert STORES.path().read_bytes() == before


@pytest.mark.parametrize("way", WAYS)
def test_a_resumed_game_neither_stores_again_nor_minds_what_came_since(way):
    body = VIEW + WAYS[way]
    mine(body, "a", call=as_user)
    mine(body, "b", "--save g.json", call=as_user)
    mine(body, "c", call=as_user)
    states = mine(body, "d", "--resume g.json", call=as_user).rows
    assert [state["status"] for state in states] == ["a b", "a b c d"]
    assert status(mine(body, "", "--resume g.json", call=as_user)) == "a b c d"

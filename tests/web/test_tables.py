"""The games, the board and a sitting, as a page steps through them."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest
from helpers import CAT, FIXTURES, as_user, start, write
from hypothesis import given, settings
from hypothesis import strategies as st
from plugin_code import HEAD, hook, turn_game

from serving import served
from wordrack import Registry

GAMES = list(Registry(installed=False).catalogue("game"))
TIMED = turn_game("""
def view(self):
    return View([], status=" ".join(self.said), seconds=10)
def timeout(self):
    self.said.append("late")
""")


def rack_of(scene):
    return "".join("-" if it["at"] else it["tile"] for it in scene["rack"])


def at_a_board(serve, rack, code=None, **options):
    server = serve(code, dictionary=str(write("w.txt", "at cat cats act")))
    visitor = server.guest()
    visitor.play("scrabble", seed="1", **options)
    server.game().state.racks[0] = list(rack)
    return visitor


def test_home_has_every_game_and_each_opens(serve):
    visitor = serve(turn_game("def __init__(self, host, word): super().__init__(host)")).guest()
    games = {it["name"]: it for it in visitor.ask("home")["games"]}
    assert list(games) == [*GAMES, "mine"]
    assert [name for name in games if games[name]["needsInputs"]] == ["mine"]
    for name, game in games.items():
        opened = visitor.ask("play", game=name, inputs="cat" * game["needsInputs"])
        assert opened["kind"] == game["kind"]
        assert opened["about"]["rules"]
        assert " --" not in " ".join(opened["about"]["rules"])


def test_a_seed_deals_the_terminals_puzzle_and_keeps_its_secret(serve):
    turns = "fuzzy\njiffy\nmummy\npuppy\nvivid\nkayak\n"
    printed = as_user("play", "wordle", "--seed", 7, "--format", "jsonl", stdin=turns).stdout
    secret = json.loads(printed.splitlines()[-1])["outcome"]["message"][-6:-1]
    visitor = serve().guest()
    assert secret not in visitor.post("play", game="wordle", seed="7").text.upper()
    visitor.play("wordle", seed="7")
    assert visitor.step("turn", secret)["ending"]["won"]


def test_a_round_and_a_board_hide_their_words_and_tiles(serve):
    server = serve()
    visitor = server.guest()
    scene = visitor.play("text-twist", inputs="wonder")
    assert {face for slot in scene["slots"] for face in slot["faces"]} == {""}
    assert "DROWN" not in json.dumps(scene).upper()
    visitor.play("scrabble", two_players="1")
    visitor.step("offer", "pass")
    scene = visitor.step("confirm")
    assert (scene["mode"], scene["rack"], scene["unseen"]) == ("handover", [], [])
    assert rack_of(visitor.step("confirm")) == "".join(server.game().state.racks[1])


def test_a_game_goes_on_in_its_own_browser(serve):
    server = serve(turn_game(""))
    visitor, friend = server.guest(), server.guest()
    seed = visitor.ask("play", game="mine")["about"]["link"].partition("=")[2]
    visitor.step("turn", "one")
    assert visitor.play("mine")["status"] == visitor.play("mine", seed=seed)["status"] == "one"
    assert (
        friend.play("mine", seed=seed)["status"] == visitor.play("mine", fresh="1")["status"] == ""
    )
    assert [it["address"] for it in visitor.ask("home")["going"]] == [f"/play/mine?seed={seed}"]


def test_a_daily_outlasts_the_server_and_is_recorded_once():
    plugin = write("mine.py", turn_game(""))
    for turn, status in ("one", "one"), ("end", "one end"):
        with served(plugin) as server:
            phone, desk = server.guest(), server.guest()
            phone.play("mine", daily="1"), phone.step("turn", turn)
            assert desk.play("mine", daily="1")["status"] == status
            assert desk.ask("home")["games"][-1]["isDoneToday"] == (turn == "end")
    [row] = as_user("stats", "--format", "json").rows
    assert (row["played"], row["best"], row["streak"]) == (1, 2, 1)


def test_a_daily_passes_between_the_terminal_and_a_page_and_its_options(serve):
    server = serve(turn_game(""))
    visitor = server.guest()
    visitor.play("mine", daily="1"), visitor.step("turn", "page")
    file = server.game().file.path
    with start("play", "mine", "--plugin", "mine.py", "--resume", file) as terminal:
        assert terminal.communicate("terminal\n")[1].startswith("wordrack: saved")
    assert visitor.post("step", table=visitor.table, step=["turn", "stale"]).status == 410
    assert visitor.play("mine", daily="1")["status"] == "page terminal"
    assert visitor.play("mine", daily="1", level="medium")["status"] == "page terminal"
    assert visitor.ask("step", table=visitor.table, step=["turn", "on"])["notes"] == []
    assert len(visitor.ask("home")["going"]) == 1


def test_a_daily_goes_on_past_midnight_until_it_is_over(serve, monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    visitor = serve(turn_game("")).guest()
    day = visitor.ask("play", game="mine", daily="1")["about"]["day"]
    visitor.step("turn", "late")
    monkeypatch.setattr("wordrack.app.playing.playing.date", Tomorrow)
    assert visitor.play("mine", daily="1")["status"] == ""
    assert visitor.play("mine", daily=day)["status"] == "late"
    visitor.step("turn", "end")
    assert visitor.play("mine", daily=day)["status"] == ""


def test_a_board_is_not_charged_for_the_silence_before_the_server_stops(silence):
    for clock in "1:00", "0:57":
        with served(dictionary="basic") as server:
            scene = server.guest().play("scrabble", daily="1", minutes="1")
            assert scene["players"][0]["clock"] == clock
            silence(600)


def test_a_run_is_one_record_that_follows_its_score(serve):
    visitor = serve().guest()
    visitor.play("text-twist", inputs="wonder")
    scores = [visitor.step("guess", word)["score"] for word in ("now", "wonder")]
    [row] = visitor.ask("home")["records"]
    assert (row["mode"], row["played"], str(row["best"])) == ("timed", 1, scores[1])


def test_a_clock_stops_while_its_page_is_silent(serve, silence):
    visitor = serve(TIMED).guest()
    visitor.play("mine")
    silence(2)
    assert visitor.step()["clock"]["left"] == 8
    silence(600)
    assert visitor.play("mine")["clock"]["left"] == 5
    silence(3), visitor.step(), silence(3)
    assert visitor.step("turn", "meant-for-the-last")["status"] == "late"


def test_so_do_those_of_a_round_and_a_board(serve, silence):
    visitor = serve().guest()
    visitor.play("text-twist")
    silence(600)
    assert visitor.step("pause")["clock"]["left"] == 117
    silence(2)
    scene = visitor.step()
    assert (scene["clock"]["left"], scene["slots"], scene["clue"]) == (117, [], None)
    visitor.play("scrabble", minutes="1")
    silence(600)
    assert [it["clock"] for it in visitor.step()["players"]] == ["0:57", "1:00"]


def test_tiles_are_put_moved_named_and_scored_before_they_are_played(serve):
    visitor = at_a_board(serve, "TC?SEEE")
    assert "must cover H8" in visitor.step("put", 1, 6, 7)["draft"]["fault"]
    assert visitor.step("put", 0, 6, 7)["refusal"] == "H7 has a tile already"
    assert visitor.step("put", 2, 7, 7)["mode"] == "blank"
    assert visitor.step("blank", "a")["picture"]["cursor"] == {"place": [8, 7], "across": False}
    assert visitor.step("pick", 0)["draft"] == {"move": "H7 CaT", "score": "8"}
    assert rack_of(visitor.step("rack", 3, 0)) == "S---EEE"
    assert rack_of(visitor.step("rack", 1, 6)) == "S--EEET"
    visitor.step("put", 6, 8, 7)
    scene = visitor.step("confirm")
    assert (scene["mode"], scene["history"]) == ("thinking", [[0, "H7 CaT", "+8"]])
    assert visitor.step("hint")["mode"] == "thinking"
    assert len(visitor.step("think")["history"]) == 2
    assert visitor.step("undo")["history"] == []


def test_a_phony_is_challenged_off(serve):
    visitor = at_a_board(serve, "TACSEEE", two_players="1", challenge="double")
    for step in [*(["type", letter] for letter in "tac"), ["confirm"], ["confirm"]]:
        scene = visitor.step(*step)
    assert scene["openPlay"] == "8H TAC"
    visitor.step("offer", "challenge")
    assert visitor.step("confirm")["news"] == "Player 1: challenged off -10"


def test_a_bots_fault_loses_no_turn_and_makes_no_file(serve):
    visitor = at_a_board(
        serve, "CATSEEE", HEAD + hook("bots", "{'bad': lambda f, p: 1 / 0}"), bot="bad"
    )
    visitor.step("hint"), visitor.step("confirm")
    assert "ZeroDivisionError" in visitor.post("step", table=visitor.table, step=["think"]).error[1]
    assert (visitor.step()["mode"], list(Path().glob("*.gcg"))) == ("thinking", [])


def test_a_review_says_what_the_command_does(serve):
    visitor = serve(dictionary="basic").guest()
    scene = visitor.play("scrabble", seed="2", level="easy")
    while not scene["ending"]:
        scene = [visitor.step(verb) for verb in ("hint", "confirm", "think")][-1]
    rows = as_user("review", write("g.gcg", scene["ending"]["record"]), "--format", "json").rows
    missed = next(row for row in rows if row["missed"])
    review = visitor.step("review", missed["turn"], 1)["review"]
    assert review["best"] == [
        f"{missed['best_coordinate']} {missed['best_word']}",
        str(missed["best_score"]),
    ]
    assert [int(it[-1]) for it in review["totals"]] == [
        sum(row["missed"] for row in rows if row["player"] == it) for it in ("You", "Computer")
    ]


@pytest.mark.parametrize(
    "options",
    [
        {"rack": "aeinrs?", "exact": "1", "hooks": "1", "sort": "probability"},
        {"pattern": "c?t*", "max-length": "5", "without": "s", "scores": "wordfeud"},
    ],
)
def test_find_gives_what_the_command_does(serve, options):
    flags = [f"--{key}" + f"={it}" * (it != "1") for key, it in options.items() if key != "rack"]
    rack = [options["rack"]] if "rack" in options else []
    rows = as_user("find", *rack, *flags, "--format", "json").rows
    found = serve().guest().ask("find", **options, skip="3")
    assert found["total"] == len(rows)
    assert [{key: it[key] for key in rows[0]} for it in found["words"]] == rows[3:53]


def test_a_refused_word_is_left_out_of_later_boards_too(serve):
    visitor = serve().guest()
    moves = visitor.ask("board", text=f"{CAT} JUMBLED/")["scene"]["moves"]
    assert moves[0]["move"] == "7H JUMBLED"
    visitor.step("refuse", "jumbled")
    scene = visitor.ask("board", text=f"{CAT} JUMBLED/")["scene"]
    assert (scene["refused"], "JUMBLED" in json.dumps(scene["moves"])) == (["JUMBLED"], False)
    assert visitor.step("allow", "JUMBLED")["moves"] == moves


def test_a_pasted_game_is_stepped_through_and_a_bad_paste_keeps_it(serve):
    visitor = serve().guest()
    first = visitor.ask("board", text=(FIXTURES / "challenged.gcg").read_text())["scene"]
    assert (first["turn"][0], first["moves"][0]["wasPlayed"]) == (1, True)
    visitor.step("play")
    assert visitor.post("board", text="15/15 X").status == 400
    assert visitor.ask("board")["scene"]["turn"][0] == 2


def test_a_sitting_stores_each_grade(serve):
    as_user("deck", "add", "cats", "cat", "--exact")
    visitor = serve().guest()
    assert visitor.ask("study", deck="cats")["scene"]["rows"][0]["faces"] == list("ACT")
    visitor.step("turn", "act")
    assert "Found: ACT" in visitor.ask("study", deck="cats")["scene"]["status"]
    assert "You learned 1 new one" in visitor.step("turn", "cat")["ending"]["text"]
    assert visitor.ask("decks")["decks"][0]["new"] == 0
    assert not visitor.step("turn", "/undo")["ending"]


VERBS = """point shift turn pick put rack type blank erase offer confirm cancel pause shuffle hint
undo think review guess twist give-up explain next-round clear mine theirs take-off new-rack scores
choose order stop play step refuse allow""".split()  # noqa: SIM905
PARTS = st.integers(-2, 16) | st.sampled_from(["a", "t", "?", "pass", "exchange", "", "é", 10**30])
STEPS = st.tuples(st.sampled_from(VERBS), st.lists(PARTS | st.text(max_size=2), max_size=3))


@pytest.mark.parametrize("game", ["scrabble", "text-twist", "hangman", None])
def test_no_steps_make_the_server_fail(serve, game):
    server = serve(dictionary="basic")

    @settings(max_examples=12)
    @given(st.lists(STEPS, min_size=25, max_size=40))
    def steps_are_taken_or_refused(steps):
        visitor = server.guest()
        visitor.ask("play" if game else "board", game=game or "scrabble")
        for verb, parts in steps:
            reply = visitor.post("step", table=visitor.table, step=[verb, *parts])
            assert reply.status in (200, 400), reply.text

    steps_are_taken_or_refused()

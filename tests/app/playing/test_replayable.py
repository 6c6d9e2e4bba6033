import json
from datetime import date
from pathlib import Path

import pytest
from helpers import as_user, mutated, refusal, write
from hypothesis import given
from hypothesis import strategies as st
from screens import workspace_of
from turns import mine, played

from wordrack import InputError
from wordrack.app.playing.board import BoardGame
from wordrack.app.playing.guessing import GuessingGame
from wordrack.app.playing.playing import PlayOptions, Request
from wordrack.app.playing.turns import HostedGame
from wordrack.app.stored.records import standings
from wordrack.testing import run

FILE = Path("g.json")


def begun(kind, name, dictionary="basic", **options):
    workspace, options = workspace_of(dictionary=dictionary), PlayOptions(**options)
    game = kind.begin(Request(workspace, name, (), options))
    game.is_worth_rescuing = not options.one_round  # as on the full screen
    return game


@pytest.mark.parametrize(
    ("game", "before", "after"),
    [
        ("wordle --length 6", "planet zzz ?", "stream"),
        ("hangman", "e a", "? s"),
        ("ghost --level hard", "s", "a"),
        ("ladder cold warm", "cord", "card ward warm"),
        ("letter-boxed --without z", "?", "zzz"),
    ],
)
def test_a_resumed_game_goes_on_as_if_unbroken(game, before, after):
    whole = played(f"{game} --seed 2", f"{before} {after}")
    played(f"{game} --seed 2 --save g.json", before)
    assert played(f"{game.split()[0]} --resume g.json", after) == whole[len(before.split()) :]


def test_text_twist_line_by_line():
    words = "--dict", write("w.txt", "sin sat stun sustain")
    whole = run("play", "text-twist", *words, "--seed", "1", stdin="sin\nt\nh\nt\nstun\n").stdout
    run("play", "text-twist", *words, "--seed", "1", "--save", FILE, stdin="sin\nt\nh\nq\n")
    rest = run("play", "text-twist", "--resume", FILE, stdin="t\nstun\n")
    assert whole.endswith(rest.stdout)
    assert "go on with `wordrack play text-twist --resume g.json`" in rest.stderr


STEPS = st.sampled_from(["word", "longest", "junk", "twist", "hint", "nudge", "tick", "give_up"])


@given(st.lists(STEPS, max_size=12))
def test_any_run_of_rounds_is_resumed_as_it_was(steps):
    FILE.unlink(missing_ok=True)
    words = str(write("w.txt", "sin sat stun sustain ear rat tear retains"))
    game = begun(GuessingGame, "text-twist", words, seed=1, save=FILE)
    for step in steps:
        missing = game.run.round.missing
        if game.run.round_is_over:
            if game.run.can_go_on:
                game.next_round()
        elif step in ("word", "longest", "junk"):
            game.guess({"word": missing[0], "longest": missing[-1]}.get(step, "x y"))
        else:
            getattr(game, step)(*[50] * (step == "tick"))
    game.rescue()
    again = begun(GuessingGame, "text-twist", words, resume=FILE)
    was, now = (
        (it.number, it.points, it.round.tiles, it.round.missing, it.seconds_left, it.round_is_over)
        for it in (game.run, again.run)
    )
    assert was == now


@pytest.mark.parametrize(("turns", "mode"), [("", "timed"), ("\n", "untimed")])
def test_a_timed_game_becomes_untimed_by_play_and_not_by_a_look(turns, mode):
    game = begun(GuessingGame, "text-twist", seed=1, save=FILE)
    game.guess(game.run.long_word)
    game.give_up()
    game.leave()
    as_user("play", "text-twist", "--resume", FILE, stdin=turns)
    assert begun(GuessingGame, "text-twist", resume=FILE).mode == mode
    assert [(row.mode, row.played) for row in standings(date.today())] == [(mode, 1)]


def test_a_resumed_game_does_not_open_on_a_refusal():
    played("wordle --save g.json", "zzz")
    assert played("wordle --resume g.json")[0]["message"] == ""


def test_a_game_that_goes_on_stays_one_record():
    words = "--dict", write("w.txt", "sin sat sustain")
    as_user("play", "text-twist", *words, "--save", FILE, stdin="sin\n")
    for turns in ("sat\n", "sustain\n", ""):
        as_user("play", "text-twist", "--resume", FILE, stdin=turns)
    assert standings(date.today())[0].spread == {670_000: 1}


def changed_list():
    write("w.txt", "bbbbb ccccc")


def changed_format():
    write(FILE, FILE.read_text().replace('"format": 1', '"format": 2'))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (changed_list, "no longer replays"),
        (lambda: Path("w.txt").unlink(), "w.txt"),
        (changed_format, "upgrade"),
        (lambda: write(FILE, FILE.read_text()[:50]), "damaged"),
    ],
)
def test_a_save_that_cannot_go_on_says_why_and_is_left_alone(change, cause):
    played("wordle --save g.json", "", "aaaaa")
    change()
    before = FILE.read_bytes()
    assert cause in refusal(run("play", "wordle", "--resume", FILE))
    assert FILE.read_bytes() == before


@pytest.mark.parametrize("body", ["self.said.append(text * 2)", "1 / 0", "raise InputError('no')"])
def test_a_changed_plugin_is_noticed(body):
    mine("", "a", "--save g.json")
    result = mine(f"def play(self, text):\n    {body}", "", "--resume g.json")
    assert "g.json: it no longer replays, and was left as it is" in refusal(result)


def test_a_list_may_move():
    played("wordle --save g.json", "", "aaaaa")
    moved = Path("w.txt").rename("moved.txt")
    assert "from here on" in run("play", "wordle", "--resume", FILE, "--dict", moved).stderr
    assert run("play", "wordle", "--resume", FILE).status == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wordle --resume g.json --seed 9", "--seed cannot change"),
        ("wordle --resume g.json --level hard", "--level cannot change"),
        ("wordle --resume g.json --length 6", "a filter or a rule cannot change"),
        ("wordle crane --resume g.json", "an input cannot change"),
        ("hangman --resume g.json", "a game of wordle"),
        ("scrabble --resume g.json", "g.json"),
        ("wordle --save g.json", "it exists"),
    ],
)
def test_what_would_change_a_save_is_refused(line, cause):
    played("wordle --seed 1 --save g.json")
    assert cause in refusal(run("play", *line.split()))


@given(st.data())
def test_a_damaged_save_gets_one_line_or_goes_on(data):
    FILE.unlink(missing_ok=True)
    played("wordle --seed 1 --save g.json", "bbbbb", "aaaaa bbbbb")
    fields = json.loads(FILE.read_text())
    key = data.draw(st.sampled_from(list(fields)))
    odd = st.sampled_from([None, -1, 1e999, "x", [1], {"x": 1}, {"0": {"k": "["}}, {"also": [1]}])
    text = data.draw(mutated(FILE.read_text()) | odd.map(lambda it: json.dumps(fields | {key: it})))
    result = run("play", "wordle", "--resume", write(FILE, text))
    assert result.status == 0 or refusal(result)


def test_a_daily_goes_on_whatever_the_screen_and_counts_once():
    game = begun(GuessingGame, "spelling-bee", daily=True)
    first, second, *_ = game.run.round.missing
    game.guess(first)
    game.leave()
    game = begun(GuessingGame, "spelling-bee", one_round=True, daily=True)
    game.guess(second)
    game.leave()
    assert game.run.round.found == [first, second]
    [row] = standings(date.today())
    assert (row.spread, row.streak) == ({game.run.points: 1}, 1)
    assert begun(GuessingGame, "spelling-bee", "common", daily=True).run.round.found == []
    assert game.next_request().daily_file(".json") is None


def test_a_daily_on_a_board_goes_on_too():
    game = begun(BoardGame, "scrabble", daily=True)
    game.state.pass_turn()
    game.settle()
    again = begun(BoardGame, "scrabble", daily=True)
    assert (again.state.position, len(again.state.turns)) == (game.state.position, 2)


def test_through_a_pipe_a_daily_starts_afresh():
    begun(HostedGame, "wordle", daily=True).take("apple")
    result = as_user("play", "wordle", "--daily", "--dict", "basic", "--format", "jsonl")
    assert result.rows[0]["rows"][0]["cells"] == [""] * 5


def test_a_daily_that_no_longer_replays_is_left_alone():
    words = str(write("w.txt", "aaaaa"))
    path = begun(HostedGame, "wordle", words, daily=True).file.path
    before = path.read_bytes()
    changed_list()
    with pytest.raises(InputError, match=r"no longer replays.*starts today's game afresh"):
        begun(HostedGame, "wordle", words, daily=True)
    assert path.read_bytes() == before

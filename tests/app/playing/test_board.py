from pathlib import Path

import pytest
from boards import take_turn
from screens import workspace_of

from wordrack import InputError
from wordrack.app.playing.board import BoardGame
from wordrack.app.playing.playing import PlayOptions, Request
from wordrack.app.stored.records import Result, record
from wordrack.board.strategy.equity import best_choice

FILE = Path("game.gcg")


def request_of(name="scrabble", dictionary="basic", **options):
    workspace = workspace_of(dictionary=dictionary)
    return Request(workspace, name, (), PlayOptions(**options))


def finished(game):
    while not game.state.is_over:
        take_turn(game.state, "medium")
    return game


def test_a_game_without_help_is_a_result_and_may_be_a_personal_best():
    record(Result("scrabble", "computer", "medium", 100_000))
    game = finished(BoardGame.start(request_of(seed=2)))
    assert game.result().points == game.state.total(0) > 100_000
    assert game.standing() == "A new personal best! It was 100."


def test_resuming_does_not_clear_a_hint():
    game = BoardGame.start(request_of(seed=2, save=FILE))
    assert game.hint()[0] == best_choice(game.state.finder, game.state.position)
    del game
    assert finished(BoardGame.start(request_of(resume=FILE))).result() is None


def test_undo_stops_where_the_game_was_resumed():
    game = BoardGame.start(request_of(seed=2, save=FILE))
    game.state.pass_turn()
    game.save()
    del game
    game = BoardGame.start(request_of(resume=FILE))
    game.settle()
    with pytest.raises(InputError, match="since the game was resumed"):
        game.undo()
    assert (len(game.state.turns), game.helped) == (2, False)


def test_another_game_after_a_resumed_one_is_of_the_same_kind():
    BoardGame.start(request_of("wordfeud", level="easy", save=FILE))
    request = request_of(dictionary=None, resume=FILE)
    game = BoardGame.start(request)
    again = BoardGame.start(game.next_request())
    assert (again.setup, again.file) == (game.setup, None)


def test_hints_in_a_finished_game_do_not_repeat_the_note_that_it_began_with(capsys):
    workspace = workspace_of(dictionary="basic", scores="scrabble,q=55")
    options = PlayOptions(level="hard", seed=2)
    game = BoardGame.start(Request(workspace, "scrabble", (), options))
    game.hint()
    finished(game).note_rough_hints()
    assert capsys.readouterr().err.count("equity is approximate") == 1

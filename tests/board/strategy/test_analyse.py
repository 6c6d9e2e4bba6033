from collections import Counter
from itertools import count
from threading import Event
from unittest.mock import patch

import attrs
import pytest
from move_problems import CAT, EMPTY

from wordrack import Board, InputError, Lexicon
from wordrack.board.endgame.prover import Prover
from wordrack.board.strategy import analyse as module
from wordrack.board.strategy import simulation
from wordrack.board.strategy.analyse import analyse
from wordrack.board.strategy.budget import Budget
from wordrack.board.strategy.equity import best_choice, choices
from wordrack.games.scrabble import MoveFinder, Position, position_after
from wordrack.games.scrabble.plugin import SCRABBLE

WORDS = Lexicon(["cat", "cats", "scat", "at", "as", "ta", "tat", "sat", "act", "tea", "eat", "ate"])
OPEN = Position.from_cgp(f"{CAT} AEST/ 10/20 0")


def with_bag(words, tiles):
    return MoveFinder(Lexicon(words), attrs.evolve(SCRABBLE, bag={"?": 0, **Counter(tiles)}))


def test_a_seed_repeats_on_any_number_of_threads():
    def run(seed, threads):
        return analyse(MoveFinder(WORDS), OPEN, iterations=3, seed=seed, threads=threads, top=3)

    first = run(1, 1)
    assert run(1, 3) == first != run(2, 1)
    assert first == sorted(first, key=lambda each: (each.win, each.spread), reverse=True)
    assert [(each.method, each.exact) for each in first] == [("simulation", False)] * 3
    assert list(first[0].as_dict()) == [
        "coordinate", "word", "score", "leave", "equity", "method", "win", "spread", "exact", "line"
    ]  # fmt: skip


@pytest.mark.parametrize(("scores", "win"), [("900/0", 1), ("0/900", 0)])
def test_the_lead_counts_towards_winning(scores, win):
    position = Position.from_cgp(f"{CAT} S/ {scores} 0")
    assert analyse(MoveFinder(WORDS), position, iterations=2, top=1)[0].win == win


def test_it_sees_what_a_known_rack_would_do_with_an_opening():
    """The higher score lets the opponent's Z reach the triple word."""
    finder = MoveFinder(
        Lexicon(["ab", "abz"]), Board([".....", ".....", "...dT", "..d..", "..T.."])
    )
    position = Position.from_cgp("5/5/5/5/5 AB/ZEINRST 0/0 0")
    verdicts = analyse(finder, position, iterations=30, seed=0)
    safe, greedy = (each for each in verdicts if each.move)
    assert (str(safe), safe.score, str(greedy), greedy.score) == ("3B AB", 4, "3C AB", 7)
    assert safe.spread > greedy.spread + 3


def test_near_the_end_it_plays_to_the_finish():
    finder = with_bag(["cats"], "cats" + "v" * 10)
    verdicts = analyse(finder, Position.from_cgp(f"{CAT} S/ 0/0 0"), iterations=60)
    [play] = [each for each in verdicts if each.move]
    assert play.spread == pytest.approx(6 + 7 * 4 - 3 * 4, abs=3)  # both are stuck with Vs


def test_with_the_bag_empty_it_solves_and_deduces_the_other_rack():
    finder = with_bag(["cats", "scats"], "catssq")
    best = analyse(finder, Position.from_cgp(f"{CAT} SS/ 0/33 0"), threads=1)[0]
    assert (best.method, best.spread, best.exact, best.win) == ("endgame", 33, True, 0.5)
    assert best.as_dict()["line"] == ["8G (CAT)S", "pass", "8F S(CATS)"]


@pytest.mark.parametrize(("vs", "method"), [(30, "simulation"), (8, "pre-endgame"), (7, "endgame")])
def test_a_move_that_is_asked_about_is_listed_once_however_poor(vs, method):
    finder = with_bag(["cats", "scats"], "catss" + "v" * vs)
    position = Position.from_cgp(f"{CAT} SS/ 0/0 0")
    [best] = analyse(finder, position, iterations=9, seed=1, top=1)
    asked = ["8F SCATS", best, "8f scats"]
    verdicts = analyse(finder, position, iterations=9, seed=1, top=1, including=asked)
    assert [(str(it), it.method) for it in verdicts] == [
        (str(best), method),
        ("8F S(CAT)S", method),
    ]


def test_it_can_be_stopped_with_the_best_so_far(monkeypatch):
    monkeypatch.setattr(module, "_PROGRESS_SECONDS", 0)
    stop, seen = Event(), []

    def progress(verdicts):
        seen.append(verdicts)
        stop.set()

    assert [analyse(MoveFinder(WORDS), OPEN, seconds=600, progress=progress, stop=stop)] == seen


def test_it_plays_in_another_language_with_fractional_values():
    board = attrs.evolve(SCRABBLE, scores="scrabble,a=0.5")
    finder = MoveFinder(Lexicon(["año", "ña"], language="es"), board)
    verdicts = analyse(finder, Position.from_cgp(f"{EMPTY} AÑO/"), iterations=2, top=40)
    assert {each.score for each in verdicts if each.move and each.word == "AÑO"} == {19}


@pytest.mark.parametrize(
    ("cgp", "options", "reason"),
    [
        (f"{CAT} ZZ/", {}, "2 Z tiles"),
        (f"{CAT} /", {}, "no tiles"),
        (f"{CAT} S/", {"seconds": 0}, "seconds"),
        (f"{CAT} S/", {"seconds": float("nan")}, "seconds"),
        (f"{CAT} S/", {"iterations": 0}, "iterations"),
        (f"{CAT} S/", {"threads": 0}, "threads"),
        (f"{CAT} S/", {"top": 0}, "top"),
        (f"{CAT} S/", {"including": ["8G CATZ"]}, "Z"),
        (f"{CAT} S/", {"including": "8G CATS"}, "list of moves"),
    ],
)
def test_what_cannot_be_analysed_is_refused(cgp, options, reason):
    with pytest.raises(InputError, match=reason):
        analyse(MoveFinder(WORDS), Position.from_cgp(cgp), **options)


def test_stopped_from_the_start_it_goes_by_equity():
    finder, stop = MoveFinder(WORDS), Event()
    stop.set()
    assert analyse(finder, OPEN, stop=stop)[0].turn == best_choice(finder, OPEN).turn


def test_iterations_bound_an_endgame_by_depth_and_not_by_the_clock(monkeypatch):
    monkeypatch.setattr(module, "SECONDS", 1e-9)
    finder = with_bag(["cats", "scats"], "catssq")
    assert analyse(finder, Position.from_cgp(f"{CAT} SS/"), iterations=1)[0].spread == 33


def test_a_round_that_runs_out_of_time_is_given_up(monkeypatch):
    """However many the candidates, the clock is read after each heat of them."""
    ticks = count()
    monkeypatch.setattr(simulation, "_JOB_PLAYOUTS", 2)
    monkeypatch.setattr("time.monotonic", lambda: next(ticks))
    finder = MoveFinder(WORDS)
    verdicts = analyse(finder, OPEN, seconds=6, top=30, threads=1)
    assert [each.equity for each in verdicts] == [
        each.equity for each in choices(finder, OPEN)[:30]
    ]


def test_a_long_list_of_candidates_is_cut_when_time_is_up(monkeypatch):
    stop = Event()
    monkeypatch.setattr(module, "_ALWAYS_LISTED", 4)
    assert len(analyse(MoveFinder(WORDS), OPEN, iterations=1, top=30, stop=stop)) == 30
    stop.set()
    assert len(analyse(MoveFinder(WORDS), OPEN, top=30, stop=stop)) == 4


def test_heats_change_no_verdict(monkeypatch):
    whole = analyse(MoveFinder(WORDS), OPEN, iterations=20, seed=1, top=9)
    monkeypatch.setattr(simulation, "_JOB_PLAYOUTS", 5)
    assert analyse(MoveFinder(WORDS), OPEN, iterations=20, seed=1, top=9) == whole


def test_no_more_threads_start_than_there_are_cores(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    assert [Budget(None, asked, None).threads for asked in (2, 256, None)] == [2, 3, 3]


def test_going_out_ahead_is_a_certain_win_although_nothing_is_proved():
    finder, stop = with_bag(["cats", "scats", "ss"], "catssq"), Event()
    position = Position.from_cgp(f"{CAT} SS/ 0/0 0")
    stop.set()
    with patch.object(Prover, "best_lines", lambda self: iter(())):
        [best] = analyse(finder, position, stop=stop, top=1)
    assert (best.leave, best.win, best.exact) == ("", 1, False)


@pytest.mark.parametrize("scores", ["0/330", "330/0"])
def test_once_the_game_is_decided_spread_ranks_the_moves(scores):
    position = Position.from_cgp(f"{CAT} AEST/ {scores} 0")
    verdicts = analyse(MoveFinder(WORDS), position, iterations=20, seed=3, top=24)
    assert all(not 0.01 <= each.win <= 0.99 for each in verdicts)
    assert verdicts == sorted(verdicts, key=lambda each: -each.spread)


def test_ctrl_c_reaches_the_caller(monkeypatch):
    def interrupt(verdicts):
        raise KeyboardInterrupt

    monkeypatch.setattr(module, "_PROGRESS_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        analyse(MoveFinder(WORDS), OPEN, seconds=600, progress=interrupt)


@pytest.mark.parametrize(
    "call",
    [
        lambda finder: analyse(finder, OPEN, seed="x"),
        lambda finder: choices(finder, "x"),
        lambda finder: finder.best(f"{CAT} S/"),
        lambda finder: finder.leave(OPEN, best_choice(finder, OPEN)),
        lambda finder: position_after(finder, OPEN, None, drawn=["a"]),
    ],
)
def test_a_wrong_type_is_a_misuse(call):
    with pytest.raises(InputError):
        call(MoveFinder(WORDS))

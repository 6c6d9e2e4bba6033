from itertools import permutations
from threading import Event, active_count

import attrs
import pytest
from endgames import endgames, fewer_if_plain, minimax, points_of
from hypothesis import given

from wordrack import Board, InputError, Lexicon
from wordrack.board.endgame.prover import Effort
from wordrack.board.endgame.solver import solve
from wordrack.board.game.state import GameState, Snapshot
from wordrack.board.squares import empty_rows, with_tiles
from wordrack.games.scrabble import MoveFinder, Position

CAT = "15/" * 7 + "6CAT6" + "/15" * 7
WORDS = ["cat", "cats", "scat", "at", "as", "ta"]


def on_cat(racks, rest="0/0 0"):
    return Position.from_cgp(f"{CAT} {racks} {rest}")


def names(solution):
    return [str(move) if move else "pass" for move in solution.line]


@fewer_if_plain
@given(endgames())
def test_the_best_moves_are_those_of_minimax(endgame):
    values = minimax(*endgame)
    solutions = solve(*endgame, top=4)
    assert [each.points for each in solutions] == sorted(values.values(), reverse=True)[:4]
    assert len({each.line[0] for each in solutions}) == len(solutions)
    for each in solutions:
        assert each.exact
        assert each.points == values[each.line[0]] == points_of(*endgame, each.line)


@fewer_if_plain
@given(endgames())
def test_threads_change_nothing(endgame):
    assert solve(*endgame, top=3, threads=3) == solve(*endgame, top=3)


@pytest.mark.parametrize("ending", ["tournament", "casual"])
@pytest.mark.parametrize("racks", ["SQ/AT", "Q/SV", "AS/QT", "Q/V"])
def test_a_real_game_ends_with_the_same_spread(racks, ending):
    lexicon = Lexicon(WORDS)
    board = attrs.evolve(MoveFinder(lexicon).board, ending=ending)
    position = on_cat(racks)
    [solution] = solve(MoveFinder(lexicon, board), position)
    game = GameState(MoveFinder(lexicon, board), 0, Snapshot(position.rows, (), position.racks))
    for move in solution.line:
        game.play(move) if move else game.pass_turn()
    while not game.is_over:
        game.pass_turn()
    assert game.total(0) - game.total(1) == solution.points


def test_two_passes_end_a_line():
    [solution] = solve(MoveFinder(Lexicon(WORDS)), on_cat("Q/V"))
    assert (solution.line, solution.points, solution.exact) == ((None, None), -6000, True)


@pytest.mark.parametrize(("opcodes", "bonus"), [("", 50), ("bb 35;", 35)])
def test_a_bingo_earns_the_bonus(opcodes, bonus):
    finder = MoveFinder(Lexicon(["cat", "catalogues"]))
    position = Position.from_cgp(f"{CAT.replace('6CAT6', '5CAT7')} ALOGUES/Q 0/0 0 {opcodes}")
    [solution] = solve(finder, position)
    assert solution.points == (3 * 15 + bonus + 2 * 10) * 1000


def test_tiles_of_several_letters_on_the_largest_board():
    lexicon = Lexicon(["ocho", "olla", "chal", "la", "al", "allá"], language="es")
    finder = MoveFinder(lexicon, Board(["." * 20 + "T"] * 21, language="en"))
    rows = with_tiles(empty_rows(21), [(20, 17, "O"), (17, 20, "A")])
    position = Position(rows, racks=("[CH]O?", "[LL]AL"))
    [solution] = solve(finder, position)
    assert solution.points == max(minimax(finder, position).values())
    assert solution.points == points_of(finder, position, solution.line)


def test_the_first_play_on_an_empty_board_may_go_down():
    finder = MoveFinder(Lexicon(["at"]), Board([".....", "..T..", ".....", ".....", "....."]))
    [solution] = solve(finder, Position(empty_rows(5), racks=("AT", "Q")))
    assert (names(solution), solution.points) == (["C2 AT"], 26_000)


def test_fewer_moves_than_are_asked_for():
    solutions = solve(MoveFinder(Lexicon(["cat", "cats"])), on_cat("S/Q"), top=9)
    assert [names(each)[0] for each in solutions] == ["8G (CAT)S", "pass"]


@pytest.fixture
def long_search():
    """Seven tiles that fit nearly anywhere, one at a time, against a Q that is stuck."""
    words = ["".join(word) for word in permutations("catbdefghi", 2)]
    return MoveFinder(Lexicon(words)), on_cat("BDEFGHI/Q")


def assert_guessed(long_search, solutions, count):
    assert len({each.line[0] for each in solutions}) == count
    assert [each.points for each in solutions] == sorted(s.points for s in solutions)[::-1]
    for each in solutions:
        assert not each.exact
        points_of(*long_search, each.line)


def test_no_time_still_gives_legal_lines(long_search):
    assert_guessed(long_search, solve(*long_search, top=3, seconds=0), 3)


def test_progress_is_shown_until_told_to_stop(long_search):
    stop, shown = Event(), []
    solutions = solve(
        *long_search, top=2, stop=stop, progress=lambda s: (shown.append(s), stop.set())
    )
    assert_guessed(long_search, shown[0], 2)
    assert_guessed(long_search, solutions, 2)


def test_an_interrupt_stops_the_threads_and_goes_on_to_the_caller(long_search):
    def interrupt(solutions):
        raise KeyboardInterrupt

    threads_before = active_count()
    with pytest.raises(KeyboardInterrupt):
        solve(*long_search, threads=2, progress=interrupt)
    assert active_count() == threads_before


def test_a_limited_depth_gives_the_same_guess_on_any_threads(long_search):
    solutions = solve(*long_search, top=2, effort=Effort(1, 10**9))
    assert_guessed(long_search, solutions, 2)
    assert solve(*long_search, top=2, effort=Effort(1, 10**9), threads=4) == solutions


def test_a_limit_on_the_moves_ends_a_deep_search_at_the_same_point(long_search):
    solutions = solve(*long_search, top=2, effort=Effort(18, 50_000))
    assert_guessed(long_search, solutions, 2)
    assert solve(*long_search, top=2, effort=Effort(18, 50_000)) == solutions


def test_a_play_for_no_points_starts_the_count_of_passes_again():
    """One more pass would end the game. Instead the S is played, and the Q can go out."""
    scores = dict.fromkeys("catsv", 0) | {"q": 10, "i": 0}
    finder = MoveFinder(Lexicon(["cat", "cats", "qs"]), Board(["." * 15] * 15, scores=scores))
    solutions = solve(finder, on_cat("SV/Q", "0/0 5"), top=2)
    assert [(names(each), each.points) for each in solutions] == [
        (["pass"], 10_000),
        (["8G (CAT)S", "J7 Q(S)"], -10_000),
    ]


@pytest.mark.parametrize("racks", ["S/", "/S"])
def test_both_racks_are_needed(racks):
    with pytest.raises(InputError, match="tiles on both racks"):
        solve(MoveFinder(Lexicon(WORDS)), on_cat(racks))


def test_values_too_large_to_add_up_are_refused():
    board = Board(["..Q.."] * 5, scores={"a": 10**12, "t": 0.001})
    with pytest.raises(InputError, match="more than can be counted"):
        solve(MoveFinder(Lexicon(["at"]), board), Position(empty_rows(5), racks=("AT", "T")))

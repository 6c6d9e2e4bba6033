"""The move kernel, against the referee trying every word on every square."""

import pickle
from collections import Counter
from itertools import product

import attrs
import pytest
from helpers import shipped
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import Board, InputError, Lexicon, Registry
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.games.scrabble.position import empty_rows, with_tiles
from wordrack.games.scrabble.referee import Referee

EMPTY = "/".join(["15"] * 15)
CAT = "15/" * 7 + "6CAT6" + "/15" * 7


def every_move(lexicon, board, position):
    referee, rows, size = Referee(lexicon, board), position.rows, board.size
    rack, found = Counter(position.rack), {}
    directions = [True, False] if any(map(any, rows)) else [True]
    for word, across, line, start in product(lexicon, directions, range(size), range(size)):
        squares = [(line, n) if across else (n, line) for n in range(start, start + len(word))]
        if start + len(word) > size:
            continue
        spelt = [(*square, letter) for square, letter in zip(squares, word, strict=True)]
        if any(rows[r][c].lower() not in ("", letter) for r, c, letter in spelt):
            continue
        new = [(r, c, letter) for r, c, letter in spelt if not rows[r][c]]
        for tiles in product(*[(letter.upper(), letter) for *_, letter in new]):
            if new and Counter("?" if tile.islower() else tile for tile in tiles) <= rack:
                placed = [(r, c, tile) for (r, c, _), tile in zip(new, tiles, strict=True)]
                move = referee.move(rows, placed, across)
                if not referee.misplacement(move) and not referee.phonies(move):
                    found[move.placed] = move
    return list(found.values())


@st.composite
def problems(draw):
    size = draw(st.sampled_from([5, 7, 9]))
    signs = st.text(".....dtqDTQ", min_size=size, max_size=size)
    value = draw(st.sampled_from([st.integers(0, 10), st.sampled_from([-2, 0, 0.5, 7])]))
    board = Board(
        draw(st.lists(signs, min_size=size, max_size=size)),
        bonus=draw(st.sampled_from([50, 0, -5])),
        scores={letter: draw(value) for letter in "abc"},
    )
    square = st.integers(0, size - 1)
    tiles = draw(st.lists(st.tuples(square, square, st.sampled_from("ABCABCa")), max_size=12))
    reals = draw(st.text("ABC", min_size=1, max_size=7) | st.text("AB", min_size=7, max_size=7))
    rack = (draw(st.sampled_from(["", "", "?", "??"])) + reals)[:7]
    words = draw(st.lists(st.text("abc", min_size=1, max_size=4), min_size=6, max_size=14))
    long = "".join(draw(st.permutations(rack.lower().replace("?", "c"))))
    lexicon = Lexicon([*words, "ab", "ba", long, long[:3] + "a" + long[3:]])
    return lexicon, board, Position(with_tiles(empty_rows(size), tiles), racks=(rack, ""))


@settings(max_examples=settings().max_examples // 2)
@given(problems())
def test_every_move_once_with_its_score(problem):
    lexicon, board, position = problem
    moves = list(MoveFinder(lexicon, board).moves(position))
    assert Counter(moves) == Counter(every_move(*problem))
    assert [move.score for move in moves] == sorted((move.score for move in moves), reverse=True)


@given(problems(), st.lists(st.integers(-30, 30), min_size=4, max_size=4))
def test_bounds_never_lose_the_best_move(problem, worths):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    moves = finder.moves(position)
    assert finder.best(position) == (moves[0] if moves else None)

    worth = {tile: 1000 * value for tile, value in zip("ABC?", worths, strict=True)}
    rack = sorted(position.rack, key="ABC?".index)
    parts = range(1 << len(rack))
    leaves = [sum(worth[t] for n, t in enumerate(rack) if part >> n & 1) for part in parts]

    def equity(move):
        return move.points - sum(worth["?" if t.islower() else t] for *_, t in move.placed)

    def rank(move):
        tiles = [(tile.islower(), tile) for *_, tile in move.placed]
        return -equity(move), not move.across, move.placed[0][:2], len(tiles), tiles

    assert finder.best_with_leaves(position, leaves) == min(moves, key=rank, default=None)


def test_a_whole_game_on_the_real_board_agrees_with_the_referee():
    lexicon, board = shipped("basic"), Registry().game("scrabble").board
    finder, referee = MoveFinder(lexicon), Referee(lexicon, board)
    position = Position.from_cgp(EMPTY)
    for rack in ["RETAINS", "QUIZED?", "HOLDING", "MAJOR", "EXPORT?", "CABINET", "AEIOULS"]:
        position = position.with_rack(rack)
        moves = finder.moves(position)
        for move in moves[:: len(moves) // 40 + 1]:
            assert referee.move(position.rows, move.placed, move.across) == move
            assert (referee.misplacement(move), referee.phonies(move)) == (None, [])
        assert finder.best(position) == moves[0]
        position = attrs.evolve(position, rows=with_tiles(position.rows, moves[0].placed))


def listed(words, cgp, game="scrabble", language="en"):
    finder = MoveFinder(Lexicon(words, language=language), Registry().game(game).board)
    return [f"{move} {move.score}" for move in finder.moves(Position.from_cgp(cgp))]


@pytest.mark.parametrize(
    ("game", "best"), [("scrabble", 128), ("words-with-friends", 101), ("wordfeud", 104)]
)
def test_the_highest_opening(game, best):
    scores = [move.split()[-1] for move in listed(["muzjiks"], f"{EMPTY} MUZJIKS/", game)]
    assert (len(scores), scores[0]) == (7, str(best))


def test_notation_and_blanks():
    assert listed(["cats", "scat", "as"], f"{CAT} ?/") == [
        "8F s(CAT) 5",
        "8G (CAT)s 5",
        "H8 (A)s 1",
    ]


def test_tiles_of_several_letters():
    cgp = "15/" * 7 + "7O[CH]6" + "/15" * 7 + " ?O/"
    assert listed(["chocho"], cgp, language="es") == ["8G [ch](O[CH])O 7"]


def test_the_bonus_can_come_from_the_position():
    assert listed(["muzjiks"], f"{EMPTY} MUZJIKS/ 0/0 0 bb 0;")[0].endswith(" 78")


@pytest.mark.parametrize(
    ("cgp", "message"),
    [
        (f"{EMPTY} ABCDEFGH/", "8 tiles"),
        (CAT.replace("A", "Ж") + " A/", "square H8"),
        ("5/5/5/5/5 A/", "5 rows"),
    ],
)
def test_a_position_that_does_not_fit_says_where(cgp, message):
    with pytest.raises(InputError, match=message):
        listed(["cat"], cgp)


def test_a_tile_without_a_value_is_named():
    finder = MoveFinder(Lexicon(["cats"]), Board(["." * 15] * 15, scores={"c": 1, "a": 1, "t": 1}))
    with pytest.raises(InputError, match="no value for S"):
        finder.moves(Position.from_cgp(f"{CAT} S/"))


def test_finders_and_moves_pickle():
    finder, position = MoveFinder(shipped("basic")), Position.from_cgp(f"{CAT} SO/")
    moves = finder.moves(position)
    assert pickle.loads(pickle.dumps(finder)).moves(position) == moves
    assert pickle.loads(pickle.dumps(moves)) == list(moves) != []

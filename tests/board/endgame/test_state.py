import attrs
from endgames import by_referee, endgames, fewer_if_plain, new_game, play, worth
from hypothesis import given
from hypothesis import strategies as st

from wordrack.board.endgame.gains import INFINITY, gain_of
from wordrack.board.endgame.search import AlphaBeta
from wordrack.board.endgame.solver import placements
from wordrack.board.endgame.table import Transpositions
from wordrack.board.kernel.codes import CodedMove, is_play
from wordrack.board.tiles import written


@fewer_if_plain
@given(
    endgames(longest=7) | endgames(longest=9) | endgames(longest=2),
    st.randoms(use_true_random=True),
)
def test_the_moves_that_are_kept_up_to_date_are_those_of_the_referee(endgame, random):
    finder, start = endgame
    game = new_game(finder, start)
    search = AlphaBeta(game, Transpositions(1), False, INFINITY)
    unit = finder.ruleset(start).unit
    for _ in range(2):  # the second game starts from a board that was taken back
        position = start
        while position:
            moves = {move.placed: move for move in by_referee(finder, position)}
            turns = list(filter(is_play, (CodedMove(*fields) for _, fields in search.choices())))
            placed = [placements(turn, position.rows, finder.tiles.texts) for turn in turns]
            assert sorted(placed) == sorted(moves)
            for tiles, turn in zip(placed, turns, strict=True):
                spent = written(finder.tiles.on_rack(tile) for *_, tile in tiles)
                assert gain_of(turn) * unit == moves[tiles].points + 2 * worth(finder, spent)
            if not turns or not game.make(turns[n := random.randrange(len(turns))]):
                break
            _, position = play(finder, attrs.evolve(position, scoreless_turns=0), moves[placed[n]])
        game.rewind()

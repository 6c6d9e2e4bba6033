"""Whole turns in the kernels, against the move generator and the referee."""

from operator import sub

import attrs
from hypothesis import given
from hypothesis import strategies as st
from move_problems import fewer_if_plain, problems, with_unseen

from wordrack.board.kernel.codes import CodedMove
from wordrack.board.playouts.playout import Playout
from wordrack.board.squares import with_tiles
from wordrack.board.strategy.bag import name_of
from wordrack.board.strategy.equity import choices
from wordrack.board.strategy.playout_start import as_candidate, set_up
from wordrack.board.tiles import written
from wordrack.games.scrabble import Position, check_move


@fewer_if_plain
@given(
    problems(),
    st.text("AABBC?", min_size=1, max_size=9) | st.text("AABBC?", min_size=14, max_size=22),
    st.sampled_from(["tournament", "casual"]),
    st.sampled_from([(), (), [("etl", 1)], [("etl", 12)]]),
)
def test_every_turn_is_the_best_choice_and_scores_alike(problem, extra, ending, opcodes):
    finder, position = with_unseen(problem, extra, ending), problem[2]
    position = attrs.evolve(position, opcodes=opcodes)
    game = Playout(*set_up(finder, position))
    game.shuffle(1)
    rows, spread, stalled = position.rows, 0, 0

    def rack(player):
        return [name_of(tile, finder.tiles) for tile in game.rack_of(player)]

    for turn in range(8):
        player, sign = turn % 2, (-1) ** turn
        if game.in_bag and len(rack(1 - player)) < finder.board.rack:
            break  # a short rack has passed, and no position can say that
        now = Position(rows, racks=(written(rack(player)), ""), opcodes=opcodes)
        choice = choices(finder, now)[0]
        kept = game.take_turn(counts_tiles=True)
        assert CodedMove(*game.last_turn)._replace(spent=0) == as_candidate(choice, finder)[0]
        assert game.equity == choice.equity_points
        assert check_move(finder, now, choice) == choice
        assert tuple(name_of(tile, finder.tiles) for tile in kept) == choice.kept
        rows = with_tiles(rows, choice.move.placed) if choice.move else rows
        spread += sign * choice.points
        is_stalling = choice.coordinate == "pass" if ending == "casual" else not choice.move
        stalled = stalled + 1 if is_stalling else 0
        if not rack(player):
            spread += 2 * sign * finder.tiles.worth(rack(1 - player))
        elif stalled == (3 if ending == "casual" else 6):
            spread += finder.tiles.worth(rack(1)) - finder.tiles.worth(rack(0))
        else:
            assert (sub(*game.scores), game.is_over) == (spread, False)
            continue
        assert (sub(*game.scores), game.is_over) == (spread, True)
        break

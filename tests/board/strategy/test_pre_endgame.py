"""The race against plain enumeration, on games small enough to play out in full."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from statistics import mean
from threading import Event

import attrs
import pytest
from endgames import endgames, minimax, worth
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from move_problems import CAT, with_unseen

from wordrack import Lexicon
from wordrack.board.squares import with_tiles
from wordrack.games.scrabble import MoveFinder, Position, analyse
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.lexicon.graph.dawg import COMPILED

RACK = 3
few = settings(max_examples=30 if COMPILED else 2)


@st.composite
def pre_endgames(draw, in_bag):
    """A finder, a position and its unseen tiles."""
    finder, position = draw(endgames(RACK).filter(lambda game: game[0].board.rack == RACK))
    tiles = "".join(draw(st.permutations("AAAAABBBBBCCCDD?")))
    position = attrs.evolve(
        position, racks=(tiles[:RACK], ""), scores=(draw(st.integers(0, 30)), 15), scoreless_turns=0
    )
    hidden = tiles[RACK : 2 * RACK + in_bag]
    words = Lexicon(draw(st.permutations(list(finder.lexicon)))[:5])
    finder = with_unseen((words, finder.board, position), hidden, finder.board.ending)
    assume(finder.moves(position))
    racks = position.rack, *map("".join, combinations(hidden, RACK))
    assume(all(len(finder.moves(position.with_rack(rack))) < 16 for rack in racks))
    return finder, position, hidden


def result(lead):
    return 1 if lead > 0 else 0 if lead < 0 else 0.5


@cache
def after_emptying(finder, position, move, theirs, bag):
    """The mover's result."""
    racks = theirs, finder.leave(position, move) + bag
    endgame = Position(
        with_tiles(position.rows, move.placed), racks=racks, opcodes=position.opcodes
    )
    lead = 1000 * (position.scores[0] - position.scores[1]) + move.points
    return result(lead - max(minimax(finder, endgame).values()))


def draws(hidden, in_bag):
    """Each way for the tiles to lie: the bag, and the other rack."""
    for bag in permutations(range(len(hidden)), in_bag):
        theirs = (tile for n, tile in enumerate(hidden) if n not in bag)
        yield "".join(sorted(hidden[n] for n in bag)), "".join(sorted(theirs))


def emptying_plays(finder, position, hidden, in_bag):
    """By play, its result in each of the draws."""
    return {
        move: [after_emptying(finder, position, move, *it[::-1]) for it in draws(hidden, in_bag)]
        for move in finder.moves(position)
        if len(move.placed) >= in_bag
    }


@pytest.mark.parametrize("in_bag", [1, 2])
@settings(few, max_examples=few.max_examples // 2)
@given(st.data())
def test_each_play_that_empties_the_bag_has_the_chance_that_enumeration_gives(in_bag, data):
    finder, position, hidden = data.draw(pre_endgames(in_bag))
    expected = emptying_plays(finder, position, hidden, in_bag)
    verdicts = analyse(finder, position, iterations=1, top=100)
    proved = {it.move: it for it in verdicts if it.move and it.exact}
    assert proved.keys() == expected.keys()
    for move, verdict in proved.items():
        assert verdict.win == round(mean(expected[move]), 4)
        bags = [bag for bag, _ in draws(hidden, in_bag)]
        shown = [("".join(sorted(draw.tiles)), draw.win) for draw in verdict.draws]
        assert Counter(shown * in_bag) == Counter(zip(bags, expected[move], strict=True))


@few
@given(pre_endgames(1), st.sampled_from([1, 2]))
def test_dropping_out_never_loses_the_best_play(game, threads):
    finder, position, hidden = game
    most = max(map(mean, emptying_plays(finder, position, hidden, 1).values()))
    [best] = analyse(finder, position, seconds=600, threads=threads, top=1)
    assert (best.method, best.exact, best.rivals) == ("pre-endgame", True, 0)
    assert best.win == round(most, 4) if best.move else best.win >= round(most, 4)


@few
@given(pre_endgames(1))
def test_a_pass_meets_the_best_reply_and_a_pass_back_the_best_play(game):
    finder, position, hidden = game
    position = attrs.evolve(position, opcodes=())  # so that passes do not end the game at once
    lead, mine = 1000 * (position.scores[0] - position.scores[1]), position.rack
    ways = list(draws(hidden, 1))
    stalled = [result(lead - worth(finder, mine) + worth(finder, theirs)) for _, theirs in ways]
    seconds = [stalled, *emptying_plays(finder, position, hidden, 1).values()]
    replies = []
    for bag, theirs in ways:
        other = Position(position.rows, racks=(theirs, ""), scores=position.scores[::-1])
        wins = [after_emptying(finder, other, move, mine, bag) for move in finder.moves(other)]
        replies.append(1 - max(wins, default=0))
    bests = [second for second in seconds if sum(second) == max(map(sum, seconds))]
    verdicts = analyse(finder, position, iterations=1, top=1, including=["pass"])
    [passing] = [it for it in verdicts if not it.move]
    assert passing.win in [round(mean(map(min, replies, best)), 4) for best in bests]


def cats(hidden):
    bag = {"?": 0, **Counter("cats" + hidden)}
    return MoveFinder(Lexicon(["cats", "scat", "qat"]), attrs.evolve(SCRABBLE, bag=bag, rack=3))


def test_the_draws_that_win_and_lose_are_shown_and_a_pass_may_be_best():
    """CATS leaves it 2 behind, and then both are stuck. The Q costs 10, three Vs 12 and the S 1."""
    best, play = analyse(cats("qvvv"), Position.from_cgp(f"{CAT} S/ 0/8 0"), top=2)
    assert play.as_dict()["draws"] == [{"tiles": "Q", "win": 0.5}] + [{"tiles": "V", "win": 1}] * 3
    assert (play.win, play.exact, str(best), best.win) == (0.875, True, "pass", 1)


def test_a_tile_that_the_opponent_is_known_to_hold_is_never_drawn():
    [best] = analyse(cats("qvvv"), Position.from_cgp(f"{CAT} S/Q 0/8 0"), top=1)
    assert (best.win, [draw.tiles for draw in best.draws]) == (1, ["V"] * 3)


def test_stopped_early_nothing_is_called_proved():
    stop = Event()
    stop.set()
    best, *_ = analyse(cats("qvvv"), Position.from_cgp(f"{CAT} S/ 0/5 0"), stop=stop)
    assert (best.exact, best.draws[0].win) == (False, None)
    assert best.rivals > 0

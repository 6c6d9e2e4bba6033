from functools import partial

import pytest
from small_games import no_limit, small

from wordrack import rules
from wordrack.board.strategy.self_play.arena import Arena
from wordrack.board.strategy.weights.valuation import valuation_of
from wordrack.games.scrabble import check_move, choices
from wordrack.lexicon.graph.dawg import COMPILED

GAMES = range(40 if COMPILED else 2)


def arena(finder, seed=1, threads=1):
    return Arena(finder, valuation_of(finder).leaves, seed, no_limit(threads))


def facts(game):
    return game.scores, game.bingos, game.swings()


def by_equity(finder, position):
    return choices(finder, position)[0]


@pytest.mark.parametrize("ending", ["tournament", "casual"])
def test_a_game_in_the_kernels_is_the_one_that_python_plays(ending):
    finder = small(ending=ending)
    slow = [arena(finder).between(n, [partial(by_equity, finder)] * 2) for n in GAMES]
    assert list(map(facts, arena(finder).by_equity(GAMES))) == list(map(facts, slow))


def test_a_deal_depends_on_the_seed_and_its_number_alone():
    def scores(numbers, **options):
        return [game.scores for game in arena(small(), **options).by_equity(numbers)]

    assert scores(GAMES) == scores(GAMES, threads=2) != scores(GAMES, seed=2)
    assert scores(GAMES)[::-1] == scores(GAMES[::-1])


def test_scores_and_bingos_are_those_of_the_turns_and_the_last_racks():
    finder, turns = small(), []

    def player(position):
        turns.append((position, by_equity(finder, position)))
        return turns[-1][1]

    game = arena(finder).between(0, [player, player])
    by_player = [[choice for _, choice in turns[n::2]] for n in (0, 1)]
    assert game.bingos == tuple(
        sum(bool(it.move) and len(it.move.placed) == 4 for it in own) for own in by_player
    )
    last, _ = turns[-1]
    before = [[choice.score for _, choice in turns[n:-1:2]] for n in (0, 1)]
    assert sorted(last.scores) == sorted(map(sum, before))


def test_a_scoring_rule_counts():
    plain, lavish = small(), small(rules=[rules.bonus(1000, when=rules.length(2))])
    [[low], [high]] = (list(arena(finder).by_equity([0])) for finder in (plain, lavish))
    assert sum(low.scores) < 1000_000 < sum(high.scores)


def test_a_game_of_endless_exchanges_ends():
    finder = small(ending="casual")
    game = arena(finder).between(0, [lambda it: check_move(finder, it, f"exchange {it.rack}")] * 2)
    assert game.scores == (0, 0)

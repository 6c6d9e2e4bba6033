from statistics import pstdev

import pytest
from small_games import BAG, VALUES, no_limit, small

from wordrack import InputError
from wordrack.board.strategy.self_play.fit import fit
from wordrack.board.strategy.weights.store import kept_fit
from wordrack.board.strategy.weights.valuation import is_fitted
from wordrack.games.scrabble import Position, check_move
from wordrack.lexicon.graph.dawg import COMPILED

pytestmark = pytest.mark.skipif(not COMPILED, reason="thousands of games")


def worths(finder, games=2000):
    return {each.tile: each.worth for each in fit(finder, no_limit(), games, seed=1).tiles}


def test_it_learns_that_a_valuable_tile_is_worth_keeping():
    dear = small(scores=VALUES | {"q": 100})
    position = Position.from_cgp("7/7/7/7/7/7/7 QEEE/")

    def gain_from_keeping_the_q():
        kept, thrown = (check_move(dear, position, f"exchange {it}") for it in ("EEE", "QEEE"))
        return kept.equity - thrown.equity

    assert (is_fitted(dear), gain_from_keeping_the_q() < 0) == (False, True)
    fit(dear, no_limit(), 2000, seed=1)
    assert (is_fitted(dear), gain_from_keeping_the_q() > 10) == (True, True)


def test_a_tile_that_no_word_has_is_a_burden_and_a_blank_a_help():
    found = worths(small(bag=BAG | {"z": 2}, scores=VALUES | {"z": 1}), games=20_000)
    assert min(found, key=found.get) == "Z"
    assert found["?"] > 0 > found["Z"]


def test_the_fair_table_brings_the_worths_together():
    unfair = small(scores=VALUES | {"s": 12})
    tiles = [it for it in fit(unfair, no_limit(), 2000, seed=1).tiles if it.tile != "?"]
    after = worths(small(scores={it.tile: it.fair_value for it in tiles}))
    assert pstdev(after[it.tile] for it in tiles) < pstdev(it.worth for it in tiles) / 2


def test_a_seed_and_a_number_of_games_repeat_on_any_threads_and_after_a_fit():
    def learnt(seed, threads):
        fit(finder := small(), no_limit(threads), 300, seed)
        weights = kept_fit(finder)
        return weights.leaves, weights.corrections, weights.curve

    assert learnt(1, 1) == learnt(1, 2) != learnt(2, 1)


def test_a_shorter_fit_leaves_a_longer_one_in_use():
    assert fit(small(), no_limit(), 200).rival_games == 0
    assert fit(small(), no_limit(), 100).rival_games == 200 == kept_fit(small()).games


def test_stopping_keeps_what_is_done():
    budget = no_limit()
    result = fit(small(), budget, progress=lambda games: games == 150 and budget.stop.set())
    assert kept_fit(small()).games == result.census.games >= 150


def test_stopped_before_any_game_it_keeps_nothing():
    budget = no_limit()
    budget.stop.set()
    with pytest.raises(InputError, match="nothing was learnt"):
        fit(small(), budget)
    assert kept_fit(small()) is None


@pytest.mark.parametrize(
    "changes",
    [{"rack": 2}, {"rack": 9}, {"scores": dict.fromkeys(VALUES, 0), "bonus": 0}, {"words": ["zz"]}],
    ids=str,
)
def test_odd_games_are_learnt_too(changes):
    finder = small(**changes)
    tiles = fit(finder, no_limit(), 120, seed=1).tiles
    assert ({each.tile.lower(): each.count for each in tiles}, is_fitted(finder)) == (BAG, True)

from random import Random
from types import SimpleNamespace

import pytest
from small_games import no_limit, small

from wordrack import InputError
from wordrack.board.strategy.self_play.match import Tally, tallies
from wordrack.games.scrabble.opponents import hard, medium


def standings(bots, games=20, seed=1):
    *_, tally = tallies(small(), bots, games, seed, no_limit())
    return tally.standings()


def tally_of(leads):
    """Each pair has the first bot's lead in both its games."""
    tally = Tally()
    for first, second in leads:
        games = (SimpleNamespace(lead=n, scores=(n, 0), bingos=(0, 0)) for n in (first, -second))
        tally.add(*games)
    return tally


def test_a_bot_is_level_with_itself_since_each_deal_is_played_from_both_seats():
    first, second = standings([medium, medium])
    assert first == second
    assert (first.games, first.win, first.spread) == (20, 0.5, 0)


def test_the_kernels_play_the_match_that_hard_would():
    assert standings(None) == standings([hard, hard])


def test_each_row_is_its_own_bots():
    idle, busy = standings([lambda finder, position: None, medium])
    assert (idle.win, busy.win, idle.bingos) == (0, 1, 0)
    assert idle.spread == -busy.spread == pytest.approx(idle.score - busy.score)


def test_a_bots_chance_repeats_with_the_seed():
    def anyhow(finder, position, random):
        return random.choice([*finder.moves(position), None])

    assert standings([anyhow, medium]) == standings([anyhow, medium])


@pytest.mark.parametrize(("chance", "pairs"), [(0.5, 50), (0.7, 10), (0.97, 20)])
@pytest.mark.parametrize("is_luck_shared", [False, True])
def test_the_margin_covers_the_true_share_about_19_times_in_20(chance, pairs, is_luck_shared):
    random = Random(1)

    def pair():
        first, second = (1 if random.random() < chance else -1 for _ in range(2))
        return first, first if is_luck_shared else second

    found = [tally_of(pair() for _ in range(pairs)).standings()[0] for _ in range(400)]
    assert sum(abs(it.win - chance) <= it.margin for it in found) >= 0.92 * len(found)
    assert max(it.margin for it in found) < 1.5 / pairs**0.5


def test_an_odd_number_of_games_is_refused():
    with pytest.raises(InputError, match="even"):
        standings([medium, medium], 3)

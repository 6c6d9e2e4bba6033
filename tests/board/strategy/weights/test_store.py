import attrs
import pytest
from helpers import shipped
from small_games import BAG, LAYOUT, SMALL, VALUES, WORDS, no_limit, small

from wordrack import Lexicon, Registry, rules
from wordrack.base.user.folders import user_folder
from wordrack.board.strategy.self_play.fit import fit
from wordrack.board.strategy.weights import store
from wordrack.board.strategy.weights.valuation import is_fitted
from wordrack.games.scrabble import MoveFinder
from wordrack.games.scrabble.plugin import SCRABBLE

BOARDS = ["scrabble", "super-scrabble", "words-with-friends", "wordfeud"]


@pytest.fixture
def kept():
    """The file of a fit of the small game."""
    fit(small(), no_limit(), 2)
    [path] = (user_folder("data") / "fits").iterdir()
    return path


@pytest.mark.parametrize("game", BOARDS)
def test_each_shipped_board_has_weights_that_serve_any_list(game):
    board = Registry().game(game).board
    weights = store.weights_for(MoveFinder(Lexicon(["cat"]), board))
    assert weights.key == store.key_of(MoveFinder(shipped(), board))


@pytest.mark.parametrize(
    "changes", [{"bag": {"s": 20}}, {"scores": "scrabble,q=100"}, {"rules": [rules.length(3)]}]
)
def test_scrabbles_weights_are_not_those_of_a_changed_game(changes):
    assert not is_fitted(MoveFinder(Lexicon(["cat"]), attrs.evolve(SCRABBLE, **changes)))


def test_a_fit_is_found_by_content_however_it_is_written(kept):
    board = attrs.evolve(SMALL, bag=dict(reversed(BAG.items())), bonus={4: 10})
    assert is_fitted(MoveFinder(Lexicon([word.upper() for word in reversed(WORDS)]), board))


@pytest.mark.parametrize(
    "changes",
    [
        {"words": [*WORDS[1:], "qq"]},
        {"layout": ["." * 7, *LAYOUT[1:]]},
        {"bag": BAG | {"s": 7}},
        {"scores": VALUES | {"q": 5.5}},
        {"rack": 5},
        {"bonus": 11},
        {"ending": "casual"},
        {"rules": [rules.length(3)]},
        {"rules": [rules.bonus(3, when=rules.ends("s"))]},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_fit_of_another_game_is_not_used(kept, changes):
    assert not is_fitted(small(**changes))


def test_a_file_that_is_cut_short_or_has_any_byte_wrong_is_not_used(kept):
    data, finder = kept.read_bytes(), small()
    for at in range(0, len(data), len(data) // 150):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]):
            kept.write_bytes(damaged)
            assert store.kept_fit(finder) is None


def test_a_file_under_another_games_name_is_not_used(kept):
    other = small(bonus=11)
    kept.rename(kept.with_stem(store.key_of(other)))
    assert not is_fitted(other)

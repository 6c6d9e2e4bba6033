from boards import new_game
from helpers import shipped

from wordrack import Registry
from wordrack.board.state import GameState
from wordrack.games.scrabble import Move
from wordrack.games.scrabble.opponents import (
    best_by_equity,
    by_analysis,
    take_turn,
)


def test_easy_plays_common_words_for_less_than_medium():
    states = [GameState(shipped("en"), Registry().game("scrabble").board, 3) for _ in range(2)]
    for state, level in zip(states, ["easy", "medium"], strict=True):
        for _ in range(4):
            take_turn(state, level)
    easy, medium = states
    words = [
        easy.tiles.alphabet.text(w)
        for e in easy.history
        if e.move
        for w in easy.referee.words(e.move)
    ]
    assert len(words) >= 4
    assert all(word in shipped("common") for word in words)
    assert easy.total(0) + easy.total(1) < medium.total(0) + medium.total(1)


def test_hard_keeps_a_blank_and_exchanges_a_bad_rack():
    keeping = new_game(words=["cat", "cart"], rack="CAT?EIN")
    assert best_by_equity(keeping).word == "CAT"
    swapped = best_by_equity(new_game(words=["ut"], rack="UUUVVWT"))
    assert not isinstance(swapped, Move)
    assert {"U", "V"} <= set(swapped)


def test_expert_takes_a_legal_turn():
    state = new_game(words=["cat", "cart"], rack="CAT?EIN")
    state.take(by_analysis(state, seconds=0.01))
    assert state.player == 1

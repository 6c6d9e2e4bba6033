import pytest
from boards import new_game
from helpers import outcome, soup
from hypothesis import given

from wordrack import InputError


def test_later_plays_must_touch_and_make_words_across():
    state = new_game(words=["cat", "at"], rack="CATSEEE")
    state.play(state.read_move("8G", "cat"))
    state.racks[1] = list("CATSEEE")
    for square, message in {"1A": "must touch", "9G": "CC and AA and TT are not"}.items():
        with pytest.raises(InputError, match=message):
            state.play(state.read_move(square, "cat"))


@given(soup("8H", "H8", "1", "99", "Z", size=2), soup(*"cCaAtT.()[]?", "[ch]"))
def test_any_typed_play_is_made_or_refused(square, word):
    state = new_game(words=["cat", "at"], rack="CAT?EEE")
    outcome(lambda: state.play(state.read_move(square, word)))
    assert {entry.move.word.lower() for entry in state.history} <= {"cat", "at"}


def test_a_blank_goes_where_it_costs_least():
    move = new_game(words=["zazzy"], rack="AZZY?EE").read_move("8D", "zazzy")
    assert (move.word[0], move.word.count("z"), move.score) == ("Z", 1, 70)

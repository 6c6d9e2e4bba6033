import pytest
from helpers import write

from wordrack import InputError, Language
from wordrack.app.editing.refusals import Refusals
from wordrack.base.user.folders import user_folder


def refusals(game="words-with-friends", language="en"):
    return Refusals(game, Language.load(language))


def test_they_are_kept_for_their_game_and_language():
    refusals().become(("ky", "ug"))
    assert refusals().words == ("ky", "ug")
    assert refusals("scrabble").words == refusals(language="fr").words == ()


def test_two_boards_keep_each_others_changes():
    refusals().become(("ky",))
    one, other = refusals(), refusals()
    one.become(("ky", "ug"))
    other.become(("zo",))
    assert refusals().words == ("ug", "zo")


def test_a_word_that_cannot_be_stored_still_holds_for_the_sitting():
    board = refusals()
    user_folder("data").mkdir(parents=True)
    write(user_folder("data") / "refused", "in the way")
    with pytest.raises(InputError, match="only until you leave"):
        board.become(("ky",))
    assert board.words == ("ky",)

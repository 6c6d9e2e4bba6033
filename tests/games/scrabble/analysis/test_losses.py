from records import PLAYERS, lost

from wordrack import Lexicon

LEXICON = Lexicon(["cat", "claret", "cats"])


def test_the_loss_is_the_difference_in_equity():
    [loss] = lost(f"{PLAYERS}>a: ACELRTE 8G CAT +10 10", LEXICON)
    assert (loss.played.leave, loss.best.word) == ("EELR", "CLARET")
    assert loss.points == loss.best.equity_points - loss.played.equity_points > 0


def test_a_withdrawn_play_comes_to_a_pass_and_a_phony_that_stays_may_lose_nothing():
    phony = f"{PLAYERS}>a: ACELRTE 8H TREACLE +76 76\n"
    assert lost(phony, LEXICON)[0].points == 0
    assert str(lost(f"{phony}>a: ACELRTE -- -76 0", LEXICON)[0].played) == "pass"


def test_a_turn_is_not_judged_without_its_tiles():
    turns = ">a: ACT 8G CAT +10 10\n>b: AEIOUUV -3 +0 0\n>a: AEIOUUV -Z +0 10\n>b: AEIOUUV -UV +0 0"
    assert [loss and loss.played.leave for loss in lost(PLAYERS + turns, LEXICON)] == [
        *(None, None, None),
        "AEIOU",
    ]

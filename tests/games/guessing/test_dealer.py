from typing import get_args

import pytest
from helpers import shipped

from wordrack import InputError, Language, Lexicon, Registry
from wordrack.base.chance import SeededRandom
from wordrack.games.guessing.dealer import Dealer
from wordrack.games.levels import Level, Words
from wordrack.games.offensive import offensive_words

TWIST = Registry().game("text-twist")
OFFENSIVE = offensive_words(Language.load("en"))


def dealer_of(slots, extras="", seed=1):
    words = Words(Lexicon(slots.split()), Lexicon(f"{slots} {extras}".split()))
    return Dealer(TWIST, words, SeededRandom(seed))


@pytest.mark.parametrize("level", get_args(Level))
def test_dealt_puzzles_are_fair(level):
    basic, slots = shipped("basic"), shipped("basic" if level == "easy" else "common")
    dealer = Dealer(TWIST, Words(slots, shipped("en"), basic, level), SeededRandom(5))
    for _ in range(4):
        round = dealer.deal()
        rare = sum(word not in basic for word in round.slots) / len(round.slots)
        assert 10 <= len(round.slots) <= 40
        assert {"easy": rare == 0, "medium": rare <= 0.4, "hard": rare > 0.4}[level]
        assert (min(round.slots.values()), max(round.slots.values())) == (3, 7)
        assert "".join(round.tiles) not in shipped("en")
        assert OFFENSIVE.isdisjoint(round.slots)


def test_an_offensive_word_is_never_dealt_and_has_no_slot():
    bad = min(word for word in OFFENSIVE if len(word) == 7)
    deals = {tuple(dealer_of(f"{bad} sustain", seed=seed).deal().slots) for seed in range(20)}
    assert deals == {("sustain",)}
    assert list(dealer_of(f"{bad} {bad[::-1]}").round_of([bad]).slots) == [bad[::-1]]


def test_a_list_with_no_seven_letter_word():
    with pytest.raises(InputError, match="no seven-letter word"):
        dealer_of("cat dog").deal()

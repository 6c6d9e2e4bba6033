from random import Random

import pytest
from helpers import shipped
from hypothesis import given
from hypothesis import strategies as st

from wordrack import InputError, Language, Lexicon, Registry
from wordrack.games.chance import SeededRandom
from wordrack.games.guessing.dealer import LEVELS, Dealer, Words
from wordrack.games.guessing.run import Run
from wordrack.games.offensive import offensive_words

TWIST = Registry().game("text-twist")
OFFENSIVE = offensive_words(Language.load("en"))


def dealer_of(slots, extras="", seed=1):
    words = Words(Lexicon(slots.split()), Lexicon(f"{slots} {extras}".split()))
    return Dealer(TWIST, words, SeededRandom(seed))


@pytest.mark.parametrize("level", LEVELS)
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


def test_guesses_extras_and_hints():
    round = dealer_of("sin sun stun sustain", "anis it").round_of(["sustain"])
    verdicts = [round.guess(text) for text in ["SIN", "sin", "anis", "it", "tut", "nus", "a1"]]
    assert [(verdict.accepted, verdict.message) for verdict in verdicts] == [
        (True, ""),
        (False, "You already have SIN."),
        (True, "ANIS has no slot, but it scores as an extra."),
        (False, "IT: too short: needs at least 3 letters."),
        (False, "TUT: needs a second T."),
        (False, "NUS: not in the dictionary."),
        (False, '"a1" is not a word.'),
    ]
    assert round.points == (90 + 160) * 1000
    assert (round.hint(), round.missing, round.points) == ("sun", ["stun", "sustain"], 160_000)


def test_a_twist_changes_the_order_and_spells_no_answer():
    round = dealer_of("tea eat ate eta").round_of(["tea"])
    orders = []
    for _ in range(6):
        round.twist()
        orders.append("".join(round.tiles))
    assert set(orders[::2]) | set(orders[1::2]) == {"aet", "tae"}
    assert len(set(orders[::2])) == 1


def test_bonuses_and_the_next_round():
    dealer = dealer_of("sin sustain")
    run = Run(dealer, dealer.deal())
    run.round.guess("sustain")
    assert (run.points, run.can_go_on, run.round_is_over) == ((490 + 1000) * 1000, True, False)
    run.round.guess("sin")
    assert (run.points, run.round_is_over) == ((490 + 1000 + 90 + 200) * 1000, True)
    run.next_round()
    run.round.hint()
    run.round.hint()
    assert (run.number, run.points, run.can_go_on) == (2, (1780 - 580) * 1000, False)


@given(st.integers(), st.integers(1, 20))
def test_luck_draws_on_random_alone(seed, size):
    assert SeededRandom(seed).choice(range(size)) == int(Random(seed).random() * size)
    luck, items = SeededRandom(seed), list(range(size))
    luck.shuffle(items)
    assert sorted(items) == sorted(luck.sample(items, size)) == list(range(size))

from wordrack import Lexicon, Registry
from wordrack.base.chance import SeededRandom
from wordrack.games.guessing.dealer import Dealer
from wordrack.games.guessing.run import Run
from wordrack.games.levels import Words

TWIST = Registry().game("text-twist")


def dealer_of(slots, extras="", seed=1):
    words = Words(Lexicon(slots.split()), Lexicon(f"{slots} {extras}".split()))
    return Dealer(TWIST, words, SeededRandom(seed))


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


def test_hints_help_with_the_long_word_and_never_take_it_away():
    dealer = dealer_of("sin sustain")
    run = Run(dealer, dealer.deal())
    hints = [run.hint() for _ in range(9)]
    assert " ".join(hint.text for hint in hints) == "s su sus sin sust susta sustai sustain sustain"
    assert run.points == -sum(hint.cost for hint in hints) == -(90 + 7 * 213) * 1000
    run.round.guess("sustain")
    assert (run.can_go_on, run.board_bonus) == (True, 100 * 1000)


def test_once_the_long_word_is_found_a_hint_fills_a_slot():
    dealer = dealer_of("sin sustain")
    run = Run(dealer, dealer.deal())
    run.round.guess("sustain")
    assert run.hint() == ("sin", 90 * 1000, True)

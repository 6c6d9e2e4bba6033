from wordrack import Lexicon, Registry
from wordrack.games.chance import SeededRandom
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

from wordrack import Lexicon, Registry
from wordrack.base.chance import SeededRandom
from wordrack.games.guessing.dealer import Dealer
from wordrack.games.levels import Words

TWIST = Registry().game("text-twist")


def dealer_of(slots, extras="", seed=1):
    words = Words(Lexicon(slots.split()), Lexicon(f"{slots} {extras}".split()))
    return Dealer(TWIST, words, SeededRandom(seed))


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

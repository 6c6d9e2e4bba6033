"""Spelling Bee: a puzzle of reusable letters and a bonus."""

from functools import lru_cache
from random import Random

from wordrack import Finder, Game, InputError, Lexicon, Puzzle, Rounds, hookimpl, rules

RANKS = {  # by the percentage of all points
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
}


def spelling_bee(centre: str, outer: str) -> Puzzle:
    """Words of four or more letters that use the centre. Letters may repeat.

    Four letters score 1, and more their number. Using all seven adds 7.
    """
    hive = (centre + outer).lower()
    if len(centre) != 1 or len(hive) != 7 or len(set(hive)) != 7:
        raise InputError("a hive is one centre letter and six others, all different: r aegint")
    return Puzzle(
        filters=[rules.only(hive), rules.contains(centre), rules.length(4)],
        scoring=[rules.length_scores({4: 1}, per_letter=1), rules.bonus(7, rules.contains(hive))],
    )


@lru_cache(maxsize=2)  # a fair hive may take dozens of deals
def long_words(lexicon: Lexicon) -> list[str]:
    return Finder(lexicon, rules.length(7, 9)).words()


def deal(lexicon: Lexicon, random: Random) -> list[str]:
    words = long_words(lexicon)
    for word in random.sample(words, min(len(words), 200)):
        if len(hive := sorted(set(word))) == 7:
            random.shuffle(hive)
            return [hive[0], "".join(hive[1:])]
    raise InputError("the word list has too few words with seven different letters")


def cheer(word: str) -> str | None:
    return "Pangram!" if len(set(word)) == 7 else None


@hookimpl
def wordrack_games() -> dict[str, Game]:
    rounds = Rounds(slots=range(15, 61), ranks=RANKS, cheer=cheer, shuffled="outer", initials=True)
    return {"spelling-bee": Game(spelling_bee, deal=deal, rounds=rounds, in_letters=True)}

"""Spelling Bee: a puzzle of reusable letters and a bonus."""

from random import Random

from wordrack import Finder, Game, InputError, Lexicon, Puzzle, Rounds, hookimpl, rules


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


def deal(lexicon: Lexicon, random: Random) -> list[str]:
    words = Finder(lexicon, rules.length(7, 9)).find()
    for match in random.sample(words, min(len(words), 200)):
        if len(hive := sorted(set(match.word))) == 7:
            random.shuffle(hive)
            return [hive[0], "".join(hive[1:])]
    raise InputError("the word list has too few words with seven different letters")


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"spelling-bee": Game(spelling_bee, deal=deal, rounds=Rounds(slots=range(15, 61)))}

from random import Random

from wordrack import Game, InputError, Lexicon, Puzzle, Rounds, hookimpl, rules


def countdown(letters: str) -> Puzzle:
    """Words from nine letters: a point a letter, and 18 for all nine."""
    if sum(map(str.isalpha, letters)) != 9 or any(blank in letters for blank in "?_."):
        raise InputError("Countdown takes nine letters and no blank, as in gyhdnoeur")
    return Puzzle(rack=letters, scoring=[rules.length_scores({9: 18}, per_letter=1)])


def deal(lexicon: Lexicon, random: Random) -> list[str]:
    language = lexicon.language
    bag = [tile for tile in language.tiles if len(tile) == 1 for _ in range(language.counts[tile])]
    vowels = random.sample([tile for tile in bag if tile in language.vowels], random.randint(3, 4))
    others = random.sample([tile for tile in bag if tile not in language.vowels], 9 - len(vowels))
    return ["".join(vowels + others)]


@hookimpl
def wordrack_games() -> dict[str, Game]:
    rounds = Rounds(seconds=30, slots=range(20, 81))
    return {"countdown": Game(countdown, deal=deal, rounds=rounds)}

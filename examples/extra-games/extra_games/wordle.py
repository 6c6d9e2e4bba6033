import re
from collections.abc import Iterator

from wordrack import Game, InputError, Puzzle, Rule, hookimpl, rules


def wordle(*guesses: str) -> Puzzle:
    """The five-letter words that fit the guesses so far.

    Give each guess with its colours, g green, y yellow and b black: speed=bbyby
    """
    return Puzzle(
        filters=[rules.length(5, 5), *(rule for guess in guesses for rule in clues(guess))]
    )


def clues(guess: str) -> Iterator[Rule]:
    found = re.fullmatch(r"([^\W\d_]{5})=([gyb]{5})", guess.lower())
    if not found:
        raise InputError(f'"{guess}" is not five letters and their colours, as in speed=bbyby')
    marked = list(zip(*found.groups(), strict=True))
    yield rules.pattern(
        "".join(letter if mark == "g" else f"[!{letter}]" for letter, mark in marked)
    )
    for letter in dict.fromkeys(found[1]):
        marks = "".join(mark for other, mark in marked if other == letter)
        if re.search("b.*y", marks):
            raise InputError(f'in "{guess}", a yellow {letter.upper()} cannot follow a black one')
        present = len(marks) - marks.count("b")
        yield rules.contains(letter * present)
        if "b" in marks:
            yield rules.at_most(present, letter)


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"wordle": Game(wordle)}

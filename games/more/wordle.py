"""Wordle: find the secret word from the marks that each guess gets."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from wordrack import (
    Game,
    Host,
    InputError,
    Outcome,
    Puzzle,
    Row,
    Rule,
    TurnGame,
    View,
    hookimpl,
    rules,
)

LENGTH, GUESSES = 5, 6
FIVE = rules.length(LENGTH, LENGTH)
HINT_EFFORT = 200_000  # pairs of a guess and a secret that a hint may mark


class Wordle(TurnGame):
    """Find the five-letter word in six guesses. Each is marked letter by letter.

    On the level hard, right letters must stay in place and near ones must be used.
    """

    def __init__(self, host: Host, secret: str = "") -> None:
        language = host.lexicon.language
        self.host, self.spell, self.upper = host, language.spell, language.upper
        self.secret = self.spell(host.word(secret, FIVE) if secret else host.pick(FIVE))
        self.rows: list[Row] = []

    def play(self, text: str) -> None:
        guess = self.spell(self.host.word(text, FIVE))
        if fault := next(self.faults(guess), None):
            raise InputError(fault)
        self.rows.append(Row(guess, marks(guess, self.secret)))

    def faults(self, guess: Sequence[str]) -> Iterator[str]:
        """What hard mode has against a guess."""
        for row in self.rows if self.host.level == "hard" else []:
            for place, (letter, mark) in enumerate(zip(row.cells, row.marks, strict=True)):
                if mark == "right" and guess[place] != letter:
                    yield f"letter {place + 1} must be {self.upper(letter)}"
            known = Counter(c for c, m in zip(row.cells, row.marks, strict=True) if m != "wrong")
            for letter in known - Counter(guess):
                yield f"the guess must use {self.upper(letter)}"

    def hint(self) -> str:
        words = list(map(self.spell, self.host.words(FIVE, everyday=True)))
        pool = words if self.secret in words else map(self.spell, self.host.words(FIVE))
        left = [w for w in pool if all(marks(row.cells, w) == row.marks for row in self.rows)]
        guesses = [word for word in words if not any(self.faults(word))]
        best = "".join(narrowest([*left, *guesses], left))
        return f"Try {self.upper(best)}: {len(left)} may fit."

    def view(self) -> View:
        marked = [pair for row in self.rows for pair in zip(row.cells, row.marks, strict=True)]
        marked.sort(key=lambda pair: ("wrong", "near", "right").index(pair[1]))
        empty = [Row([""] * LENGTH)] * (GUESSES - len(self.rows))
        return View(self.rows + empty, keyboard=dict(marked), length=LENGTH)

    def outcome(self) -> Outcome | None:
        if self.rows and self.rows[-1].cells == self.secret:
            return Outcome(won=True, score=GUESSES + 1 - len(self.rows))
        if len(self.rows) == GUESSES:
            word = "".join(self.secret)
            return Outcome(won=False, message=f"It was {self.upper(word)}.", word=word)
        return None


def marks(guess: Sequence[str], secret: Sequence[str]) -> tuple[str, ...]:
    """Right letters first, then near ones from the left, as far as the secret's letters go."""
    unmatched = [wanted for given, wanted in zip(guess, secret, strict=True) if given != wanted]
    found = []
    for given, wanted in zip(guess, secret, strict=True):
        found.append("right" if given == wanted else "near" if given in unmatched else "wrong")
        if found[-1] == "near":
            unmatched.remove(given)
    return tuple(found)


def narrowest(guesses: list[tuple[str, ...]], secrets: list[tuple[str, ...]]) -> Sequence[str]:
    """The guess that leaves the fewest secrets on average; among equals, one that may be right."""

    def expected(guess: Sequence[str]) -> tuple[int, bool]:
        groups = Counter(marks(guess, secret) for secret in secrets)
        return sum(size * size for size in groups.values()), ("right",) * LENGTH not in groups

    # Where there are too many to try, those whose letters split the secrets most evenly go first.
    having = Counter(letter for secret in secrets for letter in set(secret))
    splits = {g: sum(min(having[c], len(secrets) - having[c]) for c in set(g)) for g in guesses}
    promising = sorted(splits, key=splits.__getitem__, reverse=True)
    return min([*secrets[:1], *promising[: HINT_EFFORT // len(secrets)]], key=expected)


def wordle(*guesses: str) -> Puzzle:
    """The five-letter words that fit the guesses so far.

    Give each guess with its colours, g green, y yellow and b black: speed=bbyby
    """
    return Puzzle(filters=[FIVE, *(rule for guess in guesses for rule in clues(guess))])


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
    return {"wordle": Game(wordle, turns=Wordle)}

"""Wordle: find the secret word from the marks that each guess gets."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wordrack import (
    Finder,
    Game,
    Host,
    InputError,
    Lexicon,
    Outcome,
    Puzzle,
    Row,
    Rule,
    TurnGame,
    View,
    hookimpl,
    marks,
    rules,
)

USUAL_LENGTH, LENGTHS, GUESSES = 5, range(4, 12), 6
ORDINALS = {1: "", 2: "a second ", 3: "a third ", 4: "a fourth "}
EFFORT = 8_000_000  # groups of secrets that the search for a guess may form: about a second
SECRETS_A_STEP = 2_000  # a group among so many more secrets takes as long again


class Wordle(TurnGame):
    """Find the word in six guesses. Each is marked letter by letter.

    It has five letters, or 4 to 11 with --length or a secret of your own. On the level hard, right
    letters must stay in place and near ones must be used.
    """

    def __init__(self, host: Host, secret: str = "", *, length: int = USUAL_LENGTH) -> None:
        language = host.lexicon.language
        self.host, self.spell, self.upper = host, language.spell, language.upper
        self.fits = of_length(len(self.spell(secret)) if secret else length)
        self.secret = self.spell(host.word(secret) if secret else host.pick(self.fits))
        self.rows: list[Row] = []

    def play(self, text: str) -> None:
        guess = self.spell(self.host.word(text, self.fits))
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
                which = ORDINALS.get(guess.count(letter) + 1, "another ")
                yield f"the guess must use {which}{self.upper(letter)}"

    def hint(self) -> str:
        words = list(map(self.spell, self.host.words(self.fits, everyday=True)))
        pool = words if self.secret in words else map(self.spell, self.host.words(self.fits))
        left = [w for w in pool if all(marks(row.cells, w) == row.marks for row in self.rows)]
        guesses = [word for word in words if not any(self.faults(word))]
        return f"Try {self.upper(narrowest(guesses, left).guess)}: {len(left)} may fit."

    def view(self) -> View:
        marked = [pair for row in self.rows for pair in zip(row.cells, row.marks, strict=True)]
        marked.sort(key=lambda pair: ("wrong", "near", "right").index(pair[1]))
        empty = [Row([""] * len(self.secret))] * (GUESSES - len(self.rows))
        return View(self.rows + empty, keyboard=dict(marked), length=len(self.secret))

    def outcome(self) -> Outcome | None:
        if self.rows and self.rows[-1].cells == self.secret:
            return Outcome(won=True, score=GUESSES + 1 - len(self.rows))
        if len(self.rows) == GUESSES:
            word = "".join(self.secret)
            return Outcome(won=False, message=f"It was {self.upper(word)}.", word=word)
        return None


def of_length(length: int) -> Rule:
    if length not in LENGTHS:
        fault = "too short" if length < LENGTHS[0] else "too long"
        raise InputError(f"{fault}: Wordle's words have {LENGTHS[0]} to {LENGTHS[-1]} letters")
    return rules.length(length, length)


class Narrowing(NamedTuple):
    guess: str
    left: float  # secrets, on average
    is_proved: bool  # by trying every guess


def narrowest(guesses: Sequence[Sequence[str]], secrets: Sequence[Sequence[str]]) -> Narrowing:
    """The guess that leaves the fewest secrets on average; among equals, one that may be right."""
    # A group of secrets is a number with a bit for each.
    having: dict[str, dict[tuple[int, ...], int]] = defaultdict(lambda: defaultdict(int))
    for number, secret in enumerate(secrets):
        for letter, places in places_in(secret).items():
            having[letter][places] |= 1 << number
    everything, possible = (1 << len(secrets)) - 1, set(secrets)
    holders = {letter: sum(having[letter].values()) for letter in having}

    @cache
    def told_apart(letter: str, guessed: tuple[int, ...]) -> list[int]:
        """The groups that the marks of one letter of a guess part the secrets into."""
        groups: dict[object, int] = defaultdict(int)
        groups["absent"] = everything - holders.get(letter, 0)
        for places, group in having[letter].items():
            right = tuple(place for place in places if place in guessed)
            groups[right, min(len(places), len(guessed))] |= group
        return list(filter(None, groups.values()))

    # There may be too many to try, so those whose letters split the secrets most evenly go first.
    splits = {c: min(it.bit_count(), (everything - it).bit_count()) for c, it in holders.items()}
    promise = {g: sum(splits.get(c, 0) for c in set(g)) for g in (*secrets, *guesses)}
    tried, effort = [], 0.0
    for guess in sorted(promise, key=promise.__getitem__, reverse=True):
        groups = [everything]
        for letter, places in places_in(guess).items():
            parts = told_apart(letter, places)
            effort += len(groups) * len(parts) * (1 + len(secrets) / SECRETS_A_STEP)
            groups = [both for group in groups for part in parts if (both := group & part)]
        left = sum(group.bit_count() ** 2 for group in groups) / len(secrets)
        tried.append((left, guess not in possible, guess))
        if effort > EFFORT:
            break
    left, _, best = min(tried, key=lambda it: it[:2])
    return Narrowing("".join(best), left, is_proved=len(tried) == len(promise))


def places_in(word: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Where each of its letters stands."""
    places: dict[str, tuple[int, ...]] = {}
    for place, letter in enumerate(word):
        places[letter] = (*places.get(letter, ()), place)
    return places


def advice(lexicon: Lexicon, words: list[str]) -> str | None:
    if len(words) < 2:
        return None
    guesses = Finder(lexicon, of_length(len(words[0]))).words(order="common")
    best = narrowest([word for word in guesses if word not in lexicon.names], words)
    claim = "No guess narrows them more." if best.is_proved else "Only the likeliest were tried."
    shown = lexicon.language.upper(best.guess)
    return f"Try {shown}, which leaves {best.left:.1f} of the {len(words):,} on average.\n{claim}"


def wordle(*guesses: str, length: int | None = None) -> Puzzle:
    """The words that fit the guesses so far.

    Give each guess with its colours, g green, y yellow and b black: speed=bbyby
    """
    known = [rule for guess in guesses for rule in clues(guess)]
    lengths = {len(guess.partition("=")[2]) for guess in guesses} or {length or USUAL_LENGTH}
    if len(lengths) > 1:
        raise InputError("the guesses must all have one length")
    return Puzzle(filters=[of_length(*lengths), *known], advice=advice)


def clues(guess: str) -> Iterator[Rule]:
    found = re.fullmatch(r"([^\W\d_]+)=([gyb]+)", guess.lower())
    if not found or len(found[1]) != len(found[2]):
        raise InputError(f'"{guess}" is not letters and their colours, as in speed=bbyby')
    marked = list(zip(*found.groups(), strict=True))
    yield rules.pattern(
        "".join(letter if mark == "g" else f"[!{letter}]" for letter, mark in marked)
    )
    for letter in dict.fromkeys(found[1]):
        colours = "".join(mark for other, mark in marked if other == letter)
        if re.search("b.*y", colours):
            raise InputError(f'in "{guess}", a yellow {letter.upper()} cannot follow a black one')
        present = len(colours) - colours.count("b")
        yield rules.contains(letter * present)
        if "b" in colours:
            yield rules.at_most(present, letter)


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"wordle": Game(wordle, turns=Wordle, in_letters=True)}

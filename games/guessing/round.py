"""One round of guessing the words of a puzzle."""

from collections.abc import Iterable
from random import Random

import attrs

from ...base.errors import InputError, printable, quoted
from ...lexicon.graph.tiles import BLANK
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import plainest
from ..game import Puzzle
from ..offensive import offensive_words

_TWISTS = 50
_OFFENSIVE_LENGTHS = range(3, 10)


@attrs.frozen
class GuessResult:
    """What came of a guess."""

    message: str
    accepted: bool = False


class Round:
    """Slots to fill, and the other valid words, which count as extras."""

    def __init__(
        self,
        puzzle: Puzzle,
        lexicon: Lexicon,
        slots: Iterable[Match],
        valid: Iterable[Match],
        random: Random,
        clue: Iterable[tuple[str, str]] = (),
    ) -> None:
        self.puzzle = puzzle
        self.lexicon = lexicon
        self.random = random
        self.clue = list(clue)  # the game's inputs, each with its name
        ordered = sorted(slots, key=lambda match: (len(match.tiles), match.tiles))
        self.slots = {match.word: len(match.tiles) for match in ordered}
        self.values = {match.word: match.points for match in (*valid, *ordered)}
        self.found: list[str] = []
        self.hinted: list[str] = []
        self.extras: list[str] = []
        alphabet = lexicon.alphabet
        rack = b"" if puzzle.rack is None else alphabet.read_rack(puzzle.rack)
        self.tiles = ["?" if tile == BLANK else alphabet.letters[tile] for tile in rack]
        self.twist()

    @property
    def missing(self) -> list[str]:
        """The words of the empty slots, shortest first."""
        filled = {*self.found, *self.hinted}
        return [word for word in self.slots if word not in filled]

    @property
    def points(self) -> int:
        """A hint costs what its word would have scored."""
        won = sum(self.values[word] for word in self.found + self.extras)
        return won - sum(abs(self.values[word]) for word in self.hinted)

    @property
    def full_length(self) -> int:
        return max(self.slots.values(), default=0)

    @property
    def has_longest(self) -> bool:
        """Whether the player has found a word as long as the longest slot."""
        spell = self.lexicon.language.spell
        return any(len(spell(word)) >= self.full_length for word in self.found + self.extras)

    def guess(self, text: str) -> GuessResult:
        try:
            word = "".join(self.lexicon.language.spell(text))
        except InputError:
            return GuessResult(f"{quoted(text)} is not a word.")
        shown = self.lexicon.alphabet.upper(word)
        if word in self.found + self.hinted + self.extras:
            return GuessResult(f"You already have {shown}.")
        if word in self.slots:
            self.found.append(word)
            return GuessResult("", accepted=True)
        if word in self.values:
            self.extras.append(word)
            return GuessResult(f"{shown} has no slot, but it scores as an extra.", accepted=True)
        fault = plainest(self.puzzle.finder(self.lexicon).check(word, self.puzzle.rack))
        return GuessResult(f"{shown}: {printable(fault or 'not in this puzzle')}.")

    def hint(self) -> str:
        """Reveal one of the shortest missing words."""
        missing = self.missing
        word = self.random.choice([w for w in missing if self.slots[w] == self.slots[missing[0]]])
        self.hinted.append(word)
        return word

    def twist(self) -> None:
        """Shuffle the tiles into a new order that gives no answer away and offends no one."""
        offensive = offensive_words(self.lexicon.language)

        def harm(tiles: list[str]) -> tuple[bool, bool, bool]:
            text = "".join(tiles)
            parts = (text[a : a + n] for a in range(len(text)) for n in _OFFENSIVE_LENGTHS)
            return text in self.values, not offensive.isdisjoint(parts), tiles == self.tiles

        tried = []
        for _ in range(_TWISTS):
            tried.append(self.random.sample(self.tiles, len(self.tiles)))
            if not any(harm(tried[-1])):
                break
        self.tiles = min(tried, key=harm)

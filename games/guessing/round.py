"""One round of guessing the words of a puzzle."""

from collections.abc import Iterable, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

import attrs

from ...base.errors import InputError, printable, quoted
from ...base.points import ONE
from ...lexicon.graph.tiles import BLANK
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import plainest
from ..game import Puzzle, Rounds
from ..offensive import offensive_words

_TWISTS = 50
_PLAIN = Rounds()
_OFFENSIVE_LENGTHS = range(3, 10)


@attrs.frozen
class GuessResult:
    """What came of a guess."""

    message: str
    accepted: bool = False
    praise: str = ""  # the game's cheer, and any new rank


class Rank(NamedTuple):
    name: str
    points: int  # the least that it takes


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
        rules: Rounds = _PLAIN,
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
        self.rules = rules
        self.initials: dict[str, str] = {}  # each slot's first tile, once a hint has shown them
        total = sum(self.values[word] for word in self.slots)
        self.ranks = [Rank(name, ceil(total * it / 100 / ONE) * ONE) for name, it in rules.ranks]
        alphabet = lexicon.alphabet
        rack = b"" if puzzle.rack is None else alphabet.read_rack(puzzle.rack)
        self.tiles = self._twisted(["?" if it == BLANK else alphabet.letters[it] for it in rack])

    @property
    def grid(self) -> Sequence[Sequence[str]]:
        """The puzzle's own, or else the inputs if they are rows of one kind."""
        names = [name for name, _ in self.clue]
        are_rows = not self.tiles and len(names) > 1 and len(set(names)) == 1
        return self.puzzle.grid or [text for _, text in self.clue if are_rows]

    @property
    def rank(self) -> Rank | None:
        points = max(self.points, 0)  # which hints can take lower
        return next((rank for rank in reversed(self.ranks) if rank.points <= points), None)

    @property
    def next_rank(self) -> Rank | None:
        points = max(self.points, 0)
        return next((rank for rank in self.ranks if rank.points > points), None)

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
        if word in self.values:
            extra = "" if word in self.slots else f"{shown} has no slot, but it scores as an extra."
            return GuessResult(extra, accepted=True, praise=self._accept(word))
        fault = plainest(self.puzzle.finder(self.lexicon).check(word, self.puzzle.rack))
        return GuessResult(f"{shown}: {printable(fault or 'not in this puzzle')}.")

    def _accept(self, word: str) -> str:
        before = self.rank
        (self.found if word in self.slots else self.extras).append(word)
        rank, cheer = self.rank, self.rules.cheer(word) if self.rules.cheer else None
        news = f"New rank: {rank.name}." if rank and rank != before else None
        return printable(" ".join(filter(None, [cheer, news])))

    @property
    def owes_initials(self) -> bool:
        return self.rules.initials and not self.initials

    def hint(self) -> str:
        """Reveal one of the shortest missing words or, if they are owed, just the initials."""
        if self.owes_initials:
            self.initials = {word: self.lexicon.language.spell(word)[0] for word in self.slots}
            return ""
        missing = self.missing
        word = self.random.choice([w for w in missing if self.slots[w] == self.slots[missing[0]]])
        self.hinted.append(word)
        return word

    @property
    def can_twist(self) -> bool:
        return bool(self.tiles or self.rules.shuffled)

    def twist(self) -> None:
        """Shuffle the rack, and any input whose order means nothing."""
        self.tiles = self._twisted(self.tiles)
        self.clue = [
            (name, "".join(self._twisted(list(text))) if name == self.rules.shuffled else text)
            for name, text in self.clue
        ]

    def _twisted(self, old: list[str]) -> list[str]:
        """In a new order that gives no answer away and offends no one."""
        offensive = offensive_words(self.lexicon.language)

        def harm(tiles: list[str]) -> tuple[bool, bool, bool]:
            text = "".join(tiles)
            parts = (text[a : a + n] for a in range(len(text)) for n in _OFFENSIVE_LENGTHS)
            return text in self.values, not offensive.isdisjoint(parts), tiles == old

        tried = []
        for _ in range(_TWISTS):
            tried.append(self.random.sample(old, len(old)))
            if not any(harm(tried[-1])):
                break
        return min(tried, key=harm)

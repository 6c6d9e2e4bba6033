"""Rules reduced, for one alphabet, to a single set of constraints and scores."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Protocol

from ..base.errors import InputError, counted, quoted
from ..base.limits import MAX_WORD
from ..lexicon.language import Language
from ..lexicon.search.sieve import STAR, Sieve
from .scores.tables import Table, load_table

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}


class Step(Protocol):
    """A rule, as a plan sees it."""

    def add_to(self, plan: "Plan") -> None: ...


class Plan:
    """Each kind of rule is a method here, which narrows the constraints or adds to the scores.

    Pickled rules name these methods, so they keep their names and arguments.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self.alphabet = alphabet = language.alphabet
        self.shortest = 1
        self.longest: int | None = None
        self.least: Counter[int] = Counter()
        self.most: dict[int, int] = {}
        self.patterns: list[tuple[list[int], str]] = []  # each with what a word that fails does
        self.uses_all = False
        self.tests: list[tuple[Callable[[str], object], str]] = []
        self.values = [0] * len(alphabet.letters)
        self.unvalued: set[int] = set()
        self.by_length = [0] * (MAX_WORD + 1)
        self.bonuses: list[tuple[Plan, int]] = []
        self.scorers: list[Callable[[str], int]] = []

    def length(self, minimum: int, maximum: int | None) -> None:
        self.shortest = max(self.shortest, minimum)
        if maximum is not None:
            self.longest = maximum if self.longest is None else min(self.longest, maximum)

    def pattern(self, text: str) -> None:
        from .patterns import parse_pattern

        fault = f"does not match the pattern {quoted(text)}"
        self.patterns.append((parse_pattern(text, self.alphabet), fault))

    def starts(self, prefix: str) -> None:
        fault = f"does not start with {self.alphabet.upper(prefix)}"
        self.patterns.append(([*self._run(prefix), STAR], fault))

    def ends(self, suffix: str) -> None:
        fault = f"does not end with {self.alphabet.upper(suffix)}"
        self.patterns.append(([STAR, *self._run(suffix)], fault))

    def _run(self, letters: str) -> list[int]:
        return [1 << tile for tile in self.alphabet.read_word(letters)] if letters else []

    def contains(self, letters: str) -> None:
        self.least |= Counter(self.alphabet.read_letters(letters))

    def at_most(self, count: int, letters: str) -> None:
        for tile in self.alphabet.read_letters(letters):
            self.most[tile] = min(count, self.most.get(tile, count))

    def only(self, letters: str) -> None:
        others = set(range(len(self.values))).difference(self.alphabet.read_letters(letters))
        self.most.update(dict.fromkeys(others, 0))

    def exact(self) -> None:
        self.uses_all = True

    def where(self, test: Callable[[str], object], reason: str) -> None:
        self.tests.append((test, reason))

    def letter_values(self, table: Table) -> None:
        points = load_table(table, self.language)
        for tile in range(len(self.values)):
            if tile in points:
                self.values[tile] += points[tile]
            else:
                self.unvalued.add(tile)

    def length_scores(self, listed: tuple[tuple[int, int], ...], each: int, otherwise: int) -> None:
        scores = dict(listed)
        for length in range(MAX_WORD + 1):
            self.by_length[length] += scores.get(length, otherwise + each * length)

    def bonus(self, points: int, when: Step) -> None:
        condition = Plan(self.language)
        when.add_to(condition)
        self.bonuses.append((condition, points))

    def score(self, points: Callable[[str], int]) -> None:
        self.scorers.append(points)

    def all_of(self, *rules: Step) -> None:
        for rule in rules:
            rule.add_to(self)

    def check_lengths(self) -> None:
        if self.longest is not None and self.shortest > self.longest:
            raise InputError(
                f"no word has at least {self.shortest} letters and at most {self.longest}; "
                "widen the range of lengths"
            )

    def sieve(self) -> Sieve:
        banned = self.alphabet.mask(tile for tile, count in self.most.items() if not count)
        return Sieve(
            self.shortest,
            MAX_WORD if self.longest is None else self.longest,
            self.alphabet.everything & ~banned,
            self.least,
            {tile: count for tile, count in self.most.items() if count},
            [pattern for pattern, _ in self.patterns],
            self.uses_all,
        )

    def faults(self, word: bytes, rack_size: int) -> Iterator[str]:
        """Why the word fails the sieve, if it does. `rack_size` is -1 where there is no rack."""
        if len(word) < self.shortest:
            yield f"too short: needs at least {counted(self.shortest, 'letter')}"
        if self.longest is not None and len(word) > self.longest:
            yield f"too long: may have at most {counted(self.longest, 'letter')}"
        if self.uses_all and len(word) != rack_size:
            yield "does not use every tile"
        for pattern, fault in self.patterns:
            if not Sieve(patterns=[pattern]).admits(word, rack_size):
                yield fault
        for tile, count in sorted(self.least.items()):
            if word.count(tile) < count:
                yield f"must contain {self.another(tile, word.count(tile))}"
        for tile, count in sorted(self.most.items()):
            if word.count(tile) > count:
                yield f"must not contain {self.another(tile, count)}"

    def failed_test(self, word: bytes) -> list[str]:
        """The reason of the first `where` that fails. As in a search, later ones are not asked."""
        text = self.alphabet.text(word)
        return list(islice((reason for test, reason in self.tests if not test(text)), 1))

    def another(self, tile: int, count: int) -> str:
        """The tile after `count` of its kind: "E", then "a second E"."""
        label = self.alphabet.label(tile)
        if count + 1 in _ORDINALS:
            return f"a {_ORDINALS[count + 1]} {label}"
        return f"{label} {count + 1} times" if count else label

"""Rules reduced, for one alphabet, to a single set of constraints and scores."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from ..base import defaults
from ..base.errors import InputError, quoted
from ..base.limits import MAX_WORD
from ..lexicon.language import Language
from ..lexicon.search.pattern import STAR, Pattern
from ..lexicon.search.sieve import Sieve
from .opposites import fewer_than, more_than, outside, unlike
from .regexes import compiled, prefix_of
from .scores.tables import Table, load_table


class Step(Protocol):
    """A rule, as a plan sees it."""

    def add_to(self, plan: "Plan") -> None: ...


class Test(NamedTuple):
    """A filter that only Python can apply."""

    function: Callable[[str], object]
    fault: str  # of a word that fails
    demand: str  # what a word does to pass


class AnyOf:
    """Plans of which a word must pass one or, in a refusal, the one plan that it must fail."""

    def __init__(self, parts: list["Plan"], *, is_refusal: bool) -> None:
        self.parts = parts
        self.is_refusal = is_refusal
        self.has_tests = any(part.has_tests for part in parts)

    def sieves(self) -> list[Sieve]:
        """Sieves of which a word must pass one."""
        if not self.is_refusal:
            return [part.sieve for part in self.parts]
        # No sieve can rule out a word that may yet fail a test.
        return [Sieve()] if self.has_tests else self.parts[0].opposite()

    def passes(self, word: bytes, rack_size: int) -> bool:
        return any(part.passes(word, rack_size) for part in self.parts) != self.is_refusal


class Plan:
    """Each kind of rule is a method here, which narrows the constraints or adds to the scores.

    Pickled rules name these methods, so they keep their names and arguments.
    Add every rule before asking about words, as the answers are kept.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self.alphabet = alphabet = language.alphabet
        self.shortest = 1
        self.longest: int | None = None
        self.least: Counter[int] = Counter()
        self.most: dict[int, int] = {}
        self.patterns: list[tuple[Pattern, str]] = []  # each with what a word does to match
        self.uses_all = False
        self.tests: list[Test] = []
        self.prefixes: list[Pattern] = []  # that follow from tests, and only prune
        self.choices: list[AnyOf] = []
        self.values = [0] * len(alphabet.letters)
        self.tables: list[dict[int, int]] = []
        self.unvalued: set[int] = set()
        self.by_length = [0] * (MAX_WORD + 1)
        self.bonuses: list[tuple[Plan, int]] = []
        self.scorers: list[Callable[[str], int]] = []
        self.tile_scorers: list[Callable[[str, Sequence[int | float]], int]] = []

    def length(self, minimum: int, maximum: int | None) -> None:
        self.shortest = max(self.shortest, minimum)
        if maximum is not None:
            self.longest = maximum if self.longest is None else min(self.longest, maximum)

    def pattern(self, text: str) -> None:
        from .patterns import parse_pattern

        pattern = parse_pattern(text, self.alphabet)
        self.patterns.append((pattern, f"match the pattern {quoted(text)}"))

    def regex(self, text: str) -> None:
        demand = f"match the regular expression {quoted(text)}"
        self.tests.append(Test(compiled(text).search, f"does not {demand}", demand))
        if prefix := prefix_of(text, self.alphabet):
            self.prefixes.append(Pattern([*(1 << tile for tile in prefix), STAR]))

    def starts(self, prefix: str) -> None:
        demand = f"start with {self.alphabet.upper(prefix)}"
        self.patterns.append((Pattern([*self._run(prefix), STAR]), demand))

    def ends(self, suffix: str) -> None:
        demand = f"end with {self.alphabet.upper(suffix)}"
        self.patterns.append((Pattern([STAR, *self._run(suffix)]), demand))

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
        self.tests.append(Test(test, reason, f"pass the test for {quoted(reason)}"))

    def letter_values(self, table: Table) -> None:
        self.use_table(table)
        for tile, points in self.tables[-1].items():
            self.values[tile] += points

    def use_table(self, table: Table) -> None:
        """Show a table to `score_tiles` rules, without adding its values to the score."""
        points = load_table(table, self.language)
        self.tables.append(points)
        self.unvalued.update(tile for tile in range(len(self.values)) if tile not in points)

    def length_scores(self, listed: tuple[tuple[int, int], ...], each: int, otherwise: int) -> None:
        scores = dict(listed)
        for length in range(MAX_WORD + 1):
            self.by_length[length] += scores.get(length, otherwise + each * length)

    def bonus(self, points: int, when: Step) -> None:
        self.bonuses.append((self._apart(when), points))

    def score(self, points: Callable[[str], int]) -> None:
        self.scorers.append(points)

    def score_tiles(self, points: Callable[[str, Sequence[int | float]], int]) -> None:
        self.tile_scorers.append(points)

    def all_of(self, *rules: Step) -> None:
        for rule in rules:
            rule.add_to(self)

    def any_of(self, *filters: Step) -> None:
        self.choices.append(AnyOf([self._apart(each) for each in filters], is_refusal=False))

    def none_of(self, *filters: Step) -> None:
        self.choices += [AnyOf([self._apart(each)], is_refusal=True) for each in filters]

    def _apart(self, rule: Step) -> "Plan":
        plan = Plan(self.language)
        rule.add_to(plan)
        return plan

    def table_in_use(self) -> list[int]:
        """Each tile's points in the sum of the tables or, with none, in the language's own."""
        tables = self.tables or [load_table(defaults.SCORES, self.language)]
        return [sum(table.get(tile, 0) for table in tables) for tile in range(len(self.values))]

    def check_lengths(self) -> None:
        if self.longest is not None and self.shortest > self.longest:
            raise InputError(
                f"no word has at least {self.shortest} letters and at most {self.longest}; "
                "widen the range of lengths"
            )

    @cached_property
    def has_tests(self) -> bool:
        """Whether Python must be asked about the words that pass the sieve."""
        return bool(self.tests) or any(choice.has_tests for choice in self.choices)

    @cached_property
    def sieve(self) -> Sieve:
        banned = self.alphabet.mask(tile for tile, count in self.most.items() if not count)
        return Sieve(
            self.shortest,
            MAX_WORD if self.longest is None else self.longest,
            self.alphabet.everything & ~banned,
            self.least,
            {tile: count for tile, count in self.most.items() if count},
            [pattern for pattern, _ in self.patterns] + self.prefixes,
            self.uses_all,
            [choice.sieves() for choice in self.choices],
        )

    def opposite(self) -> list[Sieve]:
        """Sieves such that a word fails this plan's sieve just if it passes one of them."""
        sieves = outside(self.shortest, self.longest)
        sieves += [fewer_than(count, tile) for tile, count in self.least.items()]
        sieves += [more_than(count, tile) for tile, count in self.most.items()]
        for pattern, _ in self.patterns:
            sieves += unlike(pattern, self.alphabet.everything)
        if self.uses_all:
            sieves.append(Sieve(unless=Sieve(exact=True)))
        if self.choices:
            sieves.append(Sieve(unless=Sieve(choices=[each.sieves() for each in self.choices])))
        return sieves

    def passes(self, word: bytes, rack_size: int) -> bool:
        if not self.sieve.admits(word, rack_size):
            return False
        text = self.alphabet.text(word)
        return all(test.function(text) for test in self.tests) and all(
            choice.passes(word, rack_size) for choice in self.choices if choice.has_tests
        )

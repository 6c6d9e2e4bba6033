"""What a game with turns is lent: words, scores, chance and a store."""

from collections import Counter
from collections.abc import Callable, MutableMapping, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any

from ..base.errors import InputError
from ..lexicon.lexicon import Lexicon
from ..rules.finder import Finder, plainest
from ..rules.rule import Rule, letter_values, only_filters, split
from .levels import Words
from .offensive import offensive_words


class Host:
    def __init__(
        self,
        words: Words,
        random: Random,
        store: MutableMapping[str, Any],
        rules: Sequence[Rule] = (),
        table: Rule | None = None,
    ) -> None:
        self.lexicon = words.valid
        self.random = random
        self.store = store
        self.level = words.level
        self._words = words
        self._rules = rules
        self._table = table
        self._filters, scoring = split(rules)
        self._scorer = Finder(self.lexicon, table or letter_values(), *scoring)

    def amended(self, rules: Sequence[Rule], table: Rule | None) -> "Host":
        """The host with more rules. A table that it has already, which is the player's, stays."""
        rules, table = [*self._rules, *rules], self._table or table
        return Host(self._words, self.random, self.store, rules, table)

    def word(self, text: str, *rules: Rule, rack: str | None = None) -> str:
        """The word as tiles spell it. If it is not valid, an InputError gives the reason."""
        word = "".join(self.lexicon.language.spell(text))
        finder = Finder(self.lexicon, *self._filters, *only_filters(rules))
        if fault := plainest(finder.check(word, rack)):
            raise InputError(f"{self.lexicon.alphabet.upper(word)}: {fault}")
        return word

    def words(self, *rules: Rule, rack: str | None = None, everyday: bool = False) -> list[str]:
        """All that `word` would take, in order; or the everyday, inoffensive ones among them."""
        if not everyday:
            return self._passing(self.lexicon, rules, rack)
        names = self._words.everyday.names
        return [word for word in self._inoffensive(rules, rack) if word not in names]

    def _passing(self, lexicon: Lexicon, rules: Sequence[Rule], rack: str | None) -> list[str]:
        finder = Finder(lexicon, *self._filters, *only_filters(rules))
        return finder.words(rack, order="alpha")

    def _inoffensive(self, rules: Sequence[Rule], rack: str | None = None) -> list[str]:
        words, offensive = self._words.everyday, offensive_words(self.lexicon.language)
        return [word for word in self._passing(words, rules, rack) if word not in offensive]

    def pick(self, *rules: Rule) -> str:
        """A fair secret that passes the rules."""
        words, names = self._inoffensive(rules), self._words.everyday.names
        if names.issuperset(words):
            raise InputError("no word of this list can be the secret; try other words or rules")
        for is_fair in self._preferences():
            words = list(filter(is_fair, words)) or words
        secret = self.random.choice(words)  # names too, so that a seed keeps any other secret
        return self.random.choice(sorted(set(words) - names)) if secret in names else secret

    def _preferences(self) -> list[Callable[[str], bool]]:
        """What makes a good secret where there are levels, the most important first."""
        everyday, basic = self._words.everyday, self._words.basic
        if basic is None:
            return []
        is_uninflected = _test_of_inflection(everyday)
        if self.level == "hard":
            return [is_uninflected, lambda word: word not in basic]
        return [is_uninflected]

    def bag(self) -> list[str]:
        """The language's tiles, with "?" for each blank, shuffled."""
        language = self.lexicon.language
        tiles = [*Counter(language.counts).elements(), *"?" * language.blanks]
        self.random.shuffle(tiles)
        return tiles

    def score(self, word: str) -> int | float:
        """What a word scores under the table in use."""
        return self._scorer.score(word)


@lru_cache(maxsize=4)
def _test_of_inflection(everyday: Lexicon) -> Callable[[str], bool]:
    """It remembers, since each deal asks about thousands of the same words."""

    @cache
    def is_uninflected(word: str) -> bool:
        stems = {word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing")}
        return not any(stem in everyday for stem in stems - {word})

    return is_uninflected

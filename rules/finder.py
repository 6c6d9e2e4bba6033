"""A lexicon and some rules, ready to be asked about any number of racks."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Any, Literal, TypeAlias, get_args

from ..base.errors import InputError, counted, misuse, unknown
from ..base.points import to_score, whole
from ..lexicon.graph.tiles import BLANK
from ..lexicon.language import count_ways
from ..lexicon.lexicon import Lexicon
from ..lexicon.loading import Progress
from ..lexicon.match import Match
from ..lexicon.search.racks import Batch, read_ascii_rack
from ..lexicon.search.search import Search
from ..lexicon.search.sieve import NO_RACK
from ..lexicon.shipped import ONE_LETTER_WORDS
from .batches import in_batches
from .plan import Plan
from .reasons import another, failed_test, faults, why_not
from .rule import Rule, checked
from .scores.tables import no_value

Order: TypeAlias = Literal["score", "length", "alpha", "probability", "common"]
ORDERS: tuple[Order, ...] = get_args(Order)
UNKNOWN_WORD = "not in the dictionary"
_ALL = sys.maxsize
_KERNEL_ORDERS = ("score", "alpha")


class Finder:
    """Finds the words that pass all its rules. It can be shared between threads, and pickled."""

    def __init__(self, lexicon: Lexicon, *rules: Rule) -> None:
        if not isinstance(lexicon, Lexicon):
            raise misuse("a Lexicon", lexicon)
        self.lexicon = lexicon
        self._rules = checked(rules)
        self._alphabet = lexicon.alphabet
        self._ascii = self._alphabet.ascii
        self._plan = plan = Plan(lexicon.language)
        plan.all_of(*rules)
        plan.check_lengths()
        bonuses = [(when.sieve, points) for when, points in plan.bonuses if not when.has_tests]
        self._search = Search(
            lexicon.dawg,
            lexicon.language.tiles,
            plan.sieve,
            plan.values,
            plan.by_length,
            bonuses,
        )
        self._late_bonuses = [(when, points) for when, points in plan.bonuses if when.has_tests]
        table = plan.table_in_use() if plan.tile_scorers else []
        self._tile_scores = [to_score(points) for points in table]
        self._rescores = any([plan.scorers, plan.tile_scorers, plan.unvalued, self._late_bonuses])
        self._needs_python = plan.has_tests or self._rescores

    def find(
        self,
        rack: str | None = None,
        *,
        order: Order = "score",
        top: int | None = None,
        among: Iterable[str] | None = None,
    ) -> list[Match]:
        """The words that the rack can make, or all words without one; ties are alphabetical.

        `top` keeps the first few. `among` searches only those candidates.
        """
        tiles = read_ascii_rack(rack, self._ascii) or self._read(rack)
        if order in _KERNEL_ORDERS and among is None and not self._needs_python:
            return self._search.find(tiles, order == "score", _ALL if top is None else _limit(top))
        return self._find_slowly(tiles, order, _limit(top), among)

    def words(
        self,
        rack: str | None = None,
        *,
        order: Order = "score",
        top: int | None = None,
        among: Iterable[str] | None = None,
    ) -> list[str]:
        """The words of the matches that `find` would give."""
        tiles = read_ascii_rack(rack, self._ascii) or self._read(rack)
        if order in _KERNEL_ORDERS and among is None and not self._needs_python:
            return self._search.words(tiles, order == "score", _ALL if top is None else _limit(top))
        return [match.word for match in self._find_slowly(tiles, order, _limit(top), among)]

    def best(self, rack: str | None = None) -> Match | None:
        """The first word that `find` would give, or None."""
        tiles = read_ascii_rack(rack, self._ascii) or self._read(rack)
        return self._best_slowly(tiles) if self._needs_python else self._search.best(tiles)

    def count(self, rack: str | None = None) -> int:
        """How many words `find` would give."""
        tiles = read_ascii_rack(rack, self._ascii) or self._read(rack)
        return self._count_slowly(tiles) if self._plan.has_tests else self._search.count(tiles)

    def best_many(self, racks: Iterable[str], *, threads: int = 1) -> list[Match | None]:
        """`best` for each rack of a list, a NumPy array, a pandas column or any other iterable."""

        def slowly(batch: Batch) -> list[Match | None]:
            return [self._best_slowly(rack) for rack in batch.racks]

        job = slowly if self._needs_python else self._search.best_of_each
        return in_batches(job, racks, self._alphabet, threads)

    def count_many(self, racks: Iterable[str], *, threads: int = 1) -> list[int]:
        """`count` for each rack, as `best_many` takes them."""

        def slowly(batch: Batch) -> list[int]:
            return [self._count_slowly(rack) for rack in batch.racks]

        job = slowly if self._plan.has_tests else self._search.count_each
        return in_batches(job, racks, self._alphabet, threads)

    def score(self, word: str) -> int | float:
        """What a word scores in real tiles, whether or not it is in the lexicon or passes."""
        return self.weigh(word).score

    def weigh(self, word: str) -> Match:
        """The match that has the word's `score`."""
        return self._rescored(self._search.weigh(self._alphabet.read_word(word)), None)

    def check(self, word: str, rack: str | None = None) -> list[str]:
        """Why `find` would not give this word. Empty if it would."""
        tiles = self._alphabet.read_word(word)
        held = self._read(rack)
        reasons = [] if self.lexicon.dawg.has(tiles) else [UNKNOWN_WORD]
        if held is not None:
            reasons += self._shortages(tiles, held)
        reasons += faults(self._plan, tiles, _size(held))
        return reasons or failed_test(self._plan, tiles, _size(held))

    def anagrams(
        self,
        phrase: str,
        *,
        max_words: int | None = None,
        including: Iterable[str] = (),
        lengths: Iterable[int] | None = None,
        order: Literal["length", "common"] = "length",
        progress: Progress | None = None,
    ) -> Iterator[tuple[str, ...]]:
        """Each set of words that uses all the phrase's letters, those with the longest word first.

        Every set holds the words of `including`, which need not be in the lexicon. While a long
        search finds nothing, it calls `progress(done, total)`.
        """
        from .anagrams import anagrams

        return anagrams(
            phrase,
            self.lexicon,
            self._phrase_words,
            max_words=max_words,
            including=including,
            lengths=lengths,
            order=order,
            progress=progress,
        )

    def _phrase_words(self, letters: bytes) -> list[bytes]:
        words = [m.tiles for m in self._tested(self._search.find(letters, False, _ALL), letters)]
        if not self.lexicon.origin.is_shipped:
            return words
        extras = map(self._alphabet.read_word, ONE_LETTER_WORDS)
        passing = [w for w in extras if w in letters and not self._faults(w, letters)]
        return words + [word for word in passing if word not in words]

    def _faults(self, word: bytes, rack: bytes | None) -> list[str]:
        return why_not(self._plan, word, _size(rack))

    def _read(self, rack: str | None) -> bytes | None:
        if rack is None and self._plan.uses_all:
            raise InputError("the rule exact uses every tile of a rack, and there is no rack")
        return None if rack is None else self._alphabet.read_rack(rack)

    def _find_slowly(
        self, rack: bytes | None, order: Order, top: int, among: Iterable[str] | None
    ) -> list[Match]:
        """`find`, where the kernel cannot do it all."""
        if order not in ORDERS:
            raise unknown("order", order, ORDERS)
        is_ranked = order == "score" and not self._rescores
        if among is None:
            matches = self._search.find(rack, is_ranked, _ALL)
        else:
            if isinstance(among, str):
                raise misuse("a list of words for among", among)
            words = sorted(set(self._alphabet.spell_all(list(among))))
            matches = self._search.find_among(words, rack, is_ranked)
        matches = self._tested(matches, rack)
        if self._rescores:
            matches = [self._rescored(match, rack) for match in matches]
        return (matches if is_ranked else self._sorted(matches, order))[:top]

    def _best_slowly(self, rack: bytes | None) -> Match | None:
        return next(iter(self._find_slowly(rack, "score", 1, None)), None)

    def _count_slowly(self, rack: bytes | None) -> int:
        return len(self._tested(self._search.find(rack, False, _ALL), rack))

    def _tested(self, matches: list[Match], rack: bytes | None) -> list[Match]:
        for test in self._plan.tests:
            matches = [match for match in matches if test.function(match.word)]
        for choice in self._plan.choices:
            if choice.has_tests:
                matches = [match for match in matches if choice.passes(match.tiles, _size(rack))]
        return matches

    def _rescored(self, match: Match, rack: bytes | None) -> Match:
        """The match with the scores that only Python can work out."""
        word = match.tiles
        for tile in sorted(self._plan.unvalued.intersection(word)):
            if rack is None or tile in rack:
                raise no_value(tile, self._alphabet)
        points = sum(scorer(match.word) for scorer in self._plan.scorers)
        for tile_scorer in self._plan.tile_scorers:
            points += tile_scorer(match.word, self._values(match))
        for when, bonus in self._late_bonuses:
            if when.passes(word, _size(rack)):
                points += bonus
        return match.plus(points) if points else match

    def _values(self, match: Match) -> list[int | float]:
        values = [self._tile_scores[tile] for tile in match.tiles]
        for place in match.blank_places:
            values[place] = 0
        return values

    def _sorted(self, matches: list[Match], order: Order) -> list[Match]:
        """Alphabetical matches in another order."""
        if order == "score":
            matches.sort(key=lambda match: -match.points)
        elif order == "length":
            matches.sort(key=lambda match: len(match.tiles))
        elif order == "common":
            matches.sort(key=lambda match: self.lexicon.rarity(match.word))
        elif order == "probability":
            ways = cache(partial(count_ways, self.lexicon.language))

            def rarity(match: Match) -> tuple[int, bytes]:
                letters = bytes(sorted(match.tiles))
                return -ways(letters), letters

            matches.sort(key=rarity)
        return matches

    def _shortages(self, word: bytes, rack: bytes) -> list[str]:
        short = [tile for tile in dict.fromkeys(word) if word.count(tile) > rack.count(tile)]
        missing = sum(word.count(tile) - rack.count(tile) for tile in short)
        blanks = rack.count(BLANK)
        if missing <= blanks:
            return []
        needs = [
            another(self._alphabet, tile, rack.count(tile))
            if word.count(tile) == rack.count(tile) + 1
            else f"{self._alphabet.label(tile)} {word.count(tile)} times"
            for tile in short
        ]
        if blanks:
            return [f"needs {' and '.join(needs)}, with only {counted(blanks, 'blank')}"]
        return [f"needs {need}" for need in needs]

    def __reduce__(self) -> tuple[Any, ...]:
        return Finder, (self.lexicon, *self._rules)

    def __repr__(self) -> str:
        return f"Finder({', '.join(map(repr, (self.lexicon, *self._rules)))})"


def plainest(faults: list[str]) -> str | None:
    """Of the reasons that `check` gives, the one that helps a player most."""
    return min(faults, key=lambda fault: fault == UNKNOWN_WORD, default=None)


def _limit(top: int | None) -> int:
    return _ALL if top is None else min(whole(top, "top"), _ALL)


def _size(rack: bytes | None) -> int:
    return NO_RACK if rack is None else len(rack)

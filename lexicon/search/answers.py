# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what a search has found, as the matches and strings that Python sees."""

from collections.abc import Sequence
from typing import Any

from wordrack.base.native import c_class, c_only, i64, isize, pick, u8, u64, zeros
from wordrack.lexicon.codes import is_long, long_code
from wordrack.lexicon.match import Match, new_match, pack_alphabet, pack_source, word_of
from wordrack.lexicon.search.found import FoundWords
from wordrack.lexicon.search.index.letter_index import LetterIndex
from wordrack.lexicon.search.index.planes import MAX_INDEXED
from wordrack.lexicon.search.results import Results, new_results


@c_class
class Answers:
    """A walk finds words as codes, and a scan as their numbers in an index."""

    _alphabet: str
    _unit: i64  # the points in a score of 1
    _texts: dict[LetterIndex, tuple[str, ...]]  # by number. Each is put here whole, and only once.

    def __init__(self, letters: Sequence[str], unit: i64) -> None:
        self._alphabet = pack_alphabet(letters)
        self._unit = unit
        self._texts = {}

    @c_only
    def matches(self, found: FoundWords, rack: bytes | None, top: isize) -> list[Match]:
        source = pack_source(found.long_words(), rack)
        codes, scores = found.results.codes, found.results.scores
        return [
            new_match(self._alphabet, source, codes[n], scores[n] * self._unit, None)
            for n in range(min(found.results.count, top))
        ]

    @c_only
    def words(self, found: FoundWords, top: isize) -> list[str]:
        source, codes = found.long_words(), found.results.codes
        return [
            word_of(codes[n], self._alphabet, source) for n in range(min(found.results.count, top))
        ]

    @c_only
    def match(
        self, found: FoundWords, code: u64, score: i64, rack: bytes | None, text: str | None
    ) -> Match:
        """One of the words, which holds on to nothing of the others."""
        source = pack_source(found.long_word(code), rack)
        return new_match(
            self._alphabet,
            source,
            long_code(0) if is_long(code) else code,
            score * self._unit,
            text,
        )

    @c_only
    def indexed_matches(
        self, index: LetterIndex, hits: Results, rack: bytes | None, top: isize
    ) -> list[Match]:
        matches: list[Any] = self.indexed_words(index, hits, top)
        codes, scores, indexed_codes = hits.codes, hits.scores, index.words.results.codes
        for n in range(len(matches)):  # in a pass of their own, these cache misses overlap
            codes[n] = indexed_codes[codes[n]]
        source = pack_source(b"", rack)
        for n in range(len(matches)):
            if is_long(codes[n]):
                matches[n] = self.match(index.words, codes[n], scores[n], rack, matches[n])
            else:
                points = scores[n] * self._unit
                matches[n] = new_match(self._alphabet, source, codes[n], points, matches[n])
        return matches

    @c_only
    def indexed_words(self, index: LetterIndex, hits: Results, top: isize) -> list[str]:
        return pick(self._texts_of(index), hits.codes, min(hits.count, top))

    @c_only
    def _texts_of(self, index: LetterIndex) -> tuple[str, ...]:
        """The strings of an index's words. Making them again would cost more than finding them."""
        texts = self._texts.get(index)
        if texts is None:
            texts = self._texts.setdefault(index, self._spell_out(index.words))
        return texts

    @c_only
    def _spell_out(self, words: FoundWords) -> tuple[str, ...]:
        """Short words are found most often, so they are made first, and lie close in memory."""
        count, source = words.results.count, words.long_words()
        tiles = zeros(u8, MAX_INDEXED)
        order = new_results(count)
        for number in range(count):
            order.add(number, -words.spell(number, tiles))
        order.rank()
        texts = [""] * count
        for n in range(count):
            number = order.codes[n]
            texts[number] = word_of(words.results.codes[number], self._alphabet, source)
        return tuple(texts)

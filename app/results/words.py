"""Words as results: matches with their ranks, verdicts, anagrams and meanings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import Any, NamedTuple

from ...lexicon.alphabet import Alphabet
from ...lexicon.language import count_ways
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import Order
from ..checking import Checked, Judged
from .fields import Fields, number


class Ranked(NamedTuple):
    rank: int  # its place in the whole list, from 1
    match: Match

    @property
    def word(self) -> str:
        return self.match.word


class Definition(NamedTuple):
    checked: Checked
    meanings: list[str]


def ranked(matches: Iterable[Match], start: int | None, stop: int | None) -> Iterator[Ranked]:
    return islice(map(Ranked, count(1), matches), start, stop)


def faces(match: Match, alphabet: Alphabet) -> list[str]:
    """Its tiles in upper case, with blanks in lower case, as players write."""
    tiles = match.tiles
    shown = [alphabet.capitals[tile] for tile in tiles]
    for place in match.blank_places:
        shown[place] = alphabet.letters[tiles[place]]
    return shown


def match_fields(lexicon: Lexicon, order: Order | None, with_hooks: bool) -> Fields:
    """Of a `Ranked` match."""
    is_by_chance = order == "probability"
    fields = _MATCHES.then(ways(lexicon)) if is_by_chance else _MATCHES
    fields = fields.then(hooks(lexicon)) if with_hooks else fields
    return fields.then(ranks(lexicon.alphabet)) if is_by_chance else fields


def ways(lexicon: Lexicon) -> Fields:
    return Fields(["ways"], lambda it: [count_ways(lexicon.language, it.match.tiles)])


def ranks(alphabet: Alphabet) -> Fields:
    return Fields(["rank", "alphagram"], lambda it: [it.rank, alphabet.alphagram(it.match.tiles)])


def hooks(lexicon: Lexicon) -> Fields:
    """Of anything that has a `word`."""
    return Fields(["front_hooks", "back_hooks"], lambda it: lexicon.hooks(it.word))


def meanings(meanings_of: Callable[[Any], Sequence[str]]) -> Fields:
    return Fields(["meanings"], lambda result: [meanings_of(result)])


_MATCHES = Fields(
    ["word", "score", "blanks"],
    lambda it: [it.match.word, number(it.match.points), it.match.blanks],
)
CHECKED = Fields(
    ["word", "valid", "reasons", "suggestions"],
    lambda it: [it.word, not it.reasons, it.reasons, it.suggestions],
)
JUDGED = Fields(Judged._fields, list)
DEFINITIONS = Fields(
    ["word", "valid", "meanings", "suggestions"],
    lambda it: [it.checked.word, not it.checked.reasons, it.meanings, it.checked.suggestions],
)
ANAGRAMS = Fields(["words"], lambda words: [words])

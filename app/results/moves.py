"""The moves of a position that a user has asked for."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from ...base.errors import InputError, option, quoted
from ...board.choice import Choice
from ...board.move import Move, word_through
from ...board.referee import read_coordinate, shortage
from ...board.squares import square_name
from ...board.strategy.equity import choices
from ...lexicon.lexicon import Lexicon, shipped_lexicon
from ...lexicon.shipped import PHONE
from ...rules.finder import Finder
from ...rules.rule import split
from ..positions import Opened, note_doubts
from ..self_play import note_rough_equity
from ..workspace import Workspace
from .fields import Fields, number

_Found = TypeVar("_Found", Move, Choice)
_EXACT = "exact"  # the one filter that is about the rack, and not the word

MOVES = Fields(
    ["coordinate", "word", "score"], lambda move: [move.coordinate, move.word, number(move.points)]
)
CHOICES = MOVES.then(Fields(["leave", "equity"], lambda choice: [choice.leave, choice.equity]))


def best_first(
    opened: Opened, *, by_equity: bool, at: str | None = None, keep: str | None = None
) -> Iterable[Move] | Iterable[Choice]:
    """The plays by score, or the plays and exchanges by equity."""
    wanted, finder, position = _Wanted(opened, at, keep), opened.finder, opened.position
    found: Iterable[Move] | Iterable[Choice]
    if by_equity:
        found = wanted.among(it for it in choices(finder, position) if it.move or it.thrown)
        note_rough_equity(opened.workspace, opened.game, finder)
    else:
        found = wanted.among(finder.moves(position))
    note_doubts(opened)
    return found


class _Wanted:
    """The workspace's filters on a move's main word, a square to cover, and tiles to keep."""

    def __init__(self, opened: Opened, at: str | None, keep: str | None) -> None:
        self._opened = opened
        self._rack = opened.tiles.read_loose(opened.position.rack)
        self._keep = opened.tiles.read_loose(keep or "")
        if fault := shortage(self._keep, self._rack):
            raise InputError(f"{option('keep')}: {fault}")
        self._tests: list[Callable[[Move], bool]] = []  # which no exchange passes
        if at is not None:
            square = self._empty_square(at)
            self._tests.append(lambda move: any(tile[:2] == square for tile in move.placed))
        self._add_filters(opened.workspace)

    def among(self, found: Iterable[_Found]) -> Iterable[_Found]:
        return filter(self._passes, found) if self._tests or self._keep else found

    def _passes(self, found: Move | Choice) -> bool:
        move = move_of(found)
        if not all(move and test(move) for test in self._tests):
            return False
        return not self._keep or Counter(self._keep) <= self._kept(found)

    def _kept(self, found: Move | Choice) -> Counter[str]:
        if isinstance(found, Choice):
            return Counter(found.kept)
        return Counter(self._rack) - Counter(self._opened.tiles.spent_on(found.placed))

    def _empty_square(self, name: str) -> tuple[int, int]:
        rows = self._opened.position.rows
        row, column, _ = read_coordinate(name)
        if not (0 <= row < len(rows) and column < len(rows)):
            raise InputError(f"{quoted(name)} is off the board")
        if rows[row][column]:
            self._opened.workspace.reporter.note(f"{square_name(row, column)} already has a tile")
        return row, column

    def _add_filters(self, workspace: Workspace) -> None:
        named = list(zip(workspace.options.rules, workspace.rules, strict=True))
        if any(name == _EXACT for name, _ in named):
            self._tests.append(lambda move: len(move.placed) == len(self._rack))
        rules, _ = split(rule for name, rule in named if name != _EXACT)  # the board has the rest
        if rules:
            faults = cache(Finder(workspace.lexicon, *rules).check)
            self._tests.append(lambda move: not faults(main_word(move)))


def move_of(found: Move | Choice) -> Move | None:
    return found if isinstance(found, Move) else found.move


def main_word(move: Move) -> str:
    """The first of `move.words`, without the cost of the others."""
    return "".join(tile for *_, tile in word_through(move.rows, move.placed, move.across))


def words_of(found: Move | Choice, lexicon: Lexicon) -> list[str]:
    """Every word that it forms, as the lexicon spells it."""
    move = move_of(found)
    return list(map(lexicon.alphabet.lower, move.words)) if move else []


def rare_words(found: Move | Choice, lexicon: Lexicon) -> list[str]:
    """Those of its words that come from `en`, and that a phone game may refuse."""
    words = words_of(found, lexicon) if lexicon.origin.is_shipped else []
    lacked = (word for word in words if word not in shipped_lexicon(PHONE))
    return [word for word in lacked if word in shipped_lexicon("en")]


def explained(move: Move | None, workspace: Workspace) -> str:
    """As in `CAT: a small feline`, or nothing if no meaning is on file."""
    if not move or not move.words:
        return ""
    word = workspace.language.alphabet.upper(move.words[0])
    meaning = workspace.meaning(word)
    return meaning and f"{word}: {meaning}"

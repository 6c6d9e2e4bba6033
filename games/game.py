"""What a plugin supplies to add a game."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import wraps
from numbers import Integral, Real
from random import Random
from typing import Any

import attrs

from ..base.errors import InputError, misuse
from ..base.files import PathLike
from ..base.pickles import Growing
from ..base.points import Value, to_points
from ..board.board import Board
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.match import Match
from ..rules.finder import ORDERS, Finder, Order
from ..rules.rule import Rule, fixed_length, only_filters, only_scoring, split
from .fields import is_a, is_function, strings
from .host import Host
from .inputs import Inputs
from .turns import TurnGame


def _grid(rows: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    if not isinstance(rows, Iterable) or isinstance(rows, str):
        raise misuse("a list of rows for grid", rows)
    return tuple(strings(row, "a word or a list of strings for a row of the grid") for row in rows)


@attrs.frozen(getstate_setstate=False)
class Puzzle(Growing):
    """One question for the word finder. `search` gives the candidates where no rack does.

    `answers` is for those that are not single words. It gets the words that pass the filters.
    """

    rack: str | None = attrs.field(default=None, validator=is_a(str, "a string"))
    filters: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=only_filters)
    scoring: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=only_scoring)
    order: Order = attrs.field(default="score", kw_only=True)
    search: Callable[[Lexicon], Iterable[str]] | None = attrs.field(
        default=None, kw_only=True, validator=is_function
    )
    answers: Callable[[Lexicon], Iterable[Sequence[str]]] | None = attrs.field(
        default=None, kw_only=True, validator=is_function
    )
    grid: tuple[tuple[str, ...], ...] = attrs.field(default=(), kw_only=True, converter=_grid)
    advice: Callable[[Lexicon, list[str]], str | None] | None = attrs.field(
        default=None, kw_only=True, validator=is_function
    )

    def __attrs_post_init__(self) -> None:
        if self.order not in ORDERS:
            raise misuse(f"an order among {', '.join(ORDERS)}", self.order)
        if self.grid and self.rack is not None:
            raise misuse("a rack or a grid, and no rack with a grid", self.rack)
        if self.advice and self.answers:
            raise misuse("advice on single words, and no answers with it", self.answers)

    def solve(self, lexicon: Lexicon) -> list[Match] | Any:
        """Every answer in the lexicon, in order: a Match each or, with `answers`, a tuple."""
        return list(self.stream(lexicon)) if self.answers else self.matches(lexicon)

    def stream(self, lexicon: Lexicon) -> Iterator[tuple[str, ...]]:
        """What `answers` yields, as it does."""
        assert self.answers
        if self.filters or self.search or self.rack is not None:
            words = [match.word for match in self.matches(lexicon)]
            lexicon = Lexicon(words, language=lexicon.language)
        return map(tuple, self.answers(lexicon))

    def matches(self, lexicon: Lexicon) -> list[Match]:
        among = None if self.search is None else self.search(lexicon)
        return self.finder(lexicon).find(self.rack, order=self.order, among=among)

    def finder(self, lexicon: Lexicon) -> Finder:
        return Finder(lexicon, *self.filters, *self.scoring)


def _ranks(ranks: Mapping[str, float]) -> tuple[tuple[str, float], ...]:
    """As pairs, the lowest first. A copy of a Rounds gives them in that form."""
    pairs = tuple(ranks.items()) if isinstance(ranks, Mapping) else ranks
    if not isinstance(pairs, tuple) or not all(map(_is_rank, pairs)):
        raise misuse('a dict of percentages by name for ranks, as in {"Genius": 70}', ranks)
    return tuple(sorted(pairs, key=lambda pair: pair[1]))


def _is_rank(pair: object) -> bool:
    match pair:
        case (str(), Real() as percent):
            return 0 <= float(percent) <= 100
    return False


@attrs.frozen(kw_only=True, getstate_setstate=False)
class Rounds(Growing):
    """How a game that can deal is played. The clock and bonuses are for the full screen."""

    seconds: int | None = attrs.field(default=None, validator=is_a(Integral, "a whole number"))
    slots: range | None = attrs.field(default=None, validator=is_a(range, "a range"))
    longest_bonus: Value = 0
    slot_bonus: Value = 0
    ranks: tuple[tuple[str, float], ...] = attrs.field(factory=dict, converter=_ranks)
    cheer: Callable[[str], str | None] | None = attrs.field(default=None, validator=is_function)
    shuffled: str | None = attrs.field(default=None, validator=is_a(str, "an input's name"))
    initials: bool = attrs.field(default=False, validator=is_a(bool, "True or False"))

    def __attrs_post_init__(self) -> None:
        to_points(self.longest_bonus)
        to_points(self.slot_bonus)
        if self.seconds is not None and self.seconds < 1:
            raise misuse("one second or more", self.seconds)
        if self.slots is not None and not self.slots:
            raise misuse("a range that is not empty", self.slots)


@attrs.frozen(getstate_setstate=False)
class Game(Growing):
    """A function from inputs to a Puzzle, for `solve`; a TurnGame or a Board, for `play`; or both.

    A puzzle with `deal` can be played too.
    """

    # Any stands for None, so that callers who know what a game has need not check.
    puzzle: Callable[..., Puzzle] | Any = attrs.field(default=None, validator=is_function)
    turns: Callable[..., TurnGame] | None = attrs.field(
        default=None, kw_only=True, validator=is_function
    )
    deal: Callable[[Lexicon, Random], Sequence[str]] | None = attrs.field(
        default=None, kw_only=True, validator=is_function
    )
    rounds: Rounds = attrs.field(default=Rounds(), kw_only=True, validator=is_a(Rounds, "a Rounds"))
    board: Board | Any = attrs.field(default=None, kw_only=True, validator=is_a(Board, "a Board"))
    dictionary: PathLike | Lexicon | Iterable[str] | None = attrs.field(default=None, kw_only=True)
    language: PathLike | Language | None = attrs.field(
        default=None, kw_only=True, validator=is_a(str | os.PathLike | Language, "a code or a path")
    )
    in_letters: bool = attrs.field(default=False, kw_only=True, validator=is_a(bool, "a bool"))

    def __attrs_post_init__(self) -> None:
        if not self.puzzle and (self.deal or not (self.turns or self.board)):
            ways = "Game(function), or Game(turns=Class), or Game(board=Board(layout))"
            raise misuse(f"a puzzle, as in {ways}", self.puzzle)
        if isinstance(self.puzzle, type) and issubclass(self.puzzle, TurnGame):
            raise misuse("a TurnGame by name, as in Game(turns=Class)", self.puzzle)
        if self.in_letters and self.board:
            raise InputError("a board is played with tiles, so it cannot be in_letters")
        if self.puzzle and (name := self.rounds.shuffled) is not None:
            names = [taker.name for taker in Inputs(self.puzzle).takers]
            if name not in names:
                raise misuse(f"one of the inputs {', '.join(names)} for shuffled", name)


def pose(game: Game, inputs: Sequence[str], language: Language, *, in_play: bool = False) -> Puzzle:
    """The puzzle for inputs as they were typed."""
    takes = Inputs(game.puzzle)
    keywords = takes.keywords(language=language, in_play=in_play)
    puzzle: Puzzle = game.puzzle(*takes.arguments(inputs), **keywords)
    return puzzle


def amended(game: Game, rules: Sequence[Rule] = (), scoring: Rule | None = None) -> Game:
    """The game with more rules, and scored by another `letter_values` rule if one is given."""
    more_filters, more_scoring = split(rules)
    length = fixed_length(more_filters)

    def with_length(function: Callable[..., Any], options: dict[str, object]) -> dict[str, object]:
        return options if length is None else Inputs(function).keywords(length=length) | options

    @wraps(game.puzzle)
    def puzzle(*inputs: str, **options: object) -> Puzzle:
        posed: Puzzle = game.puzzle(*inputs, **with_length(game.puzzle, options))
        kept = posed.scoring if scoring is None else scoring.replacing(posed.scoring)
        filters = [*posed.filters, *more_filters]
        return attrs.evolve(posed, filters=filters, scoring=[*kept, *more_scoring])

    @wraps(game.turns or TurnGame, updated=())
    def turns(host: Host, *inputs: str, **options: object) -> TurnGame:
        assert game.turns
        return game.turns(host.amended(rules, scoring), *inputs, **with_length(game.turns, options))

    return attrs.evolve(game, puzzle=game.puzzle and puzzle, turns=game.turns and turns)


def in_order(puzzle: Puzzle, order: Order | None) -> Puzzle:
    return attrs.evolve(puzzle, order=order or puzzle.order)

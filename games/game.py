"""What a plugin supplies to add a game."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from random import Random
from typing import Any

import attrs

from ..base.errors import InputError, misuse, quoted
from ..base.points import Value, to_points
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.match import Match
from ..rules.finder import ORDERS, Finder, Order
from ..rules.rule import Rule, only_filters, only_scoring, split
from .board import Board
from .inputs import converted, parameters


def _is(kind: Any, description: str) -> Callable[[object, "attrs.Attribute[Any]", object], None]:
    """A validator with a message for people, which those of attrs lack."""

    def validate(_: object, field: "attrs.Attribute[Any]", value: object) -> None:
        if not isinstance(value, kind) and not (value is None and field.default is None):
            raise misuse(f"{description} for {field.name}", value)

    return validate


_function = _is(Callable, "a function")


@attrs.frozen
class Puzzle:
    """One question for the word finder. `search` gives the candidates where no rack does."""

    rack: str | None = attrs.field(default=None, validator=_is(str, "a string"))
    filters: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=only_filters)
    scoring: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=only_scoring)
    order: Order = attrs.field(default="score", kw_only=True)
    search: Callable[[Lexicon], Iterable[str]] | None = attrs.field(
        default=None, kw_only=True, validator=_function
    )

    def __attrs_post_init__(self) -> None:
        if self.order not in ORDERS:
            raise misuse(f"an order among {', '.join(ORDERS)}", self.order)

    def solve(self, lexicon: Lexicon) -> list[Match]:
        """Every answer in the lexicon, in this puzzle's order."""
        among = None if self.search is None else self.search(lexicon)
        return self.finder(lexicon).find(self.rack, order=self.order, among=among)

    def finder(self, lexicon: Lexicon) -> Finder:
        return Finder(lexicon, *self.filters, *self.scoring)


@attrs.frozen(kw_only=True)
class Rounds:
    """How a game that can deal is played. The clock and bonuses are for the full screen."""

    seconds: int | None = attrs.field(default=None, validator=_is(int, "a whole number"))
    slots: range | None = attrs.field(default=None, validator=_is(range, "a range"))
    longest_bonus: Value = 0
    slot_bonus: Value = 0

    def __attrs_post_init__(self) -> None:
        to_points(self.longest_bonus)
        to_points(self.slot_bonus)
        if self.seconds is not None and self.seconds < 1:
            raise misuse("one second or more", self.seconds)
        if self.slots is not None and not self.slots:
            raise misuse("a range that is not empty", self.slots)


@attrs.frozen
class Game:
    """A function from inputs to a Puzzle. With `deal` or a `board`, the game can be played."""

    puzzle: Callable[..., Puzzle] = attrs.field(validator=_function)
    deal: Callable[[Lexicon, Random], Sequence[str]] | None = attrs.field(
        default=None, kw_only=True, validator=_function
    )
    rounds: Rounds = attrs.field(default=Rounds(), kw_only=True, validator=_is(Rounds, "a Rounds"))
    board: Board | None = attrs.field(default=None, kw_only=True, validator=_is(Board, "a Board"))


def usage(game: Game) -> str:
    """The game's inputs as help shows them, such as `CENTRE OUTER` or `[ROWS]...`."""
    names = []
    for each in parameters(game.puzzle):
        name = each.name.upper()
        if each.kind is each.VAR_POSITIONAL:
            names.append(f"[{name}]...")
        else:
            names.append(name if each.default is each.empty else f"[{name}]")
    return " ".join(names)


def labelled(game: Game, inputs: Sequence[str]) -> list[tuple[inspect.Parameter, str]]:
    """Each input with the parameter that takes it."""
    takers = parameters(game.puzzle)
    try:
        inspect.Signature(takers).bind(*inputs)
    except TypeError:
        given = quoted(" ".join(inputs)) if inputs else "nothing"
        raise InputError(f"this game takes {usage(game) or 'no input'}, not {given}") from None
    return [(takers[min(n, len(takers) - 1)], text) for n, text in enumerate(inputs)]


def pose(game: Game, inputs: Sequence[str], language: Language) -> Puzzle:
    """The puzzle for inputs as they were typed."""
    arguments = [converted(taker, text) for taker, text in labelled(game, inputs)]
    if _asks_for_language(game):
        return game.puzzle(*arguments, language=language)
    return game.puzzle(*arguments)


def _asks_for_language(game: Game) -> bool:
    asked = inspect.signature(game.puzzle).parameters.get("language")
    return asked is not None and asked.kind is asked.KEYWORD_ONLY


def amended(game: Game, rules: Sequence[Rule] = (), scoring: Rule | None = None) -> Game:
    """The game with more rules, and with its own scoring replaced if another is given."""
    more_filters, more_scoring = split(rules)

    @wraps(game.puzzle)
    def puzzle(*inputs: str, **options: Language) -> Puzzle:
        posed = game.puzzle(*inputs, **options)
        kept = posed.scoring if scoring is None else [scoring]
        filters = [*posed.filters, *more_filters]
        return attrs.evolve(posed, filters=filters, scoring=[*kept, *more_scoring])

    return attrs.evolve(game, puzzle=puzzle)


def in_order(puzzle: Puzzle, order: Order | None) -> Puzzle:
    return attrs.evolve(puzzle, order=order or puzzle.order)


def summary(function: object) -> str:
    """The first paragraph of a docstring."""
    return " ".join((inspect.getdoc(function) or "").split("\n\n")[0].split())

"""What a plugin supplies to add a game."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from random import Random
from typing import Any

import attrs

from ..lexicon.errors import InputError, quoted, unknown
from ..lexicon.lexicon import Lexicon
from ..lexicon.match import Match
from ..lexicon.points import Value, to_points
from ..rules.finder import ORDERS, Finder, Order
from ..rules.rule import Rule, checked
from .board import Board

_callable: Any = attrs.validators.is_callable()
_optional = attrs.validators.optional
_instance_of = attrs.validators.instance_of


@attrs.frozen
class Puzzle:
    """One question for the word finder. `search` gives the candidates where no rack does."""

    rack: str | None = attrs.field(default=None, validator=_optional(_instance_of(str)))
    filters: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=checked)
    scoring: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=checked)
    order: Order = attrs.field(default="score", kw_only=True)
    search: Callable[[Lexicon], Iterable[str]] | None = attrs.field(
        default=None, kw_only=True, validator=_optional(_callable)
    )

    def __attrs_post_init__(self) -> None:
        if self.order not in ORDERS:
            raise ValueError(str(unknown("order", self.order, ORDERS)))

    def solve(self, lexicon: Lexicon) -> list[Match]:
        """Every answer in the lexicon, in this puzzle's order."""
        among = None if self.search is None else self.search(lexicon)
        return self._finder(lexicon).find(self.rack, order=self.order, among=among)

    def _finder(self, lexicon: Lexicon) -> Finder:
        return Finder(lexicon, *self.filters, *self.scoring)


@attrs.frozen(kw_only=True)
class Rounds:
    """How a game that can deal is played. The clock and bonuses are for the full screen."""

    seconds: int | None = attrs.field(default=None, validator=_optional(_instance_of(int)))
    answers: range | None = attrs.field(default=None, validator=_optional(_instance_of(range)))
    longest_bonus: Value = 0
    slot_bonus: Value = 0

    def __attrs_post_init__(self) -> None:
        to_points(self.longest_bonus)
        to_points(self.slot_bonus)


@attrs.frozen
class Game:
    """A function from inputs to a Puzzle. With `deal` or a `board`, the game can be played."""

    puzzle: Callable[..., Puzzle] = attrs.field(validator=_callable)
    deal: Callable[[Lexicon, Random], Sequence[str]] | None = attrs.field(
        default=None, kw_only=True, validator=_optional(_callable)
    )
    rounds: Rounds = attrs.field(default=Rounds(), kw_only=True, validator=_instance_of(Rounds))
    board: Board | None = attrs.field(
        default=None, kw_only=True, validator=_optional(_instance_of(Board))
    )


def parameters(game: Game) -> list[inspect.Parameter]:
    found = inspect.signature(game.puzzle).parameters.values()
    return [each for each in found if each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD)]


def usage(game: Game) -> str:
    """The game's inputs as help shows them, such as `CENTRE OUTER` or `[ROWS]...`."""
    names = []
    for each in parameters(game):
        name = each.name.upper()
        if each.kind is each.VAR_POSITIONAL:
            names.append(f"[{name}]...")
        else:
            names.append(name if each.default is each.empty else f"[{name}]")
    return " ".join(names)


def labelled(game: Game, inputs: Sequence[str]) -> list[tuple[inspect.Parameter, str]]:
    """Each input with the parameter that takes it."""
    try:
        inspect.signature(game.puzzle).bind(*inputs)
    except TypeError:
        given = quoted(" ".join(inputs)) if inputs else "nothing"
        raise InputError(f"this game takes {usage(game) or 'no input'}, not {given}") from None
    takers = parameters(game)
    return [(takers[min(n, len(takers) - 1)], text) for n, text in enumerate(inputs)]


def pose(game: Game, inputs: Sequence[str]) -> Puzzle:
    """The puzzle for inputs as they were typed."""
    return game.puzzle(*(_converted(taker, text) for taker, text in labelled(game, inputs)))


def _converted(taker: inspect.Parameter, text: str) -> str | int:
    if taker.annotation not in (int, "int"):
        return text
    try:
        return int(text)
    except ValueError:
        raise InputError(f"{taker.name.upper()} is a whole number, not {quoted(text)}") from None


def amended(game: Game, rules: Sequence[Rule] = (), scoring: Rule | None = None) -> Game:
    """The game with more rules, and with its own scoring replaced if another is given."""

    @wraps(game.puzzle)
    def puzzle(*inputs: str) -> Puzzle:
        posed = game.puzzle(*inputs)
        kept = posed.scoring if scoring is None else [scoring]
        return attrs.evolve(posed, filters=[*posed.filters, *rules], scoring=kept)

    return attrs.evolve(game, puzzle=puzzle)


def in_order(puzzle: Puzzle, order: Order | None) -> Puzzle:
    return attrs.evolve(puzzle, order=order or puzzle.order)

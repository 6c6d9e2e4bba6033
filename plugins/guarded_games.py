"""A plugin's game, wrapped so that whatever goes wrong in it names the plugin."""

from collections.abc import Iterable
from functools import partial, wraps
from typing import Any

import attrs

from ..base.errors import InputError, misuse
from ..games.game import Game, Puzzle, labelled, usage
from ..lexicon.language import Language
from .guard import expect, guarded, guarded_rule


def guarded_game(game: Game, culprit: str) -> Game:
    @wraps(game.puzzle)
    def puzzle(*inputs: str, **options: Language) -> Puzzle:
        made = guarded(culprit, game.puzzle)(*inputs, **options)
        posed: Puzzle = expect(made, Puzzle, culprit, "Puzzle(letters)")
        search = partial(_strings, posed.search)
        return attrs.evolve(
            posed,
            filters=[guarded_rule(rule, culprit) for rule in posed.filters],
            scoring=[guarded_rule(rule, culprit) for rule in posed.scoring],
            search=posed.search and guarded(f"the search of {culprit}", search),
        )

    def deal(*arguments: Any) -> list[str]:
        inputs = _strings(game.deal, *arguments)
        try:
            labelled(game, inputs)
        except InputError:
            raise misuse(f"a list of the inputs {usage(game)}", inputs) from None
        return inputs

    dealing = game.deal and guarded(f"the deal of {culprit}", deal)
    return attrs.evolve(game, puzzle=puzzle, deal=dealing)


def _strings(function: Any, *arguments: Any) -> list[str]:
    found = function(*arguments)
    if isinstance(found, Iterable) and not isinstance(found, str):
        found = list(found)
        if all(isinstance(item, str) for item in found):
            return found
    raise misuse("a list of strings", found)

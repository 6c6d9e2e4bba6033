"""A plugin's game, wrapped so that whatever goes wrong in it names the plugin."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import attrs

from ..rules.blame import blamed, blamed_rule, expect
from .game import Game, Puzzle


def blamed_game(game: Game, culprit: str) -> Game:
    def strings(function: Callable[..., Iterable[str]]) -> Callable[..., list[str]]:
        def listed(*arguments: Any) -> list[str]:
            found = function(*arguments)
            if isinstance(found, str):
                raise TypeError("expected a list of strings, not one string")
            return [expect(item, str, culprit) for item in found]

        return blamed(culprit, listed)

    @wraps(game.puzzle)
    def puzzle(*inputs: str) -> Puzzle:
        posed: Puzzle = expect(blamed(culprit, game.puzzle)(*inputs), Puzzle, culprit)
        return attrs.evolve(
            posed,
            filters=[blamed_rule(rule, culprit) for rule in posed.filters],
            scoring=[blamed_rule(rule, culprit) for rule in posed.scoring],
            search=posed.search and strings(posed.search),
        )

    return attrs.evolve(game, puzzle=puzzle, deal=game.deal and strings(game.deal))

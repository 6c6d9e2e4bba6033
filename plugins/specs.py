"""The hooks as pluggy knows them. A search that names no plugin's thing never imports this."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

import pluggy

from ..base.files import PathLike
from ..rules.rule import Rule
from ..rules.scores.tables import Table

if TYPE_CHECKING:
    from ..games.game import Game

_hookspec = pluggy.HookspecMarker("wordrack")


class Hooks:
    """Each takes no argument and returns a mapping by name."""

    @_hookspec
    def wordrack_games(self) -> "Mapping[str, Game] | None":
        """Games, for `solve`, `play` and `--game`."""

    @_hookspec
    def wordrack_rules(self) -> Mapping[str, Callable[..., Rule]] | None:
        """Functions that make a rule from nothing or from one string, for `--rule`."""

    @_hookspec
    def wordrack_score_tables(self) -> Mapping[str, Table] | None:
        """Letter values, or files of them, for `--scores`."""

    @_hookspec
    def wordrack_dictionaries(self) -> Mapping[str, PathLike | Iterable[str]] | None:
        """Paths of word lists, or the words themselves, for `--dict`."""

    @_hookspec
    def wordrack_bots(self) -> Mapping[str, Callable[..., object]] | None:
        """Functions from a finder and a position to a move, for `--bot`."""


def new_manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager("wordrack")
    manager.add_hookspecs(Hooks)
    return manager

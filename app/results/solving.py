"""The answers to a game's puzzle."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...base.errors import InputError
from ...games.game import in_order, pose
from ...lexicon.match import Match
from ...rules.finder import Order
from ..checking import check_inputs
from ..workspace import Workspace


class Solution:
    """Its answers are `matches` if they are single words, and else `chains`."""

    def __init__(
        self, workspace: Workspace, name: str, inputs: Sequence[str], order: Order | None
    ) -> None:
        self.workspace = workspace = workspace.for_game(name)
        game = workspace.game(name)
        if not game.puzzle:
            raise InputError(f"{name} has no puzzle to solve; `wordrack play {name}` plays it")
        self._puzzle = in_order(pose(game, inputs, workspace.language), order)
        check_inputs(workspace, self._puzzle.rack)
        self.order = self._puzzle.order
        self.has_single_words = not self._puzzle.answers

    @cached_property
    def matches(self) -> list[Match]:
        return self._puzzle.matches(self.workspace.lexicon)

    def chains(self) -> Iterator[tuple[str, ...]]:
        return self._puzzle.stream(self.workspace.lexicon)

    def advice(self) -> str:
        advise, lexicon = self._puzzle.advice, self.workspace.lexicon
        return (advise and advise(lexicon, [match.word for match in self.matches])) or ""

"""What the scoring rules add to each of a position's moves, which share most of their words."""

from collections.abc import Callable
from functools import cache

from ..move import Move, word_through
from ..referee import Referee
from ..squares import Placement, Rows


class Extras:
    """The referee's answers, remembered."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._by_spelling: dict[str, int] = {}
        alphabet = referee.tiles.alphabet
        tiles = zip(alphabet.letters, alphabet.capitals, strict=True)
        capitals = {letter: capital for letter, capital in tiles if len(letter) == 1}
        self._spelling = str.maketrans(capitals | {"(": "", ")": ""})

    def adder(self, rows: Rows) -> Callable[[Move], Move]:
        """For moves on these rows that are scored by their tiles and bonus alone."""

        @cache
        def of_cross_word(tile: Placement, across: bool) -> int:
            word = word_through(rows, (tile,), not across)
            return self._referee.extra_points(word, (tile,)) if len(word) > 1 else 0

        def with_extras(move: Move) -> Move:
            placed, across, extra = move.placed, move.across, self._of_main_word(move)
            for tile in placed:
                extra += of_cross_word(tile, across)
            return Move(placed, across, move.points + extra, rows) if extra else move

        return with_extras

    def _of_main_word(self, move: Move) -> int:
        # A kernel spells `word`, which is quicker than reading the word off the board.
        spelling = move.word.translate(self._spelling)
        if (extra := self._by_spelling.get(spelling)) is None:
            word = word_through(move.rows, move.placed, move.across)
            extra = self._referee.extra_points(word, move.placed)
            if not self._referee.rules.looks_at_tiles:
                self._by_spelling[spelling] = extra
        return extra

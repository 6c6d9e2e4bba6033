"""The bingos that were missed in recorded games."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from ..board.finder import MoveFinder
from ..board.move import Move
from ..board.notation.replay import RecordedTurn, on_line


def missed_bingos(turns: Sequence[RecordedTurn], finder: MoveFinder) -> Iterator[list[str]]:
    """For each turn on which no bingo stood, those that could have, the highest score first."""

    def is_bingo(move: Move | None) -> bool:
        return move is not None and len(move.placed) == finder.board.rack

    for turn in turns:
        with on_line(turn.event):
            # A record may show too few of a rack's tiles, or too many.
            is_known = len(finder.tiles.read_loose(turn.event.rack)) == finder.board.rack
            if is_known and (turn.withdrawn or not is_bingo(turn.move)):
                words = (move.words[0] for move in finder.moves(turn.position) if is_bingo(move))
                yield list(dict.fromkeys(map(finder.lexicon.alphabet.lower, words)))


def best_first(turns: Sequence[Sequence[str]]) -> list[str]:
    """Each turn's best word, then each one's second, and so on. A blank can make hundreds."""
    return list(filter(None, chain.from_iterable(zip_longest(*turns))))

"""A recorded game, rescored, with the best play of each turn."""

import attrs

from ....base.errors import InputError
from ....base.limits import RACK_SIZE
from ....lexicon.lexicon import Lexicon
from ...board import Board
from ..finder import MoveFinder
from ..move import Move
from ..notation.gcg import Event, Record
from ..position import Position
from ..referee import Referee
from ..squares import Rows, empty_rows, with_tiles


@attrs.frozen
class Play:
    event: Event
    turn: int
    move: Move
    best: Move | None
    phonies: list[str]
    misplacement: str | None
    withdrawn: bool = False

    @property
    def is_misscored(self) -> bool:
        return self.move.points != self.event.points

    @property
    def kept_points(self) -> int:
        return 0 if self.withdrawn else self.move.points

    @property
    def missed_points(self) -> int:
        return max(self.best.points - self.kept_points, 0) if self.best else 0


def review_record(record: Record, lexicon: Lexicon, board: Board) -> list[Play]:
    referee, finder = Referee(lexicon, board), MoveFinder(lexicon, board)
    rows = empty_rows(board.size)
    plays: list[Play] = []
    turn = 0
    for event in record.events:
        turn += event.kind in ("play", "pass", "exchange")
        try:
            if event.kind == "play":
                move = referee.move(rows, *referee.read(rows, *event.action.split()))
                best = _best(finder, rows, event.rack)
                faults = referee.phonies(move), referee.misplacement(move)
                plays.append(Play(event, turn, move, best, *faults))
                rows = with_tiles(rows, move.placed)
            elif event.kind == "withdrawn":
                if not plays or plays[-1].withdrawn or plays[-1].event.nick != event.nick:
                    raise InputError("there is no play to withdraw")
                plays[-1] = attrs.evolve(plays[-1], withdrawn=True)
                rows = plays[-1].move.rows
        except InputError as error:
            raise InputError(f"line {event.line}: {error}") from None
    return plays


def _best(finder: MoveFinder, rows: Rows, rack: str) -> Move | None:
    """Annotators note what they know of a rack, which may be nothing or too much."""
    if len(finder.tiles.read_loose(rack)) > RACK_SIZE:
        return None
    return finder.best(Position(rows, racks=(rack,)))

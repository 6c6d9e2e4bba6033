"""A record played through, for the position at each turn."""

from collections.abc import Iterator
from contextlib import contextmanager

import attrs

from ...base.errors import InputError
from ...base.points import to_score
from ..move import Move
from ..position import Position
from ..referee import Referee
from ..squares import empty_rows, with_tiles
from ..tiles import TileSet
from .gcg import Event, Record


@attrs.frozen
class RecordedTurn:
    """A play, an exchange or a pass."""

    number: int
    event: Event
    position: Position  # before it, as its player saw it
    move: Move | None = None
    withdrawn: bool = False

    def spent(self, tiles: TileSet) -> list[str] | None:
        return tiles_spent(self.event, self.move, tiles)


def tiles_spent(turn: Event, move: Move | None, tiles: TileSet) -> list[str] | None:
    """The tiles that left the rack, or None if the record gives only their number."""
    if move:
        return tiles.spent_on(move.placed)
    return None if turn.tiles.isdecimal() else tiles.read_loose(turn.tiles)


class Replay:
    def __init__(self, record: Record, referee: Referee) -> None:
        self.record = record
        self.turns: list[RecordedTurn] = []
        self._referee = referee
        self._rows = empty_rows(referee.board.size)
        self._players = record.nicks[:2]
        self._totals = dict.fromkeys(record.nicks, 0)
        self._scoreless_turns = 0
        self._last_play: RecordedTurn | None = None
        for event in record.events:
            with on_line(event):
                if event.is_turn:
                    self._take_turn(event)
                elif event.kind == "withdrawn":
                    self._withdraw(event)
            self._totals[event.nick] = event.total

    @property
    def next_player(self) -> int:
        """Who is to move after the last turn: 0 or 1."""
        mover = self._opponent(self.turns[-1].event.nick) if self.turns else self._players[0]
        return self._players.index(mover) if mover else 1

    @property
    def last_position(self) -> Position:
        """After the last turn, with the rack that the record gives for the player to move."""
        place = self.next_player
        mover = "".join(self._players[place : place + 1])
        rack = self.record.pragma(f"rack{place + 1}") or self.record.pragma("incomplete")
        return self.position_for(mover, rack or "")

    def _take_turn(self, event: Event) -> None:
        turn = RecordedTurn(len(self.turns) + 1, event, self.position_for(event.nick, event.rack))
        if event.kind == "play":
            placed, across = self._referee.read(self._rows, *event.action.split())
            move = self._referee.move(self._rows, placed, across)
            turn = self._last_play = attrs.evolve(turn, move=move)
            self._rows = with_tiles(self._rows, placed)
        self._scoreless_turns = 0 if turn.move else self._scoreless_turns + 1
        self.turns.append(turn)

    def _withdraw(self, event: Event) -> None:
        turn, self._last_play = self._last_play, None
        if not turn or turn.event.nick != event.nick:
            raise InputError("there is no play to withdraw")
        self.turns[turn.number - 1] = attrs.evolve(turn, withdrawn=True)
        self._rows = turn.position.rows
        self._scoreless_turns += turn.position.scoreless_turns + 1

    def _opponent(self, nick: str) -> str:
        """Or "", if the record has only one player."""
        return next((other for other in self._players if other != nick), "")

    def position_for(self, nick: str, rack: str) -> Position:
        """After the turns so far, as if this player were to move."""
        totals = (self._totals.get(each, 0) for each in (nick, self._opponent(nick)))
        scores = tuple(map(to_score, totals))
        return Position(
            self._rows, racks=(rack, ""), scores=scores, scoreless_turns=self._scoreless_turns
        )


@contextmanager
def on_line(event: Event) -> Iterator[None]:
    """Put the event's line number before any complaint about it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"line {event.line}: {error}") from None

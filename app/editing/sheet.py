"""A game's score sheet, to which lines are added and in which any line can be mended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self

import attrs

from ...base.errors import InputError, naming, quoted
from ...board.game.entries import ENDINGS, RULINGS
from ...board.move import Move
from ...board.notation.gcg import Event, Record, action_of, play_action
from ...board.notation.replay import RecordedTurn, Replay, tiles_spent
from ...board.position import Position
from ...board.referee import Referee, shortage
from ...board.squares import Rows, empty_rows, with_tiles
from ...board.tiles import written

NICKS = "You", "Opponent"


class SheetLine(NamedTuple):
    event: Event
    move: Move | None = None


@attrs.frozen(slots=False)
class ScoreSheet:
    """Lines count from 0, and the one after the last is yet to be written.

    Each turn is seen by its player, and the end by `side`. A change that is refused raises
    InputError.
    """

    record: Record
    referee: Referee = attrs.field(eq=False)
    side: int = 0
    rack: tuple[str, ...] = ()  # that side's, at the end

    @classmethod
    def of(cls, record: Record, referee: Referee, side: int = 0, rack: Sequence[str] = ()) -> Self:
        """Players that the record does not name are given names."""
        nicks = list(dict.fromkeys([*record.nicks, *NICKS[len(record.nicks) :], *NICKS]))[:2]
        return cls(record.with_players(nicks), referee, side, tuple(rack))

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.record, self.referee)

    @cached_property
    def lines(self) -> list[SheetLine]:
        moves = (turn.move for turn in self.replay.turns)
        return [SheetLine(it, next(moves) if it.is_turn else None) for it in self.record.events]

    @property
    def nicks(self) -> list[str]:
        return self.record.nicks[:2]

    def has_ended_by(self, line: int) -> bool:
        return line > 0 and self.lines[line - 1].event.kind in ENDINGS

    def other(self, nick: str) -> str:
        return next(each for each in self.nicks if each != nick)

    def turns_before(self, line: int) -> Sequence[RecordedTurn]:
        return self.replay.turns[: sum(event.is_turn for event in self.record.events[:line])]

    def line_of(self, turns: int) -> int:
        """That of the turn after so many."""
        starts = [n for n, event in enumerate(self.record.events) if event.is_turn]
        return starts[turns] if turns < len(starts) else len(self.lines)

    def turn_at(self, line: int) -> RecordedTurn | None:
        """The first that is on this line or below it."""
        return next(iter(self.replay.turns[len(self.turns_before(line)) :]), None)

    def mover_at(self, line: int) -> str:
        if before := self.turns_before(line):
            return self.other(before[-1].event.nick)
        return turn.event.nick if (turn := self.turn_at(line)) else self.nicks[0]

    def position_at(self, line: int) -> Position:
        if turn := self.turn_at(line):
            return turn.position
        return self.replay.position_for(self.nicks[self.side], written(self.rack))

    def renamed(self, nicks: Sequence[str]) -> Self:
        """The first player and the second. A side whose name moves goes with it."""
        if len(set(nicks)) != 2 or len(nicks) != 2 or not all(map(_can_be_a_nick, nicks)):
            raise InputError(f"{quoted(' '.join(nicks))} is not two names, as in Ann Bob")
        new, own = dict(zip(self.nicks, nicks, strict=True)), self.nicks[self.side]
        events = (attrs.evolve(it, nick=new.get(it.nick, it.nick)) for it in self.record.events)
        record = Record(self.record.pragmas, tuple(events)).with_players(nicks)
        return attrs.evolve(
            self, record=record, side=nicks.index(own) if own in nicks else self.side
        )

    def with_turn(self, turn: SheetLine) -> Self:
        """At the end. Its player begins the game or, if it is not their turn, the other passed."""
        nick, end = turn.event.nick, len(self.lines)
        if nick == self.mover_at(end):
            return self.changed(end, end, [turn])
        if not self.lines:
            return self.renamed(self.nicks[::-1]).with_turn(turn)
        passing = Event(self.other(nick), "pass", "", action_of("pass"), 0, 0)
        return self.changed(end, end, [SheetLine(passing)]).with_turn(turn)

    def written_on(self, line: int, new: Sequence[SheetLine], is_mending: bool) -> Self:
        """A line that is mended keeps its notes. In a casual game, going out costs the other."""
        first, *rest = new
        event, stop = first.event, line + is_mending
        if is_mending:
            first = first._replace(event=attrs.evolve(event, notes=self.lines[line].event.notes))
        if event.kind == "out" and self.referee.board.ending == "casual":
            nick, left = self.other(event.nick), event.tiles
            rest = [SheetLine(Event(nick, "leftover", left, event.action, -event.points, 0))]
            stop += any(it.event.kind == "leftover" for it in self.lines[stop : stop + 1])
        return self.changed(line, stop, [first, *rest])

    def without(self, line: int) -> Self:
        """A play takes the ruling on it along."""
        is_ruled_on = any(
            event.kind in RULINGS for event in self.record.events[line + 1 : line + 2]
        )
        return self.changed(line, line + 1 + (is_ruled_on and bool(self.lines[line].move)), [])

    def changed(self, start: int, stop: int, new: Sequence[SheetLine]) -> Self:
        """With these lines for those. The later ones follow: their players, scores and totals."""
        old, later = self.lines[start:stop], self.lines[stop:]
        if any(it.event.is_turn for it in new) and self.has_ended_by(start):
            raise InputError("the game has ended; a turn goes above the last tiles and the time")
        if sum(it.event.is_turn for it in [*old, *new]) % 2:
            later = list(map(self._handed_over, later))
        new = [self._with_a_rack(it, is_last=not later and not old) for it in new]
        # Other programs want overtime to come last.
        lines = sorted([*self.lines[:start], *new, *later], key=lambda it: it.event.kind == "time")
        sheet = attrs.evolve(self, record=Record(self.record.pragmas, tuple(self._scored(lines))))
        has_played = not later and any(it.event.is_turn and self._is_own(it) for it in new)
        leave = _leave(sheet)
        return attrs.evolve(sheet, rack=leave) if has_played or leave != _leave(self) else sheet

    def _is_own(self, line: SheetLine) -> bool:
        return line.event.nick == self.nicks[self.side]

    def _handed_over(self, line: SheetLine) -> SheetLine:
        """To the other player, unless it was for one by name."""
        if line.event.kind in ("time", "leftover"):
            return line
        return line._replace(event=attrs.evolve(line.event, nick=self.other(line.event.nick)))

    def _with_a_rack(self, line: SheetLine, *, is_last: bool) -> SheetLine:
        """Other programs need one. Where it is not known, it is at least the tiles of the turn."""
        event = line.event
        if event.rack or not event.is_turn:
            return line
        spent = tiles_spent(*line, self.referee.tiles) or []
        is_known = is_last and self._is_own(line) and not shortage(spent, self.rack)
        rack = self.referee.tiles.in_order(self.rack if is_known else spent)
        return line._replace(event=attrs.evolve(event, rack=written(rack)))

    def _scored(self, lines: Sequence[SheetLine]) -> Iterator[Event]:
        rows, totals, turns = empty_rows(self.referee.board.size), Counter[str](), 0
        play: Event | None = None  # the latest, if it stands
        before_it = rows
        for event, old_move in lines:
            turns += event.is_turn
            with naming(f"turn {turns}"):
                if old_move:
                    event, move = self._refitted(event, old_move, rows)
                    play, before_it, rows = event, rows, with_tiles(rows, move.placed)
                elif event.kind == "withdrawn":
                    if not play or play.nick != event.nick:
                        raise InputError("there is no play to withdraw")
                    event = attrs.evolve(event, rack=play.rack, points=-play.points)
                    play, rows = None, before_it
                elif event.kind in ("out", "leftover"):
                    event = self._recounted(event, rows)
            totals[event.nick] += event.points
            yield attrs.evolve(event, total=totals[event.nick])

    def _recounted(self, event: Event, rows: Rows) -> Event:
        """Last tiles that were all those not on the board still are."""
        tiles = self.referee.tiles
        old, new = map(tiles.unplayed, (self.replay.last_position.rows, rows))
        did_follow = tiles.in_order(tiles.read_loose(event.tiles)) == old != new
        if not (did_follow and tiles.worth(old) and 0 < len(new) <= tiles.board.rack):
            return event
        rack = event.rack and written(new)
        points = event.points * tiles.worth(new) // tiles.worth(old)
        return attrs.evolve(event, rack=rack, action=action_of(event.kind, new), points=points)

    def _refitted(self, event: Event, old: Move, rows: Rows) -> tuple[Event, Move]:
        """A play keeps its tiles if they still fit, and else its word. A wrong score is kept."""
        referee, tiles = self.referee, self.referee.tiles
        if rows == old.rows:
            return event, old
        try:
            move = referee.move(rows, *referee.read(rows, *play_action(old).split()))
        except InputError:
            word = old.word.replace("(", "").replace(")", "")
            move = referee.move(rows, *referee.read(rows, old.coordinate, word))
        rack = event.rack
        if sorted(tiles.read_loose(rack)) == sorted(tiles.spent_on(old.placed)):
            rack = written(tiles.in_order(tiles.spent_on(move.placed)))
        points = move.points if event.points == old.points else event.points
        return attrs.evolve(event, rack=rack, action=play_action(move), points=points), move


def _leave(sheet: ScoreSheet) -> tuple[str, ...]:
    """What the side's last turn is known to have kept."""
    own = [turn for turn in sheet.replay.turns if turn.event.nick == sheet.nicks[sheet.side]]
    if not own:
        return ()
    tiles, turn = sheet.referee.tiles, own[-1]
    spent = [] if turn.withdrawn else turn.spent(tiles)
    kept = Counter(tiles.read_loose(turn.event.rack)) - Counter(spent)
    return () if spent is None else tuple(kept.elements())


def _can_be_a_nick(name: str) -> bool:
    return name.isprintable() and ":" not in name

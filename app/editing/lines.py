"""The lines of a score sheet as they are typed, such as `ADEILNV 8D LIVED`, `off` and `+5`."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ...base.errors import InputError, counted, quoted
from ...base.points import score_text, to_points
from ...board.game.entries import Kind
from ...board.move import Move
from ...board.notation.gcg import Event, action_of, play_action
from ...board.referee import COORDINATE, check_held
from ...board.tiles import written
from .sheet import ScoreSheet, SheetLine

EXAMPLES = "[RACK] 8D WORD, -TILES, pass, off, +5, out, time NAME 10"

_POINTS = r"(?P<points>\d{1,6}(?:\.\d{1,3})?)"
_RACK = r"(?:(?P<rack>[^\s\d]+) )?"
_TILES = r"\(?(?P<tiles>[^\s\d()]+)\)?"
_SHAPES: dict[Kind, str] = {
    "play": rf"{_RACK}(?P<square>{COORDINATE}) (?P<word>[^\s\d+]+)(?: \+?{_POINTS})?(?P<off> off)?",
    "withdrawn": r"--|off|withdrawn",
    "pass": rf"{_RACK}(?:-|pass)",
    "time": rf"time (?P<name>\S+) -?{_POINTS}",
    "leftover": rf"left (?P<name>\S+) {_TILES}(?: -?{_POINTS})?",
    "exchange": rf"{_RACK}(?:-|exchange |x )(?P<tiles>[1-9]|[^\s\d]+)",
    "challenge": rf"(?:\+|challenge \+?){_POINTS}",
    "out": rf"out(?: {_TILES})?(?: \+?{_POINTS})?",
}


def line_for(nick: str, turn: Move | Sequence[str], rack: str = "") -> SheetLine:
    """A play, or else the tiles of an exchange, which for a pass are none."""
    if isinstance(turn, Move):
        return SheetLine(Event(nick, "play", rack, play_action(turn), turn.points, 0), turn)
    kind: Kind = "exchange" if turn else "pass"
    return SheetLine(Event(nick, kind, rack, action_of(kind, turn), 0, 0))


def read_line(sheet: ScoreSheet, line: int, text: str) -> list[SheetLine]:
    """What the text means, if it stands on that line. Totals are left to the sheet.

    A play may end in `off`, since on its own it might be in the way of the later ones.
    """
    for kind, shape in _SHAPES.items():
        if found := re.fullmatch(shape, " ".join(text.split()), re.IGNORECASE):
            parts = found.groupdict(default="")
            read = _Reader(sheet, line, parts).read(kind)
            return [read, _aside(read.event.nick, "withdrawn")] if parts.get("off") else [read]
    raise InputError(f"try {EXAMPLES}")


def _aside(nick: str, kind: Kind, points: int = 0, left: Sequence[str] = ()) -> SheetLine:
    """A line that is not a turn."""
    rack = written(left) if kind == "leftover" else ""
    return SheetLine(Event(nick, kind, rack, action_of(kind, left), points, 0))


class _Reader:
    def __init__(self, sheet: ScoreSheet, line: int, parts: dict[str, str]) -> None:
        self._sheet, self._line, self._parts = sheet, line, parts
        self._tiles, self._board = sheet.referee.tiles, sheet.referee.board
        self._rows, self._mover = sheet.position_at(line).rows, sheet.mover_at(line)
        self._rack = self._loose("rack")

    def read(self, kind: Kind) -> SheetLine:
        match kind:
            case "play":
                return self._play()
            case "pass":
                return line_for(self._mover, (), written(self._rack))
            case "exchange":
                return self._exchange()
            case "withdrawn" | "challenge":
                return self._ruling(kind)
            case "time":
                return _aside(self._named(), kind, -self._points(0))
            case "leftover":
                left = self._loose("tiles")
                return _aside(self._named(), kind, -self._points(self._tiles.worth(left)), left)
        left = self._loose("tiles") or self._last_tiles()
        points = self._points(self._tiles.worth(left) * self._board.out_multiplier)
        return _aside(self._last_player(), kind, points, left)

    def _play(self) -> SheetLine:
        blanks = ["?"] * self._tiles.full_bag().count("?")
        any_tiles = [*self._tiles.alphabet.capitals * self._board.size, *blanks]
        square, word = self._parts["square"], self._parts["word"]
        move = self._sheet.referee.typed_move(self._rows, self._rack or any_tiles, square, word)
        if len(move.placed) > self._board.rack:
            raise InputError(f"{move} adds {len(move.placed)} tiles, which is more than a rack")
        action, points = play_action(move), self._points(move.points)
        return SheetLine(Event(self._mover, "play", written(self._rack), action, points, 0), move)

    def _exchange(self) -> SheetLine:
        count = self._parts["tiles"]
        if count.isdecimal() and int(count) > self._board.rack:
            raise InputError(f"an exchange is of 1 to {self._board.rack} tiles")
        thrown = [count] if count.isdecimal() else self._loose("tiles")
        if self._rack and not count.isdecimal():
            check_held(thrown, self._rack)
        return line_for(self._mover, thrown, written(self._rack))

    def _ruling(self, kind: Kind) -> SheetLine:
        if not self._line or not self._sheet.lines[self._line - 1].move:
            raise InputError("a challenge follows a play, and the line above is not one")
        return _aside(self._last_player(), kind, self._points(0))

    def _last_player(self) -> str:
        """Of a play. The other may have passed since, to let it stand."""
        plays = [turn for turn in self._sheet.turns_before(self._line) if turn.move]
        if not plays:
            raise InputError("nobody has played yet")
        return plays[-1].event.nick

    def _last_tiles(self) -> list[str]:
        left = self._tiles.unplayed(self._rows)
        if not 0 < len(left) <= self._board.rack:
            unplayed = counted(len(left), "tile is", "tiles are")
            raise InputError(f"{unplayed} not on the board; name those that were left: out NU")
        return left

    def _named(self) -> str:
        name, nicks = self._parts["name"], self._sheet.nicks
        alike = [nick for nick in nicks if nick.casefold().startswith(name.casefold())]
        if name not in nicks and len(alike) != 1:
            raise InputError(f"{quoted(name)} must be one of the players, {' or '.join(nicks)}")
        return name if name in nicks else alike[0]

    def _loose(self, part: str) -> list[str]:
        text = self._parts.get(part, "")
        self._tiles.read_rack(text)  # which refuses too many
        return self._tiles.in_order(self._tiles.read_loose(text))

    def _points(self, otherwise: int) -> int:
        typed = self._parts.get("points")
        return to_points(Decimal(typed)) if typed else otherwise


def line_text(sheet: ScoreSheet, line: int) -> str:
    """As it would be typed, and without what follows from the rest."""
    (event, move), tiles = sheet.lines[line], sheet.referee.tiles
    points, left = score_text(abs(event.points)), event.tiles
    if move:
        spent = tiles.spent_on(move.placed)
        is_implied = "?" not in spent and sorted(tiles.read_loose(event.rack)) == sorted(spent)
        own_score = "" if event.points == move.points else points
        text = f"{'' if is_implied else event.rack} {move} {own_score}".strip()
        # Among capitals, a small letter that is typed in would be a blank.
        return text if "?" in spent else tiles.alphabet.lower(text)
    return {
        "pass": f"{event.rack} pass",
        "exchange": f"{'' if event.tiles == event.rack else event.rack} {event.action}",
        "withdrawn": "off",
        "challenge": f"+{points}",
        "time": f"time {event.nick} {points}",
        "leftover": f"left {event.nick} {left} {points}",
        "out": f"out {left} {points}",
    }[event.kind].strip()

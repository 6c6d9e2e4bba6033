"""GCG, the record of a whole game."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

import attrs

from ...base.errors import InputError, quoted
from ...base.points import score_text, to_points
from ...lexicon.alphabet import bracketed
from ..game.entries import TURNS, Kind
from ..move import Move, word_through
from ..referee import COORDINATE
from ..tiles import written

_FIXED_ACTIONS = {"withdrawn": "--", "pass": "-", "challenge": "(challenge)", "time": "(time)"}
RACK_PRAGMAS = "rack1", "rack2", "incomplete"
_PLAYER_PRAGMAS = "player1", "player2"
_UTF8 = "#character-encoding UTF-8"
# A note runs on over any other line, even one that starts with #.
_PRAGMAS = re.compile(
    r"#(player[12]|rack[12]|title|description|id|note|comment|lexicon|character-encoding|incomplete"
    r"|style|tile|tile-set|tile-distribution|board-layout|game-board|game-type|wordrack)",
    re.IGNORECASE,
)
_NUMBER = r"\d{1,20}(?:\.\d{1,3})?"
_ACTIONS: dict[Kind, str] = {
    "play": rf"(?:{COORDINATE}) [^\s+]+",
    "withdrawn": "--",
    "pass": "-",
    "exchange": r"-[^\s+]+",
    "challenge": r"\(challenge\)",
    "time": r"\(time\)",
    "out": r"\([^\s()]+\)",
}
_LOSSES = "withdrawn", "leftover", "time"
_EVENT = re.compile(
    rf"(?:(?P<rack>[^\s\d(+-]+) )??(?P<action>{'|'.join(_ACTIONS.values())}) "
    rf"(?P<score>(?:\+-|[-+])?{_NUMBER}) (?P<total>[-+]?{_NUMBER})(?: .*)?",
    re.IGNORECASE,
)


@attrs.frozen
class Event:
    """A `>` line. `action` is what stands between the rack and the score, such as `8D WORD`."""

    nick: str
    kind: Kind
    rack: str
    action: str
    points: int
    total: int
    notes: tuple[str, ...] = ()  # the lines that follow it
    line: int = attrs.field(default=0, eq=False)

    @property
    def is_turn(self) -> bool:
        return self.kind in TURNS

    @property
    def tiles(self) -> str:
        """As written: those of an exchange, or their number, or those counted at the end."""
        if self.kind == "exchange":
            return self.action.removeprefix("-")
        return self.action.strip("()") if self.kind in ("out", "leftover") else ""


@attrs.frozen
class Record:
    pragmas: tuple[tuple[str, str], ...]
    events: tuple[Event, ...]

    def pragma(self, name: str) -> str | None:
        return dict(self.pragmas).get(name)

    @property
    def nicks(self) -> list[str]:
        return list(dict.fromkeys([*self.full_names, *(event.nick for event in self.events)]))

    @property
    def full_names(self) -> dict[str, str]:
        """By nick, of the players who are declared."""
        declared = (text.split() for key in _PLAYER_PRAGMAS if (text := self.pragma(key)))
        return {nick: " ".join(name) for nick, *name in declared}

    def with_players(self, nicks: Sequence[str]) -> "Record":
        """A player whose nick stays keeps their full name."""
        names = (f"{nick} {self.full_names.get(nick, nick)}".strip() for nick in nicks)
        others = (pragma for pragma in self.pragmas if pragma[0] not in _PLAYER_PRAGMAS)
        return Record((*zip(_PLAYER_PRAGMAS, names, strict=True), *others), self.events)


def new_record(nicks: Sequence[str]) -> Record:
    return Record((), ()).with_players(nicks)


def is_gcg(data: bytes) -> bool:
    """Whether this has a line that names a player or gives a turn."""
    return bool(re.search(rb"(?im)(?:^|\r)[ \t]*+(?:#player[12]\s|>[^\s:]+:)", data))


def parse_gcg(data: bytes) -> Record:
    """A record from a file's bytes, which are ISO 8859-1 unless they say otherwise."""
    declared = re.match(rb"(?i)\xef\xbb\xbf|\s*#character-encoding\s+utf-?8", data)
    try:
        text = data.decode("utf-8-sig" if declared else "latin-1")
    except UnicodeDecodeError:
        raise InputError("it declares UTF-8, but is not") from None
    pragmas: list[tuple[str, str]] = []
    events: list[tuple[Event, list[str]]] = []  # each with the lines of its notes
    for number, lines in _paragraphs(text):
        name, rest = _name_and_rest(lines[0])
        if name.startswith(">"):
            events.append((_event(lines[0], number), []))
        elif name == "#note" and events:
            events[-1][1].extend(lines)
        elif name.startswith("#"):
            if name != "#character-encoding":
                pragmas.append((name[1:], "\n".join([rest, *lines[1:]])))
        elif events or _is_turn(lines[0]):
            raise InputError(f"line {number}: {quoted(lines[0])} starts with neither > nor #")
    noted = (attrs.evolve(event, notes=tuple(notes)) for event, notes in events)
    record = Record(tuple(pragmas), tuple(noted))
    if not record.nicks:
        raise InputError("not a GCG record: it has no players and no turns")
    return record


def _paragraphs(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line with its number, and for a note the lines that it runs on over."""
    start, in_note = 0, False
    lines: list[str] = []
    nicks: set[str] = set()
    for number, line in enumerate(map(str.strip, re.split(r"\r\n|\r|\n", text)), 1):
        if not line:
            continue
        if in_note and not _ends_note(line, nicks):
            lines.append(line)
            continue
        if lines:
            yield start, lines
        name, rest = _name_and_rest(line)
        start, lines, in_note = number, [line], name == "#note"
        if name.startswith(">"):
            nicks.add(_nick(line))
        elif name.startswith("#player"):
            nicks.update(rest.split()[:1])
    if lines:
        yield start, lines


def _ends_note(line: str, nicks: set[str]) -> bool:
    """A damaged turn ends a note too, so that it is refused and not lost."""
    if line.startswith("#"):
        return bool(_PRAGMAS.fullmatch(_name_and_rest(line)[0]))
    if line.startswith(">"):
        return _nick(line) in nicks or _is_turn(line)
    return _nick(line) in nicks and _is_turn(line)


def _name_and_rest(line: str) -> tuple[str, str]:
    name, _, rest = " ".join(line.split(maxsplit=1)).partition(" ")
    return name.lower(), rest


def _nick(line: str) -> str:
    return line.partition(":")[0].removeprefix(">").strip()


def _is_turn(line: str) -> bool:
    return bool(_EVENT.fullmatch(" ".join(line.partition(":")[2].split())))


def _event(line: str, number: int) -> Event:
    nick, _, rest = line[1:].partition(":")
    found = _EVENT.fullmatch(" ".join(rest.split()))
    if not found or not nick.strip():
        raise InputError(
            f"line {number}: {quoted(line, 60)} is not a turn, such as >nick: RACK 8D WORD +9 9"
        )
    rack, action = found["rack"] or "", found["action"]
    if re.search("[\xc2-\xc5][\x80-\xbf]", rack + action):
        raise InputError(f"line {number}: if this is UTF-8, start the file with {_UTF8}")
    kind = next(kind for kind, shape in _ACTIONS.items() if re.fullmatch(f"(?i){shape}", action))
    try:
        points, total = (to_points(Decimal(found[n].lstrip("+"))) for n in ("score", "total"))
    except InputError as error:
        raise InputError(f"line {number}: {error}") from None
    if kind == "out" and rack and "-" in found["score"]:
        kind = "leftover"
    return Event(nick.strip(), kind, rack, action, points, total, line=number)


def play_action(move: Move) -> str:
    word = word_through(move.rows, move.placed, move.across)
    text = "".join(bracketed(each[2]) if each in move.placed else "." for each in word)
    return f"{move.coordinate} {text}"


def action_of(kind: Kind, tiles: Iterable[str] = ()) -> str:
    """Of any line but a play."""
    text = written(tiles)
    return _FIXED_ACTIONS.get(kind) or (f"-{text}" if kind in TURNS else f"({text})")


def format_gcg(record: Record) -> bytes:
    lines = [_UTF8]
    # A rack describes the position after the last turn, so it follows that.
    last = [pragma for pragma in record.pragmas if pragma[0] in RACK_PRAGMAS]
    lines += [f"#{name} {text}" for name, text in record.pragmas if (name, text) not in last]
    for event in record.events:
        loss = event.points < 0 or (not event.points and event.kind in _LOSSES)
        score = f"{'-' if loss else '+'}{score_text(abs(event.points))}"
        lines.append(
            f">{event.nick}: {event.rack} {event.action} {score} {score_text(event.total)}"
        )
        lines += event.notes
    lines += [f"#{name} {text}" for name, text in last]
    return "".join(f"{line}\n" for line in lines).encode()

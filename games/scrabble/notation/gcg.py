"""GCG, the record of a whole game."""

import re
from decimal import Decimal
from typing import Literal, TypeAlias

import attrs

from ....base.errors import InputError, quoted
from ....base.points import score_text, to_points
from ..referee import COORDINATE

Kind: TypeAlias = Literal[
    "play", "pass", "exchange", "withdrawn", "challenge", "time", "out", "leftover"
]

_UTF8 = "#character-encoding UTF-8"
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


@attrs.frozen
class Record:
    pragmas: tuple[tuple[str, str], ...]
    events: tuple[Event, ...]

    def pragma(self, name: str) -> str | None:
        return dict(self.pragmas).get(name)

    @property
    def nicks(self) -> list[str]:
        declared = [text.split()[0] for n in "12" if (text := self.pragma(f"player{n}"))]
        return list(dict.fromkeys([*declared, *(event.nick for event in self.events)]))


def parse_gcg(data: bytes) -> Record:
    """A record from a file's bytes, which are ISO 8859-1 unless they say otherwise."""
    declared = re.match(rb"(?i)\xef\xbb\xbf|\s*#character-encoding\s+utf-?8", data)
    try:
        text = data.decode("utf-8-sig" if declared else "latin-1")
    except UnicodeDecodeError:
        raise InputError("it declares UTF-8, but is not") from None
    pragmas: list[tuple[str, str]] = []
    events: list[Event] = []
    in_note = False
    for number, line in enumerate(map(str.strip, re.split(r"\r\n|\r|\n", text)), 1):
        name, _, rest = " ".join(line.split(maxsplit=1)).partition(" ")
        name = name.lower()
        if line.startswith(">") and (not in_note or re.match(r">\s*[^\s:]+\s*:", line)):
            events.append(_event(line, number))
            in_note = False
        elif not line or name == "#character-encoding":
            continue
        elif events and (name == "#note" or (in_note and not line.startswith("#"))):
            events[-1] = attrs.evolve(events[-1], notes=(*events[-1].notes, line))
            in_note = True
        elif line.startswith("#"):
            pragmas.append((name[1:], rest))
            in_note = False
        elif events or _EVENT.fullmatch(" ".join(line.partition(":")[2].split())):
            raise InputError(f"line {number}: {quoted(line)} starts with neither > nor #")
    record = Record(tuple(pragmas), tuple(events))
    if not record.nicks:
        raise InputError("not a GCG record: it has no players and no turns")
    return record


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


def format_gcg(record: Record) -> bytes:
    lines = [_UTF8]
    # The racks describe the position after the last turn, so they follow it.
    last = [pragma for pragma in record.pragmas if pragma[0] in ("rack1", "rack2")]
    lines += [f"#{name} {text}" for name, text in record.pragmas if (name, text) not in last]
    for event in record.events:
        loss = event.points < 0 or (not event.points and event.kind == "leftover")
        score = f"{'-' if loss else '+'}{score_text(abs(event.points))}"
        lines.append(
            f">{event.nick}: {event.rack} {event.action} {score} {score_text(event.total)}"
        )
        lines += event.notes
    lines += [f"#{name} {text}" for name, text in last]
    return "".join(f"{line}\n" for line in lines).encode()

"""What wordrack keeps in a GCG record besides its turns."""

import json
import re
from pathlib import PurePath
from typing import Any

import attrs

from ...base.errors import InputError, unknown
from ...base.files import check_format, check_keys
from ...lexicon.language import Language
from ..game.challenges import CHALLENGE_RULES, VOID
from ..game.entries import PLAYERS
from ..tiles import without_brackets
from .gcg import RACK_PRAGMAS, Event, Record
from .names import naming_pragmas

FORMAT = 3
_FORMAT_OF_1_1 = 2  # which is written where it will do
_SIGNATURE = "wordrack"  # starts the description that holds the state
_WHERE = "the line with wordrack's state"
_TEXT = (str, type(None))
_KEYS_OF_1_1: dict[str, Any] = {
    "format": int,
    "seed": int,
    "bag": str,
    "racks": list,
    "edition": bool,
    "helped": bool,
    "game": str,
    "level": _TEXT,
    "dictionary": _TEXT,
    "language": _TEXT,
    "encoding": _TEXT,
    "scores": _TEXT,
    "column": _TEXT,
    "also": list,
    "excepted": list,
}
_LATER_KEYS: dict[str, Any] = {
    "house_rules": list,
    "challenge": str,
    "minutes": (int, float),
    "seconds": list,
    "side": int,
    "line": int,
}
_LISTS = "also", "excepted", "house_rules"
_LONGEST = 10**9  # seconds on a clock
_LATER_EDITIONS = ("no",)  # the languages in which format 2 knew only Scrabble's tiles


@attrs.frozen
class Setup:
    """What a game was started with, by name. `level` is the bot's, or None if two people play."""

    game: str
    level: str | None = None
    dictionary: str | None = None
    language: str | None = None
    encoding: str | None = None
    scores: str | None = None
    column: str | None = None
    also: tuple[str, ...] = attrs.field(default=(), converter=tuple[str, ...])
    excepted: tuple[str, ...] = attrs.field(default=(), converter=tuple[str, ...])
    edition: bool = True  # whether the game's own tiles for the language are used, if it has any
    house_rules: tuple[str, ...] = attrs.field(default=(), converter=tuple[str, ...])
    challenge: str = VOID
    minutes: float | None = None


@attrs.frozen(kw_only=True)
class Saved:
    """A game that wordrack dealt has a seed and a bag. One that was typed in has a side."""

    seed: int | None = None
    bag: str | None = None
    racks: tuple[str, ...] = attrs.field(default=("", ""), converter=tuple[str, ...])
    helped: bool = False  # by a hint or an undo
    seconds: tuple[float, ...] = attrs.field(default=(0, 0), converter=tuple[float, ...])  # used
    side: int | None = None  # the player whose view it is
    line: int | None = None  # how many of its lines the view had passed
    setup: Setup


def saved_in(record: Record) -> Saved | None:
    texts = [text for pragma in record.pragmas if (text := _state_in(*pragma)) is not None]
    if not texts:
        return None
    state = _checked(texts[-1])
    state.setdefault("edition", False)  # format 1 knew only each language's Scrabble tiles
    if state.pop("format") <= _FORMAT_OF_1_1 and _has_later_edition(state.get("language")):
        state["edition"] = False
    setup = Setup(**{key: state.pop(key) for key in attrs.fields_dict(Setup) if key in state})
    return Saved(setup=setup, **state)


def _checked(text: str) -> dict[str, Any]:
    try:
        state = json.loads(text)
    except (ValueError, RecursionError):
        state = None
    if not isinstance(state, dict):
        raise InputError(f"{_WHERE} is damaged")
    check_format(state, _WHERE, FORMAT)
    check_keys(state, _KEYS_OF_1_1 | _LATER_KEYS, _WHERE)
    if not {"format", "game", *(() if "side" in state else ("seed", "bag"))} <= state.keys():
        raise InputError(f"{_WHERE} must have a format, a seed, a bag and a game")
    if list(map(type, state.get("racks", ["", ""]))) != [str, str]:
        raise InputError(f"{_WHERE}: racks is a list of two texts")
    if not all(type(name) is str for key in _LISTS for name in state.get(key, ())):
        raise InputError(f"{_WHERE}: {', '.join(_LISTS)} are lists of texts")
    if list(map(_is_duration, state.get("seconds", [0, 0]))) != [True, True]:
        raise InputError(f"{_WHERE}: seconds is a list of two numbers, 0 or more")
    if state.get("challenge", VOID) not in CHALLENGE_RULES:
        raise InputError(f"{_WHERE}: {unknown('challenge', state['challenge'], CHALLENGE_RULES)}")
    if state.get("side", 0) not in PLAYERS or state.get("line", 0) < 0:
        raise InputError(f"{_WHERE}: side is 0 or 1, and line is 0 or more")
    return state


def _is_duration(seconds: Any) -> bool:
    return type(seconds) in (int, float) and 0 <= seconds < _LONGEST


def _has_later_edition(language: str | None) -> bool:
    return PurePath(language or "").stem.lower() in _LATER_EDITIONS


def _state_in(name: str, text: str) -> str | None:
    """The JSON of a pragma that holds the state. Format 1 had a pragma of its own."""
    if name == "description" and re.match(rf"{_SIGNATURE}\s+{{", text):
        return text.removeprefix(_SIGNATURE).strip()
    return text if name == _SIGNATURE else None


def with_saved(record: Record, saved: Saved, language: Language, mover: int | None) -> Record:
    """The record as it is written to a file. What it says already, notes too, is kept."""
    pragmas = [
        (name, text)
        for name, text in record.pragmas
        if name not in RACK_PRAGMAS and _state_in(name, text) is None
    ]
    names = naming_pragmas(language, saved.setup.game)
    pragmas += [(name, text) for name, text in names if record.pragma(name) is None]
    # Other programs refuse a pragma that they do not know, and misread a second rack.
    pragmas.append(("description", f"{_SIGNATURE} {json.dumps(_as_state(saved))}"))
    if mover is not None and saved.racks[mover]:
        pragmas.append((f"rack{mover + 1}", without_brackets(saved.racks[mover], language)))
    return Record(tuple(pragmas), tuple(_for_others(event, language) for event in record.events))


def _as_state(saved: Saved) -> dict[str, Any]:
    """A key that not every game needs is left out at its default."""
    fields = attrs.fields_dict(Saved) | attrs.fields_dict(Setup)
    values = attrs.asdict(saved, recurse=False) | attrs.asdict(saved.setup, recurse=False)
    del values["setup"]
    for key in ("seed", "bag", "helped", *_LATER_KEYS):
        if values[key] == fields[key].default:
            del values[key]
    has_later_tiles = saved.setup.edition and _has_later_edition(saved.setup.language)
    is_later = has_later_tiles or values.keys() & _LATER_KEYS
    return {"format": FORMAT if is_later else _FORMAT_OF_1_1} | values


def _for_others(event: Event, language: Language) -> Event:
    rack, action = (without_brackets(text, language) for text in (event.rack, event.action))
    return attrs.evolve(event, rack=rack, action=action)

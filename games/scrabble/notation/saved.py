"""A game in progress as a GCG record, and back."""

import json
from collections import Counter
from typing import Any

import attrs

from ....base.errors import InputError, quoted
from ....base.files import check_format, check_keys
from ....lexicon.lexicon import Lexicon
from ...board import RACK_SIZE, Board
from ...guessing.dealer import LEVELS, Level
from ..position import with_tiles
from ..state import GameState
from ..tiles import written
from .gcg import Record

_TEXT = (str, type(None))
_KEYS: dict[str, Any] = {
    "format": int,
    "seed": int,
    "bag": str,
    "game": str,
    "level": _TEXT,
    "dictionary": _TEXT,
    "language": _TEXT,
    "encoding": _TEXT,
    "scores": _TEXT,
}
_OWN_PRAGMAS = ("wordrack", "rack1", "rack2")


@attrs.frozen
class Setup:
    """What a game was started with, by name. No level means two people play."""

    game: str
    level: Level | None = None
    dictionary: str | None = None
    language: str | None = None
    encoding: str | None = None
    scores: str | None = None


@attrs.frozen
class Saved:
    """The `#wordrack` pragma."""

    terms: Setup
    seed: int
    bag: str


def to_record(bout: GameState, terms: Setup, earlier: Record | None = None) -> Record:
    """The record of the game so far, with any pragmas that an earlier one had been given."""
    state = {"format": 1, "seed": bout.seed, "bag": written(bout.bag), **attrs.asdict(terms)}
    players = [(f"player{n}", f"{nick} {nick}") for n, nick in enumerate(bout.nicks, 1)]
    kept = [each for each in earlier.pragmas if each[0] not in _OWN_PRAGMAS] if earlier else players
    racks = [(f"rack{n}", written(rack)) for n, rack in enumerate(bout.racks, 1) if rack]
    return Record((*kept, ("wordrack", json.dumps(state)), *racks), tuple(bout.events))


def saved_in(record: Record) -> Saved | None:
    text = record.pragma("wordrack")
    if text is None:
        return None
    where = "the #wordrack line"
    try:
        state = json.loads(text)
    except (ValueError, RecursionError):
        state = None
    if not isinstance(state, dict):
        raise InputError(f"{where} is damaged")
    check_format(state, where)
    check_keys(state, _KEYS, where)
    if not {"format", "seed", "bag", "game"} <= state.keys():
        raise InputError(f"{where} must have a format, a seed, a bag and a game")
    if state.get("level") not in (None, *LEVELS):
        raise InputError(f"{where}: there is no level {quoted(state['level'])}")
    terms = Setup(**{key: state[key] for key in attrs.fields_dict(Setup) if key in state})
    return Saved(terms, state["seed"], state["bag"])


def resume(record: Record, saved: Saved, lexicon: Lexicon, board: Board) -> GameState:
    if len(record.nicks) != 2:
        raise InputError("a saved game has two players")
    bout = GameState(lexicon, board, record.nicks, saved.seed)
    for event in record.events:
        try:
            if event.kind in ("withdrawn", "challenge", "time"):
                raise InputError("a game with challenges or clocks can be reviewed, not resumed")
            if event.kind not in ("out", "leftover") and event.nick != bout.nicks[bout.player]:
                raise InputError(f"it is not the turn of {quoted(event.nick)}")
            if event.kind == "play":
                placed, across = bout.referee.read(bout.rows, *event.action.split())
                bout.moves[len(bout.events)] = bout.referee.move(bout.rows, placed, across)
                bout.rows = with_tiles(bout.rows, placed)
        except InputError as error:
            raise InputError(f"line {event.line}: {error}") from None
        bout.events.append(event)
    bout.bag = bout.tiles.loose(saved.bag)
    bout.racks = [bout.tiles.loose(record.pragma(f"rack{n}") or "") for n in "12"]
    played = [bout.tiles.on_rack(tile) for row in bout.rows for tile in row if tile]
    sizes = range(RACK_SIZE if bout.bag else 0 if bout.is_over else 1, RACK_SIZE + 1)
    whole = Counter(played + bout.unseen(0) + bout.racks[0]) == Counter(bout.tiles.full_bag())
    if not whole or any(len(rack) not in sizes for rack in bout.racks):
        raise InputError("the board, the racks and the bag do not add up to this game's tiles")
    return bout

"""A game in progress as a GCG record, and back."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from ...base.errors import InputError, quoted
from ...base.files import check_format, check_keys
from ...lexicon.alphabet import bracketed
from ...lexicon.lexicon import Lexicon
from ..board import Board
from ..move import word_through
from ..referee import Referee
from ..squares import Rows, empty_rows, with_tiles
from ..state import PLAYERS, Entry, GameState, Snapshot
from ..tiles import written
from .gcg import Event, Record
from .names import naming_pragmas
from .replay import on_line

FORMAT = 3
_FORMAT_WITHOUT_HOUSE_RULES = 2  # which release 1.1 can open too
_SIGNATURE = "wordrack "  # starts the description that holds the state
_TEXT = (str, type(None))
_KEYS: dict[str, Any] = {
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
    "house_rules": list,
}
_LISTS = "also", "excepted", "house_rules"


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


@attrs.frozen
class Saved:
    """What a record needs besides its turns to be played on."""

    setup: Setup
    seed: int
    bag: str
    racks: tuple[str, ...]
    helped: bool = False  # by a hint or an undo


def saved_in(record: Record) -> Saved | None:
    texts = [text for pragma in record.pragmas if (text := _state_in(*pragma)) is not None]
    if not texts:
        return None
    where = "the line with wordrack's state"
    try:
        state = json.loads(texts[-1])
    except (ValueError, RecursionError):
        state = None
    if not isinstance(state, dict):
        raise InputError(f"{where} is damaged")
    check_format(state, where, FORMAT)
    check_keys(state, _KEYS, where)
    if not {"format", "seed", "bag", "game"} <= state.keys():
        raise InputError(f"{where} must have a format, a seed, a bag and a game")
    racks = state.get("racks", ["" for _ in PLAYERS])
    if list(map(type, racks)) != [str for _ in PLAYERS]:
        raise InputError(f"{where}: racks is a list of two texts")
    if not all(type(name) is str for key in _LISTS for name in state.get(key, ())):
        raise InputError(f"{where}: {', '.join(_LISTS)} are lists of texts")
    state.setdefault("edition", False)  # format 1 knew only each language's Scrabble tiles
    setup = Setup(**{key: state[key] for key in attrs.fields_dict(Setup) if key in state})
    return Saved(setup, state["seed"], state["bag"], tuple(racks), state.get("helped", False))


def _state_in(name: str, text: str) -> str | None:
    """The JSON of a pragma that holds the state. Format 1 had a pragma of its own."""
    if name == "description" and text.startswith(_SIGNATURE + "{"):
        return text.removeprefix(_SIGNATURE)
    return text if name == "wordrack" else None


def new_record(nicks: Sequence[str]) -> Record:
    return Record(tuple((f"player{n}", f"{nick} {nick}") for n, nick in enumerate(nicks, 1)), ())


def to_record(state: GameState, setup: Setup, earlier: Record, *, helped: bool = False) -> Record:
    """The record of the game so far. What an earlier record of it says, notes too, is kept."""
    racks = list(map(written, state.racks))
    saved = {"format": FORMAT, "seed": state.seed, "bag": written(state.bag), "racks": racks}
    saved |= ({"helped": True} if helped else {}) | attrs.asdict(setup)
    if not setup.house_rules:
        del saved["house_rules"]
        saved["format"] = _FORMAT_WITHOUT_HOUSE_RULES
    pragmas = [
        (name, text)
        for name, text in earlier.pragmas
        if name not in ("rack1", "rack2") and _state_in(name, text) is None
    ]
    names = naming_pragmas(state.tiles.language, setup.game)
    pragmas += [(name, text) for name, text in names if earlier.pragma(name) is None]
    # Other programs refuse a pragma that they do not know, and misread a second rack.
    pragmas.append(("description", _SIGNATURE + json.dumps(saved)))
    if not state.is_over:
        pragmas.append((f"rack{state.player + 1}", racks[state.player]))
    new_events = list(_events(state.history, earlier.nicks))[len(earlier.events) :]
    return Record(tuple(pragmas), (*earlier.events, *new_events))


def _events(history: Sequence[Entry], nicks: Sequence[str]) -> Iterator[Event]:
    totals = [0 for _ in PLAYERS]
    for entry in history:
        totals[entry.player] += entry.points
        nick, total = nicks[entry.player], totals[entry.player]
        yield Event(nick, entry.kind, written(entry.rack), _action(entry), entry.points, total)


def _action(entry: Entry) -> str:
    if move := entry.move:
        word = word_through(move.rows, move.placed, move.across)
        text = "".join(bracketed(each[2]) if each in move.placed else "." for each in word)
        return f"{move.coordinate} {text}"
    return f"-{written(entry.tiles)}" if entry.is_turn else f"({written(entry.tiles)})"


def resume(record: Record, saved: Saved, lexicon: Lexicon, board: Board) -> GameState:
    nicks, turns = record.nicks, 0
    if len(nicks) != len(PLAYERS):
        raise InputError("a saved game has two players")
    referee, rows = Referee(lexicon, board), empty_rows(board.size)
    history: list[Entry] = []
    for event in record.events:
        with on_line(event):
            entry = _entry(event, nicks.index(event.nick), rows, referee)
            if entry.is_turn and entry.player != turns % len(PLAYERS):
                raise InputError(f"it is not the turn of {quoted(event.nick)}")
        rows = with_tiles(rows, entry.move.placed if entry.move else ())
        history.append(entry)
        turns += entry.is_turn
    read = referee.tiles.read_loose
    racks = tuple(tuple(read(record.pragma(f"rack{n + 1}") or saved.racks[n])) for n in PLAYERS)
    start = Snapshot(rows, tuple(read(saved.bag)), racks, tuple(history))
    state = GameState(lexicon, board, saved.seed, start)
    if not state.has_all_its_tiles():
        raise InputError("the board, the racks and the bag do not add up to this game's tiles")
    return state


def _entry(event: Event, player: int, rows: Rows, referee: Referee) -> Entry:
    rack = tuple(referee.tiles.read_loose(event.rack))
    match event.kind:
        case "play":
            move = referee.move(rows, *referee.read(rows, *event.action.split()))
            return Entry(player, "play", rack, event.points, move)
        case "exchange" | "pass" | "out" | "leftover":
            tiles = tuple(referee.tiles.read_loose(event.action.strip("-()")))
            return Entry(player, event.kind, rack, event.points, tiles=tiles)
    raise InputError("a game with challenges or clocks can be reviewed, not resumed")

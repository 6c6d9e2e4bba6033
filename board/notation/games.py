"""A game in progress as a GCG record, and back."""

from collections.abc import Iterator, Sequence

from ...base.errors import InputError, quoted
from ...lexicon.lexicon import Lexicon
from ..board import Board
from ..finder import MoveFinder
from ..game.clocks import Clocks
from ..game.entries import PLAYERS, RULINGS, Entry
from ..game.state import GameState, Snapshot
from ..referee import Referee
from ..squares import Rows, empty_rows, with_tiles
from ..tiles import written
from .gcg import Event, Record, action_of, play_action
from .replay import on_line
from .saved import Saved, Setup, with_saved

_FORFEIT = "#note #unsuccessful-challenge"


def to_record(state: GameState, setup: Setup, earlier: Record, *, helped: bool = False) -> Record:
    """The record of the game so far, which goes on from an earlier record of it."""
    saved = Saved(
        setup=setup,
        seed=state.seed,
        bag=written(state.bag),
        racks=tuple(map(written, state.racks)),
        helped=helped,
        seconds=[round(state.clocks.used(n), 1) if setup.minutes else 0 for n in PLAYERS],
    )
    new_events = list(_events(state.history, earlier.nicks))[len(earlier.events) :]
    record = Record(earlier.pragmas, (*earlier.events, *new_events))
    return with_saved(record, saved, state.tiles.language, None if state.is_over else state.player)


def _events(history: Sequence[Entry], nicks: Sequence[str]) -> Iterator[Event]:
    totals = [0 for _ in PLAYERS]
    for entry in history:
        totals[entry.player] += entry.points
        nick, rack, total = nicks[entry.player], written(entry.rack), totals[entry.player]
        notes = (_FORFEIT,) if entry.is_forfeit else ()
        action = play_action(entry.move) if entry.move else action_of(entry.kind, entry.tiles)
        yield Event(nick, entry.kind, rack, action, entry.points, total, notes)


def resume(record: Record, saved: Saved, lexicon: Lexicon, board: Board) -> GameState:
    assert saved.seed is not None
    referee = Referee(lexicon, board)
    rows, history = _history(record, referee)
    read, setup = referee.tiles.read_loose, saved.setup
    racks = tuple(tuple(read(record.pragma(f"rack{n + 1}") or saved.racks[n])) for n in PLAYERS)
    start = Snapshot(rows, tuple(read(saved.bag or "")), racks, tuple(history))
    clocks = Clocks(setup.minutes, saved.seconds)
    state = GameState(
        MoveFinder(lexicon, board), saved.seed, start, challenge_rule=setup.challenge, clocks=clocks
    )
    if not state.has_all_its_tiles():
        raise InputError("the board, the racks and the bag do not add up to this game's tiles")
    return state


def _history(record: Record, referee: Referee) -> tuple[Rows, list[Entry]]:
    nicks, turns, rows = record.nicks, 0, empty_rows(referee.board.size)
    if len(nicks) != len(PLAYERS):
        raise InputError("a saved game has two players")
    history: list[Entry] = []
    for event in record.events:
        with on_line(event):
            entry = _entry(event, nicks.index(event.nick), rows, referee)
            if entry.is_turn and entry.player != turns % len(PLAYERS):
                raise InputError(f"it is not the turn of {quoted(event.nick)}")
            play = history[-1].move if history and history[-1].player == entry.player else None
            if entry.kind in RULINGS and not play:
                raise InputError("there is no play to challenge")
        if entry.move:
            rows = with_tiles(rows, entry.move.placed)
        elif play and entry.kind == "withdrawn":
            rows = play.rows
        history.append(entry)
        turns += entry.is_turn
    return rows, history


def _entry(event: Event, player: int, rows: Rows, referee: Referee) -> Entry:
    read, is_forfeit = referee.tiles.read_loose, _FORFEIT in event.notes
    rack = tuple(read(event.rack))
    if event.kind == "play":
        move = referee.move(rows, *referee.read(rows, *event.action.split()))
        return Entry(player, "play", rack, event.points, move)
    tiles = tuple(read(event.tiles))
    return Entry(player, event.kind, rack, event.points, tiles=tiles, is_forfeit=is_forfeit)

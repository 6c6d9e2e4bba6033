"""The files that a deck is made from: word lists, GCG records and cardboxes."""

import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from glob import glob
from pathlib import Path
from typing import NamedTuple

from ...base.errors import InputError, naming, option, unknown, with_options
from ...base.files import check_size, extension, read_bytes
from ...base.limits import MAX_FILE_BYTES, MAX_LIST_BYTES
from ...board.finder import MoveFinder
from ...board.notation.gcg import Record, is_gcg, parse_gcg
from ...board.notation.sources import from_record
from ...lexicon.loading import Progress, entries_in
from ...lexicon.readers.entries import Entry, Notes
from ...study.bingos import best_first, missed_bingos
from ...study.cardbox import is_cardbox
from ..positions import load
from ..workspace import Reporter, Workspace


class File(NamedTuple):
    path: Path
    data: bytes


class Files(NamedTuple):
    lists: list[File]
    records: list[File]
    cardboxes: list[Path]


def sorted_out(paths: Sequence[Path]) -> Files:
    files = Files([], [], [])
    for path in _expanded(paths):
        data = read_bytes(path, MAX_LIST_BYTES)
        if is_cardbox(data):
            files.cardboxes.append(path)
        elif extension(path) == ".gcg" or is_gcg(data[:MAX_FILE_BYTES]):
            check_size(path, len(data), MAX_FILE_BYTES)
            files.records.append(File(path, data))
        else:
            files.lists.append(File(path, data))
    return files


def _expanded(paths: Sequence[Path]) -> Iterator[Path]:
    """Not every shell does it."""
    for path in paths:
        matches = [] if os.path.lexists(path) else sorted(glob(str(path)))  # noqa: PTH207
        yield from map(Path, matches or [str(path)])


def entries_of(file: File, workspace: Workspace, column: str | None) -> list[Entry]:
    """In the file's own order."""
    notes = Notes()
    entries = entries_in(file.path, file.data, workspace.encoding, column, notes)
    with naming(file.path):
        listed = list(entries)
    if notes:
        workspace.reporter.note(f"{file.path}: {with_options('; '.join(notes.values()))}")
    return listed


def bingos_in(files: Sequence[File], workspace: Workspace, player: str | None) -> list[str]:
    """Those that the player missed, or that anyone did. One record does not spoil the others."""
    once = workspace.reporting_to(_Once(workspace.reporter))
    turns: list[list[str]] = []
    players: dict[str, bool] = {}  # whether each is wanted
    for path, data in files:
        try:
            with naming(path):
                record = parse_gcg(data)
                nicks = _nicks_of(player, record)
                players |= {it: it in nicks or players.get(it, False) for it in record.nicks}
                turns += _missed_in(record, nicks, once) if nicks else []
        except InputError as error:
            if len(files) == 1:
                raise
            workspace.reporter.note(f"left out {error}")
    if player is not None and players and not any(players.values()):
        raise unknown("player", player, players)
    return best_first(turns)


def _missed_in(record: Record, nicks: list[str], workspace: Workspace) -> list[list[str]]:
    opened = load(workspace, from_record(record), None)
    language = opened.workspace.language
    if language.tiles != workspace.language.tiles:
        raise InputError(f"it is in {language.name}; {option('language')} sets the deck's language")
    turns = [turn for turn in opened.turns if turn.event.nick in nicks]
    return list(missed_bingos(turns, MoveFinder(workspace.lexicon, opened.board)))


def _nicks_of(player: str | None, record: Record) -> list[str]:
    """A player goes by a nick or a full name, in any case."""

    def plain(name: str) -> list[str]:
        return name.casefold().replace("_", " ").split()

    if player is None:
        return record.nicks
    names = record.full_names
    return [it for it in record.nicks if plain(player) in (plain(it), plain(names.get(it, it)))]


class _Once:
    """Many records call for the same note."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._said: set[str] = set()

    def note(self, message: object) -> None:
        if str(message) not in self._said:
            self._said.add(str(message))
            self._reporter.note(message)

    def progress(self, title: str) -> AbstractContextManager[Progress]:
        return self._reporter.progress(title)

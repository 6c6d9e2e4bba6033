"""The files that a deck is made from: word lists, GCG records and cardboxes."""

import os
from collections.abc import Iterator, Sequence
from glob import glob
from pathlib import Path
from typing import NamedTuple

from ...base.errors import InputError, naming, option, unknown, with_options
from ...base.files import check_size, read_bytes
from ...base.limits import MAX_FILE_BYTES, MAX_LIST_BYTES
from ...board.finder import MoveFinder
from ...board.notation.gcg import Record, parse_gcg
from ...board.notation.sources import from_record
from ...lexicon.loading import entries_in
from ...lexicon.readers.entries import Notes
from ...study.bingos import best_first, missed_bingos
from ...study.cardbox import is_cardbox, read_cardbox
from ...study.schedule import History
from ..positions import holds_a_record, load
from ..workspace import Workspace


class Listed(NamedTuple):
    path: Path
    words: list[str]  # in the file's own order
    has_meanings: bool
    note: str  # on how it was read


class Files(NamedTuple):
    lists: list[Listed]
    records: dict[Path, bytes]
    cardboxes: dict[Path, list[tuple[str, History]]]


def read_files(paths: Sequence[Path], encoding: str, column: str | None) -> Files:
    files = Files([], {}, {})
    for path in _expanded(paths):
        data = read_bytes(path, MAX_LIST_BYTES)
        if is_cardbox(data):
            with naming(path):
                files.cardboxes[path] = read_cardbox(path)
        elif holds_a_record(path, data[:MAX_FILE_BYTES]):
            check_size(path, len(data), MAX_FILE_BYTES)
            files.records[path] = data
        else:
            files.lists.append(_listed(path, data, encoding, column))
    return files


def _expanded(paths: Sequence[Path]) -> Iterator[Path]:
    """Not every shell does it."""
    for path in paths:
        matches = [] if os.path.lexists(path) else sorted(glob(str(path)))  # noqa: PTH207
        yield from map(Path, matches or [str(path)])


def _listed(path: Path, data: bytes, encoding: str, column: str | None) -> Listed:
    notes = Notes()
    entries = entries_in(path, data, encoding, column, notes)
    with naming(path):
        meanings = {word: meaning for word, meaning, _ in entries}
    return Listed(
        path, list(meanings), any(meanings.values()), with_options("; ".join(notes.values()))
    )


def bingos_in(files: dict[Path, bytes], workspace: Workspace, player: str | None) -> list[str]:
    """Those that the player missed, or that anyone did. One record does not spoil the others."""
    turns: list[list[str]] = []
    players: set[str] = set()
    wanted: set[str] = set()
    faults = []
    for path, data in files.items():
        try:
            with naming(path):
                record = parse_gcg(data)
                nicks = _nicks_of(player, record)
                players.update(record.nicks)
                wanted.update(nicks)
                turns += _missed_in(record, nicks, workspace) if nicks else []
        except InputError as error:
            faults.append(error)
    if files and len(faults) == len(files):
        raise faults[0]
    for fault in faults:
        workspace.reporter.note(f"left out {fault}")
    if player is not None and players and not wanted:
        raise unknown("player", player, players)
    if files and not any(turns):
        workspace.reporter.note("no bingo was missed on a turn whose whole rack is recorded")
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

"""The editor's files. It writes over none but its own, and a CGP file that it has opened."""

import os
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import attrs

from ...base import defaults
from ...base.errors import InputError, naming
from ...base.files import decode, extension, first_free, numbered, read_bytes, replace_file
from ...board.game.entries import PLAYERS
from ...board.notation.cgp import is_cgp
from ...board.notation.gcg import format_gcg
from ...board.notation.names import OWN_OPCODE
from ...board.notation.saved import Saved, Setup, with_saved
from ...board.notation.sources import own_operands
from ...board.position import Position
from ...board.tiles import written
from ...lexicon.language import shipped_languages
from ..positions import Opened, open_bytes, open_position
from ..setups import setup_of
from ..workspace import Workspace
from .editor import Editor
from .opening import empty_board, for_the_editor

_POSITION, _RECORD = ".cgp", ".gcg"  # the kinds of file
_UNNAMED = Path("board")
_RESCUED = "-unsaved"


class _Known(NamedTuple):
    data: bytes  # as last seen
    kind: str


def open_board(workspace: Workspace, source: str | None, game: str | None) -> "BoardFile":
    """An empty board, a CGP line or a file, with the options that it was saved with."""
    if source is None:
        return BoardFile(for_the_editor(empty_board(workspace, game)))
    if is_cgp(source) and not os.path.exists(source):  # noqa: PTH110 (this never raises)
        return BoardFile(for_the_editor(open_position(workspace, source, game)))
    path = Path(source)
    data = read_bytes(path)
    opened = open_bytes(workspace, path, data, game, None)
    with naming(path):
        return BoardFile(for_the_editor(opened), path, data)


class BoardFile:
    def __init__(self, opened: Opened, source: Path | None = None, data: bytes = b"") -> None:
        self.opened = opened
        self.source = source
        self.path: Path | None = None  # where it was last saved
        self._known: dict[Path, _Known] = {}  # the files that may be written over
        self._comments: list[str] = []
        if not source or not source.is_file() or opened.is_grid:
            return
        if not opened.replay:
            self._known[_real(source)] = _Known(data, _POSITION)
            lines = decode(source, data, opened.workspace.encoding).splitlines()
            self._comments = [ln for ln in lines if ln.startswith("#") or not is_cgp(ln)]
        elif opened.saved and opened.saved.side is not None:  # any other would lose its bag
            self._known[_real(source)] = _Known(data, _RECORD)

    def suggestion(self, editor: Editor) -> Path:
        """A file of its own that can hold the changes, or else a name that is free."""
        kind = _kind_for(editor)
        own = (it for it in (self.path, self.source) if it and self._can_hold(it, editor))
        return next(own, None) or first_free(self._name("", kind))

    def _can_hold(self, path: Path, editor: Editor) -> bool:
        """Whoever has chosen to keep only the position is not asked again."""
        known = self._known.get(_real(path))
        has_chosen = path == self.path and not editor.has_left_the_sheet
        return bool(
            known and (known.kind == _kind_for(editor) or (has_chosen and known.kind == _POSITION))
        )

    def save(self, editor: Editor, name: str | Path) -> Path:
        """The record to a name in .gcg, and the position to any other."""
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (this never raises)
        if not path.name:
            raise InputError("give the file's name")
        with naming(path):
            try:
                return self._write(editor, path)
            except (OSError, ValueError) as error:
                raise InputError(getattr(error, "strerror", None) or str(error)) from None

    def rescue(self, editor: Editor) -> None:
        """Save to new files, when there is no one to ask."""
        while editor.is_unsaved:
            self.save(editor, first_free(self._name(_RESCUED, _kind_for(editor))))

    def rescued(self) -> Path | None:
        """The latest file that changes were rescued to, unless this one has been saved since."""
        names = (numbered(self._name(_RESCUED, kind)) for kind in (_POSITION, _RECORD))
        taken = [path for each in names for path in takewhile(os.path.isfile, each)]
        own = [self.source] if self.source and self.source.is_file() else []
        latest = max([*own, *taken], key=lambda path: path.stat().st_mtime, default=None)
        return latest if latest in taken else None

    def _write(self, editor: Editor, path: Path) -> Path:
        if not path.suffix and _real(path) not in self._known:
            path = path.with_suffix(_kind_for(editor))
        if path.suffix.lower() == ".gz":
            raise InputError(f"it is saved as plain text; end its name in {_kind_for(editor)}")
        target = _real(path)
        known = self._known.get(target)
        if target.exists() and not known:
            raise InputError("it exists; give another name")
        if target.exists() and known and target.read_bytes() != known.data:
            raise InputError("another program has changed it; give another name")
        kind = known.kind if known else _RECORD if extension(path) == _RECORD else _POSITION
        data = self._gcg(editor) if kind == _RECORD else self._cgp(editor.sketch.position)
        replace_file(target, data)
        self._known[target], self.path = _Known(data, kind), path
        editor.mark_saved(is_record=kind == _RECORD)
        return path

    def _gcg(self, editor: Editor) -> bytes:
        sheet, earlier = editor.sheet, self.opened.saved
        if not sheet or (editor.has_left_the_sheet and not sheet.lines):
            raise InputError(f"a position is not a record; end its name in {_POSITION}")
        setup = attrs.evolve(self._setup(), edition=not earlier or earlier.setup.edition)
        racks = [written(sheet.rack) if player == sheet.side else "" for player in PLAYERS]
        saved = Saved(setup=setup, racks=racks, side=sheet.side, line=editor.line)
        mover = None if sheet.has_ended_by(len(sheet.lines)) else sheet.replay.next_player
        return format_gcg(with_saved(sheet.record, saved, self.opened.workspace.language, mover))

    def _setup(self) -> Setup:
        return setup_of(self.opened.workspace.options, self.opened.game, None)

    def _cgp(self, position: Position) -> bytes:
        """It names its board, its tiles and its words, so that it opens with no options."""
        setup, game, language = self._setup(), self.opened.game, self.opened.workspace.language
        opcodes = dict(position.opcodes)
        if game != defaults.GAME or "bdn" in opcodes:
            opcodes["bdn"] = game
        if setup.language in shipped_languages():
            opcodes["ld"] = language.name.lower()
            setup = attrs.evolve(setup, language=None)
        opcodes[OWN_OPCODE] = own_operands(setup)
        if not opcodes[OWN_OPCODE]:
            del opcodes[OWN_OPCODE]
        line = attrs.evolve(position, opcodes=tuple(opcodes.items())).to_cgp()
        return "".join(f"{each}\n" for each in (*self._comments, line)).encode()

    def _name(self, remark: str, kind: str) -> Path:
        near = self.path or (self.source if self.source and self.source.is_file() else _UNNAMED)
        return near.with_name(f"{near.stem}{remark}{kind}")


def _kind_for(editor: Editor) -> str:
    """A record wherever there are turns, unless only the position has changes to save."""
    has_turns = bool(editor.sheet and editor.sheet.lines)
    is_wanted = editor.has_unsaved_sheet or not editor.has_unsaved_sketch
    return _RECORD if has_turns and is_wanted else _POSITION


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))

"""The editor's files. It writes only CGP, and only over a position that it has read or saved."""

import os
from itertools import takewhile
from pathlib import Path

import attrs

from ...base import defaults
from ...base.errors import InputError, naming
from ...base.files import decode, extension, first_free, numbered, read_bytes, replace_file
from ...board.notation.cgp import is_cgp
from ...board.notation.names import OWN_OPCODE
from ...board.notation.sources import own_operands
from ...board.position import Position
from ...board.squares import empty_rows
from ...lexicon.language import shipped_languages
from ..positions import Opened, open_bytes, open_position
from ..setups import setup_of
from ..workspace import Workspace

_SUFFIX = ".cgp"
_UNNAMED = Path("board")
_RESCUED = "-unsaved"


def open_board(workspace: Workspace, source: str | None, game: str | None) -> "BoardFile":
    """An empty board, a CGP line or a file, with the options that it was saved with."""
    if source is None:
        game = workspace.registry.full_name("game", game or defaults.GAME)
        board = workspace.board(game)
        return BoardFile(Opened(workspace, game, board, Position(empty_rows(board.size))))
    if is_cgp(source) and not os.path.exists(source):  # noqa: PTH110 (this never raises)
        return BoardFile(_checked(open_position(workspace, source, game)))
    path = Path(source)
    data = read_bytes(path)
    opened = open_bytes(workspace, path, data, game, None)
    with naming(path):
        return BoardFile(_checked(opened), path, data)


def _checked(opened: Opened) -> Opened:
    """The finder says why a position does not suit its board or its tiles."""
    position = opened.position
    opened.finder.best(position.with_rack("") if opened.replay else position)
    return opened


class BoardFile:
    def __init__(self, opened: Opened, source: Path | None = None, data: bytes = b"") -> None:
        self.opened = opened
        self.source = source
        self.path: Path | None = None  # where it was last saved
        self._known: dict[Path, bytes] = {}  # the files that may be written over, as last seen
        self._comments: list[str] = []
        if source and not opened.replay and not opened.is_grid and source.is_file():
            self._known[_real(source)] = data
            lines = decode(source, data, opened.workspace.encoding).splitlines()
            self._comments = [ln for ln in lines if ln.startswith("#") or not is_cgp(ln)]

    def suggestion(self) -> Path:
        """The CGP file that was opened, or else a name that is free."""
        if self.source and _real(self.source) in self._known:
            return self.source
        return first_free(self._name(""))

    def save(self, position: Position, name: str | Path) -> Path:
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (this never raises)
        if not path.name:
            raise InputError("give the file's name")
        with naming(path):
            try:
                return self._write(position, path)
            except (OSError, ValueError) as error:
                raise InputError(getattr(error, "strerror", None) or str(error)) from None

    def rescue(self, position: Position) -> Path:
        """Save to a new file, when there is no one to ask."""
        return self.save(position, first_free(self._name(_RESCUED)))

    def rescued(self) -> Path | None:
        """The latest file that changes were rescued to, unless this one has been saved since."""
        taken = list(takewhile(os.path.isfile, numbered(self._name(_RESCUED))))
        own = [self.source] if self.source and self.source.is_file() else []
        latest = max([*own, *taken], key=lambda path: path.stat().st_mtime, default=None)
        return latest if latest in taken else None

    def _write(self, position: Position, path: Path) -> Path:
        if not path.suffix and _real(path) not in self._known:
            path = path.with_suffix(_SUFFIX)
        if extension(path) == ".gcg":
            raise InputError(f"a position is not a record; end its name in {_SUFFIX}")
        if path.suffix.lower() == ".gz":
            raise InputError(f"a position is saved as plain text; end its name in {_SUFFIX}")
        target = _real(path)
        if target.exists() and target not in self._known:
            raise InputError("it exists; give another name")
        if target.exists() and target.read_bytes() != self._known[target]:
            raise InputError("another program has changed it; give another name")
        data = "".join(f"{line}\n" for line in (*self._comments, self._cgp(position))).encode()
        replace_file(target, data)
        self._known[target], self.path = data, path
        return path

    def _cgp(self, position: Position) -> str:
        """It names its board, its tiles and its words, so that it opens with no options."""
        workspace, game = self.opened.workspace, self.opened.game
        setup, language = setup_of(workspace.for_game(game).options, game, None), workspace.language
        opcodes = dict(position.opcodes)
        if game != defaults.GAME or "bdn" in opcodes:
            opcodes["bdn"] = game
        if setup.language in shipped_languages():
            opcodes["ld"] = language.name.lower()
            setup = attrs.evolve(setup, language=None)
        opcodes[OWN_OPCODE] = own_operands(setup)
        if not opcodes[OWN_OPCODE]:
            del opcodes[OWN_OPCODE]
        return attrs.evolve(position, opcodes=tuple(opcodes.items())).to_cgp()

    def _name(self, remark: str) -> Path:
        near = self.path or (self.source if self.source and self.source.is_file() else _UNNAMED)
        return near.with_name(f"{near.stem}{remark}{_SUFFIX}")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))

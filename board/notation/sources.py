"""A position in any notation: first what it names, and then, once that is loaded, what it holds."""

from itertools import chain
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlencode

from ...base import defaults
from ...base.errors import InputError
from ...lexicon.language import Language
from ...lexicon.lexicon import Lexicon
from ..board import Board
from ..position import Position
from ..referee import Referee
from .cgp import is_cgp, opcodes_in, parse_cgp, tiles_in
from .gcg import Record
from .grid import parse_grid
from .names import OWN_OPCODE, Named, named_by_opcodes, named_in
from .printed import Diagram
from .replay import Replay
from .saved import Setup, saved_in

_OWN_OPTIONS = "dictionary", "language", "encoding", "scores", "column"
_OWN_LISTS = "also", "excepted", "house_rules"


class Source(NamedTuple):
    content: str | Diagram | Record  # a CGP line, a grid or a game
    named: Named = Named()  # in the words of other programs
    setup: Setup | None = None  # in wordrack's own

    @property
    def letters(self) -> str:
        """The text of all its tiles, among other signs."""
        match self.content:
            case Diagram() as grid:
                return "".join(chain(*grid.rows, grid.rack))
            case Record() as record:
                return "".join(event.rack + event.action for event in record.events)
        return tiles_in(self.content)

    def on(self, board: Board, language: Language) -> tuple[Position, Replay | None]:
        """The position, which of a record is its last."""
        match self.content:
            case Diagram() as grid:
                return Position(grid.rows, racks=(grid.rack, ""), scores=grid.scores), None
            case Record() as record:
                replay = Replay(record, Referee(Lexicon([], language=language), board))
                return replay.last_position, replay
        return Position(**parse_cgp(self.content, language)._asdict()), None


def from_text(text: str, language: Language) -> Source:
    """One CGP line, perhaps among comments, or else a grid, which names no language of its own."""
    lines = [line for line in text.splitlines() if is_cgp(line) and not line.startswith("#")]
    if len(lines) > 1:
        raise InputError(f"it holds {len(lines):,} positions; give one")
    return from_line(lines[0]) if lines else Source(parse_grid(text, language))


def from_line(line: str) -> Source:
    opcodes = opcodes_in(line)
    options = parse_qs(dict(opcodes).get(OWN_OPCODE, ""))
    given: dict[str, Any] = {name: options[name] for name in _OWN_LISTS if name in options}
    given |= {name: options[name][0] for name in _OWN_OPTIONS if name in options}
    setup = Setup(defaults.GAME, **given) if options else None
    return Source(line, named_by_opcodes(opcodes), setup)


def from_record(record: Record) -> Source:
    if saved := saved_in(record):
        return Source(record, Named(game=saved.setup.game), saved.setup)
    return Source(record, named_in(record.pragmas))


def own_operands(setup: Setup) -> str:
    """What follows OWN_OPCODE in a line that is to open with these options."""
    options = {name: it for name in _OWN_OPTIONS + _OWN_LISTS if (it := getattr(setup, name))}
    return urlencode(options, doseq=True, safe="/,")

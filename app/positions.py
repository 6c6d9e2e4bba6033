"""A position as a user gives it, on the tiles and the board that it names."""

import os
from collections.abc import Container, Sequence
from functools import cached_property
from pathlib import Path

import attrs

from ..base import defaults
from ..base.errors import InputError, counted, naming, option, quoted
from ..base.files import decode, extension, read_bytes
from ..board.board import Board
from ..board.finder import MoveFinder
from ..board.notation.cgp import is_cgp
from ..board.notation.gcg import Record, is_gcg, parse_gcg
from ..board.notation.names import Named
from ..board.notation.printed import Diagram
from ..board.notation.replay import RecordedTurn, Replay
from ..board.notation.saved import Saved, Setup, saved_in
from ..board.notation.sources import Source, from_line, from_record, from_text
from ..board.position import Position
from ..board.tiles import TileSet
from ..games.scrabble.plugin import wordrack_games
from ..lexicon.language import Language, shipped_languages
from .options import Options
from .setups import IN_A_SETUP, saved_board, set_up_as
from .workspace import Workspace

_MOST_PHONIES = 8


@attrs.frozen(slots=False)
class Opened:
    workspace: Workspace  # with the language and the words that the file names
    game: str
    board: Board
    position: Position
    replay: Replay | None = None  # of a record
    is_grid: bool = False

    @property
    def turns(self) -> Sequence[RecordedTurn]:
        return self.replay.turns if self.replay else ()

    @cached_property
    def saved(self) -> Saved | None:
        """Of a record that wordrack wrote."""
        return saved_in(self.replay.record) if self.replay else None

    @cached_property
    def tiles(self) -> TileSet:
        return TileSet(self.workspace.language, self.board)

    @cached_property
    def finder(self) -> MoveFinder:
        return MoveFinder(self.workspace.lexicon, self.board)


def open_position(
    workspace: Workspace, source: str, game: str | None = None, turn: int | None = None
) -> Opened:
    """From a CGP line, or from the file of that name: CGP, a grid, or GCG just before a turn."""
    if is_cgp(source) and not os.path.exists(source):  # noqa: PTH110 (this never raises)
        return at_turn(load(workspace, from_line(source), game), turn)
    return open_bytes(workspace, Path(source), read_bytes(Path(source)), game, turn)


def open_text(
    workspace: Workspace, text: str, game: str | None = None, usual: str | None = None
) -> Opened:
    """CGP, GCG or a grid. Whatever the text says, no file is opened and no rule is run for it.

    `usual` is the game of a text that names none.
    """
    text = text.removeprefix("\ufeff")
    if is_gcg(text.encode()):
        source = from_record(parse_gcg(text.encode("utf-8-sig")))
    else:
        source = from_text(text, workspace.language)
    if setup := source.setup:
        source = source._replace(setup=_by_names_alone(setup, workspace))
    return load(workspace, source, game, usual)


def _by_names_alone(setup: Setup, workspace: Workspace) -> Setup:
    """Without the options that are not the name of something installed."""
    known: dict[str, Container[str]] = {
        "dictionary": workspace.registry.catalogue("dictionary"),
        "scores": workspace.registry.catalogue("score table"),
        "language": shipped_languages(),
    }
    others = {}
    for name in IN_A_SETUP:
        if (value := getattr(setup, name)) and value not in known.get(name, ()):
            others[name] = Options._field_defaults[name]
            shown = quoted(value if isinstance(value, str) else ", ".join(value))
            why = "text can name only an installed list, table or language"
            workspace.reporter.note(f"ignored its {name.replace('_', ' ')}, {shown}; {why}")
    return attrs.evolve(setup, **others)


def holds_a_record(path: Path, data: bytes) -> bool:
    return extension(path) == ".gcg" or is_gcg(data)


def open_bytes(
    workspace: Workspace, path: Path, data: bytes, game: str | None, turn: int | None
) -> Opened:
    is_record = holds_a_record(path, data)
    text = "" if is_record else decode(path, data, workspace.encoding)
    with naming(path):
        source = from_record(parse_gcg(data)) if is_record else from_text(text, workspace.language)
        return at_turn(load(workspace, source, game), turn)


def load(
    workspace: Workspace, source: Source, game: str | None, usual: str | None = None
) -> Opened:
    """With all that the source names, where no option says otherwise."""
    setup, named, content = source.setup, source.named, source.content
    if setup:
        workspace = set_up_as(workspace, setup)
    elif isinstance(content, Record):
        workspace = workspace.without("scores")
    elif isinstance(content, Diagram):
        shown = (name for name, it in wordrack_games().items() if content.shows(it.board))
        named = Named(game=next(shown, None))
    if not (game or named.game or named.unknown_board):
        named = named._replace(game=usual)
    workspace, name = _following(named, workspace, game)
    if setup and not game:
        board = saved_board(workspace, attrs.evolve(setup, game=name))
    else:
        board = workspace.board(name)
    if not (setup or named.language or workspace.given.language):
        _doubt_language(source, workspace)
    position, replay = source.on(board, workspace.language)
    if isinstance(content, Diagram):
        _note_misreadings(content, board, name, workspace)
    return Opened(workspace, name, board, position, replay, isinstance(content, Diagram))


def at_turn(opened: Opened, turn: int | None) -> Opened:
    """Just before that turn, counted from 1. The one after a record's last is yet to be played."""
    count = len(opened.turns)
    if turn is not None and not opened.replay:
        raise InputError(f"{option('turn')} needs a GCG record, and this is one position")
    if turn is None or turn == count + 1:
        return opened
    if not 1 <= turn <= count:
        raise InputError(f"it has {counted(count, 'turn')}, so there is no turn {turn}")
    return attrs.evolve(opened, position=opened.turns[turn - 1].position)


def with_rack(opened: Opened, rack: str | None, turn: int | None) -> Opened:
    """With the rack that was given, or else its own."""
    if rack is not None:
        opened = attrs.evolve(opened, position=opened.position.with_rack(rack))
    if not opened.position.rack:
        way_out = f", or pick a turn with {option('turn')}" if opened.turns and turn is None else ""
        raise InputError(f"the position has no rack; give one after it, as in AEINRS?{way_out}")
    opened.tiles.read_rack(opened.position.rack)  # before the slow load
    return opened


def _doubt_language(source: Source, workspace: Workspace) -> None:
    """An accent that is dropped may have made another tile, and so another score."""
    if source.letters.isascii():
        return
    language = workspace.language
    letters = set(language.alphabet.lower(source.letters)) - set("".join(language.tiles))
    strays = sorted(it for it in letters if it.isalpha() and not it.isascii())
    if not strays:
        return
    codes = [it for it in shipped_languages() if set(strays) <= set(Language.load(it).tiles)]
    if not codes:
        return
    fault = f"{language.name} has no {', '.join(map(language.upper, strays))}"
    advice = f"{option('language')} picks the language, such as {' or '.join(codes)}"
    if isinstance(source.content, Record) and not workspace.options.language:
        raise InputError(f"{fault}, and the record names no other tiles; {advice}")
    workspace.reporter.note(f"{fault}, so accents are dropped; {advice}")


def _note_misreadings(grid: Diagram, board: Board, game: str, workspace: Workspace) -> None:
    note = workspace.reporter.note
    if len(grid.rows) == board.size and not grid.shows(board):
        note(f"the premium squares are not those of {game}; {option('game')} picks the board")
    if grid.has_suggestion:
        note("left out the marked tiles, which show a move that was only suggested")


def _following(named: Named, workspace: Workspace, game: str | None) -> tuple[Workspace, str]:
    """The workspace and the game that a file names, where no option says otherwise."""
    registry, note = workspace.registry, workspace.reporter.note
    game = game or named.game
    if named.unknown_board and not game:
        name = registry.full_name("game", named.unknown_board.partition(" ")[2])
        if name in registry.catalogue("game"):
            game = name
        else:
            note(f"ignored {quoted(named.unknown_board)}; {option('game')} picks the board")
    if named.unknown_tiles and not workspace.given.language:
        note(f"ignored {quoted(named.unknown_tiles)}; {option('language')} picks the language")
    if named.unknown_variant:
        note(f"ignored {quoted(named.unknown_variant)}; only the classic game is known")
    for entry in named.unheeded:
        note(f"ignored {quoted(entry)}; it is not a rule that wordrack follows")
    game = registry.full_name("game", game or defaults.GAME)
    workspace = workspace.for_game(game)
    if not workspace.given.language and named.language not in (None, workspace.language.code):
        # The words and scores in the user's settings are for another language.
        given = workspace.given._replace(language=named.language)
        workspace = workspace.with_options(given, keeps_defaults=False).for_game(game)
    if named.lexicon and not workspace.options.dictionary:
        note(f"the words are not those of {quoted(named.lexicon)}; {option('source')} gives a list")
    return workspace, game


def note_doubts(opened: Opened) -> None:
    """Say what in the position may not mean what its writer thinks."""
    workspace, tiles, rows = opened.workspace, opened.tiles, opened.position.rows
    blanks = sum(tiles.is_blank(tile) for row in rows for tile in row if tile)
    if blanks > tiles.full_bag().count("?"):
        advice = "lower case is a blank, and scores 0"
        workspace.reporter.note(f"the board has {counted(blanks, 'blank')}: {advice}")
    if opened.is_grid and (words := opened.finder.referee.phony_words_on(rows)):
        more = len(words) - _MOST_PHONIES
        listed = ", ".join(words[:_MOST_PHONIES]) + (f" and {more} more" if more > 0 else "")
        workspace.reporter.note(f"on the board, but {opened.finder.referee.why_phony}: {listed}")

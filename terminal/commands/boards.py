"""The `moves` and `review` commands: their input files and how their results are shown."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from ...app.workspace import Workspace
from ...base.errors import InputError, counted, printable, quoted
from ...base.files import decode, read_bytes
from ...base.limits import MAX_FILE_BYTES
from ...base.points import score_text
from ...games.board import Board
from ...games.scrabble import Move, MoveFinder, Position
from ...games.scrabble.analysis.review import Play, review
from ...games.scrabble.notation.gcg import Record, parse_gcg
from ...games.scrabble.notation.saved import Setup, saved_in
from ...games.scrabble.tiles import TileSet
from ...lexicon.alphabet import alphabet_of
from ..output.formats import View, aligned, number, show
from ..output.messages import note

DEFAULT_GAME = "scrabble"
_SHOWN_MOVES = 20
_MOVES = View(
    ["coordinate", "word", "score"],
    lambda move: [move.coordinate, move.word, number(move.points)],
    str,
    ["Square", "Word", "Score"],
    lambda move: [move.coordinate, move.word, score_text(move.points)],
)


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Put the file's name before any complaint about what is in it."""
    try:
        yield
    except InputError as error:
        joint = "," if str(error).startswith(("line ", "row ")) else ":"
        raise InputError(f"{path}{joint} {error}") from None


def show_moves(
    workspace: Workspace,
    source: str,
    rack: str | None,
    game: str | None,
    top: int | None,
    form: str,
) -> int:
    position = _read_position(source, workspace.encoding or "utf-8")
    position = position if rack is None else position.with_rack(rack)
    if not position.rack:
        raise InputError("the position has no rack; give one after it, as in AEINRS?")
    board = workspace.board(game or DEFAULT_GAME)
    TileSet(alphabet_of(workspace.language), board).rack(position.rack)  # before the slow load
    finder = MoveFinder(workspace.lexicon, board)
    moves = finder.moves(position)
    _note_doubts(position, finder.tiles, workspace, game)
    if form == "text" and sys.stdout.isatty():
        _draw_moves(board, position, moves, top or _SHOWN_MOVES)
        return int(not moves)
    return show(islice(moves, top), _MOVES, form)


def _read_position(source: str, encoding: str) -> Position:
    if source == "-":
        name, text = "standard input", sys.stdin.read(MAX_FILE_BYTES).removeprefix("\ufeff")
    elif os.path.exists(source) or not _is_cgp(source):  # noqa: PTH110 (this never raises)
        name, text = source, decode(Path(source), read_bytes(Path(source)), encoding)
    else:
        return Position.from_cgp(source)
    lines = [line for line in text.splitlines() if _is_cgp(line) and not line.startswith("#")]
    with naming(name):
        if len(lines) > 1:
            raise InputError(f"it holds {len(lines):,} positions; give one")
        return Position.from_cgp(lines[0]) if lines else Position.from_grid(text)


def _is_cgp(text: str) -> bool:
    board = "".join(text.split()[:1])
    return board.count("/") >= 2 and board[0] not in "./~" and "." not in board[-5:]


def _note_doubts(
    position: Position, tiles: TileSet, workspace: Workspace, game: str | None
) -> None:
    """Say what in the position may not mean what its writer thinks."""
    blanks = sum(tiles.is_blank(tile) for row in position.rows for tile in row if tile)
    if blanks > tiles.full_bag().count("?"):
        note(f"the board has {counted(blanks, 'blank')}: lower case is a blank, and scores 0")
    for opcode, operands in position.opcodes:
        usual, option = {
            "ld": (workspace.lang or "english", "--lang picks the language"),
            "bdn": (game or "CrosswordGame", "--game picks the board"),
            "var": ("classic", "only the classic game is known"),
        }.get(opcode, (operands, ""))
        if usual.lower() != operands.lower() and usual not in (workspace.lang, game):
            note(f"ignored {quoted(f'{opcode} {operands}')} in the position; {option}")


def _draw_moves(board: Board, position: Position, moves: Sequence[Move], top: int) -> None:
    from ..output.board import NEW_TILE, draw_board, marked
    from ..output.tables import console, draw_table

    marks = marked(moves[0].placed if moves else (), "[]", NEW_TILE)
    picture = draw_board(board, position.rows, marks)
    picture.append(f"\n\nRack {printable(position.rack.upper())}: {counted(len(moves), 'move')}")
    if moves:
        draw_table(_MOVES.headings, list(map(_MOVES.cells, moves[:top])), beside=picture)
    else:
        console().print(picture)


def read_record(path: Path) -> Record:
    data = read_bytes(path)
    with naming(path):
        return parse_gcg(data)


def adopt(workspace: Workspace, terms: Setup) -> None:
    """Use a saved game's options where the command line gives none."""
    workspace.dictionary = workspace.dictionary or terms.dictionary
    workspace.lang = workspace.lang or terms.language
    workspace.encoding = workspace.encoding or terms.encoding
    workspace.scores = workspace.scores or terms.scores


def show_review(workspace: Workspace, path: Path, game: str | None, form: str) -> int:
    record = read_record(path)
    with naming(path):
        saved = saved_in(record)
    if saved:
        adopt(workspace, saved.terms)
    board = workspace.board(game or (saved.terms.game if saved else DEFAULT_GAME))
    lexicon = workspace.lexicon
    with naming(path):
        plays = review(record, lexicon, board)
    show(plays, _review_view(workspace), form)
    if form == "text":
        print()
        sys.stdout.writelines(_totals(record, plays))
    return int(any(play.is_misscored for play in plays))


def _review_view(workspace: Workspace) -> View:
    def values(play: Play) -> list[object]:
        event, move, best = play.event, play.move, play.best
        return [
            *(play.turn, event.nick, event.rack, move.coordinate, move.word, number(move.points)),
            *(number(event.points), play.withdrawn, play.phonies, play.misplacement),
            *((best.coordinate, best.word, number(best.points)) if best else (None,) * 3),
            number(play.missed_points),
        ]

    keys = (
        "turn player rack coordinate word score recorded_score withdrawn phonies misplacement "
        "best_coordinate best_word best_score missed"
    )
    headings = ["#", "Player", "Play", "Score", "Best", "Missed", "Remarks"]
    cells = partial(_review_cells, workspace=workspace)
    return View(keys.split(), values, lambda play: str(play.move), headings, cells, titled=True)


def _review_cells(play: Play, workspace: Workspace) -> list[str]:
    upper = workspace.lexicon.alphabet.upper
    remarks = [f"WRONG SCORE: recorded as {score_text(play.event.points)}"] * play.is_misscored
    remarks += ["withdrawn"] * play.withdrawn + [f"{upper(word)}*" for word in play.phonies]
    remarks += [play.misplacement] if play.misplacement else []
    best = f"{play.best} {score_text(play.best.points)}" if play.best else ""
    return [
        str(play.turn),
        play.event.nick[:12],
        str(play.move),
        score_text(play.move.points),
        best,
        score_text(play.missed_points) if play.missed_points else "",
        ", ".join(remarks),
    ]


def _totals(record: Record, plays: list[Play]) -> Iterator[str]:
    rows = []
    for nick in record.nicks:
        own = [play for play in plays if play.event.nick == nick]
        final = [0, *(event.total for event in record.events if event.nick == nick)][-1]
        sums = sum(p.kept_points for p in own), sum(p.missed_points for p in own), final
        rows.append([printable(nick), str(len(own)), *map(score_text, sums)])
    yield from aligned(rows, ["Player", "Plays", "Scored", "Missed", "Recorded total"])
    if any(play.phonies for play in plays):
        yield "* not in this dictionary\n"

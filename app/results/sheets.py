"""A reviewed game as rows of data."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...base.errors import InputError
from ...base.points import score_text
from ...board.strategy.equity import Choice
from ...board.strategy.review import Line
from ...board.tiles import TileSet
from .fields import Fields, number
from .reviews import Review

EVENT_NAMES = {
    "withdrawn": "withdrawn",
    "challenge": "challenge bonus",
    "time": "over time",
    "out": "went out",
    "leftover": "tiles left",
}
_SHARED_KEYS = (
    "turn player rack coordinate word score recorded_score withdrawn phonies misplacement "
    "best_coordinate best_word best_score"
)
_EQUITY_KEYS = "leave equity best_leave best_equity equity_lost method exact win_lost"


class ReviewRow(NamedTuple):
    file: str
    line: Line


def rows_of(review: Review, by_equity: bool) -> Iterator[ReviewRow]:
    """Every play or, by equity, every turn."""
    lines = (line for line in review.lines if (line.turn if by_equity else line.move))
    return (ReviewRow(str(review.path), line) for line in lines)


def review_fields(by_equity: bool, names_files: bool) -> Fields:
    def values(row: ReviewRow) -> list[object]:
        own = _by_equity(row.line) if by_equity else _by_score(row.line)
        return [*([row.file] if names_files else []), *_turn(row.line), *own]

    keys = (
        f"{'file' if names_files else ''} {_SHARED_KEYS} {_EQUITY_KEYS if by_equity else 'missed'}"
    )
    return Fields(keys.split(), values)


def played(line: Line) -> str:
    return " ".join(_coordinate_and_word(line)).rstrip()


def _coordinate_and_word(line: Line) -> tuple[str, str]:
    if line.move:
        return line.move.coordinate, line.move.word
    return line.event.kind, line.event.tiles


def _turn(line: Line) -> Sequence[object]:
    event, score = line.event, line.move.points if line.move else 0
    return (
        *(line.turn and line.turn.number, event.nick, event.rack, *_coordinate_and_word(line)),
        *(number(score), number(event.points), line.is_withdrawn),
        *(list(line.phonies), line.misplacement),
    )


def _by_score(line: Line) -> Sequence[object]:
    best = line.best
    found = (best.coordinate, best.word, number(best.points)) if best else (None, None, None)
    return (*found, number(line.missed_points))


def _by_equity(line: Line) -> Sequence[object]:
    if not (loss := line.loss):
        return [None for _ in ("coordinate", "word", "score", *_EQUITY_KEYS.split())]
    best = loss.best
    return (
        *(best.coordinate, best.word, number(best.points)),
        *(*_worth(loss.played), *_worth(best), number(loss.points)),
        *(loss.method, loss.exact, loss.win_lost),
    )


def _worth(choice: Choice) -> tuple[str, float]:
    return choice.leave, choice.equity


def faults_without_keys(line: Line) -> Iterator[str]:
    if line.right_total is not None:
        recorded, right = map(score_text, (line.event.total, line.right_total))
        yield f"WRONG TOTAL: recorded as {recorded}, but it is {right}"
    if line.shortage:
        yield line.shortage


def remarks_on(line: Line, tiles: TileSet) -> Iterator[str]:
    if line.is_misscored:
        yield f"WRONG SCORE: recorded as {score_text(line.event.points)}"
    yield from faults_without_keys(line)
    if line.misplacement:
        yield line.misplacement
    if line.phonies and line.move and line.phonies != (_plain(line.move.word, tiles),):
        yield "makes " + ", ".join(f"{tiles.alphabet.upper(word)}*" for word in line.phonies)
    if (loss := line.loss) and loss.wins and loss.win_lost:
        (own, best), proved = loss.wins, "proved" if loss.exact else "not proved"
        yield f"wins {own:.1%}, where {loss.best} wins {best:.1%} ({proved})"
    if line.event.kind in ("out", "leftover"):
        yield _end_of_game(line, tiles)


def _plain(word: str, tiles: TileSet) -> str:
    return tiles.alphabet.lower("".join(char for char in word if char not in "()[]"))


def _end_of_game(line: Line, tiles: TileSet) -> str:
    left = line.event.tiles
    whose = "the opponent's " if line.event.kind == "out" else ""
    try:
        worth = tiles.worth(tiles.read_loose(left))
    except InputError:
        return f"for {whose}{left}"
    times = {2 * worth: "twice the value", worth: "the value"}.get(abs(line.points))
    return f"{times} of {whose}{left}" if times else f"but {left} is worth {score_text(worth)}"

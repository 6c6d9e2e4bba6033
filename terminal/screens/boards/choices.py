"""The editor's list of moves."""

from rich.text import Text

from ....app.editing.advice import Advice
from ....base.points import ONE, score_text
from ....board.strategy.equity import Choice
from ....board.strategy.verdict import Verdict
from ...paints import GREEN
from ..game_app import clickable, styled
from ..tiles import Block, Size
from .panels import heading, spread

CHOOSING = {"up": -1, "down": 1, "scroll_up": -1, "scroll_down": 1, "pageup": -8, "pagedown": 8}
CHOSEN = f"bold {GREEN.style}"
_WIDE = 44  # columns, from which there is room for the leave
_SCORE_WIDTH, _FIGURE_WIDTH, _LEAVE_WIDTH = 4, 6, 8


def choices_block(advice: Advice, room: Size, *, is_active: bool) -> Block:
    """The record's turn stays in view above the best, which scroll to show the chosen one."""
    lines = []
    if advice.played:
        lines = [heading("Played", room.width), _row(advice, 0, room.width, is_active)]
    if not advice.best:
        return [*lines, heading("Best moves", room.width), styled("  Type the rack.", "dim")]
    lines.append(_title(advice, room.width))
    first, shown = int(bool(advice.played)), max(room.height - len(lines), 1)
    start = max(first, advice.place - shown + 1)
    places = range(start, min(start + shown, len(advice.listed)))
    return [*lines, *(_row(advice, place, room.width, is_active) for place in places)]


def _title(advice: Advice, width: int) -> Text:
    if isinstance(first := advice.best[0], Verdict):
        title, (figure, extra) = "Analysed", _foremost(first, "win", "spread")
    else:
        title, figure, extra = f"By {'equity' if advice.by_equity else 'score'}", "equity", "leave"
    columns = f"{extra:>{_LEAVE_WIDTH}}" * (width >= _WIDE) + f" {figure:>{_FIGURE_WIDTH}}"
    line = heading(title, width - len(columns)).plain + columns
    return clickable(line, "dim", command="order")


def _row(advice: Advice, place: int, width: int, is_active: bool) -> Text:
    choice, is_chosen = advice.listed[place], is_active and place == advice.place
    figure, extra = _figures(choice)
    columns = f"{score_text(choice.points):>{_SCORE_WIDTH - 1}}"
    columns += f"{extra:>{_LEAVE_WIDTH}}" * (width >= _WIDE) + f"{figure:>{_FIGURE_WIDTH}} "
    name = f"{choice.coordinate:>3} {choice.word}"
    line = spread(f"{'▸' if is_chosen else ' '}{name}", columns, width)
    return clickable(line, CHOSEN if is_chosen else "none", choice=place)


def _figures(choice: Choice) -> tuple[str, str]:
    """What it is ranked by, and one more where there is room."""
    if isinstance(choice, Verdict):
        return _foremost(choice, f"{choice.win:.0%}", f"{choice.spread:+.0f}")
    return f"{choice.equity_points / ONE:.1f}", choice.leave


def _foremost(verdict: Verdict, win: str, spread: str) -> tuple[str, str]:
    """In an endgame most moves win alike, and the spread tells them apart."""
    return (spread, win) if verdict.method == "endgame" else (win, spread)

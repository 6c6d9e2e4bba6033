"""A reviewed game as a score sheet, and how its players did."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from ....app.results.fields import rounded
from ....app.results.reviews import Review, Totals, totals
from ....app.results.sheets import EVENT_NAMES, played, remarks_on
from ....base.errors import printable
from ....base.points import score_text
from ....board.move import Move
from ....board.strategy.equity import Choice
from ....board.strategy.losses import Loss
from ....board.strategy.review import Line
from ..columns import aligned
from ..tables import console

_NICK_WIDTHS = range(12, 3, -1)  # the widest that fits is used
_WORST_TURNS = 3
_SIGNS = {
    "*": "not in this dictionary",
    "=": "points lost in the endgame, proved",
    "~": "points lost in the endgame, not proved; more --seconds may do it",
    "?": "not judged, as the record lacks tiles of this turn",
}


def write_sheet(review: Review, by_equity: bool) -> None:
    if not review.lines:
        return
    screen, tiles = console(), review.finder.tiles
    headings = ["#", "Player", "Rack", "Play", "Score", "Total", "Best"]
    headings.append("Lost" if by_equity else "Missed")
    cells = [list(map(printable, _cells(line, by_equity))) for line in review.lines]
    for width in _NICK_WIDTHS:
        nicks = _shortened(list(map(printable, review.nicks)), width)
        heading, *rows = aligned([[n, nicks[nick], *rest] for n, nick, *rest in cells], headings)
        if len(heading.rstrip()) <= screen.width:
            break
    page = Text.assemble((heading, "bold"))
    indent = " " * heading.index("Rack")
    for line, row in zip(review.lines, rows, strict=True):
        page.append(row, "" if line.turn else "cyan")
        for remark in remarks_on(line, tiles):
            style = "bold red" if remark.startswith("WRONG") else "yellow"
            page.append(f"{indent}{printable(remark)}\n", style)
    screen.print(page, soft_wrap=True, end="")


def _shortened(nicks: list[str], width: int) -> dict[str, str]:
    """Cut at the end or, if that makes two alike, at the start."""
    is_clear = len({nick[:width] for nick in nicks}) == len(nicks)
    return {nick: nick[:width] if is_clear else nick[-width:] for nick in nicks}


def _cells(line: Line, by_equity: bool) -> list[str]:
    event, total = line.event, score_text(line.event.total)
    if not line.turn:
        return ["", event.nick, "", EVENT_NAMES[event.kind], score_text(line.points), total, "", ""]
    best: Move | Choice | None
    if by_equity:
        best = line.loss.best if line.loss and (line.loss.points or line.loss.win_lost) else None
        lost_text = _lost(line.loss)
    else:
        best = line.better
        lost_text = score_text(line.missed_points) if line.missed_points else ""
    return [
        *(str(line.turn.number), event.nick, event.rack),
        played(line) + ("*" if line.phonies else ""),
        *(score_text(line.move.points if line.move else 0), total),
        f"{best} {score_text(best.points) if best.points else ''}" if best else "",
        lost_text,
    ]


def _lost(loss: Loss | None) -> str:
    if not loss:
        return "?"
    if loss.method == "endgame" and not loss.exact:
        return f"~{score_text(loss.points)}"
    if not loss.points:
        return ""
    return f"={score_text(loss.points)}" if loss.method == "endgame" else rounded(loss.points)


def write_summary(reviews: Sequence[Review], by_equity: bool) -> None:
    """Each player's totals over all the games and, by equity, worst turns."""
    sums, headings = (
        (_equity_sums, ["Turns", "Lost", "Per turn"])
        if by_equity
        else (_score_sums, ["Plays", "Scored", "Missed"])
    )
    players = totals(reviews)
    rows = [[printable(it.nick), *sums(it), score_text(it.recorded)] for it in players]
    _write_table(rows, ["Player", *headings, "Recorded total"])
    for each in players:
        if worst := list(_worst_turns(each, len(reviews) > 1)):
            title = f"Worst turns of {printable(each.nick)}"
            _write_table(worst, ["#", "Play", "Best", "Lost"], f"{title}\n")
    if legend := _legend(reviews, by_equity):
        print("", *legend, sep="\n")


def _legend(reviews: Sequence[Review], by_equity: bool) -> list[str]:
    lines = [line for review in reviews for line in review.lines]
    has_filters = any(review.finder.referee.rules.filters for review in reviews)
    signs = _SIGNS | ({"*": f"{_SIGNS['*']}, or against the house rules"} if has_filters else {})
    used = {"*" for line in lines if line.phonies}
    if by_equity:
        used |= {_lost(line.loss)[:1] for line in lines if line.turn}
    return [f"{sign} {meaning}" for sign, meaning in signs.items() if sign in used]


def _write_table(rows: list[list[str]], headings: list[str], title: str = "") -> None:
    heading, *rest = aligned(rows, headings)
    console().print(Text.assemble("\n", (title + heading, "bold"), *rest), soft_wrap=True, end="")


def _score_sums(own: Totals) -> list[str]:
    return [str(len(own.plays)), score_text(own.scored), score_text(own.missed)]


def _equity_sums(own: Totals) -> list[str]:
    lost = [it.loss.points for it in own.losses]
    return [str(len(lost)), rounded(sum(lost)), rounded(sum(lost) / len(lost)) if lost else ""]


def _worst_turns(own: Totals, names_files: bool) -> Iterator[list[str]]:
    for loss, number, line, path in own.losses[:_WORST_TURNS]:
        if loss.points:
            where = f"{path.name} {number}" if names_files else str(number)
            yield list(map(printable, (where, played(line), str(loss.best), _lost(loss))))

"""An analysis of a position, and what is to be said of its verdicts."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...base.errors import counted
from ...board.choice import Choice
from ...board.strategy.bag import left_in_bag, unseen
from ...board.strategy.verdict import Verdict
from ...board.tiles import written
from ..positions import Opened, note_doubts
from ..self_play import note_rough_equity
from .fields import Fields
from .moves import CHOICES

VERDICTS = CHOICES.then(
    Fields(
        ["method", "win", "spread", "exact", "line"],
        lambda it: [it.method, it.win, it.spread, it.exact, it.as_dict()["line"]],
    )
)
WITH_DRAWS = VERDICTS.then(Fields(["draws"], lambda it: [it.as_dict()["draws"]]))


class Analyst:
    """What is in doubt about the position is noted before any time is spent on it."""

    def __init__(self, opened: Opened) -> None:
        from ...board.strategy import analyse  # which a list of moves need not wait for

        analyse.check_can_analyse(opened.finder)
        self._opened, self._engine = opened, analyse
        hidden = unseen(opened.finder, opened.position)
        in_bag = left_in_bag(len(hidden), opened.board)
        self.setting = f"{in_bag} in the bag" if in_bag else f"against {written(hidden)}"
        note_doubts(opened)
        if in_bag:
            note_rough_equity(opened.workspace, opened.game, opened.finder)
            if (held := len(opened.tiles.read_rack(opened.position.rack))) < opened.board.rack:
                fault = f"the rack has only {counted(held, 'tile')}, although the bag is not empty"
                opened.workspace.reporter.note(fault)

    def verdicts(self, top: int | None, **effort: Any) -> list[Verdict]:
        finder, position = self._opened.finder, self._opened.position
        return self._engine.analyse(finder, position, top=top or self._engine.TOP, **effort)

    def doubts(self, verdicts: Sequence[Verdict], top: int | None, more: str) -> Iterator[str]:
        """`more` is what the user can give to settle one, such as "more time"."""
        best, opened = verdicts[0], self._opened
        if best.method == "pre-endgame":
            yield from _doubt_about_draws(best, more)
        elif best.method == "endgame" and not best.exact:
            yield f"not proved: this is the best so far, and {more} may settle it"
        elif best.method == "endgame":
            if not all(verdict.exact for verdict in verdicts):
                yield "the best move is proved, but not all the others"
        elif top and len(verdicts) < min(top, len(opened.finder.moves(opened.position))):
            yield f"there was time for only {len(verdicts):,} moves; {more} lists more"


def _doubt_about_draws(best: Verdict, more: str) -> Iterator[str]:
    if any(draw.win is None for draw in best.draws):
        yield f"not proved: some draws are only simulated, and {more} may settle them"
    elif not best.exact:
        yield "not proved: this turn leaves tiles in the bag, and not every reply is tried"
    elif best.rivals:
        others = counted(best.rivals, "other turn")
        yield f"the first chance is proved, but {others} may be better; {more} may tell"


def win_of(verdict: Verdict) -> str:
    """With ~ before the chance in a pre-endgame that is not proved."""
    return f"{'~' if verdict.draws and not verdict.exact else ''}{verdict.win:.1%}"


def spread_of(verdict: Verdict) -> str:
    """With ~ before the result of an endgame that is not proved."""
    if verdict.method != "endgame":
        return f"{verdict.spread:+z.1f}"
    return f"{'' if verdict.exact else '~'}{verdict.spread:+}"


def remark_on(choice: Choice) -> str:
    if not isinstance(choice, Verdict):
        return f"keeps {choice.leave}" if choice.kept else ""
    if choice.method == "simulation":
        return f"wins {choice.win:.0%}, spread {choice.spread:+.0f}"
    found = f"wins {choice.win:.0%}" if choice.draws else f"spread {choice.spread:+g}"
    return f"{found}, {'proved' if choice.exact else 'not proved'}"

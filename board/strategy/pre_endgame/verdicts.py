"""What a race has found, as Verdicts."""

from collections.abc import Callable, Sequence

from ...choice import Choice
from ...tiles import TileSet, written
from ..bag import name_of
from ..verdict import WIN_DIGITS, Draw, Verdict
from .race import Race
from .runner import Runner


def verdicts_of(
    race: Race, runners: Sequence[Runner], simulated: Callable[[Choice], Verdict], tiles: TileSet
) -> list[Verdict]:
    """The best first. Simulation gives the spread, and the chance in a draw that is not judged.

    It plays too greedily to be trusted, so such a guess never leads a turn that has been judged.
    """
    most = race.judged[0].floor if race.judged else 1
    rivals = sum(runner.ceiling > most or not race.judged for runner in race.rivals(1))

    def win(runner: Runner) -> float:
        guess = runner.floor + (runner.ceiling - runner.floor) * simulated(runner.choice).win
        return round(max(min(guess, most), runner.floor), WIN_DIGITS)

    def verdict(runner: Runner) -> Verdict:
        draws = [
            Draw(written(name_of(tile, tiles) for tile in draw), runner.results.get(draw))
            for draw in runner.draws.elements()
        ]
        exact, spread = runner.is_judged and runner.can_be_proved, simulated(runner.choice).spread
        return Verdict.on(
            runner.choice, "pre-endgame", win(runner), spread, exact, (), tuple(draws), rivals
        )

    ranked = sorted(runners, key=lambda it: (-win(it), not it.is_judged, it.rank))
    return list(map(verdict, ranked))

"""Play Scrabble between two levels of the computer, in pairs of games on the same seeds."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple
from unittest.mock import patch

from wordrack import Lexicon, Registry
from wordrack.base.points import ONE
from wordrack.board.state import PLAYERS, GameState
from wordrack.board.strategy.bots import ask_bot, by_analysis
from wordrack.games.levels import SKILLS, Skill
from wordrack.games.scrabble.plugin import SCRABBLE

PAIRS_A_REPORT = 10
ERRORS_FOR_95_PERCENT = 1.96

load = cache(Lexicon.load)


class Result(NamedTuple):
    """Of one game, for the first of the two levels."""

    spread: float
    seconds: float  # a turn, of processor time

    @property
    def wins(self) -> float:
        return 1 if self.spread > 0 else 0 if self.spread < 0 else 0.5


def play(state: GameState, skills: list[Skill], seconds: float, seat: int) -> Result:
    registry, times = Registry(installed=False), []
    bots = {skill: registry.bot(skill) for skill in skills}
    bots["expert"] = partial(by_analysis, seconds=seconds, threads=1)
    while not state.is_over:
        skill, start = skills[state.player != seat], time.process_time()
        turn = ask_bot(bots[skill], state.finder, state.position, state.random(skill)).turn
        if state.player == seat:
            times.append(time.process_time() - start)
        state.take(turn)
    return Result((state.total(seat) - state.total(1 - seat)) / ONE, mean(times))


def play_pair(options: argparse.Namespace, seed: int) -> list[Result]:
    """The expert's clock counts processor time, so that other work on the machine costs it none."""
    with patch("time.monotonic", time.process_time):
        return [
            play(
                GameState(load(options.list), SCRABBLE, seed), options.levels, options.seconds, seat
            )
            for seat in PLAYERS
        ]


def summary(pairs: list[list[Result]]) -> str:
    """The margins are for 95%, and come from the pairs, whose two games are not independent."""

    def with_margin(values: list[float]) -> tuple[float, float]:
        return mean(values), ERRORS_FOR_95_PERCENT * stdev(values) / sqrt(len(values))

    share, share_margin = with_margin([mean(game.wins for game in pair) for pair in pairs])
    spread, margin = with_margin([mean(game.spread for game in pair) for pair in pairs])
    games = [game for pair in pairs for game in pair]
    return (
        f"{share:.1%} ± {share_margin:.1%} of {len(games):,} games, "
        f"with {sum(not game.spread for game in games)} ties as halves; "
        f"mean spread {spread:+.1f} ± {margin:.1f}; "
        f"{mean(game.seconds for game in games):.3f} s a turn"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=SKILLS)
    parser.add_argument("--list", default="en", help="a shipped name or a path")
    parser.add_argument("--pairs", type=int, default=500, help="at least 2")
    parser.add_argument("--seconds", type=float, default=0.3, help="the expert's, on one thread")
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    pairs: list[list[Result]] = []
    with ProcessPoolExecutor(options.processes) as pool:
        for pair in pool.map(partial(play_pair, options), range(options.pairs)):
            pairs.append(pair)
            if len(pairs) % PAIRS_A_REPORT == 0 or len(pairs) == options.pairs:
                print(f"{options.levels[0]} wins {summary(pairs)}", flush=True)


if __name__ == "__main__":
    main()

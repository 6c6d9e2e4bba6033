"""A match of Scrabble on one thread: a bot against another, or against another engine."""

import argparse
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from wordrack import Lexicon, Registry
from wordrack.board.strategy.bots import by_analysis
from wordrack.board.strategy.budget import Budget
from wordrack.board.strategy.self_play.match import Bot, Standing, tallies
from wordrack.games.scrabble import MoveFinder, Position

OPPONENT_HELP = "a bot, or a program that answers each CGP line on its standard input with a turn"
GAMES_A_REPORT = 100


@contextmanager
def bot_for(command: list[str], seconds: float) -> Iterator[Bot]:
    if command == ["expert"]:
        yield partial(by_analysis, seconds=seconds, threads=1)
    elif command in (["easy"], ["medium"], ["hard"]):
        yield Registry(installed=False).bot(command[0])
    else:
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as program:

            def ask(finder: MoveFinder, position: Position) -> str:
                assert program.stdout
                print(position.to_cgp(), file=program.stdin, flush=True)
                return program.stdout.readline().strip()

            yield ask


def summary(it: Standing) -> str:
    return f"{it.win:.2%} ± {it.margin:.2%} of {it.games:,} games, mean spread {it.spread:+.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a shipped name or a path")
    parser.add_argument("bot")
    parser.add_argument("opponent", nargs="+", help=OPPONENT_HELP)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=0.3, help="the expert's, for a turn")
    options = parser.parse_args()
    finder, budget = MoveFinder(Lexicon.load(options.list)), Budget(None, 1, None)
    with (
        bot_for([options.bot], options.seconds) as bot,
        bot_for(options.opponent, options.seconds) as opponent,
        patch("time.monotonic", time.process_time),  # so that a busy machine costs the expert none
    ):
        for tally in tallies(finder, [bot, opponent], options.games, options.seed, budget):
            if tally.games % GAMES_A_REPORT == 0 or tally.games == options.games:
                print(f"{options.bot} wins {summary(tally.standings()[0])}", flush=True)


if __name__ == "__main__":
    main()

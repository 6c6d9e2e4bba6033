"""Games between two players by equity, for the tools that fit weights to them."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from wordrack.board.kernel.leave_model import LeaveModel
from wordrack.board.playouts.playout import Playout
from wordrack.board.playouts.trials import TO_THE_END
from wordrack.board.squares import empty_rows
from wordrack.board.strategy.playout_start import set_up
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.games.scrabble.plugin import SCRABBLE, WORDFEUD, WORDS_WITH_FRIENDS

GAMES = {"scrabble": SCRABBLE, "words-with-friends": WORDS_WITH_FRIENDS, "wordfeud": WORDFEUD}


class TakenTurn(NamedTuple):
    in_bag: int  # before it
    lead: int  # the first player's before it, in points and with the worth of both leaves
    kept: bytes
    equity: int


def self_play(
    finder: MoveFinder, seeds: range, leaves: LeaveModel | None = None
) -> Iterator[tuple[list[TakenTurn], int]]:
    """Each game's turns, and the first player's lead at its end."""
    setup = set_up(finder, Position(empty_rows(finder.board.size)), leaves)
    for seed in seeds:
        game = Playout(*setup)
        game.shuffle(seed)
        turns: list[TakenTurn] = []
        while not game.is_over and len(turns) < TO_THE_END:
            turns.append(TakenTurn(game.in_bag, game.lead, game.take_turn(), game.equity))
        yield turns, game.spread


def write_table(path: Path, name: str, table: Mapping[str, object]) -> None:
    """Replace one table of a TOML file, and keep the others and the comment on its first line."""
    text = path.read_text("utf-8")
    lines = text.splitlines()[:1]
    for title, entries in (tomllib.loads(text) | {name: table}).items():
        lines += ["", f"[{title}]", *(f'"{key}" = {json.dumps(v)}' for key, v in entries.items())]
    path.write_text("\n".join(lines) + "\n", "utf-8")

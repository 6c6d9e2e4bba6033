"""Fits and matches as a user asks for them, and the advice to fit."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..base import defaults
from ..base.errors import InputError
from ..base.points import ONE
from ..board.finder import MoveFinder
from ..board.strategy.budget import Budget
from ..board.strategy.weights.valuation import is_fitted
from ..games.scrabble import opponents
from ..rules.rule import split
from .options import FLAGS, REGEX_OPTION, Options
from .settings import DEFAULTS, OPTIONS
from .stored.saves import command_line
from .workspace import Workspace

if TYPE_CHECKING:
    from ..board.strategy.self_play.fairness import TileWorth
    from ..board.strategy.self_play.match import Tally

_TABLE_KINDS = ".csv", ".json", ".toml", ".txt", ""


def rough_equity(workspace: Workspace, game: str, finder: MoveFinder) -> str:
    """What to tell a user whose game has no weights of its own, or else nothing."""
    if is_fitted(finder):
        return ""
    command = command_line(workspace, "fit", *_arguments(workspace, game))
    return f"equity is approximate until `{command}` has learnt this game"


def note_rough_equity(workspace: Workspace, game: str, finder: MoveFinder) -> None:
    if advice := rough_equity(workspace, game, finder):
        workspace.reporter.note(advice)


def may_use_equity(bot: object) -> bool:
    return bot not in (None, opponents.easy, opponents.medium)


def _arguments(workspace: Workspace, game: str) -> Iterator[str]:
    """That name the same game. Of a search's rules, only those that score change it."""
    overruled = {OPTIONS[key]: DEFAULTS[key] for key in workspace.settings.set_aside}
    if game != defaults.GAME:
        overruled.pop("scores", None)  # which as a setting is for Scrabble alone
        yield from ("--game", game)
    given = workspace.given.over(Options()._replace(**overruled))  # type: ignore[arg-type]
    for name, flag in FLAGS.items():
        value = getattr(given, name)
        for each in [value] if isinstance(value, str) else value or ():
            yield from (flag, each)
    named = zip(given.rules, workspace.rules, strict=True)
    for text in [*given.house_rules, *(text for text, rule in named if split([rule])[1])]:
        yield from [text] if text.startswith(REGEX_OPTION) else ["--rule", text]


def finder_for(workspace: Workspace, game: str) -> MoveFinder:
    game = workspace.registry.full_name("game", game)
    workspace = workspace.with_house_rules().for_game(game)
    return MoveFinder(workspace.lexicon, workspace.board(game))


def match(
    workspace: Workspace,
    names: Sequence[str],
    game: str,
    games: int,
    seed: int | None,
    budget: Budget,
) -> "Iterator[Tally]":
    """The tally after each pair of games."""
    from ..board.strategy.self_play.match import tallies

    first, second = bots = [workspace.registry.bot(name) for name in names]
    finder = finder_for(workspace, game)
    if any(map(may_use_equity, bots)):
        note_rough_equity(workspace.with_house_rules(), game, finder)
    expert = partial(opponents.expert, threads=budget.threads)
    bots = [expert if bot is opponents.expert else bot for bot in bots]
    return tallies(finder, None if first is second is opponents.hard else bots, games, seed, budget)


def check_new_table(path: Path) -> None:
    if path.suffix.lower() not in _TABLE_KINDS:
        raise InputError(f"{path}: a table is saved as .csv, .json or .toml")
    if os.path.lexists(path):
        raise InputError(f"{path}: it exists; name a new file")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path}: its folder is missing or read-only")


def save_fair_table(path: Path, tiles: "Iterable[TileWorth]", finder: MoveFinder) -> None:
    """A tile that only a blank can stand for keeps its value."""
    names = finder.tiles.alphabet.capitals
    values = {names[tile]: round(points / ONE) for tile, points in finder.tiles.points.items()}
    values |= {each.tile: each.fair_value for each in tiles if each.tile in values}
    match path.suffix.lower():
        case ".json":
            lines = [json.dumps(values, ensure_ascii=False, indent=2)]
        case ".toml":
            lines = [f'"{tile}" = {value}' for tile, value in values.items()]
        case _:
            lines = ["letter,value", *(f"{tile},{value}" for tile, value in values.items())]
    with path.open("x", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)

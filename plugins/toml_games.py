"""Games without code: a TOML file derives each from another."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

from ..base.errors import InputError
from ..base.files import check_format, check_keys, is_path, parse_toml, read_utf8
from ..base.limits import MAX_BOARD_RACK
from ..board.board import Board
from ..games.game import Game, amended
from ..rules.rule import Rule, letter_values
from ..rules.scores.tables import Changed, Table, check_table, is_typed, split_changes

_ADDED_RULES = "wordrack_added_rules"  # kept on the puzzle function, which every wrapper copies
_GAME_KEYS: dict[str, Any] = {
    "extends": str,
    "help": str,
    "scores": (str, dict),
    "rules": list,
    "board": (str, dict),
    "dictionary": (str, list),
    "language": str,
}
_SOURCES = "dictionary", "language"
_BOARD_KEYS: dict[str, Any] = {
    "layout": (str, list),
    "rack": int,
    "bonus": (int, float, dict),
    "rules": list,
    "bag": dict,
    "ending": str,
}


@attrs.frozen
class Known:
    """How to look up the names that a file uses."""

    game: Callable[[str], Game]
    rule: Callable[[str], Rule]
    table: Callable[[str], Table]


def read_games(path: Path, known: Known) -> dict[str, Game]:
    file = parse_toml(path, read_utf8(path))
    check_format(file, str(path))
    check_keys(file, {"format": int, "games": dict}, str(path))
    games: dict[str, Game] = {}
    here = attrs.evolve(known, game=lambda name: games.get(name) or known.game(name))
    for name, table in file.get("games", {}).items():
        where = f"{path}, [games.{name}]"
        check_keys(table, _GAME_KEYS, where)
        try:
            games[name] = _derive(table, here, path.parent)
        except InputError as error:
            raise InputError(f"{where}: {error}") from error
    if not games:
        raise InputError(f"{path}: it defines no game; begin one with [games.NAME]")
    return games


def _derive(table: dict[str, Any], known: Known, folder: Path) -> Game:
    if "extends" not in table:
        raise InputError('say which game it is derived from, as in extends = "text-twist"')
    base = known.game(table["extends"])
    for key in ("rules", "help"):
        if key in table and not (base.puzzle or base.turns):
            advice = "; put them in board = { rules = [...] }" if key == "rules" else ""
            raise InputError(f"{table['extends']} has only a board, which takes no {key}{advice}")
    rules = _rules(table, known)
    scores = _scores(table["scores"], known, folder) if "scores" in table else None
    board = _board(table["board"], base.board, known) if "board" in table else base.board
    if board and scores is not None:
        board = attrs.evolve(board, scores=scores)
    game = amended(base, rules, None if scores is None else letter_values(scores))
    changes = [
        *table.get("rules", []),
        *(f"its own {key}" for key in ("scores", "board", *_SOURCES) if key in table),
    ]
    summary = f"Like {table['extends']}, with {', '.join(changes) or 'no change'}."
    for function in filter(None, (game.puzzle, game.turns)):
        function.__doc__ = table.get("help", summary)
    if game.puzzle:
        vars(game.puzzle)[_ADDED_RULES] = [*added_rules(base), *map(str, table.get("rules", []))]
    sources = {key: table[key] for key in _SOURCES if key in table}
    for key, source in sources.items():
        if isinstance(source, str) and is_path(source):
            sources[key] = _from_folder(source, folder)
    return attrs.evolve(game, board=board, **sources)


def _from_folder(file: str, folder: Path) -> Path:
    return folder.absolute() / Path(file).expanduser()


def _rules(table: dict[str, Any], known: Known) -> list[Rule]:
    return [known.rule(str(rule)) for rule in table.get("rules", [])]


def added_rules(game: Game) -> list[str]:
    """The rules that TOML files have given a game, by name."""
    return getattr(game.puzzle, _ADDED_RULES, [])


def _scores(scores: str | dict[str, Any], known: Known, folder: Path) -> Table:
    if isinstance(scores, dict):
        return check_table(scores)
    if parts := split_changes(scores):
        base, changes = parts
        return Changed(_scores(base, known, folder), changes)
    if is_path(scores) and not is_typed(scores):
        return _from_folder(scores, folder)
    return known.table(scores)


def _board(board: str | dict[str, Any], base: Board | None, known: Known) -> Board:
    if isinstance(board, str):
        named: Board | None = known.game(board).board
        if named is None:
            raise InputError(f"the game {board} has no board")
        if base is None:
            return named
        # The other game gives all but the tiles and the ending.
        mixed = attrs.evolve(base, layout=named.layout, rack=named.rack, bonus=named.bonus)
        return mixed.with_rules(rule for rule in named.rules if rule not in base.rules)
    check_keys(board, _BOARD_KEYS, "board")
    if base is None and "layout" not in board:
        raise InputError("the board needs a layout")
    fields = {key: value for key, value in board.items() if key != "rules"}
    if isinstance(bonus := fields.get("bonus"), dict):  # whose keys TOML gives as text
        fields["bonus"] = {
            int(n) if n in map(str, range(MAX_BOARD_RACK + 1)) else n: value
            for n, value in bonus.items()
        }
    plain = attrs.evolve(base, **fields) if base else Board(**fields)
    return plain.with_rules(_rules(board, known))

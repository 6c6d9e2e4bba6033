"""The hooks that plugins implement: asking a plugin for each, and checking what it gives."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias

from ..base.errors import InputError, quoted, unknown
from ..games.inputs import check_parameters, parameters
from ..lexicon.lexicon import Lexicon
from ..rules.scores.tables import check_table

Kind: TypeAlias = Literal["game", "rule", "score table", "dictionary", "bot"]
HOOKS: dict[Kind, str] = {
    "game": "wordrack_games",
    "rule": "wordrack_rules",
    "score table": "wordrack_score_tables",
    "dictionary": "wordrack_dictionaries",
    "bot": "wordrack_bots",
}
Provided: TypeAlias = Mapping[Kind, Mapping[str, Any]]


def ask(plugin: object) -> Provided:
    """What a plugin provides. Each has a manager to itself, so a fault in one spoils no other."""
    from .specs import new_manager

    manager = new_manager()
    for name in dir(plugin):
        options = manager.parse_hookimpl_opts(plugin, name)
        if options and (options.get("specname") or name) not in HOOKS.values():
            if not options.get("optionalhook"):
                raise unknown("hook", options.get("specname") or name, HOOKS.values())
        elif not options and name in HOOKS.values():
            raise InputError(f"{name} needs the decorator @hookimpl")
        elif options and (extra := parameters(getattr(plugin, name))):
            raise InputError(f"a hook takes no argument, but {name} asks for {extra[0].name}")
    manager.register(plugin)
    if not manager.get_hookcallers(plugin):
        raise InputError(f"it has no hook; write one of {', '.join(HOOKS.values())}")
    hooks = {kind: getattr(manager.hook, hook) for kind, hook in HOOKS.items()}
    return {kind: checked(kind, *hook()) for kind, hook in hooks.items() if hook.get_hookimpls()}


def checked(kind: Kind, *results: object) -> dict[str, Any]:
    if not results or not all(isinstance(result, Mapping) for result in results):
        raise InputError(f"{HOOKS[kind]} must return a dict by name")
    named: dict[str, Any] = {}
    for result in results:
        named.update(result)  # type: ignore[call-overload]
    for name, thing in named.items():
        if not isinstance(name, str) or not name.isprintable() or not name or "=" in name:
            raise InputError(f"{quoted(name)} cannot name a {kind}")
        try:
            named[name] = _CHECKS[kind](thing)
        except InputError as error:
            raise InputError(f"the {kind} {quoted(name)}: {error}") from None
    return named


def _check_game(game: object) -> object:
    from attrs import evolve

    from ..games.game import Game

    if not isinstance(game, Game):
        raise InputError("it must be a Game, as in Game(function) or Game(turns=Class)")
    for function in filter(None, (game.puzzle, game.turns)):
        check_parameters(function)
    if game.turns and not any(each.default is each.empty for each in parameters(game.turns)[:1]):
        raise InputError("a TurnGame takes the host first, as in __init__(self, host)")
    if game.dictionary is None:
        return game
    return evolve(game, dictionary=_check_dictionary(game.dictionary))


def _check_rule(make: Any) -> object:
    if not callable(make):
        raise InputError("it must be a function that returns a Rule, as in lambda: rules.exact()")
    check_parameters(make)
    return make


def _check_dictionary(words: object) -> Any:
    if isinstance(words, str | os.PathLike | Lexicon):
        return words
    kept = list(words) if isinstance(words, Iterable) else [None]
    if all(isinstance(word, str) for word in kept):
        return kept
    raise InputError("a dictionary is a path, a Lexicon or a list of words")


def _check_bot(bot: Any) -> object:
    try:
        inspect.signature(bot).bind_partial("finder", "position")
    except (TypeError, ValueError):
        raise InputError("it must be a function of a finder and a position") from None
    return bot


_CHECKS: dict[Kind, Callable[[Any], object]] = {
    "game": _check_game,
    "rule": _check_rule,
    "score table": check_table,
    "dictionary": _check_dictionary,
    "bot": _check_bot,
}

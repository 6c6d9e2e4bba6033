"""A plugin's game or bot, wrapped so that whatever goes wrong in it names the plugin."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial, update_wrapper, wraps
from typing import Any

import attrs

from ..base.errors import InputError, misuse, quoted
from ..board.board import Board
from ..games.game import Game, Puzzle, Rounds
from ..games.inputs import Inputs
from ..games.turns import Outcome, TurnGame, View
from ..lexicon.lexicon import Lexicon
from .guard import PluginError, describe, guarded, guarded_rule, returning


def guarded_game(game: Game, culprit: str) -> Game:
    return attrs.evolve(
        game,
        puzzle=game.puzzle and _guarded_puzzle(game.puzzle, culprit),
        turns=game.turns and _guarded_turns(game.turns, culprit),
        deal=game.deal and guarded(f"the deal of {culprit}", partial(_deal, game)),
        board=game.board and _guarded_board(game.board, culprit),
        rounds=_guarded_rounds(game.rounds, culprit),
    )


def _guarded_rounds(rounds: Rounds, culprit: str) -> Rounds:
    return attrs.evolve(rounds, cheer=_guarded_message(rounds.cheer, f"the cheer of {culprit}"))


def _guarded_message(function: Callable[..., Any] | None, culprit: str) -> Any:
    return function and returning(str | None, "a message or None", culprit, function)


def _guarded_board(board: Board, culprit: str) -> Board:
    return attrs.evolve(board, rules=[guarded_rule(rule, culprit) for rule in board.rules])


def guarded_bot(bot: Callable[..., Any], culprit: str) -> Callable[..., Any]:
    return update_wrapper(partial(_legal_turn, culprit, bot), bot, updated=())


def _legal_turn(
    culprit: str, bot: Callable[..., Any], finder: Any, position: Any, /, **options: Any
) -> Any:
    """Even an InputError is the bot's own fault, since no user gave it anything."""
    from ..board.strategy.turns import check_move

    try:
        move = bot(finder, position, **options)
    except (Exception, SystemExit) as error:
        raise PluginError(f"{culprit} failed: {describe(error)}") from error
    try:
        check_move(finder, position, move)
    except InputError as error:
        raise PluginError(f"{culprit} chose {quoted(move)}, which is illegal: {error}") from error
    return move


def _guarded_puzzle(make: Callable[..., Puzzle], culprit: str) -> Callable[..., Puzzle]:
    @wraps(make)
    def puzzle(*inputs: str, **options: object) -> Puzzle:
        pose = returning(Puzzle, "a Puzzle as in Puzzle(letters)", culprit, make)
        posed: Puzzle = pose(*inputs, **options)
        search = guarded(f"the search of {culprit}", partial(_found, posed.search))
        answers = partial(_answers, f"the answers of {culprit}", posed.answers)
        return attrs.evolve(
            posed,
            filters=[guarded_rule(rule, culprit) for rule in posed.filters],
            scoring=[guarded_rule(rule, culprit) for rule in posed.scoring],
            search=posed.search and search,
            answers=posed.answers and answers,
            advice=_guarded_message(posed.advice, f"the advice of {culprit}"),
        )

    return puzzle


def _deal(game: Game, *arguments: Any) -> list[str]:
    dealt, inputs = _found(game.deal, *arguments), Inputs(game.puzzle)
    try:
        inputs.labelled(dealt)
    except InputError:
        raise misuse(f"a list of the inputs {inputs.usage}", dealt) from None
    return dealt


def _answers(culprit: str, function: Any, lexicon: Lexicon) -> Iterator[list[str]]:
    """Each step of the function is guarded, since answers stream."""
    answers = guarded(culprit, lambda: map(_strings, function(lexicon)))()
    return iter(partial(guarded(culprit, next), answers, None), None)


def _found(function: Any, *arguments: Any) -> list[str]:
    return _strings(function(*arguments))


def _strings(found: object) -> list[str]:
    if isinstance(found, Iterable) and not isinstance(found, str):
        found = list(found)
        if all(isinstance(item, str) for item in found):
            return found
    raise misuse("a list of strings", found)


def _guarded_turns(make: Callable[..., TurnGame], culprit: str) -> Callable[..., TurnGame]:
    @wraps(make, updated=())
    def turns(*arguments: Any, **options: object) -> TurnGame:
        start = returning(TurnGame, "a subclass of TurnGame", culprit, make)
        return _GuardedTurns(start(*arguments, **options), culprit)

    return turns


class _GuardedTurns(TurnGame):
    def __init__(self, game: TurnGame, culprit: str) -> None:
        self.__wrapped__ = game
        self._culprit = culprit

    def _call(self, method: str, kind: Any, example: str, *arguments: str) -> Any:
        expected = f"{example} from {method}()"
        function = getattr(self.__wrapped__, method)
        return returning(kind, expected, self._culprit, function)(*arguments)

    def play(self, text: str) -> Any:
        return self._call("play", str | None, "a message or None", text)

    def view(self) -> Any:
        return self._call("view", View, "a View")

    def outcome(self) -> Any:
        return self._call("outcome", Outcome | None, "an Outcome or None")

    def hint(self) -> Any:
        return self._call("hint", str | None, "a message")

    def timeout(self) -> Any:
        return self._call("timeout", str | None, "a message or None")

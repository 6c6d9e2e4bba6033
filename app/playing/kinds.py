"""The way in which each game is played."""

from ...games.game import Game
from .board import BoardGame
from .guessing import GuessingGame
from .playing import Playing
from .turns import HostedGame


def kind_of(game: Game) -> type[Playing]:
    if game.turns:
        return HostedGame
    return BoardGame if game.board else GuessingGame

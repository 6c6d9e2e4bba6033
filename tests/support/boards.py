"""Board games for tests."""

from helpers import shipped

from wordrack import Lexicon, Registry
from wordrack.board.game.state import GameState
from wordrack.board.strategy.bots import ask_bot


def new_game(game="scrabble", seed=1, words=None, rack=None, **options):
    lexicon = shipped("basic") if words is None else Lexicon(words)
    state = GameState(lexicon, Registry().game(game).board, seed, **options)
    state.racks[0] = list(rack or state.rack)
    return state


def take_turn(state, level):
    bot = Registry(installed=False).bot(level)
    state.take(ask_bot(bot, state.finder, state.position, state.random(level)).turn)

"""Board games for tests."""

from helpers import outcome, shipped

from wordrack import Lexicon, Registry
from wordrack.board.finder import MoveFinder
from wordrack.board.game.state import GameState
from wordrack.board.strategy.bots import ask_bot


def new_game(game="scrabble", seed=1, words=None, rack=None, **options):
    lexicon = shipped("basic") if words is None else Lexicon(words)
    state = GameState(MoveFinder(lexicon, Registry().game(game).board), seed, **options)
    state.racks[0] = list(rack or state.rack)
    return state


def take_turn(state, level):
    bot = Registry(installed=False).bot(level)
    state.take(ask_bot(bot, state.finder, state.position, state.random(level)).turn)


def play_at_random(state, random):
    """A turn of any kind or, where the game has them, a phony or a challenge."""
    choice = random.choice(["pass", "exchange", "easy", "hard", *["medium"] * 4])
    if state.open_play and random.random() < 0.3:
        state.challenge()
    elif choice == "pass" or state.awaits_last_challenge:
        state.pass_turn()
    elif choice == "exchange":
        outcome(state.exchange, random.sample(state.rack, random.randint(1, len(state.rack))))
    else:
        take_turn(state, choice)
        if (move := state.open_play) and random.random() < 0.3:
            state.undo()
            tiles = reversed([tile for *_, tile in move.placed])
            backwards = [(row, column, next(tiles)) for row, column, _ in move.placed]
            state.play(state.legal_move(backwards, move.across))

"""What the tests of game records share."""

from wordrack.board.notation.gcg import parse_gcg
from wordrack.board.notation.replay import Replay
from wordrack.board.referee import Referee
from wordrack.board.strategy.losses import losses
from wordrack.board.strategy.review import review_record
from wordrack.games.scrabble import MoveFinder
from wordrack.games.scrabble.plugin import SCRABBLE

PLAYERS = "#player1 a A\n#player2 b B\n"


def replayed(record, lexicon, board=SCRABBLE):
    parsed = parse_gcg(record.encode()) if isinstance(record, str) else record
    return Replay(parsed, Referee(lexicon, board))


def reviewed(record, lexicon, board=SCRABBLE):
    return list(review_record(replayed(record, lexicon, board), MoveFinder(lexicon, board)))


def lost(record, lexicon, board=SCRABBLE):
    return list(losses(replayed(record, lexicon, board), MoveFinder(lexicon, board)))

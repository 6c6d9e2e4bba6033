"""The stated limits of the server, and the refusals that it has besides bad input."""

from http import HTTPStatus

from ..base.errors import InputError

MAX_BODY_BYTES = 64 << 10  # which holds an annotated GCG game
MAX_TEXT = 200  # characters of anything typed
MAX_ANSWERS = 2000  # of a puzzle whose words are to be found
GAMES_EACH, GAMES_IN_ALL = 24, 1000
REQUESTS_EACH, REQUESTS_IN_ALL = 4, 32  # that are being worked on
SEARCH_SECONDS = 2
TURN_SECONDS = 10  # for a deal, a turn, a hint or the computer's thinking
INDEXING_SECONDS = 120  # where the owner may name a list that is yet to be indexed
BUSY_SECONDS = 2  # that a step waits for the one before it
# After which a guest's game may make room for another, and one in which they have done nothing.
IDLE_SECONDS, UNTOUCHED_SECONDS = 60 * 60, 60
SILENT_SECONDS = 3  # after which a player is taken to be away, and their clock stops


class Refusal(InputError):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status

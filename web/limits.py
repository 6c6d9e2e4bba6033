"""The stated limits of the server, and the refusals that it has besides bad input."""

from http import HTTPStatus

from ..base.errors import InputError

MAX_BODY_BYTES = 64 << 10  # which holds an annotated GCG game
MAX_TEXT = 200  # characters of anything typed
GAMES_EACH, GAMES_IN_ALL = 24, 1000
REQUESTS_EACH, REQUESTS_IN_ALL = 4, 32  # that are being worked on
SEARCH_SECONDS = 2
TURN_SECONDS = 10  # for a deal, a turn, a hint or the computer's thinking
INDEXING_SECONDS = 120  # where the owner may name a list that is yet to be indexed
IDLE_SECONDS = 60 * 60  # after which a guest's game may make room for another
SILENT_SECONDS = 3  # after which a player is taken to be away, and their clock stops


class Refusal(InputError):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status

"""What every table shares: its steps come one at a time, and its clock waits for its player."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from http import HTTPStatus
from threading import Lock
from time import monotonic
from typing import Any, ClassVar, TypeAlias

from ...app.playing.playing import Playing
from ...app.stored.records import Result
from ...base.errors import InputError, quoted
from ...games.draft import keyboard_rows
from ...lexicon.alphabet import Alphabet
from ..door import new_token
from ..limits import SILENT_SECONDS, TURN_SECONDS, Refusal

Scene: TypeAlias = dict[str, Any]
Step: TypeAlias = Sequence[Any]  # a verb, and then texts and whole numbers


class Table(ABC):
    KIND: ClassVar[str]  # which picks the code that draws it

    def __init__(self, playing: Playing | None = None) -> None:
        self.token = new_token()
        self.playing = playing  # if it is a game that is recorded
        self.about: Scene = {}  # what its page is told once
        self.is_untouched = True
        self.heard = monotonic()
        self._recorded: Result | None = None
        self._lock = Lock()

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def obey(self, step: Step) -> None:
        """A turn that the game refuses goes into the scene. Any other fault is raised."""

    @abstractmethod
    def scene(self) -> Scene:
        """All that the player may see, and no more."""

    def let_pass(self, watched: float, away: float) -> bool:
        """Seconds. Returns whether they have ended the turn that a step was meant for."""
        return False

    def close(self) -> None:
        if self.playing:
            self.playing.leave()

    def take(self, step: Step) -> Scene:
        """With no step, the page only looks."""
        if not self._lock.acquire(timeout=TURN_SECONDS):
            raise Refusal(HTTPStatus.CONFLICT, "this game is still busy with its last turn")
        try:
            silence = monotonic() - self.heard
            watched = min(silence, SILENT_SECONDS)
            if not self.let_pass(watched, silence - watched) and step:
                self.is_untouched = False
                self.obey(step)
            self._record()
            return self.scene()
        finally:
            self.heard = monotonic()  # the game's own thinking takes none of the player's time
            self._lock.release()

    def _record(self) -> None:
        """As it goes, since a page never says that it is left for good."""
        if self.playing and (result := self.playing.result()) != self._recorded:
            self._recorded = result
            self.playing.leave()


def no_such(step: Step) -> InputError:
    return InputError(f"there is no step {quoted(' '.join(map(str, step)))} now")


@cache
def keyboard(alphabet: Alphabet) -> list[list[dict[str, str]]]:
    return [
        [{"text": letter, "face": alphabet.upper(letter)} for letter in row]
        for row in keyboard_rows(alphabet)
    ]

"""What every table shares: its steps come one at a time, and its clock waits for its player."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from http import HTTPStatus
from threading import Lock
from time import monotonic
from typing import Any, ClassVar, TypeAlias

from ...app.playing.playing import Playing, Request
from ...app.stored.records import Result
from ...app.stored.saves import SaveFile
from ...base.errors import InputError, quoted
from ...games.draft import keyboard_rows
from ...lexicon.alphabet import Alphabet
from ..door import new_token
from ..limits import BUSY_SECONDS, SILENT_SECONDS, Refusal

Scene: TypeAlias = dict[str, Any]
Step: TypeAlias = Sequence[Any]  # a verb, and then texts and whole numbers


class Table(ABC):
    KIND: ClassVar[str]  # which picks the code that draws it
    IS_FRAGILE: ClassVar[bool] = True  # whether a fault may leave a turn half taken

    def __init__(self, playing: Playing | None = None) -> None:
        self.token = new_token()
        self.playing = playing  # if it is a game that is recorded
        self.about: Scene = {}  # what its page is told once
        self.is_untouched = True
        self.heard = monotonic()
        self._recorded: Result | None = None
        self._stamp = ""  # of the last step
        self._is_broken = False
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

    @property
    def progress(self) -> str:
        """What tells it from other games of its name."""
        return ""

    def let_pass(self, watched: float, away: float) -> bool:
        """Seconds. Returns whether they have ended the turn that a step was meant for."""
        return False

    @property
    def request(self) -> Request | None:
        return self.playing.request if self.playing else None

    @property
    def is_lost(self) -> bool:
        """To a fault in the middle of a turn, or to the terminal, where it has been played on."""
        return self._is_broken or bool(self._file and self._file.was_changed)

    @property
    def is_disposable(self) -> bool:
        return self.is_over or self.is_untouched or self.is_lost

    @property
    def _file(self) -> SaveFile | None:
        return self.playing.file if self.playing else None

    def take(self, step: Step, stamp: str = "") -> Scene:
        """With no step the page only looks, as it does if it sends the same stamp again."""
        with self._alone():
            if self.is_lost:
                raise gone()
            with self._watching_for_faults():
                if not self._catch_up() and step and not (stamp and stamp == self._stamp):
                    self.is_untouched = False
                    self.obey(step)
                    self._stamp = stamp
            self._record()
            return self.scene()

    def close(self) -> None:
        with suppress(InputError), self._alone():
            if self.playing and not self.is_lost:
                self._catch_up()
                self.playing.leave()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=BUSY_SECONDS):
            raise Refusal(HTTPStatus.CONFLICT, "this game is still busy with its last turn")
        try:
            yield
        finally:
            self.heard = monotonic()  # the game's own thinking takes none of the player's time
            if self._file:
                self._file.let_go()
            self._lock.release()

    @contextmanager
    def _watching_for_faults(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._is_broken = self.IS_FRAGILE and not isinstance(error, Refusal)
            raise

    def _catch_up(self) -> bool:
        silence = monotonic() - self.heard
        watched = min(silence, SILENT_SECONDS)
        return self.let_pass(watched, silence - watched)

    def _record(self) -> None:
        """As it goes, since a page never says that it is left for good."""
        if self.playing and (result := self.playing.result()) != self._recorded:
            self._recorded = result
            self.playing.leave()
        if self.playing and self.playing.trouble:
            self.playing.request.workspace.reporter.note(self.playing.trouble)


def gone() -> Refusal:
    return Refusal(HTTPStatus.GONE, "the server no longer has this game")


def no_such(step: Step) -> Refusal:
    shown = quoted(" ".join(map(str, step)))
    return Refusal(HTTPStatus.BAD_REQUEST, f"there is no step {shown} now")


@cache
def keyboard(alphabet: Alphabet) -> list[list[dict[str, str]]]:
    return [
        [{"text": letter, "face": alphabet.upper(letter)} for letter in row]
        for row in keyboard_rows(alphabet)
    ]

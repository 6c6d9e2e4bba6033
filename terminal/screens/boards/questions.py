"""A line that the player types in place of the message."""

from collections.abc import Callable

import attrs
from rich.text import Text

from ..game_app import NOTABLE, styled

_STEPS = {"left": -1, "right": 1}


@attrs.define
class Question:
    prompt: str
    text: str
    answer: Callable[[str], None]  # which raises InputError to ask again
    is_offered: bool = True  # the text is a suggestion, which typing replaces
    _place: int = attrs.field(default=attrs.Factory(lambda self: len(self.text), takes_self=True))

    def type(self, char: str) -> None:
        start, stop = (0, len(self.text)) if self.is_offered else (self._place, self._place)
        self._replace(start, stop, char)

    def submit(self) -> None:
        """A text that is refused is offered again."""
        self.is_offered = True
        self.answer(self.text)

    def edit(self, command: str) -> None:
        place = self._place
        if command == "backspace":
            self._replace(max(place - 1, 0), place)
        elif command == "erase":
            self._replace(place, place + 1)
        elif command in _STEPS:
            place = min(max(place + _STEPS[command], 0), len(self.text))
            self._replace(place, place)

    def _replace(self, start: int, stop: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[stop:]
        self._place, self.is_offered = start + len(text), False

    def line(self) -> Text:
        style, place = "reverse" if self.is_offered else "bold", self._place
        before, after = (styled(part, style) for part in (self.text[:place], self.text[place:]))
        return styled(f"{self.prompt}: ", NOTABLE) + before + "_" + after

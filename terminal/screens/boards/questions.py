"""A line that the player types in place of the message."""

from collections.abc import Callable

import attrs
from rich.text import Text

from ..game_app import NOTABLE, styled


@attrs.define
class Question:
    prompt: str
    text: str
    answer: Callable[[str], None]  # which raises InputError to ask again
    is_offered: bool = True  # the text is a suggestion, which typing replaces

    def type(self, char: str) -> None:
        self.text, self.is_offered = char if self.is_offered else self.text + char, False

    def erase(self) -> None:
        self.text, self.is_offered = self.text[:-1], False

    def line(self) -> Text:
        text = styled(self.text, "reverse" if self.is_offered else "bold")
        return styled(f"{self.prompt}: ", NOTABLE) + text + "_"

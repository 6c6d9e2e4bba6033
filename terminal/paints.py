"""The colours of tiles and squares, printed or on the full screen."""

from typing import NamedTuple


class Paint(NamedTuple):
    ink: str
    ground: str

    @property
    def style(self) -> str:
        return f"{self.ink} on {self.ground}"


WOOD = Paint("#1c1c1c", "#e8cf9a")
# The marks stay apart on a terminal of 16 colours too.
GREEN = Paint("#0c1f0c", "#66d070")
AMBER = Paint("#1c1c1c", "#f2b632")
SLATE = Paint("#b8bcc0", "#41464b")
WHITE = Paint("#1c1c1c", "#f7f5f0")
ROSE = Paint("#ffb4ab", "#4d2f31")
ORANGE = Paint("#0c1f0c", "#f5793a")
BLUE = Paint("#1c1c1c", "#78ccff")
MINT = "#8fdc8f"  # of good news

SQUARES = {  # by sign in a board's layout: the label and the paint
    ".": ("·", Paint("#60666b", "#262b2e")),
    "d": ("2L", Paint("#b5dcf5", "#28506b")),
    "t": ("3L", Paint("#c5d3ff", "#24409e")),
    "q": ("4L", Paint("#c0f0e0", "#1f6e5a")),
    "D": ("2W", Paint("#ffd0dc", "#74394d")),
    "T": ("3W", Paint("#ffd5d0", "#8f2b24")),
    "Q": ("4W", Paint("#f0d0ff", "#66298f")),
}

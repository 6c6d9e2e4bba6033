"""The two clocks of a game, of which one runs at a time."""

from collections.abc import Sequence
from math import ceil, inf
from time import monotonic

from ...base.errors import InputError, quoted
from ...base.points import ONE

_MINUTE = 60  # seconds
_MOST_MINUTES = 24 * 60
_OVERTIME_COST = 10 * ONE  # for each minute that is begun


class Clocks:
    """With no minutes, they never run out."""

    def __init__(self, minutes: float | None = None, used: Sequence[float] = (0, 0)) -> None:
        if minutes is not None and not 0 < minutes <= _MOST_MINUTES:
            limits = f"above 0 and at most {_MOST_MINUTES:,}"
            raise InputError(f"a clock's minutes are {limits}, not {quoted(minutes)}")
        self.are_set = minutes is not None
        self._allowed = inf if minutes is None else minutes * _MINUTE
        self._used = list(used)
        self._running: int | None = None
        self._since = monotonic()

    def run(self, player: int | None) -> None:
        """Run this player's clock, or with None neither."""
        if self._running is not None:
            self._used[self._running] = self.used(self._running)
        self._running, self._since = player, monotonic()

    def give_back(self, seconds: float) -> None:
        """As if the running clock had stood still for so long."""
        self._since = min(self._since + seconds, monotonic())

    def used(self, player: int) -> float:
        """In seconds."""
        return self._used[player] + (monotonic() - self._since if player == self._running else 0)

    def left(self, player: int) -> float:
        """Below 0 in overtime."""
        return self._allowed - self.used(player)

    def penalty(self, player: int) -> int:
        """The points that overtime costs."""
        return ceil(max(-self.left(player), 0) / _MINUTE) * _OVERTIME_COST

    def face(self, player: int) -> str:
        """As in 24:59 or -0:01. A second that is begun shows, as a minute that is begun costs."""
        left = self.left(player)
        minutes, seconds = divmod(ceil(abs(left)), _MINUTE)
        return f"{'-' if left < 0 else ''}{minutes}:{seconds:02}"

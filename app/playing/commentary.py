"""A game on a board, told in words."""

from collections import Counter
from collections.abc import Callable, Sequence

from ...base.errors import counted, printable
from ...base.points import score_text
from ...board.game.entries import PLAYERS, Entry
from ...board.game.state import GameState
from ...board.tiles import written

_EVENTS = {"withdrawn": "challenged off", "challenge": "challenged in vain", "time": "over time"}


class Commentary:
    def __init__(self, state: GameState, nicks: Sequence[str]) -> None:
        self._state = state
        self.nicks = nicks

    def name(self, player: int) -> str:
        return printable(self.nicks[player])

    def line(self, entry: Entry) -> str:
        return f"{self.name(entry.player)}: {' '.join(filter(None, self.describe(entry)))}"

    def describe(self, entry: Entry) -> tuple[str, str]:
        """What happened and its points, without what it would give away of the other rack."""
        points = score_text(entry.points) if entry.points < 0 else f"+{score_text(entry.points)}"
        match entry.kind:
            case "play":
                return str(entry.move), points
            case "exchange":
                return f"exchanged {len(entry.tiles)}", ""
            case "pass":
                return "lost a challenge" if entry.is_forfeit else "passed", ""
            case "out" | "leftover":
                verb = "went out" if entry.kind == "out" else "left with"
                return f"{verb} ({written(entry.tiles)})", points
        return _EVENTS[entry.kind], points

    def scores(self) -> str:
        return self._for_both(lambda player: score_text(self._state.total(player)))

    def clocks(self) -> str:
        return self._for_both(self.clock)

    def clock(self, player: int) -> str:
        """With what its overtime is going to cost."""
        clocks = self._state.clocks
        penalty = 0 if self._state.is_over else clocks.penalty(player)
        return clocks.face(player) + (f" ({score_text(-penalty)})" if penalty else "")

    def _for_both(self, text_for: Callable[[int], str]) -> str:
        return ", ".join(f"{self.name(player)} {text_for(player)}" for player in PLAYERS)

    def unseen(self, viewer: int, times: str = "") -> str:
        """`times` stands between a tile and its count."""
        counts = Counter(self._state.unseen(viewer))
        tiles = " ".join(
            written([tile]) + (f"{times}{n}" if n > 1 else "") for tile, n in counts.items()
        )
        return f"{counted(counts.total(), 'tile')} unseen: {tiles}"

    def outcome(self) -> str:
        first, second = map(self._state.total, PLAYERS)
        winner = "A draw." if first == second else f"Winner: {self.name(int(second > first))}."
        return f"Game over. {self.scores()}. {winner}"

"""A board game as both screens see it: who plays, and the file that it is saved to."""

import random
from collections import Counter
from pathlib import Path

import attrs

from ..base.errors import InputError, counted, printable
from ..base.files import replace_file
from ..base.points import score_text
from ..games.scrabble import Move
from ..games.scrabble.analysis.opponents import best_by_equity, take_turn
from ..games.scrabble.notation.gcg import Event, Record, format_gcg
from ..games.scrabble.notation.saved import Setup, to_record
from ..games.scrabble.state import GameState
from ..games.scrabble.tiles import written


@attrs.define
class BoardGame:
    bout: GameState
    terms: Setup
    path: Path | None = None
    earlier: Record | None = None  # what was resumed
    trouble: str | None = None  # why the latest save failed

    @property
    def viewer(self) -> int:
        """Whose rack is shown. The computer is always the second player."""
        return 0 if self.terms.level else self.bout.player

    def save_as(self, path: Path) -> None:
        """Save from now on to a file that does not exist yet."""
        try:
            with path.open("xb") as file:
                file.write(self._record())
        except FileExistsError:
            raise InputError(f"{path}: it exists; --resume goes on with it") from None
        except (OSError, ValueError) as error:
            raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None
        self.path = path

    def settle(self) -> str | None:
        """Save, and let the computer take its turn. Returns why saving failed, if it did."""
        self._save()
        if self.terms.level and self.bout.player == 1 and not self.bout.is_over:
            take_turn(self.bout, self.terms.level)
            self._save()
        return self.trouble

    def _record(self) -> bytes:
        return format_gcg(to_record(self.bout, self.terms, self.earlier))

    def _save(self) -> None:
        self.trouble = None
        try:
            if self.path:
                replace_file(self.path.resolve(), self._record())
        except OSError as error:
            self.trouble = printable(f"could not save to {self.path}: {error.strerror}")

    def shuffle(self) -> None:
        random.shuffle(self.bout.racks[self.viewer])  # the order of a rack changes no draw

    def hint(self) -> tuple[Move | None, str]:
        """The highest-scoring play, if there is one, and the advice in words."""
        if move := self.bout.finder.best(self.bout.position):
            return move, f"{move} scores {score_text(move.points)}"
        swap = best_by_equity(self.bout)
        advice = f"exchange {written(swap)}" if isinstance(swap, list) else "pass"
        return None, f"no play; {advice}"

    def describe(self, place: int) -> str:
        """An event, without what it would give away of the other rack."""
        event: Event = self.bout.events[place]
        points = f"{'+' * (event.points >= 0)}{score_text(event.points)}"
        match event.kind:
            case "play":
                return f"{self.bout.moves[place]} {points}"
            case "exchange":
                return f"exchanged {len(self.bout.tiles.loose(event.action[1:]))}"
            case "pass":
                return "passed"
        return f"{'went out' if event.kind == 'out' else 'left with'} {event.action} {points}"

    def name(self, player: int) -> str:
        return printable(self.bout.nicks[player])

    def scores(self) -> str:
        return ", ".join(f"{self.name(n)} {score_text(self.bout.total(n))}" for n in (0, 1))

    def unseen(self) -> str:
        counts = Counter(self.bout.unseen(self.viewer))
        tiles = " ".join(written([tile]) + (str(n) if n > 1 else "") for tile, n in counts.items())
        return f"{counted(counts.total(), 'tile')} unseen: {tiles}"

    def outcome(self) -> str:
        first, second = self.bout.total(0), self.bout.total(1)
        winner = "A draw." if first == second else f"Winner: {self.name(int(second > first))}."
        return f"Game over. {self.scores()}. {winner}"

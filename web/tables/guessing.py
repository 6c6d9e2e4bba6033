"""Any game of finding a puzzle's words."""

from collections.abc import Sequence

from ...app.playing.guessing import GuessingGame
from ...app.playing.narration import Narration, Slot
from ...base.limits import check_count
from ...base.points import score_text
from ..limits import MAX_ANSWERS
from .table import Scene, Step, Table, keyboard, no_such

_PETALS = 6  # so many letters and a lone one are drawn as a flower


class GuessingTable(Table):
    KIND = "guessing"

    def __init__(self, game: GuessingGame) -> None:
        super().__init__(game)
        check_count(len(game.run.round.values), MAX_ANSWERS, "words to find")
        self._game, self._run = game, game.run
        self._alphabet = game.run.round.lexicon.alphabet
        self.about = {"keyboard": keyboard(self._alphabet)}
        self._narration = Narration(game)
        self._message, self._is_refused = "", False
        self._is_paused = False
        self._explained: str | None = None

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    @property
    def progress(self) -> str:
        return f"score {score_text(self._run.points)}"

    def let_pass(self, watched: float, away: float) -> bool:
        was_over = self._run.round_is_over
        if not self._is_paused:
            self._game.tick(watched)
        return self._run.round_is_over and not was_over

    def obey(self, step: Step) -> None:
        self._message, self._is_refused = "", False
        if self._run.round_is_over:
            self._obey_after_the_round(step)
            return
        match step:
            case ["pause"]:
                self._is_paused = not self._is_paused
            case _ if self._is_paused:
                raise no_such(step)
            case ["guess", str(text)]:
                self._message, is_accepted = self._narration.guess(text)
                self._is_refused = not is_accepted
            case ["twist"]:
                self._game.twist()
            case ["hint"]:
                self._message = self._narration.hint()
            case ["give-up"]:
                self._game.give_up()
            case _:
                raise no_such(step)

    def _obey_after_the_round(self, step: Step) -> None:
        words = list(self._run.round.slots)
        match step:
            case ["explain", int(slot)] if slot in range(len(words)):
                self._explained = words[slot]
            case ["next-round"] if self._run.can_go_on:
                self._game.next_round()
                self._message, self._explained = f"Round {self._run.number}.", None
            case ["guess", _] | ["twist" | "hint" | "give-up" | "pause"]:
                pass  # it was on its way as the round ended
            case _:
                raise no_such(step)

    def scene(self) -> Scene:
        run, round, narration = self._run, self._run.round, self._narration
        is_running = run.seconds and not run.round_is_over
        clock = {"left": run.seconds_left, "whole": run.seconds, "isStopped": self._is_paused}
        return {
            "round": run.number,
            "score": score_text(run.points),
            "filled": len(round.slots) - len(round.missing),
            "total": len(round.slots),
            "goal": narration.goal(),
            "slots": [] if self._is_paused else list(map(self._slot, narration.slots())),
            "extras": list(map(self._alphabet.upper, round.extras)),
            "clue": None if self._is_paused else self._clue(),
            "canTwist": round.can_twist,
            "message": self._message,
            "refused": self._is_refused,
            "clock": clock if is_running else None,
            "ending": self._ending() if run.round_is_over else None,
        }

    def _slot(self, slot: Slot) -> Scene:
        faces = [tile and self._alphabet.upper(tile) for tile in slot.tiles]
        return {"faces": faces, "state": slot.state}

    def _clue(self) -> Scene:
        """What the words are made from: a rack, a grid, a flower or named inputs."""
        round = self._run.round
        if round.tiles or round.grid:
            rows = [round.tiles] if round.tiles else round.grid
            return {"shape": "rack" if round.tiles else "grid", "rows": list(map(self._row, rows))}
        texts = sorted((text for _, text in round.clue), key=len)
        if list(map(len, texts)) == [1, _PETALS]:
            centre, outer = texts
            rows = [outer[:2], [outer[2], centre, outer[3]], outer[4:]]
            return {"shape": "flower", "rows": list(map(self._row, rows))}
        rows, names = [text for _, text in round.clue], [name for name, _ in round.clue]
        return {"shape": "inputs", "rows": list(map(self._row, rows)), "names": names}

    def _row(self, tiles: Sequence[str]) -> list[Scene]:
        alphabet = self._alphabet
        return [{"text": alphabet.lower(it), "face": alphabet.upper(it)} for it in tiles]

    def _ending(self) -> Scene:
        narration = self._narration
        word = self._explained or narration.longest_missed()
        return {
            "text": narration.ending(),
            "outlook": narration.outlook(),
            "canGoOn": self._run.can_go_on,
            "isFull": not self._run.round.missing,
            "explained": list(self._run.round.slots).index(word),
            "meaning": f"{self._alphabet.upper(word)}: {narration.meaning(word)}",
        }

"""A game of finding words, as a player is shown it and told of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...base.points import score_text
from .guessing import GuessingGame


class Slot(NamedTuple):
    word: str
    tiles: Sequence[str]  # "" for one that is still hidden
    state: Literal["open", "found", "hinted", "missed"]


class Narration:
    def __init__(self, game: GuessingGame) -> None:
        self._game = game
        self._run = game.run
        self._upper = game.run.round.lexicon.alphabet.upper

    def guess(self, text: str) -> tuple[str, bool]:
        """Make it. Returns what came of it, and whether it was accepted."""
        run = self._run
        before, bonus = run.round.points, run.bonus
        result = self._game.guess(text)
        told = result.message or self._upper(text)
        if result.accepted:
            told += f" {_signed(run.round.points - before)}"
        if run.bonus > bonus:
            told += f", and a bonus of {score_text(run.bonus - bonus)}!"
        return f"{told}  {result.praise}".strip(), result.accepted

    def hint(self) -> str:
        """Take one."""
        hint = self._game.nudge()
        if not hint.text:
            return "Hint: the slots show their first letters. The next hints cost."
        text, length = self._upper(hint.text), self._run.round.full_length
        told = text if hint.is_whole else f"a word of {length} letters starts {text}"
        return f"Hint: {told}, for {_signed(-hint.cost)}."

    def slots(self) -> list[Slot]:
        is_over = self._run.round_is_over
        return [self._slot(word, is_over) for word in self._run.round.slots]

    def _slot(self, word: str, is_over: bool) -> Slot:
        run, round = self._run, self._run.round
        spell = round.lexicon.language.spell
        if word in round.found:
            return Slot(word, spell(word), "found")
        if word in round.hinted:
            return Slot(word, spell(word), "hinted")
        if is_over:
            return Slot(word, spell(word), "missed")
        count = max(run.tiles_given if word == run.long_word else 0, word in round.initials)
        given = spell(word)[:count] if count else ()
        return Slot(word, [*given, *[""] * (round.slots[word] - count)], "open")

    def goal(self) -> str:
        run = self._run
        if run.round.ranks:
            return self._rank()
        if run.round_is_over:
            return ""
        if run.round.has_longest:
            earned = "You have earned the next round. " if run.can_go_on else ""
            prize = f" for {_signed(run.board_bonus)}" if run.board_bonus else ""
            return f"{earned}Fill every slot{prize}."
        prizes = ["the next round"] if run.has_more_rounds else []
        prizes += [f"a bonus of {score_text(run.longest_bonus)}"] if run.longest_bonus else []
        goal = f"A word of {run.round.full_length} letters earns {' and '.join(prizes)}."
        return goal if prizes else "Fill every slot."

    def _rank(self) -> str:
        round = self._run.round
        rank, above = round.rank, round.next_rank
        lacking = above and f"{score_text(above.points - round.points)} more for {above.name}."
        return " ".join(filter(None, [rank and f"Rank: {rank.name}.", lacking]))

    def ending(self) -> str:
        """Of a round that is over."""
        run = self._run
        if run.round.missing:
            return "Round ended." if run.given_up else "Time is up."
        bonus = f" A bonus of {score_text(run.board_bonus)}." if run.board_bonus else ""
        return f"★ Full board!{bonus} ★"

    def outlook(self) -> str:
        """After a round: another, or the final score beside the best."""
        if self._run.can_go_on:
            return "You earned the next round."
        best, points = self._game.best, self._run.points
        is_first = best is None and self._game.request.workspace.keeps_records
        first = "That is your personal best, to beat next time." if is_first else ""
        return f"Game over. Score {score_text(points)}. {first or self._game.beside_best(points)}"

    def longest_missed(self) -> str:
        """The word that is explained first. If none was missed, it is the longest of all."""
        return (self._run.round.missing or list(self._run.round.slots))[-1]

    def meaning(self, word: str) -> str:
        return self._game.request.workspace.meaning(word) or "no meaning on file"


def _signed(points: int) -> str:
    return score_text(points) if points < 0 else f"+{score_text(points)}"

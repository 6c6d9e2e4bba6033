"""Fair puzzles, dealt at random or made from a player's own inputs."""

from collections.abc import Sequence
from random import Random

import attrs

from ...base.errors import InputError, quoted
from ...lexicon.match import Match
from ..game import Game, pose
from ..inputs import Inputs
from ..levels import Words
from ..offensive import offensive_words
from .round import Round

_DEALS = 300
_HARD_SHARE = 0.4  # a puzzle is hard when more of its slots than this are not basic words


@attrs.frozen
class Dealer:
    game: Game
    words: Words
    random: Random

    def round_of(self, inputs: Sequence[str]) -> Round:
        slots, _ = self._slots(inputs)
        if not slots:
            raise InputError(
                f"{quoted(' '.join(inputs))} makes no word to guess; try other letters"
            )
        return self._round(inputs, slots)

    def deal(self) -> Round:
        """The first fair puzzle that the game deals or, where none is, the fairest."""
        if self.game.deal is None:
            raise InputError("this game cannot deal a puzzle; give its inputs")
        fairest: tuple[tuple[int, bool], Sequence[str], list[Match]] | None = None
        for _ in range(_DEALS):
            inputs = self.game.deal(self.words.everyday, self.random)
            slots, is_clean = self._slots(inputs)
            if not slots or not is_clean:
                continue
            unfairness = self._unfairness(slots)
            if not any(unfairness):
                return self._round(inputs, slots)
            if fairest is None or unfairness < fairest[0]:
                fairest = unfairness, inputs, slots
        if fairest is None:
            raise InputError("no puzzle can be dealt from these words and rules; loosen them")
        return self._round(*fairest[1:])

    def _slots(self, inputs: Sequence[str]) -> tuple[list[Match], bool]:
        """The answers that may have a slot, and whether all the longest ones may."""
        puzzle = pose(self.game, inputs, self.words.everyday.language, in_play=True)
        if puzzle.answers:
            raise InputError("this game's answers are not single words; use `wordrack solve`")
        answers = puzzle.matches(self.words.everyday)
        offensive = offensive_words(self.words.everyday.language)
        longest = max((len(match.word) for match in answers), default=0)
        is_clean = not any(len(m.word) == longest and m.word in offensive for m in answers)
        words = [match for match in answers if match.word not in self.words.everyday.names]
        is_clean = is_clean and _fullest(words) == _fullest(answers)  # or a name was dealt
        return [match for match in words if match.word not in offensive], is_clean

    def _unfairness(self, slots: list[Match]) -> tuple[int, bool]:
        """How many slots too many or too few there are, and whether they miss the level."""
        wanted, basic = self.game.rounds.slots, self.words.basic
        if basic is None:
            return 0, False
        excess = max(wanted[0] - len(slots), len(slots) - wanted[-1], 0) if wanted else 0
        is_hard = sum(match.word not in basic for match in slots) > _HARD_SHARE * len(slots)
        return excess, is_hard != (self.words.level == "hard")

    def _round(self, inputs: Sequence[str], slots: list[Match]) -> Round:
        valid = self.words.valid
        puzzle = pose(self.game, inputs, valid.language, in_play=True)
        clue = [(taker.name, text) for taker, text in Inputs(self.game.puzzle).labelled(inputs)]
        answers = puzzle.matches(valid)
        return Round(puzzle, valid, slots, answers, self.random, clue, self.game.rounds)


def _fullest(answers: list[Match]) -> tuple[int, int]:
    """The most different tiles that an answer has, and then the most tiles."""
    return max(((len(set(match.tiles)), len(match.tiles)) for match in answers), default=(0, 0))

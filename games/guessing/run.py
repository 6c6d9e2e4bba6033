"""A run of rounds against the clock, with bonuses."""

from typing import NamedTuple

from ...base.points import ONE, to_points
from ..game import Rounds
from .dealer import Dealer
from .round import Round


class Hint(NamedTuple):
    text: str  # a whole word, the start of a full-length one, or nothing for the initials
    cost: int
    is_whole: bool


class Run:
    """It goes on for as long as each round has one of its longest words found."""

    def __init__(
        self, dealer: Dealer, first: Round, *, timed: bool = True, is_single: bool = False
    ) -> None:
        """A single round has no clock and no bonuses."""
        self.dealer = dealer
        self.is_single = is_single
        self.rules = Rounds() if is_single else dealer.game.rounds
        self.has_more_rounds = dealer.game.deal is not None and not is_single
        self.seconds = self.rules.seconds if timed else None
        self.number = 1
        self.banked = 0
        self._start(first)

    def _start(self, round: Round) -> None:
        self.round = round
        self.seconds_left = float(self.seconds or 0)
        self.given_up = self.is_out_of_time = False
        # The full-length word that hints spell out, and how many of its tiles they have given.
        self.long_word = next(w for w, n in round.slots.items() if n == round.full_length)
        self.tiles_given = 0

    @property
    def round_is_over(self) -> bool:
        return self.is_out_of_time or self.given_up or not self.round.missing

    @property
    def can_go_on(self) -> bool:
        return self.round.has_longest and self.has_more_rounds

    @property
    def longest_bonus(self) -> int:
        return to_points(self.rules.longest_bonus)

    @property
    def board_bonus(self) -> int:
        """What a full board adds: so much for each slot that no hint has filled."""
        return to_points(self.rules.slot_bonus) * (len(self.round.slots) - len(self.round.hinted))

    @property
    def bonus(self) -> int:
        earned = self.longest_bonus if self.round.has_longest else 0
        return earned + (0 if self.round.missing else self.board_bonus)

    @property
    def points(self) -> int:
        return self.banked + self.round.points + self.bonus - self.tiles_given * self._tile_cost

    @property
    def _tile_cost(self) -> int:
        """A tile's share of the long word and its bonus, rounded up to a whole score."""
        worth = abs(self.round.values[self.long_word]) + abs(self.longest_bonus)
        return -(-worth // (self.round.full_length * ONE)) * ONE

    def hint(self) -> Hint:
        """Half of the long word, tile by tile; then the shorter words; then the rest of it."""
        round = self.round
        if round.owes_initials:
            return Hint(round.hint(), 0, is_whole=False)
        has_shorter = round.slots[round.missing[0]] < round.full_length
        if round.has_longest or (has_shorter and self.tiles_given >= round.full_length // 2):
            word = round.hint()
            return Hint(word, abs(round.values[word]), is_whole=True)
        cost = self._tile_cost if self.tiles_given < round.full_length else 0
        self.tiles_given = min(self.tiles_given + 1, round.full_length)
        start = round.lexicon.language.spell(self.long_word)[: self.tiles_given]
        return Hint("".join(start), cost, is_whole=False)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether that has ended the round."""
        if self.seconds is None or self.round_is_over:
            return False
        self.seconds_left = max(0.0, self.seconds_left - seconds)
        self.is_out_of_time = not self.seconds_left
        return self.is_out_of_time

    def next_round(self) -> None:
        round = self.dealer.deal()
        self.banked = self.points
        self.number += 1
        self._start(round)

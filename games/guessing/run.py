"""A run of rounds against the clock, with bonuses: the full-screen game."""

from ...base.points import to_points
from .dealer import Dealer
from .round import Round


class Run:
    """It goes on for as long as each round has one of its longest words found."""

    def __init__(self, dealer: Dealer, first: Round, *, timed: bool = True) -> None:
        self.dealer = dealer
        self.rules = dealer.game.rounds
        self.seconds = self.rules.seconds if timed else None
        self.number = 1
        self.banked = 0
        self._start(first)

    def _start(self, round: Round) -> None:
        self.round = round
        self.seconds_left = float(self.seconds or 0)
        self.given_up = False

    @property
    def round_is_over(self) -> bool:
        out_of_time = self.seconds is not None and self.seconds_left <= 0
        return out_of_time or self.given_up or not self.round.missing

    @property
    def can_go_on(self) -> bool:
        return self.round.has_longest and self.dealer.game.deal is not None

    @property
    def bonus(self) -> int:
        points = to_points(self.rules.longest_bonus) if self.round.has_longest else 0
        if not self.round.missing:
            points += to_points(self.rules.slot_bonus) * len(self.round.found)
        return points

    @property
    def points(self) -> int:
        return self.banked + self.round.points + self.bonus

    def tick(self, seconds: float) -> None:
        if not self.round_is_over:
            self.seconds_left = max(0.0, self.seconds_left - seconds)

    def next_round(self) -> None:
        round = self.dealer.deal()
        self.banked = self.points
        self.number += 1
        self._start(round)

"""The best moves of the editor's position, and which of them is chosen."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ...base.errors import InputError
from ...board.finder import MoveFinder
from ...board.move import Move
from ...board.notation.replay import RecordedTurn
from ...board.position import Position
from ...board.strategy.equity import Choice, Equities, choice_of, choices
from ...board.strategy.verdict import Verdict
from ..results.moves import words_of
from .analysis import Analysis

MOST_LISTED = 100


class Advice:
    def __init__(self, finder: MoveFinder) -> None:
        self.finder = finder
        self.position: Position | None = None
        self._turn: RecordedTurn | None = None
        self._refused: frozenset[str] = frozenset()
        self.by_equity = False
        self.played: Choice | None = None  # in the record
        self.best: Sequence[Choice] = ()
        self.place = 0  # of the chosen one, among those listed
        self.analysis: Analysis | None = None  # while one is running

    @property
    def listed(self) -> list[Choice]:
        return [self.played, *self.best] if self.played else list(self.best)

    @property
    def chosen(self) -> Choice | None:
        return self.listed[self.place] if self.listed else None

    @property
    def chosen_words(self) -> list[str]:
        """Those that the chosen move forms, the rarest last."""
        lexicon = self.finder.lexicon
        words = dict.fromkeys(words_of(self.chosen, lexicon) if self.chosen else ())
        return sorted(words, key=lexicon.rarity)

    @property
    def is_analysed(self) -> bool:
        return bool(self.best) and isinstance(self.best[0], Verdict)

    @property
    def played_is_best(self) -> bool:
        """Whether the record's turn is the first of the best, or level with it."""
        if not self.played or not self.best:
            return False
        played, best = self.played, self.best[0]
        if self.is_analysed:
            return (played.move, played.thrown) == (best.move, best.thrown)
        if self.by_equity:
            return played.equity_points == best.equity_points
        return bool(best.move) and played.points == best.points

    def follow(self, position: Position, turn: RecordedTurn | None, refused: Iterable[str]) -> None:
        """List this position's moves that form no refused word, unless they are listed already."""
        wanted = position, turn, frozenset(refused)
        if wanted != (self.position, self._turn, self._refused):
            self.position, self._turn, self._refused = wanted
            self.played = self._as_choice(turn) if turn else None
            self._rank()

    def choose(self, place: int) -> None:
        self.place = max(min(place, len(self.listed) - 1), 0)

    def switch_order(self) -> None:
        self.by_equity = not self.by_equity
        self._rank()

    def analyse(self) -> None:
        assert self.position
        self.analysis = self.analysis or Analysis(self.finder, self.position, self._refused)

    def catch_up(self) -> None:
        """List what the analysis has found so far. If it refused the position, that is raised."""
        if not (analysis := self.analysis):
            return
        if not analysis.is_running:
            self.analysis = None
        if analysis.refusal:
            raise analysis.refusal
        self.best = analysis.verdicts or self.best
        self.choose(self.place)

    def hurry(self) -> None:
        """End the analysis with the best so far."""
        if self.analysis:
            self.analysis.stop()

    def stop_analysing(self) -> None:
        self.hurry()
        self.analysis = None

    def _rank(self) -> None:
        assert self.position
        self.stop_analysing()
        self.best, self.place = self._ranked(self.position), 0

    def _ranked(self, position: Position) -> list[Choice]:
        """Where there is no play to rank by score, the exchanges are listed by equity."""
        if not position.rack:
            return []
        plays = () if self.by_equity else filter(self._is_allowed, self.finder.moves(position))
        if moves := list(islice(plays, MOST_LISTED)):
            return list(map(Equities(self.finder, position).playing, moves))
        return list(islice(filter(self._is_allowed, choices(self.finder, position)), MOST_LISTED))

    def _is_allowed(self, found: Move | Choice) -> bool:
        return not self._refused or self._refused.isdisjoint(words_of(found, self.finder.lexicon))

    def _as_choice(self, turn: RecordedTurn) -> Choice:
        """Without the rack that made it, a turn is worth its score."""
        thrown = () if turn.move else turn.spent(self.finder.tiles)
        if thrown is None:  # the record gives only their number
            return Choice(None, (turn.event.tiles,), (), 0)
        try:
            return choice_of(self.finder, turn.position, turn.move or thrown)
        except InputError:
            return Choice(turn.move, tuple(thrown), (), turn.move.points if turn.move else 0)

"""A board's rules about words: which may be formed, and what each scores beyond its tiles."""

from collections.abc import Callable, Iterable, Sequence

from ..base.errors import InputError
from ..base.points import to_score
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.search.sieve import NO_RACK
from ..rules.finder import Finder
from ..rules.plan import Plan
from ..rules.reasons import why_not
from ..rules.rule import Rule, checked, split

_REFUSALS: dict[Callable[..., None], str] = {
    Plan.exact: "the rule exact is about a rack, so it cannot hold for the words on a board",
    Plan.letter_values: "a board takes its letter values from its scores, and not from a rule",
}


def for_a_board(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    rules = checked(rules)
    for step, refusal in _REFUSALS.items():
        if any(rule.involves(step) for rule in rules):
            raise InputError(refusal)
    return rules


class HouseRules:
    def __init__(self, rules: Sequence[Rule], language: Language) -> None:
        self.filters, scoring = split(rules)
        self.adds_points = bool(scoring)
        self._plan = Plan(language)
        self._plan.all_of(*rules)
        self._plan.check_lengths()
        self.looks_at_tiles = bool(self._plan.tile_scorers)  # so that a word's place matters

    def fault(self, word: bytes) -> str | None:
        """Why the filters forbid a word, if they do."""
        return next(iter(why_not(self._plan, word, NO_RACK)), None)

    def playable(self, lexicon: Lexicon) -> Lexicon:
        """The words without a fault. A search of these alone needs to know no filter."""
        if not self.filters:
            return lexicon
        passing = Finder(lexicon, *self.filters).find(order="alpha")
        return lexicon.subset([match.tiles for match in passing])

    def extra_points(self, word: bytes, tile_points: Sequence[int]) -> int:
        """What the scoring rules add to a word, given what each of its tiles scored there."""
        plan, text = self._plan, self._plan.alphabet.text(word)
        return (
            plan.by_length[len(word)]
            + sum(points for when, points in plan.bonuses if when.passes(word, NO_RACK))
            + sum(scorer(text) for scorer in plan.scorers)
            + sum(scorer(text, list(map(to_score, tile_points))) for scorer in plan.tile_scorers)
        )

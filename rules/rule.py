"""The Rule value, and the functions that make one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, SupportsIndex

from ..base import defaults
from ..base.errors import misuse, quoted
from ..base.limits import MAX_WORD
from ..base.points import Value, to_points, whole
from .plan import Plan
from .regexes import compiled
from .scores.tables import Table, snapshot

_SCORING = (
    Plan.letter_values,
    Plan.use_table,
    Plan.length_scores,
    Plan.bonus,
    Plan.score,
    Plan.score_tiles,
)


class Rule:
    """A filter, a way of scoring, or several of those. It belongs to no language or lexicon."""

    __slots__ = ("_arguments", "_step")

    def __init__(self, step: Callable[..., None], arguments: tuple[Any, ...]) -> None:
        self._step = step  # a method of Plan
        self._arguments = arguments

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rule):
            return NotImplemented
        return (self._step, self._arguments) == (other._step, other._arguments)

    def __hash__(self) -> int:
        return hash((self._step, self._arguments))

    @property
    def is_scoring(self) -> bool:
        return self._step in _SCORING

    def has_step(self, step: Callable[..., None]) -> bool:
        return self._step is step

    def involves(self, step: Callable[..., None]) -> bool:
        """Whether it has that step, or any rule within it does."""
        within = (part for part in self._arguments if isinstance(part, Rule))
        return self._step is step or any(rule.involves(step) for rule in within)

    @property
    def lengths(self) -> range:
        """Those that it allows, if it is a `length` rule, and otherwise all."""
        least, most = self._arguments if self._step is Plan.length else (1, None)
        return range(least, (MAX_WORD if most is None else most) + 1)

    def add_to(self, plan: Plan) -> None:
        self._step(plan, *self._arguments)

    def parts(self) -> list["Rule"]:
        """The single rules that this one is made of."""
        if self._step is Plan.all_of:
            return [part for rule in self._arguments for part in rule.parts()]
        return [self]

    def replacing(self, scoring: Iterable["Rule"]) -> list["Rule"]:
        """A game's scoring once this `letter_values` rule has taken its place.

        Its `score_tiles` rules stay. If they did without the sum of the values, they still do.
        """
        _, parts = split(scoring)
        kept = [part for part in parts if part.has_step(Plan.score_tiles)]
        if kept and not any(part.has_step(Plan.letter_values) for part in parts):
            return [Rule(Plan.use_table, self._arguments), *kept]
        return [self, *kept]

    def wrapped(self, wrap: Callable[[Any], Any]) -> "Rule":
        """The same rule with each Python function in it passed through `wrap`."""

        def wrapped(part: object) -> object:
            if isinstance(part, Rule):
                return part.wrapped(wrap)
            return wrap(part) if callable(part) else part

        return Rule(self._step, tuple(map(wrapped, self._arguments)))

    def __repr__(self) -> str:
        shown = () if self.is_scoring else self._arguments  # scores are kept in thousandths
        return f"<Rule {' '.join([self._step.__name__, *map(repr, shown)])}>"


def length(minimum: int = 1, maximum: int | None = None) -> Rule:
    """Words of `minimum` to `maximum` tiles."""
    return Rule(Plan.length, (_count(minimum), None if maximum is None else _count(maximum)))


def pattern(text: str) -> Rule:
    """Words that match: `?` a tile, `*` any run, `[bc]`, `[!st]`, `@` vowel, `#` consonant.

    Digits make a codeword: equal digits are one tile, and no other digit or letter is that tile.
    """
    return Rule(Plan.pattern, (_text(text),))


def regex(text: str) -> Rule:
    """Words in which, in lower case, Python's `re.search` finds this regular expression."""
    compiled(_text(text))
    return Rule(Plan.regex, (text,))


def starts(prefix: str) -> Rule:
    """Words that start with these letters."""
    return Rule(Plan.starts, (_text(prefix),))


def ends(suffix: str) -> Rule:
    """Words that end with these letters."""
    return Rule(Plan.ends, (_text(suffix),))


def contains(letters: str) -> Rule:
    """Words that have all these letters, in any order. Repeats count: `zzz` needs three."""
    return Rule(Plan.contains, (_text(letters),))


def without(letters: str) -> Rule:
    """Words that have none of these letters."""
    return at_most(0, letters)


def at_most(count: int, letters: str) -> Rule:
    """Words that have each of these letters `count` times at most."""
    return Rule(Plan.at_most, (_count(count), _text(letters)))


def only(letters: str) -> Rule:
    """Words made of these letters alone, each as often as it likes."""
    return Rule(Plan.only, (_text(letters),))


def exact() -> Rule:
    """Words that use every tile of the rack."""
    return Rule(Plan.exact, ())


def where(test: Callable[[str], object], reason: str = "fails a rule") -> Rule:
    """Words for which `test(word)` is true. `reason` is what `check` says of the others."""
    return Rule(Plan.where, (_function(test), _text(reason)))


def letter_values(table: Table = defaults.SCORES) -> Rule:
    """Score each real tile by a table: a shipped name, a file, a mapping or pairs."""
    return Rule(Plan.letter_values, (snapshot(table),))


def length_scores(
    scores: Mapping[int, Value] | None = None, *, per_letter: Value = 0, otherwise: Value = 0
) -> Rule:
    """Score by length: as `scores` says, and any other length `otherwise + per_letter * length`."""
    if not isinstance(scores, Mapping | None):
        raise misuse("a dict of scores by length", scores)
    listed = tuple((_count(tiles), to_points(value)) for tiles, value in (scores or {}).items())
    return Rule(Plan.length_scores, (listed, to_points(per_letter), to_points(otherwise)))


def bonus(value: Value, when: Rule) -> Rule:
    """Add `value` to the score of each word that passes the filter `when`."""
    return Rule(Plan.bonus, (to_points(value), *only_filters([when])))


def score(function: Callable[[str], Value]) -> Rule:
    """Add `function(word)`, rounded to three decimals, to each word's score."""
    return Rule(Plan.score, (partial(_points, _function(function)),))


def score_tiles(function: Callable[[str, Sequence[int | float]], Value]) -> Rule:
    """Add `function(word, values)`, with each tile's value in the table in use, 0 for a blank."""
    return Rule(Plan.score_tiles, (partial(_points, _function(function)),))


def any_of(*filters: Rule) -> Rule:
    """Words that pass at least one of these filters."""
    return Rule(Plan.any_of, only_filters(filters))


def none_of(*filters: Rule) -> Rule:
    """Words that pass none of these filters."""
    return Rule(Plan.none_of, only_filters(filters))


def all_of(*rules: Rule) -> Rule:
    """Several rules as one."""
    return Rule(Plan.all_of, checked(rules))


def checked(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    if not isinstance(rules, Iterable):
        raise misuse("a list of rules", rules)
    rules = tuple(rules)
    for rule in rules:
        if not isinstance(rule, Rule):
            raise misuse("a Rule, such as rules.length(3)", rule)
    return rules


def split(rules: Iterable[Rule]) -> tuple[list[Rule], list[Rule]]:
    """The filters among some rules, and the scoring rules."""
    parts = [part for rule in rules for part in rule.parts()]
    return [p for p in parts if not p.is_scoring], [p for p in parts if p.is_scoring]


def fixed_length(rules: Iterable[Rule]) -> int | None:
    """The one length that the `length` rules among these leave, if they do."""
    allowed = [rule.lengths for rule in split(rules)[0]]
    left = [n for n in range(1, MAX_WORD + 1) if all(n in lengths for lengths in allowed)]
    return left[0] if len(left) == 1 else None


def only_filters(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    rules = checked(rules)
    if strays := split(rules)[1]:
        raise misuse("a filter", strays[0])
    return rules


def only_scoring(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    rules = checked(rules)
    if strays := split(rules)[0]:
        raise misuse("a scoring rule", strays[0])
    return rules


def _points(function: Callable[..., Any], word: str, *more: object) -> int:
    """Pickles name this function."""
    value = function(word, *more)
    try:
        return to_points(round(value, 3))
    except (TypeError, ValueError, ArithmeticError):
        raise TypeError(f"{quoted(repr(value))} is no score for {quoted(word)}") from None


def _count(value: int) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise misuse("a length or count as an int", value)
    return whole(value, "a length or count")


def _text(value: str) -> str:
    if not isinstance(value, str):
        raise misuse("a string", value)
    return value


def _function(value: Callable[..., Any]) -> Callable[..., Any]:
    if not callable(value):
        raise misuse("a function of the word", value)
    return value

"""Why a word fails a plan, in words for a player."""

from collections.abc import Iterator

from ..base.errors import counted
from ..lexicon.alphabet import Alphabet
from ..lexicon.search.sieve import Sieve
from .plan import AnyOf, Plan

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}


def why_not(plan: Plan, word: bytes, rack_size: int) -> list[str]:
    """The word's faults or, if it has none, the test that it fails. Empty if it passes."""
    return list(faults(plan, word, rack_size)) or failed_test(plan, word, rack_size)


def faults(plan: Plan, word: bytes, rack_size: int) -> Iterator[str]:
    """Why the word fails the filters that run no test. `rack_size` may be NO_RACK."""
    if len(word) < plan.shortest:
        yield f"too short: needs at least {counted(plan.shortest, 'letter')}"
    if plan.longest is not None and len(word) > plan.longest:
        yield f"too long: may have at most {counted(plan.longest, 'letter')}"
    if plan.uses_all and len(word) != rack_size:
        yield "does not use every tile"
    for pattern, demand in plan.patterns:
        if not Sieve(patterns=[pattern]).admits(word, rack_size):
            yield f"does not {demand}"
    for tile, count in sorted(plan.least.items()):
        if word.count(tile) < count:
            yield f"must contain {another(plan.alphabet, tile, word.count(tile))}"
    for tile, count in sorted(plan.most.items()):
        if word.count(tile) > count:
            yield f"must not contain {another(plan.alphabet, tile, count)}"
    for choice in plan.choices:
        if not choice.has_tests and not choice.passes(word, rack_size):
            yield _failed_choice(choice, word, rack_size)


def failed_test(plan: Plan, word: bytes, rack_size: int) -> list[str]:
    """The reason of the first test that fails. As in a search, later ones are not asked."""
    text = plan.alphabet.text(word)
    for test in plan.tests:
        if not test.function(text):
            return [test.fault]
    for choice in plan.choices:
        if choice.has_tests and not choice.passes(word, rack_size):
            return [_failed_choice(choice, word, rack_size)]
    return []


def another(alphabet: Alphabet, tile: int, count: int) -> str:
    """The tile after `count` of its kind: "E", then "a second E"."""
    label = alphabet.label(tile)
    if count + 1 in _ORDINALS:
        return f"a {_ORDINALS[count + 1]} {label}"
    return f"{label} {count + 1} times" if count else label


def _failed_choice(choice: AnyOf, word: bytes, rack_size: int) -> str:
    if choice.is_refusal:
        return f"must not {_demand(choice.parts[0])}"
    reasons = [" and ".join(why_not(part, word, rack_size)) for part in choice.parts]
    return f"fails every choice: {', or '.join(reasons) or 'there is none'}"


def _demand(plan: Plan) -> str:
    """What a word does to pass, in words that can follow "must not"."""
    return " and ".join(_demands(plan)) or "be a word"


def _demands(plan: Plan) -> Iterator[str]:
    if plan.shortest > 1:
        yield f"have {plan.shortest} letters or more"
    if plan.longest is not None:
        yield f"have {counted(plan.longest, 'letter')} or fewer"
    if plan.uses_all:
        yield "use every tile"
    yield from (demand for _, demand in plan.patterns)
    for tile, count in sorted(plan.least.items()):
        yield f"contain {another(plan.alphabet, tile, count - 1)}"
    if plan.most:
        spared = [another(plan.alphabet, tile, count) for tile, count in sorted(plan.most.items())]
        yield f"do without {', '.join(spared)}"
    yield from (test.demand for test in plan.tests)
    for choice in plan.choices:
        either = " or ".join(map(_demand, choice.parts)) or "pass an empty choice"
        yield f"fail to {either}" if choice.is_refusal else f"({either})"

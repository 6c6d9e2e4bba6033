"""Checking what a user has typed: racks and rules at once, and words with suggestions."""

from collections.abc import Iterable
from typing import NamedTuple

from ..base.errors import InputError
from ..games.offensive import offensive_words
from ..lexicon.alphabet import Alphabet
from ..rules.finder import Finder
from ..rules.plan import Plan
from .workspace import Workspace

_SUGGESTIONS = 8
_LONG_WORD = 7  # two edits leave too little of a shorter one


def check_inputs(
    workspace: Workspace,
    rack: str | None = None,
    phrase: str | None = None,
) -> None:
    """Refuse bad input before the word list is loaded, which on a first run takes seconds."""
    alphabet = workspace.language.alphabet
    if rack is not None:
        alphabet.read_rack(rack)
    if phrase is not None:
        alphabet.read_phrase(phrase)
    plan = Plan(workspace.language)
    plan.all_of(*workspace.rules)
    plan.check_lengths()


def spellable(workspace: Workspace, words: Iterable[str]) -> list[str]:
    """The words that tiles can spell, as they spell them. Each of the others is reported."""
    spelt = []
    for word in words:
        try:
            spelt.append("".join(workspace.language.spell(word)))
        except InputError as error:
            workspace.reporter.note(error)
    return spelt


class Checked(NamedTuple):
    word: str
    reasons: list[str]
    suggestions: list[str]

    def why(self, alphabet: Alphabet) -> str:
        near = ", ".join(map(alphabet.upper, self.suggestions))
        return "; ".join([*self.reasons, f"did you mean {near}?"] if near else self.reasons)


class Judged(NamedTuple):
    words: list[str]
    valid: bool


def judge_play(workspace: Workspace, words: Iterable[str], rack: str | None) -> Judged:
    """One verdict on them all. If tiles cannot spell one, there is none."""
    listed = " ".join(words).replace(",", " ").split()
    if not (spelt := ["".join(workspace.language.spell(word)) for word in listed]):
        raise InputError("there are no words to judge")
    finder = workspace.finder()
    return Judged(spelt, not any(finder.check(word, rack) for word in spelt))


def check_word(word: str, rack: str | None, finder: Finder) -> Checked:
    lexicon = finder.lexicon
    near = [] if word in lexicon else lexicon.near(word)
    if not near and word not in lexicon and len(word) >= _LONG_WORD:
        near = lexicon.near(word, edits=2)
    polite = [other for other in near if other not in offensive_words(lexicon.language)]
    polite.sort(key=lambda other: bool(finder.check(other, rack)))  # those that would pass first
    return Checked(word, finder.check(word, rack), polite[:_SUGGESTIONS])

"""Ghost: add letters in turn, and never finish a word."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from wordrack import (
    Finder,
    Game,
    Host,
    InputError,
    Language,
    Lexicon,
    Outcome,
    Puzzle,
    Row,
    Rule,
    TurnGame,
    View,
    hookimpl,
    rules,
)

LONG_ENOUGH = rules.length(4)
SKILL = {"easy": 0.0, "medium": 0.5, "hard": 1.0}  # how often the computer looks for a sure win


class Ghost(TurnGame):
    """Add letters in turn. Finish a word of four or more, or start none, and you lose."""

    def __init__(self, host: Host) -> None:
        self.host, self.language, self.fragment = host, host.lexicon.language, ""
        self.words: list[str] = []  # those that start with the fragment, once there is one

    def play(self, text: str) -> str | None:
        if len(text) != 1 or not text.isalpha():
            raise InputError("give one letter")
        self.extend(self.fragment + "".join(self.language.spell(text)))
        if self.outcome():
            return None
        self.extend(self.reply())
        return f"The computer adds {self.language.upper(self.fragment[-1])}."

    def extend(self, fragment: str) -> None:
        words = self.words or self.all_words(rules.starts(fragment))
        self.fragment, self.words = fragment, [word for word in words if word.startswith(fragment)]

    def all_words(self, *filters: Rule) -> list[str]:
        return sorted(self.host.words(LONG_ENOUGH, *filters))

    def reply(self) -> str:
        random, options = self.host.random, dict(longer(self.fragment, self.words))
        names = self.host.lexicon.names
        fair = {start: words for start, words in options.items() if not names.issuperset(words)}
        options = fair or options
        safe = [fragment for fragment, words in options.items() if fragment != words[0]]
        is_sharp = random.random() < SKILL[self.host.level]
        wins = winning(self.fragment, self.words) if is_sharp else ()
        best = [fragment for fragment in wins if fragment in options]
        return random.choice(best or safe or list(options))

    def hint(self) -> str:
        fragment = next(winning(self.fragment, self.words or self.all_words()), None)
        if fragment is None:
            return "No letter wins against best play."
        return f"{self.language.upper(fragment[-1])} wins."

    def view(self) -> View:
        cells = list(self.fragment) if self.outcome() else [*self.fragment, ""]
        return View([Row(cells)], status="Your letter.", keyboard={}, length=1)

    def outcome(self) -> Outcome | None:
        won, shown = len(self.fragment) % 2 == 0, self.language.upper(self.fragment)
        if self.fragment and not self.words:
            return Outcome(won=False, message=f"No word starts with {shown}.")
        if self.fragment in self.words[:1]:
            score = len(shown) if won else 0
            return Outcome(won=won, score=score, message=f"{shown} is a word.", word=self.fragment)
        return None


def longer(fragment: str, words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each fragment of one more letter, with the words that it starts. The words are sorted."""
    groups = groupby(words, itemgetter(slice(len(fragment) + 1)))
    return ((start, list(group)) for start, group in groups)


def winning(fragment: str, words: list[str]) -> Iterator[str]:
    """The next fragments that finish no word and leave the other player no winning one."""
    for start, started in longer(fragment, words):
        if start != started[0] and not any(winning(start, started)):
            yield start


def ghost(fragment: str = "", *, language: Language) -> Puzzle:
    """The next fragments that win against any defence.

    Example: wordrack solve ghost gho
    """
    start = "".join(language.spell(fragment)) if fragment else ""

    def answers(lexicon: Lexicon) -> Iterator[list[str]]:
        words = (match.word for match in Finder(lexicon, LONG_ENOUGH).find())
        started = sorted(word for word in words if word.startswith(start))
        if start in started[:1]:
            raise InputError(f"{language.upper(start)} is a word, so that game is over")
        return ([longer] for longer in winning(start, started))

    return Puzzle(answers=answers)


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"ghost": Game(ghost, turns=Ghost, in_letters=True)}

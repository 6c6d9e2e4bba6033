"""Hangman: guess a word a letter at a time."""

import re
from collections import Counter
from collections.abc import Sequence

from wordrack import (
    Game,
    Host,
    InputError,
    Language,
    Outcome,
    Puzzle,
    Row,
    Rule,
    TurnGame,
    View,
    hookimpl,
    rules,
)

GALLOWS = """\
 ┌───┐
 │   {0}
 │  {2}{1}{3}
 │  {4} {5}
─┴─────"""
HIDDEN = ("?", ".", "_")
BODY = "O|/\\/\\"  # a part for each miss


class Hangman(TurnGame):
    """Guess the word a letter at a time. The sixth miss loses.

    You may also guess the whole word, which is a miss if it is wrong. A dealt word has 6 to 10
    letters.
    """

    def __init__(self, host: Host, secret: str = "") -> None:
        language = host.lexicon.language
        self.host, self.spell, self.upper = host, language.spell, language.upper
        self.secret = self.spell(host.word(secret) if secret else host.pick(rules.length(6, 10)))
        self.word = "".join(self.secret)
        self.tried: list[str] = []  # letters and whole words

    def play(self, text: str) -> None:
        letters = self.spell(text)
        if len(letters) not in (1, len(self.secret)):
            raise InputError(f"give one letter, or a word of {len(self.secret)}")
        guess = letters[0] if len(letters) == 1 else self.host.word(text)
        if guess in self.tried:
            raise InputError(f"you have tried {self.upper(guess)}")
        self.tried.append(guess)

    def hint(self) -> str:
        missed_letters = [miss for miss in self.misses() if miss in self.letters_tried()]
        untried = rules.where(lambda word: word not in self.tried)
        fitting = rules.all_of(fits(self.shown(), missed_letters), untried)
        words = self.host.words(fitting, everyday=True) or self.host.words(fitting)
        letters = Counter(c for w in words for c in sorted(set(self.spell(w)) - set(self.tried)))
        return f"Try {self.upper(letters.most_common(1)[0][0])}: most words that fit have it."

    def view(self) -> View:
        misses = self.misses()
        return View(
            [Row(self.shown())],
            status=f"Misses: {len(misses)} of {len(BODY)}  {self.upper(' '.join(misses))}".strip(),
            keyboard={it: "wrong" if it in misses else "right" for it in self.letters_tried()},
            length=1,
            picture=GALLOWS.format(*BODY[: len(misses)].ljust(len(BODY))),
        )

    def outcome(self) -> Outcome | None:
        if all(self.shown()):
            return Outcome(won=True, score=len(BODY) - len(self.misses()))
        if len(self.misses()) == len(BODY):
            return Outcome(won=False, message=f"It was {self.upper(self.word)}.", word=self.word)
        return None

    def shown(self) -> list[str]:
        known = self.secret if self.word in self.tried else self.tried
        return [letter if letter in known else "" for letter in self.secret]

    def letters_tried(self) -> list[str]:
        return [guess for guess in self.tried if len(self.spell(guess)) == 1]

    def misses(self) -> list[str]:
        return [guess for guess in self.tried if guess not in (*self.secret, self.word)]


def fits(shown: Sequence[str], misses: Sequence[str]) -> Rule:
    """A hidden letter is none of those tried, or it would be shown."""
    tried = "".join(f"{{{letter}}}" for letter in [*shown, *misses] if letter)
    hidden = f"[!{tried}]" if tried else "?"
    return rules.pattern("".join(f"{{{letter}}}" if letter else hidden for letter in shown))


def hangman(pattern: str, *missed: str, language: Language) -> Puzzle:
    """The words that fit a pattern, with ? for each hidden letter, and lack the missed letters.

    Example: wordrack solve hangman 'h?ng??n' et
    """
    runs = re.findall(r"[?._]|[^?._\s]+", pattern)
    shown = [tile for run in runs for tile in ([""] if run in HIDDEN else language.spell(run))]
    misses = [
        tile for run in re.findall(r"[^\s,]+", " ".join(missed)) for tile in language.spell(run)
    ]
    if both := set(shown) & set(misses):
        raise InputError(f"{language.upper(min(both))} is in the pattern, so it cannot be a miss")
    return Puzzle(filters=[fits(shown, misses)])


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"hangman": Game(hangman, turns=Hangman, in_letters=True)}

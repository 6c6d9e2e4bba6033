"""Letter Boxed: a chain of words that uses all twelve letters round a box."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import filterfalse, pairwise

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

SIDES, SIDE, LETTERS = 4, 3, 12
DEALS = 200
DOUBLED = re.compile(r"(.)\1")
TOP_SCORE = 10  # for two words


class LetterBoxed(TurnGame):
    """Use every letter, changing side each time. A word starts where the last ended.

    Words have three letters or more. Two words score 10, and each word more costs 2.
    """

    def __init__(self, host: Host, *sides: str) -> None:
        self.host, self.language = host, host.lexicon.language
        self.sides = box(sides, self.language) if sides else deal(host)
        self.chain: list[str] = []

    def play(self, text: str) -> None:
        start = self.chain[-1][-1] if self.chain else ""
        self.chain.append(self.host.word(text, playable(self.sides), rules.starts(start)))

    def hint(self) -> str:
        for everyday in (True, False):
            words = self.host.words(playable(self.sides), everyday=everyday)
            for chain in chains(words, self.sides, "".join(self.chain)):
                rest = f", and then {len(chain) - 1} more" if chain[1:] else " to finish"
                return f"Try {self.language.upper(chain[0])}{rest}."
        return "No chain can finish this box."

    def view(self) -> View:
        top, right, bottom, left = self.sides
        lines = [
            f" {top} ",
            *(f"{a}   {b}" for a, b in zip(left, right, strict=True)),
            f" {bottom} ",
        ]
        used = "".join(self.chain)
        rows = [Row(line, ["right" if c in used else "" for c in line]) for line in lines]
        return View(rows, status=self.shown())

    def outcome(self) -> Outcome | None:
        if len(set("".join(self.chain))) < LETTERS:
            return None
        score = max(TOP_SCORE - 2 * (len(self.chain) - 2), 1)
        return Outcome(won=True, score=score, message=f"{self.shown()}.")

    def shown(self) -> str:
        return self.language.upper(" - ".join(self.chain))


def box(texts: Sequence[str], language: Language) -> list[str]:
    typed = " ".join(texts).replace(",", " ").replace("-", " ").split()
    sides = ["".join(language.spell(side)) for side in typed]
    letters = "".join(sides)
    if list(map(len, sides)) != [SIDE] * SIDES or len(set(filter(str.isalpha, letters))) != LETTERS:
        raise InputError("give four sides of three letters, all different: rme wcl tgk api")
    return sides


def changes_side(word: str, sides: Sequence[str]) -> bool:
    return not any(a in side and b in side for a, b in pairwise(word) for side in sides)


def playable(sides: Sequence[str]) -> Rule:
    return rules.all_of(
        rules.length(3),
        rules.only("".join(sides)),
        rules.where(lambda word: changes_side(word, sides), "has neighbours from one side"),
    )


def chains(words: Iterable[str], sides: Sequence[str], played: str = "") -> Iterator[list[str]]:
    """The chains of the fewest words that finish the box, in alphabetical order."""
    bits = {letter: 1 << place for place, letter in enumerate("".join(sides))}
    following = defaultdict(list)  # by the letter before, or "": each word and its set of letters
    for word in sorted(words):
        for before in ("", word[0]):
            following[before].append((word, sum(map(bits.__getitem__, set(word)))))

    @cache
    def finishes(last: str, lacking: int, room: int) -> bool:
        if not lacking or not room:
            return not lacking
        return any(finishes(w[-1], lacking & ~used, room - 1) for w, used in following[last])

    def ways(last: str, lacking: int, room: int) -> Iterator[list[str]]:
        if not lacking:
            yield []
        for word, used in following[last] if lacking else []:
            if finishes(word[-1], lacking & ~used, room - 1):
                yield from ([word, *rest] for rest in ways(word[-1], lacking & ~used, room - 1))

    start = played[-1:], sum(bit for letter, bit in bits.items() if letter not in played)
    seen, reached, room = {start}, {start}, 0
    while reached and all(lacking for _, lacking in reached):
        reached = {
            (w[-1], lacking & ~used) for last, lacking in reached for w, used in following[last]
        }
        seen, reached, room = seen | reached, reached - seen, room + 1
    return ways(*start, room) if reached else iter([])


def deal(host: Host) -> list[str]:
    """A box that two everyday words solve."""
    words = list(filterfalse(DOUBLED.search, host.words(rules.length(3), everyday=True)))
    for first in host.random.sample(words, min(len(words), DEALS)):
        pairs = [first + w[1:] for w in words if w[0] == first[-1] and len({*first, *w}) == LETTERS]
        for _ in range(DEALS if pairs else 0):
            path = host.random.choice(pairs)
            letters = "".join(host.random.sample(sorted(set(path)), LETTERS))
            sides = [letters[start : start + SIDE] for start in range(0, LETTERS, SIDE)]
            if changes_side(path, sides):
                return sides
    raise InputError("no box can be dealt from these words; give its four sides")


def letter_boxed(*sides: str, language: Language) -> Puzzle:
    """The chains of the fewest words that use every letter, in alphabetical order.

    Example: wordrack solve letter-boxed rme wcl tgk api
    """
    checked = box(sides, language)

    def answers(lexicon: Lexicon) -> Iterator[list[str]]:
        return chains((match.word for match in Finder(lexicon, playable(checked)).find()), checked)

    return Puzzle(answers=answers)


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"letter-boxed": Game(letter_boxed, turns=LetterBoxed, in_letters=True)}

"""Word ladders: from one word to another, a letter at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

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

STEPS = {"easy": 3, "medium": 4, "hard": 6}  # of a dealt ladder
DEALS = 50
TOP_SCORE = 10


class Ladder(TurnGame):
    """Reach the last word by changing one letter a step. Every step is a word.

    The shortest ladder scores 10, and each step more costs 1. An earlier word climbs back.
    """

    def __init__(self, host: Host, first: str = "", last: str = "") -> None:
        first, last = (host.word(first), host.word(last)) if last else deal(host, first)
        self.host, self.rungs, self.last = host, [first], last
        self.upper = host.lexicon.language.upper
        self.shortest = self.routes().steps.get(first, 0)
        if not self.shortest:
            raise InputError(f"no ladder leads from {self.upper(first)} to {self.upper(last)}")

    def play(self, text: str) -> None:
        word = self.host.word(text)
        if word in self.rungs:
            del self.rungs[self.rungs.index(word) :]
        elif set(gaps(word)).isdisjoint(gaps(self.rungs[-1])):
            raise InputError(f"change exactly one letter of {self.upper(self.rungs[-1])}")
        self.rungs.append(word)

    def hint(self) -> str:
        ladders = chain(*(self.routes(it).ladders(self.rungs[-1]) for it in (True, False)))
        return f"Try {self.upper(next(ladders)[1])}."

    def view(self) -> View:
        rows = [
            Row(word, ["right" if a == b else "" for a, b in zip(word, self.last, strict=True)])
            for word in self.rungs
        ]
        rest = [] if self.outcome() else [Row([""] * len(self.last)), Row(self.last, note="goal")]
        status = f"Steps: {len(self.rungs) - 1}. The shortest takes {self.shortest}."
        return View(rows + rest, status=status, length=len(self.last))

    def outcome(self) -> Outcome | None:
        score = max(TOP_SCORE - (len(self.rungs) - 1 - self.shortest), 1)
        return Outcome(won=True, score=score) if self.rungs[-1] == self.last else None

    def routes(self, everyday: bool = False) -> "Routes":
        return Routes(self.host.words(as_long_as(self.last), everyday=everyday), self.last)


class Routes:
    """How many steps each word is from the last one."""

    def __init__(self, words: Iterable[str], last: str) -> None:
        self.alike = defaultdict(list)
        for word in {last, *(word for word in words if len(word) == len(last))}:
            for gapped in gaps(word):
                self.alike[gapped].append(word)
        self.steps, queue, unvisited = {last: 0}, [last], dict(self.alike)
        for word in queue:
            for other in sorted(chain(*(unvisited.pop(gap, ()) for gap in gaps(word)))):
                if other not in self.steps:
                    self.steps[other] = self.steps[word] + 1
                    queue.append(other)

    def neighbours(self, word: str) -> list[str]:
        return sorted(other for gap in gaps(word) for other in self.alike[gap] if other != word)

    def ladders(self, word: str) -> Iterator[list[str]]:
        """Every shortest one from this word, in alphabetical order."""
        if self.steps.get(word) == 0:
            yield [word]
        for other in self.neighbours(word) if word in self.steps else []:
            if self.steps[other] < self.steps[word]:
                yield from ([word, *rest] for rest in self.ladders(other))


def as_long_as(word: str) -> Rule:
    """Or shorter, since a tile may be several letters."""
    return rules.length(1, len(word))


def gaps(word: str) -> list[str]:
    return [f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word))]


def deal(host: Host, given: str) -> tuple[str, str]:
    """Two words that everyday ones join, in as many steps as the level asks, or nearly."""
    for _ in range(DEALS):
        first = host.word(given) if given else host.pick(rules.length(4, 4))
        steps = Routes(host.words(as_long_as(first), everyday=True), first).steps
        if wanted := min(max(steps.values()), STEPS[host.level]):
            return first, host.random.choice([word for word in steps if steps[word] == wanted])
    raise InputError("no ladder can be dealt from these words; give a first and a last word")


def ladder(first: str, last: str, *, language: Language) -> Puzzle:
    """Every shortest ladder between two words, in alphabetical order.

    Example: wordrack solve ladder cold warm
    """
    first, last = ("".join(language.spell(word)) for word in (first, last))
    if len(first) != len(last):
        raise InputError("a ladder joins two words of one length")

    def answers(lexicon: Lexicon) -> Iterator[list[str]]:
        if strangers := [word for word in (first, last) if word not in lexicon]:
            stranger = language.upper(strangers[0])
            raise InputError(f"{stranger} is not in the dictionary, or fails a filter")
        words = Finder(lexicon, as_long_as(first)).find()
        return Routes((match.word for match in words), last).ladders(first)

    return Puzzle(answers=answers)


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"ladder": Game(ladder, turns=Ladder, in_letters=True)}

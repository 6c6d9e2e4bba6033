"""The ways to ask about words. A card keeps only its question: the word list gives the answers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, Protocol

from ..base.errors import InputError, counted
from ..board.tiles import written
from ..games.turns import Row
from ..lexicon.graph.tiles import BLANK
from ..lexicon.lexicon import Lexicon
from ..rules.finder import UNKNOWN_WORD, Finder
from ..rules.rule import exact

_STEM = 4  # letters; a word that starts with an answer so long gives it away
_LONGEST_SLIP = 40  # characters that are shown
_BASE = re.compile(r"^(\w+\. )\(\w+\) ")  # as in "n. (cat) a pet", for CATS


class Meanings(Protocol):
    def of(self, word: str) -> list[str]: ...

    def in_brief(self, word: str) -> str: ...


class Quiz(ABC):
    """One kind of question, about the words of one list."""

    KIND: ClassVar[str]
    LACK: ClassVar[str]  # what a word has, of which nothing can be asked
    IN_LETTERS: ClassVar[bool] = False  # so that RR is two letters, and not one tile
    FILLS_A_ROW: ClassVar[bool] = True  # whether a turn is as long as the last of its rows

    def __init__(self, lexicon: Lexicon, meanings: Meanings) -> None:
        self.lexicon = lexicon
        self.language = lexicon.language.in_letters if self.IN_LETTERS else lexicon.language
        self.alphabet = self.language.alphabet
        self.meanings = meanings

    def question(self, word: str) -> str:
        """What the word's card is known by."""
        return word

    @abstractmethod
    def answers(self, question: str) -> list[str]:
        """There may be none, now that the list has changed."""

    def wording(self, question: str) -> str:
        return question

    @abstractmethod
    def rows(self, question: str) -> list[Row]:
        """The first is the question."""

    @abstractmethod
    def task(self, count: int) -> str: ...

    @abstractmethod
    def guess(self, text: str, question: str) -> str:
        """The word that a player means, valid or not. An InputError refuses a mere slip."""

    def hooks(self, word: str) -> tuple[str, str]:
        """In front and behind, as loose letters."""
        front, back = map(written, self.lexicon.hooks(word))
        return front, back

    def _tiles(self, text: str) -> Sequence[str]:
        try:
            return self.language.spell(text)
        except InputError:
            raise self._slip(text) from None

    def _slip(self, text: str) -> InputError:
        return InputError(f"{self.alphabet.upper(text[:_LONGEST_SLIP])} does not fit the tiles")


class Anagrams(Quiz):
    """The question is an alphagram, which may end in blanks."""

    KIND, LACK = "anagrams", "no answer"

    def __init__(self, lexicon: Lexicon, meanings: Meanings) -> None:
        super().__init__(lexicon, meanings)
        self._finder = Finder(lexicon, exact())

    def question(self, word: str) -> str:
        return self.alphabet.alphagram(self.alphabet.read_word(word))

    def answers(self, question: str) -> list[str]:
        with suppress(InputError):  # the language may have lost a tile
            return self._finder.words(question, order="alpha")
        return []

    def rows(self, question: str) -> list[Row]:
        tiles, letters = self.alphabet.read_rack(question), self.alphabet.letters
        return [Row(["?" if tile == BLANK else letters[tile] for tile in tiles])]

    def task(self, count: int) -> str:
        return f"{counted(count, 'word')} to find"

    def guess(self, text: str, question: str) -> str:
        word = "".join(self._tiles(text))
        if set(self._finder.check(word, question)) - {UNKNOWN_WORD}:
            raise self._slip(word)
        return word


class Hooks(Quiz):
    """The answers are the words that have one more tile, in front or behind."""

    KIND, LACK, FILLS_A_ROW = "hooks", "no hook", False

    def answers(self, question: str) -> list[str]:
        front, back = self.lexicon.hooks(question) if question in self.lexicon else ((), ())
        words = [tile + question for tile in front] + [question + tile for tile in back]
        return list(dict.fromkeys(words))

    def rows(self, question: str) -> list[Row]:
        return [Row(self._tiles(question))]

    def task(self, count: int) -> str:
        return f"{counted(count, 'hook')} to find: type the word, or s- or -s for a hook alone"

    def guess(self, text: str, question: str) -> str:
        tiles = self._tiles(text.replace("-", question, 1))
        if self._tiles(question) not in (tiles[1:], tiles[:-1]):
            raise self._slip("".join(tiles))
        return "".join(tiles)


class Definitions(Quiz):
    """A card is known by its word, so a meaning can be reworded and keep its history."""

    KIND, LACK, IN_LETTERS = "meanings", "no meaning", True

    def answers(self, question: str) -> list[str]:
        return [question] if re.search(r"\w", self._clue(question)) else []

    def wording(self, question: str) -> str:
        return self._clue(question) or question

    def _meanings(self, word: str) -> list[str]:
        """All that the list gives, or else WordNet's first."""
        own = self.lexicon.own_meanings(word) if word in self.lexicon else []
        return own or self.meanings.of(word)[:1]

    def _clue(self, question: str) -> str:
        """Without whatever gives the word away."""

        def hidden(found: re.Match[str]) -> str:
            other = self.alphabet.fold(found[0])
            is_telling = other.startswith(question) if len(question) >= _STEM else other == question
            return "…" if is_telling else found[0]

        return re.sub(r"\w+", hidden, _BASE.sub(r"\1", "; ".join(self._meanings(question))))

    def rows(self, question: str) -> list[Row]:
        return [Row([], note=self.wording(question)), Row([""] * len(self._tiles(question)))]

    def task(self, count: int) -> str:
        return "Which word is it?"

    def guess(self, text: str, question: str) -> str:
        word = "".join(tiles := self._tiles(text))
        if len(tiles) != (length := len(self._tiles(question))):
            raise InputError(f"the word has {counted(length, 'letter')}")
        if word != question and set(self._meanings(question)) <= set(self.meanings.of(word)):
            raise InputError(f"{self.alphabet.upper(word)} means that too; there is another")
        return word


QUIZZES: dict[str, type[Quiz]] = {quiz.KIND: quiz for quiz in (Anagrams, Hooks, Definitions)}

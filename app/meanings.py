"""What words mean, as one run looks them up: from the list, or from the user's WordNet."""

from contextlib import suppress
from textwrap import shorten

from ..base.errors import InputError, printable
from ..games.offensive import offensive_words
from ..lexicon.lexicon import Lexicon
from ..lexicon.meanings.wordnet import CREDIT, INSTALL, find_wordnet
from .settings import Settings

_BRIEF = 110  # characters


class Meanings:
    def __init__(self, lexicon: Lexicon, settings: Settings) -> None:
        self._lexicon = lexicon
        self._setting = settings.values.get("wordnet")
        self._folder = self._setting.value if self._setting else None
        self._wanted_wordnet = False
        self.credit = ""  # what is owed for the meanings given so far

    def of(self, word: str) -> list[str]:
        meanings = self._lexicon.meanings(word, wordnet=self._folder)
        if word in self._lexicon and not self._lexicon.own_meanings(word):
            self._wanted_wordnet = self._lexicon.language.is_english
            self.credit = CREDIT if meanings else self.credit
        return meanings

    def in_brief(self, word: str) -> str:
        """The first meaning. A game goes on without one, whatever is wrong."""
        with suppress(InputError):
            spelt = "".join(self._lexicon.language.spell(word))
            if spelt not in offensive_words(self._lexicon.language):
                first = next(iter(self.of(spelt)), "")
                return shorten(printable(first), _BRIEF, placeholder="…")
        return ""

    @property
    def lack(self) -> str | None:
        """How to get WordNet, if it was wanted and is not there."""
        if not self._wanted_wordnet or find_wordnet(self._folder):
            return None
        where = f" in {self._folder}, which {self._setting.origin} names" if self._setting else ""
        return f"there is no WordNet{where}; for English meanings, run `{INSTALL}`"

"""English meanings, from the WordNet that is installed on the machine."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...base.errors import InputError
from ...base.files import PathLike
from ..graph.cache import mapped
from .lines import rest_of_line

CREDIT = "Meanings from WordNet, by Princeton University."
INSTALL = "brew install wordnet" if sys.platform == "darwin" else "sudo apt install wordnet-base"

_USUAL_FOLDERS = (
    "/usr/share/wordnet",  # Debian and Ubuntu
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/home/linuxbrew/.linuxbrew/opt/wordnet/dict",
    "/usr/share/wordnet-3.0/dict",  # Fedora
    "/usr/local/WordNet-3.0/dict",
)
_SENSES = 3  # of each part of speech
_SENSE = re.compile(rb"\d+ \d+ \w( .*?) \| (.*)")  # its synonyms and pointers, and its gloss
_ABBREVIATION = 3  # letters; so short a name, as WHO or ME, is not what anyone means
_NOT_INFLECTED = ("bes", "his")
_LABELS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
# A regular ending, and what its base has instead. WordNet lists the irregular forms.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: es: ies:y ed:e ed: ied:y ing:e ing:",
    "adj": "er:e er: ier:y est:e est: iest:y",
    "adv": "",
}


class _Headword(NamedTuple):
    text: str
    part: str  # of speech
    senses: list[int]  # where each is in the data file, the commonest first
    senses_seen: int  # how many of them occur in the texts that WordNet counted


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, memoryview] = {}

    def meanings(self, word: str) -> list[str]:
        """The first few senses of each part of speech. An inflected word has its base's."""
        try:
            headwords = [found for part in _LABELS for found in self._headwords(word, part)]
            headwords.sort(key=lambda it: (not it.senses_seen, it.text != word, -it.senses_seen))
            senses = [(each, self._senses(each)) for each in headwords]
        except (OSError, ValueError, IndexError) as error:
            raise InputError(f"{self.folder}: cannot read WordNet: {error}") from None
        # A name is no word in a game, so it is given only for want of anything else.
        only_names = len(word) > _ABBREVIATION and all(
            is_name for _, found in senses for is_name, _ in found
        )
        meanings: dict[str, str] = {}
        for headword, found in senses:
            base = "" if headword.text == word else f"({headword.text}) "
            for gloss in [gloss for is_name, gloss in found if is_name == only_names][:_SENSES]:
                meanings.setdefault(gloss, f"{_LABELS[headword.part]} {base}{gloss}")
        return list(meanings.values())

    def _headwords(self, word: str, part: str) -> Iterator[_Headword]:
        irregular = self._fields(f"{part}.exc", word)
        found = [self._headword(text, part) for text in dict.fromkeys([word, *irregular])]
        if not any(found) or (part == "noun" and not irregular):  # SEED is not from SEE
            regular = (self._headword(base, part) for base in _regular_bases(word, part))
            found.append(next(filter(None, regular), None))
        return filter(None, found)

    def _headword(self, text: str, part: str) -> _Headword | None:
        fields = self._fields(f"index.{part}", text)
        if not fields:
            return None
        _, sense_count, *rest = fields
        senses_seen, *senses = map(int, rest[-1 - int(sense_count) :])
        return _Headword(text, part, senses, senses_seen)

    def _senses(self, headword: _Headword) -> list[tuple[bool, str]]:
        """Whether each is of a name, and its gloss without the examples."""
        data, senses = self._file(f"data.{headword.part}"), []
        for start in headword.senses:
            found = _SENSE.match(data, start)
            if not found:
                raise ValueError(f"no sense at {start} in data.{headword.part}")
            synonyms, gloss = (str(text, "utf-8") for text in found.groups())
            is_name = not re.search(rf" {re.escape(headword.text)}[ (]", synonyms)
            senses.append((is_name, re.split(r'[;:,] *"', gloss)[0].strip("; \r")))
        return senses

    def _fields(self, name: str, first: str) -> list[str]:
        """The rest of the line of a sorted file that starts with this field."""
        return (rest_of_line(self._file(name), f"{first} ".encode()) or b"").decode().split()

    def _file(self, name: str) -> memoryview:
        if name not in self._files:
            self._files[name] = mapped(self.folder / name)
        return self._files[name]


def _regular_bases(word: str, part: str) -> Iterator[str]:
    if word.endswith("ss") or word in _NOT_INFLECTED:
        return
    for ending, instead in (pair.split(":") for pair in _ENDINGS[part].split()):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            yield stem + instead


def find_wordnet(folder: PathLike | None = None) -> WordNet | None:
    """The WordNet in this folder, or else in WNSEARCHDIR's, or else in a usual one."""
    named = folder or os.environ.get("WNSEARCHDIR")
    return _first_in((os.path.abspath(named),) if named else _USUAL_FOLDERS)  # noqa: PTH100


@cache
def _first_in(folders: tuple[str, ...]) -> WordNet | None:
    for folder in folders:
        for inner in (Path(folder), Path(folder, "dict")):
            if os.path.isfile(inner / "index.noun"):  # noqa: PTH113 (this never raises)
                return WordNet(inner)
    return None

"""Regular expressions as filters."""

import re
from unicodedata import normalize

from ..base.errors import InputError, quoted
from ..lexicon.alphabet import Alphabet

# Letters after ^, less the last if a count follows it. A comment may stand before the count.
_PREFIX = r"\^(\w+)(?![?*{]|\(\?#)"


def compiled(text: str) -> re.Pattern[str]:
    try:
        return re.compile(normalize("NFC", text))
    except (re.error, OverflowError, RecursionError, ValueError) as error:
        raise InputError(f"{quoted(text)} is not a regular expression: {error}") from None


def prefix_of(text: str, alphabet: Alphabet) -> list[int]:
    """Tiles with which every word that matches starts: none, unless that is plain to see."""
    found = re.match(_PREFIX, normalize("NFC", text))
    has_long_tiles = any(len(letters) > 1 for letters in alphabet.letters)  # ^c matches CH too
    if not found or "|" in text or has_long_tiles or not set(found[1]) <= alphabet.numbers.keys():
        return []
    return [alphabet.numbers[letter] for letter in found[1]]

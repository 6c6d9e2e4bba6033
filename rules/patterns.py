"""Crossword patterns, parsed into one set of tiles for each place and STAR for each run."""

import re

from ..base.errors import InputError, quoted
from ..lexicon.alphabet import NO_TILE, Alphabet
from ..lexicon.search.pattern import NO_NUMBER, STAR, Pattern

MAX_PATTERN = 2000
MAX_CODEWORD_STARS = 6  # each multiplies the ways in which a codeword must be tried on a word
_PART = re.compile(
    r"(?P<number>[0-9]|\{[0-9]+\})"
    r"|\[(?P<opposite>[!^]?)(?P<set>[^\[\]]*)\]|\{(?P<tile>[^{}]*)\}"
    r"|(?P<sign>[?._*@#\[\]{}])|(?P<letters>[^?._*@#\[\]{}0-9]+)"
)
_MEMBER = re.compile(r"\{([^{}]*)\}|([^\s,])-([^\s,])|([^\s,])")


def parse_pattern(text: str, alphabet: Alphabet) -> Pattern:
    where = f"the pattern {quoted(text)}"
    if not 0 < len(text.strip()) <= MAX_PATTERN:
        raise InputError(f"a pattern has 1 to {MAX_PATTERN} characters, such as c?t*")
    signs = _signs(alphabet)
    places: list[int] = []
    numbers: dict[int, str] = {}  # by place
    letters = 0  # the tiles that the pattern spells out
    for part in _PART.finditer("".join(alphabet.lower(text).split())):
        if part["number"]:
            numbers[len(places)] = part["number"].strip("{}")
            places.append(alphabet.everything)
        elif part["letters"]:
            tiles = _spell(part["letters"], alphabet, where)
            places += [1 << tile for tile in tiles]
            letters |= alphabet.mask(tiles)
        elif part["tile"] is not None:
            places.append(1 << alphabet.read_tile(part["tile"], where))
            letters |= places[-1]
        elif part["set"] is not None:
            members = _members(part["set"], alphabet, where)
            places.append(alphabet.everything & ~members if part["opposite"] else members)
        elif part["sign"] not in signs:
            raise InputError(f"{where} has an unmatched {part['sign']}")
        elif part["sign"] != "*" or places[-1:] != [STAR]:
            places.append(signs[part["sign"]])
    if not numbers:
        return Pattern(places)
    if re.search(r"\d\s+\d\d|\d\d\s+\d", text):
        raise InputError(f"in {where} each digit is a tile; write a larger number as {{12}}")
    if places.count(STAR) > MAX_CODEWORD_STARS:
        raise InputError(f"{where} has digits, so it may have {MAX_CODEWORD_STARS} stars at most")
    return _codeword(places, numbers, letters)


def _codeword(places: list[int], numbers: dict[int, str], letters: int) -> Pattern:
    in_order = list(dict.fromkeys(numbers.values()))
    renumbered = [NO_NUMBER] * len(places)
    for place, number in numbers.items():
        places[place] &= ~letters
        renumbered[place] = in_order.index(number)
    return Pattern(places, renumbered)


def _signs(alphabet: Alphabet) -> dict[str, int]:
    any_tile = dict.fromkeys("?._", alphabet.everything)
    return any_tile | {"*": STAR, "@": alphabet.vowels, "#": alphabet.everything & ~alphabet.vowels}


def _spell(letters: str, alphabet: Alphabet, where: str) -> bytes:
    tiles = alphabet.spell_all([letters])[0]
    return bytes(alphabet.read_tile(char, where) for char in letters) if NO_TILE in tiles else tiles


def _members(text: str, alphabet: Alphabet, where: str) -> int:
    """The tiles of a set: letters, {ch}, ranges such as a-m, @ and #."""
    mask = 0
    for long, first, last, char in _MEMBER.findall(text):
        if first:
            low, high = sorted(alphabet.read_tile(end, where) for end in (first, last))
            mask |= alphabet.mask(range(low, high + 1))
        elif char in ("@", "#"):
            mask |= _signs(alphabet)[char]
        else:
            mask |= 1 << alphabet.read_tile(long or char, where)
    if not mask:
        raise InputError(f"{where} has an empty set []")
    return mask

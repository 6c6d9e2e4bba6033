"""Text to tile numbers and back. The engine sees a word or a rack as bytes, one a tile."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple
from unicodedata import category, combining, normalize

from ..base.errors import InputError, option, quoted
from ..base.limits import MAX_RACK, MAX_WORD
from .graph.tiles import BLANK

BLANK_SIGNS = "?_."
NO_TILE = 255
_BREAK = 254  # parts the words of a batch
_ASCII_CHARACTERS = 128
_BYTE_VALUES = 256
_PRIVATE = 0xF0000  # tiles of several letters pass through these code points
_LONGEST_TEXT = 20 * MAX_RACK
_MARKED = r"[\[{]([^\[\]{}]+)[\]}]"  # [CH] or {CH}


class Spelling(NamedTuple):
    """All that decides which tiles a text stands for."""

    tiles: tuple[str, ...]
    spellings: Mapping[str, str]  # a text, and the letters that spell it
    capitals: Mapping[str, str]  # by small letter, where upper case is unusual
    drop_accents: bool


class _Translation(dict[int, str]):
    """A table for str.translate that works each character out when it is first met."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self.translate = translate

    def __missing__(self, code: int) -> str:
        self[code] = self.translate(chr(code))
        return self[code]


class Alphabet:
    """A language's tiles, numbered in its order, and its way of spelling words with them."""

    def __init__(
        self,
        name: str,
        spelling: Spelling,
        vowels: Iterable[str],
        capital_nouns: bool,
        known_tiles: Iterable[str],
    ) -> None:
        self.name = name  # the language's
        self.spelling = spelling
        self.capital_nouns = capital_nouns  # so that a capital does not show a name
        self.letters = spelling.tiles
        self.known_tiles = {*known_tiles, *self.letters}  # with any that were parted into letters
        self.numbers = {letter: tile for tile, letter in enumerate(self.letters)}
        self.capitals = tuple(self.upper(letter) for letter in self.letters)
        self.everything = (1 << len(self.letters)) - 1
        self.vowels = self.mask(self.numbers[vowel] for vowel in vowels)
        self._characters = set("".join(self.letters))
        self._long = sorted((t for t in self.letters if len(t) > 1), key=len, reverse=True)
        smalls = {capital: small for small, capital in spelling.capitals.items()}
        self._lower = _Translation(lambda char: smalls.get(char) or char.lower())
        self._plain = _Translation(self._plain_letter)
        self._codes = _Translation(lambda char: chr(self.numbers.get(char, NO_TILE)))
        self._codes[ord("\n")] = chr(_BREAK)
        self._codes.update({_PRIVATE + self.numbers[t]: chr(self.numbers[t]) for t in self._long})
        ascii_tiles = bytes(self._ascii_tile(chr(code)) for code in range(_ASCII_CHARACTERS))
        self.ascii = ascii_tiles.ljust(_BYTE_VALUES, bytes([NO_TILE]))  # a rack's tile, by byte

    def _plain_letter(self, char: str) -> str:
        if char in self._characters:
            return char
        if ord(char) >= _PRIVATE:
            return "\0"
        folded = char.casefold()
        if not self.spelling.drop_accents or folded in self._characters:
            return folded
        return "".join(part for part in normalize("NFD", folded) if not combining(part))

    def _ascii_tile(self, char: str) -> int:
        return BLANK if char in BLANK_SIGNS else self.numbers.get(self.lower(char), NO_TILE)

    def lower(self, text: str) -> str:
        return self._translated(normalize("NFC", text), self._lower)

    def _translated(self, text: str, table: _Translation) -> str:
        """Beyond ASCII, `translate` is slow, so it is spared the letters that stay as they are."""
        if text.isascii():
            return text.translate(table)
        others = f"[^{re.escape(''.join(self._characters))}\n]+"
        return re.sub(others, lambda run: run[0].translate(table), text)

    def upper(self, text: str) -> str:
        return "".join(self.spelling.capitals.get(char) or char.upper() for char in text)

    def fold(self, text: str) -> str:
        """The text in the letters that tiles show: lower case, respelt, accents dropped."""
        text = self.lower(text)
        for written, spelt in self.spelling.spellings.items():
            text = text.replace(written, spelt)
        return self._translated(text, self._plain)

    def spell_all(self, words: list[str]) -> list[bytes]:
        """Each word's tiles, longest tiles first, with NO_TILE for a character that has none."""
        text = "\n".join(words)
        if text.count("\n") >= len(words):
            text = "\n".join(word.replace("\n", " ") for word in words)
        text = self.fold(text)
        for letters in self._long:
            text = text.replace(letters, chr(_PRIVATE + self.numbers[letters]))
        if text.isascii():
            tiles = text.encode().translate(self._ascii_codes)  # far quicker
        else:
            tiles = text.translate(self._codes).encode("latin-1")
        return tiles.split(bytes([_BREAK])) if words else []

    @cached_property
    def _ascii_codes(self) -> bytes:
        codes = bytes(ord(self._codes[code]) for code in range(_ASCII_CHARACTERS))
        return codes.ljust(_BYTE_VALUES)

    def read_word(self, word: str) -> bytes:
        """The tiles of a word that someone typed, where [CH] may mark a tile."""
        _check_text(word, "word", MAX_WORD)
        parts = re.split(_MARKED, word.strip())
        tiles = b"".join(self.spell_all(parts))
        if NO_TILE in tiles:
            bad = next((c for c in "".join(parts) if NO_TILE in self.spell_all([c])[0]), word)
            raise self._no_tile(bad, f"the word {quoted(word)}")
        if not tiles:
            raise InputError("the word is empty")
        if len(tiles) > MAX_WORD:
            raise _too_long("word", MAX_WORD)
        return tiles

    def read_phrase(self, text: str) -> bytes:
        """The tiles of some words, without their spaces and punctuation."""
        _check_text(text, "phrase", MAX_RACK)
        kept = (" " if category(c)[0] in "PSZC" and c != "·" else c for c in self.fold(text))
        tiles = b"".join(map(self.read_word, "".join(kept).split()))
        if not tiles:
            raise InputError(f"the phrase {quoted(text)} has no letters")
        if len(tiles) > MAX_RACK:
            raise _too_long("phrase", MAX_RACK)
        return tiles

    def read_tile(self, letters: str, where: str) -> int:
        """The number of the one tile that shows these letters."""
        tile = self.numbers.get(self.fold(letters))
        if tile is None:
            raise self._no_tile(letters, where)
        return tile

    def read_rack(self, text: str) -> bytes:
        """The tiles of a rack, with BLANK for each blank. Only [CH] is the CH tile."""
        if isinstance(text, str) and text.isascii() and len(text) <= MAX_RACK:
            tiles = text.encode().translate(self.ascii)
            if NO_TILE not in tiles:
                return tiles
        return self._read_loose(text, "rack", BLANK_SIGNS)

    def read_letters(self, text: str) -> bytes:
        """The tiles of some loose letters, read as a rack that can hold no blank."""
        return self._read_loose(text, "letters", "")

    def unmarked(self, text: str) -> list[str]:
        """The tiles of several letters that loose letters spell out, without brackets."""
        loose = re.sub(_MARKED, " ", self.lower(text))
        return [self.label(self.numbers[letters]) for letters in self._long if letters in loose]

    def _read_loose(self, text: str, kind: str, blank_signs: str) -> bytes:
        _check_text(text, "rack", MAX_RACK)
        where = f"the {kind} {quoted(text)}"
        tiles = bytearray()
        for long, char in re.findall(rf"{_MARKED}|([^\s,])", normalize("NFC", text)):
            if long:
                tiles.append(self.read_tile(long, where))
            elif char in blank_signs:
                tiles.append(BLANK)
            else:
                spelt = self.spell_all([char])[0]
                if NO_TILE in spelt:
                    raise self._no_tile(char, where)
                tiles += spelt
        if len(tiles) > MAX_RACK:
            raise _too_long("rack", MAX_RACK)
        return bytes(tiles)

    def _no_tile(self, letters: str, where: str) -> InputError:
        message = f"{quoted(letters)} in {where} is not a tile in {self.name}"
        within = [long for long in self._long if self.lower(letters) in long]
        if within:
            return InputError(f"{message}; it is part of [{self.upper(within[0])}]")
        if letters == "\ufffd":
            return InputError(f"{where} is not UTF-8 text")
        if letters.isalpha():
            return InputError(f"{message}; {option('language')} picks another language")
        return InputError(message)

    def text(self, tiles: bytes) -> str:
        return "".join([self.letters[tile] for tile in tiles])

    def alphagram(self, tiles: bytes) -> str:
        """The tiles in order, as a rack: in lower case, with [ch], and any blanks last."""
        return "".join("?" if n == BLANK else bracketed(self.letters[n]) for n in sorted(tiles))

    def label(self, tile: int) -> str:
        """A tile as racks show it: A, [CH] or ?."""
        return "?" if tile == BLANK else bracketed(self.capitals[tile])

    @staticmethod
    def mask(tiles: Iterable[int]) -> int:
        return sum(1 << tile for tile in set(tiles))


def bracketed(letters: str) -> str:
    return f"[{letters}]" if len(letters) > 1 else letters


def _check_text(text: object, kind: str, limit: int) -> None:
    if not isinstance(text, str):
        raise InputError(f"a {kind} must be a string, not {type(text).__name__}")
    if len(text) > _LONGEST_TEXT:
        raise _too_long(kind, limit)


def _too_long(kind: str, limit: int) -> InputError:
    return InputError(f"the {kind} is too long: the limit is {limit} tiles")

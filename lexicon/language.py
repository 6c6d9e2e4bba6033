"""Languages: a set of tiles and the way words are spelt with them, read from a TOML file."""

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property
from math import comb
from pathlib import Path
from types import MappingProxyType
from typing import Any, Final
from unicodedata import category, normalize

from ..base.errors import InputError, quoted
from ..base.files import PathLike, check_format, check_keys, locate, parse_toml, read_utf8
from ..base.limits import MAX_TILES
from ..base.points import to_points
from .alphabet import Alphabet, Spelling

_KEYS: dict[str, type] = {
    "format": int,
    "name": str,
    "word_list": str,
    "wordfreq": str,
    "letters": str,
    "blanks": int,
    "least_to_exchange": int,
    "vowels": list,
    "drop_accents": bool,
    "capital_nouns": bool,
    "tiles": dict,
    "spellings": dict,
    "capitals": dict,
}
MAX_COUNT = 1000  # of one tile in a bag
_JOINT = "·"  # within a tile, as in Catalan's L·L


class Language:
    """The tiles of a language, in lower case and in its alphabet's order. It never changes."""

    def __init__(self, code: str, table: dict[str, Any], tiled: "Language | None" = None) -> None:
        self._table = table
        self.tiled: Final[Language] = tiled or self  # the one whose `in_letters` this is
        capitals = _capitals(table)
        smalls = {big: small for small, big in capitals.items()}

        def lower(text: object) -> str:
            return "".join(smalls.get(char) or char.lower() for char in _nfc(text))

        tiles = _tiles(table, lower)
        self.code: Final = code
        self.name: Final[str] = table.get("name", code)
        self.tiles: Final = tuple(tiles)
        self.values: Final = MappingProxyType({name: tiles[name]["value"] for name in tiles})
        self.counts: Final = MappingProxyType({name: tiles[name]["count"] for name in tiles})
        self.blanks: Final[int] = table.get("blanks", 2)
        self.least_to_exchange: Final[int | None] = table.get("least_to_exchange")
        self.vowels: Final = tuple(map(lower, table.get("vowels", [])))
        self.word_list_advice: Final[str] = table.get("word_list", "")
        self.wordfreq: Final[str] = table.get("wordfreq", "")  # that package's code for it
        spellings = {lower(a): lower(b) for a, b in table.get("spellings", {}).items()}
        if strays := [vowel for vowel in self.vowels if vowel not in tiles]:
            raise InputError(f"the vowel {quoted(strays[0])} is not in [tiles]")
        if any(not old or not (old + new).isprintable() for old, new in spellings.items()):
            raise InputError('[spellings] pairs letters, as in "ß" = "ss"')
        if not 0 <= self.blanks <= MAX_COUNT:
            raise InputError(f"blanks must be 0 to {MAX_COUNT}")
        if not 1 <= table.get("least_to_exchange", 1) <= MAX_COUNT:
            raise InputError(f"least_to_exchange must be 1 to {MAX_COUNT}")
        self._spelling = Spelling(self.tiles, spellings, capitals, table.get("drop_accents", False))
        self._letters = _alphabet(lower(table.get("letters", "")), self.tiles)

    @cached_property
    def alphabet(self) -> Alphabet:
        capital_nouns = self._table.get("capital_nouns", False)
        return Alphabet(self.name, self._spelling, self.vowels, capital_nouns, self.tiled.tiles)

    @cached_property
    def in_letters(self) -> "Language":
        """The same language with a tile for each letter, and none for several such as CH."""
        if self._letters == self.tiles:
            return self

        def tile_for(letter: str) -> dict[str, Any]:
            holders = sorted((it for it in self.tiles if letter in _letters_in(it)), key=len)
            if not holders:
                return {"value": max(self.values.values()), "count": 0}
            return {"value": self.values[holders[0]], "count": self.counts[holders[0]]}

        joined = {tile: tile.replace(_JOINT, "") for tile in self.tiles if _JOINT in tile}
        table = self._table | {
            "tiles": {letter: tile_for(letter) for letter in self._letters},
            "vowels": [vowel for vowel in self.vowels if vowel in self._letters],
            "spellings": {**self._spelling.spellings, **joined},
        }
        return Language(self.code, table, self)

    @property
    def is_english(self) -> bool:
        """Whether the shipped lists, and all that is fitted to them, are for this language."""
        return self.code == "en"

    @property
    def is_shipped(self) -> bool:
        """A file of the user's may have a shipped language's code."""
        return self.code in shipped_languages() and self is _shipped(self.code)

    @staticmethod
    def load(source: "PathLike | Language") -> "Language":
        """A shipped language by its code, or a language file."""
        if isinstance(source, Language):
            return source
        if isinstance(source, str) and source.lower() in shipped_languages():
            return _shipped(source.lower())
        return _read(locate(source, "language", shipped_languages()))

    def spell(self, word: str) -> tuple[str, ...]:
        """The tiles that spell a word."""
        return tuple(self.tiles[tile] for tile in self.alphabet.read_word(word))

    def upper(self, text: str) -> str:
        """The text in the language's own capitals."""
        return self.alphabet.upper(text)

    def ways(self, word: str) -> int:
        """In how many ways the word's tiles can be drawn from a full bag, blanks included."""
        return count_ways(self, self.alphabet.read_word(word))

    def __reduce__(self) -> tuple[Any, ...]:
        if self.tiled is not self:
            return getattr, (self.tiled, "in_letters")
        if self.is_shipped:
            return _shipped, (self.code,)
        return Language, (self.code, self._table)

    def __repr__(self) -> str:
        return f"<Language {self.name}>"


def count_ways(language: Language, tiles: bytes) -> int:
    ways = [1] + [0] * min(language.blanks, len(tiles))  # by the number of blanks drawn
    for tile, needed in Counter(tiles).items():
        in_bag = language.counts[language.tiles[tile]]
        ways = [
            sum(ways[blanks - k] * comb(in_bag, needed - k) for k in range(min(blanks, needed) + 1))
            for blanks in range(len(ways))
        ]
    return sum(count * comb(language.blanks, blanks) for blanks, count in enumerate(ways))


@cache
def shipped_languages() -> dict[str, Path]:
    files = sorted(Path(__file__).with_name("languages").iterdir())
    return {path.stem: path for path in files if path.suffix == ".toml"}


@cache
def _shipped(code: str) -> Language:
    """Pickles name this function."""
    return _read(shipped_languages()[code])


def _read(path: Path) -> Language:
    table = parse_toml(path, read_utf8(path))
    check_format(table, str(path))
    check_keys(table, _KEYS, str(path))
    try:
        return Language(path.stem, table)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _capitals(table: dict[str, Any]) -> dict[str, str]:
    capitals = {_nfc(small): _nfc(big) for small, big in table.get("capitals", {}).items()}
    if any(len(letter) != 1 for pair in capitals.items() for letter in pair):
        raise InputError('[capitals] pairs single letters, as in i = "İ"')
    return capitals


def _tiles(table: dict[str, Any], lower: Callable[[str], str]) -> dict[str, dict[str, Any]]:
    tiles: dict[str, dict[str, Any]] = {}
    for letters, tile in table.get("tiles", {}).items():
        _check_tile(letters, tile)
        if tiles.setdefault(lower(letters), tile) is not tile:
            raise InputError(f"the tile {quoted(letters)} is listed twice")
    if not 0 < len(tiles) <= MAX_TILES:
        raise InputError(f"[tiles] must list 1 to {MAX_TILES} tiles, not {len(tiles)}")
    return tiles


def _letters_in(text: str) -> list[str]:
    """Each with any marks that follow it."""
    letters: list[str] = []
    for char in text.replace(_JOINT, ""):
        is_mark = letters and category(char).startswith("M")
        letters.append(letters.pop() + char if is_mark else char)
    return letters


def _alphabet(listed: str, tiles: tuple[str, ...]) -> tuple[str, ...]:
    """The letters that a file lists, or else those of its tiles."""
    needed = [it for tile in tiles for it in _letters_in(tile) if it == tile or it not in tiles]
    letters = tuple(dict.fromkeys(_letters_in(listed) or needed))
    if listed and not (set(needed) <= set(letters) and all(it[0].isalpha() for it in letters)):
        raise InputError('letters is the whole alphabet in one run, as in letters = "abc"')
    return letters


def _check_tile(letters: str, tile: Any) -> None:
    where = f"the tile {quoted(letters)}"
    signs = (char for char in letters if category(char)[0] not in "LM" and char != _JOINT)
    if not letters[:1].isalpha() or any(signs):
        raise InputError(f"{where} is not made of letters")
    check_keys(tile, {"value": (int, float), "count": int}, where)
    if len(tile) < 2 or not 0 <= tile["count"] <= MAX_COUNT:
        raise InputError(f"{where} needs a value, and a count of 0 to {MAX_COUNT}")
    to_points(tile["value"])


def _nfc(text: object) -> str:
    if not isinstance(text, str):
        raise InputError(f"expected letters in quotes, not {quoted(text)}")
    return normalize("NFC", text)

"""The set of words that everything else searches."""

import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ..base import defaults
from ..base.errors import InputError, counted, option, quoted, with_options
from ..base.files import PathLike, locate
from .graph.cache import Packed
from .graph.cursor import Cursor, root_cursor
from .graph.dawg import Dawg
from .language import Language
from .loading import Origin, Progress, fetch, is_unchanged, load_file, pack_words

DICTS = Path(__file__).parent.with_name("dicts")
SHIPPED = {name: DICTS / f"{name}.txt" for name in ("en", "common", "basic")}


class Lexicon:
    """An immutable set of words in one language, in lower case as its tiles spell them."""

    __slots__ = ("_origin", "_packed", "alphabet", "dawg", "language")

    def __init__(
        self, words: Iterable[str], *, language: PathLike | Language = defaults.LANGUAGE
    ) -> None:
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise InputError("Lexicon takes a list of words; Lexicon.load takes a name or a path")
        language = Language.load(language)
        self._hold(language, pack_words(words, language.alphabet, None), None, None)

    @classmethod
    def load(
        cls,
        source: PathLike | None = None,
        *,
        language: PathLike | Language = defaults.LANGUAGE,
        encoding: str = defaults.ENCODING,
        column: str | int | None = None,
        progress: Progress | None = None,
    ) -> "Lexicon":
        """A file or a shipped list, by default `en`. Indexing calls `progress(done, total)`."""
        language = Language.load(language)
        source = _default(language) if source is None else source
        path = locate(source, "dictionary", SHIPPED)
        shipped = isinstance(source, str) and source in SHIPPED
        encoding = "utf-8" if shipped else encoding
        column = None if shipped or column is None else str(column)
        key, packed, dawg = load_file(path, language.alphabet, encoding, column, progress)
        origin = Origin(source if shipped else path.absolute(), encoding, key, column)
        return cls.from_packed(language, packed, dawg, origin if path.is_file() else None)

    @classmethod
    def from_packed(
        cls,
        language: Language,
        packed: Packed,
        dawg: Dawg | None = None,
        origin: Origin | None = None,
    ) -> "Lexicon":
        lexicon = cls.__new__(cls)
        cls._hold(lexicon, language, packed, dawg, origin)
        return lexicon

    def _hold(
        self, language: Language, packed: Packed, dawg: Dawg | None, origin: Origin | None
    ) -> None:
        self.language = language
        self.alphabet = language.alphabet
        self._packed = packed
        self.dawg = dawg or Dawg(packed.arrays, len(language.tiles))
        self._origin = origin

    @property
    def checksum(self) -> int:
        return zlib.crc32(self._packed.arrays)

    @property
    def note(self) -> str | None:
        """What was left out of the list, or may have been meant otherwise, if anything."""
        packed = self._packed
        skipped = (
            f"skipped {counted(packed.skipped, 'entry', 'entries')} that "
            f"{self.language.name} tiles cannot spell, such as {quoted(packed.example)}"
        )
        parts = [skipped if packed.skipped else "", with_options(packed.doubts)]
        return "; ".join(filter(None, parts)) or None

    def cursor(self) -> Cursor:
        """The empty prefix, from which a search of one's own can step letter by letter."""
        return root_cursor(self.dawg, self.alphabet)

    def hooks(self, word: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The tiles that make a word in front of this one, and those that do behind it."""
        tiles, letters = self.alphabet.read_word(word), self.alphabet.letters
        front, back = self.dawg.fillers(b"", tiles), self.dawg.fillers(tiles, b"")
        return tuple(letters[tile] for tile in front), tuple(letters[tile] for tile in back)

    def near(self, word: str) -> list[str]:
        """The words that are one swapped, added, dropped or changed tile away, in that order."""
        tiles, dawg = self.alphabet.read_word(word), self.dawg
        cuts = [(tiles[:n], tiles[n:]) for n in range(len(tiles) + 1)]
        edits = [a + b[1:2] + b[:1] + b[2:] for a, b in cuts]
        edits += [a + bytes([tile]) + b for a, b in cuts for tile in dawg.fillers(a, b)]
        edits += [a + b[1:] for a, b in cuts]
        edits += [
            a + bytes([tile]) + b[1:] for a, b in cuts[:-1] for tile in dawg.fillers(a, b[1:])
        ]
        words = (edit for edit in dict.fromkeys(edits) if edit != tiles and dawg.has(edit))
        return [self.alphabet.text(edit) for edit in words]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.dawg.has(self.alphabet.spell_all([word])[0])

    def __len__(self) -> int:
        return self._packed.size

    def __iter__(self) -> Iterator[str]:
        stack = [self.cursor()]
        while stack:
            cursor = stack.pop()
            if cursor.is_word:
                yield cursor.prefix
            stack.extend(filter(None, map(cursor.step, reversed(cursor.next_tiles))))

    def __repr__(self) -> str:
        return f"<Lexicon of {counted(len(self), f'{self.language.name} word')}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._origin:
            source, encoding, key, column = self._origin
            return _reopen, (self.language, source, encoding, key, self.checksum, column)
        return _unzip, (self.language, zlib.compress(self._packed.arrays), *self._packed[1:])


def _default(language: Language) -> str:
    if language.is_english:
        return defaults.DICTIONARY
    way_out = f"give a {language.name} list with {option('source')}"
    advice = f"; {language.word_list_advice}" if language.word_list_advice else ""
    raise InputError(f"only English words ship, so {way_out}{advice}")


# Pickles name the two functions below, so they keep their names and arguments.


def _unzip(language: Language, arrays: bytes, *rest: Any) -> Lexicon:
    return Lexicon.from_packed(language, Packed(zlib.decompress(arrays), *rest))


def _reopen(
    language: Language,
    source: PathLike,
    encoding: str,
    key: bytes,
    checksum: int,
    column: str | None = None,
) -> Lexicon:
    """From the cache, or else from its file if that holds the same words.

    A shipped list comes back as this release has it.
    """
    origin = Origin(source, encoding, key, column)
    if cached := fetch(key, language.alphabet):
        return Lexicon.from_packed(language, *cached, origin)
    lexicon = Lexicon.load(source, language=language, encoding=encoding, column=column)
    if source in SHIPPED or lexicon.checksum == checksum or is_unchanged(origin, language.alphabet):
        return lexicon
    raise InputError(f"{source}: it has changed since this lexicon was pickled")

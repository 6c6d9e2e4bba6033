"""A word list on disk, and what the cache keeps of it."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice, product
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ..base.errors import InputError, naming, option, quoted
from ..base.files import PathLike, decode, extension, read_bytes, with_plain_line_ends
from ..base.limits import MAX_LIST_BYTES
from ..base.version import RELEASES, VERSION
from .alphabet import Alphabet
from .graph import cache
from .graph.packed import Packed, cached

if TYPE_CHECKING:
    from .readers.entries import Entry, Notes

Progress: TypeAlias = Callable[[int, int | None], None]  # words done, and how many if known

_HASHED_BYTES = 8 << 20
_BATCH = 500  # entries; more would keep the garbage collector busy


class ListFile:
    """A file, and the way to read it."""

    def __init__(self, path: Path, alphabet: Alphabet, encoding: str, column: str | None) -> None:
        self.path = path
        self.alphabet = alphabet
        self.encoding = encoding
        self.column = column
        self.source: PathLike = path.absolute()  # its name from anywhere
        self._whole_path = path.absolute()
        self.is_pipe = False  # which shows once it has been read
        self._held: bytes | None = None

    @cached_property
    def key(self) -> bytes:
        """In the cache, for the file as it was when this was first asked."""
        return self._key(VERSION, self.identity(), self.alphabet.capital_nouns)

    def is_unchanged(self, key: bytes) -> bool:
        """Whether the file is as it was when this release, or an earlier one, gave it this key."""
        identity = self.identity()
        ways = product(RELEASES, {False, self.alphabet.capital_nouns})
        return any(key == self._key(release, identity, nouns) for release, nouns in ways)

    def packed(self, progress: Progress | None) -> Packed:
        packed = cached(self.key, len(self.alphabet.letters), lambda: self._pack(progress))
        if not packed.has_meanings and not packed.has_weights:
            self._held = None
        return packed

    def glossary(self, key: bytes) -> bytes | memoryview:
        """The lines of the `Glossary` of the list that had this key, made when first asked for.

        There are none if a file that was too large to hold has changed or gone since.
        """
        lines: bytes | memoryview | None = cache.fetch(cache.key_of(key, b"glossary"))
        with suppress(InputError):
            if lines is None and self.is_unchanged(key):
                from .meanings.glossary import glossary_lines
                from .readers.entries import Notes

                lines = glossary_lines(self.entries(Notes()), self.alphabet)
                cache.store(cache.key_of(key, b"glossary"), lines)
        return lines or b""

    def entries(self, notes: "Notes") -> "Iterator[Entry]":
        return entries_in(self.path, self._bytes(), self.encoding, self.column, notes)

    def _pack(self, progress: Progress | None) -> Packed:
        from .packing import pack_words
        from .readers.entries import Notes

        notes, has_meanings, has_weights = Notes(), False, False

        def batches(entries: "Iterator[Entry]") -> Iterator[Sequence[str]]:
            nonlocal has_meanings, has_weights
            while batch := list(islice(entries, _BATCH)):
                words, meanings, weights = zip(*batch, strict=True)
                has_meanings |= any(meanings)
                has_weights |= weights.count(None) < len(weights)
                yield words

        entries = self.entries(notes)
        with naming(self.path):
            packed = pack_words(chain.from_iterable(batches(entries)), self.alphabet, progress)
            if not packed.size:
                raise InputError(_why_empty(packed.example, self.alphabet.name))
        doubts = "; ".join(filter(None, [*notes.values(), packed.doubts]))
        packed = packed._replace(doubts=doubts, counts=notes.counts)
        return packed._replace(has_meanings=has_meanings, has_weights=has_weights)

    def _key(self, release: str, identity: bytes, capital_nouns: bool) -> bytes:
        """Pickles hold these keys, so each release's must stay as it is."""
        kinds = extension(self.path), self.path.suffix.lower()
        reading = release, *kinds, self.encoding, tuple(self.alphabet.spelling)
        text = ascii((*reading, self.column) if self.column else reading)
        return cache.key_of(text.encode(), identity, b"capital nouns" * capital_nouns)

    def identity(self) -> bytes:
        """What changes whenever the file does."""
        try:
            status = self._whole_path.stat()
        except (OSError, ValueError):
            status = None  # reading it says why
        if status and _HASHED_BYTES < status.st_size <= MAX_LIST_BYTES:
            # Hashing 60 MB would double the time of every run. Any write moves the change time.
            marks = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            return ascii((self._whole_path.resolve(), marks)).encode()
        return cache.key_of(self._bytes())

    def _bytes(self) -> bytes:
        if self._held is not None:
            return self._held
        self.is_pipe = not os.path.isfile(self._whole_path)  # noqa: PTH113 (this never raises)
        data = read_bytes(self.path if self.is_pipe else self._whole_path, MAX_LIST_BYTES)
        if self.is_pipe or len(data) <= _HASHED_BYTES:
            self._held = data
        return data


def entries_in(
    path: Path, data: bytes, encoding: str, column: str | None, notes: "Notes"
) -> "Iterator[Entry]":
    from .readers.lists import read_entries

    text = decode(path, data, encoding, MAX_LIST_BYTES)
    with naming(path):
        return read_entries(with_plain_line_ends(text), extension(path), column, notes)


def _why_empty(example: str, language: str) -> str:
    if not example:
        return "there are no words in it"
    if example.isascii():
        return f"no entry can be spelt in {language} tiles; the first is {quoted(example)}"
    way_out = f"name its language with {option('language')}, or check {option('encoding')}"
    return f"no entry, such as {quoted(example)}, is in {language}; {way_out}"

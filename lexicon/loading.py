"""From a word list to its packed form, by way of the cache."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import filterfalse, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ..base.errors import InputError, later_option, naming, option, quoted
from ..base.files import PathLike, decode, extension, read_bytes, with_plain_line_ends
from ..base.limits import MAX_LIST_BYTES, MAX_WORD, MAX_WORDS, check_count
from ..base.version import RELEASES, VERSION
from .alphabet import NO_TILE, Alphabet
from .graph import cache
from .graph.cache import Packed
from .graph.dawg import Dawg

Progress: TypeAlias = Callable[[int, int | None], None]  # words done, and how many if known

_HASHED_BYTES = 8 << 20
_BATCH = 20_000  # entries that are spelt at once
_MANY_ACCENTED = 0.02  # of the words; English lists have a tenth of that


class Origin(NamedTuple):
    """The file that some words were read from, so that another process can read them again."""

    source: PathLike
    encoding: str
    key: bytes  # of the cache
    column: str | None = None


def pack_words(entries: Iterable[str], alphabet: Alphabet, progress: Progress | None) -> Packed:
    """Spell the entries in tiles and pack those that can be spelt."""
    from .graph.build import pack

    progress = progress or (lambda done, total: None)
    words: set[bytes] = set()
    skipped: dict[str, None] = {}
    accented: set[str] = set()
    stream = iter(entries)
    while batch := list(islice(stream, _BATCH)):
        if strays := [entry for entry in batch if not isinstance(entry, str)]:
            raise InputError(f"words must be strings, and {quoted(strays[0])} is not")
        batch = [entry.strip() for entry in batch]
        for entry, tiles in zip(batch, alphabet.spell_all(batch), strict=True):
            if NO_TILE in tiles or len(tiles) > MAX_WORD:
                skipped[entry] = None
            elif tiles:
                words.add(tiles)
        if alphabet.name == "English" and len(accented) < MAX_WORDS * _MANY_ACCENTED:
            accented.update(e for e in filterfalse(str.isascii, batch) if e not in skipped)
        check_count(len(words) + len(skipped), MAX_WORDS, "words")
        progress(len(words), None)
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        progress(done, len(words))

    example = next(iter(skipped), "")[: 2 * MAX_WORD]
    note = _accents_note(accented) if len(accented) > max(1, _MANY_ACCENTED * len(words)) else ""
    return Packed(pack(sorted(words), advance), len(words), len(skipped), example, note)


def _accents_note(accented: set[str]) -> str:
    return (
        f"many entries, such as {quoted(min(accented))}, lost accents; "
        f"if the list is not English, name its language with {later_option('language')}"
    )


def fetch(key: bytes, alphabet: Alphabet) -> tuple[Packed, Dawg] | None:
    packed = cache.fetch(key)
    try:
        return packed and (packed, Dawg(packed.arrays, len(alphabet.letters)))
    except ValueError:
        return None


def load_file(
    path: Path, alphabet: Alphabet, encoding: str, column: str | None, progress: Progress | None
) -> tuple[bytes, Packed, Dawg]:
    """The file's cache key, and its words."""
    data, identity = _identify(path)
    key = _key(VERSION, path, identity, alphabet, encoding, column)
    if cached := fetch(key, alphabet):
        return key, *cached

    from .readers.entries import Notes
    from .readers.lists import read_entries

    if data is None:
        data = read_bytes(path, MAX_LIST_BYTES)
    text, notes = with_plain_line_ends(decode(path, data, encoding, MAX_LIST_BYTES)), Notes()
    with naming(path):
        entries = read_entries(text, extension(path), column, notes)
        del data, text  # the room is needed for packing
        packed = pack_words(map(itemgetter(0), entries), alphabet, progress)
    packed = packed._replace(doubts="; ".join(filter(None, [*notes.values(), packed.doubts])))
    if not packed.size:
        raise InputError(f"{path}: {_why_empty(packed.example, alphabet.name)}")
    cache.store(key, packed)
    return key, packed, Dawg(packed.arrays, len(alphabet.letters))


def is_unchanged(origin: Origin, alphabet: Alphabet) -> bool:
    """Whether the file is as it was when this release, or an earlier one, read it."""
    path = Path(origin.source)
    _, identity = _identify(path)
    reading = path, identity, alphabet, origin.encoding, origin.column
    return any(origin.key == _key(release, *reading) for release in RELEASES)


def _key(
    release: str, path: Path, identity: bytes, alphabet: Alphabet, encoding: str, column: str | None
) -> bytes:
    """Pickles hold these keys, so each release's must stay as it is."""
    reading = release, extension(path), path.suffix.lower(), encoding, tuple(alphabet.spelling)
    return sha256(ascii((*reading, column) if column else reading).encode() + identity).digest()


def _identify(path: Path) -> tuple[bytes | None, bytes]:
    """What changes whenever the file does, and its bytes if they had to be read."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        status = None  # reading it says why
    if status and _HASHED_BYTES < status.st_size <= MAX_LIST_BYTES:
        # Hashing 60 MB would double the time of every run. Any write moves the change time.
        marks = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None, ascii((path.resolve(), marks)).encode()
    data = read_bytes(path, MAX_LIST_BYTES)
    return data, sha256(data).digest()


def _why_empty(example: str, language: str) -> str:
    if not example:
        return "there are no words in it"
    if example.isascii():
        return f"no entry can be spelt in {language} tiles; the first is {quoted(example)}"
    way_out = f"name its language with {option('language')}"
    return f"no entry, such as {quoted(example)}, is in {language}; {way_out}"

"""From words to their packed form."""

from collections.abc import Callable, Iterable
from itertools import filterfalse, islice

from ..base.errors import InputError, later_option, quoted
from ..base.limits import MAX_WORD, MAX_WORDS, check_count
from .alphabet import NO_TILE, Alphabet
from .graph.build import pack
from .graph.dawg import Dawg
from .graph.packed import Packed

_BATCH = 20_000  # entries that are spelt at once
_MANY_ACCENTED = 0.02  # of the words; English lists have a tenth of that


def pack_words(
    entries: Iterable[str], alphabet: Alphabet, progress: Callable[[int, int | None], None] | None
) -> Packed:
    """Spell the entries in tiles and pack those that can be spelt."""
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
    example = next(iter(skipped), "")[: 2 * MAX_WORD]
    note = _accents_note(accented) if len(accented) > max(1, _MANY_ACCENTED * len(words)) else ""
    packed = pack_tiles(words, alphabet, progress)
    return packed._replace(skipped=len(skipped), example=example, doubts=note)


def pack_tiles(
    words: Iterable[bytes], alphabet: Alphabet, progress: Callable[[int, int | None], None] | None
) -> Packed:
    """Pack words that are spelt already, none of them twice."""
    ordered, done = sorted(words), 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if progress:
            progress(done, len(ordered))

    return Packed(Dawg(pack(ordered, advance), len(alphabet.letters)), len(ordered))


def _accents_note(accented: set[str]) -> str:
    return (
        f"many entries, such as {quoted(min(accented))}, lost accents; "
        f"if the list is not English, name its language with {later_option('language')}"
    )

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
    words: dict[bytes, None] = {}  # most lists are nearly sorted, and a set would undo that
    skipped: dict[str, None] = {}
    accented: set[str] = set()
    stream = iter(entries)
    while batch := _stripped(list(islice(stream, _BATCH))):
        spelt = alphabet.spell_all(batch)
        words |= dict.fromkeys(spelt)
        for place in _unspelt(spelt):
            skipped[batch[place]] = None
            words.pop(spelt[place], None)
        words.pop(b"", None)
        if alphabet.name == "English" and len(accented) < MAX_WORDS * _MANY_ACCENTED:
            accented.update(e for e in filterfalse(str.isascii, batch) if e not in skipped)
        check_count(len(words) + len(skipped), MAX_WORDS, "words")
        progress(len(words), None)
    example = next(iter(skipped), "")[: 2 * MAX_WORD]
    note = _accents_note(accented) if len(accented) > max(1, _MANY_ACCENTED * len(words)) else ""
    packed = pack_tiles(words, alphabet, progress)
    return packed._replace(skipped=len(skipped), example=example, doubts=note)


def _stripped(entries: list[str]) -> list[str]:
    try:
        return list(map(str.strip, entries))
    except TypeError:
        stray = next(entry for entry in entries if not isinstance(entry, str))
        raise InputError(f"words must be strings, and {quoted(stray)} is not") from None


def _unspelt(spelt: list[bytes]) -> list[int]:
    """The places of those that are no words. Most batches have none, and can say so quickly."""
    if NO_TILE not in b"".join(spelt) and max(map(len, spelt)) <= MAX_WORD:
        return []
    return [n for n, tiles in enumerate(spelt) if NO_TILE in tiles or len(tiles) > MAX_WORD]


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

    arrays = pack(ordered, advance)
    advance(len(ordered) - done)  # the shortest words, which the builder does not count
    return Packed(Dawg(arrays, len(alphabet.letters)), len(ordered))


def _accents_note(accented: set[str]) -> str:
    return (
        f"many entries, such as {quoted(min(accented))}, lost accents; "
        f"if the list is not English, name its language with {later_option('language')}"
    )

"""Many racks, from a list, an array or a column, shared out among threads in batches."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from ..base.errors import InputError, Misuse, misuse
from ..base.points import whole
from ..lexicon.alphabet import Alphabet
from ..lexicon.search.racks import Batch

_Answer = TypeVar("_Answer")

_FIRST_BATCH = 4
_LARGEST_BATCH = 4096
_BATCHES_TO_DOUBLE = 4


def in_batches(
    job: Callable[[Batch], list[_Answer]], racks: Iterable[str], alphabet: Alphabet, threads: int
) -> list[_Answer]:
    """The job's answers for all the racks, in their order."""
    threads = whole(threads, "threads", 1)
    items = _listed(racks)

    # A thread reads its own batch, since that takes the GIL and can overlap another's search.
    def answers(share: slice) -> list[_Answer]:
        texts = items[share]
        return job(Batch(texts, alphabet.ascii, partial(_read, alphabet, texts, share.start)))

    shares = _shares(len(items), threads)
    if threads == 1:
        return list(chain.from_iterable(map(answers, shares)))
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        return list(chain.from_iterable(pool.map(answers, shares)))
    finally:
        pool.shutdown(cancel_futures=True)


def _listed(racks: Any) -> list[object]:
    """NumPy and pandas give plain strings soonest through `tolist`."""
    if isinstance(racks, str | bytes):
        raise misuse("several racks, such as a list of them", racks)
    if getattr(racks, "ndim", 1) != 1:  # a table would give the names of its columns
        raise Misuse(f"expected one column of racks, not {racks.ndim} dimensions")
    try:
        items: Iterator[object] = iter(racks.tolist() if hasattr(racks, "tolist") else racks)
    except TypeError:
        raise misuse("several racks, such as a list of them", racks) from None
    return list(items)


def _shares(count: int, threads: int) -> Iterator[slice]:
    """Small at first, until there is an index, and at last, so that the threads end together."""
    done = 0
    while done < count:
        growing = _FIRST_BATCH + done // _BATCHES_TO_DOUBLE
        half_a_share = (count - done) // (2 * threads) + 1
        size = min(growing, half_a_share, _LARGEST_BATCH)
        yield slice(done, done + size)
        done += size


def _read(alphabet: Alphabet, texts: list[Any], start: int, place: int) -> bytes:
    text = texts[place]
    try:
        return alphabet.read_rack(text)
    except InputError as error:
        where = f"at position {start + place}"
        if _is_missing(text):
            raise InputError(
                f"the rack {where} is missing ({text}); drop it or fill it in"
            ) from None
        raise InputError(f"{where}: {error}") from None


def _is_missing(value: object) -> bool:
    """Whether it is None, NaN, or one of pandas's own marks."""
    return str(value) in ("None", "nan", "NaN", "<NA>", "NaT") and not isinstance(value, str)

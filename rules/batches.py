"""Many racks, from a list, an array or a column, shared out among threads in batches."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from ..base.errors import InputError, Misuse, misuse
from ..base.points import whole
from ..lexicon.alphabet import Alphabet
from ..lexicon.search.racks import Batch

_Answer = TypeVar("_Answer")

# Batches grow with the work done, so that a few slow racks are shared out as well as many quick.
_SMALLEST_BATCH = 4
_LARGEST_BATCH = 8192
_BATCHES_TO_DOUBLE = 16


def in_batches(
    job: Callable[[Batch], list[_Answer]], racks: Iterable[str], alphabet: Alphabet, threads: int
) -> list[_Answer]:
    """The job's answers for all the racks, in their order."""
    threads = whole(threads, "threads", 1)
    batches = _batches(_items(racks), alphabet)
    if threads == 1:
        return list(chain.from_iterable(map(job, batches)))
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        return list(chain.from_iterable(pool.map(job, batches)))
    finally:
        pool.shutdown(cancel_futures=True)


def _items(racks: Any) -> Iterator[object]:
    """NumPy and pandas give plain strings soonest through `tolist`."""
    if isinstance(racks, str | bytes):
        raise misuse("several racks, such as a list of them", racks)
    if getattr(racks, "ndim", 1) != 1:  # a table would give the names of its columns
        raise Misuse(f"expected one column of racks, not {racks.ndim} dimensions")
    try:
        items: Iterator[object] = iter(racks.tolist() if hasattr(racks, "tolist") else racks)
    except TypeError:
        raise misuse("several racks, such as a list of them", racks) from None
    return items


def _batches(racks: Iterator[object], alphabet: Alphabet) -> Iterator[Batch]:
    done = 0
    while texts := list(islice(racks, _batch_size(done))):
        yield Batch(texts, alphabet.ascii, partial(_read, alphabet, texts, done))
        done += len(texts)


def _batch_size(done: int) -> int:
    return min(_SMALLEST_BATCH + done // _BATCHES_TO_DOUBLE, _LARGEST_BATCH)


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

"""Anagrams of several words: every way to share a phrase's letters out among words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations_with_replacement, groupby, product
from math import inf
from typing import Literal, TypeAlias, get_args

from ..base.errors import InputError, counted, misuse, option, quoted, unknown
from ..base.limits import MAX_RACK
from ..base.points import whole
from ..lexicon.lexicon import Lexicon
from ..lexicon.loading import Progress
from .anagram_search import AnagramSearch

Order: TypeAlias = Literal["length", "common"]
ORDERS: tuple[Order, ...] = get_args(Order)
Words: TypeAlias = tuple[bytes, ...]

_TIER_GROWTH = 1.25  # each search for common words first has at least so many times the words
_STRETCH = 20_000_000  # of effort, after which Python has a turn for progress and Ctrl-C
_FEW_HANDS = 200_000
_QUICK_STRETCHES = 4  # of the quick search, for each in which the ordered one finds nothing


def anagrams(
    phrase: str,
    lexicon: Lexicon,
    words_of: Callable[[bytes], list[bytes]],
    *,
    max_words: int | None,
    including: Iterable[str],
    lengths: Iterable[int] | None,
    order: Order,
    progress: Progress | None,
) -> Iterator[tuple[str, ...]]:
    """Check the input at once, and then find the sets as they are asked for."""
    if order not in ORDERS:
        raise unknown("order", order, ORDERS)
    alphabet = lexicon.alphabet
    most = MAX_RACK if max_words is None else min(whole(max_words, "max_words", 1), MAX_RACK)
    letters = Counter(alphabet.read_phrase(phrase))
    sizes = None if lengths is None else _checked(lengths, letters.total())
    if sizes and len(sizes) > most:
        raise InputError(f"the lengths are for {len(sizes)} words, more than {option('max_words')}")
    given = tuple(map(alphabet.read_word, [including] if isinstance(including, str) else including))
    for word in given:
        if not Counter(word) <= letters:
            raise InputError(f"the phrase has no letters left for {quoted(alphabet.text(word))}")
        letters -= Counter(word)
    bag = bytes(letters.elements())
    words = words_of(bag) if bag else []
    if sizes:
        open_sizes = _left_open(sizes, given)
        most, words = len(sizes), [word for word in words if len(word) in open_sizes]
    sets_of = partial(_sets, bag, most - len(given), progress)
    sets = _commonest_first(words, lexicon, sets_of) if order == "common" else sets_of(words)
    whole_sets: Iterable[Words] = (given + each for each in sets)
    if sizes:
        whole_sets = filter(None, (_fitted(each, sizes) for each in whole_sets))
    texts = {word: alphabet.text(word) for word in chain(given, words)}
    return (tuple(map(texts.__getitem__, each)) for each in whole_sets)


def _checked(lengths: Iterable[int], letters: int) -> list[int]:
    if isinstance(lengths, str) or not isinstance(lengths, Iterable):
        raise misuse("a list of numbers for lengths", lengths)
    sizes = [whole(length, "a length", 1) for length in lengths]
    if sum(sizes) != letters:
        has = f"the phrase has {counted(letters, 'letter')}"
        raise InputError(f"{has}, but the lengths, one for each word, add up to {sum(sizes)}")
    return sizes


def _left_open(sizes: Sequence[int], given: Words) -> Counter[int]:
    taken = Counter(map(len, given))
    if unplaced := taken - Counter(sizes):
        size = min(unplaced)
        raise InputError(
            f"the lengths leave no place for a given word of {counted(size, 'letter')}"
        )
    return Counter(sizes) - taken


def _fitted(words: Words, sizes: Sequence[int]) -> Words | None:
    """The words in the order of these lengths, if they have them."""
    if sorted(map(len, words)) != sorted(sizes):
        return None
    by_size = {size: iter([word for word in words if len(word) == size]) for size in sizes}
    return tuple(next(by_size[size]) for size in sizes)


def _commonest_first(
    words: list[bytes], lexicon: Lexicon, sets_of: Callable[[list[bytes]], Iterator[Words]]
) -> Iterator[Words]:
    """By their rarest words. Each search has more words, and keeps the sets with a new one."""
    known: set[bytes] = set()
    for tier in _tiers(words, lexicon):
        allowed = known | tier
        sets = sets_of([word for word in words if word in allowed])
        yield from (each for each in sets if not known or not known.issuperset(each))
        known = allowed


def _tiers(words: list[bytes], lexicon: Lexicon) -> Iterator[set[bytes]]:
    def rarity(word: bytes) -> float:
        is_extra = not lexicon.dawg.has(word)  # as "a" is
        return -inf if is_extra else lexicon.rarity(lexicon.alphabet.text(word))

    tier: set[bytes] = set()
    earlier = 0
    for _, equals in groupby(sorted(words, key=rarity), rarity):
        tier.update(equals)
        if earlier + len(tier) >= _TIER_GROWTH * earlier:
            yield tier
            earlier, tier = earlier + len(tier), set()
    if tier or not earlier:
        yield tier


def _sets(bag: bytes, room: int, progress: Progress | None, words: list[bytes]) -> Iterator[Words]:
    """Each way to empty the bag with at most `room` of the words."""
    if not bag and room >= 0:
        yield ()
    groups: dict[bytes, list[bytes]] = {}
    for word in sorted(words, key=len, reverse=True):
        groups.setdefault(bytes(sorted(word)), []).append(word)
    if not bag or room < 1 or not set(bag) <= set(b"".join(groups)):
        return
    spellings = list(groups.values())
    for hand in _hands(partial(AnagramSearch, bag, list(groups), room), progress):
        # An alphagram that is taken twice gives each pair of its words once.
        choices = [
            combinations_with_replacement(spellings[n], len(list(same)))
            for n, same in groupby(hand)
        ]
        yield from (tuple(chain(*chosen)) for chosen in product(*choices))


def _hands(
    search: Callable[[bool], AnagramSearch], progress: Progress | None
) -> Iterator[list[int]]:
    """The hands in order. Where they are few, finding all and sorting them is far quicker.

    So whenever the search in order stalls, the quick one has a turn, until either is done.
    """
    ordered, quick = search(True), None
    last: list[int] = []
    found: list[list[int]] = []
    while (hand := ordered.next_hand(_STRETCH)) is not None:
        if hand:
            yield (last := hand)
            continue
        quick = quick or search(False)
        stretches = 0
        while stretches < _QUICK_STRETCHES and len(found) < _FEW_HANDS:
            if (hand := quick.next_hand(_STRETCH)) is None:
                yield from sorted(each for each in found if each > last)
                return
            if hand:
                found.append(sorted(hand))
            stretches += not hand
        if progress:
            progress(*max(ordered.progress(), quick.progress()))

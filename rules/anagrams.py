"""Anagrams of several words: every way to share a phrase's letters out among words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, combinations_with_replacement, groupby, product

from ..base.errors import InputError, quoted
from ..base.limits import MAX_RACK
from ..base.points import whole
from ..lexicon.alphabet import Alphabet
from ..lexicon.loading import Progress
from .anagram_search import AnagramSearch

_STRETCH = 20_000_000  # of effort, after which Python has a turn for progress and Ctrl-C
_FEW_HANDS = 200_000
_QUICK_STRETCHES = 4  # of the quick search, for each in which the ordered one finds nothing


def anagrams(
    phrase: str,
    alphabet: Alphabet,
    words_of: Callable[[bytes], list[bytes]],
    max_words: int | None,
    including: Iterable[str],
    progress: Progress | None,
) -> Iterator[tuple[str, ...]]:
    """Check the input at once, and then find the sets as they are asked for."""
    most = MAX_RACK if max_words is None else min(whole(max_words, "max_words", 1), MAX_RACK)
    letters = Counter(alphabet.read_phrase(phrase))
    given = list(map(alphabet.read_word, [including] if isinstance(including, str) else including))
    for word in given:
        if not Counter(word) <= letters:
            raise InputError(f"the phrase has no letters left for {quoted(alphabet.text(word))}")
        letters -= Counter(word)
    room = most - len(given)
    start = tuple(map(alphabet.text, given))
    if not letters or room < 1:
        return iter([] if letters or room < 0 else [start])
    bag = bytes(letters.elements())
    return (start + words for words in _sets(bag, words_of(bag), room, alphabet, progress))


def _sets(
    bag: bytes, words: list[bytes], room: int, alphabet: Alphabet, progress: Progress | None
) -> Iterator[tuple[str, ...]]:
    groups: dict[bytes, list[bytes]] = {}
    for word in sorted(words, key=len, reverse=True):
        groups.setdefault(bytes(sorted(word)), []).append(word)
    if not set(bag) <= set(b"".join(groups)):
        return
    spellings = list(groups.values())
    for hand in _hands(partial(AnagramSearch, bag, list(groups), room), progress):
        # An alphagram that is taken twice gives each pair of its words once.
        choices = [
            combinations_with_replacement(map(alphabet.text, spellings[n]), len(list(same)))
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

"""Anagrams of several words: every way to deal a phrase's letters out into words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations_with_replacement, groupby, product

from ..base.errors import InputError, quoted
from ..base.limits import MAX_RACK
from ..lexicon.alphabet import Alphabet

_BITS_A_LETTER = 8


def anagrams(
    phrase: str,
    alphabet: Alphabet,
    words_of: Callable[[bytes], list[bytes]],
    max_words: int | None,
    including: Iterable[str],
) -> Iterator[tuple[str, ...]]:
    """Check the input at once, and then find the sets as they are asked for."""
    if max_words is not None and (type(max_words) is not int or max_words < 1):
        raise InputError(f"max_words is a whole number from 1 up, not {quoted(max_words)}")
    letters = Counter(alphabet.read_phrase(phrase))
    given = [
        alphabet.read_word(w) for w in ([including] if isinstance(including, str) else including)
    ]
    for word in given:
        if not Counter(word) <= letters:
            raise InputError(f"the phrase has no letters left for {quoted(alphabet.text(word))}")
        letters -= Counter(word)
    room = min(max_words or MAX_RACK, MAX_RACK) - len(given)
    start = tuple(map(alphabet.text, given))
    if not letters or room < 1:
        return iter([] if letters or room < 0 else [start])
    search = _Search(letters, words_of(bytes(letters.elements())), alphabet)
    return (start + words for hand in search.hands(room) for words in search.spellings(hand))


class _Search:
    """The search, over alphagrams: the groups of words that share their letters.

    Alphagrams are numbered from the shortest up, and a set of them is an int with a bit for each,
    so the sets shrink as the letters run out.
    A bag of letters is an int with a byte for each letter of the phrase, so taking is subtracting.
    """

    def __init__(self, letters: Counter[int], words: list[bytes], alphabet: Alphabet) -> None:
        weights = {tile: 1 << _BITS_A_LETTER * place for place, tile in enumerate(letters)}
        groups: dict[int, list[bytes]] = {}
        for word in sorted(words, key=len, reverse=True):
            groups.setdefault(sum(map(weights.__getitem__, word)), []).append(word)
        groups = dict(reversed(groups.items()))
        self.alphabet = alphabet
        self.width = len(letters)
        self.size = letters.total()
        self.phrase = sum(weights[tile] * count for tile, count in letters.items())
        self.bags = list(groups)
        self.words = list(groups.values())
        self.numbers = {bag: number for number, bag in enumerate(groups)}
        self.lengths = [len(group[0]) for group in self.words]
        # at_most[letter][count] holds the alphagrams that need no more than that of the letter.
        counts = b"".join(bag.to_bytes(self.width, "little") for bag in self.bags)
        self.at_most = [
            [_bits_up_to(counts[place :: self.width], n) for n in range(count + 1)]
            for place, count in enumerate(letters.values())
        ]
        everything = (1 << len(groups)) - 1
        self.having = [everything ^ sets[0] for sets in self.at_most]
        lengths = bytes(self.lengths)
        self.at_least = [everything ^ _bits_up_to(lengths, n - 1) for n in range(self.size + 1)]
        self.can_deal = lru_cache(maxsize=1 << 16)(self._can_deal)

    def hands(self, room: int) -> Iterator[tuple[int, ...]]:
        return self._hands((), self.phrase, self.size, room, len(self.bags))

    def _hands(
        self, hand: tuple[int, ...], bag: int, size: int, room: int, below: int
    ) -> Iterator[tuple[int, ...]]:
        """The ways to finish a hand with `room` more alphagrams, all numbered under `below`."""
        if self.numbers.get(bag, below) < below:
            yield (*hand, self.numbers[bag])
        if room == 1 or (room > 2 and not self.can_deal(bag, size, room, below)):
            return
        # The next word is the longest of those left, so it takes at least an even share.
        choices = self._fitting(bag, below) & self.at_least[-(-size // room)]
        for number in _members(choices):
            rest = bag - self.bags[number]
            if room == 2:
                if self.numbers.get(rest, below) <= number:
                    yield (*hand, number, self.numbers[rest])
            elif rest:
                left = size - self.lengths[number]
                yield from self._hands((*hand, number), rest, left, room - 1, number + 1)

    def _can_deal(self, bag: int, size: int, room: int, below: int) -> bool:
        """Whether there is any way at all. Trying the hardest letter first ends dead ends early."""
        if self.numbers.get(bag, below) < below:
            return True
        fitting = self._fitting(bag, below)
        if room == 1 or not fitting or room * self.lengths[fitting.bit_length() - 1] < size:
            return False
        counts = zip(self.having, bag.to_bytes(self.width, "little"), strict=True)
        hardest = min((fitting & having for having, count in counts if count), key=int.bit_count)
        return any(
            self.can_deal(bag - self.bags[n], size - self.lengths[n], room - 1, below)
            for n in _members(hardest)
        )

    def _fitting(self, bag: int, below: int) -> int:
        fitting = (1 << below) - 1
        for sets, count in zip(self.at_most, bag.to_bytes(self.width, "little"), strict=True):
            fitting &= sets[count]
        return fitting

    def spellings(self, hand: tuple[int, ...]) -> Iterator[tuple[str, ...]]:
        """Each set of words for a hand. An alphagram dealt twice gives each pair once."""
        choices = [
            combinations_with_replacement(map(self.alphabet.text, self.words[n]), len(list(same)))
            for n, same in groupby(hand)
        ]
        return (tuple(chain(*words)) for words in product(*choices))


def _bits_up_to(counts: bytes, limit: int) -> int:
    """An int whose nth bit says whether the nth count is at most the limit."""
    return int(counts.translate((b"1" * (limit + 1)).ljust(256, b"0"))[::-1] or b"0", 2)


def _members(bits: int) -> Iterator[int]:
    """From the highest down."""
    digits = bin(bits)
    place = digits.find("1")
    while place >= 0:
        yield len(digits) - 1 - place
        place = digits.find("1", place + 1)

"""The two quickest ways that we know to search a rack in Python without compiling anything.

Both answer as a Finder does: (word, score) pairs, highest score first and ties in the list's order.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordrack import Lexicon

Answer = tuple[str, int]
Rack = Sequence[str]  # of tiles, with "?" for a blank


class Subsets:
    """A dict of words by their letters, asked about every subset of a rack. It takes no blanks."""

    def __init__(self, lexicon: Lexicon) -> None:
        language = lexicon.language
        # Four bits count each letter, so the key of some tiles is the sum of theirs.
        self.keys = {tile: 16**number for number, tile in enumerate(language.tiles)}
        shelves = defaultdict(list)
        for place, word in enumerate(lexicon):
            tiles = language.spell(word)
            if len(tiles) < 16:
                score = int(sum(language.values[tile] for tile in tiles))
                rank = place - score * 2**32
                shelves[sum(self.keys[tile] for tile in tiles)].append((rank, (word, score)))
        self.shelves = dict(shelves)

    def ranked(self, rack: Rack) -> list[tuple[int, Answer]]:
        subsets = {0}
        for tile in rack:
            subsets.update(list(map(self.keys[tile].__add__, subsets)))
        shelves = filter(None, map(self.shelves.get, subsets))
        return [entry for shelf in shelves for entry in shelf]

    def words(self, rack: Rack) -> list[str]:
        return [answer[0] for _, answer in sorted(self.ranked(rack))]

    def count(self, rack: Rack) -> int:
        return len(self.ranked(rack))

    def find(self, rack: Rack) -> list[Answer]:
        return [answer for _, answer in sorted(self.ranked(rack))]

    def best(self, rack: Rack) -> Answer | None:
        ranked = self.ranked(rack)
        return min(ranked)[1] if ranked else None


class Columns:
    """NumPy columns that say which words have a first E, a second E and so on.

    There is a set of them for each rack size, with only the words that are short enough.
    """

    def __init__(self, lexicon: Lexicon, size: int) -> None:
        self.values = {tile: int(value) for tile, value in lexicon.language.values.items()}
        spelt = ((word, lexicon.language.spell(word)) for word in lexicon)
        short = {word: tiles for word, tiles in spelt if len(tiles) <= size}
        self.texts = np.array(list(short), object)
        self.lengths = np.array([len(tiles) for tiles in short.values()], np.int8)
        self.columns: dict[tuple[str, int], NDArray[np.int8]]
        self.columns = defaultdict(lambda: np.zeros(len(short), np.int8))
        for row, tiles in enumerate(short.values()):
            for copy in copies(tiles):
                self.columns[copy][row] = 1

    def rows(self, real: list[tuple[str, int]], blanks: int) -> NDArray[np.intp]:
        unmet = self.lengths.copy()
        for copy in real:
            unmet -= self.columns[copy]
        return (unmet <= blanks).nonzero()[0]

    def rows_and_scores(self, rack: Rack) -> tuple[NDArray[np.intp], NDArray[np.int16]]:
        real = real_copies(rack)
        rows = self.rows(real, len(rack) - len(real))
        used = np.array([self.columns[copy][rows] for copy in real])
        return rows, np.array([self.values[tile] for tile, _ in real], np.int16) @ used

    def words(self, rack: Rack) -> list[str]:
        rows, scores = self.rows_and_scores(rack)
        words: list[str] = self.texts[rows[(-scores).argsort(kind="stable")]].tolist()
        return words

    def count(self, rack: Rack) -> int:
        return len(self.rows(real_copies(rack), rack.count("?")))

    def find(self, rack: Rack) -> list[Answer]:
        rows, scores = self.rows_and_scores(rack)
        order = (-scores).argsort(kind="stable")
        return list(zip(self.texts[rows[order]].tolist(), scores[order].tolist(), strict=True))

    def best(self, rack: Rack) -> Answer | None:
        rows, scores = self.rows_and_scores(rack)
        if not rows.size:
            return None
        first = scores.argmax()
        return self.texts[rows[first]], int(scores[first])


def copies(tiles: Sequence[str]) -> list[tuple[str, int]]:
    """Each tile, with how many of its letter came before it."""
    return [(tile, n) for tile, count in Counter(tiles).items() for n in range(count)]


def real_copies(rack: Rack) -> list[tuple[str, int]]:
    return [copy for copy in copies(rack) if copy[0] != "?"]

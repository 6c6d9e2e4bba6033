"""Kernel: the depth-first walk that finds the words of a rack, counting each tile."""

from collections.abc import Sequence
from math import gcd
from typing import TYPE_CHECKING, Any

from ...base.errors import InputError
from ...base.limits import MAX_RACK, MAX_WORD
from ..graph.dawg import Dawg
from ..match import Haul, Match, one_string
from .index import Index
from .sieve import Sieve

if TYPE_CHECKING:
    from ..graph.bits import cython
else:
    try:
        import cython
    except ImportError:
        from ..graph.bits import cython

if not cython.compiled:
    from ..graph.bits import FLAG, TILES, bit, lowest, u8s


class Search:
    """A DAWG with one set of constraints and scores. Threads can share it."""

    def __init__(
        self,
        dawg: Dawg,
        letters: Sequence[str],
        sieve: Sieve,
        values: Sequence[int] = (),
        by_length: Sequence[int] = (),
        bonuses: Sequence[tuple[Sieve, int]] = (),
    ) -> None:
        extras = [points for _, points in bonuses]
        largest = MAX_WORD * max(map(abs, [0, *values])) + max(map(abs, [0, *by_length]))
        if largest + sum(map(abs, extras)) >> 61:
            raise InputError("these rules' scores add up to more than can be counted exactly")
        self.dawg = dawg
        self.letters = one_string(letters)
        self.sieve = sieve
        # Counting in the largest common unit keeps scores small, and so ranked in one pass.
        self.unit = unit = gcd(*values, *by_length, *extras) or 1
        self.values = [0] * 64
        self.by_length = [0] * 101
        for tile, points in enumerate(values[:63]):
            self.values[tile] = points // unit
        for length, points in enumerate(by_length[: MAX_WORD + 1]):
            self.by_length[length] = points // unit
        self.bonuses = [(when, points // unit) for when, points in bonuses]
        self.top_bonus = sum([points // unit for points in extras if points > 0])
        # For racks of up to 7, 10, 15 and more tiles. An index knows nothing of a rack's size.
        self.indexes: list[Index | None] = [None] * 4
        self.patience = [30_000, 60_000, 90_000, 0]  # in words found
        if not cython.compiled:  # uncompiled, a small rack takes up to twice as long by an index
            self.patience = [1 << 60, 1 << 60, 90_000, 0]
        if sieve.exact or [when for when, _ in bonuses if when.exact]:
            self.patience = [0, 0, 0, 0]

    def find(self, rack: bytes | None, ranked: bool, top: int) -> list[Match]:
        """The first `top` words, by score if `ranked` and else in the alphabet's order."""
        return self.gather(rack, ranked, False).matches(self.letters, rack, self.unit, top)

    def best(self, rack: bytes | None) -> Match | None:
        found = self.gather(rack, False, True).matches(self.letters, rack, self.unit, 1)
        return found[0] if found else None

    def gather(self, rack: bytes | None, ranked: bool, best_only: bool) -> Haul:
        """Walk, until walking racks of about this size has cost as much as indexing would."""
        size = 100 if rack is None else len(rack)
        shelf = (size > 7) + (size > 10) + (size > 15)
        index = self.indexes[shelf]
        if index is not None and rack is not None:
            return index.scan(rack, ranked, best_only)
        walk = Walk().start(self, rack)
        if best_only:
            walk.keep_best()
        walk.run()
        if self.patience[shelf] > 0:
            self.patience[shelf] -= min(50 + walk.haul.count, self.patience[shelf])
            if not self.patience[shelf]:
                self.make_index(shelf)
        if ranked:
            walk.haul.rank()
        return walk.haul

    def make_index(self, shelf: int) -> None:
        """Index the words that the rules admit, unless there are too many to keep."""
        walk = Walk().start(self, None)
        walk.longest = min(walk.longest, (7, 10, 15)[shelf])
        walk.limit = 500_000
        walk.run()
        if walk.haul.count <= walk.limit:
            self.indexes[shelf] = Index().build(walk.haul, self.values)

    def weigh(self, words: list[bytes], rack: bytes | None, sift: bool) -> list[Match]:
        """Matches for given words; with `sift`, only for those that a walk would find."""
        walk = Walk().start(self, rack)
        for word in words:
            if not sift or (self.dawg.has(word) and self.sieve.admits(word, walk.rack_size)):
                walk.weigh(word)
        return walk.haul.matches(self.letters, rack, self.unit, len(words))

    def extras(self, word: Any, length: int, rack_size: int) -> int:
        """What a word scores beyond its letters."""
        score: int = self.by_length[length]
        for when, points in self.bonuses:
            if when.accepts(word, length, rack_size):
                bonus = points
                score += bonus
        return score


class Walk:
    """The state of one search."""

    def start(self, search: Search, rack: bytes | None) -> "Walk":
        self.search = search
        self.sieve = search.sieve
        self.masks, self.bases = search.dawg.masks, search.dawg.bases
        self.haul = Haul().start(128)
        self.limit = 1 << 30
        self.path = [0] * 101
        self.rack = [0] * 64
        self.used = [0] * 64
        self.held = 0
        self.best_only = False
        self.rack_size = -1 if rack is None else len(rack)
        if rack is None:
            self.held = TILES
            for tile in range(63):
                self.rack[tile] = MAX_WORD
        elif len(rack) > MAX_RACK:
            raise ValueError("not a rack")
        else:
            for tile in rack:
                self.rack[tile & 63] += 1
                self.held |= bit(tile & 63) & TILES
        self.shortest = self.sieve.shortest
        self.longest = self.sieve.longest
        if rack is not None:
            self.longest = min(self.longest, self.rack_size)
        if self.sieve.exact:
            self.shortest = max(self.shortest, self.rack_size)
        self.picky = self.sieve.picky or len(search.bonuses) > 0 or self.sieve.exact
        self.careful = self.picky or self.shortest > 3 or rack is None
        return self

    def keep_best(self) -> None:
        self.best_only = self.careful = True
        self.top_extras = self.search.by_length[1]
        for length in range(2, self.longest + 1):
            self.top_extras = max(self.top_extras, self.search.by_length[length])
        self.top_extras += self.search.top_bonus

    def run(self) -> int:
        blanks = self.rack[63]
        todo = self.masks[0] & self.sieve.allowed[0] & (TILES if blanks else self.held)
        return self.descend(self.bases[0], todo, 0, self.held, blanks, 0, 0)

    def descend(
        self, base: int, todo: int, depth: int, held: int, blanks: int, score: int, code: int
    ) -> int:
        """Try each tile of `todo` after the `depth` tiles of the path.

        `held` is the set of real tiles still on the rack. They go before blanks, so a word is
        reached once only, and words come in the alphabet's order.
        """
        allowed = self.sieve.allowed[depth + 1]
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            slot = base + tile
            mask = self.masks[slot]
            left = self.rack[tile] - self.used[tile]
            real = left > 0
            next_held = held & ~(bit(tile) * (left == 1))
            next_blanks = blanks - 1 + real
            next_score = score + self.search.values[tile] * real
            next_code = code << 6 | (tile + 1)
            self.path[depth] = tile
            if mask & FLAG:
                self.record(depth + 1, next_score, next_code)
            mask &= allowed & (TILES if next_blanks else next_held)
            if mask:
                self.used[tile] += 1
                if not self.careful or self.promising(slot, depth + 1, next_held, next_score):
                    self.descend(
                        self.bases[slot], mask, depth + 1, next_held, next_blanks, next_score,
                        next_code,
                    )  # fmt: skip
                self.used[tile] -= 1
        return 0

    def promising(self, slot: int, depth: int, held: int, score: int) -> bool:
        """False if nothing below the slot can pass the sieve, or beat the best word so far."""
        if self.haul.count > self.limit:
            return False
        sieve = self.sieve
        reach = self.search.dawg.reach[slot]
        if self.best_only and self.haul.count:
            ceiling = score + self.top_extras
            todo = held & reach
            while todo:
                tile = lowest(todo)
                todo &= todo - 1
                ceiling += max(self.search.values[tile], 0) * (self.rack[tile] - self.used[tile])
            if ceiling <= self.haul.scores[1]:
                return False
        room = min(self.search.dawg.longest[slot], self.longest - depth)
        if depth + room < self.shortest or self.search.dawg.shortest[slot] > room:
            return False
        tile = self.path[depth - 1]
        if sieve.capped & bit(tile) and self.used[tile] > sieve.most[tile]:
            return False
        todo = sieve.needed
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            if self.used[tile] < sieve.least[tile]:
                room -= sieve.least[tile] - self.used[tile]
                if room < 0 or not reach & bit(tile):
                    return False
        return bool(reach & sieve.last)

    def record(self, length: int, score: int, code: int) -> int:
        if length < self.shortest:
            return 0
        if not self.picky:
            score += self.search.by_length[length]
        elif self.sieve.accepts(self.path, length, self.rack_size):
            score += self.search.extras(self.path, length, self.rack_size)
        else:
            return 0
        if self.best_only and self.haul.count:
            if score <= self.haul.scores[1]:
                return 0
            self.haul.count = 0
        if length > 10:
            code = self.haul.keep_long(self.path, 0, length)
        return self.haul.add(code, score)

    def weigh(self, word: bytes) -> int:
        """Score one word, if the rack can make it."""
        tiles, length = u8s(word), len(word)
        if length > MAX_WORD:
            raise ValueError("not a word")
        score = self.search.extras(tiles, length, self.rack_size)
        blanks = code = 0
        for place in range(length):
            tile = tiles[place] & 63
            self.used[tile] += 1
            if self.used[tile] > self.rack[tile]:
                blanks += 1
            else:
                score += self.search.values[tile]
            code = code << 6 | (tile + 1)
        for place in range(length):
            self.used[tiles[place] & 63] = 0
        if blanks > self.rack[63]:
            return 0
        return self.haul.add(self.haul.keep_long(tiles, 0, length) if length > 10 else code, score)


def plain_rack(text: object, table: bytes) -> bytes | None:
    """The tiles of a rack of ASCII letters and blanks, or None. It saves 0.3 µs of 4 a rack."""
    if not isinstance(text, str) or len(table) < 128:
        return None
    letters: str = text
    tiles = [0] * 100
    if len(letters) > 100:
        return None
    for place in range(len(letters)):
        code = ord(letters[place])
        if code > 127 or table[code] > 63:
            return None
        tiles[place] = table[code]
    return bytes(tiles[: len(letters)])

"""Kernel: a second index on the letters of short words, which tests 64 of them at a time.

A plane has one bit a word: "has at least n of this letter". Each real tile of a rack picks a
plane, and a word can be made if its bits in those planes, plus the blanks, reach its length.
It is from 1.2 times as fast as the walk, for `find` on seven tiles, to 3 times, for `best` on 15.
"""

from typing import TYPE_CHECKING, Any

from ..match import Haul

if TYPE_CHECKING:
    from ..graph.bits import cython
else:
    try:
        import cython
    except ImportError:
        from ..graph.bits import cython

if not cython.compiled:
    from ..graph.bits import FLAG, TILES, bit, i64s, lowest, u8s, u32s, u64s


class Index:
    """Words of up to 15 tiles, in blocks of 64 that are sorted to share their rarest letters."""

    def build(self, words: Haul, values: Any) -> "Index":
        """Index alphabetical words whose scores count every letter at `values`."""
        self.words = words
        self.long_words = bytes(words.long_words or b"")
        self.spill = u8s(self.long_words)
        self.values = values
        self.blocks = (words.count + 63) // 64
        self.groups = (self.blocks + 63) // 64
        # Plane 0 is empty. Planes 1 to 4 are the bits of 15 - length, and 5 marks the words.
        self.plane_of = [0] * 1024  # by 16 * tile + n - 1
        self.uses = [0] * 64
        planes = self.number_planes()
        self.buffers = [
            bytearray(8 * self.blocks * planes),
            bytearray(8 * 64 * self.groups),
            bytearray(8 * words.count),
            bytearray(4 * words.count),
            bytearray(4 * words.count),
        ]
        self.planes = u64s(self.buffers[0])
        # For each group of 64 blocks and each letter: the blocks all of whose words have it.
        self.shared = u64s(self.buffers[1])
        self.extras = i64s(self.buffers[2])  # by word: what it scores beyond its letters
        self.numbers = u32s(self.buffers[3])  # by bit of a plane: the word that it stands for
        self.standings = u32s(self.buffers[4])  # by bit of a plane: its word's place in `ranked`
        self.top_extras = self.letters = 0
        order = self.by_letters()
        for n in range(words.count):
            self.numbers[n] = order.codes[2 * n]
            self.mark(n)
        for block in range(self.blocks):
            self.summarise(block)
        self.rank_words()
        return self

    def rank_words(self) -> int:
        """Rank all the words once. Without blanks, a rack's words score just as they do here."""
        count = self.words.count
        self.ranked = Haul().start(count + 1)
        self.ranked.count = count
        for n in range(count):
            word = self.numbers[n]
            self.ranked.codes[2 * word] = n
            self.ranked.scores[2 * word + 1] = self.words.scores[2 * word + 1]
        self.ranked.rank()
        for place in range(count):
            n = self.ranked.codes[2 * place]
            self.standings[n] = place
            self.ranked.codes[2 * place] = self.words.codes[2 * self.numbers[n]]
        return 0

    def by_letters(self) -> Haul:
        """The words' numbers, sorted by their sets of letters with the rarest letter first."""
        tiles, rarity = [0] * 16, [0] * 64
        for tile in range(63):
            for other in range(63):
                if self.uses[other] > self.uses[tile]:
                    rarity[tile] += 1
        order = Haul().start(self.words.count + 1)
        for n in range(self.words.count):
            key = 0
            for place in range(self.spell(n, tiles)):
                key |= bit(rarity[tiles[place]])
            order.add(n, key)
        order.rank()
        return order

    def spell(self, n: int, tiles: Any) -> int:
        """Put the tiles of word n, in any order, into `tiles`, and return how many they are."""
        code = self.words.codes[2 * n]
        length = 0
        if code & FLAG:
            code &= TILES
            for length in range(self.spill[code]):
                tiles[length] = self.spill[code + 1 + length]
            return length + 1
        while code:
            tiles[length] = (code & 63) - 1
            code >>= 6
            length += 1
        return length

    def number_planes(self) -> int:
        planes = 6
        tiles, counts = [0] * 16, [0] * 64
        for n in range(self.words.count):
            length = self.spell(n, tiles)
            for place in range(length):
                counts[tiles[place]] = 0
            for place in range(length):
                key = 16 * tiles[place] + counts[tiles[place]]
                counts[tiles[place]] += 1
                self.uses[tiles[place]] += 1
                if not self.plane_of[key]:
                    self.plane_of[key] = planes
                    planes += 1
        return planes

    def mark(self, n: int) -> None:
        tiles, counts = [0] * 16, [0] * 64
        word = self.numbers[n]
        length = self.spell(word, tiles)
        block, flag = n >> 6, bit(n & 63)
        extras = self.words.scores[2 * word + 1]
        for place in range(length):
            tile = tiles[place]
            self.planes[self.plane_of[16 * tile + counts[tile]] * self.blocks + block] |= flag
            counts[tile] += 1
            self.letters |= bit(tile)
            extras -= self.values[tile]
        for place in range(5):
            if (31 - length) >> place & 1:
                self.planes[(place + 1) * self.blocks + block] |= flag
        self.extras[word] = extras
        self.top_extras = max(self.top_extras, extras) if n else extras

    def summarise(self, block: int) -> None:
        words = self.planes[5 * self.blocks + block]
        for tile in range(64):
            # No tile is numbered 63, so that place marks the blocks that exist.
            if tile == 63 or self.planes[self.plane_of[16 * tile] * self.blocks + block] == words:
                self.shared[block // 64 * 64 + tile] |= bit(block & 63)

    def scan(self, rack: bytes, ranked: bool, best_only: bool) -> Haul:
        """The words of a rack of up to 15 tiles, as a walk would find and maybe rank them."""
        haul = Haul().start(1 if best_only else 128)
        starts, values, counts, bits = [0] * 16, [0] * 16, [0] * 64, [0] * 16
        reals = 0
        ceiling = self.top_extras
        for tile in rack:
            if tile < 63:
                starts[reals] = self.plane_of[16 * tile + counts[tile]] * self.blocks
                values[reals] = self.values[tile]
                ceiling += max(self.values[tile], 0)
                counts[tile] += 1
                reals += 1
        blanks = len(rack) - reals
        for n in range(reals, len(rack) + 1):
            starts[n] = 5 * self.blocks
        excesses = [0] * 64  # the planes of one more of each letter than the rack has
        lacked = [0] * 64
        letters = lacks = 0
        todo = self.letters
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            excesses[letters] = self.plane_of[16 * tile + counts[tile]] * self.blocks
            letters += 1
            lacked[lacks] = tile
            lacks += counts[tile] == 0
        by_standing = ranked and not blanks  # it saves sorting: 15% of the time, 22% on 15 tiles
        if by_standing:
            buffer = bytearray(8 * (self.blocks + self.groups))
            marks = u64s(buffer)
        for group in range(self.groups):
            todo = self.blocks_to_try(group, lacked, lacks, blanks)
            while todo:
                block = 64 * group + lowest(todo)
                todo &= todo - 1
                if blanks:
                    hits = self.covered(block, starts, bits, reals + blanks + 1)
                else:
                    hits = self.within(block, excesses, letters)
                if not hits:
                    continue
                if by_standing:
                    self.stand(marks, block, hits)
                elif not best_only:
                    self.collect(haul, block, hits, bits, values, reals if blanks else 0)
                else:
                    for n in range(reals):
                        bits[n] = self.planes[starts[n] + block]
                    self.improve(haul, block, hits, bits, values, reals, ceiling)
        if by_standing:
            return self.in_standing(haul, marks)
        haul.rank()
        self.with_codes(haul, blanks > 0 or best_only)
        if ranked:
            haul.rank()
        return haul

    def stand(self, marks: Any, block: int, hits: int) -> None:
        """Set a bit for each hit's standing and, after those, one for each 64 that have any."""
        while hits:
            place = self.standings[64 * block + lowest(hits)]
            hits &= hits - 1
            marks[place >> 6] |= bit(place & 63)
            marks[self.blocks + (place >> 12)] |= bit(place >> 6 & 63)

    def in_standing(self, haul: Haul, marks: Any) -> Haul:
        for group in range(self.groups):
            parts = marks[self.blocks + group]
            while parts:
                part = 64 * group + lowest(parts)
                parts &= parts - 1
                places = marks[part]
                while places:
                    place = 64 * part + lowest(places)
                    places &= places - 1
                    code = self.code_in(haul, self.ranked.codes[2 * place])
                    haul.add(code, self.ranked.scores[2 * place + 1])
        return haul

    def blocks_to_try(self, group: int, lacked: Any, count: int, blanks: int) -> int:
        """Of 64 blocks, those whose words share no more lacked letters than there are blanks."""
        one = two = three = 0
        for n in range(count):
            blocks = self.shared[64 * group + lacked[n]]
            if blanks:
                three |= two & blocks
                two |= one & blocks
            one |= blocks
        hopeless = one if blanks == 0 else two if blanks == 1 else three if blanks == 2 else 0
        present: int = self.shared[64 * group + 63]
        return present & ~hopeless

    def within(self, block: int, excesses: Any, count: int) -> int:
        """The words that have too many of no letter: `covered` without blanks, in fewer steps."""
        planes = self.planes
        misses = 0
        for n in range(count):
            misses |= planes[excesses[n] + block]
        words: int = planes[5 * self.blocks + block]
        return words & ~misses

    def covered(self, block: int, starts: Any, bits: Any, count: int) -> int:
        """Add planes to 15 - length, in four bits a word: a carry out of those is a hit."""
        planes, blocks = self.planes, self.blocks
        ones, twos = planes[blocks + block], planes[2 * blocks + block]
        fours, eights = planes[3 * blocks + block], planes[4 * blocks + block]
        hits = 0
        for n in range(count):
            carry = bits[n] = planes[starts[n] + block]
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            fours, carry = fours ^ carry, fours & carry
            eights, carry = eights ^ carry, eights & carry
            hits |= carry
        return hits

    def collect(self, haul: Haul, block: int, hits: int, bits: Any, values: Any, reals: int) -> int:
        """Add each hit as what `reals` tiles score in it, to be ranked by minus its number."""
        while haul.count + 64 > haul.room:
            haul.grow()
        count = haul.count
        while hits:
            place = lowest(hits)
            hits &= hits - 1
            word = self.numbers[64 * block + place]
            haul.scores[2 * count] = letters_score(place, bits, values, reals)
            haul.scores[2 * count + 1] = -word
            count += 1
        haul.count = count
        return 0

    def improve(
        self, haul: Haul, block: int, hits: int, bits: Any, values: Any, reals: int, ceiling: int
    ) -> None:
        """Keep only the best hit so far, in the form that `collect` gives."""
        best = haul.scores[0] + self.extras[-haul.scores[1]] if haul.count else 0
        for n in range(reals if haul.count else 0):
            # Without a tile that is worth more than the gap to the ceiling, no word can win.
            hits &= bits[n] if values[n] > ceiling - best else hits
        while hits:
            place = lowest(hits)
            hits &= hits - 1
            letters = letters_score(place, bits, values, reals)
            if haul.count and letters + self.top_extras < best:
                continue
            word = self.numbers[64 * block + place]
            score = letters + self.extras[word]
            if not haul.count or score > best or (score == best and -word > haul.scores[1]):
                haul.scores[0], haul.scores[1], haul.count, best = letters, -word, 1, score

    def with_codes(self, haul: Haul, has_letters: bool) -> int:
        """Turn hits into codes and scores. In a pass of their own, the cache misses overlap."""
        for n in range(haul.count):
            word = -haul.scores[2 * n + 1]
            if has_letters:
                haul.scores[2 * n + 1] = haul.scores[2 * n] + self.extras[word]
            else:
                haul.scores[2 * n + 1] = self.words.scores[2 * word + 1]
            haul.codes[2 * n] = self.code_in(haul, self.words.codes[2 * word])
        return 0

    def code_in(self, haul: Haul, code: int) -> int:
        """A word's code for that haul, which keeps its own copy of a long word."""
        if not code & FLAG:
            return code
        code &= TILES
        return haul.keep_long(self.spill, code + 1, self.spill[code])


def letters_score(place: int, bits: Any, values: Any, reals: int) -> int:
    score = 0
    for n in range(reals):
        used = bits[n] >> place & 1
        score += values[n] * used
    return score

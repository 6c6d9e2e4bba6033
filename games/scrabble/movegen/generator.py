"""Kernel: every legal move. docs/architecture.md says why the method works."""

from collections.abc import Sequence
from math import gcd
from typing import TYPE_CHECKING

from ....base.errors import InputError
from ....lexicon.graph.dawg import Dawg
from ....lexicon.match import Haul

if TYPE_CHECKING:
    from ....lexicon.graph.bits import cython
else:
    try:
        import cython
    except ImportError:
        from ....lexicon.graph.bits import cython

if not cython.compiled:
    from ....lexicon.graph.bits import FLAG, TILES, bit, lowest, u8s

# A square holds a tile's number, plus 64 if a blank plays it, or 255 if it is empty.
# A move's code holds its tiles likewise in 7 bits each, the last one lowest; then from bit 49
# their count, from bit 52 the first one's square, and in bit 61 whether it goes down.


class Generator:
    """A DAWG with a board's premiums and values. It never changes, so threads can share it."""

    def __init__(
        self, dawg: Dawg, premiums: Sequence[tuple[int, int]], values: Sequence[int], bonus: int
    ) -> None:
        self.size = round(len(premiums) ** 0.5)
        if self.size * self.size != len(premiums) or not 0 < self.size <= 21 or len(values) > 63:
            raise ValueError("not a board")
        self.dawg = dawg
        self.unit = unit = gcd(*values, bonus) or 1
        self.bonus = bonus // unit
        self.has_negatives = min(values) < 0
        self.values = [0] * 128
        self.letter_premiums = [0] * 441
        self.word_premiums = [0] * 441
        for tile, points in enumerate(values):
            self.values[tile] = points // unit
        for square, (letter, word) in enumerate(premiums):
            self.letter_premiums[square], self.word_premiums[square] = letter, word

    def moves(self, squares: bytes, rack: bytes) -> Haul:
        """Every move, highest score first."""
        turn = Turn().start(self, squares, rack)
        turn.run()
        turn.haul.rank()
        turn.lead_with_best()
        return turn.haul

    def best(self, squares: bytes, rack: bytes, leaves: list[int] | None) -> Haul:
        """The first of `moves`, if any; with `leaves`, the best by score plus what it leaves.

        `leaves[n]` is the worth, in points, of keeping the tiles of the sorted rack at n's bits.
        """
        turn = Turn().start(self, squares, rack)
        turn.best_only = True
        if leaves is not None:
            for held in range(min(len(leaves), 128)):
                turn.leaves[held] = leaves[held]
                turn.top_leave = max(turn.top_leave, turn.leaves[held])
        turn.run()
        return turn.haul


def encode(rows: tuple[tuple[str, ...], ...], codes: dict[str, int]) -> bytes:
    """The squares of a position. A KeyError names a tile that has no code."""
    squares = [0] * 441
    count = 0
    for row in rows:
        if len(row) != len(rows) or len(row) > 21:
            raise InputError("the board must be square, with at most 21 rows")
        for text in row:
            squares[count] = codes[text] if text else 255
            count += 1
    return bytes(squares[:count])


def decode(
    code: int, rows: tuple[tuple[str, ...], ...], texts: dict[int, str]
) -> tuple[tuple[int, int, str], ...]:
    """The row, column and text of each new tile of a move."""
    down, square, count = code >> 61 & 1, code >> 52 & 511, code >> 49 & 7
    row, column = square // len(rows), square % len(rows)
    placed: list[tuple[int, int, str]] = []
    while len(placed) < count:
        if not rows[row][column]:
            placed.append((row, column, texts[code >> 7 * (count - 1 - len(placed)) & 127]))
        row += down
        column += 1 - down
    return tuple(placed)


class Turn:
    """The state of one search. Tiles on the rack are the bits of an int, `held`, blanks highest."""

    def start(self, generator: Generator, squares: bytes, rack: bytes) -> "Turn":
        if len(squares) != generator.size * generator.size or len(rack) > 7:
            raise ValueError("not a position on this board")
        self.generator = generator
        self.masks, self.bases = generator.dawg.masks, generator.dawg.bases
        self.size = generator.size
        self.buffer = squares
        self.squares = u8s(squares)
        self.haul = Haul().start(256)
        self.best_only = self.all_seven = False
        self.best_worth = self.top_leave = 0
        self.leaves = [0] * 128
        # All rows and then all columns, end to end, with an empty edge before and after each.
        self.line = [255] * 925
        if not cython.compiled:  # in C they start as zeros
            # By gap, which is an empty square or an edge of `line`:
            self.places = [0] * 925
            self.heads = [0] * 925  # its square and direction, as in a move's code from bit 52
            self.allowed = [0] * 925
            self.crossed = [0] * 925
            self.cross_scores = [0] * 925
            self.behind = [0] * 925  # what the old tiles since the last gap score
            self.tops = [0] * 925  # the highest value that the rack can put there
        self.edge = 0  # the last gap so far
        self.picks = [0] * 256
        self.weights = [0] * 7
        self.hold(bytes(sorted(rack)))
        return self

    def hold(self, rack: bytes) -> None:
        self.takers = [0] * 64  # the tiles on the rack that can play each letter
        self.playable = [0] * 128  # the letters that each part of the rack can play
        self.blanks = self.rack_value = self.top_value = 0
        self.rack_size = len(rack)
        self.whole_rack = (1 << len(rack)) - 1
        for place in range(len(rack)):
            tile = rack[place] & 63
            if tile == 63:
                self.blanks |= 1 << place
            self.takers[tile] |= 1 << place
            self.rack_value += self.generator.values[tile]
            self.top_value = max(self.top_value, self.generator.values[tile])
            for held in range(1 << place):
                self.playable[held | 1 << place] = self.playable[held] | (
                    TILES if tile == 63 else bit(tile)
                )
        for tile in range(63):
            self.takers[tile] |= self.blanks

    def run(self) -> int:
        self.list_prefixes()
        self.spans = Haul().start(256)
        is_empty = not self.find_tiles()
        for down in range(1 if is_empty else 2):
            for line in range(self.size):
                edge = self.edge
                if is_empty and line == self.size // 2:
                    self.read_line(line, down)
                    self.play_line(edge, bit(line + 1))
                elif self.is_near_tiles(line, down):
                    self.play_line(edge, self.read_line(line, down))
        self.spans.rank()  # a high score found early saves a fifth of the time
        for n in range(self.spans.count):
            if not self.may_win(self.spans.scores[2 * n + 1]):
                break
            span = self.spans.codes[2 * n]
            self.all_seven = span & 8
            self.play_anchor(span >> 4, span & 7, span & 7)
        return 0

    def find_tiles(self) -> bool:
        """Note each line's tiles as a set of places, and say whether the board has any."""
        self.filled = [0] * 46  # row n is at n + 1 and column n at n + 24, between empty ones
        anywhere = 0
        for row in range(self.size):
            places = 0
            for column in range(self.size):
                is_tile = self.squares[row * self.size + column] != 255
                places |= is_tile << column
                self.filled[24 + column] |= is_tile << row
            self.filled[1 + row] = places
            anywhere |= places
        return anywhere != 0

    def is_near_tiles(self, line: int, down: int) -> bool:
        n = 23 * down + line
        return (self.filled[n] | self.filled[n + 1] | self.filled[n + 2]) != 0

    def list_prefixes(self) -> int:
        """Walk the rack once for all anchors, and group what it can start by length and last tile.

        A prefix is its tiles (as `codes`) and its slot and what it leaves (as `scores`).
        """
        found = Haul().start(256)
        self.starts = [0] * 513
        self.add_prefixes(found, 0, self.whole_rack, 1, 0)
        total = 0
        for group in range(513):
            total += self.starts[group]
            self.starts[group] = total
        self.prefixes = Haul().start(found.count + 1)
        for n in range(found.count):
            group = 64 * (found.scores[2 * n + 1] & 7) + (found.codes[2 * n] & 63)
            self.starts[group] -= 1
            place = self.starts[group]
            self.prefixes.codes[2 * place] = found.codes[2 * n]
            self.prefixes.scores[2 * place + 1] = found.scores[2 * n + 1]
        return 0

    def add_prefixes(self, found: Haul, slot: int, held: int, length: int, code: int) -> int:
        todo = self.masks[slot] & self.playable[held]
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            child = self.bases[slot] + tile
            takers = held & self.takers[tile]
            left = held ^ (takers & -takers)
            found.add(code << 7 | tile, child << 10 | left << 3 | length)
            self.starts[64 * length + tile] += 1
            if self.masks[child] & self.playable[left]:
                self.add_prefixes(found, child, left, length + 1, code << 7 | tile)
        return 0

    def read_line(self, line: int, down: int) -> int:
        """Add the line's gaps, and return the set of those that touch a tile; its edge is 0."""
        step = self.size if down else 1
        side = 1 if down else self.size
        edge, gap = self.edge, self.edge + 1
        start = self.places[edge] + 1
        crossed = self.filled[23 * down + line] | self.filled[23 * down + line + 2]
        anchors = 0
        for place in range(self.size):
            square = line * side + place * step
            tile = self.line[start + place] = self.squares[square]
            if tile != 255:
                self.behind[gap] += self.generator.values[tile & 127]
                anchors |= 3 * bit(gap - edge - 1)
                continue
            self.places[gap], self.heads[gap] = start + place, down << 9 | square
            self.allowed[gap], self.tops[gap] = TILES, self.top_value
            if crossed >> place & 1:
                across = self.filled[24 - 23 * down + place]
                before, after = 0, lowest(~(across >> line + 1))
                while before < line and across >> line - before - 1 & 1:
                    before += 1
                self.cross_check(gap, square, side, before, after)
                anchors |= bit(gap - edge)
            gap += 1
        self.places[gap], self.edge = start + self.size, gap
        return anchors & (bit(gap - edge) - 2)

    def cross_check(self, gap: int, square: int, side: int, before: int, after: int) -> None:
        """Find which tiles make a word across the line here, and what the old ones score."""
        slot = allowed = top = 0
        for n in range(-before, after + 1):
            if n:
                tile = self.squares[square + n * side]
                self.cross_scores[gap] += self.generator.values[tile & 127]
                if n < 0 and slot >= 0:
                    slot = self.follow(slot, tile)
        todo = self.masks[slot] & self.playable[self.whole_rack] if slot >= 0 else 0
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            end = self.bases[slot] + tile
            n = 1
            while n <= after and end >= 0:
                end = self.follow(end, self.squares[square + n * side])
                n += 1
            if end >= 0 and self.masks[end] & FLAG:
                allowed |= bit(tile)
                top = max(top, self.generator.values[tile] * (self.takers[tile] != self.blanks))
        self.allowed[gap], self.tops[gap], self.crossed[gap] = allowed, top, 1

    def follow(self, slot: int, tile: int) -> int:
        if not self.masks[slot] & bit(tile & 63) & TILES:
            return -1
        child: int = self.bases[slot] + (tile & 63)
        return child

    def play_line(self, edge: int, anchors: int) -> int:
        """A move belongs to the first anchor that it covers, so none is found twice."""
        last = edge
        while anchors:
            anchor = edge + lowest(anchors)
            anchors &= anchors - 1
            room = min(anchor - last, 7)
            last = anchor
            if not self.best_only or self.generator.has_negatives:
                self.play_anchor(anchor, 1, room)
            elif self.allowed[anchor]:
                for lead in range(1, room + 1):
                    self.add_spans(anchor, lead)
        return 0

    def add_spans(self, anchor: int, lead: int) -> int:
        """Note a ceiling for the moves whose `lead`th tile is on the anchor, and one for bingos.

        A span's code is its anchor from bit 4, whether it is for bingos in bit 3, and its lead.
        """
        first = anchor + 1 - lead
        multiplier, beside, ceiling = 1, 0, 0
        word = self.behind[first] + self.rack_value
        gap = first
        while gap < first + self.rack_size and self.allowed[gap]:
            letter = self.generator.letter_premiums[self.heads[gap] & 511]
            premium = self.generator.word_premiums[self.heads[gap] & 511]
            multiplier *= premium
            word += self.behind[gap + 1] + (letter - 1) * self.tops[gap]
            across = self.cross_scores[gap] + letter * self.tops[gap]
            beside += self.crossed[gap] * premium * across
            gap += 1
            if gap - first < 7:
                ceiling = word * multiplier + beside
        if gap > anchor and lead < 7:
            self.spans.add(anchor << 4 | lead, ceiling)
        if gap - first == 7:
            ceiling = word * multiplier + beside + self.generator.bonus
            self.spans.add(anchor << 4 | 8 | lead, ceiling)
        return 0

    def may_win(self, score: int) -> bool:
        worth = score * self.generator.unit + self.top_leave
        return not self.haul.count or worth >= self.best_worth

    def play_anchor(self, anchor: int, fewest: int, most: int) -> int:
        """Try the moves that have from `fewest` to `most` new tiles up to and on the anchor."""
        place = self.places[anchor - 1] + 1
        if place == self.places[anchor]:
            return self.play_prefixes(anchor, fewest, most)
        slot = 0
        while slot >= 0 and place < self.places[anchor]:
            slot = self.follow(slot, self.line[place])
            place += 1
        return self.extend(anchor, slot, self.whole_rack, 0, 0) if slot >= 0 else 0

    def can_go_out(self, slot: int, held: int) -> bool:
        """Whether some word below the slot might take all the tiles that are held."""
        lacking = self.playable[held & ~self.blanks] & ~self.generator.dawg.reach[slot]
        return not lacking

    def play_prefixes(self, gap: int, fewest: int, most: int) -> int:
        """Try the prefixes of so many tiles whose last one may stand in this gap."""
        after = self.line[self.places[gap] + 1]
        wanted = FLAG | self.allowed[gap + 1] if after == 255 else bit(after & 63)
        allowed, codes, entries = self.allowed[gap], self.prefixes.codes, self.prefixes.scores
        start, end = self.starts[64 * fewest], self.starts[64 * most + 64]
        while start < end:
            # Picking without a branch, and then playing, saves a tenth of the best move's time.
            count = 0
            for n in range(start, min(start + 256, end)):
                self.picks[count] = n
                fits = allowed >> (codes[2 * n] & 63) & 1
                count += fits & (self.masks[entries[2 * n + 1] >> 10] & wanted != 0)
            for n in range(count):
                entry, code = entries[2 * self.picks[n] + 1], codes[2 * self.picks[n]]
                self.go_on(gap, entry >> 10, entry >> 3 & 127, entry & 7, code)
            start += 256
        return 0

    def extend(self, gap: int, slot: int, held: int, count: int, code: int) -> int:
        """Try each tile that fits this gap, after the `count` new tiles in `code`."""
        todo = self.masks[slot] & self.allowed[gap] & self.playable[held]
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            takers = held & self.takers[tile]
            left = held ^ (takers & -takers)
            self.go_on(gap, self.bases[slot] + tile, left, count + 1, code << 7 | tile)
        return 0

    def go_on(self, gap: int, slot: int, held: int, count: int, code: int) -> int:
        """With a tile in this gap, play through the old tiles after it."""
        if self.all_seven and not self.can_go_out(slot, held):
            return 0
        for place in range(self.places[gap] + 1, self.places[gap + 1]):
            slot = self.follow(slot, self.line[place])
            if slot < 0:
                return 0
        if self.masks[slot] & FLAG and not (self.all_seven and held):
            self.record(gap + 1 - count, count, held, code)
        if self.masks[slot] & self.allowed[gap + 1] & self.playable[held]:
            self.extend(gap + 1, slot, held, count, code)
        return 0

    def record(self, first: int, count: int, held: int, code: int) -> int:
        """Score the word whose new tiles fill `count` gaps from `first` on."""
        if count == 1:
            is_alone = self.places[first - 1] + 2 == self.places[first + 1]
            # One tile alone is no word, and one that makes a word across is listed across.
            if is_alone or (self.heads[first] >> 9 and self.crossed[first]):
                return 0
        multiplier = 1
        old = self.behind[first]
        score = self.generator.bonus if count == 7 else 0
        for gap in range(first, first + count):
            premium = self.generator.word_premiums[self.heads[gap] & 511]
            multiplier *= premium
            old += self.behind[gap + 1]
            score += premium * self.cross_scores[gap]
        score += old * multiplier
        for n in range(count):
            square = self.heads[first + n] & 511
            crossing = self.generator.word_premiums[square] * self.crossed[first + n]
            self.weights[n] = self.generator.letter_premiums[square] * (multiplier + crossing)
            tile = code >> 7 * (count - 1 - n) & 63
            score += self.weights[n] * self.generator.values[tile]
        head = self.heads[first] << 3 | count
        if not self.blanks:
            return self.keep(head << 49 | code, score, held)
        if self.best_only and not self.generator.has_negatives and not self.may_win(score):
            return 0
        return self.place_blanks(0, count, self.whole_rack, head << 49 | code, score)

    def place_blanks(self, start: int, count: int, held: int, code: int, score: int) -> int:
        """Keep the word once for each choice of which tiles from `start` on are blanks."""
        for n in range(start, count):
            shift = 7 * (count - 1 - n)
            tile = code >> shift & 63
            blanks = held & self.blanks
            if blanks:
                lost = self.weights[n] * self.generator.values[tile]
                left = held ^ (blanks & -blanks)
                self.place_blanks(n + 1, count, left, code | bit(shift + 6), score - lost)
            reals = held & self.takers[tile] & ~self.blanks
            if not reals:
                return 0
            held ^= reals & -reals
        return self.keep(code, score, held)

    def keep(self, code: int, score: int, held: int) -> int:
        if self.best_only:
            worth = score * self.generator.unit + self.leaves[held]
            if self.haul.count and worth < self.best_worth + (code >= self.haul.codes[0]):
                return 0
            self.best_worth = worth
            self.haul.count = 0
        return self.haul.add(code, score)

    def lead_with_best(self) -> None:
        """Of the ranked moves that tie at the top, put first the lowest code, as `keep` would."""
        codes, scores = self.haul.codes, self.haul.scores
        for n in range(1, self.haul.count):
            if scores[2 * n + 1] < scores[1]:
                break
            if codes[2 * n] < codes[0]:
                codes[0], codes[2 * n] = codes[2 * n], codes[0]

"""Kernel: the packed DAWG, and a cursor on it. docs/architecture.md describes the arrays."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..alphabet import Alphabet
    from .bits import cython
else:
    try:
        import cython
    except ImportError:
        from .bits import cython

if not cython.compiled:
    from .bits import FLAG, TILES, bit, lowest, u8s, u32s, u64s

COMPILED = cython.compiled


class Dawg:
    """Five arrays with one entry a slot. Slot 0 is the root; `bases[slot] + tile` is a child."""

    def __init__(self, arrays: Any, tile_count: int) -> None:
        view = memoryview(arrays)
        size = len(view) // 22
        if size < 64 or size * 22 != len(view) or size >> 31 or not 0 < tile_count < 64:
            raise ValueError("not a DAWG")
        self.arrays = view
        self.tile_count = tile_count
        self.masks = u64s(view[: 8 * size])  # tiles that may come next, and FLAG where a word ends
        self.reach = u64s(view[8 * size : 16 * size])  # tiles anywhere below
        self.bases = u32s(view[16 * size : 20 * size])
        self.shortest = u8s(view[20 * size : 21 * size])  # tiles to the nearest word below
        self.longest = u8s(view[21 * size :])  # and to the farthest
        if not self.stays_inside(size):
            raise ValueError("a DAWG whose arcs lead outside it")

    def stays_inside(self, size: int) -> bool:
        """Whether every arc leads to a slot. The kernels rely on this instead of bounds checks."""
        for slot in range(size):
            if (self.masks[slot] & TILES) >> self.tile_count:
                return False
            if self.bases[slot] > size - self.tile_count:
                return False
        return True

    def follow(self, slot: int, tiles: bytes) -> int:
        """The slot that the tiles lead to, or -1."""
        for tile in tiles:
            if tile >= self.tile_count or not self.masks[slot] & bit(tile):
                return -1
            slot = self.bases[slot] + tile
        return slot

    def has(self, tiles: bytes) -> bool:
        slot = self.follow(0, tiles)
        return slot >= 0 and self.masks[slot] & FLAG != 0

    def fillers(self, before: bytes, after: bytes) -> bytes:
        """The tiles that make a word when put between `before` and `after`."""
        found = bytearray()
        gap = self.follow(0, before)
        todo = self.masks[gap] & TILES if gap >= 0 else 0
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            slot = self.follow(self.bases[gap] + tile, after)
            if slot >= 0 and self.masks[slot] & FLAG:
                found.append(tile)
        return bytes(found)

    def cursor(self, alphabet: "Alphabet") -> "Cursor":
        cursor = Cursor.__new__(Cursor)
        return cursor._at(self, alphabet, alphabet.numbers, 0, "")


class Cursor:
    """A prefix that some word begins with. `Lexicon.cursor` gives the empty one."""

    def __init__(self) -> None:
        raise TypeError("cursors come from Lexicon.cursor()")

    def _at(
        self, dawg: Dawg, alphabet: "Alphabet", numbers: dict[str, int], slot: int, prefix: str
    ) -> "Cursor":
        self._dawg = dawg
        self._alphabet = alphabet
        self._numbers = numbers
        self._slot = slot
        self.prefix = prefix
        self.is_word = bool(dawg.masks[slot] & FLAG)
        return self

    def step(self, letters: str) -> "Cursor | None":
        """The cursor after these letters, or None if no word goes on with them."""
        number = self._numbers.get(letters)
        if number is None:
            tiles = self._alphabet.spell_all([letters])[0]
            slot = self._dawg.follow(self._slot, tiles)
            if slot < 0:
                return None
            letters = self._alphabet.text(tiles)
        else:
            tile = number
            if not self._dawg.masks[self._slot] & bit(tile):
                return None
            slot = self._dawg.bases[self._slot] + tile
        prefix = self.prefix + letters
        cursor = Cursor.__new__(Cursor)
        return cursor._at(self._dawg, self._alphabet, self._numbers, slot, prefix)

    @property
    def next_tiles(self) -> tuple[str, ...]:
        """The tiles that can follow, in the alphabet's order."""
        letters = self._alphabet.letters
        todo = self._dawg.masks[self._slot] & TILES
        found = []
        while todo:
            found.append(letters[lowest(todo)])
            todo &= todo - 1
        return tuple(found)

    def __repr__(self) -> str:
        return f"<Cursor {self.prefix!r}>"

"""A board's tiles in one language: how they are written, what they score, and the full bag."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from unicodedata import normalize

from ..base.errors import InputError, counted, quoted
from ..lexicon.alphabet import bracketed
from ..lexicon.graph.tiles import BLANK
from ..lexicon.language import Language
from ..rules.scores.tables import load_table, no_value
from .board import Board
from .kernel.codes import PLAYED_BLANK
from .squares import Placement, Rows


class TileSet:
    def __init__(self, language: Language, board: Board) -> None:
        self.language = language
        self.alphabet = alphabet = language.alphabet
        self.board = board.in_language(language)
        self.points = load_table(self.board.scores, language)
        self.texts = dict(enumerate(alphabet.letters, PLAYED_BLANK))
        self.texts.update(enumerate(alphabet.capitals))
        self.codes = {text: code for code, text in self.texts.items()}

    @property
    def least_to_exchange(self) -> int:
        """The tiles that the bag must hold. A language's own rule is one of its tournaments."""
        own = self.language.least_to_exchange if self.board.ending == "tournament" else None
        return own or self.board.rack

    def code(self, text: str, where: str = "the play") -> int:
        """The number of a tile on the board, however it is accented."""
        if text in self.codes:
            return self.codes[text]
        tile = self.alphabet.read_tile(text, where)
        return tile + PLAYED_BLANK if text.islower() else tile

    def code_on_rack(self, name: str) -> int:
        """The number of a tile as `read_loose` names it."""
        return self.codes.get(name, BLANK)

    def is_blank(self, text: str) -> bool:
        return text == "?" or self.code(text) >= PLAYED_BLANK

    def as_blank(self, text: str) -> str:
        return self.alphabet.letters[self.code(text) % PLAYED_BLANK]

    def as_real(self, text: str) -> str:
        return self.alphabet.capitals[self.code(text) % PLAYED_BLANK]

    def on_rack(self, text: str) -> str:
        """A tile of the board as it was on the rack."""
        return "?" if self.is_blank(text) else self.as_real(text)

    def spent_on(self, placed: Iterable[Placement]) -> list[str]:
        """The tiles that a play takes from the rack."""
        return [self.on_rack(tile) for *_, tile in placed]

    def value(self, text: str) -> int:
        if self.is_blank(text):
            return 0
        if self.code(text) not in self.points:
            raise no_value(self.code(text), self.alphabet)
        return self.points[self.code(text)]

    def worth(self, tiles: Iterable[str]) -> int:
        return sum(map(self.value, tiles))

    def read_rack(self, text: str) -> bytes:
        tiles = self.alphabet.read_rack(with_brackets(text, self.language))
        if len(tiles) > self.board.rack:
            allowed = f"a board allows {self.board.rack}"
            raise InputError(f"the rack {quoted(text)} has {len(tiles)} tiles; {allowed}")
        return tiles

    def read_loose(self, text: str) -> list[str]:
        """The tiles of a rack or a bag of any size, as `A`, `CH` and `?`."""
        pieces = re.findall(r"\[[^\[\]]+\]|.", with_brackets(normalize("NFC", text), self.language))
        tiles = b"".join(map(self.alphabet.read_rack, pieces))
        return ["?" if tile == BLANK else self.alphabet.capitals[tile] for tile in tiles]

    def in_order(self, tiles: Iterable[str]) -> list[str]:
        return sorted(tiles, key=self.code_on_rack)

    def full_bag(self) -> list[str]:
        language = self.language
        counts = {"?": language.blanks, **(self.board.bag or language.counts)}
        return self.in_order(self._in_bag(tile) for tile in counts for _ in range(counts[tile]))

    def played(self, rows: Rows) -> list[str]:
        """The tiles of a board as they were on the racks."""
        return [self.on_rack(tile) for row in rows for tile in row if tile]

    def unplayed(self, rows: Rows) -> list[str]:
        return list((Counter(self.full_bag()) - Counter(self.played(rows))).elements())

    def coded_bag(self) -> bytes:
        return bytes(map(self.code_on_rack, self.full_bag()))

    def bag_to_deal(self) -> list[str]:
        """The full bag, if a game can be played with it."""
        bag = self.full_bag()
        if len(bag) < 2 * self.board.rack:
            raise InputError(f"the bag has {counted(len(bag), 'tile')}, too few for two racks")
        self.worth(bag)  # a tile without a value must stop the game now, not halfway
        return bag

    def _in_bag(self, text: str) -> str:
        return text if text == "?" else self.texts[self.code(text, "the bag") % PLAYED_BLANK]


def written(tiles: Iterable[str]) -> str:
    return "".join(map(bracketed, tiles))


def with_brackets(text: str, language: Language) -> str:
    """The text with brackets round each long tile that cannot be read as several, such as NY."""
    bare = _bare_long_tiles(language.tiles)
    if bare is None or not isinstance(text, str):
        return text
    return bare.sub(lambda it: f"[{it[1]}]" if it[1] else it[0], normalize("NFC", text))


def without_brackets(text: str, language: Language) -> str:
    """The reverse. Macondo's Catalan tiles have none, and it refuses them."""
    bare = _bare_long_tiles(language.tiles)
    if bare is None:
        return text
    return re.sub(r"\[([^\[\]]+)\]", lambda it: it[1] if bare.fullmatch(it[1]) else it[0], text)


@cache
def _bare_long_tiles(tiles: tuple[str, ...]) -> re.Pattern[str] | None:
    sure = sorted((tile for tile in tiles if not set(tile) <= set(tiles)), key=len, reverse=True)
    already_marked = r"[\[{][^\[\]{}]*[\]}]"
    return re.compile(f"(?i){already_marked}|({'|'.join(map(re.escape, sure))})") if sure else None

"""One play at a time: read its notation, judge it and score it, the plain way."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby
from string import ascii_uppercase
from unicodedata import normalize

from ..base.errors import InputError, counted, quoted
from ..base.points import to_points
from ..lexicon.alphabet import bracketed
from ..lexicon.lexicon import Lexicon
from .board import PREMIUMS, Board
from .house_rules import HouseRules
from .kernel.codes import PLAYED_BLANK
from .move import Move, word_through, words_formed
from .squares import Placement, Rows, square_name
from .tiles import TileSet

COORDINATE = r"\d{1,2}[A-Za-z]|[A-Za-z]\d{1,2}"


class Referee:
    def __init__(self, lexicon: Lexicon, board: Board) -> None:
        self.lexicon = lexicon
        self.board = board
        self.tiles = TileSet(lexicon.language, board)
        self.rules = HouseRules(board.rules, lexicon.language)
        self.why_phony = "not in the dictionary" + (" or not allowed" if self.rules.filters else "")
        long = sorted((text for text in self.tiles.codes if len(text) > 1), key=len, reverse=True)
        self._sign = re.compile("|".join([r"\[[^\[\]]+\]", *map(re.escape, long), "."]))

    def read(self, rows: Rows, coordinate: str, word: str) -> tuple[list[Placement], bool]:
        """The new tiles of `8H CO(O)KIE`, `CO.KIE` or `COOKIE`, and whether they go across."""
        row, column, across = read_coordinate(coordinate)
        placed = []
        through = False
        for sign in self._sign.findall(normalize("NFC", word)):
            if sign in "()":
                through = sign == "("
                continue
            if not (0 <= row < len(rows) and column < len(rows)):
                raise InputError(f"{quoted(word)} at {coordinate.upper()} runs off the board")
            old, name = rows[row][column], square_name(row, column)
            if (sign == "." or through) and not old:
                raise InputError(f"there is no tile on {name} to play through")
            if sign != ".":
                new = self.tiles.texts[self.tiles.code(sign.strip("[]") or sign, quoted(word))]
                if not old:
                    placed.append((row, column, new))
                elif self.tiles.as_real(old) != self.tiles.as_real(new):
                    raise InputError(f"{name} already holds {self.tiles.as_real(old)}")
            row, column = (row, column + 1) if across else (row + 1, column)
        if not placed:
            raise InputError(f"{quoted(word)} at {coordinate.upper()} adds no tile")
        return placed, across

    def typed_move(self, rows: Rows, rack: Sequence[str], coordinate: str, word: str) -> Move:
        """A possible move as a player types it. If its case is all one, blanks go where needed."""
        placed, across = self.read(rows, coordinate, word)
        if word not in (word.lower(), word.upper()):
            return self.possible_move(rows, rack, placed, across)
        reals = [(row, column, self.tiles.as_real(tile)) for row, column, tile in placed]
        short = Counter(tile for *_, tile in reals) - Counter(rack)
        if short.total() > rack.count("?"):
            return self.possible_move(rows, rack, reals, across)  # which names the missing tile
        ways = (
            [(r, c, self.tiles.as_blank(t) if (r, c, t) in blanks else t) for r, c, t in reals]
            for blanks in combinations(reals, short.total())
            if Counter(tile for *_, tile in blanks) == short
        )
        moves = (self.possible_move(rows, rack, way, across) for way in ways)
        return max(moves, key=lambda move: move.points)

    def possible_move(
        self, rows: Rows, rack: Sequence[str], placed: Iterable[Placement], across: bool
    ) -> Move:
        """The move that the tiles make, whatever its words. An InputError says why it cannot be."""
        move = self.move(rows, placed, across)
        check_held(self.tiles.spent_on(move.placed), rack)
        if fault := self.misplacement(move):
            raise InputError(fault)
        return move

    def check_words(self, move: Move) -> Move:
        """The move, if it makes no phony."""
        alphabet, words = self.tiles.alphabet, self.words(move)
        if unknown := [alphabet.text(word) for word in words if not self.lexicon.dawg.has(word)]:
            verb = "is" if len(unknown) == 1 else "are"
            listed = " and ".join(map(alphabet.upper, unknown))
            raise InputError(f"{listed} {verb} not in the dictionary")
        for word in words:
            if fault := self.rules.fault(word):
                name = alphabet.upper(alphabet.text(word))
                raise InputError(f"{name} breaks a house rule ({fault})")
        return move

    def move(self, rows: Rows, tiles: Iterable[Placement], across: bool) -> Move:
        """The scored move that these tiles make, whether or not it is legal."""
        placed = tuple(sorted(tiles))
        if len(placed) == 1:
            across = len(word_through(rows, placed, True)) > 1
        words = words_formed(rows, placed, across)
        points = sum(sum(self._tile_points(word, placed)) for word in words)
        points += to_points(self.board.bonuses.get(len(placed), 0))
        if self.rules.adds_points:
            points += sum(self.extra_points(word, placed) for word in words)
        return Move(placed, across, points, rows)

    def extra_points(self, word: list[Placement], placed: tuple[Placement, ...]) -> int:
        """What the scoring rules add to one of the words that a move forms."""
        return self.rules.extra_points(self._spelt(word), self._tile_points(word, placed))

    def _tile_points(self, word: list[Placement], placed: tuple[Placement, ...]) -> list[int]:
        """What each tile scores in a word, premiums included."""
        points, multiplier = [], 1
        for row, column, tile in word:
            is_new = (row, column, tile) in placed
            letter, whole = PREMIUMS[self.board.layout[row][column] if is_new else "."]
            points.append(letter * self.tiles.value(tile))
            multiplier *= whole
        return [each * multiplier for each in points]

    def misplacement(self, move: Move) -> str | None:
        """Why the tiles may not lie where they do, if they may not."""
        rows, placed = move.rows, move.placed
        words = words_formed(rows, placed, move.across)
        centre = len(rows) // 2
        if len({row if move.across else column for row, column, _ in placed}) > 1:
            return "the tiles must be in one row or one column"
        if not set(placed) <= set(word_through(rows, placed, move.across)):
            return "the tiles must leave no gap"
        if any(map(any, rows)):
            if all(square in placed for word in words for square in word):
                return "the word must touch a tile on the board"
        elif not any(row == column == centre for row, column, _ in placed):
            return f"the first word must cover {square_name(centre, centre)}"
        return None if words else "a word needs two tiles or more"

    def words(self, move: Move) -> list[bytes]:
        """The tiles of each word that the move makes."""
        return list(map(self._spelt, words_formed(move.rows, move.placed, move.across)))

    def phonies(self, move: Move) -> list[str]:
        """The words that the move makes, and that the dictionary lacks or a house rule forbids."""
        return [self.tiles.alphabet.text(w) for w in self.words(move) if not self._allows(w)]

    def _allows(self, word: bytes) -> bool:
        return self.lexicon.dawg.has(word) and not self.rules.fault(word)

    def phonies_on(self, rows: Rows) -> Iterator[list[Placement]]:
        """Such words on a board."""
        across = [[(r, c, tile) for c, tile in enumerate(row)] for r, row in enumerate(rows)]
        for line in (*across, *zip(*across, strict=True)):
            for has_tiles, run in groupby(line, lambda square: bool(square[2])):
                word = list(run) if has_tiles else []
                if len(word) > 1 and not self._allows(self._spelt(word)):
                    yield word

    def phony_words_on(self, rows: Rows) -> list[str]:
        """Each of them once, in capitals."""
        alphabet = self.tiles.alphabet
        words = (alphabet.text(self._spelt(word)) for word in self.phonies_on(rows))
        return list(dict.fromkeys(map(alphabet.upper, words)))

    def _spelt(self, word: Iterable[Placement]) -> bytes:
        return bytes(self.tiles.code(tile) % PLAYED_BLANK for *_, tile in word)


def lies_across(placed: Sequence[Placement]) -> bool:
    """Whether tiles that a player has laid are meant as a word across."""
    rows, columns = ({tile[n] for tile in placed} for n in (0, 1))
    return len(rows) <= len(columns)


def read_coordinate(text: str) -> tuple[int, int, bool]:
    """The row and the column, from 0, and whether it is written as for a word across."""
    if not re.fullmatch(COORDINATE, text, re.ASCII):
        raise InputError(f"{quoted(text)} is not a square; 8H is across and H8 is down")
    across = text[0].isdigit()
    number, letter = (text[:-1], text[-1]) if across else (text[1:], text[0])
    return int(number) - 1, ascii_uppercase.index(letter.upper()), across


def check_exchange(count: int, in_bag: int, least_in_bag: int) -> None:
    if in_bag < (needed := max(count, least_in_bag)):
        what = "an exchange" if in_bag < least_in_bag else "this exchange"
        raise InputError(f"{what} needs {counted(needed, 'tile')} in the bag, not {in_bag}")


def check_held(tiles: Iterable[str], rack: Sequence[str]) -> None:
    if fault := shortage(tiles, rack):
        raise InputError(fault)


def shortage(tiles: Iterable[str], rack: Sequence[str]) -> str | None:
    """Why the rack cannot give these tiles, if it cannot."""
    if not (lacked := list(Counter(tiles) - Counter(rack))):
        return None
    held = rack.count(lacked[0])
    name = "blank" if lacked[0] == "?" else bracketed(lacked[0])
    return f"the rack has {f'only {held}' if held else 'no'} {name}"

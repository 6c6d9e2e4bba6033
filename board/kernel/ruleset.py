# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the rules of a game as the searches know them, which all threads share."""

from collections.abc import Sequence
from typing import Annotated

from wordrack.base.limits import MAX_BOARD, MAX_BOARD_RACK
from wordrack.base.native import bit, c_class, c_only, i32, i64, inline, u8, u32, u64
from wordrack.board.kernel.codes import PLAYED_TILES, is_square
from wordrack.board.kernel.places import DOWN, PLACES, place_of
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.tiles import BLANK

MAX_TURNS_TO_STALL = 6


@c_class
class Ruleset:
    """Values, bonuses and so all scores are counted in units, since small numbers rank fast."""

    dawg: Dawg  # the words that may be played
    size: i32  # of the board's side
    lines: u64  # a bit for each that is on the board
    offsets: u32  # likewise
    opening_lines: u64  # the centre's row, and its column unless that is only its mirror image
    letter_premiums: Annotated[list[u8], PLACES]
    word_premiums: Annotated[list[u8], PLACES]

    rack_size: i32
    unit: i64  # in points
    values: Annotated[list[i64], PLAYED_TILES]  # 0 for a blank, on the rack or played
    has_negatives: bool  # among the values
    bonuses: Annotated[list[i64], MAX_BOARD_RACK + 1]  # by the number of tiles played

    least_to_exchange: i32  # tiles in the bag
    turns_to_stall: i32  # in a row, without a play
    is_tournament: bool  # where exchanges stall a game too, and going out gains double

    def __init__(
        self,
        dawg: Dawg,
        premiums: Sequence[Sequence[tuple[int, int]]],
        values: Sequence[int],
        bonuses: Sequence[int],
        unit: int,
        least_to_exchange: i32,
        turns_to_stall: i32,
        is_tournament: bool,
    ) -> None:
        """Take each square's letter and word premium, and the values and bonuses in points.

        There is a bonus for each number of tiles, from none to a whole rack.
        """
        self.dawg = dawg
        self.size = len(premiums)
        self.rack_size = len(bonuses) - 1
        self.unit = unit
        self.has_negatives = min(values) < 0
        self.least_to_exchange = least_to_exchange
        self.turns_to_stall = turns_to_stall
        self.is_tournament = is_tournament
        if not (
            0 < self.size <= MAX_BOARD
            and 0 < self.rack_size <= MAX_BOARD_RACK
            and 0 < turns_to_stall <= MAX_TURNS_TO_STALL
        ):
            raise ValueError("not a game's rules")
        for tile in range(dawg.tile_count):
            self.values[tile] = values[tile] // unit
        for count in range(self.rack_size + 1):
            self.bonuses[count] = bonuses[count] // unit
        self._lay_out(premiums)

    @c_only
    def _lay_out(self, premiums: Sequence[Sequence[tuple[int, int]]]) -> None:
        self.offsets = self.lines = bit(self.size + 1) - bit(1)
        self.lines |= self.lines << DOWN
        centre = self.size // 2 + 1
        self.opening_lines = bit(centre)
        for row in range(self.size):
            for column in range(self.size):
                letter, word = premiums[row][column]
                across, down = place_of(row, column, False), place_of(row, column, True)
                self.letter_premiums[across] = self.letter_premiums[down] = letter
                self.word_premiums[across] = self.word_premiums[down] = word
                if premiums[row][column] != premiums[column][row]:
                    self.opening_lines |= bit(DOWN + centre)

    @inline
    def most_thrown(self, in_bag: i32) -> i32:
        """In an exchange, whose new tiles are drawn first."""
        return in_bag if in_bag >= self.least_to_exchange else 0

    @c_only
    def check_squares(self, squares: bytes) -> None:
        """The kernels rely on these checks instead of checking each index."""
        is_board: bool = len(squares) == self.size * self.size
        byte: u8
        for byte in squares:
            is_board &= is_square(byte)  # without a branch, so that C checks many at a time
        if not is_board:
            raise ValueError("not a position on this board")

    @c_only
    def sorted_rack(self, tiles: bytes) -> bytes:
        rack: bytes = bytes(sorted(tiles))
        if len(rack) > self.rack_size or (rack and rack[len(rack) - 1] > BLANK):
            raise ValueError("not a position on this board")
        return rack

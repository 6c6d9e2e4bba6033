# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the runs of tiles on a live board, as the look-up of anagrams needs to know them."""

from typing import Annotated, NamedTuple

from wordrack.base.native import Ptr, c_class, c_struct, i32, inline, lowest, nogil, u8, u64
from wordrack.board.kernel.codes import MAX_SQUARES, CodedMove, letter_of
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import PLACES, crossing, place_at
from wordrack.board.playouts.extensions import ANY_SHAPE, Extensions
from wordrack.lexicon.graph.tiles import ALL_TILES, without_lowest

_MAX_NOTES = 2 * MAX_SQUARES  # a tile is in two runs


@c_struct
class Note(NamedTuple):
    """What was known around a run before it changed."""

    before: i32  # the gaps at its ends
    beyond: i32
    key: u64
    shapes: u64
    joining_before: u64
    joining_beyond: u64


@c_class
class Runs:
    """Moves are played through this, which can then go back to the board as it was read."""

    board: LiveBoard
    changed_lines: u64  # a bit for each that differs from the board as it was read

    # By gap:
    keys: Annotated[list[u64], PLACES]  # of its run's letters
    shapes: Annotated[list[u64], PLACES]  # of the words that could take in its run
    _joining: Annotated[list[u64], PLACES]  # the letters that could stand beside the runs

    _notes: Annotated[list[Note], _MAX_NOTES]
    _note_count: i32
    _first_note_count: i32  # and of tiles, on the board as it was read
    _first_tile_count: i32
    _extensions: Extensions

    def __init__(self, board: LiveBoard, extensions: Extensions) -> None:
        self.board = board
        self._extensions = extensions
        for place in range(PLACES):
            self.shapes[place] = ANY_SHAPE
            self._joining[place] = ALL_TILES

    @inline
    def letters_for(self, gap: i32) -> u64:
        """Those that the cross word allows in a gap, and that the runs beside it may."""
        return self.board.allowed[gap] & self._joining[gap]

    @nogil
    def read(self, squares: Ptr[u8]) -> None:
        self._go_back_to(0, 0)
        self.board.read(squares, ALL_TILES)
        lines = self.board.ruleset.lines
        while lines:
            filled = self.board.filled[lowest(lines)]
            befores = filled >> 1 & ~filled
            while befores:
                self._note(place_at(lowest(lines), lowest(befores)))
                befores = without_lowest(befores)
            lines = without_lowest(lines)
        self._first_note_count, self._first_tile_count = self._note_count, self.board.tile_count

    @nogil
    def play(self, move: CodedMove) -> None:
        if not self.board.tile_count:
            self.changed_lines = self.board.ruleset.lines  # the centre is no longer an anchor
        since, before = self.board.change_count, self.board.previous[move.start]
        self.changed_lines |= self.board.play(move, ALL_TILES)
        self.changed_lines |= self.board.lines_changed_for(ALL_TILES, since)
        self._note(before)
        place: i32 = move.start
        for _ in range(move.count):
            self._note(self.board.previous[crossing(place)])
            place = self.board.nexts[place]

    @nogil
    def take_all_back(self) -> None:
        self._go_back_to(self._first_note_count, self._first_tile_count)

    @inline
    def _go_back_to(self, note_count: i32, tile_count: i32) -> None:
        self.board.take_back(tile_count)
        for n in range(self._note_count - 1, note_count - 1, -1):
            note = self._notes[n]
            self.keys[note.before], self.shapes[note.before] = note.key, note.shapes
            self._joining[note.before] = note.joining_before
            self._joining[note.beyond] = note.joining_beyond
        self._note_count, self.changed_lines = note_count, 0

    @inline
    def _note(self, before: i32) -> None:
        """Look up the run after a gap. What cannot stand beside a run never can, as it grows."""
        beyond = self.board.nexts[before]
        self._notes[self._note_count] = Note(
            before,
            beyond,
            self.keys[before],
            self.shapes[before],
            self._joining[before],
            self._joining[beyond],
        )
        self._note_count += 1
        key: u64 = 0
        for place in range(before + 1, beyond):
            key += self._extensions.words.letter_keys[letter_of(self.board.tiles[place])]
        self.keys[before], self.shapes[before] = key, ANY_SHAPE
        if beyond - before > 2 and self.board.ruleset.dawg.is_word(self.board.slot_before(beyond)):
            self.shapes[before] = self._extensions.shapes(key)
            self._joining[before] &= self._extensions.letters_before(key)
            self._joining[beyond] &= self._extensions.letters_after(key)

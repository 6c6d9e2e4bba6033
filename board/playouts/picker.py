# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the chooser's turn for any one position."""

from wordrack.base.native import c_class, nogil, u8s
from wordrack.board.choice import Choice
from wordrack.board.kernel.leave_model import LeaveModel
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.kernel.unseen import Unseen
from wordrack.board.movegen.found import Sheet
from wordrack.board.movegen.found_choices import as_choice
from wordrack.board.playouts.chooser import Chooser
from wordrack.board.playouts.extensions import Extensions
from wordrack.board.playouts.hand import Hand
from wordrack.board.playouts.runs import Runs


@c_class
class Picker:
    """The working memory of one thread, which serves for position after position."""

    _ruleset: Ruleset
    _full_bag: Unseen
    _unseen: Unseen
    _runs: Runs
    _hand: Hand
    _chooser: Chooser

    def __init__(self, ruleset: Ruleset, extensions: Extensions, leaves: LeaveModel) -> None:
        """Scores are added to leaves, so the ruleset's unit is one point."""
        self._ruleset = ruleset
        self._full_bag, self._unseen = leaves.full_bag, Unseen()
        self._runs = Runs(LiveBoard(ruleset), extensions)
        self._hand = Hand(ruleset, extensions.words, leaves)
        self._chooser = Chooser(self._runs, extensions.words)

    def best(self, squares: bytes, rack: bytes, sheet: Sheet) -> Choice:
        """The Choice with the most equity."""
        self._ruleset.check_squares(squares)
        sorted_rack = self._ruleset.sorted_rack(rack)
        board, tiles, size = u8s(squares), u8s(sorted_rack), len(sorted_rack)
        self._unseen.deduce(self._full_bag, squares + rack, self._ruleset.rack_size)
        with nogil:
            self._runs.read(board)
            self._hand.hold(tiles, size, self._unseen)
            self._chooser.start(self._hand)
            self._chooser.search(self._hand, self._ruleset.lines)
        best = self._chooser.best
        return as_choice(best, 1, sheet, self._hand.rack, self._chooser.equity - best.score)

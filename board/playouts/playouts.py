# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: plays each candidate turn on into the future, against the same draws."""

from array import array

from wordrack.base.native import Ptr, c_class, i32, i64, i64s, inline, isize, nogil, u64, u64s
from wordrack.board.kernel.hashes import ALL_BITS, scrambled
from wordrack.board.playouts.chooser import NO_MOVE
from wordrack.board.playouts.deal import Tiles
from wordrack.board.playouts.playout import PlayoutGame
from wordrack.board.playouts.rules import PlayoutRules

FINISHED = -1  # in place of the number of tiles in the bag
TO_THE_END = 60  # plies: enough for any ending, unless both players exchange for ever


@c_class
class Candidates:
    """Turns of player 0, as `PlayoutGame.take` wants them."""

    count: isize
    codes: Ptr[u64]
    spent: Ptr[i64]
    points: Ptr[i64]
    leaves: Ptr[i64]
    _columns: list[object]

    def __init__(self, turns: list[tuple[int, int, int, int]]) -> None:
        codes, spent, points, leaves = zip(*turns, strict=True)
        self._columns = [
            array("Q", codes),
            array("q", spent),
            array("q", points),
            array("q", leaves),
        ]
        self.count = len(turns)
        self.codes = u64s(self._columns[0])
        self.spent = i64s(self._columns[1])
        self.points = i64s(self._columns[2])
        self.leaves = i64s(self._columns[3])


@c_class
class Playouts:
    """The working memory of one thread, for one position."""

    _start: PlayoutGame
    _dealt: Tiles
    _game: PlayoutGame

    def __init__(
        self,
        rules: PlayoutRules,
        squares: bytes,
        rack: bytes,
        other_rack: bytes,
        bag: bytes,
        stalled: i32,
    ) -> None:
        self._start = PlayoutGame(rules, squares, rack, other_rack, bag, stalled)
        self._dealt = Tiles(rack, other_rack, bag)
        self._game = PlayoutGame(rules, squares, rack, other_rack, bag, stalled)

    def run(
        self, candidates: Candidates, seed: u64, first: u64, count: isize, plies: i32
    ) -> tuple[list[int], list[int]]:
        """Give the spread and the tiles left in the bag after each playout, deal by deal.

        A deal depends on the seed and its number alone. After the candidate come `plies` turns,
        and the rest of the game if the bag is empty by then.
        """
        for n in range(candidates.count):
            code = candidates.codes[n]
            if code != NO_MOVE and not self._start.grid.has_room_for(code):
                raise ValueError("not a move on this board")
        spreads = array("q", [0]) * (count * candidates.count)
        bags = spreads[:]
        spread_at = i64s(spreads)
        bag_at = i64s(bags)
        with nogil:
            for deal in range(count):
                self._dealt.copy(self._start.tiles)
                self._dealt.deal(scrambled((scrambled(seed) + first + deal) & ALL_BITS))
                self._game.replies.expect(self._dealt.rack(1), self._dealt.sizes[1])
                for n in range(candidates.count):
                    self._play_out(candidates, n, plies)
                    playout = deal * candidates.count + n
                    spread_at[playout] = self._game.spread_with_leaves()
                    bag_at[playout] = FINISHED if self._game.is_over else self._game.tiles.in_bag()
        return spreads.tolist(), bags.tolist()

    @inline
    def _play_out(self, turns: Candidates, n: isize, plies: i32) -> None:
        self._game.restart(self._start.grid, self._dealt)
        self._game.take(turns.codes[n], turns.spent[n], turns.points[n], turns.leaves[n])
        for ply in range(TO_THE_END):
            if self._game.is_over or (ply >= plies and self._game.tiles.in_bag()):
                break
            if ply:
                self._game.take_best_turn()
            else:
                self._game.take_best_reply()

"""One game between two players: the bag, the racks, the turns and the end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Literal

import attrs

from ..base.chance import SeededRandom
from ..base.errors import InputError
from ..base.points import to_score
from ..lexicon.lexicon import Lexicon
from .board import Board
from .finder import MoveFinder
from .move import Move, Turn
from .position import Position
from .referee import check_exchange, check_held
from .squares import Placement, Rows, empty_rows, with_tiles
from .tiles import written

PLAYERS = (0, 1)


@attrs.frozen
class Entry:
    """A line of the score sheet: a turn, or what a rack gains or costs at the end."""

    player: int
    kind: Literal["play", "exchange", "pass", "out", "leftover"]
    rack: tuple[str, ...]  # the player's, before it
    points: int = 0
    move: Move | None = None
    tiles: tuple[str, ...] = ()  # those that are exchanged, or counted at the end

    @property
    def is_turn(self) -> bool:
        return self.kind in ("play", "exchange", "pass")


@attrs.frozen
class Snapshot:
    """All that changes in a game."""

    rows: Rows
    bag: tuple[str, ...]  # drawn from the right
    racks: tuple[tuple[str, ...], ...]
    history: tuple[Entry, ...] = ()


class GameState:
    """A turn that is refused raises InputError and changes nothing."""

    def __init__(
        self, lexicon: Lexicon, board: Board, seed: int, start: Snapshot | None = None
    ) -> None:
        self.board = board
        self.finder = MoveFinder(lexicon, board)
        self.referee = self.finder.referee
        self.tiles = self.referee.tiles
        self.seed = seed
        self._before_each_turn: list[Snapshot] = []
        dealt = self._deal()
        self._restore(start or dealt)

    def _deal(self) -> Snapshot:
        bag = self.tiles.bag_to_deal()
        SeededRandom(self.seed).shuffle(bag)
        racks = tuple(tuple(bag.pop() for _ in range(self.board.rack)) for _ in PLAYERS)
        return Snapshot(empty_rows(self.board.size), tuple(bag), racks)

    def snapshot(self) -> Snapshot:
        racks = tuple(map(tuple, self.racks))
        return Snapshot(self.rows, tuple(self.bag), racks, tuple(self.history))

    def _restore(self, snapshot: Snapshot) -> None:
        self.rows = snapshot.rows
        self.bag = list(snapshot.bag)
        self.racks = [list(rack) for rack in snapshot.racks]
        self.history = list(snapshot.history)

    @property
    def turns(self) -> list[Entry]:
        return [entry for entry in self.history if entry.is_turn]

    @property
    def player(self) -> int:
        """Whose turn it is: 0 or 1."""
        return len(self.turns) % len(PLAYERS)

    @property
    def rack(self) -> list[str]:
        return self.racks[self.player]

    @property
    def position(self) -> Position:
        """The game as the player to move sees it."""
        totals = self.total(self.player), self.total(1 - self.player)
        return Position(
            self.rows,
            racks=(written(self.rack), ""),
            scores=tuple(map(to_score, totals)),
            scoreless_turns=self._scoreless_turns(),
        )

    @property
    def is_over(self) -> bool:
        return bool(self.history) and not self.history[-1].is_turn

    @property
    def can_undo(self) -> bool:
        return bool(self._before_each_turn)

    @property
    def last_move(self) -> Move | None:
        return next((entry.move for entry in reversed(self.history) if entry.move), None)

    def total(self, player: int) -> int:
        return sum(entry.points for entry in self.history if entry.player == player)

    def unseen(self, player: int) -> list[str]:
        """The tiles in the bag and on the other rack."""
        return self.tiles.in_order(self.bag + self.racks[1 - player])

    def read_move(self, coordinate: str, word: str) -> Move:
        """The legal move that the player to move has typed."""
        return self.referee.typed_move(self.rows, self.rack, coordinate, word)

    def legal_move(self, placed: Iterable[Placement], across: bool) -> Move:
        return self.referee.legal_move(self.rows, self.rack, placed, across)

    def take(self, turn: Turn) -> None:
        if isinstance(turn, Move):
            self.play(turn)
        elif turn:
            self.exchange(turn)
        else:
            self.pass_turn()

    def play(self, move: Move) -> None:
        move = self.legal_move(move.placed, move.across)
        rack = self._begin_turn(Entry(self.player, "play", self._held(), move.points, move))
        self.rows = with_tiles(self.rows, move.placed)
        self._replace(rack, [self.tiles.on_rack(tile) for *_, tile in move.placed])
        self._end_turn()

    def exchange(self, tiles: Sequence[str]) -> None:
        if not tiles:
            raise InputError("name the tiles to exchange")
        check_held(tiles, self.rack)
        self.check_can_exchange(len(tiles))
        thrown = tuple(self.tiles.in_order(tiles))
        rack = self._begin_turn(Entry(self.player, "exchange", self._held(), tiles=thrown))
        self._replace(rack, thrown)
        self.bag += thrown
        self.random("exchange").shuffle(self.bag)
        self._end_turn()

    def check_can_exchange(self, count: int = 1) -> None:
        check_exchange(count, len(self.bag), self.tiles.least_to_exchange)

    def pass_turn(self) -> None:
        self._begin_turn(Entry(self.player, "pass", self._held()))
        self._end_turn()

    def undo(self) -> None:
        """Take back the last turn, with the tiles that it drew."""
        if not self.can_undo:
            raise InputError("there is no turn to take back")
        self._restore(self._before_each_turn.pop())

    def random(self, purpose: str) -> SeededRandom:
        """Chance that depends on the seed and the turn alone, so a resumed game repeats it."""
        return SeededRandom(f"{self.seed} {len(self.history)} {purpose}")

    def has_all_its_tiles(self) -> bool:
        """Whether the board, the racks and the bag are this game's tiles, rightly shared out."""
        played = [self.tiles.on_rack(tile) for row in self.rows for tile in row if tile]
        held = [tile for rack in self.racks for tile in rack]
        smallest_rack = self.board.rack if self.bag else 0 if self.is_over else 1
        is_whole = Counter(played + held + self.bag) == Counter(self.tiles.full_bag())
        are_shared_out = all(smallest_rack <= len(rack) <= self.board.rack for rack in self.racks)
        return is_whole and are_shared_out

    def _held(self, player: int | None = None) -> tuple[str, ...]:
        return tuple(self.tiles.in_order(self.rack if player is None else self.racks[player]))

    def _begin_turn(self, turn: Entry) -> list[str]:
        """Enter the turn on the score sheet, and return the rack that it is made from."""
        if self.is_over:
            raise InputError("the game is over")
        self._before_each_turn.append(self.snapshot())
        self.history.append(turn)
        return self.racks[turn.player]

    def _replace(self, rack: list[str], spent: Iterable[str]) -> None:
        for tile in spent:
            rack.remove(tile)
        while self.bag and len(rack) < self.board.rack:
            rack.append(self.bag.pop())

    def _end_turn(self) -> None:
        mover, other = 1 - self.player, self.player
        if not self.racks[mover]:
            left = self._held(other)
            if self.board.ending == "tournament":
                self.history.append(Entry(mover, "out", (), 2 * self.tiles.worth(left), tiles=left))
            else:
                self.history.append(Entry(mover, "out", (), self.tiles.worth(left), tiles=left))
                self._charge_for_rack(other)
        elif self._has_stalled():
            self._charge_for_rack(other)
            self._charge_for_rack(mover)

    def _charge_for_rack(self, player: int) -> None:
        left = self._held(player)
        self.history.append(Entry(player, "leftover", left, -self.tiles.worth(left), tiles=left))

    def _scoreless_turns(self) -> int:
        return len(list(takewhile(lambda turn: not turn.move, reversed(self.turns))))

    def _has_stalled(self) -> bool:
        limit = self.board.turns_to_stall
        if self.board.ending == "tournament":
            return self._scoreless_turns() >= limit
        return [turn.kind for turn in self.turns[-limit:]].count("pass") == limit

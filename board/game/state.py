"""One game between two players: the bag, the racks, the turns and the end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

import attrs

from ...base.chance import SeededRandom
from ...base.errors import InputError
from ...base.points import to_points, to_score
from ..finder import MoveFinder
from ..move import Move, Turn
from ..position import Position
from ..referee import check_exchange, check_held
from ..squares import Placement, Rows, empty_rows, with_tiles
from ..tiles import written
from .challenges import BONUSES, DOUBLE, VOID
from .clocks import Clocks
from .entries import ENDINGS, PLAYERS, Entry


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
        self,
        finder: MoveFinder,
        seed: int,
        start: Snapshot | None = None,
        *,
        challenge_rule: str = VOID,
        clocks: Clocks | None = None,
    ) -> None:
        self.challenge_rule = challenge_rule
        self.clocks = clocks or Clocks()
        self.board = finder.board
        self.finder = finder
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
        """A play that was withdrawn comes to a pass."""
        turns: list[Entry] = []
        for entry in self.history:
            if entry.kind == "withdrawn":
                turns[-1] = Entry(entry.player, "pass", entry.rack)
            elif entry.is_turn:
                turns.append(entry)
        return turns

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
        return bool(self.history) and self.history[-1].kind in ENDINGS

    @property
    def allows_phonies(self) -> bool:
        return self.challenge_rule != VOID

    @property
    def open_play(self) -> Move | None:
        """The play that may be challenged now."""
        return self.history[-1].move if self.history and self.allows_phonies else None

    @property
    def awaits_last_challenge(self) -> bool:
        """Whether a player has gone out, and the other has yet to challenge or to pass."""
        return bool(self.open_play) and not all(self.racks)

    @property
    def can_undo(self) -> bool:
        return bool(self._before_each_turn)

    @property
    def last_move(self) -> Move | None:
        return next((turn.move for turn in reversed(self.turns) if turn.move), None)

    def total(self, player: int) -> int:
        return sum(entry.points for entry in self.history if entry.player == player)

    def unseen(self, player: int) -> list[str]:
        """The tiles in the bag and on the other rack."""
        return self.tiles.in_order(self.bag + self.racks[1 - player])

    def read_move(self, coordinate: str, word: str) -> Move:
        """The move that the player to move has typed. `play` is what judges its words."""
        return self.referee.typed_move(self.rows, self.rack, coordinate, word)

    def legal_move(self, placed: Iterable[Placement], across: bool) -> Move:
        """Where there are challenges, its words are not looked at."""
        self.check_can_move()
        move = self.referee.possible_move(self.rows, self.rack, placed, across)
        return move if self.allows_phonies else self.referee.check_words(move)

    def check_can_move(self) -> None:
        if self.awaits_last_challenge:
            raise InputError("the last play went out; challenge it, or pass to end the game")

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
        self._replace(rack, self.tiles.spent_on(move.placed))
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

    def pass_turn(self, *, is_forfeit: bool = False) -> None:
        """One that only lets the last play stand is not written down."""
        if not self.awaits_last_challenge:
            self._begin_turn(Entry(self.player, "pass", self._held(), is_forfeit=is_forfeit))
        self._end_turn(is_settled=True)

    def play_to_challenge(self) -> Move:
        if not self.allows_phonies:
            raise InputError("this game refuses phonies, so it has no challenges")
        if not self.open_play:
            raise InputError("there is no play to challenge")
        return self.open_play

    def challenge(self) -> None:
        move, opponent = self.play_to_challenge(), 1 - self.player
        if self.referee.phonies(move):
            self._withdraw(move)
        elif self.challenge_rule == DOUBLE and not self.awaits_last_challenge:
            self.pass_turn(is_forfeit=True)
            return
        else:
            bonus = to_points(BONUSES.get(self.challenge_rule, 0))
            self.history.append(Entry(opponent, "challenge", self._held(opponent), bonus))
        self._end_turn()

    def _withdraw(self, move: Move) -> None:
        """The play's tiles go back to the rack, and those that it drew into the bag."""
        play = self.history[-1]
        kept = Counter(play.rack) - Counter(self.tiles.spent_on(move.placed))
        self.bag += (Counter(self._held(play.player)) - kept).elements()
        self.random("withdrawn").shuffle(self.bag)
        self.rows, self.racks[play.player] = move.rows, list(play.rack)
        self.history.append(Entry(play.player, "withdrawn", play.rack, -play.points))

    def start_clock(self) -> None:
        """That of the player to move."""
        self.clocks.run(None if self.is_over else self.player)

    def undo(self) -> None:
        """Take back the last turn, with the tiles that it drew."""
        if not self.can_undo:
            raise InputError("there is no turn to take back")
        self._restore(self._before_each_turn.pop())
        self.start_clock()

    def random(self, purpose: str) -> SeededRandom:
        """Chance that depends on the seed and the turn alone, so a resumed game repeats it."""
        return SeededRandom(f"{self.seed} {len(self.history)} {purpose}")

    def has_all_its_tiles(self) -> bool:
        """Whether the board, the racks and the bag are this game's tiles, rightly shared out."""
        played = self.tiles.played(self.rows)
        held = [tile for rack in self.racks for tile in rack]
        smallest_rack = self.board.rack if self.bag else 0 if self.is_over or self.open_play else 1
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

    def _end_turn(self, *, is_settled: bool = False) -> None:
        """A play that may be challenged ends no game until that is settled."""
        if is_settled or not self.open_play:
            self._count_last_tiles()
        self.start_clock()
        if self.is_over:
            self._charge_for_overtime()

    def _count_last_tiles(self) -> None:
        """If the game has ended."""
        mover, other = 1 - self.player, self.player
        if not self.racks[mover]:
            left = self._held(other)
            worth = self.tiles.worth(left) * self.board.out_multiplier
            self.history.append(Entry(mover, "out", (), worth, tiles=left))
            if self.board.ending == "casual":
                self._charge_for_rack(other)
        elif self._has_stalled():
            self._charge_for_rack(other)
            self._charge_for_rack(mover)

    def _charge_for_overtime(self) -> None:
        for player in PLAYERS:
            if penalty := self.clocks.penalty(player):
                self.history.append(Entry(player, "time", self._held(player), -penalty))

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

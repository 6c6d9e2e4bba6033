# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: whole games from the empty board, and a log of them to learn from."""

from typing import Annotated, Any, NamedTuple

from wordrack.base.native import (
    Ptr,
    c_class,
    c_struct,
    i32,
    i64,
    inline,
    isize,
    nogil,
    raises,
    release,
    resized,
    u64,
    zeros,
)
from wordrack.board.kernel.codes import (
    NO_TILES,
    CodedMove,
    from_python,
    is_play,
    on_rack,
    tile_at,
    with_tile,
)
from wordrack.board.kernel.hashes import nth_seed
from wordrack.board.kernel.scorer import Scorer
from wordrack.board.playouts.deal import PLAYERS, Deal
from wordrack.board.playouts.playout import Playout
from wordrack.lexicon.graph.tiles import TILE_NUMBERS

# Under the casual rules, exchanges could go on for ever. After so many turns the scores stand.
MOST_SCORELESS = 30


@c_struct
class Outset(NamedTuple):
    """How a player stood before a turn."""

    rack: u64  # sorted, as a run
    drawn: u64  # those of its tiles that are new since the player's last turn, as they came
    drawn_count: i32
    in_bag: i32
    lead: i64  # the first player's, with the worth of both leaves


@c_class
class GameLog:
    """One game's result, and its turns for as long as the bag had tiles."""

    scores: tuple[int, int]
    turn_count: isize
    outsets: Ptr[Outset]
    equities: Ptr[i64]
    _room: isize
    _bingos: Annotated[list[i32], PLAYERS]

    # By tile:
    plays: Annotated[list[i32], TILE_NUMBERS]  # how often it was played
    multiples: Annotated[list[i64], TILE_NUMBERS]  # how many times its value counted for that

    def __dealloc__(self) -> None:
        release(self.outsets)
        release(self.equities)

    @property
    def bingos(self) -> tuple[int, int]:
        return self._bingos[0], self._bingos[1]

    @property
    def lead(self) -> int:
        """The first player's, at the end."""
        return self.scores[0] - self.scores[1]

    def swings(self) -> list[tuple[int, int]]:
        """For each turn, the tiles in the bag and what its player gained from there to the end."""
        lead: i64 = self.lead
        return [
            (self.outsets[n].in_bag, (lead - self.outsets[n].lead) * (-1 if n % PLAYERS else 1))
            for n in range(self.turn_count)
        ]

    @inline
    @raises
    def add_turn(self, outset: Outset, equity: i64) -> None:
        if self.turn_count == self._room:
            self._room = 2 * self._room + 1
            self.outsets = resized(Outset, self.outsets, self._room)
            self.equities = resized(i64, self.equities, self._room)
        self.outsets[self.turn_count], self.equities[self.turn_count] = outset, equity
        self.turn_count += 1

    @inline
    def add_play(self, player: i32, move: CodedMove, scorer: Scorer, is_bingo: bool) -> None:
        self._bingos[player] += is_bingo
        scorer.measure(move.start, move.count)
        for n in range(move.count):
            tile = on_rack(tile_at(move.tiles, n, move.count))
            self.plays[tile] += 1
            self.multiples[tile] += scorer.weights[n]


def tile_totals(games: list[GameLog]) -> list[tuple[int, int]]:
    """By tile, the sums of their `plays` and of their `multiples`."""
    plays = zeros(i64, TILE_NUMBERS)
    multiples = zeros(i64, TILE_NUMBERS)
    game: GameLog
    for game in games:
        for tile in range(TILE_NUMBERS):
            plays[tile] += game.plays[tile]
            multiples[tile] += game.multiples[tile]
    return [(plays[tile], multiples[tile]) for tile in range(TILE_NUMBERS)]


@c_class
class Games:
    """One thread's games, one after another."""

    playout: Playout
    scoreless_turns: i32
    _full_bag: Deal
    _scorer: Scorer
    _log: GameLog

    def __init__(self, playout: Playout) -> None:
        """Take a playout of the empty board, with no tile on either rack."""
        self.playout = playout
        self._full_bag = playout.deal.twin()
        self._scorer = Scorer(playout.runs.board)
        self.deal(0, 0)

    def deal(self, seed: u64, number: u64) -> None:
        """Begin a game, whose bag depends on the seed and the number alone."""
        self.playout.restart(self._full_bag)
        self.playout.deal.shuffle(nth_seed(seed, number))
        self.scoreless_turns = 0
        self._log = GameLog()

    @property
    def is_over(self) -> bool:
        return self._is_over()

    def take(self, turn: Any, leave: i64) -> None:
        """Take a CodedMove, which must be legal, and whose leave has that worth."""
        outset = self._outset()
        self.playout.place_last_move()
        self.playout.take(from_python(turn), leave)
        self._note(outset)

    def finish(self) -> GameLog:
        """Let both players take the turn with the most equity, for whatever is left of the game."""
        with nogil:
            while not self._is_over():
                outset = self._outset()
                self.playout.take_best_turn(counts_tiles=True)
                self._note(outset)
        self._log.scores = self.playout.scores
        return self._log

    @inline
    def _is_over(self) -> bool:
        return self.playout.is_over or self.scoreless_turns >= MOST_SCORELESS

    @inline
    def _outset(self) -> Outset:
        player = self.playout.mover
        rack: u64 = NO_TILES
        for n in range(self.playout.deal.sizes[player]):
            rack = with_tile(rack, self.playout.deal.rack(player)[n])
        return Outset(
            rack,
            self.playout.deal.drawn[player],
            self.playout.deal.drawn_counts[player],
            self.playout.deal.in_bag(),
            self.playout.spread_with_leaves(),
        )

    @nogil
    @raises
    def _note(self, outset: Outset) -> None:
        move = self.playout.last_move
        if outset.in_bag:
            self._log.add_turn(outset, self.playout.equity)
        self.scoreless_turns = 0 if is_play(move) else self.scoreless_turns + 1
        if is_play(move):
            is_bingo: bool = move.count == self.playout.runs.board.ruleset.rack_size
            self._log.add_play(1 - self.playout.mover, move, self._scorer, is_bingo)

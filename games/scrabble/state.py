"""One game between two players: the bag, the racks, the turns and the end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, takewhile

from ...base.errors import InputError, counted
from ...lexicon.alphabet import bracketed
from ...lexicon.lexicon import Lexicon
from ..board import RACK_SIZE, Board
from ..chance import SeededRandom
from .finder import MoveFinder
from .move import Move, word_through
from .notation.gcg import Event, Kind
from .position import Placement, Position, empty_rows, with_tiles
from .referee import Referee
from .tiles import written


class GameState:
    """A turn that is refused raises InputError and changes nothing."""

    def __init__(self, lexicon: Lexicon, board: Board, nicks: Sequence[str], seed: int) -> None:
        self.board = board
        self.referee = Referee(lexicon, board)
        self.finder = MoveFinder(lexicon, board)
        self.tiles = self.referee.tiles
        self.nicks = list(nicks)
        self.seed = seed
        self.rows = empty_rows(board.size)
        self.events: list[Event] = []
        self.moves: dict[int, Move] = {}  # by their place in `events`
        self.bag = self.tiles.full_bag()
        if len(self.bag) < 2 * RACK_SIZE:
            raise InputError(f"the bag has {counted(len(self.bag), 'tile')}, too few for two racks")
        self._worth(self.bag)  # a tile without a value must stop the game now, not halfway
        SeededRandom(seed).shuffle(self.bag)
        self.racks: list[list[str]] = [[], []]
        for rack in self.racks:
            self._refill(rack)

    @property
    def turns(self) -> list[Event]:
        return [event for event in self.events if event.kind in ("play", "pass", "exchange")]

    @property
    def player(self) -> int:
        """Whose turn it is: 0 or 1."""
        return len(self.turns) % 2

    @property
    def rack(self) -> list[str]:
        return self.racks[self.player]

    @property
    def position(self) -> Position:
        return Position(self.rows, racks=(written(self.rack), ""))

    @property
    def is_over(self) -> bool:
        return bool(self.events) and self.events[-1].kind in ("out", "leftover")

    @property
    def can_exchange(self) -> bool:
        return len(self.bag) >= RACK_SIZE

    @property
    def last_move(self) -> Move | None:
        return self.moves[max(self.moves)] if self.moves else None

    def total(self, player: int) -> int:
        return sum(event.points for event in self.events if event.nick == self.nicks[player])

    def unseen(self, player: int) -> list[str]:
        """The tiles in the bag and on the other rack."""
        return self.tiles.in_order(self.bag + self.racks[1 - player])

    def typed(self, coordinate: str, word: str) -> Move:
        """A legal move as a player types it. If its case is all one, blanks go where needed."""
        placed, across = self.referee.read(self.rows, coordinate, word)
        if word not in (word.lower(), word.upper()):
            return self.judged(placed, across)
        reals = [(row, column, self.tiles.as_real(tile)) for row, column, tile in placed]
        short = Counter(tile for *_, tile in reals) - Counter(self.rack)
        if short.total() > self.rack.count("?"):
            return self.judged(reals, across)  # which names the tile that is missing
        choices = (
            [(r, c, self.tiles.as_blank(t) if (r, c, t) in blanks else t) for r, c, t in reals]
            for blanks in combinations(reals, short.total())
            if Counter(tile for *_, tile in blanks) == short
        )
        return max((self.judged(each, across) for each in choices), key=lambda move: move.points)

    def judged(self, placed: Iterable[Placement], across: bool) -> Move:
        """The move that the tiles make, if it is legal."""
        move = self.referee.move(self.rows, placed, across)
        self._check_held(self.tiles.on_rack(tile) for *_, tile in move.placed)
        if fault := self.referee.misplacement(move):
            raise InputError(fault)
        if phonies := self.referee.phonies(move):
            words = " and ".join(map(self.tiles.alphabet.upper, phonies))
            raise InputError(
                f"{words} {'is' if len(phonies) == 1 else 'are'} not in the dictionary"
            )
        return move

    def play(self, move: Move) -> None:
        move = self.judged(move.placed, move.across)
        word = word_through(self.rows, move.placed, move.across)
        text = "".join(bracketed(each[2]) if each in move.placed else "." for each in word)
        player, rack = self.player, self.rack
        self._note(player, "play", f"{move.coordinate} {text}", move.points)
        self.moves[len(self.events) - 1] = move
        self.rows = with_tiles(self.rows, move.placed)
        for *_, tile in move.placed:
            rack.remove(self.tiles.on_rack(tile))
        self._refill(rack)
        self._end_turn(player)

    def exchange(self, tiles: Sequence[str]) -> None:
        if not tiles:
            raise InputError("name the tiles to exchange")
        self.check_can_exchange()
        self._check_held(tiles)
        player, rack, given = self.player, self.rack, self.tiles.in_order(tiles)
        self._note(player, "exchange", f"-{written(given)}", 0)
        for tile in given:
            rack.remove(tile)
        self._refill(rack)
        self.bag += given
        self.luck("exchange").shuffle(self.bag)
        self._end_turn(player)

    def check_can_exchange(self) -> None:
        if not self.can_exchange:
            raise InputError(f"an exchange needs {RACK_SIZE} tiles in the bag, not {len(self.bag)}")

    def pass_turn(self) -> None:
        player = self.player
        self._note(player, "pass", "-", 0)
        self._end_turn(player)

    def luck(self, purpose: str) -> SeededRandom:
        """Chance that depends on the seed and the turn alone, so a resumed game repeats it."""
        return SeededRandom(f"{self.seed} {len(self.events)} {purpose}")

    def _check_held(self, tiles: Iterable[str]) -> None:
        for tile in Counter(tiles) - Counter(self.rack):
            held = self.rack.count(tile)
            name = "blank" if tile == "?" else bracketed(tile)
            raise InputError(f"the rack has {f'only {held}' if held else 'no'} {name}")

    def _refill(self, rack: list[str]) -> None:
        while self.bag and len(rack) < RACK_SIZE:
            rack.append(self.bag.pop())

    def _worth(self, tiles: Iterable[str]) -> int:
        return sum(map(self.tiles.value, tiles))

    def _note(self, player: int, kind: Kind, action: str, points: int) -> None:
        if self.is_over and kind != "leftover":
            raise InputError("the game is over")
        rack = written(self.tiles.in_order(self.racks[player]))
        total = self.total(player) + points
        self.events.append(Event(self.nicks[player], kind, rack, action, points, total))

    def _end_turn(self, player: int) -> None:
        tournament = self.board.ending == "tournament"
        if not self.racks[player]:
            left = self.tiles.in_order(self.racks[1 - player])
            self._note(player, "out", f"({written(left)})", self._worth(left) * (1 + tournament))
            losers = [] if tournament else [1 - player]
        else:
            losers = [1 - player, player] if self._has_stalled() else []
        for loser in losers:
            left = self.tiles.in_order(self.racks[loser])
            self._note(loser, "leftover", f"({written(left)})", -self._worth(left))

    def _has_stalled(self) -> bool:
        latest = self.turns[::-1]
        if self.board.ending == "tournament":
            return len(list(takewhile(lambda event: not event.points, latest))) >= 6
        since_a_play = takewhile(lambda event: event.kind != "play", latest)
        return sum(event.kind == "pass" for event in since_a_play) >= 3

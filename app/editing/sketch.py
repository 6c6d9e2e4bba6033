"""A position that is being typed in. It need not be one that a game could reach."""

from collections import Counter
from typing import Self

import attrs

from ...base.points import to_points, to_score
from ...board.cursor import Place
from ...board.move import Move
from ...board.position import Position
from ...board.referee import Referee, lies_across
from ...board.squares import Placement, Rows, frozen_rows, with_tiles
from ...board.strategy.bag import left_in_bag
from ...board.tiles import TileSet, written


def held(rack: str, tiles: TileSet) -> tuple[str, ...]:
    """A record may note more tiles than a rack holds, which is as good as none."""
    loose = tiles.read_loose(rack)
    return tuple(loose) if len(loose) <= tiles.board.rack else ()


@attrs.frozen
class Sketch:
    """It is always seen from one side, whose rack it has and whose score is the first."""

    settled: Rows
    rack: tuple[str, ...] = ()
    points: tuple[int, int] = (0, 0)
    typed: tuple[Placement, ...] = ()  # on the board, and not yet counted as anyone's play
    last: tuple[Placement, ...] = attrs.field(default=(), eq=False)  # the latest play
    stale: int = attrs.field(default=0, eq=False)  # how many of the rack's tiles are from before
    # What a file gave, which holds until the next turn.
    other_rack: str = ""
    scoreless_turns: int = 0
    opcodes: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, position: Position, tiles: TileSet) -> Self:
        rows = ((tile and tiles.texts[tiles.code(tile)] for tile in row) for row in position.rows)
        rack = held(position.rack, tiles)
        mine, theirs, *_ = *map(to_points, position.scores), 0, 0
        return cls(
            frozen_rows(rows),
            rack,
            (mine, theirs),
            stale=len(rack),
            other_rack="".join(position.racks[1:2]),
            scoreless_turns=position.scoreless_turns,
            opcodes=position.opcodes,
        )

    @property
    def rows(self) -> Rows:
        return with_tiles(self.settled, self.typed)

    @property
    def position(self) -> Position:
        return Position(
            self.rows,
            racks=(written(self.rack), self.other_rack),
            scores=tuple(map(to_score, self.points)),
            scoreless_turns=self.scoreless_turns,
            opcodes=self.opcodes,
        )

    def with_typed(self, place: Place, tile: str) -> Self:
        """With this tile, or none, where no older tile lies."""
        others = tuple(each for each in self.typed if each[:2] != place)
        return attrs.evolve(self, typed=(*others, (*place, tile)) if tile else others)

    def erased(self, place: Place) -> Self:
        settled = with_tiles(self.settled, [(*place, "")])
        last = tuple(each for each in self.last if each[:2] != place)
        return attrs.evolve(self.with_typed(place, ""), settled=settled, last=last)

    def with_drawn(self, tile: str, rack_size: int) -> Self:
        """On a full rack it takes a stale tile's place, so a whole new rack replaces the old."""
        if len(self.rack) < rack_size:
            return attrs.evolve(self, rack=(*self.rack, tile))
        return attrs.evolve(self, rack=(*self.rack[1:], tile), stale=self.stale - 1)

    def with_rack(self, rack: tuple[str, ...]) -> Self:
        return attrs.evolve(self, rack=rack, stale=min(self.stale, len(rack)))

    def after(self, placed: tuple[Placement, ...], mine: int = 0, theirs: int = 0) -> Self:
        """After a turn that puts these tiles down, for these points."""
        return attrs.evolve(
            self,
            settled=with_tiles(self.settled, placed),
            points=(self.points[0] + mine, self.points[1] + theirs),
            typed=(),
            last=placed,
            stale=len(self.rack),
            other_rack="",
            scoreless_turns=0 if placed else self.scoreless_turns + 1,
        )

    def typed_move(self, referee: Referee) -> Move | None:
        """The play that the typed tiles make, if they lie as one. Its words may be phonies."""
        if not self.typed:
            return None
        move = referee.move(self.settled, self.typed, lies_across(self.typed))
        return None if referee.misplacement(move) else move

    def unseen(self, tiles: TileSet) -> list[str]:
        return list((Counter(tiles.full_bag()) - self._seen(tiles)).elements())

    def in_bag(self, tiles: TileSet) -> int:
        """What a short rack lacks has been drawn, and is only yet to be typed."""
        untyped = tiles.board.rack - len(self.rack)
        return left_in_bag(len(self.unseen(tiles)) - untyped, tiles.board)

    def surplus(self, tiles: TileSet) -> list[str]:
        """The tiles of which there are more than the game has."""
        return list(self._seen(tiles) - Counter(tiles.full_bag()))

    def _seen(self, tiles: TileSet) -> Counter[str]:
        return Counter([*tiles.played(self.rows), *self.rack])

"""The lines of a score sheet."""

from typing import Literal, TypeAlias

import attrs

from ..move import Move

Kind: TypeAlias = Literal[
    "play", "pass", "exchange", "withdrawn", "challenge", "time", "out", "leftover"
]
TURNS = "play", "exchange", "pass"
RULINGS = "withdrawn", "challenge"  # on the play before: it comes off, or it stays with a bonus
ENDINGS = "out", "leftover", "time"
PLAYERS = (0, 1)


@attrs.frozen
class Entry:
    """A turn, what a challenge came to, or what a rack or a clock gains or costs at the end."""

    player: int
    kind: Kind
    rack: tuple[str, ...]  # the player's, before it
    points: int = 0
    move: Move | None = None
    tiles: tuple[str, ...] = ()  # those that are exchanged, or counted at the end
    is_forfeit: bool = False  # a pass that is the price of a failed challenge

    @property
    def is_turn(self) -> bool:
        return self.kind in TURNS

    @property
    def follows_a_challenge(self) -> bool:
        return self.kind in RULINGS or self.is_forfeit

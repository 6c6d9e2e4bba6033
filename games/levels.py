"""How hard a game is, and the word lists that make it so."""

from typing import Literal, TypeAlias, get_args

import attrs

from ..base import defaults
from ..lexicon.lexicon import Lexicon

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@attrs.frozen
class Words:
    """The lists that a game is played with."""

    everyday: Lexicon  # what a player is asked to find
    valid: Lexicon
    basic: Lexicon | None = None  # set where these are the shipped lists, which have levels
    level: Level = defaults.LEVEL

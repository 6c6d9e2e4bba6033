"""How hard a game is, and the word lists that make it so."""

from typing import Literal, TypeAlias, get_args

import attrs

from ..base import defaults
from ..lexicon.lexicon import Lexicon

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# What a player may ask for. Only a board game's opponent has more than the three levels.
Skill: TypeAlias = Literal[Level, "expert"]
SKILLS: tuple[Skill, ...] = get_args(Skill)


def level_of(skill: Skill) -> Level:
    """The level that any other game is played at, and that plugins are told."""
    return "hard" if skill == "expert" else skill


@attrs.frozen
class Words:
    """The lists that a game is played with."""

    everyday: Lexicon  # what a player is asked to find
    valid: Lexicon
    basic: Lexicon | None = None  # set where these are the shipped lists, which have levels
    level: Level = defaults.LEVEL

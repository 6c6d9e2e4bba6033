"""Scrabble and games like it: positions, and every move on them."""

from .finder import MoveFinder
from .move import Move
from .position import Position

__all__ = ["Move", "MoveFinder", "Position"]

"""What is used where nothing else is chosen."""

from typing import Final

LANGUAGE: Final = "en"
DICTIONARY: Final = "en"
ENCODING: Final = "utf-8"
SCORES: Final = "scrabble"
GAME: Final = "scrabble"
LEVEL: Final = "medium"
COLOURS: Final = "usual"
NEW_A_DAY: Final = 20  # cards

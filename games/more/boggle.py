"""Boggle: a puzzle with a search of its own, on the prefix cursor."""

import re
from functools import cache, partial
from random import Random

from wordrack import Cursor, Game, InputError, Language, Lexicon, Puzzle, Rounds, hookimpl, rules

MOST_DICE = 400
LONG_ENOUGH = rules.length(3)
SCORES = rules.length_scores({3: 1, 4: 1, 5: 2, 6: 3, 7: 5}, otherwise=11)


def boggle(*rows: str) -> Puzzle:
    """Trace words through touching dice, using none twice. Q is QU.

    Three or four letters score 1, five 2, six 3, seven 5 and more 11. Diagonals touch. Give the
    rows of any rectangle, or a standard board's 16 letters in one run.
    """
    if len(rows) == 1 and len(rows[0]) == 16 and rows[0].isalpha():
        rows = tuple(re.findall("....", rows[0]))
    grid = [re.findall(r"(?<=\[)[^\[\]]+(?=\])|[^\s\[\]]", row) for row in rows]
    if not grid or not grid[0] or any(len(row) != len(grid[0]) for row in grid):
        raise InputError("give rows of equal length, as in pers latg sine ters")
    if len(grid) * len(grid[0]) > MOST_DICE:
        raise InputError(f"the limit is {MOST_DICE} dice")
    return Puzzle(search=partial(paths, grid), filters=[LONG_ENOUGH], scoring=[SCORES])


def paths(grid: list[list[str]], lexicon: Lexicon) -> set[str]:
    """The words that some path spells."""
    dice: list[str | None] = [letters_on(face, lexicon.language) for row in grid for face in row]
    neighbours = touching(len(grid), len(grid[0]))
    found = set()

    def extend(steps: list[tuple[int, Cursor]]) -> None:
        for die, cursor in steps:
            if cursor.is_word:
                found.add(cursor.prefix)
            if further := cursor.steps(dice, neighbours[die]):
                face, dice[die] = dice[die], None  # no die is used twice
                extend(further)
                dice[die] = face

    extend(lexicon.cursor().steps(dice, range(len(dice))))
    return found


def letters_on(face: str, language: Language) -> str:
    letters = "qu" if face.lower() == "q" else face
    return letters if letters in language.tiles else "".join(language.spell(letters))


@cache
def touching(height: int, width: int) -> list[list[int]]:
    """For each die, in reading order, those next to it."""
    return [
        [
            r * width + c
            for r in range(max(row - 1, 0), min(row + 2, height))
            for c in range(max(column - 1, 0), min(column + 2, width))
            if r != row or c != column
        ]
        for row in range(height)
        for column in range(width)
    ]


def deal(lexicon: Lexicon, random: Random) -> list[str]:
    counts = lexicon.language.counts
    dice = random.sample(
        [tile for tile in counts if len(tile) == 1 for _ in range(counts[tile])], 16
    )
    return ["".join(dice[start : start + 4]) for start in range(0, 16, 4)]


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {"boggle": Game(boggle, deal=deal, rounds=Rounds(seconds=180, slots=range(20, 61)))}

"""Boggle: a puzzle with a search of its own, on the prefix cursor."""

import re
from collections.abc import Sequence
from functools import cache, partial
from math import isqrt
from random import Random
from unicodedata import normalize

from wordrack import Cursor, Game, InputError, Language, Lexicon, Puzzle, Rounds, hookimpl, rules

Grid = list[list[str]]  # the face of each die, by row

MOST_DICE = 400
QU = r"(?i)(?<!\[)qu"
LONG_ENOUGH = rules.length(3)
SCORES = rules.length_scores({3: 1, 4: 1, 5: 2, 6: 3, 7: 5}, otherwise=11)


def boggle(*rows: str) -> Puzzle:
    """Trace words through touching dice, using none twice. Q is QU.

    Three or four letters score 1, five 2, six 3, seven 5 and more 11. Diagonals touch. Give the
    rows of any rectangle, or a square's letters in one run. Write another die of two as [th].
    """
    grid = read_grid(rows)
    dice = [[letters_on(face) for face in row] for row in grid]
    return Puzzle(search=partial(paths, grid), filters=[LONG_ENOUGH], scoring=[SCORES], grid=dice)


def read_grid(texts: Sequence[str]) -> Grid:
    """QU may be one die or two, and the shape must tell which."""
    lines = re.findall(r"[^\n/;|]+", "\n".join(texts))
    rows = [row for line in lines for row in rows_in(line)]
    readings = [[dice_in(row) for row in rows], [dice_in(re.sub(QU, "q", row)) for row in rows]]
    if strays := [face for row in readings[0] for face in row if not face[0].isalpha()]:
        raise InputError(f'a die shows letters, not "{strays[0]}"')
    if sum(map(len, readings[1])) > MOST_DICE:
        raise InputError(f"the limit is {MOST_DICE} dice")
    grids = [grid for grid in map(shaped, readings) if grid]
    if not grids:
        shapes = "rows of equal length, as in pers latg sine ters, or a square's letters in one run"
        raise InputError(f"give two or more {shapes}")
    if grids[0] != grids[-1]:
        raise InputError("QU may be one die or two in these rows; write Q for one, or Q[U] for two")
    return grids[0]


def rows_in(line: str) -> list[str]:
    """Spaces and commas part the dice of a row, or else rows."""
    runs = re.findall(r"[^\s,-]+", line)
    dice = [dice_in(re.sub(QU, "q", run)) for run in runs]
    if runs and all(len(each) == 1 for each in dice):
        return ["".join(f"[{face}]" for [face] in dice)]
    return runs


def dice_in(row: str) -> list[str]:
    return [long or one for long, one in re.findall(r"\[([^\[\]]+)\]|(.)", normalize("NFC", row))]


def shaped(rows: Grid) -> Grid | None:
    """The rows if they are a rectangle. One row, or one column, must fold into a square."""
    dice = [face for row in rows for face in row]
    if len(rows) in (1, len(dice)):
        side = max(isqrt(len(dice)), 1)
        rows = [dice[start : start + side] for start in range(0, len(dice), side)]
        rows = rows if len(rows) == side else []
    return rows if len(rows) > 1 and all(len(row) == len(rows[0]) for row in rows) else None


def paths(grid: Grid, lexicon: Lexicon) -> set[str]:
    """The words that some path spells."""
    dice: list[str | None] = [spelt(face, lexicon.language) for row in grid for face in row]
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


def letters_on(face: str) -> str:
    return "qu" if face.lower() == "q" else face


def spelt(face: str, language: Language) -> str:
    letters = letters_on(face)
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
    rounds = Rounds(seconds=180, slots=range(20, 61))
    return {"boggle": Game(boggle, deal=deal, rounds=rounds, in_letters=True)}

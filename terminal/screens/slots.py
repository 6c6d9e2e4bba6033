"""A round's slots: a box for each tile of each word, as large as the room allows."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from ...app.playing import narration
from ...lexicon.alphabet import Alphabet
from ..paints import AMBER, GREEN, ROSE, SLATE, WOOD, Paint
from .squares import face_width, shaded, square
from .tiles import Block, Size, beside

CHOSEN_SIGN = "◂"
_PITCHES = Size(6, 3), Size(4, 2), Size(3, 1), Size(2, 1)
_SIGN_WIDTH = 2  # after each slot, which also parts the columns


class Slot(NamedTuple):
    word: str
    faces: Sequence[str]  # "" for an empty box
    paint: Paint
    sign: str = ""


def slots_of(told: Sequence[narration.Slot], alphabet: Alphabet, chosen: str | None) -> list[Slot]:
    """Found in capitals, hinted with a star, missed in lower case, and the chosen one marked."""
    is_full = all(slot.state in ("found", "hinted") for slot in told)
    paints = {"found": AMBER if is_full else GREEN, "missed": ROSE}
    return [
        Slot(
            word,
            tiles if state == "missed" else list(map(alphabet.upper, tiles)),
            paints.get(state, WOOD),
            CHOSEN_SIGN if word == chosen else "*" * (state == "hinted"),
        )
        for word, tiles, state in told
    ]


def draw_slots(slots: Sequence[Slot], room: Size) -> Block:
    """In columns. They are taller than the room only if they must be, and then they scroll."""
    widest = max(cell_len(face) for slot in slots for face in slot.faces)
    pitches = [Size(p.width + max(widest - face_width(p), 0), p.height) for p in _PITCHES]
    for pitch in pitches:
        most = max(room.height // pitch.height, 1)
        even = ceil(len(slots) / ceil(len(slots) / most))  # so that the last column is no stub
        for rows in range(even, most + 1):
            if _width(slots, rows, pitch) <= room.width:
                return _draw(slots, rows, pitch, room)
    fitting = (n for n in range(most, len(slots)) if _width(slots, n, pitch) <= room.width)
    return _draw(slots, next(fitting, len(slots)), pitch, room)


def _columns(slots: Sequence[Slot], rows: int) -> Iterator[Sequence[Slot]]:
    return (slots[start : start + rows] for start in range(0, len(slots), rows))


def _width(slots: Sequence[Slot], rows: int, pitch: Size) -> int:
    longest = (len(column[-1].faces) for column in _columns(slots, rows))
    return sum(length * pitch.width + _SIGN_WIDTH for length in longest)


def _draw(slots: Sequence[Slot], rows: int, pitch: Size, room: Size) -> Block:
    spare = max(room.width - _width(slots, rows, pitch), 0)
    space = min(spare // ceil(len(slots) / rows), pitch.width)
    height = min(rows, len(slots)) * pitch.height
    columns = (
        [line for row, slot in enumerate(column) for line in _lines(slot, row, pitch)]
        for column in _columns(slots, rows)
    )
    return beside((lines + [Text()] * (height - len(lines)) for lines in columns), space)


def _lines(slot: Slot, row: int, pitch: Size) -> Block:
    lines = [Text() for _ in range(pitch.height)]
    for place, face in enumerate(slot.faces):
        paint = slot.paint if face else SLATE
        if pitch.height == 1 and not face:
            lines[0].append("▆" * (pitch.width - 1) + " ", paint.ground)
            continue
        if pitch.height == 1 and (row + place) % 2:
            paint = shaded(paint)
        for line, segments in zip(lines, square(face, paint, pitch), strict=True):
            line.append_tokens((segment.text, segment.style) for segment in segments)
    lines[pitch.height // 2].append(slot.sign.ljust(_SIGN_WIDTH), "bold")
    for line in lines:
        line.apply_meta({"slot": slot.word})
    return lines

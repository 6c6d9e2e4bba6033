"""A round's slots, laid out in columns by length."""

from itertools import groupby, zip_longest

from rich.text import Text

from ...games.guessing.round import Round

_GAP = 2


def draw_slots(round: Round, width: int, height: int, *, reveal: bool) -> Text:
    """As few rows as fit the width. More than `height` only if they must, and then they scroll."""
    for spacing in (" ", ""):
        groups = [
            (length, [_slot(round, word, spacing, reveal) for word in words])
            for length, words in groupby(round.slots, round.slots.__getitem__)
        ]
        for rows in range(min(max(height - 1, 1), 12), max(height, 2)):
            columns = [column for group in groups for column in _columns(*group, rows)]
            if _width(columns) <= width:
                return _side_by_side(columns)
    # Too many for one screen: a band for each length.
    bands = []
    for length, slots in groups:
        across = max(1, (width + _GAP) // (max(map(len, slots)) + _GAP))
        bands.append(_side_by_side(_columns(length, slots, -(-len(slots) // across))))
    return Text("\n").join(bands)


def _slot(round: Round, word: str, spacing: str, reveal: bool) -> Text:
    """Found in capitals, hinted with a star, missed in lower case."""
    tiles = round.lexicon.language.spell(word)
    capitals = spacing.join(map(round.lexicon.alphabet.upper, tiles))
    if word in round.found:
        return Text.assemble((capitals, "bold #8fdc8f"), " ")
    if word in round.hinted:
        return Text.assemble((capitals + "*", "#ffb347"))
    if reveal:
        return Text.assemble((spacing.join(tiles), "italic #ff8f8f"), " ")
    return Text.assemble((spacing.join("_" * len(tiles)), "#a0a0a0"), " ")


def _columns(length: int, slots: list[Text], rows: int) -> list[list[Text]]:
    count = -(-len(slots) // rows)
    rows = -(-len(slots) // count)  # even columns look better than one full and one stub
    titles = [Text.assemble((str(length), "dim")), *[Text()] * count]
    return [[titles[n], *slots[n * rows : (n + 1) * rows]] for n in range(count)]


def _width(columns: list[list[Text]]) -> int:
    return sum(max(map(len, column)) + _GAP for column in columns) - _GAP


def _side_by_side(columns: list[list[Text]]) -> Text:
    widths = [max(map(len, column)) for column in columns]
    lines = (
        Text(" " * _GAP).join(
            cell + " " * (w - len(cell)) for cell, w in zip(row, widths, strict=True)
        )
        for row in zip_longest(*columns, fillvalue=Text())
    )
    return Text("\n").join(lines)

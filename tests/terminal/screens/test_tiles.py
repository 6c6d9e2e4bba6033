from rich.console import Console

from wordrack.terminal.paints import SLATE
from wordrack.terminal.screens.tiles import MEDIUM, tile


def test_a_letter_in_a_dark_box_keeps_the_colour_of_text():
    _, line, _ = tile("r", SLATE, MEDIUM, solid=False, letter="r")
    style = line.get_style_at_offset(Console(), line.plain.index("r"))
    assert (line.plain, style.color, style.meta) == ("│ r │", None, {"letter": "r"})

import pytest

from wordrack import Language, Registry
from wordrack.board.tiles import TileSet
from wordrack.games.scrabble.plugin import WORDFEUD


@pytest.mark.parametrize(
    ("code", "tiles", "letter", "value"),
    [
        ("nl", 104, "Z", 5),
        ("sv", 104, "B", 3),
        ("no", 104, "Æ", 8),
        ("de", 102, "P", 5),
        ("fr", 104, "V", 5),
        ("es", 104, "T", 2),
        ("pl", 100, "Ź", 9),  # Scrabble's, for want of its own
    ],
)
def test_wordfeud_has_its_own_tiles(code, tiles, letter, value):
    found = TileSet(Language.load(code), WORDFEUD)
    assert (len(found.full_bag()), found.value(letter)) == (tiles, value * 1000)


def test_the_score_table_follows_the_language():
    assert [Registry().scores("wordfeud", language=code)["z"] for code in ("en", "nl")] == [10, 5]

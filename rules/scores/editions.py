"""The tiles that a game has in languages other than English. docs/playing.md names the sources."""

import re
from typing import NamedTuple

from ...lexicon.language import Language

# By score table and language: each tile as its letters, its value and how many there are.
_EDITIONS = {
    "wordfeud": {
        "de": """
            a1x5 ä6x1 b3x2 c4x2 d1x5 e1x14 f4x2 g2x3 h2x4 i1x6 j6x1 k4x2 l2x3 m3x4 n1x9 o2x3 ö8x1
            p5x1 q10x1 r1x6 s1x7 t1x6 u1x6 ü6x1 v6x1 w3x1 x8x1 y10x1 z3x1
        """,
        "es": """
            a1x13 b3x2 c3x4 ch5x1 d2x5 e1x13 f4x1 g3x2 h4x2 i1x6 j8x1 l1x4 ll8x1 m3x2 n1x6 ñ8x1
            o1x9 p3x2 q5x1 r1x5 rr8x1 s1x7 t2x4 u1x5 v4x1 x8x1 y5x1 z10x1
        """,
        "fr": """
            a1x10 b3x2 c3x2 d2x3 e1x14 f4x2 g2x3 h4x2 i1x9 j8x1 k10x1 l2x5 m2x3 n1x6 o1x6 p3x2
            q8x1 r1x6 s1x6 t1x6 u1x6 v5x2 w10x1 x10x1 y10x1 z10x1
        """,
        "nl": """
            a1x7 b4x2 c5x2 d2x5 e1x18 f4x2 g3x3 h4x2 i2x4 j4x2 k3x3 l3x3 m3x3 n1x11 o1x6 p4x2
            q10x1 r2x5 s2x5 t2x5 u2x3 v4x2 w5x2 x8x1 y8x1 z5x2
        """,
        "no": """
            a1x7 b4x3 c10x1 d1x5 e1x9 f2x4 g4x4 h3x3 i2x6 j4x2 k3x4 l2x5 m2x3 n1x6 o3x4 p4x2 r1x7
            s1x7 t1x7 u4x3 v5x3 w10x1 y8x1 æ8x1 ø4x2 å4x2
        """,
        "sv": """
            a1x9 b3x2 c8x1 d1x5 e1x8 f3x2 g2x3 h3x2 i1x5 j7x1 k3x3 l2x5 m3x3 n1x6 o2x6 p4x2 r1x8
            s1x8 t1x9 u4x3 v3x2 x8x1 y7x1 z8x1 å4x2 ä4x2 ö4x2
        """,
    }
}


class Edition(NamedTuple):
    values: dict[str, int]
    counts: dict[str, int]


def edition(table: object, language: Language) -> Edition | None:
    """The tiles of the game whose table this names, if it has its own in this language."""
    text = _EDITIONS.get(table, {}).get(language.code, "") if isinstance(table, str) else ""
    tiles = re.findall(r"([^\s\d]+)(\d+)x(\d+)", text)
    counts = {letters: int(count) for letters, _, count in tiles}
    if not counts or not counts.keys() <= set(language.tiles):
        return None
    values = {letters: int(value) for letters, value, _ in tiles}
    return Edition(dict.fromkeys(language.tiles, 0) | values, counts)  # 0 if only a blank can be it

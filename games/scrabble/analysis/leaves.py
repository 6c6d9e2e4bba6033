"""What the tiles that stay on the rack are worth, by weights fitted in self-play."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from ....base.points import ONE
from ....lexicon.language import Language
from ..tiles import TileSet

WEIGHTS_FILE = Path(__file__).with_name("leaves.toml")


def features(leave: Sequence[str], tiles: TileSet) -> list[str]:
    """The names of the weights that add up to a sorted leave's worth."""
    pairs = [a + b for n, b in enumerate(leave) for a in leave[:n]]
    vowels = sum(_is_vowel(tile, tiles) for tile in leave)
    return [*leave, *pairs, _balance(vowels, len(leave) - vowels - leave.count("?"))]


def worths(rack: Sequence[str], tiles: TileSet, weights: Mapping[str, float]) -> list[int]:
    """In points, the worth of each part of a sorted rack, indexed by a bit for each tile kept."""
    parts = [(0.0, 0, 0)]  # the weights of tiles and pairs, the vowels and the consonants
    for place, tile in enumerate(rack):
        gains = [weights.get(tile, 0.0)]
        for other in rack[:place]:
            pair = weights.get(other + tile, 0.0)
            gains += [gain + pair for gain in gains]
        vowel = _is_vowel(tile, tiles)
        consonant = not vowel and tile != "?"
        parts += [
            (w + g, v + vowel, c + consonant) for (w, v, c), g in zip(parts, gains, strict=True)
        ]
    return [round(ONE * (worth + weights.get(_balance(v, c), 0.0))) for worth, v, c in parts]


@cache
def weights_for(language: Language) -> dict[str, float]:
    """Other languages get what does not depend on English: blanks, balance and repeats."""
    weights: dict[str, float] = tomllib.loads(WEIGHTS_FILE.read_text("utf-8"))
    if language.is_english:
        return weights
    repeats = [weight for name, weight in weights.items() if name.isalpha() and name == name[0] * 2]
    general = {name: weight for name, weight in weights.items() if not name.isalpha()}
    typical = sorted(repeats)[len(repeats) // 2]
    return general | {2 * tile: typical for tile in language.alphabet.capitals}


def _is_vowel(tile: str, tiles: TileSet) -> bool:
    return tile != "?" and bool(tiles.alphabet.vowels >> tiles.codes[tile] & 1)


def _balance(vowels: int, consonants: int) -> str:
    return f"{vowels}v{consonants}c"

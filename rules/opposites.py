"""The opposite of each constraint, as sieves that prune the walk where they can."""

from ..lexicon.graph.tiles import ALL_TILES
from ..lexicon.search.pattern import STAR, Pattern
from ..lexicon.search.sieve import Sieve


def outside(shortest: int, longest: int | None) -> list[Sieve]:
    shorter = [Sieve(longest=shortest - 1)] if shortest > 1 else []
    return shorter if longest is None else [*shorter, Sieve(shortest=longest + 1)]


def fewer_than(count: int, tile: int) -> Sieve:
    return Sieve(tiles=ALL_TILES & ~(1 << tile)) if count == 1 else Sieve(most={tile: count - 1})


def more_than(count: int, tile: int) -> Sieve:
    return Sieve(least={tile: count + 1})


def unlike(pattern: Pattern, everything: int) -> list[Sieve]:
    """Sieves of which a word passes one just if it does not match."""
    places = pattern.places
    narrow = [tiles for tiles in places if tiles not in (STAR, everything)]
    if len(narrow) == 1 and not pattern.is_codeword:
        others = everything & ~narrow[0]
        if places == [STAR, *narrow, STAR]:
            return [Sieve(tiles=others)]
        if places.count(STAR) == 1:  # so the narrow place is a fixed way from an end
            flipped = Pattern([others if tiles in narrow else tiles for tiles in places])
            return [Sieve(patterns=[flipped]), *outside(len(places) - 1, None)]
    return [Sieve(unless=Sieve(patterns=[pattern]))]

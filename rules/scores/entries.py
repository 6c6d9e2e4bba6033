"""One entry of a score table, and the tile that it names."""

from typing import TypeAlias

from ...lexicon.alphabet import Alphabet

Entry: TypeAlias = tuple[str, object, object]  # where it stands, its letter and its value

_BLANK_NAMES = {"", "?", "_", ".", "*", "-", "blank", "blanks", "joker", "wild", "wildcard"}
_BLANK_NAMES |= {"blanc", "blanco", "blanko", "comodín", "escarràs", "jolly"}


def tile_name(text: str, alphabet: Alphabet) -> str | None:
    """The letters that name a tile in a table, `?` for the blank, or None if it names neither."""
    name = alphabet.lower(text).strip()
    name = name[1:-1].strip() if name[:1] + name[-1:] in ("[]", "()", "''") else name
    if name in _BLANK_NAMES or name.startswith("blank "):
        return "?"
    # Accents stay, or a value for Ñ would become one for N.
    if name in alphabet.known_tiles or (len(name) == 1 and name.isalpha()):
        return name
    return alphabet.fold(name) if alphabet.fold(name) in alphabet.numbers else None

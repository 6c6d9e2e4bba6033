"""The slurs and obscenities that games never deal or show unasked."""

from functools import cache

from ..lexicon.language import Language
from ..lexicon.shipped import DICTS


@cache
def _english() -> frozenset[str]:
    lines = (DICTS / "offensive.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def offensive_words(language: Language) -> frozenset[str]:
    """The list is English, and its words may be innocent in another language."""
    return _english() if language.is_english else frozenset()
